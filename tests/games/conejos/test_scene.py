import pytest

from service.games.conejos.layout import Piece
from service.present.table import Table
from tests.games.conejos.positions import GAME, counts, position, seen


def test_a_hop_that_moves_the_dog_needs_one_more_tap():
    view = seen(position((2, 0)))
    half, whole = GAME.scene(view, "a", ()), GAME.scene(view, "a dog beet", ())
    assert (half.chosen.stop, half.move, half.dog) == (10, None, None)
    assert (whole.move, whole.dog) == ("a dog beet", "beet")


def test_the_preview_shows_the_rabbit_and_the_pile_after_the_move():
    scene = GAME.scene(seen(position((0, 1))), "a", ())
    places = {placed.piece: (placed.x, placed.y) for placed in scene.pieces}
    assert places[Piece(0, "a")] == scene.plots[3].lane
    assert Piece(0, "a", ghost=True) in places
    assert scene.piles == counts(12, broccoli=11)


def test_a_tap_on_a_sector_prefers_the_hop_that_costs_nothing():
    assert GAME.scene(seen(position((0, 1), {"potato": 1, "beet": 1})), "", ()).landings[3].text == "a"


@pytest.mark.parametrize("draft", ["", "a", "a eat turnip"])
def test_all_eight_rabbits_fit_on_one_sector(draft):
    pieces = GAME.scene(seen(position((13, 0), {"turnip": 1}, players=4)), draft, ()).pieces
    assert len({(placed.x, placed.y) for placed in pieces if not placed.piece.ghost}) == 8


def test_what_a_rival_just_did_is_marked():
    applied = GAME.apply(position(rabbits=((0, 1), (2, 0)), to_move=1), 1, "a dog beet")
    changes = GAME.scene(seen(applied.state), "", applied.events).changes
    assert (changes.rabbits, changes.taken, changes.dog) == ({(1, "a")}, {"broccoli": 1}, True)


def test_the_text_board_tells_the_whole_position():
    state = position((1, 1), {"beet": 2}, dog="beet", turns_without_harvest=7)
    table = Table(GAME, seen(state), ["Ana", "Ben"], "en")
    assert "- Turnips 1: Ben (a), Ben (b)\n- Carrots 2: Ana (a), Ana (b)\n- Potatoes 3\n" in table.board_text()
    assert "- Beets: 12 left (3/1), guarded by the dog\n" in table.board_text()
    assert "The game ends in 3 turns unless someone harvests." in table.board_text()
    assert table.stash_text() == "- Beets: 2 (eat one to hop 3)\nWorth 6 points now"
