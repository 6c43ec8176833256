"""The bots. Both see only a view."""

from random import Random

from service.games.shelfie.moves import Move, acting_seat, moves_of, tiles_on
from service.games.shelfie.rules import shelve
from service.games.shelfie.scoring import score
from service.games.shelfie.shelf import groups, masks_of
from service.games.shelfie.state import Table, View


def _distinct_moves(table: Table, seat: int, rng: Random) -> list[Move]:
    """One move, at random, for each different shelf that the seat can make."""
    moves = list(moves_of(table, seat))
    rng.shuffle(moves)
    return list({(tiles_on(table, move.squares), move.column): move for move in moves}.values())


def easy_move(view: View, rng: Random) -> Move:
    """The most points now; among equals, the move that joins most tiles to their own kind."""
    seat = acting_seat(view)

    def gain(move: Move) -> tuple[int, int]:
        after, _ = shelve(view.table, seat, move)
        joined = sum(group.bit_count() - 1 for group in groups(masks_of(after.shelves[seat])))
        return score(after, seat, view.personal_goals[seat]), joined

    return max(_distinct_moves(view.table, seat, rng), key=gain)


strong_move = easy_move
