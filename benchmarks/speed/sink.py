"""An SMTP server that only notes what arrives. A full one would take a good share of the cores being measured."""

import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from socketserver import StreamRequestHandler, ThreadingTCPServer
from typing import NamedTuple

_END_OF_DATA = b"\r\n.\r\n"


class Arrival(NamedTuple):
    at: float
    kind: str
    match: str
    size: int


class Sink(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Session)
        self.port = self.server_address[1]
        self.arrivals: list[Arrival] = []

    def wait_for(self, kind: str, count: int, patience: float = 60) -> list[Arrival]:
        """Gives up when no mail of that kind has come for `patience` seconds."""
        started = time.monotonic()
        while len(found := [arrival for arrival in self.arrivals if arrival.kind == kind]) < count:
            if time.monotonic() - max(started, found[-1].at if found else 0) > patience:
                raise TimeoutError(f"only {len(found)} of {count} {kind} mails arrived")
            time.sleep(0.2)
        return found


class _Session(StreamRequestHandler):
    server: Sink
    disable_nagle_algorithm = True

    def handle(self) -> None:
        self.wfile.write(b"220 sink\r\n")
        while (command := self.rfile.readline()[:4].upper()) not in (b"", b"QUIT"):
            if command == b"DATA":
                self.wfile.write(b"354 go on\r\n")
                mail = _read_mail(self.rfile)
                self.server.arrivals.append(
                    Arrival(time.monotonic(), _header(mail, b"Kind"), _header(mail, b"Match"), len(mail))
                )
            self.wfile.write(b"250 ok\r\n")
        if command:
            self.wfile.write(b"221 bye\r\n")


def _read_mail(stream: BufferedIOBase) -> bytes:
    mail = b""
    while not mail.endswith(_END_OF_DATA) and (more := stream.read1(1 << 18)):
        mail += more
    return mail


def _header(mail: bytes, name: bytes) -> str:
    found = re.search(rb"X-Sobremesa-" + name + rb": (\w+)", mail[:4096])
    return found[1].decode() if found else ""


@contextmanager
def running_sink() -> Iterator[Sink]:
    with Sink() as sink:
        threading.Thread(target=sink.serve_forever, daemon=True).start()
        try:
            yield sink
        finally:
            sink.shutdown()
