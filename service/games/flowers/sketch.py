"""A garden as bit masks, so that the strong bot can weigh a thousand plantings for one move."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from service.games.flowers.cards import COLOURS, PURPLE, butterfly_of, colour_of, number_of
from service.games.flowers.garden import Garden, point_of

_MARGIN = 2  # room for one more card and its neighbours, so that no shift wraps round a row


class Patch(NamedTuple):
    """A largest connected part of a mask."""

    size: int
    cells: int
    around: int


class Grid:
    """Gives each cell in and around one garden a bit. Most plantings leave most masks alone, so it remembers them."""

    def __init__(self, garden: Garden) -> None:
        xs, ys = [x for x, _ in map(point_of, garden)], [y for _, y in map(point_of, garden)]
        self._left, self._top = min(xs) - _MARGIN, min(ys) - _MARGIN
        self._width = max(xs) + _MARGIN + 1 - self._left
        self.patches = cache(self._patches)

    def bit(self, cell: str) -> int:
        x, y = point_of(cell)
        return 1 << (y - self._top) * self._width + x - self._left

    def around(self, cells: int) -> int:
        return cells << 1 | cells >> 1 | cells << self._width | cells >> self._width

    def _patches(self, mask: int) -> tuple[Patch, ...]:
        """Largest first."""
        patches = []
        while mask:
            cells = mask & -mask
            while growth := (around := self.around(cells)) & mask & ~cells:
                cells |= growth
            patches.append(Patch(cells.bit_count(), cells, around))
            mask ^= cells
        return tuple(sorted(patches, reverse=True))


@dataclass(frozen=True, slots=True)
class Sketch:
    grid: Grid
    numbers: list[int]  # the top cards, from the 1s to the 4s
    colours: list[int]  # and in the order of COLOURS
    butterflies: list[int]
    layers: list[int]  # the cells that hold at least one card, at least two, and so on
    purple: int

    def planted(self, bit: int, card: str) -> "Sketch":
        keep = ~bit
        numbers = [cells & keep for cells in self.numbers]
        colours = [cells & keep for cells in self.colours]
        butterflies = [cells & keep for cells in self.butterflies]
        numbers[number_of(card) - 1] |= bit
        colours[COLOURS.index(colour_of(card))] |= bit
        if butterfly := butterfly_of(card):
            butterflies[COLOURS.index(butterfly)] |= bit
        layers, rising = [], bit
        for layer in self.layers:
            layers.append(layer | rising)
            rising &= layer
        return Sketch(self.grid, numbers, colours, butterflies, [*layers, rising] if rising else layers, self.purple)


def sketch_of(garden: Garden) -> Sketch:
    grid = Grid(garden)
    purple = sum(grid.bit(cell) for cell, stack in garden.items() if PURPLE in stack)
    sketch = Sketch(grid, [0] * 4, [0] * 4, [0] * 4, [0], purple)
    for cell, stack in garden.items():
        for card in stack:
            if card != PURPLE:
                sketch = sketch.planted(grid.bit(cell), card)
    return sketch
