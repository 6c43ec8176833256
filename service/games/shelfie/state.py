"""A match is a table that everyone sees, and three secrets: the personal goals, the bag's order and the seed."""

from dataclasses import dataclass

from service.games.shelfie.components import TOKEN_STACKS
from service.games.shelfie.shelf import Shelf


@dataclass(frozen=True)
class Table:
    """Public, all of it: every view holds it whole."""

    board: dict[str, str]
    shelves: tuple[Shelf, ...]
    common_goals: dict[str, tuple[int, ...]]  # the seats that have met each goal, earliest first
    first_seat: int
    turn: int | None  # None once the match is over
    end_token: int | None = None  # the seat that holds it
    refills: int = 0
    left: tuple[int, ...] = ()

    @property
    def players(self) -> int:
        return len(self.shelves)

    def position_in_round(self, seat: int) -> int:
        return (seat - self.first_seat) % self.players

    def tokens_left(self, goal: str) -> tuple[int, ...]:
        return TOKEN_STACKS[self.players][len(self.common_goals[goal]) :]

    def tokens_of(self, seat: int) -> dict[str, int]:
        stack = TOKEN_STACKS[self.players]
        return {goal: stack[seats.index(seat)] for goal, seats in self.common_goals.items() if seat in seats}


@dataclass(frozen=True)
class State:
    table: Table
    personal_goals: tuple[int, ...]
    bag: str
    seed: int


@dataclass(frozen=True)
class View:
    seat: int | None
    table: Table
    personal_goals: tuple[int | None, ...]  # None for a card that the viewer may not see
    tiles_in_bag: int

    @property
    def may_act(self) -> bool:
        return self.seat is not None and self.seat == self.table.turn


def view_of(state: State, seat: int | None, revealed: bool) -> View:
    open_cards = revealed or state.table.turn is None
    cards = tuple(card if open_cards or owner == seat else None for owner, card in enumerate(state.personal_goals))
    return View(seat=seat, table=state.table, personal_goals=cards, tiles_in_bag=len(state.bag))
