"""`sobremesa serve`: everything in one process, on SQLite."""

import re
import signal
import socket

import pytest
from sqlalchemy import text

from tests.servers.dovecot import Dovecot
from tests.servers.smtp import Smtp
from tests.servers.support import free_port, until
from tests.stack.leaks import make_failing_requests, secrets_in
from tests.stack.programs import PATIENCE, Program, run_to_end
from tests.stack.site import Site, turn_link

GREETING = "Press Ctrl-C to stop."


@pytest.fixture
def site(tmp_path):
    with Smtp() as smtp:
        site = Site(smtp, f"sqlite:///{tmp_path / 'sobremesa.db'}")
        site.serve = Program("sobremesa serve", site.settings, tmp_path / "serve.log", GREETING)
        yield site
        site.serve.kill()
        site.close()


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def the_one_line(done):
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1), done
    return done.stderr


def test_it_stops_cleanly_on_either_signal_and_every_match_carries_on(site, tmp_path):
    site.serve.start().wait_until_up()
    tables = [site.start_match(), site.start_match()]
    for number in (signal.SIGINT, signal.SIGTERM):
        tables[0].play()
        tables[1].play_by_reply()
        assert site.serve.stop(number) == 0
        assert site.serve.log.splitlines()[-1].startswith("Sobremesa has stopped.")
        site.serve.start().wait_until_up()
    for table in tables:
        table.assert_nothing_is_lost()
        assert len(table.mails()) == 3
    assert site.status_of("/healthz") == site.status_of("/healthz/workers") == 200
    assert '"level": "error"' not in site.serve.log
    assert [path.name for path in tmp_path.iterdir() if not path.name.startswith("sobremesa.db")] == ["serve.log"]


def test_it_fetches_replies_from_an_ordinary_mailbox(site):
    with Dovecot() as mailbox:
        site.settings |= {"SOBREMESA_INBOUND_URL": mailbox.url_for("imaps"), "SSL_CERT_FILE": mailbox.ca_file}
        site.send = lambda reply: mailbox.append(reply.as_bytes())
        site.serve.start().wait_until_up()
        table = site.start_match()
        table.play_by_reply()
        table.assert_nothing_is_lost()
        assert site.serve.stop() == 0
    assert secrets_in(site.serve.log) == []


def test_a_mail_server_that_hangs_does_not_keep_it_from_stopping_or_lose_the_mail(site):
    site.serve.start().wait_until_up()
    site.smtp.hold()
    table = site.start_match()
    until("the mail to be on its way", lambda: site.smtp.held, PATIENCE)
    assert site.serve.stop() == 0
    until("the server to give the mail up", lambda: not site.smtp.held, PATIENCE)
    site.smtp.release()
    site.skip_the_wait()
    site.serve.start().wait_until_up()
    table.assert_nothing_is_lost()


def test_requests_that_fail_leave_no_token_or_address_in_the_log(site):
    site.serve.start().wait_until_up()
    table = site.start_match()
    link = turn_link(table.turn_mail())
    make_failing_requests(site, link)
    with site.services.database.writing() as db:
        db.execute(text("""UPDATE matches SET snapshot = '"ada@example.org"'"""))
    assert site.status_of(link) == site.status_of(f"/m/{table.key}") == 500
    assert "Traceback" in site.serve.log
    assert secrets_in(site.serve.log) == []


def test_with_no_mail_server_it_prints_the_link_that_opens_the_local_inbox(site, tmp_path):
    site.serve.settings = {"PORT": site.port, "SOBREMESA_DATA_DIR": tmp_path / "first try"}
    log = site.serve.start().wait_until_up().log
    assert f"Sobremesa is at http://localhost:{site.port}" in log
    assert site.status_of("/inbox") == 403
    assert site.status_of(re.search(r"Local inbox: +(\S+)", log)[1]) == 303


@pytest.mark.parametrize("command", ["serve", "web"])
def test_a_busy_port_is_one_clear_line(site, busy_port, command):
    line = the_one_line(run_to_end(f"sobremesa {command}", site.settings | {"PORT": busy_port}))
    assert f"{busy_port} (Address already in use). Change PORT" in line


@pytest.mark.parametrize("command", ["serve", "inbound"])
def test_a_busy_port_for_inbound_mail_is_one_clear_line(site, busy_port, command):
    settings = site.settings | {"SOBREMESA_INBOUND_URL": f"lmtp://127.0.0.1:{busy_port}"}
    assert "Change SOBREMESA_INBOUND_URL" in the_one_line(run_to_end(f"sobremesa {command}", settings))


@pytest.mark.parametrize(
    ("name", "value"), [("SOBREMESA_BASE_URL", "games.example.org"), ("SOBREMESA_INBOUND_URL", "imaps://127.0.0.1:{}")]
)
def test_a_bad_setting_is_one_clear_line(site, name, value):
    assert name in the_one_line(run_to_end("sobremesa serve", site.settings | {name: value.format(free_port())}))
