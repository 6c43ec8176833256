import json

import pytest

from service.games.faraway.scoring import tally
from service.games.faraway.state import Player
from service.present.words import Words
from tests.games.faraway.positions import GAME, position
from tests.shared import shared_file

ROW, SANCTUARIES = (25, 10, 21, 53, 35, 67, 57, 49), (23, 20, 36)


def finished(*rows, tie_break="total"):
    return position(*(Player((), row=row) for row in rows), phase="over", tie_break=tie_break)


def test_every_scored_case_comes_out_right():
    cases = json.loads(shared_file("games/faraway/cases.json").read_text())
    assert len(cases) == 100
    assert [GAME.score_position(case)["score"] for case in cases] == [case["score"] for case in cases]


def test_a_worked_example_scores_card_by_card():
    scored = tally(ROW, SANCTUARIES)
    assert [each.points for each in scored.row] == [5, 6, 0, 0, 10, 0, 0, 0]
    assert [each.points for each in scored.sanctuaries] == [6, 2, 3]
    assert scored.total == 32


def test_a_region_sees_later_regions_and_sanctuaries_but_not_earlier_regions():
    assert tally((21, 2), ()).total == 8
    assert tally((2, 21), ()).total == 0
    assert tally((2, 21), (3,)).row[1].missing == ("stone",)
    assert tally((2, 21), (3, 8)).total == 8


def test_the_score_sheet_walks_the_row_from_right_to_left_and_says_what_was_missing():
    state = position(Player((), row=ROW, sanctuaries=SANCTUARIES), Player(()), phase="over")
    lines = GAME.score_sheet(GAME.view(state, None))[0]
    assert [line.label.args["number"] for line in lines] == [*reversed(ROW), *SANCTUARIES]
    say = Words("en", "faraway")
    assert say(lines[0].label) == "Region 49: short of 1 stone and 1 thistle"
    assert say(lines[7].label) == "Region 25: 1 per green or yellow card × 5"


@pytest.mark.parametrize(("tie_break", "winner"), [("total", 1), ("lowest", 0)])
def test_a_tie_goes_to_the_lowest_duration(tie_break, winner):
    state = finished((1, 68), (2, 4), tie_break=tie_break)
    assert GAME.result(state).winners == (winner,)
    assert [each.id for each in GAME.verdict(GAME.view(state, None))] == ["journey_over", "tie_broken"]


def test_equal_scores_and_equal_sums_share_the_win():
    state = finished((1, 7), (2, 6), (4, 8))
    assert GAME.result(state).winners == (0, 1)
    say = Words("en", "faraway", ["Ana", "Ben", "Eva"])
    assert [say(each) for each in GAME.verdict(GAME.view(state, None))[1:]] == [
        "A tie goes to the lowest sum of region numbers: 8 (Ana), 8 (Ben) and 12 (Eva).",
        "The lowest sums are equal too, so the win is shared.",
    ]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"regions": None}, '"regions" must be a list'),
        ({"regions": [*ROW[1:], 69]}, "from 1 to 68"),
        ({"regions": [*ROW[1:], True]}, "from 1 to 68"),
        ({"regions": [*ROW[1:], 10]}, "10 more than once"),
        ({"regions": [1, 2]}, "8 numbers, not 2"),
        ({"sanctuaries": [[1]]}, "from 1 to 45"),
        ({"sanctuaries": list(range(1, 9))}, "at most 7"),
    ],
)
def test_a_wrong_position_is_refused_with_its_fault(change, complaint):
    with pytest.raises(ValueError, match=complaint):
        GAME.score_position({"regions": list(ROW), "sanctuaries": [], **change})
