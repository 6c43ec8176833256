import json

import pytest

from service.games.catalogue import GAMES
from tests.cli.calling import call


def figures(*arguments):
    answer = call("simulate", *arguments, "--json")
    assert (answer.status, answer.err) == (0, "")
    return json.loads(answer.out)


@pytest.mark.parametrize("game", GAMES)
def test_each_match_is_won_once(game):
    found = figures(game, "random", "random", "--games", "2")
    assert found.keys() == {"games", "wins", "mean_scores", "median_turns"}
    assert found["games"] == sum(found["wins"]) == len(found["mean_scores"]) == 2
    assert found["median_turns"] > 2


def test_the_figures_are_in_the_order_of_the_levels():
    first, second = figures("conejos", "easy", "random", "--games", "20")["wins"]
    assert first > second
    first, second = figures("conejos", "random", "easy", "--games", "20")["wins"]
    assert first < second


def test_a_seed_gives_the_same_matches_again():
    once, again, other = (figures("conejos", "random", "random", "--games", "3", "--seed", seed) for seed in "778")
    assert once == again != other


def test_an_option_reaches_the_game():
    usual = ("conejos", "random", "random", "--games", "6")
    assert figures(*usual, "--option", "short=true")["median_turns"] < figures(*usual)["median_turns"]


def test_without_json_it_prints_a_line_for_each_bot():
    lines = call("simulate", "conejos", "easy", "random", "--games", "1").out.splitlines()
    assert [line.split()[0] for line in lines] == ["1", "easy", "random"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("conejos", "LEVEL"),
        ("conejos easy", "2"),
        ("conejos easy clever", "strong"),
        ("conejos easy easy --games 0", "--games"),
        ("conejos easy easy --option colour=red", "colour"),
        ("conejos easy easy --option teams=true", "4"),
    ],
)
def test_a_wrong_call_names_its_cause(arguments, cause):
    assert cause in call("simulate", *arguments.split()).complaint
