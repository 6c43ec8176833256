import json

import pytest

from tests.cli.calling import call
from tests.shared import shared_file

CROPS = ("turnip", "potato", "beet", "broccoli", "carrot")
A_STASH = '{"card": "B", "stash": {"beet": 2}}'


def scored(game, positions):
    answer = call("score", game, stdin="".join(json.dumps(position) + "\n" for position in positions))
    assert (answer.status, answer.err) == (0, "")
    return [json.loads(line) for line in answer.out.splitlines()]


def cases_of(game):
    cases = json.loads(shared_file(f"games/{game}/cases.json").read_text())
    assert cases
    return cases


def test_every_faraway_case_scores_as_recorded():
    cases = cases_of("faraway")
    assert scored("faraway", cases) == [{"score": case["score"]} for case in cases]


def test_every_shelfie_case_scores_as_recorded():
    cases = cases_of("shelfie")
    for case, answer in zip(cases, scored("shelfie", cases), strict=True):
        assert answer.keys() == {"group_points", "personal_points", "common_goals"}
        assert answer["personal_points"] == (case["points"] if "personal_goal" in case else None), case
        if "common_goal" in case:
            assert (case["common_goal"] in answer["common_goals"]) == case["met"], case
        elif "personal_goal" not in case:
            assert answer["group_points"] == case["group_points"], case


def test_the_worked_example_of_conejos():
    positions = [
        {"card": "A", "exhausted": ["turnip", "broccoli", "carrot"], "stash": dict(zip(CROPS, held, strict=True))}
        for held in [(7, 2, 4, 8, 5), (2, 6, 6, 2, 9), (8, 6, 5, 7, 3)]
    ]
    assert scored("conejos", positions) == [{"score": 29}, {"score": 41}, {"score": 37}]


def test_a_lone_two_costs_a_flowers_garden_both_cards_of_its_stack():
    garden = [{"x": 0, "y": 0, "stack": ["r4", "b2"]}, {"x": 1, "y": 0, "stack": ["y1"]}]
    assert scored("flowers", [{"garden": garden, "note": "other keys are ignored"}]) == [{"score": -2}]


def test_blank_lines_are_skipped_and_no_setting_is_needed():
    answer = call("score", "conejos", stdin=f"\n{A_STASH}\r\n\n", PORT="none")
    assert (answer.status, answer.out) == (0, '{"score": 6}\n')


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{", "not JSON"),
        (b"[1]", "not a JSON object"),
        (b'{"card": "\xff"}', "UTF-8"),
        (b"[" * 100_000, "nested"),
        (b'{"card": "A", "stash": {"kale": 1}}', "kale"),
    ],
    ids=["cut short", "a list", "not UTF-8", "bottomless", "unknown crop"],
)
def test_a_bad_line_is_named_and_the_lines_before_it_are_answered(line, cause):
    answer = call("score", "conejos", stdin=A_STASH.encode() + b"\n" + line)
    assert answer.out == '{"score": 6}\n'
    assert answer.complaint.startswith("line 2")
    assert cause in answer.complaint


@pytest.mark.parametrize(
    ("game", "key"), [("conejos", "stash"), ("faraway", "regions"), ("flowers", "garden"), ("shelfie", "shelf")]
)
@pytest.mark.parametrize("value", [None, 7, "text", [[]], [{}], {"x": []}])
def test_a_position_of_the_wrong_shape_gets_a_message(game, key, value):
    assert call("score", game, stdin=json.dumps({key: value})).complaint.startswith("line 1: ")


def test_an_unknown_game_is_answered_with_the_known_ones():
    assert "faraway" in call("score", "chess").complaint
