"""The load. It speaks HTTP over bare sockets, because it shares the cores with what it measures."""

import socket
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest
from statistics import harmonic_mean, mean
from typing import NamedTuple

from benchmarks.speed.processes import cpu_seconds

CLIENTS = 8
_BROWSER = "Host: 127.0.0.1\r\nAccept: text/html\r\nAccept-Encoding: gzip\r\nConnection: close\r\n"


class Turn(NamedTuple):
    path: str
    form: str


class Pace(NamedTuple):
    per_second: float
    cpu_ms: float  # for each, in all processes together


def get(port: int, path: str, cookie: str = "") -> None:
    headers = f"{_BROWSER}Cookie: {cookie}\r\n" if cookie else _BROWSER
    _exchange(port, f"GET {path} HTTP/1.1\r\n{headers}\r\n", b"200")


def post(port: int, turn: Turn) -> None:
    headers = f"{_BROWSER}Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(turn.form)}\r\n"
    _exchange(port, f"POST {turn.path} HTTP/1.1\r\n{headers}\r\n{turn.form}", b"303")


def take_turn(port: int, turn: Turn) -> None:
    """A fresh visit, with no cookie: load the page, then post the move."""
    get(port, turn.path)
    post(port, turn)


def play(port: int, matches: Sequence[Sequence[Turn]]) -> int:
    """Each client goes round its own share of the matches. Returns the number of turns."""

    def client(number: int) -> None:
        for lap in zip_longest(*matches[number::CLIENTS]):
            for turn in filter(None, lap):
                take_turn(port, turn)

    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(client, range(CLIENTS)))
    return sum(map(len, matches))


def pace_of(work: Callable[[], int]) -> Pace:
    """`work` returns how many things it did."""
    cpu, started = cpu_seconds(), time.monotonic()
    done = work()
    seconds = time.monotonic() - started
    return Pace(done / seconds, 1000 * (cpu_seconds() - cpu) / done)


def overall(rounds: Sequence[Pace]) -> Pace:
    """Of rounds of equal size."""
    return Pace(harmonic_mean(pace.per_second for pace in rounds), mean(pace.cpu_ms for pace in rounds))


def _exchange(port: int, request: str, status: bytes) -> None:
    with socket.socket() as connection:
        connection.settimeout(60)
        connection.connect(("127.0.0.1", port))
        connection.sendall(request.encode())
        answer = b"".join(iter(lambda: connection.recv(1 << 16), b""))
    if answer[9:12] != status:
        raise RuntimeError(f"{request.split()[0]} was answered with {answer[:40]!r}")
