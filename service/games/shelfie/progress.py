"""How far a shelf has come towards each common goal: 0 if not at all or never, 1 once it is there. Only a guess."""

from collections.abc import Callable, Iterable, Sequence

from service.games.shelfie.components import COLUMNS, ROWS
from service.games.shelfie.goals import CORNERS, CROSSES, DIAGONALS, STAIRCASES, heights, kinds_on
from service.games.shelfie.shelf import COLUMN_MASKS, ROW_MASKS, Masks, groups, place, with_neighbours

_BLOCKS = tuple(
    sum(place(column + across, level + up) for across in (0, 1) for up in (0, 1))
    for column in range(COLUMNS - 1)
    for level in range(ROWS - 1)
)


def _best(count: int, shares: Iterable[float]) -> float:
    return sum(sorted(shares, reverse=True)[:count]) / count


def _shapes(masks: Masks, shapes: Sequence[int], count: int = 1) -> float:
    """Shapes of one kind each. Where two are wanted, it is simplest to count on two kinds."""
    filled = sum(masks)
    begun = [part for shape in shapes if (part := shape & filled)]
    placed = (max([part.bit_count() for part in begun if part & mask == part], default=0) for mask in masks)
    return _best(count, placed) / shapes[0].bit_count()


def _groups(masks: Masks, count: int, size: int) -> float:
    empty = ~sum(masks)
    alive = (group for group in groups(masks) if group.bit_count() >= size or with_neighbours(group) & empty)
    return _best(count, (min(1.0, group.bit_count() / size) ** 1.5 for group in alive))


def _mixed_lines(masks: Masks, lines: Sequence[int], count: int) -> float:
    filled = sum(masks)
    tiles = [(line & filled).bit_count() for line in lines]
    alive = [placed for line, placed in zip(lines, tiles, strict=True) if kinds_on(masks, line) == placed]
    return _best(count, alive) / lines[0].bit_count() if len(alive) >= count else 0.0


def _tidy_lines(masks: Masks, lines: Sequence[int], count: int) -> float:
    filled, length = sum(masks), lines[0].bit_count()
    shares = []
    for line in lines:
        if (kinds := kinds_on(masks, line)) <= 3:
            missing = length - (line & filled).bit_count()
            shares.append(1 - missing / length * (1.0, 0.8, 1.0, 1.5)[kinds])
    return _best(count, shares) if len(shares) >= count else 0.0


def _staircase(masks: Masks) -> float:
    now = heights(masks)
    within_reach = (stairs for stairs in STAIRCASES if all(a <= b for a, b in zip(now, stairs, strict=True)))
    return max((0.3 + 0.7 * sum(now) / sum(stairs) for stairs in within_reach), default=0.0)


PROGRESS: dict[str, Callable[[Masks], float]] = {
    "two_squares": lambda masks: _shapes(masks, _BLOCKS, count=2),
    "two_distinct_columns": lambda masks: _mixed_lines(masks, COLUMN_MASKS, count=2),
    "four_groups_of_four": lambda masks: _groups(masks, count=4, size=4),
    "six_pairs": lambda masks: _groups(masks, count=6, size=2),
    "three_columns_max_three": lambda masks: _tidy_lines(masks, COLUMN_MASKS, count=3),
    "two_distinct_rows": lambda masks: _mixed_lines(masks, ROW_MASKS, count=2),
    "four_rows_max_three": lambda masks: _tidy_lines(masks, ROW_MASKS, count=4),
    "four_corners": lambda masks: _shapes(masks, CORNERS),
    "eight_of_a_kind": lambda masks: min(1.0, max(mask.bit_count() for mask in masks) / 8),
    "x_shape": lambda masks: _shapes(masks, CROSSES),
    "diagonal": lambda masks: _shapes(masks, DIAGONALS),
    "staircase": _staircase,
}
