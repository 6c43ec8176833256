"""The twelve common goals."""

from collections.abc import Callable, Container, Sequence

from service.games.shelfie.components import COLUMNS, ROWS
from service.games.shelfie.shelf import COLUMN_MASKS, ROW_MASKS, Masks, groups, holds_square, place

CORNERS = (sum(place(column, level) for column in (0, COLUMNS - 1) for level in (0, ROWS - 1)),)
CROSSES = tuple(
    sum(place(column + across, level + up) for across, up in ((0, 0), (2, 0), (1, 1), (0, 2), (2, 2)))
    for column in range(COLUMNS - 2)
    for level in range(ROWS - 2)
)
DIAGONALS = tuple(
    sum(place(column, start + slope * column) for column in range(COLUMNS))
    for start, slope in ((0, 1), (1, 1), (4, -1), (5, -1))
)
STAIRCASES = ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6), (5, 4, 3, 2, 1), (6, 5, 4, 3, 2))


def kinds_on(masks: Masks, line: int) -> int:
    return len([mask for mask in masks if mask & line])


def heights(masks: Masks) -> tuple[int, ...]:
    filled = sum(masks)
    return tuple((filled & column).bit_count() for column in COLUMN_MASKS)


def _full_lines(masks: Masks, lines: Sequence[int], kinds: Container[int]) -> int:
    filled = sum(masks)
    return sum(filled & line == line and kinds_on(masks, line) in kinds for line in lines)


def _groups_of(masks: Masks, size: int) -> int:
    return sum(group.bit_count() >= size for group in groups(masks))


def _one_kind_covers(masks: Masks, shapes: Sequence[int]) -> bool:
    return any(mask & shape == shape for mask in masks for shape in shapes)


COMMON_GOALS: dict[str, Callable[[Masks], bool]] = {
    "two_squares": lambda masks: sum(map(holds_square, groups(masks))) >= 2,
    "two_distinct_columns": lambda masks: _full_lines(masks, COLUMN_MASKS, kinds=(6,)) >= 2,
    "four_groups_of_four": lambda masks: _groups_of(masks, size=4) >= 4,
    "six_pairs": lambda masks: _groups_of(masks, size=2) >= 6,
    "three_columns_max_three": lambda masks: _full_lines(masks, COLUMN_MASKS, kinds=(1, 2, 3)) >= 3,
    "two_distinct_rows": lambda masks: _full_lines(masks, ROW_MASKS, kinds=(5,)) >= 2,
    "four_rows_max_three": lambda masks: _full_lines(masks, ROW_MASKS, kinds=(1, 2, 3)) >= 4,
    "four_corners": lambda masks: _one_kind_covers(masks, CORNERS),
    "eight_of_a_kind": lambda masks: any(mask.bit_count() >= 8 for mask in masks),
    "x_shape": lambda masks: _one_kind_covers(masks, CROSSES),
    "diagonal": lambda masks: _one_kind_covers(masks, DIAGONALS),
    "staircase": lambda masks: heights(masks) in STAIRCASES,
}
