"""The easy and the strong bot."""

from collections.abc import Callable
from itertools import permutations
from random import Random

from service.games.faraway.moves import Choice, legal_choices
from service.games.faraway.outlook import outlook
from service.games.faraway.plans import after
from service.games.faraway.rules import sanctuaries_earned
from service.games.faraway.scoring import tally
from service.games.faraway.state import ROUNDS
from service.games.faraway.view import View

_SANCTUARY_WORTH = 5


def _best(view: View, rng: Random, worth: Callable[[View, Choice], float]) -> str:
    worths = {move: worth(view, choice) for move, choice in legal_choices(view).items()}
    most = max(worths.values())
    return rng.choice([move for move in worths if worths[move] == most])


def _worth_now(view: View, choice: Choice) -> float:
    """The score if the chosen regions joined the row at once, and a little for a sanctuary that they would earn."""
    row, sanctuaries = view.tableau.row + choice.regions, after(view, choice)[0].sanctuaries
    earns = view.phase != "hold" and choice.regions and sanctuaries_earned(row, sanctuaries)
    return tally(row, sanctuaries).total + (_SANCTUARY_WORTH if earns else 0)


def easy_move(view: View, rng: Random) -> str:
    return _best(view, rng, _worth_now)


def _worth_in_the_end(view: View, choice: Choice) -> float:
    """The outlook after the best way of playing on from the hand."""
    tableau, stash = after(view, choice)
    settled = len(view.tableau.row)
    ahead = min(len(stash.hand), ROUNDS - len(tableau.row))
    return sum(
        max(outlook(tableau.row + order, tableau.sanctuaries, settled) for order in permutations(stash.hand, depth))
        for depth in range(0 if tableau.row else 1, ahead + 1)
    )


def strong_move(view: View, rng: Random) -> str:
    return _best(view, rng, _worth_in_the_end)
