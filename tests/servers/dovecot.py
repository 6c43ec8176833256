"""A throwaway Dovecot with one mailbox, reached in plain text, by STARTTLS or by TLS."""

import grp
import imaplib
import os
import pwd
import ssl
import subprocess
from contextlib import contextmanager
from urllib.parse import quote

import trustme

from tests.servers.process import ServerProcess
from tests.servers.support import free_port, require

USER, PASSWORD = "play@example.org", 'se/cret"@1'
NOBODY_TO_KICK = 68

CONFIG = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = /dev/stderr
protocols = imap
listen = 127.0.0.1
default_login_user = {owner}
default_internal_user = {owner}
default_internal_group = {group}
first_valid_uid = 1
first_valid_gid = 1
mail_location = maildir:{folder}/mail
mail_fsync = never
auth_failure_delay = 0
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
passdb {{
  driver = passwd-file
  args = {folder}/users
}}
userdb {{
  driver = static
  args = uid={owner} gid={group} home={folder}/mail
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""


class Dovecot(ServerProcess):
    """`url` is for SOBREMESA_INBOUND_URL. Its certificate is trusted by `tls`, or with SSL_CERT_FILE=`ca_file`."""

    def __init__(self):
        super().__init__()
        self._program = require("dovecot")
        self.tls_port = free_port()
        self.url = self.url_for("imap")

    def url_for(self, scheme, password=PASSWORD, folder="INBOX"):
        port = self.tls_port if scheme == "imaps" else self.port
        return f"{scheme}://{quote(USER, safe='')}:{quote(password, safe='')}@127.0.0.1:{port}/{quote(folder)}"

    @contextmanager
    def client(self):
        with imaplib.IMAP4("127.0.0.1", self.port, timeout=30) as client:
            client.login(USER, PASSWORD)
            yield client

    def append(self, raw, folder="INBOX", flags=None, received=None):
        with self.client() as client:
            status, why = client.append(folder, flags, received, raw)
        assert status == "OK", why

    def drop_connections(self):
        """Throw out whoever is signed in, and keep serving."""
        command = [require("doveadm"), "-c", str(self.folder / "dovecot.conf"), "kick", USER]
        kick = subprocess.run(command, capture_output=True, timeout=30)
        assert kick.returncode in (0, NOBODY_TO_KICK), kick.stderr

    def stop(self):
        try:
            if self._process and self._process.poll() is None:
                self.drop_connections()  # a busy connection would outlive the server by half a minute
        finally:
            super().stop()

    def _prepare(self):
        owner = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")  # Dovecot keeps no mail as root
        self.folder.chmod(0o755)
        (self.folder / "mail").mkdir()
        os.chown(self.folder / "mail", owner.pw_uid, owner.pw_gid)
        (self.folder / "users").write_text(f"{USER}:{{PLAIN}}{PASSWORD}\n")
        (self.folder / "users").chmod(0o644)
        authority, self.ca_file = trustme.CA(), self.folder / "ca.pem"
        authority.cert_pem.write_to_path(self.ca_file)
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(self.folder / "server.pem")
        self.tls = ssl.create_default_context(cafile=self.ca_file)
        names = {"owner": owner.pw_name, "group": grp.getgrgid(owner.pw_gid).gr_name}
        config = CONFIG.format(folder=self.folder, port=self.port, tls_port=self.tls_port, **names)
        (self.folder / "dovecot.conf").write_text(config)

    def _command(self):
        return [self._program, "-F", "-c", str(self.folder / "dovecot.conf")]

    def _answers(self):
        try:
            with self.client():
                return True
        except (OSError, imaplib.IMAP4.abort):
            return False
