"""The easy bot: it plants for the best score as it stands, and draws when every face-up card would cost it points."""

from random import Random

from service.games.flowers.garden import open_cells, planted
from service.games.flowers.moves import DRAW, cards_in_sight, may_draw
from service.games.flowers.scoring import score_of
from service.games.flowers.state import View


def easy_move(view: View, rng: Random) -> str:
    cells = open_cells(view.garden)
    scores = {
        f"{source} {cell}": score_of(planted(view.garden, cell, card))
        for source, card in cards_in_sight(view).items()
        for cell in cells
    }
    best = max(scores.values())
    if may_draw(view) and best < score_of(view.garden):
        return DRAW
    return rng.choice([move for move, score in scores.items() if score == best])
