"""Routes: moves for later turns, checked as if the other seats passed."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from service.games.conejos.moves import hop_of, look_up, own_stash
from service.games.conejos.rules import garden_changes
from service.games.conejos.state import View
from service.games.messages import PlanStopped


def foresee(view: View, move: str | None) -> View | None:
    seat = view.seat
    if seat is None:
        return None
    if move is not None:
        view = _after(view, move)
    if view.ending:
        return None
    has_moved_this_round = (seat - view.first_seat) % view.players < (view.to_move - view.first_seat) % view.players
    return replace(view, to_move=seat, round=view.round + has_moved_this_round)


def _after(view: View, move: str) -> View:
    hop, dog = look_up(view, own_stash(view), move)
    stash = hop.stash_after(own_stash(view))
    stashes = view.stashes and (*view.stashes[: view.to_move], stash, *view.stashes[view.to_move + 1 :])
    return replace(view, stash=stash, stashes=stashes, **garden_changes(view, hop, dog))


def expectation(foreseen: View, move: str) -> dict[str, Any]:
    hop, dog = look_up(foreseen, own_stash(foreseen), move)
    return {
        "rabbits": list(foreseen.rabbits[foreseen.to_move]),
        "rabbit": hop.rabbit,
        "meal": hop.meal,
        "dog": dog,
        "harvest": hop.harvest,
        "exhausted": foreseen.exhausted,
    }


def planned_move(view: View, move: str, expected: Mapping[str, Any]) -> str:
    stash, meal = own_stash(view), expected["meal"]
    if list(view.rabbits[view.to_move]) != expected["rabbits"] or (meal and not stash[meal]):
        raise PlanStopped("plan_off_route")
    for crop in view.exhausted:
        if crop not in expected["exhausted"]:
            raise PlanStopped("plan_pile_exhausted", crop=crop)
    hop = hop_of(view, expected["rabbit"], meal)
    if hop.harvest != expected["harvest"]:
        if hop.guarded:
            raise PlanStopped("plan_guarded", crop=hop.crop)
        raise PlanStopped("plan_other_harvest", crop=hop.crop, harvest=hop.harvest, planned=expected["harvest"])
    if move not in hop.moves:
        raise PlanStopped("plan_would_end" if hop.ending else "plan_dog_choice")
    return move
