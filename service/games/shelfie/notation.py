"""Reading a typed move: the squares in the order in which their tiles drop, then the column, as in `d2 e2 col 3`."""

import re

from service.games.messages import AmbiguousMove, UnreadableMove
from service.games.shelfie.moves import Move, acting_seat, check_move, check_pick, columns_for, examples
from service.games.shelfie.state import View
from service.games.typed import fold

_LONGEST_TEXT = 200
_COLUMN_WORDS = {"col", "column", "columna"}
_FILLERS = {
    *("take", "pick", "put", "drop", "place", "play", "move", "tile", "tiles"),
    *("and", "then", "to", "in", "into", "on", "the", "my", "please", "thanks"),
    *("toma", "tomo", "tomar", "coge", "cojo", "coger", "pon", "pongo", "poner", "coloca", "coloco", "colocar"),
    *("juego", "jugar", "ficha", "fichas", "loseta", "losetas", "luego", "en", "la", "las", "mi", "para"),
    *("por", "favor", "gracias"),
}
# Spanish "and" and "to" are fillers too, wherever they cannot be the letter of a square.
_LONE_LETTERS = re.compile(r"\by\b(?!\W*[0-9])|\ba(?= (?:la|mi|col))|(?<=[a-z][0-9])\W+a(?= [0-9]\W*$)")

_SQUARES = r"(?P<squares>(?:[a-z] [0-9]{1,2} )+)"
_COLUMN = r"(?P<column>[0-9]{1,2}) "
_FORMS = (re.compile(f"{_SQUARES}(?:(?:col )?{_COLUMN})?"), re.compile(f"col {_COLUMN}{_SQUARES}"))


def parse(text: str) -> tuple[tuple[str, ...], int | None] | None:
    """The squares and the column that a text names, whether or not they are legal. None if it is something else."""
    if len(folded := fold(text)) > _LONGEST_TEXT:
        return None
    words = re.findall(r"[^\W\d_]+|\d+", _LONE_LETTERS.sub(" ", folded))
    plain = "".join("col " if word in _COLUMN_WORDS else f"{word} " for word in words if word not in _FILLERS)
    for form in _FORMS:
        if found := form.fullmatch(plain):
            squares = tuple(letter + number for letter, number in re.findall(r"(\S+) (\S+)", found["squares"]))
            return squares, int(found["column"]) - 1 if found["column"] else None
    return None


def read(view: View, text: str) -> Move:
    parsed = parse(text)
    # Without a column, only real squares make it an attempt at a move: a signature may hold a postcode such as "N1".
    if parsed is None or (parsed[1] is None and not all(re.fullmatch("[a-i][1-9]", name) for name in parsed[0])):
        example = examples(view.table, acting_seat(view))[0] if view.may_act else Move(("d2", "e2"), 0)
        raise UnreadableMove("unreadable", example=str(example))
    (squares, column), seat = parsed, acting_seat(view)
    if column is None:
        check_pick(view.table, seat, squares)
        columns = columns_for(view.table.shelves[seat], len(squares))
        raise AmbiguousMove("which_column", example=str(Move(squares, columns[0])), columns=[c + 1 for c in columns])
    move = Move(squares, column)
    check_move(view.table, seat, move)
    return move


def read_exactly(view: View, text: str) -> Move:
    """A legal move, spelt just as it is listed."""
    move = read(view, text)
    if str(move) != text:
        raise UnreadableMove("unreadable", example=str(move))
    return move
