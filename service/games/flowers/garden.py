"""Cells, their names, and where a card may go.

A cell is named by column and row, counted from the starting card at M50, so it keeps its name as the garden grows.
No garden can reach further than 40 cells from there: a row always has two digits, and never looks like a card's number.
"""

from collections.abc import Mapping

from service.games.flowers.cards import PURPLE

Point = tuple[int, int]  # x grows to the right, y downwards
Stack = tuple[str, ...]  # bottom card first
Garden = dict[str, Stack]  # by cell name

START = "M50"

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # I and O would be read as digits
_COLUMNS = (*_LETTERS, *(first + second for first in _LETTERS for second in _LETTERS))  # a ring: ZZ comes before A
_START_COLUMN, _START_ROW = _COLUMNS.index(START[0]), int(START[1:])
_HALF_RING = len(_COLUMNS) // 2
_X_OF_COLUMN = {_COLUMNS[_START_COLUMN + x]: x for x in range(-_HALF_RING, _HALF_RING)}


def name_of(point: Point) -> str:
    x, y = point
    return f"{_COLUMNS[_START_COLUMN + x]}{_START_ROW + y}"


def point_of(cell: str) -> Point:
    return _X_OF_COLUMN[cell[:-2]], int(cell[-2:]) - _START_ROW


def neighbours(point: Point) -> tuple[Point, ...]:
    x, y = point
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def reading_order(point: Point) -> tuple[int, int]:
    return point[1], point[0]


def by_point(garden: Garden) -> dict[Point, Stack]:
    return {point_of(cell): stack for cell, stack in garden.items()}


def border(stacks: Mapping[Point, Stack]) -> set[Point]:
    """The empty cells next to a card."""
    return {beside for point in stacks for beside in neighbours(point) if beside not in stacks}


def open_cells(garden: Garden) -> tuple[str, ...]:
    """Where a card may be planted, in reading order."""
    stacks = by_point(garden)
    coverable = {point for point, stack in stacks.items() if stack[-1] != PURPLE}
    return tuple(name_of(point) for point in sorted(border(stacks) | coverable, key=reading_order))


def top_card(garden: Garden, cell: str) -> str | None:
    return garden[cell][-1] if cell in garden else None


def planted(garden: Garden, cell: str, card: str) -> Garden:
    return {**garden, cell: (*garden.get(cell, ()), card)}
