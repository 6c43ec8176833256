"""The strong bot: it plants for the most promise, and draws when the average unseen card would give more."""

from collections import Counter
from random import Random

from service.games.flowers.garden import open_cells, planted
from service.games.flowers.moves import DRAW, PLANT, cards_in_sight, ends_match, may_draw
from service.games.flowers.promise import promise
from service.games.flowers.scoring import score_of
from service.games.flowers.sketch import sketch_of
from service.games.flowers.state import View

_DECISIVE = 100  # more than any garden scores
_PICKS_PER_CARD = 1.8  # how many cards leave the table, roughly, for each that leaves the shortest pile


def strong_move(view: View, rng: Random) -> str:
    sketch = sketch_of(view.garden)
    cells = [(cell, sketch.grid.bit(cell)) for cell in open_cells(view.garden)]
    rng.shuffle(cells)

    def best_planting(source: str, card: str) -> tuple[float, str]:
        turns = _turns_after(view, source)
        value, cell = max(
            ((promise(sketch.planted(bit, card), turns), cell) for cell, bit in cells), key=lambda pair: pair[0]
        )
        if not turns and not view.solo:
            value += _DECISIVE * _outcome(view, score_of(planted(view.garden, cell, card)))
        return value, cell

    values = {}
    for source, card in cards_in_sight(view).items():
        value, cell = best_planting(source, card)
        values[f"{source} {cell}"] = value
    if may_draw(view):
        unseen = Counter(card[:2] for card in view.unseen.elements())  # leaving butterflies out halves the work
        values[DRAW] = sum(copies * best_planting(DRAW, card)[0] for card, copies in unseen.items()) / unseen.total()
    return max(values, key=values.__getitem__)


def _turns_after(view: View, source: str) -> int:
    """How many more turns the viewer can expect. The same for every source that leaves a table's match going."""
    if ends_match(view, source):
        return 0
    if view.solo:
        return view.face_up["a"].size - (1 if source in (DRAW, PLANT) else 2)
    sizes = [view.face_down, *(pile.size for pile in view.face_up.values())]
    return max(1, round(_PICKS_PER_CARD * min(sizes) / len(view.gardens)))


def _outcome(view: View, score: int) -> int:
    """1 if ending the match on this score wins it, 0 if the win is shared, and -1 if it loses."""
    best_rival = max(
        score_of(garden) for seat, garden in enumerate(view.gardens) if seat not in (view.seat, *view.left)
    )
    return (score > best_rival) - (score < best_rival)
