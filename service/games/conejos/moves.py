"""The moves open to the seat whose turn it is, and what each would do."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from service.games.conejos.components import (
    EXHAUSTED_PILES_TO_END,
    HOPS_WHEN_EATEN,
    KENNEL,
    LOW_PILE,
    RABBITS,
    SECTORS,
    Counts,
)
from service.games.conejos.state import Ending, Garden, Sector, View
from service.games.messages import IllegalMove


class Hop(NamedTuple):
    """A move, but for where the dog goes."""

    text: str
    rabbit: str
    meal: str | None
    distance: int
    start: int
    stop: int
    bounced: bool  # off the dog's sector, and as far again
    crop: str
    harvest: int
    guarded: bool
    ending: Ending | None
    dog_piles: tuple[str, ...]  # the dog must go to one of these, if there are any

    @property
    def moves(self) -> dict[str, str | None]:
        """Each way to complete the hop, with the pile that it sends the dog to."""
        return {spell(self.rabbit, self.meal, pile): pile for pile in self.dog_piles} or {self.text: None}

    def stash_after(self, stash: Counts) -> Counts:
        after = {**stash, self.crop: stash[self.crop] + self.harvest}
        if self.meal:
            after[self.meal] -= 1
        return after

    def piles_after(self, piles: Counts) -> Counts:
        return {**piles, self.crop: piles[self.crop] - self.harvest}


def spell(rabbit: str, meal: str | None, dog: str | None = None) -> str:
    return rabbit + (f" eat {meal}" if meal else "") + (f" dog {dog}" if dog else "")


def ending_by_piles(piles: Collection[int]) -> Ending | None:
    if list(piles).count(0) >= EXHAUSTED_PILES_TO_END:
        return "three_piles"
    return "low_piles" if max(piles) <= LOW_PILE else None


def flight(ring: Sequence[Sector], start: int, other: int, meal: str | None) -> tuple[int, int, bool, int]:
    """What the ring alone decides: the distance, the stop, whether the rabbit bounces, and the tokens that it earns."""
    distance = HOPS_WHEN_EATEN[meal] if meal else (ring[start].number or 0) + (ring[other].number or 0)
    stop = (start + distance) % SECTORS
    if bounced := ring[stop].crop == KENNEL:
        stop = (stop + distance) % SECTORS
    earned = 3 if stop == other else 2 if ring[stop].crop == ring[other].crop else 1
    return distance, stop, bounced, earned


def hop_of(garden: Garden, rabbit: str, meal: str | None) -> Hop:
    start, other = garden.rabbits[garden.to_move]
    if rabbit != RABBITS[0]:
        start, other = other, start
    distance, stop, bounced, earned = flight(garden.ring, start, other, meal)
    crop = garden.ring[stop].crop
    guarded = crop == garden.dog
    harvest = 0 if guarded else min(1 if garden.in_opening else earned, garden.piles[crop])

    piles = {**garden.piles, crop: garden.piles[crop] - harvest}
    ending = ending_by_piles(piles.values())
    moves_dog = bounced and not garden.in_opening and not ending
    dog_piles = tuple(pile for pile, left in piles.items() if left and pile != garden.dog) if moves_dog else ()
    text = spell(rabbit, meal)
    return Hop(text, rabbit, meal, distance, start, stop, bounced, crop, harvest, guarded, ending, dog_piles)


def rabbits_to_choose(garden: Garden) -> str:
    """Rabbits that share a sector have the same moves, so only the first is listed."""
    first, second = garden.rabbits[garden.to_move]
    return RABBITS[0] if first == second else RABBITS


def open_hops(view: View) -> list[Hop]:
    if view.stash is None or not view.may_move:
        return []
    meals = [None, *(crop for crop, held in view.stash.items() if held)]
    rabbits = rabbits_to_choose(view)
    return [hop_of(view, rabbit, meal) for meal in meals for rabbit in rabbits]


def legal_moves(view: View) -> tuple[str, ...]:
    return tuple(move for hop in open_hops(view) for move in hop.moves)


def look_up(garden: Garden, stash: Counts, move: str) -> tuple[Hop, str | None]:
    """The hop of a legal move, and the pile that it sends the dog to. Raises IllegalMove."""
    rabbit, _, meal = move.partition(" dog ")[0].partition(" eat ")
    if rabbit in tuple(rabbits_to_choose(garden)) and (not meal or stash.get(meal)):
        hop = hop_of(garden, rabbit, meal or None)
        if move in (moves := hop.moves):
            return hop, moves[move]
    raise IllegalMove("not_a_legal_move")


def own_stash(view: View) -> Counts:
    """The stash of a viewer who is to move. Raises IllegalMove for any other."""
    if view.stash is None or not view.may_move:
        raise IllegalMove("not_your_move")
    return view.stash
