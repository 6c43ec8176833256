"""Points, the winner, and the score sheet that explains them."""

from collections.abc import Mapping, Sequence
from typing import Any

from service.games.contract import ScoreLine
from service.games.messages import Message, message
from service.games.shelfie.components import (
    COLUMNS,
    END_TOKEN_POINTS,
    GROUP_POINTS,
    KINDS,
    NO_TILE,
    PERSONAL_GOALS,
    PERSONAL_POINTS,
    ROWS,
)
from service.games.shelfie.goals import COMMON_GOALS
from service.games.shelfie.shelf import Masks, from_rows, groups, groups_in, masks_of
from service.games.shelfie.state import Table, View

CARD_MASKS = {card: masks_of(from_rows(rows)) for card, rows in PERSONAL_GOALS.items()}


def points_for_group(size: int) -> int:
    return GROUP_POINTS[min(size, len(GROUP_POINTS) - 1)]


def group_points(masks: Masks) -> int:
    return sum(points_for_group(group.bit_count()) for group in groups(masks))


def matches(masks: Masks, card: int) -> int:
    return sum(bool(mask & wanted) for mask, wanted in zip(masks, CARD_MASKS[card], strict=True))


def score_lines(table: Table, seat: int, card: int | None) -> tuple[ScoreLine, ...]:
    """Where a seat's points come from. Without its card, only those that everyone can count."""
    masks, tokens = masks_of(table.shelves[seat]), table.tokens_of(seat)
    lines = [ScoreLine(message("line_goal", goal=goal), tokens.get(goal, 0)) for goal in table.common_goals]
    if card is not None:
        matched = matches(masks, card)
        lines.append(ScoreLine(message("line_personal", matches=matched), PERSONAL_POINTS[matched]))
    found = [(group.bit_count(), kind) for kind, mask in zip(KINDS, masks, strict=True) for group in groups_in(mask)]
    for size, kind in sorted(found, reverse=True):
        if points := points_for_group(size):
            lines.append(ScoreLine(message("line_group", kind=kind, size=size), points))
    if table.end_token == seat:
        lines.append(ScoreLine(message("line_end_token"), END_TOKEN_POINTS))
    return tuple(lines)


def score(table: Table, seat: int, card: int | None) -> int:
    return sum(line.points for line in score_lines(table, seat, card))


def scores(table: Table, cards: Sequence[int | None]) -> tuple[int, ...]:
    return tuple(score(table, seat, card) for seat, card in enumerate(cards))


def _contenders(table: Table) -> list[int]:
    return [seat for seat in range(table.players) if seat not in table.left]


def winner(table: Table, totals: Sequence[int]) -> int:
    return max(_contenders(table), key=lambda seat: (totals[seat], table.position_in_round(seat)))


def verdict(view: View) -> tuple[Message, ...]:
    table, totals = view.table, scores(view.table, view.personal_goals)
    contenders, best = _contenders(table), winner(table, totals)
    if len(contenders) == 1:
        return (message("ended_by_leaving", seat=best),)
    ending = message("ended_by_full_shelf", seat=table.end_token)
    tied = [totals[seat] for seat in contenders].count(totals[best]) > 1
    return (ending, message("tie_broken", seat=best)) if tied else (ending,)


def score_position(position: Mapping[str, Any]) -> dict[str, Any]:
    masks, card = masks_of(from_rows(_checked_rows(position.get("shelf")))), position.get("personal_goal")
    if card is not None and (type(card) is not int or card not in PERSONAL_GOALS):
        raise ValueError(f"'personal_goal' must be a card number from 1 to {len(PERSONAL_GOALS)}, not {card!r}")
    return {
        "group_points": group_points(masks),
        "personal_points": None if card is None else PERSONAL_POINTS[matches(masks, card)],
        "common_goals": [goal for goal, is_met in COMMON_GOALS.items() if is_met(masks)],
    }


def _checked_rows(rows: object) -> list[str]:
    if not isinstance(rows, list) or len(rows) != ROWS:
        raise ValueError(f"'shelf' must be a list of {ROWS} rows, top row first")
    for number, row in enumerate(rows, start=1):
        if not isinstance(row, str) or len(row) != COLUMNS or not set(row) <= set(KINDS + NO_TILE):
            raise ValueError(f"row {number} of 'shelf' must be {COLUMNS} of the characters {KINDS + NO_TILE}: {row!r}")
    return rows
