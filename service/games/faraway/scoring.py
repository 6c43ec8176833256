"""Points: a row is scored from its last region back to its first, and then the sanctuaries."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from service.games.faraway.cards import COLOURS, REGIONS, SANCTUARIES, Card
from service.games.faraway.state import ROUNDS


@dataclass(frozen=True)
class Scored:
    card: Card
    times: int  # the multiplier, counted over the visible cards
    met: tuple[bool, ...]  # for each of the card's needs

    @property
    def missing(self) -> tuple[str, ...]:
        return tuple(need for need, met in zip(self.card.needs, self.met, strict=True) if not met)

    @property
    def points(self) -> int:
        return self.card.points * self.times if all(self.met) else 0


@dataclass(frozen=True)
class Tally:
    row: tuple[Scored, ...]  # first played first
    sanctuaries: tuple[Scored, ...]
    marks: Counter[str]  # every symbol and colour on the cards

    @property
    def total(self) -> int:
        return sum(each.points for each in self.row + self.sanctuaries)


def _scored(card: Card, visible: Counter[str]) -> Scored:
    if card.per == ("colour_set",):
        times = min(visible[colour] for colour in COLOURS)
    else:
        times = sum(visible[mark] for mark in card.per) if card.per else 1
    met = tuple(card.needs[:at].count(need) <= visible[need] for at, need in enumerate(card.needs, 1))
    return Scored(card, times, met)


def tally(row: Sequence[int], sanctuaries: Iterable[int]) -> Tally:
    kept = [SANCTUARIES[number] for number in sanctuaries]
    visible = Counter(mark for card in kept for mark in card.marks)
    backwards = []
    for number in reversed(row):
        visible.update(REGIONS[number].marks)
        backwards.append(_scored(REGIONS[number], visible))
    return Tally(tuple(reversed(backwards)), tuple(_scored(card, visible) for card in kept), visible)


def score_position(position: Mapping[str, Any]) -> int:
    row = _numbers(position, "regions", REGIONS)
    if len(row) != ROUNDS:
        raise ValueError(f'"regions" must hold {ROUNDS} numbers, not {len(row)}')
    sanctuaries = _numbers(position, "sanctuaries", SANCTUARIES)
    if len(sanctuaries) >= ROUNDS:
        raise ValueError(f'"sanctuaries" can hold at most {ROUNDS - 1} numbers, not {len(sanctuaries)}')
    return tally(row, sanctuaries).total


def _numbers(position: Mapping[str, Any], key: str, deck: Mapping[int, Card]) -> list[int]:
    numbers = position.get(key)
    if not isinstance(numbers, list) or not all(type(number) is int and number in deck for number in numbers):
        raise ValueError(f'"{key}" must be a list of numbers from 1 to {len(deck)}')
    for number, count in Counter(numbers).items():
        if count > 1:
            raise ValueError(f'"{key}" holds {number} more than once')
    return numbers
