"""The life of a server that is a program with a folder and a port."""

import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

from tests.servers.support import free_port, until


class ServerProcess:
    """A subclass gives `_command` and `_answers`. Stopping and starting keeps the port and the folder."""

    _stop_signal = signal.SIGTERM
    _user = None  # whom to run as, when not as ourselves

    def __init__(self):
        self.port = free_port()
        self._process = None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix=f"sobremesa-{type(self).__name__.lower()}-"))
        try:
            self._prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        try:
            self.stop()
        finally:
            shutil.rmtree(self.folder)

    def start(self):
        if self._process is None:
            self._process = self._spawn(self._command())
            until(f"{type(self).__name__} to answer on port {self.port}", self._is_up, 60)

    def stop(self):
        if process := self._process:
            self._process = None
            process.send_signal(self._stop_signal)
            try:
                process.wait(30)
            finally:
                process.kill()
                process.wait()

    def restart(self):
        self.stop()
        self.start()

    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    def _prepare(self):
        """Fill the folder before the first start."""

    def _spawn(self, command):
        with (self.folder / "log").open("ab") as log:
            return subprocess.Popen(
                command, cwd=self.folder, user=self._user, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

    def _is_up(self):
        assert self._process.poll() is None, f"{type(self).__name__} did not start:\n{self.log()}"
        return self._answers()
