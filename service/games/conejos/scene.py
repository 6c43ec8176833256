"""What the templates need in order to draw a view and a half-chosen move."""

from collections.abc import Sequence
from dataclasses import dataclass

from service.games.conejos.components import STALEMATE_ROUNDS, Counts
from service.games.conejos.moves import Hop, open_hops
from service.games.conejos.scoring import points, token_values
from service.games.conejos.state import View
from service.games.messages import Event


@dataclass(frozen=True)
class Scene:
    hops: Sequence[Hop]
    chosen: Hop | None
    dog: str | None  # the pile that the draft sends the dog to
    move: str | None
    values: Counts  # what a token of each crop is worth now
    points: int | None  # of the viewer's stash
    turns_to_stalemate: int


def lay_out(view: View, draft: str, news: Sequence[Event]) -> Scene:
    hops = open_hops(view)
    chosen = next((hop for hop in hops if draft == hop.text or draft in hop.moves), None) if draft else None
    exhausted = view.exhausted
    return Scene(
        hops=hops,
        chosen=chosen,
        dog=chosen.moves.get(draft) if chosen else None,
        move=draft if chosen and draft in chosen.moves else None,
        values=token_values(view.card, exhausted),
        points=None if view.stash is None else points(view.stash, view.card, exhausted),
        turns_to_stalemate=STALEMATE_ROUNDS * view.players - view.turns_without_harvest,
    )
