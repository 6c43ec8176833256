"""The choices that a seat has, and how each is spelled."""

from dataclasses import dataclass
from itertools import combinations

from service.games.faraway.state import HAND_SIZE
from service.games.faraway.view import View
from service.games.messages import IllegalMove


@dataclass(frozen=True)
class Choice:
    regions: tuple[int, ...] = ()  # to hold, play or take, as the phase has it
    sanctuary: int | None = None


def regions_on_offer(view: View) -> tuple[int, ...]:
    return view.market if view.phase == "take" else view.stash.hand


def sanctuaries_on_offer(view: View) -> tuple[int, ...]:
    """A lone sanctuary is kept unasked, unless there is no market and keeping it is the whole move."""
    drawn = view.stash.drawn
    return drawn if len(drawn) > 1 or not view.market else ()


def regions_wanted(view: View) -> int:
    if view.phase == "hold":
        return HAND_SIZE
    return 1 if regions_on_offer(view) else 0


def spell(view: View, choice: Choice) -> str:
    """`hold 3 17 45`, `play 25`, `take 12`, `take 12 keep s7` or `keep s7`."""
    words = [view.phase, *map(str, choice.regions)] if choice.regions else []
    if choice.sanctuary is not None:
        words += ["keep", f"s{choice.sanctuary}"]
    return " ".join(words)


def legal_choices(view: View) -> dict[str, Choice]:
    """By their spelling."""
    if not view.may_act:
        return {}
    choices = (
        Choice(regions, sanctuary)
        for regions in combinations(regions_on_offer(view), regions_wanted(view))
        for sanctuary in sanctuaries_on_offer(view) or (None,)
    )
    return {spell(view, choice): choice for choice in choices}


def choice_of(view: View, move: str) -> Choice:
    choices = legal_choices(view)
    if not choices:
        raise IllegalMove("nothing_to_choose")
    if move not in choices:
        raise IllegalMove("not_a_move_now", example=next(iter(choices)))
    return choices[move]


def sanctuary_kept(view: View, choice: Choice) -> int | None:
    drawn = view.stash.drawn
    return drawn[0] if len(drawn) == 1 else choice.sanctuary
