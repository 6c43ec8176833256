from itertools import permutations

import pytest

from service.games.faraway.cards import REGIONS, SANCTUARIES
from service.games.faraway.state import Player
from service.games.messages import IllegalMove
from service.games.simulation import play_out
from tests.games.faraway.positions import GAME, legal, new_match, played, position


@pytest.mark.parametrize("players", GAME.players)
def test_everyone_starts_with_three_regions_and_picks_at_once(players):
    state = new_match(players)
    assert [len(player.hand) for player in state.players] == [3] * players
    assert len(state.market) == players + 1
    assert GAME.to_act(state) == tuple(range(players))


def test_the_advanced_set_up_keeps_three_of_five_and_shuffles_the_rest_back_before_the_market():
    start = new_match(6, advanced="true")
    assert start.market == ()
    assert len(legal(start, 0)) == 10
    state = played(start, *(legal(start, seat)[0] for seat in range(6)))
    assert [player.hand for player in state.players] == [player.hand[:3] for player in start.players]
    rejected = {region for player in start.players for region in player.hand[3:]}
    assert rejected <= {*state.market, *state.region_deck}
    assert set(state.region_deck[-len(rejected) :]) != rejected
    assert (state.phase, state.round, len(state.market)) == ("play", 1, 7)


@pytest.mark.parametrize("advanced", ["false", "true"])
def test_secret_picks_give_one_state_in_any_order_and_never_change_a_rivals_moves(advanced):
    state = new_match(3, advanced=advanced)
    while state.phase != "over":
        if state.phase == "take":
            state = played(state, legal(state, GAME.to_act(state)[0])[0])
            continue
        ends = set()
        for order in permutations(range(3)):
            later = state
            for seat in order:
                assert legal(later, seat) == legal(state, seat)
                later = GAME.apply(later, seat, legal(state, seat)[-1]).state
            ends.add(later)
        (state,) = ends


def test_a_pick_cannot_be_made_twice():
    start = new_match()
    with pytest.raises(IllegalMove):
        GAME.apply(played(start, legal(start, 0)[0]), 0, legal(start, 0)[1])


def test_the_lowest_number_goes_to_the_market_first_and_the_card_left_over_is_discarded():
    start = position(Player((30, 31, 32)), Player((10, 11, 12)), market=(50, 51, 52))
    state = played(start, "play 30", "play 10")
    assert GAME.to_act(state) == (1,)
    state = played(state, "take 51")
    assert legal(state, 0) == ("take 50", "take 52")
    state = played(state, "take 52")
    assert [player.hand for player in state.players] == [(31, 32, 52), (11, 12, 51)]
    assert (state.round, state.market, state.discarded) == (2, (1, 2, 3), (50,))


def test_a_rise_draws_a_sanctuary_and_one_more_for_each_clue_and_a_fall_draws_none():
    rising = Player((12, 13, 14), row=(3, 6), sanctuaries=(28,))  # 6, 12 and S28 each show a clue
    falling = Player((15, 16, 17), row=(60, 49))
    state = played(position(rising, falling, market=(50, 51, 52)), "play 12", "play 15")
    assert [player.drawn for player in state.players] == [(1, 2, 3, 4), ()]
    assert len(legal(state, 0)) == 3 * 4
    state = played(state, "take 50 keep s3")
    assert state.players[0].sanctuaries == (28, 3)
    assert state.sanctuary_deck[-3:] == (1, 2, 4)


def test_a_lone_sanctuary_is_kept_without_being_named():
    start = position(Player((9, 13, 14), row=(3,)), Player((15, 16, 17), row=(60,)), market=(50, 51, 52))
    state = played(start, "play 9", "play 15")
    assert legal(state, 0) == ("take 50", "take 51", "take 52")
    assert played(state, "take 50").players[0].sanctuaries == (1,)


def test_a_short_deck_is_made_up_from_what_earlier_players_put_back():
    first = Player((12, 13, 14), row=(6,))
    second = Player((15, 16, 17), row=(8,))
    state = played(position(first, second, market=(50, 51, 52), sanctuary_deck=(7, 8, 9)), "play 12", "play 15")
    assert [player.drawn for player in state.players] == [(7, 8, 9), ()]
    state = played(state, "take 50 keep s8")
    assert state.players[1].drawn == (7, 9)
    assert played(state, "take 51 keep s9").sanctuary_deck == (7,)


LAST_ROUND = position(
    Player((1, 13, 14), row=(48, 47, 45, 44, 43, 42, 6)), Player((2, 16, 17), row=(57, 56, 54, 53, 52, 51, 50))
)


def test_in_the_last_round_only_those_with_sanctuaries_to_keep_have_a_turn():
    state = played(LAST_ROUND, "play 13", "play 2")
    assert legal(state, 0) == ("keep s1", "keep s2")
    assert GAME.result(played(state, "keep s2")) is not None


def test_the_match_ends_at_the_last_reveal_if_nobody_rises():
    assert GAME.to_act(played(LAST_ROUND, "play 1", "play 2")) == ()


@pytest.mark.parametrize("players", GAME.players)
@pytest.mark.parametrize("advanced", ["false", "true"])
def test_no_card_is_lost_and_every_rise_earns_one_sanctuary(players, advanced):
    for move in play_out(GAME, new_match(players, advanced=advanced), ["easy"] * players, 1):
        state = move.applied.state
        regions = [region for player in state.players for region in player.hand + player.row]
        sanctuaries = [card for player in state.players for card in player.drawn + player.sanctuaries]
        assert sorted([*regions, *state.market, *state.discarded, *state.region_deck]) == sorted(REGIONS)
        assert sorted([*sanctuaries, *state.sanctuary_deck]) == sorted(SANCTUARIES)
    for player in state.players:
        assert (len(player.row), len(player.hand)) == (8, 2)
        assert len(player.sanctuaries) == sum(player.row[at] > player.row[at - 1] for at in range(1, 8))


def test_the_match_goes_on_after_a_leaver_until_one_player_remains():
    state = GAME.leave(new_match(3), 0).state
    assert GAME.to_act(state) == (0, 1, 2)
    state = GAME.leave(state, 2).state
    assert GAME.result(state).winners == (1,)
    assert GAME.result(GAME.leave(state, 1).state).winners == (1,)
