"""The score sheet and the verdict of a finished match."""

from service.games.contract import ScoreLine
from service.games.flowers.garden import Garden, by_point
from service.games.flowers.rules import winners
from service.games.flowers.scoring import score_of, solo_rank, survey
from service.games.flowers.state import View
from service.games.messages import Message, message


def score_lines(garden: Garden) -> tuple[ScoreLine, ...]:
    found = survey(by_point(garden))
    colours = [
        ScoreLine(message("score_colour_group", colour=group.colour, size=group.size), group.size)
        for group in found.colour_groups
    ]
    removals = []
    for status in ("unfinished", "overgrown"):
        if cards := sum(group.cards for group in found.number_groups if group.status == status):
            removals.append(ScoreLine(message(f"score_{status}", cards=cards), -cards))
    return (
        *(colours or [ScoreLine(message("score_no_colour_group"), 0)]),
        ScoreLine(message("score_butterflies"), found.butterflies),
        *removals,
    )


def verdict(view: View) -> tuple[Message, ...]:
    scores = tuple(score_of(garden) for garden in view.gardens)
    if view.solo:
        return _cause(view), message("solo_rank", rank=solo_rank(scores[0]))
    if len(winners(scores, view.left)) > 1:
        return _cause(view), message("shared_win")
    return (_cause(view),)


def _cause(view: View) -> Message:
    for letter, pile in view.face_up.items():
        if not pile.size:
            return message("ended_face_up", pile=letter)
    if not view.face_down and not view.holding:
        return message("ended_face_down")
    return message("ended_early")
