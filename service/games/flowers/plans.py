"""Plans: ranked choices of the form "if this card is face up, plant it here"."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from service.games.flowers.cards import answers_to
from service.games.flowers.garden import open_cells, planted, top_card
from service.games.flowers.moves import DRAW, ends_match, examples, sources
from service.games.flowers.state import Pile, View
from service.games.messages import IllegalMove, PlanStopped


def foresee(view: View, move: str | None) -> View | None:
    """None after a draw, whose card is unknown; at the end; and in a solo match, where nobody waits."""
    if view.seat is None or view.turn is None or view.solo or move == DRAW:
        return None
    if move is None and view.may_act and view.holding:
        return None
    if not view.face_down:
        return None
    gardens, face_up = list(view.gardens), dict(view.face_up)
    if move is not None:
        source, cell = move.split()
        if view.foreseen or ends_match(view, source):
            return None
        gardens[view.seat] = planted(view.garden, cell, sources(view)[source])
        if source in face_up:
            face_up[source] = Pile(None, face_up[source].size - 1)
    return replace(
        view, gardens=tuple(gardens), face_up=face_up, turn=view.seat, holding=False, drawn=None, foreseen=True
    )


def expectation(foreseen: View, move: str) -> dict[str, Any]:
    if move == DRAW:
        raise IllegalMove("draw_cannot_be_planned", example=examples(foreseen)[0])
    card, cell = move.split()
    known_last = any(pile == Pile(card, 1) for pile in foreseen.face_up.values())
    return {"covers": top_card(foreseen.garden, cell), "may_end": known_last}


def planned_move(view: View, move: str, expected: Mapping[str, Any]) -> str:
    card, cell = move.split()
    if view.holding or cell not in open_cells(view.garden) or top_card(view.garden, cell) != expected["covers"]:
        raise PlanStopped("plan_garden_changed", cell=cell)
    piles = [letter for letter, top in view.showing.items() if answers_to(top, card)]
    if not piles:
        raise PlanStopped("plan_card_missing", card=card)
    # Ending the match is too big a step to take unawares.
    piles = [letter for letter in piles if expected["may_end"] or not ends_match(view, letter)]
    if not piles:
        raise PlanStopped("plan_would_end_match", card=card)
    best = max(piles, key=lambda letter: (view.showing[letter] == card, view.face_up[letter].size))
    return f"{best} {cell}"
