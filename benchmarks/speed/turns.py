"""Turns a second: the product, the peer and the floor take their rounds in turn, and the middle round counts."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path

import psycopg

from benchmarks.speed.bench import Bench, Row
from benchmarks.speed.clients import CLIENTS, Pace, Turn, middle, pace_of, play
from benchmarks.speed.processes import running
from benchmarks.speed.site import WEB_PROCESSES, fresh_site
from tests.servers.support import free_port, until

Round = Callable[[int], Pace]  # plays this many turns in each of a set of new matches
_WARM_UP_TURNS = 8


def measure_turns(bench: Bench) -> list[Row]:
    with product(bench) as ours, peer(bench) as theirs, floor(bench) as bare:
        lengths = [_WARM_UP_TURNS] + [bench.sizes.turns_each] * bench.sizes.rounds
        rounds = [[play_round(length) for play_round in (ours, theirs, bare)] for length in lengths]
    our_pace, peer_pace, floor_pace = map(middle, zip(*rounds[1:], strict=True))
    of_peer, of_floor = our_pace.per_second / peer_pace.per_second, our_pace.per_second / floor_pace.per_second
    return [
        Row(
            "turns a second, mail queued but not sent",
            _told(our_pace),
            f"boardgame.io: {_told(peer_pace)}; ratio {of_peer:.2f}",
            "1.5 times the peer; aim for 3",
            of_peer >= 1.5,
        ),
        Row("the same", _told(our_pace), f"bare Flask: {_told(floor_pace)}; ratio {of_floor:.2f}", "report the ratio"),
    ]


def _told(pace: Pace) -> str:
    return f"{pace.per_second:.0f} ({pace.cpu_ms:.1f} ms of CPU each)"


@contextmanager
def product(bench: Bench) -> Iterator[Round]:
    def play_round(turns_each: int) -> Pace:
        matches = [script.turns for script in site.start_matches(bench.sizes.matches, turns_each)]
        expected = site.moves_stored() + sum(map(len, matches))
        pace = pace_of(lambda: play(site.port, matches))
        assert site.moves_stored() == expected, "a move was not stored"
        return pace

    with fresh_site(bench) as site, site.run("web"):
        yield play_round


@contextmanager
def peer(bench: Bench) -> Iterator[Round]:
    """One Node process: with two, boardgame.io needs a message broker and sticky sessions."""
    folder = shutil.copytree(Path(__file__).with_name("peer"), bench.folder / "peer")
    install = ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    subprocess.run(install, cwd=folder, check=True, stdout=sys.stderr)
    url, port = bench.new_database(), free_port()

    def moves_stored() -> int:
        [(moves,)] = db.execute("""SELECT coalesce(sum((state->>'_stateID')::int), 0) FROM "Games" """)
        return int(moves)

    def play_round(turns_each: int) -> Pace:
        turns = bench.sizes.matches * turns_each
        expected = moves_stored() + turns
        command = ["node", "clients.js", *map(str, (port, CLIENTS, bench.sizes.matches, turns_each))]
        with subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as clients:

            def go() -> int:
                assert clients.communicate("go\n")[0] == "done\n", "the peer's clients did not finish"
                return turns

            assert clients.stdout is not None
            clients.stdout.readline()
            pace = pace_of(go)
        until("the peer to store its moves", lambda: moves_stored() == expected)
        return pace

    environment = {"DATABASE_URL": url, "PORT": str(port), "NODE_ENV": "production"}
    with running(["node", "server.js"], environment, port, folder), psycopg.connect(url, autocommit=True) as db:
        yield play_round


@contextmanager
def floor(bench: Bench) -> Iterator[Round]:
    url, port, numbers = bench.new_database(), free_port(), count()

    def play_round(turns_each: int) -> Pace:
        ids = list(islice(numbers, bench.sizes.matches))
        db.execute("INSERT INTO matches SELECT unnest(%s::int[]), 0", [ids])
        return pace_of(lambda: play(port, [[Turn(f"/{match}", "move=a")] * turns_each for match in ids]))

    options = [f"--bind=127.0.0.1:{port}", f"--workers={WEB_PROCESSES}", "--threads=4"]
    command = [sys.executable, "-m", "gunicorn", *options, "benchmarks.speed.floor_app:app"]
    environment = {"DATABASE_URL": url, "HOME": str(bench.folder)}
    with psycopg.connect(url, autocommit=True) as db, running(command, environment, port, Path(__file__).parents[2]):
        db.execute("CREATE TABLE matches (id int PRIMARY KEY, moves int)")
        db.execute("CREATE TABLE log (match int, number int, move text, PRIMARY KEY (match, number))")
        yield play_round
