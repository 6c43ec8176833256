"""A view and a half-chosen move, laid out for the templates.

A draft is the start of a move: a source (`a`, or a card in a plan), then the whole move.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from service.games.flowers.garden import planted
from service.games.flowers.layout import Layout, lay_out
from service.games.flowers.moves import DRAW, PLANT, legal_moves, may_draw, sources
from service.games.flowers.scoring import score_of
from service.games.flowers.state import View
from service.games.messages import Event


@dataclass(frozen=True)
class Scene:
    move: str | None
    sources: dict[str, str]  # the card behind each source that can be tapped
    may_draw: bool
    source: str | None  # the one tapped, or DRAW
    card: str | None  # the card to plant, where it is known
    cell: str | None
    gardens: tuple[Layout, ...]  # by seat; the viewer's shows the chosen card planted
    score_before: int | None  # the viewer's, without that card
    fresh_piles: frozenset[str]


def scene(view: View, draft: str, news: Sequence[Event]) -> Scene:
    offered = sources(view)
    move = draft if draft in legal_moves(view) else None
    source, _, cell = draft.partition(" ") if move or draft in offered else ("", "", "")
    if PLANT in offered:
        source = PLANT
    plantings = [event.args for event in news if event.id == "planted"]
    layouts = []
    for seat, garden in enumerate(view.gardens):
        own = seat == view.seat
        fresh = {planting["cell"] for planting in plantings if planting["seat"] == seat}
        shown = planted(garden, cell, offered[source]) if own and cell else garden
        layouts.append(lay_out(shown, fresh, room_around=garden if own and view.turn is not None else None))
    return Scene(
        move=move,
        sources=offered,
        may_draw=may_draw(view),
        source=source or None,
        card=None if source == DRAW else offered.get(source),
        cell=cell or None,
        gardens=tuple(layouts),
        score_before=None if view.seat is None else score_of(view.garden),
        fresh_piles=frozenset(planting["pile"] for planting in plantings if planting["pile"]),
    )
