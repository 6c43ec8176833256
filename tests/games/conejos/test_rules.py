from collections import Counter

import pytest

from service.games.conejos.components import CROPS
from service.games.messages import BadOption, IllegalMove
from service.games.simulation import play_out
from tests.games.conejos.positions import GAME, after, counts, legal, position, seen


@pytest.mark.parametrize(("players", "usual", "short"), [(2, 12, 10), (3, 18, 15), (4, 24, 20)])
def test_the_piles_grow_with_the_players(players, usual, short):
    assert GAME.setup(players, {}, 1).piles == counts(usual)
    assert GAME.setup(players, {"short": "true"}, 1).piles == counts(short)


@pytest.mark.parametrize("seed", range(5))
def test_the_ring_has_one_kennel_and_each_pair_starts_on_its_burrow(seed):
    state = GAME.setup(4, {}, seed)
    assert Counter(sector.crop for sector in state.ring) == counts(3, broccoli=2, carrot=2) | {"dog": 1}
    assert all((sector.number is None) == (sector.crop == "dog") for sector in state.ring)
    assert max(Counter(sector.number for sector in state.ring).values()) == 3
    assert all(a == b for a, b in state.rabbits)
    tiles = [(state.ring[a].crop, state.ring[a + 1].crop) for a, _ in state.rabbits]
    assert tiles == [("turnip", "carrot"), ("potato", "broccoli"), ("beet", "turnip"), ("turnip", "potato")]


def test_the_card_and_the_first_player_are_drawn_by_lot():
    states = [GAME.setup(3, {}, seed) for seed in range(30)]
    assert {state.card_name for state in states} == {"A", "B", "C"}
    assert {state.to_move for state in states} == {0, 1, 2}


def test_a_host_can_type_in_a_card():
    options = GAME.read_options({"card": "1,0, 2 1;3/2  4/3 15/4"}, 2)
    assert options["card"] == "1/0 2/1 3/2 4/3 15/4"
    assert GAME.setup(2, options, 1).card["carrot"] == (15, 4)


@pytest.mark.parametrize("card", ["D", "1 2 3", "1 " * 11, "1 " * 9 + "-1", "1 " * 9 + "100", "1 " * 9 + "²"])
def test_a_card_that_is_not_ten_small_numbers_is_refused(card):
    with pytest.raises(BadOption, match="bad_card"):
        GAME.read_options({"card": card}, 2)


def test_teams_need_four_players():
    with pytest.raises(BadOption, match="teams_need_four"):
        GAME.read_options({"teams": "true"}, 3)


def test_either_rabbit_hops_the_sum_of_both_numbers():
    assert after(position((0, 1)), "a").rabbits[0] == (3, 1)
    assert after(position((0, 13)), "b").rabbits[0] == (0, 3)


def test_rabbits_on_one_sector_count_its_number_twice_and_only_a_is_listed():
    state = position((1, 1), {"beet": 1})
    assert legal(state) == ("a", "a eat beet")
    assert after(state, "a").rabbits[0] == (5, 1)


@pytest.mark.parametrize(("crop", "stop"), list(zip(CROPS, range(1, 6), strict=True)))
def test_an_eaten_token_gives_its_hops_and_leaves_the_game(crop, stop):
    state = after(position((0, 7), {crop: 1}, piles=counts(12)), f"a eat {crop}")
    assert state.rabbits[0] == (stop, 7)
    assert sum(state.piles.values()) + sum(state.stashes[0].values()) == 60


def test_a_token_that_is_not_held_cannot_be_eaten():
    with pytest.raises(IllegalMove):
        after(position(stash={"beet": 1}), "a eat turnip")


@pytest.mark.parametrize(("other", "harvest"), [(2, 1), (12, 2), (1, 3)])
def test_the_harvest_depends_on_the_other_rabbit(other, harvest):
    state = after(position((0, other), {"turnip": 1}), "a eat turnip")
    assert state.stashes[0] == counts(carrot=harvest)
    assert state.piles["carrot"] == 12 - harvest


def test_a_low_pile_gives_what_it_has_and_a_guarded_pile_nothing():
    low = position((0, 1), {"turnip": 1}, piles=counts(12, carrot=2))
    assert after(low, "a eat turnip").stashes[0] == counts(carrot=2)
    assert after(position((0, 1), {"turnip": 1}, dog="carrot"), "a eat turnip").stashes[0] == counts()


