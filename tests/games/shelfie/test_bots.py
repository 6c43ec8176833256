from random import Random

import pytest

from service.games.shelfie.goals import COMMON_GOALS
from service.games.shelfie.progress import PROGRESS
from service.games.shelfie.shelf import EMPTY_SHELF, masks_of
from service.games.simulation import simulate_match
from tests.games.shelfie.positions import GAME, play, position


def after_bot(level, state):
    return play(state, GAME.bot_move(GAME.view(state, 0), level, Random(1))).table


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_a_bot_takes_a_common_goal_that_is_on_offer(level):
    state = position(("PPPP", "PPP", "", "", ""), goals=["eight_of_a_kind"])
    assert after_bot(level, state).tokens_of(0) == {"eight_of_a_kind": 8}


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_a_bot_makes_a_group_of_six(level):
    table = after_bot(level, position(("BBB", "", "", "", "")))
    assert "".join(table.shelves[0]) == "B" * 6


def test_the_strong_bot_takes_the_tile_that_would_win_its_rival_a_goal():
    shelves = (EMPTY_SHELF, ("PPPP", "PPP", "", "", ""))
    room = "... ... ...CB ..GFTP ...CC"
    assert (
        "f4"
        not in after_bot("strong", position(players=2, room=room, shelves=shelves, goals=["eight_of_a_kind"])).board
    )


@pytest.mark.parametrize(
    ("goal", "promising", "spoilt"),
    [
        ("four_corners", ("C", "", "", "", "C"), ("C", "", "", "", "B")),
        ("staircase", ("CC", "C", "", "", ""), ("", "", "CCCCC", "", "")),
        ("two_distinct_columns", ("CB", "CB", "CC", "CC", "CC"), ("CB", "CC", "CC", "CC", "CC")),
        ("three_columns_max_three", ("CBGF", "CBGF", "CC", "", ""), ("CBGF", "CBGF", "CBGF", "", "")),
    ],
)
def test_a_goal_that_is_out_of_reach_shows_no_progress(goal, promising, spoilt):
    assert PROGRESS[goal](masks_of(promising)) > PROGRESS[goal](masks_of(spoilt)) == 0


@pytest.mark.parametrize("goal", COMMON_GOALS)
def test_progress_towards_each_goal_is_a_share(goal):
    for shelf in (EMPTY_SHELF, ("CBG",) * 5, ("CCCCCC",) * 5, ("CBGFTP", "C", "BB", "", "GFT")):
        assert 0 <= PROGRESS[goal](masks_of(shelf)) <= 1


@pytest.mark.parametrize("levels", [("easy", "random"), ("strong", "easy")])
def test_each_level_outscores_the_one_below(levels):
    better, worse = zip(*(simulate_match(GAME, levels, {}, seed).scores for seed in range(4)), strict=True)
    assert sum(better) > sum(worse)
