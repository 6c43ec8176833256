"""Where things go in the drawing of the board, whose centre is at 0, 0."""

from collections.abc import Mapping, Sequence
from math import cos, sin, tau
from typing import NamedTuple

from service.games.conejos.components import CROPS, SECTORS
from service.games.conejos.moves import Hop

_RABBIT_LANE = 230
_RABBITS_IN_ONE_ROW = 3


class Point(NamedTuple):
    x: int
    y: int


class Plot(NamedTuple):
    """The places within one sector, from the middle of the board outwards."""

    angle: float
    number: Point
    crop: Point
    lane: Point
    rim: Point


class Piece(NamedTuple):
    seat: int
    rabbit: str
    ghost: bool = False  # where the rabbit of a chosen move sets out from


class Placed(NamedTuple):
    y: int  # first, for sorting
    x: int
    scale: float
    piece: Piece


def _point(sector: float, radius: float) -> Point:
    angle = tau * sector / SECTORS
    return Point(round(radius * sin(angle)), round(-radius * cos(angle)))


def _places(sector: int, crowd: int) -> list[tuple[int, int, float]]:
    if crowd <= _RABBITS_IN_ONE_ROW:
        rows, gap, scale = [(_RABBIT_LANE, crowd)], *((0.43, 1.0) if crowd < _RABBITS_IN_ONE_ROW else (0.33, 0.88))
    else:
        rows, gap, scale = [(_RABBIT_LANE + 14, crowd - crowd // 2), (_RABBIT_LANE - 16, crowd // 2)], 0.27, 0.7
    points = (
        _point(sector + gap * (place - (count - 1) / 2), radius) for radius, count in rows for place in range(count)
    )
    return [(point.y, point.x, scale) for point in points]


PLOTS = tuple(
    Plot(round(360 * sector / SECTORS, 2), *(_point(sector, radius) for radius in (135, 180, _RABBIT_LANE, 263)))
    for sector in range(SECTORS)
)
PILES = {crop: _point(index * SECTORS / len(CROPS), 68) for index, crop in enumerate(CROPS)}
ARROWS = "".join(
    "M{} {}L{} {}L{} {}".format(*_point(at + 0.455, 273), *_point(at + 0.545, 269), *_point(at + 0.455, 265))
    for at in range(SECTORS)
)
_PLACES = {(sector, crowd): _places(sector, crowd) for sector in range(SECTORS) for crowd in range(1, 9)}


def place(crowds: Mapping[int, Sequence[Piece]]) -> list[Placed]:
    """Spread out the pieces that stand on each sector. The lowest come first, so that no ear hides a letter."""
    placed = (
        Placed(*spot, piece)
        for sector, crowd in crowds.items()
        for spot, piece in zip(_PLACES[sector, len(crowd)], crowd, strict=True)
    )
    return sorted(placed, reverse=True)


def trail(hop: Hop) -> str:
    """An SVG path with one bound for each sector that the rabbit crosses."""
    bounds = range(hop.start, hop.start + hop.distance * (2 if hop.bounced else 1))
    curves = ("Q{} {} {} {}".format(*_point(at + 0.5, 284), *_point(at + 1, 216)) for at in bounds)
    return "M{} {}".format(*_point(hop.start, 216)) + "".join(curves)
