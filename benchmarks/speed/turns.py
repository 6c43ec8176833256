"""Turns a second: the product, the peer and the floor take their rounds in turn."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count, islice
from pathlib import Path

import psycopg

from benchmarks.speed.bench import Bench, Row
from benchmarks.speed.clients import CLIENTS, Pace, Turn, overall, pace_of, play
from benchmarks.speed.processes import running
from benchmarks.speed.site import WEB_PROCESSES, fresh_site
from tests.servers.support import free_port, until

Round = Callable[[int], Pace]  # plays this many turns in each of a set of new matches
_WARM_UP_TURNS = 8


def measure_turns(bench: Bench) -> list[Row]:
    with product(bench) as ours, peer(bench) as theirs, floor(bench) as bare:
        # boardgame.io's own client starts with long polling. It is quicker if told to go straight to WebSocket.
        runners = (ours, partial(theirs, "polling,websocket"), partial(theirs, "websocket"), bare)
        lengths = [_WARM_UP_TURNS] + [bench.sizes.turns_each] * bench.sizes.rounds
        rounds = [[play_round(length) for play_round in runners] for length in lengths]
    our_rounds, as_shipped, tuned, floor_rounds = zip(*rounds[1:], strict=True)

    def row(what: str, other: str, their_rounds: Sequence[Pace], target: str, least: float | None = None) -> Row:
        our_pace, pace = overall(our_rounds), overall(their_rounds)
        ratio = our_pace.per_second / pace.per_second
        each = [us.per_second / them.per_second for us, them in zip(our_rounds, their_rounds, strict=True)]
        compared = f"{other}: {_told(pace)}; ratio {ratio:.2f} ({min(each):.2f} to {max(each):.2f} by round)"
        return Row(what, _told(our_pace), compared, target, None if least is None else ratio >= least)

    return [
        row(
            "turns a second, mail queued but not sent", "boardgame.io", as_shipped, "1.5 times the peer; aim for 3", 1.5
        ),
        row("the same", "boardgame.io on WebSocket only", tuned, "report the ratio"),
        row("the same", "bare Flask", floor_rounds, "report the ratio"),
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
def peer(bench: Bench) -> Iterator[Callable[[str, int], Pace]]:
    """One Node process: with two, boardgame.io needs a message broker and sticky sessions."""
    folder = shutil.copytree(Path(__file__).with_name("peer"), bench.folder / "peer")
    install = ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    subprocess.run(install, cwd=folder, check=True, stdout=sys.stderr)
    url, port = bench.new_database(), free_port()

    def moves_stored() -> int:
        [(moves,)] = db.execute("""SELECT coalesce(sum((state->>'_stateID')::int), 0) FROM "Games" """)
        return int(moves)

    def play_round(transports: str, turns_each: int) -> Pace:
        turns = bench.sizes.matches * turns_each
        expected = moves_stored() + turns
        command = ["node", "clients.js", *map(str, (port, CLIENTS, bench.sizes.matches, turns_each)), transports]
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
