from random import Random

import pytest

from service.games.conejos import strong_bot
from service.games.simulation import play_out
from tests.games.conejos.positions import GAME, counts, position, seen


def test_the_easy_bot_takes_the_most_points_that_one_move_gives():
    assert GAME.easy_move(seen(position((0, 1), {"turnip": 1})), Random(1)) == "a eat turnip"


def test_the_easy_bot_does_not_empty_the_pile_that_it_has_hoarded():
    state = position((0, 1), {"broccoli": 8}, piles=counts(12, broccoli=1))
    assert GAME.easy_move(seen(state), Random(1)) == "b"


def test_the_strong_bot_empties_the_pile_that_its_rival_must_have_hoarded():
    view = seen(position((0, 1), piles=counts(12, broccoli=1)))
    assert GAME.easy_move(view, Random(1)) == "b"
    assert GAME.strong_move(view, Random(1)) == "a"


@pytest.mark.parametrize(("players", "options"), [(2, {}), (3, {"short": "true"}), (4, {"teams": "true"})])
def test_the_strong_bot_beats_the_easy_one_even_on_a_small_budget(players, options, monkeypatch):
    monkeypatch.setattr(strong_bot, "BUDGET", 1500)
    levels = ["strong", "easy", "strong" if options.get("teams") else "easy", "easy"][:players]
    ends = [list(play_out(GAME, GAME.setup(players, options, seed), levels, seed))[-1] for seed in range(5)]
    assert sum(0 in GAME.result(end.applied.state).winners for end in ends) >= 4
