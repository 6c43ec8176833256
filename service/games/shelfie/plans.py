"""A plan is a ranking of picks. One holds if the same tiles are still there and can be taken."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from service.games.messages import IllegalMove, PlanStopped
from service.games.shelfie import notation
from service.games.shelfie.board import needs_refill
from service.games.shelfie.moves import tiles_on
from service.games.shelfie.rules import plays_again, shelve
from service.games.shelfie.state import View


def foresee(view: View, move: str | None) -> View | None:
    if view.seat is None:
        return None
    table = view.table
    if move is not None:
        table, _ = shelve(table, view.seat, notation.read(view, move))
    if not plays_again(table, view.seat) or needs_refill(table.board):
        return None
    return replace(view, table=replace(table, turn=view.seat))


def expectation(foreseen: View, move: str) -> dict[str, Any]:
    squares = notation.read(foreseen, move).squares
    tiles = tiles_on(foreseen.table, squares)
    return {"tiles": dict(zip(squares, tiles, strict=True)), "refills": foreseen.table.refills}


def planned_move(view: View, move: str, expected: Mapping[str, Any]) -> str:
    if view.table.refills != expected["refills"]:
        raise PlanStopped("plan_board_refilled")
    for square, tile in expected["tiles"].items():
        if view.table.board.get(square) != tile:
            raise PlanStopped("plan_tile_gone", square=square)
    try:
        return str(notation.read(view, move))
    except IllegalMove as refusal:
        raise PlanStopped(refusal.message.id, **refusal.message.args) from refusal
