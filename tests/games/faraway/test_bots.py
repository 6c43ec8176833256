from random import Random

import pytest

from service.games.faraway.outlook import outlook
from service.games.faraway.scoring import tally
from service.games.faraway.state import Player
from service.games.simulation import simulate_match
from tests.games.faraway.positions import GAME, position


def test_the_easy_bot_plays_what_scores_most_now():
    view = GAME.view(position(Player((2, 3, 9), row=(21,)), Player((4, 5, 6)), market=(50, 51, 52)), 0)
    assert GAME.easy_move(view, Random(1)) == "play 2"


def test_the_strong_bot_plays_a_demanding_region_before_the_one_that_meets_it():
    start = position(Player((2, 7, 21), row=(31, 27, 25, 11, 9, 3)), Player((4, 5, 6)), market=(57, 58, 59))
    assert GAME.strong_move(GAME.view(start, 0), Random(1)) == "play 21"


def test_the_outlook_of_a_finished_row_is_its_score():
    row, sanctuaries = (25, 10, 21, 53, 35, 67, 57, 49), (23, 20, 36)
    assert outlook(row, sanctuaries, settled=8) == pytest.approx(tally(row, sanctuaries).total)


@pytest.mark.parametrize("levels", [("easy", "random"), ("strong", "easy")])
def test_each_level_beats_the_one_below(levels):
    options = GAME.read_options({}, 2)
    assert sum(simulate_match(GAME, levels, options, seed).wins[0] for seed in range(20)) >= 14
