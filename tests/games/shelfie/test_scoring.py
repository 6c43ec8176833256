import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.games.shelfie.components import BOARD_PLAN, PERSONAL_GOALS
from service.games.shelfie.goals import COMMON_GOALS
from service.present.templates import environment
from tests.games.shelfie.positions import GAME, position
from tests.shared import shared_file


def scored(picture, **more):
    return GAME.score_position({"shelf": picture.split(), **more})


def test_every_outside_case_scores_as_recorded():
    cases = json.loads(shared_file("games/shelfie/cases.json").read_text())
    assert cases
    for case in cases:
        answer = GAME.score_position(case)
        if "common_goal" in case:
            assert (case["common_goal"] in answer["common_goals"]) == case["met"], case
        elif "personal_goal" in case:
            assert answer["personal_points"] == case["points"], case
        else:
            assert answer["group_points"] == case["group_points"], case


def test_the_board_and_the_cards_match_the_outside_list_of_components():
    listed = json.loads(shared_file("games/shelfie/components.json").read_text())
    assert [[int(mark) for mark in row.replace(".", "0")] for row in BOARD_PLAN] == listed["board"]
    assert list(COMMON_GOALS) == [goal["id"] for goal in listed["common_goals"]]
    for card in listed["personal_goals"]:
        assert all(PERSONAL_GOALS[card["id"]][cell["row"]][cell["col"]] == cell["type"] for cell in card["cells"])


@pytest.mark.parametrize(("size", "points"), [(1, 0), (2, 0), (3, 2), (4, 3), (5, 5), (6, 8), (12, 8)])
def test_a_group_scores_by_its_size(size, points):
    tiles = ("C" * size).ljust(30, ".")
    assert scored(" ".join(tiles[start : start + 5] for start in range(0, 30, 5)))["group_points"] == points


def test_tiles_join_neither_at_a_corner_nor_round_the_edge_of_the_shelf():
    assert scored("C.... C.... ...B. ..B.. .C.B. .C...")["group_points"] == 0


@pytest.mark.parametrize("card", PERSONAL_GOALS)
def test_each_match_with_a_personal_goal_is_worth_more(card):
    picture, points = " ".join(PERSONAL_GOALS[card]), []
    for kind in "CBGFTP.":
        points.append(scored(picture, personal_goal=card)["personal_points"])
        picture = picture.replace(kind, ".")
    assert points == [12, 9, 6, 4, 2, 1, 0]
    assert scored(picture)["personal_points"] is None


@pytest.mark.parametrize("goal", COMMON_GOALS)
def test_each_goals_diagram_meets_it_and_no_longer_does_with_a_tile_missing(goal):
    diagram = environment("en", GAME.id).get_template("games/shelfie/art.svg").module.PATTERNS[goal]
    picture = diagram.translate(str.maketrans("abcdef#", "CBGFTPC"))
    assert goal in scored(picture)["common_goals"]
    for index, tile in enumerate(picture):
        if tile.isalpha():
            assert goal not in scored(f"{picture[:index]}.{picture[index + 1 :]}")["common_goals"]


@pytest.mark.parametrize(
    ("goal", "picture", "met"),
    [
        ("two_squares", "..... ..... ..... ..... CCCC. CCCC.", False),
        ("two_squares", "..... ..... ..... C.... CC.CC CC.CC", True),
        ("six_pairs", "..... ..... ..... CCCCC CCCCC CCCCC", False),
        ("staircase", "..... ..... ....C ...CC ..CCC .CCCC", False),
        ("staircase", "....C ....C ...CC ..CCC .CCCC CCCCC", False),
        ("staircase", "....C ...CC ..CCC .CCCC CCCCC CCCCC", True),
        ("x_shape", "..... ..... ..... CCC.. CCC.. CCC..", True),
    ],
)
def test_the_house_rulings_hold(goal, picture, met):
    assert (goal in scored(picture)["common_goals"]) == met


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.lists(st.text("CCCBBGFTP.", min_size=5, max_size=5), min_size=6, max_size=6), st.permutations("CBGFTP"))
def test_a_mirrored_shelf_with_the_kinds_renamed_scores_the_same(rows, kinds):
    changed = [row[::-1].translate(str.maketrans("CBGFTP", "".join(kinds))) for row in rows]
    assert GAME.score_position({"shelf": changed}) == GAME.score_position({"shelf": rows})


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"shelf": None}, "6 rows"),
        ({"shelf": ["....."] * 5}, "6 rows"),
        ({"shelf": ["....."] * 5 + ["...."]}, "row 6"),
        ({"shelf": ["..X.."] + ["....."] * 5}, "row 1"),
        ({"shelf": [7] * 6}, "row 1"),
        ({"personal_goal": 13}, "1 to 12"),
        ({"personal_goal": True}, "1 to 12"),
        ({"personal_goal": [1]}, "1 to 12"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(wrong, cause):
    with pytest.raises(ValueError, match=cause):
        GAME.score_position({"shelf": ["....."] * 6} | wrong)


def test_the_score_sheet_shows_where_each_point_came_from():
    claims = {"diagonal": (1, 0), "x_shape": (1,)}
    state = position(("CCC", "TT", "TT", "B", ""), common_goals=claims, end_token=0, turn=None)
    lines = GAME.score_sheet(GAME.view(state, None))[0]
    assert [(line.label.id, line.points) for line in lines] == [
        ("line_goal", 6),
        ("line_goal", 0),
        ("line_personal", 1),
        ("line_group", 3),
        ("line_group", 2),
        ("line_end_token", 1),
    ]
    assert GAME.result(state).scores == (13, 16, 0)
