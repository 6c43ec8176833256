"""What the templates need in order to draw a view and a half-chosen move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from service.games.conejos import layout
from service.games.conejos.components import HOPS_WHEN_EATEN, RABBITS, STALEMATE_ROUNDS, Counts
from service.games.conejos.layout import Piece, Placed
from service.games.conejos.moves import Hop, open_hops
from service.games.conejos.scoring import points, token_values
from service.games.conejos.state import View
from service.games.messages import Event


@dataclass(frozen=True)
class Changes:
    """What has happened since the viewer last looked."""

    rabbits: set[tuple[int, str]]
    taken: Counts
    dog: bool


@dataclass(frozen=True)
class Scene:
    plots: ClassVar = layout.PLOTS
    arrows: ClassVar = layout.ARROWS
    pile_places: ClassVar = layout.PILES
    hops_when_eaten: ClassVar = HOPS_WHEN_EATEN

    hops_by_meal: Mapping[str | None, Sequence[Hop]]
    landings: Mapping[int, Hop]  # the hop that a tap on each sector chooses
    chosen: Hop | None
    move: str | None
    trail: str | None
    # These three show the board as the draft would leave it.
    pieces: Sequence[Placed]
    piles: Counts
    dog: str | None
    residents: Mapping[int, Sequence[Piece]]  # by sector, as things stand
    changes: Changes
    points: Mapping[int, int]  # of each stash that the viewer can see
    turns_to_stalemate: int | None  # once it is near enough to matter


def lay_out(view: View, draft: str, news: Sequence[Event]) -> Scene:
    hops = open_hops(view)
    chosen = next((hop for hop in hops if draft == hop.text or draft in hop.moves), None) if draft else None
    completions = chosen.moves if chosen else {}
    exhausted = view.exhausted
    residents = _crowds(view, None)
    hops_by_meal: dict[str | None, list[Hop]] = {}
    for hop in hops:
        hops_by_meal.setdefault(hop.meal, []).append(hop)
    stalling = view.turns_without_harvest >= 2 * view.players and not view.ending
    return Scene(
        hops_by_meal=hops_by_meal,
        landings=_landings(hops, token_values(view.card, exhausted), chosen),
        chosen=chosen,
        move=draft if draft in completions else None,
        trail=layout.trail(chosen) if chosen else None,
        pieces=layout.place(_crowds(view, chosen) if chosen else residents),
        piles=chosen.piles_after(view.piles) if chosen else view.piles,
        dog=completions.get(draft) or view.dog,
        residents=residents,
        changes=_changes(news),
        points={seat: points(stash, view.card, exhausted) for seat, stash in view.known_stashes.items()},
        turns_to_stalemate=STALEMATE_ROUNDS * view.players - view.turns_without_harvest if stalling else None,
    )


def _landings(hops: Sequence[Hop], values: Counts, chosen: Hop | None) -> dict[int, Hop]:
    """Where several hops stop on one sector, a tap takes the one that gains most, and a free one before a meal."""

    def merit(hop: Hop) -> tuple[bool, int, bool]:
        return hop is chosen, hop.harvest * values[hop.crop] - (values[hop.meal] if hop.meal else 0), not hop.meal

    return {hop.stop: hop for hop in sorted(hops, key=merit)}


def _crowds(view: View, chosen: Hop | None) -> dict[int, list[Piece]]:
    crowds: dict[int, list[Piece]] = {}
    for seat, pair in enumerate(view.rabbits):
        for rabbit, sector in zip(RABBITS, pair, strict=True):
            if chosen and seat == view.seat and rabbit == chosen.rabbit:
                crowds.setdefault(chosen.stop, []).append(Piece(seat, rabbit))
                if chosen.stop != sector:
                    crowds.setdefault(sector, []).append(Piece(seat, rabbit, ghost=True))
            else:
                crowds.setdefault(sector, []).append(Piece(seat, rabbit))
    return crowds


def _changes(news: Sequence[Event]) -> Changes:
    hops = [event.args for event in news if event.id == "hopped"]
    taken: Counts = {}
    for hop in hops:
        taken[hop["crop"]] = taken.get(hop["crop"], 0) + hop["harvest"]
    rabbits = {(hop["seat"], hop["rabbit"]) for hop in hops}
    return Changes(rabbits, taken, dog=any(event.id == "dog_moved" for event in news))