def test_a_rabbit_that_lands_on_the_kennel_hops_again_for_free_and_moves_the_dog():
    state = after(position((4, 1), {"potato": 2}), "a eat potato dog beet")
    assert (state.rabbits[0], state.stashes[0], state.dog) == ((8, 1), counts(potato=1, turnip=1), "beet")


def test_the_harvest_comes_before_the_dog_moves():
    assert after(position((3, 1)), "a").dog is None  # passing the kennel is nothing
    assert after(position((2, 0)), "a dog broccoli").stashes[0] == counts(broccoli=1)
    assert after(position((2, 0), dog="broccoli"), "a dog beet").stashes[0] == counts()


def test_the_dog_must_go_to_another_pile_that_still_has_tokens():
    state = position((2, 0), dog="beet", piles=counts(12, turnip=0, broccoli=1))
    assert legal(state) == ("a dog potato", "a dog carrot", "b")


def test_the_dog_is_not_moved_when_the_harvest_ends_the_game():
    assert legal(position((2, 0), piles=counts(12, turnip=0, beet=0, broccoli=1))) == ("a", "b")


def test_in_the_first_two_rounds_the_harvest_is_one_and_the_dog_stays_home():
    assert after(position((0, 1), {"turnip": 1}, round=2), "a eat turnip").stashes[0] == counts(carrot=1)
    bounced = after(position((2, 0), round=2), "a")
    assert (bounced.rabbits[0], bounced.dog) == ((10, 0), None)


def test_a_round_is_over_when_the_turn_is_back_with_the_first_player():
    state = position(players=3, first_seat=2, round=1)
    assert [after(state, *["a"] * moves).round for moves in range(3)] == [1, 1, 2]


@pytest.mark.parametrize(
    ("piles", "ending"),
    [
        (counts(12, turnip=0, beet=0, broccoli=1), "three_piles"),
        (counts(12, turnip=0, broccoli=1), None),
        (counts(3, broccoli=4), "low_piles"),
        (counts(3, broccoli=5), None),
    ],
)
def test_the_game_ends_at_once_on_three_empty_piles_or_none_above_three(piles, ending):
    state = after(position(piles=piles), "a")
    assert state.ending == ending
    assert GAME.to_act(state) == (() if ending else (1,))


def test_five_rounds_without_a_harvest_end_the_game():
    assert after(position(dog="broccoli", turns_without_harvest=8), "a").ending is None
    assert after(position(dog="broccoli", turns_without_harvest=9), "a").ending == "stalemate"
    assert after(position(turns_without_harvest=9), "a").turns_without_harvest == 0


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_token_is_in_a_pile_or_a_stash_or_was_seen_to_be_eaten(players):
    eaten = Counter()
    for played in play_out(GAME, GAME.setup(players, {}, 5), ["random"] * players, 5):
        state = played.applied.state
        eaten[played.applied.events[0].args["meal"]] += 1
        for crop in CROPS:
            places = [state.piles[crop], eaten[crop], *(stash[crop] for stash in state.stashes)]
            assert min(places) >= 0
            assert sum(places) == 6 * players


def test_the_view_has_the_documented_keys():
    view = GAME.view_json(seen(position((0, 1), {"potato": 1})))
    assert (view["ring"][0], view["ring"][6]) == ({"crop": "turnip", "number": 1}, {"crop": "dog", "number": None})
    assert (view["rabbits"], view["piles"], view["dog"], view["round"]) == ([[0, 1], [0, 0]], counts(12), None, 3)
    assert (view["card"]["beet"], view["stash"]) == ([3, 1], counts(potato=1))
    assert GAME.view_json(GAME.view(position(), None))["stash"] is None


def test_stashes_are_shown_only_when_open_or_revealed_or_at_the_end():
    state = position(players=4, options={"teams": "true"})
    assert seen(state).stashes is None
    assert GAME.view(state, None, revealed=True).stashes == state.stashes
    assert GAME.view(position(options={"open_stashes": "true"}), None).stashes == (counts(), counts())
    assert GAME.view(GAME.leave(position(), 1).state, None).stashes == (counts(), counts())
