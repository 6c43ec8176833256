import pytest

from service.games.messages import IllegalMove, PlanStopped
from service.games.plans import follow_plan, read_plan
from service.present.languages import LANGUAGES
from service.present.words import Words
from tests.games.flowers.tables import GAME, play, table


def follow(state, texts, *moves):
    """Seat 0 leaves a plan with the first of the moves, and the rest are played before its next turn."""
    plan = read_plan(GAME, GAME.view(state, 0), texts, after=moves[0])
    return follow_plan(GAME, GAME.view(play(state, *moves), 0), plan.steps)[0]


def why_stopped(*arguments):
    with pytest.raises(PlanStopped) as stopped:
        follow(*arguments)
    assert all(Words(language, "flowers")(stopped.value.message) for language in LANGUAGES)
    return stopped.value.message.id


def test_the_first_ranked_card_that_is_face_up_is_planted():
    assert follow(table(), ["r1 L50", "y2 M52", "g3 N50"], "a M51", "b M51") == "b M52"


def test_a_pile_letter_in_a_plan_means_the_card_that_shows_there_now():
    assert follow(table(), ["b N50"], "a M51", "a M51") == "b N50"
    assert why_stopped(table(), ["b N50"], "a M51", "b M51") == "plan_card_missing"


def test_a_planned_four_may_carry_a_butterfly_but_a_planned_butterfly_is_insisted_on():
    assert follow(table(), ["blue 4 N50"], "a M51", "a M51") == "b N50"
    assert why_stopped(table(), ["b4y N50"], "a M51", "a M51") == "plan_card_missing"


def test_a_card_on_both_piles_is_taken_from_the_taller():
    assert follow(table(b="g3 y2 y2 y2"), ["g3 N50"], "a M51", "draw", "plant M51") == "b N50"


def test_a_plan_ends_the_match_only_if_the_player_could_see_that_it_would():
    assert why_stopped(table(b="r1 y2"), ["y2 N50"], "a M51", "b M51") == "plan_would_end_match"
    assert follow(table(b="y2"), ["y2 N50"], "a M51", "a M51") == "b N50"


def test_a_plan_stops_if_its_cell_has_been_planted_since():
    plan = read_plan(GAME, GAME.view(table(turn=1), 0), ["b N50"])
    with pytest.raises(PlanStopped, match="plan_garden_changed"):
        follow_plan(GAME, GAME.view(play(table(), "a N50", "a N50"), 0), plan.steps)


def test_a_foreseen_view_does_not_depend_on_what_the_move_turns_up():
    one, other = (GAME.foresee(GAME.view(table(a=cards), 0), "a M51") for cards in ("r2 g3 g3", "r2 y1 b2"))
    assert one == other
    assert one.showing == {"b": "b4g"}


@pytest.mark.parametrize(
    ("state", "move"),
    [(table(), "draw"), (table(a="r2"), "a M51"), (table(rivals=()), "a M51")],
    ids=["draw", "end", "solo"],
)
def test_nothing_can_be_planned_after_a_draw_or_the_last_card_or_in_solo(state, move):
    with pytest.raises(IllegalMove, match="cannot_plan"):
        read_plan(GAME, GAME.view(state, 0), ["g3 N50"], after=move)


def test_a_plan_can_be_left_while_a_rival_holds_a_drawn_card():
    waiting = play(table(), "a M51", "draw")
    plan = read_plan(GAME, GAME.view(waiting, 0), ["a M52"])
    assert follow_plan(GAME, GAME.view(play(waiting, "plant N50"), 0), plan.steps)[0] == "a M52"
