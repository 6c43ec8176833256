"""Everything about a match, and the part of it that one seat may see."""

from collections import Counter
from dataclasses import dataclass

from service.games.flowers.cards import DECK
from service.games.flowers.garden import Garden, Stack


@dataclass(frozen=True)
class State:
    seed: int
    summer: bool
    gardens: tuple[Garden, ...]
    face_up: dict[str, Stack]  # by the pile's letter, top card last
    face_down: Stack
    turn: int = 0
    drawn: str | None = None  # taken from the face-down pile, and still to be planted
    discards: Stack = ()
    left: tuple[int, ...] = ()

    @property
    def over(self) -> bool:
        if len(self.left) >= max(1, len(self.gardens) - 1):
            return True
        return self.drawn is None and not (self.face_down and all(self.face_up.values()))


@dataclass(frozen=True)
class Pile:
    top: str | None  # None if the pile is empty, or if a foreseen move has yet to turn its next card up
    size: int


@dataclass(frozen=True)
class View:
    seat: int | None
    summer: bool
    gardens: tuple[Garden, ...]
    face_up: dict[str, Pile]
    face_down: int
    turn: int | None  # None once the match is over
    holding: bool  # the seat whose turn it is has drawn a card
    drawn: str | None  # that card, for those who may see it
    discards: Stack
    left: tuple[int, ...]
    foreseen: bool = False

    @property
    def solo(self) -> bool:
        return len(self.gardens) == 1

    @property
    def may_act(self) -> bool:
        return self.seat is not None and self.seat == self.turn

    @property
    def garden(self) -> Garden:
        """The viewer's own."""
        assert self.seat is not None
        return self.gardens[self.seat]

    @property
    def showing(self) -> dict[str, str]:
        """The face-up cards, by the pile's letter."""
        return {letter: pile.top for letter, pile in sorted(self.face_up.items()) if pile.top}

    @property
    def unseen(self) -> Counter[str]:
        """The cards that may yet turn up, as far as the viewer can tell."""
        in_gardens = (card for garden in self.gardens for stack in garden.values() for card in stack)
        in_hand = [self.drawn] if self.drawn else []
        return Counter(DECK) - Counter([*in_gardens, *in_hand, *self.showing.values(), *self.discards])


def view_of(state: State, seat: int | None, revealed: bool) -> View:
    return View(
        seat=seat,
        summer=state.summer,
        gardens=state.gardens,
        face_up={letter: Pile(cards[-1] if cards else None, len(cards)) for letter, cards in state.face_up.items()},
        face_down=len(state.face_down),
        turn=None if state.over else state.turn,
        holding=state.drawn is not None,
        drawn=state.drawn if revealed or state.over or seat == state.turn else None,
        discards=state.discards,
        left=state.left,
    )
