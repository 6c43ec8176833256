from dataclasses import replace

import pytest

from service.games.messages import IllegalMove, PlanStopped
from service.games.plans import follow_plan, read_plan
from service.present.words import Words
from tests.games.conejos.positions import GAME, after, counts, position, seen


def test_a_route_may_eat_what_its_earlier_steps_harvest():
    state = position((0, 1))
    steps = read_plan(GAME, seen(state), ["b eat broccoli", "b eat turnip dog potato"], after="a").steps
    state = after(state, "a", "a")
    move, steps = follow_plan(GAME, seen(state), steps)
    assert move == "b eat broccoli"
    assert follow_plan(GAME, seen(after(state, move, "b")), steps) == ("b eat turnip dog potato", ())


@pytest.mark.parametrize(("first_seat", "to_move", "then"), [(0, 1, 3), (1, 1, 2), (1, 2, 2), (2, 1, 3), (2, 2, 2)])
def test_a_waiting_seat_foresees_the_round_of_its_next_turn(first_seat, to_move, then):
    foreseen = GAME.foresee(seen(position(players=3, round=2, first_seat=first_seat, to_move=to_move)), None)
    assert (foreseen.to_move, foreseen.round) == (0, then)


def test_nothing_can_be_planned_after_the_end_or_by_a_spectator():
    with pytest.raises(IllegalMove, match="cannot_plan"):
        read_plan(GAME, seen(position(piles=counts(3, broccoli=4))), ["a"], after="a")
    assert GAME.foresee(GAME.view(position(), None), None) is None


def test_a_pile_that_the_route_itself_empties_is_no_surprise():
    state = position(piles=counts(12, broccoli=1))
    steps = read_plan(GAME, seen(state), ["b"], after="a").steps
    assert follow_plan(GAME, seen(after(state, "a", "a")), steps) == ("b", ())


@pytest.mark.parametrize(
    ("move", "surprise", "reason"),
    [
        ("b eat potato", {"dog": "potato"}, "The dog is guarding the potatoes."),
        ("b eat potato", {"piles": counts(9, turnip=0, potato=2)}, "would now take 2 instead of 3"),
        ("b eat potato", {"piles": counts(9, turnip=0, carrot=0)}, "Someone took the last of the carrots."),
        ("b eat potato", {"rabbits": ((2, 1), (0, 0))}, "not as the route expected"),
        ("b eat potato", {"stashes": (counts(), counts())}, "not as the route expected"),
        ("a dog beet", {"dog": "beet"}, "The dog can no longer go where you planned."),
        ("a dog beet", {"piles": counts(3, turnip=0, broccoli=4)}, "would now end the game"),
    ],
)
def test_a_surprise_stops_the_route_and_says_why(move, surprise, reason):
    waiting = position((2, 0), {"potato": 1}, to_move=1, piles=counts(9, turnip=0))
    steps = read_plan(GAME, seen(waiting), [move]).steps
    assert follow_plan(GAME, seen(replace(waiting, to_move=0)), steps) == (move, ())
    with pytest.raises(PlanStopped) as stopped:
        follow_plan(GAME, seen(replace(waiting, to_move=0, **surprise)), steps)
    assert reason in Words("en", "conejos")(stopped.value.message)
