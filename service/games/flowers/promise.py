"""What a garden is likely to score in the end: its score as it stands, plus a weighted count of its traits."""

from bisect import bisect_left
from collections import defaultdict
from functools import cache

from service.games.flowers.cards import DECK, number_of
from service.games.flowers.scoring import SMALLEST_COLOUR_GROUP
from service.games.flowers.sketch import Sketch

Traits = defaultdict[str, float]

# The points that one of each trait is worth with so many turns to go, fitted to the results of solo self-play.
_TURNS = (1, 4, 10, 20, 40)
_WEIGHTS = {
    "time": (-5.65, -3.76, 0.59, 8.89, 30.87),
    "one 2": (-0.38, -0.01, 0.60, 0.95, 0.85),  # an unfinished number group
    "one 3": (-1.71, -1.36, 0.11, 0.97, 1.04),
    "two 3s": (0.05, 0.76, 1.71, 2.16, 2.17),
    "one 4": (-1.79, -1.89, -0.01, 1.14, 1.24),
    "two 4s": (-2.14, -0.68, 1.42, 2.34, 2.46),
    "three 4s": (1.44, 2.06, 3.07, 3.42, 3.28),
    "overgrown": (-1.01, -1.01, -0.94, -0.90, -0.88),
    "walled in": (-0.50, -1.74, -2.12, -1.13, -0.08),  # an unfinished group with no safe cell to grow into
    "backlog squared": (-0.57, -0.87, -0.19, -0.11, 0.01),  # of the cards that number groups lack or have too many
    "chance of a wanted number": (3.09, 3.83, 2.09, 0.48, 0.32),
    "buried at risk": (0.55, 0.76, 0.93, 1.13, 1.42),
    "main patch of 1": (1.49, 0.90, 0.44, 0.67, 1.06),  # a colour's largest patch
    "main patch of 2": (1.58, 1.52, 1.39, 1.96, 2.31),
    "main patch of 3": (1.58, 1.76, 2.84, 3.31, 3.39),
    "main patch of 4": (2.60, 3.77, 4.48, 4.59, 4.35),
    "main patch of 5 or more": (1.54, 1.34, 1.05, 0.92, 0.18),
    "colour pending": (0.41, 0.85, 0.93, 0.96, 1.02),  # a card in a large patch that would not score yet
    "hemmed in": (0.03, -0.08, -0.35, -0.78, -0.69),  # a main patch with no free cell beside it
    "strays": (0.03, 0.09, 0.07, 0.08, 0.45),  # a card in some other small patch
    "strays one cell away": (0.07, 0.17, 0.36, 0.65, 0.58),
    "butterflies pending": (0.49, 0.74, 0.82, 0.89, 0.74),
}

_UNFINISHED = {
    (1, 2): "one 2",
    (1, 3): "one 3",
    (2, 3): "two 3s",
    (1, 4): "one 4",
    (2, 4): "two 4s",
    (3, 4): "three 4s",
}
_MAIN_PATCH = {1: "main patch of 1", 2: "main patch of 2", 3: "main patch of 3", 4: "main patch of 4"}
_SHARE_OF_DECK = {number: sum(number_of(card) == number for card in DECK) / len(DECK) for number in range(1, 5)}


def promise(sketch: Sketch, turns: int) -> float:
    """With no turns to go, this is exactly the score."""
    traits: Traits = defaultdict(float, time=1)
    kept = _weigh_numbers(sketch, traits)
    _weigh_colours(sketch, kept, traits)
    if turns <= 0:
        return traits["score"]
    weights = _weights_at(turns)
    return sum(weights[trait] * count for trait, count in traits.items())


@cache
def _weights_at(turns: int) -> dict[str, float]:
    turns = min(turns, _TURNS[-1])
    above = max(1, bisect_left(_TURNS, turns))
    share = (turns - _TURNS[above - 1]) / (_TURNS[above] - _TURNS[above - 1])
    return {trait: row[above - 1] * (1 - share) + row[above] * share for trait, row in _WEIGHTS.items()} | {"score": 1}


def _weigh_numbers(sketch: Sketch, traits: Traits) -> int:
    """Returns the cells of the complete groups."""
    free = ~(sketch.layers[0] | sketch.purple)
    kept = backlog = 0
    for number, cells in enumerate(sketch.numbers, start=1):
        beside_one = beside_two = 0
        openings = []
        for size, group, around in sketch.grid.patches(cells):
            beside_two |= beside_one & around
            beside_one |= around
            backlog += abs(number - size)
            if size == number:
                kept |= group
            elif size > number:
                traits["overgrown"] += 1
            else:
                traits[_UNFINISHED[size, number]] += 1
                openings.append(around & free)
        if openings:
            walled_in = sum(not opening & ~beside_two for opening in openings)
            traits["walled in"] += walled_in
            if walled_in < len(openings):
                traits["chance of a wanted number"] += _SHARE_OF_DECK[number]
    at_risk = [(layer & ~kept).bit_count() for layer in sketch.layers]
    traits["score"] -= sum(at_risk)
    traits["buried at risk"] = sum(at_risk[1:])
    traits["backlog squared"] = backlog**2 / 10
    return kept


def _weigh_colours(sketch: Sketch, kept: int, traits: Traits) -> None:
    grid = sketch.grid
    free = ~(sketch.layers[0] | sketch.purple)
    anchor = grid.around(sketch.purple) or ~0  # the cells through which a colour group counts
    for cells, butterflies in zip(sketch.colours, sketch.butterflies, strict=True):
        if butterflies:
            landed = (butterflies & kept & grid.around(cells & kept)).bit_count()
            traits["score"] += landed
            traits["butterflies pending"] += (butterflies & grid.around(cells)).bit_count() - landed
        patches = [patch for patch in grid.patches(cells) if patch.cells & anchor]
        strays = cells
        if patches:
            main = patches[0]
            room = main.around & free
            large = sum(patch.cells for patch in patches if patch.size >= SMALLEST_COLOUR_GROUP)
            strays &= ~(main.cells | large)
            traits[_MAIN_PATCH.get(main.size, "main patch of 5 or more")] += 1
            traits["hemmed in"] += not room
            traits["strays one cell away"] += (grid.around(room) & strays).bit_count()
            if large:
                remaining = grid.patches(large & kept)
                scoring = sum(size for size, part, _ in remaining if size >= SMALLEST_COLOUR_GROUP and part & anchor)
                traits["score"] += scoring
                traits["colour pending"] += large.bit_count() - scoring
        traits["strays"] += strays.bit_count()
