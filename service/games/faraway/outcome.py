"""Who won, and the sheet that shows why."""

from service.games.contract import Result, ScoreLine
from service.games.faraway.scoring import Scored, tally
from service.games.faraway.view import Tableau, View
from service.games.messages import Message, message

TIE_BREAKS = ("total", "lowest")


def scores(view: View) -> tuple[int, ...]:
    return tuple(tally(tableau.row, tableau.sanctuaries).total for tableau in view.tableaus)


def _leaders(view: View) -> dict[int, int]:
    """The seats still playing that have the best score, each with the duration that breaks their tie."""
    points = {seat: score for seat, score in enumerate(scores(view)) if not view.tableaus[seat].left}
    rows = {seat: view.tableaus[seat].row for seat in points if points[seat] == max(points.values())}
    return {seat: sum(row) if view.tie_break == "total" else min(row, default=0) for seat, row in rows.items()}


def result(view: View) -> Result:
    leaders = _leaders(view)
    return Result(scores(view), tuple(seat for seat in leaders if leaders[seat] == min(leaders.values())))


def verdict(view: View) -> tuple[Message, ...]:
    if sum(not tableau.left for tableau in view.tableaus) == 1:
        return (message("last_one_left"),)
    leaders = _leaders(view)
    if len(leaders) == 1:
        return (message("journey_over"),)
    tie = message("tie_broken", rule=view.tie_break, seats=list(leaders), durations=list(leaders.values()))
    shared = (message("win_shared"),) if len(result(view).winners) > 1 else ()
    return (message("journey_over"), tie, *shared)


def _line(message_id: str, scored: Scored) -> ScoreLine:
    card = scored.card
    label = message(
        message_id,
        number=card.number,
        points=card.points,
        per=list(card.per),
        times=scored.times,
        missing=list(scored.missing),
    )
    return ScoreLine(label, scored.points)


def score_lines(tableau: Tableau) -> tuple[ScoreLine, ...]:
    scored = tally(tableau.row, tableau.sanctuaries)
    return (
        *(_line("region_line", each) for each in reversed(scored.row)),
        *(_line("sanctuary_line", each) for each in scored.sanctuaries),
    )
