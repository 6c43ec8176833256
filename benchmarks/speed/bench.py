"""What every measurement is handed, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.speed.sink import Sink


@dataclass(frozen=True)
class Sizes:
    rounds: int = 5
    matches: int = 40  # in one round of turns
    turns_each: int = 30
    mails: int = 32  # in one round
    paced_moves: int = 200
    stored_matches: int = 10_000  # and ten times as many
    samples: int = 300
    digests: int = 1_000  # and ten times as many
    serve_turns: int = 20_000


QUICK = Sizes(
    rounds=1,
    matches=24,
    turns_each=12,
    mails=16,
    paced_moves=30,
    stored_matches=300,
    samples=30,
    digests=40,
    serve_turns=500,
)


@dataclass(frozen=True)
class Bench:
    sizes: Sizes
    folder: Path
    new_database: Callable[[], str]
    redis_url: str
    sink: Sink


@dataclass(frozen=True)
class Row:
    what: str
    measured: str
    reference: str
    target: str
    met: bool | None = None  # None: there is nothing to reach


def as_markdown(rows: Sequence[Row]) -> str:
    verdicts = {True: "yes", False: "**no**", None: ""}
    lines = [f"| {row.what} | {row.measured} | {row.reference} | {row.target} | {verdicts[row.met]} |" for row in rows]
    return "\n".join(["| | Sobremesa | compared with | target | met |", "|---|---|---|---|---|", *lines])
