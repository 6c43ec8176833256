"""A match as it is stored, and as a seat may see it."""

from dataclasses import dataclass
from typing import Literal

from service.games.conejos.components import OPENING_ROUNDS, Card, Counts

Ending = Literal["three_piles", "low_piles", "stalemate", "resignation"]


@dataclass(frozen=True)
class Sector:
    crop: str  # or KENNEL
    number: int | None


@dataclass(frozen=True)
class Garden:
    """What lies open on the table, and so is in every view."""

    ring: tuple[Sector, ...]
    burrows: tuple[int, ...]
    rabbits: tuple[tuple[int, int], ...]
    piles: Counts
    full_pile: int
    dog: str | None
    card: Card
    card_name: str | None  # None: the host's own
    teams: bool
    open_stashes: bool
    first_seat: int
    to_move: int
    round: int
    turns_without_harvest: int
    resigned: tuple[int, ...]
    ending: Ending | None

    @property
    def players(self) -> int:
        return len(self.rabbits)

    @property
    def in_opening(self) -> bool:
        return self.round <= OPENING_ROUNDS

    @property
    def exhausted(self) -> list[str]:
        return [crop for crop, left in self.piles.items() if not left]

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seats whose points count together with this one's, itself included."""
        return (seat % 2, seat % 2 + 2) if self.teams else (seat,)


@dataclass(frozen=True)
class State(Garden):
    seed: int
    stashes: tuple[Counts, ...]


@dataclass(frozen=True)
class View(Garden):
    seat: int | None
    stash: Counts | None
    stashes: tuple[Counts, ...] | None  # everyone's, once they are no secret

    @property
    def may_move(self) -> bool:
        return self.ending is None and self.seat == self.to_move

    @property
    def known_stashes(self) -> dict[int, Counts]:
        if self.stashes is not None:
            return dict(enumerate(self.stashes))
        return {} if self.seat is None or self.stash is None else {self.seat: self.stash}


def view_of(state: State, seat: int | None, *, revealed: bool = False) -> View:
    screens_down = revealed or state.open_stashes or state.ending is not None
    return View(
        ring=state.ring,
        burrows=state.burrows,
        rabbits=state.rabbits,
        piles=state.piles,
        full_pile=state.full_pile,
        dog=state.dog,
        card=state.card,
        card_name=state.card_name,
        teams=state.teams,
        open_stashes=state.open_stashes,
        first_seat=state.first_seat,
        to_move=state.to_move,
        round=state.round,
        turns_without_harvest=state.turns_without_harvest,
        resigned=state.resigned,
        ending=state.ending,
        seat=seat,
        stash=None if seat is None else state.stashes[seat],
        stashes=state.stashes if screens_down else None,
    )
