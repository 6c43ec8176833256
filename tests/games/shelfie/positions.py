"""Positions set up by hand."""

from dataclasses import replace

from service.games.shelfie import Shelfie
from service.games.shelfie.board import square_at
from service.games.shelfie.shelf import EMPTY_SHELF

GAME = Shelfie()

# d4 and e4 have no free side.
ROOM = """
    .........
    .........
    ...CB....
    ..GFTP...
    ...CC....
    .........
    ....BBB..
"""
NEARLY_FULL = ("CBGFTP", "BGFTPC", "GFTPCB", "FTPCBG", "TPCBG")


def board_of(picture):
    return {square_at(x, y): tile for y, row in enumerate(picture.split()) for x, tile in enumerate(row) if tile != "."}


def position(shelf=EMPTY_SHELF, *, players=3, room=ROOM, goals=("diagonal", "x_shape"), **changes):
    """Seat 0 owns `shelf`, played first and is to act, unless `changes` to the table say otherwise."""
    state = GAME.setup(players, {}, seed=1)
    table = {
        "board": board_of(room),
        "shelves": (shelf, *[EMPTY_SHELF] * (players - 1)),
        "common_goals": dict.fromkeys(goals, ()),
        "first_seat": 0,
        "turn": 0,
    }
    return replace(state, table=replace(state.table, **table | changes), personal_goals=(1, 2, 3, 4)[:players])


def play(state, *moves):
    for move in moves:
        state = GAME.apply(state, state.table.turn, move).state
    return state
