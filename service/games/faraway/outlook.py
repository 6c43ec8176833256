"""The strong bot's judgement: what the cards of an unfinished row can be expected to score in the end."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import exp, factorial

from service.games.faraway.cards import COLOURS, REGIONS, SANCTUARIES, Card
from service.games.faraway.state import ROUNDS

# What one card that is still unknown adds.
_MARKS_PER_CARD = {"stone": 0.33, "chimera": 0.29, "thistle": 0.24, "clue": 0.28, "night": 0.26}
_COLOUR_PER_CARD = 0.22
_SANCTUARY_POINTS = 2.0
_CHANCE_OF_A_RISE = 0.55
_GAIN_PER_CLUE = 0.12  # a wider draw makes each sanctuary that much more useful


@lru_cache(maxsize=4096)
def _chance_of_finding(wanted: int, expected: float) -> float:
    """Taking the number found to follow a Poisson distribution."""
    return 1 - exp(-expected) * sum(expected**found / factorial(found) for found in range(wanted))


def _expected_points(card: Card, visible: Counter[str], unknown: float) -> float:
    points = float(card.points)
    if card.per == ("colour_set",):
        counts = [visible[colour] for colour in COLOURS]
        points *= sum(_chance_of_sets(sets, counts, unknown) for sets in (1, 2, 3))
    elif card.per:
        points *= sum(visible[mark] + unknown * _MARKS_PER_CARD.get(mark, _COLOUR_PER_CARD) for mark in card.per)
    for need in dict.fromkeys(card.needs):
        points *= _chance_of_finding(card.needs.count(need) - visible[need], unknown * _MARKS_PER_CARD[need])
    return points


def _chance_of_sets(sets: int, counts: Sequence[int], unknown: float) -> float:
    chance = 1.0
    for count in counts:
        chance *= _chance_of_finding(sets - count, unknown * _COLOUR_PER_CARD)
    return chance


def _sanctuaries_to_come(row: Sequence[int], settled: int) -> float:
    certain = sum(row[at] > row[at - 1] for at in range(max(settled, 1), len(row)))
    if len(row) == ROUNDS:
        return certain
    return certain + 1 - row[-1] / len(REGIONS) + _CHANCE_OF_A_RISE * (ROUNDS - len(row) - 1)


def outlook(row: Sequence[int], sanctuaries: Sequence[int], settled: int) -> float:
    """The first `settled` regions have had their sanctuaries; the rest of the row is only intended."""
    kept = [SANCTUARIES[number] for number in sanctuaries]
    regions = [REGIONS[number] for number in row]
    clues = sum("clue" in card.symbols for card in kept + regions[: settled + 1])
    coming = _sanctuaries_to_come(row, settled) * (1 + _GAIN_PER_CLUE * clues)
    unknown = ROUNDS - len(row) + coming
    total = _SANCTUARY_POINTS * coming
    visible = Counter(mark for card in kept for mark in card.marks)
    for card in reversed(regions):
        visible.update(card.marks)
        total += _expected_points(card, visible, unknown)
    return total + sum(_expected_points(card, visible, unknown) for card in kept)
