"""The living room. A square has a name such as `d2`: its letter counts from the left and its number from the top."""

from collections.abc import Collection, Iterator, Mapping

from service.games.shelfie.components import BOARD_PLAN, LONGEST_PICK

Board = Mapping[str, str]  # the tile on each square that has one

LETTERS = "abcdefghi"


def square_at(x: int, y: int) -> str:
    return f"{LETTERS[x]}{y + 1}"


_GRID = {(x, y): square_at(x, y) for y, row in enumerate(BOARD_PLAN) for x, mark in enumerate(row) if mark.isdigit()}

PLACES = {square: place for place, square in _GRID.items()}

_NEIGHBOURS = {
    square: tuple(_GRID[beside] for beside in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)) if beside in _GRID)
    for square, (x, y) in PLACES.items()
}


def _runs() -> Iterator[tuple[str, ...]]:
    for square, (x, y) in PLACES.items():
        yield (square,)
        for across, down in ((1, 0), (0, 1)):
            for length in range(2, LONGEST_PICK + 1):
                places = [(x + step * across, y + step * down) for step in range(length)]
                if all(place in _GRID for place in places):
                    yield tuple(_GRID[place] for place in places)


_RUNS = tuple(_runs())


def squares_in_play(players: int) -> tuple[str, ...]:
    """Row by row from the top, which is the order in which they are filled."""
    return tuple(square for square, (x, y) in PLACES.items() if int(BOARD_PLAN[y][x]) <= players)


def _tiles_beside(board: Board, square: str) -> int:
    return sum(neighbour in board for neighbour in _NEIGHBOURS[square])


def free_squares(board: Board) -> tuple[str, ...]:
    """Those with a tile that has a free side."""
    return tuple(square for square in PLACES if square in board and _tiles_beside(board, square) < 4)


def picks(board: Board, room: int) -> list[tuple[str, ...]]:
    """Every line of at most `room` tiles that can be taken, each in reading order."""
    free = set(free_squares(board))
    return [run for run in _RUNS if len(run) <= room and free.issuperset(run)]


def in_one_line(squares: Collection[str]) -> bool:
    return any(len({PLACES[square][axis] for square in squares}) == 1 for axis in (0, 1))


def gaps_between(squares: Collection[str]) -> list[str]:
    """The squares that are skipped by some that lie in one line."""
    (left, top), (right, bottom) = min(PLACES[s] for s in squares), max(PLACES[s] for s in squares)
    spanned = (square_at(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))
    return [square for square in spanned if square not in squares]


def without(board: Board, squares: Collection[str]) -> dict[str, str]:
    return {square: tile for square, tile in board.items() if square not in squares}


def needs_refill(board: Board) -> bool:
    return not any(_tiles_beside(board, square) for square in board)
