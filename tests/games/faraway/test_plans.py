import pytest

from service.games.faraway.state import Player
from service.games.messages import IllegalMove, PlanStopped
from service.games.plans import follow_plan, read_plan
from service.present.words import Words
from tests.games.faraway.positions import GAME, legal, new_match, played, position

# After region 9, playing 5 draws no sanctuary, 13 draws one, and 15 with its clue draws two.
START = position(Player((5, 13, 15), row=(9,)), Player((1, 2, 3), row=(60,)), market=(50, 51, 52))


def plan(state, *texts, after=None):
    return read_plan(GAME, GAME.view(state, 0), texts, after).steps


def followed(state, steps):
    return follow_plan(GAME, GAME.view(state, 0), steps)[0]


def reason(state, steps):
    with pytest.raises(PlanStopped) as stopped:
        followed(state, steps)
    return Words("en", "faraway")(stopped.value.message)


@pytest.mark.parametrize("pick", ["play 5", "play 13"])
@pytest.mark.parametrize(("rival", "ours"), [("take 50", "take 51"), ("take 51", "take 52")])
def test_a_ranking_takes_the_best_market_card_that_is_left(pick, rival, ours):
    steps = plan(START, "take 51", "take 52", after=pick)
    assert followed(played(START, pick, "play 1", rival), steps) == ours


def test_a_ranking_stops_when_its_cards_are_gone():
    state = played(START, "play 5", "play 1", "take 51")
    assert reason(state, plan(START, "take 51", after="play 5")) == "Region 51 was taken before your turn."


def test_a_real_choice_of_sanctuary_stops_a_ranking_and_the_page_warns_of_it():
    state = played(START, "play 15", "play 1", "take 50")
    assert reason(state, plan(START, "take 51", after="play 15")) == "You drew 2 sanctuaries, and the choice is yours."
    assert GAME.scene(GAME.foresee(GAME.view(START, 0), "play 15"), "", ()).will_draw == 2


def test_a_ranking_can_be_left_while_waiting_for_the_reveal():
    waiting = played(START, "play 5")
    assert followed(played(waiting, "play 1", "take 50"), plan(waiting, "take 52")) == "take 52"


def test_a_player_who_has_seen_their_sanctuaries_can_plan_which_to_keep():
    waiting = played(START, "play 15", "play 1")
    steps = plan(waiting, "take 50 keep s1", "take 51 keep s2")
    assert followed(played(waiting, "take 50"), steps) == "take 51 keep s2"


def test_a_market_turn_can_plan_to_play_the_card_that_it_takes():
    turn = played(START, "play 5", "play 1", "take 50")
    assert followed(played(turn, "take 51"), plan(turn, "play 51", after="take 51")) == "play 51"
    with pytest.raises(IllegalMove):
        plan(turn, "play 52", after="take 51")


def test_the_next_pick_can_be_planned_while_others_are_at_the_market():
    start = position(Player((1, 2, 3)), Player((5, 13, 15)), market=(50, 51, 52))
    waiting = played(start, "play 1", "play 5", "take 50")
    assert followed(played(waiting, "take 51"), plan(waiting, "play 2")) == "play 2"


def test_the_first_pick_can_be_planned_with_the_starting_hand():
    start = new_match(advanced="true")
    move = f"play {start.players[0].hand[1]}"
    steps = plan(start, move, after=legal(start, 0)[0])
    assert followed(played(start, legal(start, 0)[0], legal(start, 1)[0]), steps) == move


def test_a_plan_is_not_played_in_a_turn_that_it_was_not_made_for():
    steps = plan(START, "take 51", after="play 5")
    assert (
        reason(played(START, "play 5", "play 1", "take 50", "take 52"), steps) == "The plan was made for another turn."
    )


def test_nothing_can_be_planned_after_the_last_pick():
    last = position(Player((1, 2, 3), row=(16, 15, 14, 13, 12, 11, 10)), Player((4, 5, 6)))
    assert GAME.foresee(GAME.view(last, 0), "play 1") is None
