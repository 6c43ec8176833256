"""What a move is, which moves are legal, and which rule any other move breaks."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from service.games.messages import IllegalMove
from service.games.shelfie.board import free_squares, gaps_between, in_one_line, picks, squares_in_play
from service.games.shelfie.components import COLUMNS, LONGEST_PICK
from service.games.shelfie.shelf import Shelf, most_room, room_in
from service.games.shelfie.state import Table, View


class Move(NamedTuple):
    squares: tuple[str, ...]  # in the order in which their tiles drop
    column: int  # from 0, although people count from 1

    def __str__(self) -> str:
        return f"{' '.join(self.squares)} col {self.column + 1}"


def tiles_on(table: Table, squares: Sequence[str]) -> str:
    return "".join(table.board[square] for square in squares)


def columns_for(shelf: Shelf, count: int) -> list[int]:
    return [column for column in range(COLUMNS) if room_in(shelf, column) >= count]


def moves_of(table: Table, seat: int) -> Iterator[Move]:
    shelf = table.shelves[seat]
    for pick in picks(table.board, most_room(shelf)):
        columns = columns_for(shelf, len(pick))
        for squares in permutations(pick):
            for column in columns:
                yield Move(squares, column)


def examples(table: Table, seat: int) -> list[Move]:
    """A move of each length, in different columns, with one in an order that is not the board's."""
    shelf = table.shelves[seat]
    available = picks(table.board, most_room(shelf))
    chosen = []
    for length, share in ((2, 0.0), (3, 0.5), (1, 0.99)):
        if fitting := [pick for pick in available if len(pick) == length]:
            pick, columns = fitting[int(share * len(fitting))], columns_for(shelf, length)
            squares = pick[::-1] if length == LONGEST_PICK else pick
            chosen.append(Move(squares, columns[int(share * len(columns))]))
    return chosen


def acting_seat(view: View) -> int:
    if view.seat is None or not view.may_act:
        raise IllegalMove("not_to_act")
    return view.seat


def check_pick(table: Table, seat: int, squares: Sequence[str]) -> None:
    """Raises IllegalMove, naming the first rule that taking these tiles would break."""
    if len(squares) > LONGEST_PICK:
        raise IllegalMove("too_many_tiles", count=len(squares))
    in_play, free = squares_in_play(table.players), free_squares(table.board)
    for square in squares:
        if squares.count(square) > 1:
            raise IllegalMove("square_twice", square=square)
        if square not in in_play:
            raise IllegalMove("no_such_square", square=square, free=list(free))
        if square not in table.board:
            raise IllegalMove("square_empty", square=square, free=list(free))
    if not in_one_line(squares):
        raise IllegalMove("not_in_line", squares=list(squares))
    if gaps := gaps_between(squares):
        raise IllegalMove("gap_in_line", gaps=gaps)
    for square in squares:
        if square not in free:
            raise IllegalMove("no_free_side", square=square, free=list(free))
    if len(squares) > (room := most_room(table.shelves[seat])):
        raise IllegalMove("no_room_on_shelf", room=room)


def check_move(table: Table, seat: int, move: Move) -> None:
    check_pick(table, seat, move.squares)
    shelf = table.shelves[seat]
    fitting = columns_for(shelf, len(move.squares))
    numbers = [column + 1 for column in fitting]
    if move.column not in range(COLUMNS):
        raise IllegalMove("no_such_column", column=move.column + 1, columns=numbers)
    if move.column not in fitting:
        room = room_in(shelf, move.column)
        raise IllegalMove("no_room_in_column", column=move.column + 1, room=room, columns=numbers)
