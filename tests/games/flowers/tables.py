"""Positions written out for tests."""

from service.games.flowers import Flowers
from service.games.flowers.garden import name_of
from service.games.flowers.state import State

GAME = Flowers()


def garden(*rows):
    """Rows of cells from M50 on: `.` is empty, and `r4/b2` is a blue 2 on top of a red 4."""
    return {
        name_of((x, y)): tuple(cell.split("/"))
        for y, row in enumerate(rows)
        for x, cell in enumerate(row.split())
        if cell != "."
    }


def pile(cards):
    """Top card first."""
    return tuple(reversed(cards.split()))


def table(own=("y3",), a="r2 g3 g3 g3", b="b4g y2 y2 y2", down="g1 b3 b3 b3", rivals=(("b1",),), **more):
    """Seat 0 is to move. Without rivals it is a solo match."""
    gardens = tuple(garden(*rows) for rows in (own, *rivals))
    face_up = {"a": pile(a), "b": pile(b)} if rivals else {"a": pile(a)}
    return State(1, "p" in " ".join(own), gardens, face_up, pile(down), **more)


def play(state, *moves):
    for move in moves:
        state = GAME.apply(state, state.turn, move).state
    return state
