"""A fixed garden in which to set up positions."""

from dataclasses import replace

from service.games.conejos import Conejos
from service.games.conejos.components import CROPS
from service.games.conejos.state import Sector

GAME = Conejos()
RING = (
    Sector("turnip", 1),  # 0
    Sector("carrot", 2),  # 1
    Sector("potato", 3),  # 2
    Sector("broccoli", 4),  # 3
    Sector("beet", 5),  # 4
    Sector("turnip", 1),  # 5
    Sector("dog", None),  # 6
    Sector("beet", 2),  # 7
    Sector("turnip", 3),  # 8
    Sector("potato", 4),  # 9
    Sector("broccoli", 5),  # 10
    Sector("beet", 1),  # 11
    Sector("carrot", 2),  # 12
    Sector("potato", 3),  # 13
)


def counts(default=0, **given):
    return dict.fromkeys(CROPS, default) | given


def position(mine=(0, 1), stash=None, *, players=2, options=None, **changes):
    """Seat 0 to move in round 3, with card A. The others' rabbits stand on sector 0."""
    state = GAME.setup(players, {"card": "A", **(options or {})}, seed=1)
    usual = {
        "ring": RING,
        "rabbits": (mine, *[(0, 0)] * (players - 1)),
        "stashes": (counts(**stash or {}), *state.stashes[1:]),
        "first_seat": 0,
        "to_move": 0,
        "round": 3,
    }
    return replace(state, **usual | changes)


def after(state, *moves):
    for move in moves:
        state = GAME.apply(state, state.to_move, move).state
    return state


def seen(state):
    return GAME.view(state, 0)


def legal(state):
    return GAME.legal_moves(seen(state))
