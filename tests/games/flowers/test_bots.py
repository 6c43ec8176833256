from random import Random

import pytest

from service.games.simulation import simulate_match
from tests.games.flowers.tables import GAME, play, table


def move_of(level, state):
    return GAME.bot_move(GAME.view(state, 0), level, Random(1))


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_a_bot_completes_a_group_that_makes_five_of_a_colour(level):
    state = table(["r3 r3 r3 r2"])
    assert GAME.standing(play(state, move_of(level, state)))[0] == 5


def test_the_easy_bot_draws_when_every_face_up_card_would_cost_it_points():
    assert move_of("easy", table(["y1"])) == "draw"


def test_the_strong_bot_takes_a_last_card_only_when_that_wins():
    own = ["r3 r3 r3 r2"]
    assert move_of("strong", table(own, a="r2")).startswith("a ")
    assert not move_of("strong", table(own, a="r2", rivals=(["g1 g2 g2 g3 g3 g3"],))).startswith("a ")


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_a_bot_can_choose_a_step_for_a_plan(level):
    foreseen = GAME.foresee(GAME.view(table(), 0), "a M51")
    assert GAME.bot_move(foreseen, level, Random(1)).startswith("b4g ")


@pytest.mark.parametrize("summer", ["false", "true"])
def test_the_strong_bot_averages_expert_or_better_alone(summer):
    assert sum(simulate_match(GAME, ["strong"], {"summer": summer}, seed).scores[0] for seed in (1, 2)) >= 2 * 22
