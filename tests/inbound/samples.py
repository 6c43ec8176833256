"""Small builders of incoming mail."""

import threading
import time
from contextlib import contextmanager

from service.inbound.parsing import parse

REPLY_TOKEN = "reply234567abcdefghijklmnopqrstuv"
BOUNCE_TOKEN = "bounce765432zyxwvutsrqponmlkji"


def raw_mail(body="", kind="text/plain; charset=utf-8", **headers):
    fields = {"From": "Sam Sample <sam@example.org>", "Subject": "Re: Your turn", "Content-Type": kind}
    fields |= {name.replace("_", "-"): value for name, value in headers.items()}
    head = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
    return f"{head}\r\n".encode() + (body if isinstance(body, bytes) else body.encode())


def mail(body="", kind="text/plain; charset=utf-8", **headers):
    return parse(raw_mail(body, kind, **headers))


def multipart(kind, *parts, **headers):
    """Each part is its Content-Type, perhaps with more header lines, and its body."""
    body = "".join(f"--cut\nContent-Type: {head}\n\n{text}\n" for head, text in parts) + "--cut--\n"
    return mail(body, f"multipart/{kind}; boundary=cut", **headers)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


class Inbox:
    """Stands for `deliver`, and fails on the messages that hold any of `failing`."""

    def __init__(self):
        self.taken, self.failing, self.failures = [], set(), 0

    def __call__(self, raw, sender, recipients):
        if any(word in raw for word in tuple(self.failing)):
            self.failures += 1
            raise RuntimeError(f"no database for play+{REPLY_TOKEN}@example.org")
        self.taken.append((raw, sender, recipients))
        return True

    @property
    def bodies(self):
        return [raw.partition(b"\r\n\r\n")[2].strip().decode() for raw, _, _ in self.taken]


@contextmanager
def running(source):
    """Runs a listener or a mailbox in a thread, and gives the list that grows with each sign of life."""
    stop, beats = threading.Event(), []
    thread = threading.Thread(target=source.run, args=(stop, lambda: beats.append(True)), daemon=True)
    thread.start()
    try:
        yield beats
    finally:
        stop.set()
        thread.join(30)
    assert not thread.is_alive()
