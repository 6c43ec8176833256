"""The easy bot, which looks one move ahead."""

from random import Random

from service.games.conejos.moves import Hop, open_hops, own_stash
from service.games.conejos.scoring import points
from service.games.conejos.state import View


def easy_move(view: View, rng: Random) -> str:
    """The move after which its own stash is worth most."""
    stash = own_stash(view)

    def worth(hop: Hop) -> int:
        exhausted = [crop for crop, left in hop.piles_after(view.piles).items() if not left]
        return points(hop.stash_after(stash), view.card, exhausted)

    worths = {hop: worth(hop) for hop in open_hops(view)}
    best = max(worths.values())
    chosen = rng.choice([hop for hop, value in worths.items() if value == best])
    return rng.choice(list(chosen.moves))
