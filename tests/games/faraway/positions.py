"""Positions made to order."""

from service.games.faraway import Faraway
from service.games.faraway.cards import REGIONS, SANCTUARIES
from service.games.faraway.rules import without
from service.games.faraway.state import State

GAME = Faraway()


def new_match(players=2, seed=1, **options):
    return GAME.setup(players, GAME.read_options(options, players), seed)


def position(*players, market=(), phase="play", queue=(), tie_break="total", sanctuary_deck=None):
    """The round follows from the first player's row. Unless given, the decks hold all other cards, lowest on top."""
    regions = [*market, *(region for player in players for region in player.hand + player.row)]
    sanctuaries = [card for player in players for card in player.sanctuaries + player.drawn]
    return State(
        seed=1,
        tie_break=tie_break,
        players=players,
        region_deck=without(list(REGIONS), regions),
        sanctuary_deck=without(list(SANCTUARIES), sanctuaries) if sanctuary_deck is None else sanctuary_deck,
        phase=phase,
        round=len(players[0].row) + (phase == "play"),
        market=market,
        queue=queue,
    )


def played(state, *moves):
    """Each move is made by the first seat that is to act."""
    for move in moves:
        state = GAME.apply(state, GAME.to_act(state)[0], move).state
    return state


def legal(state, seat):
    return GAME.legal_moves(GAME.view(state, seat))
