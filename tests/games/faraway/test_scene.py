import pytest

from service.games.faraway.state import Player
from service.present.table import Table
from tests.games.faraway.positions import GAME, played, position

START = position(Player((2, 13, 22), row=(21,)), Player((60, 61, 62), row=(63,)), market=(50, 51, 52))
TAKING = GAME.view(played(START, "play 22", "play 60"), 0)


def test_a_tapped_region_previews_the_row_that_it_would_make():
    scene = GAME.scene(GAME.view(START, 0), "play 2", ())
    assert (scene.move, scene.own.tally.total, scene.preview.total) == ("play 2", 0, 8)
    assert [offer.draws for offer in scene.hand] == [0, 0, 2]


def test_the_sanctuary_can_be_tapped_before_the_region_and_tapped_again_to_undo():
    scene = GAME.scene(TAKING, GAME.scene(TAKING, "", ()).drawn[1].draft, ())
    assert scene.move is None
    assert [offer.draft for offer in scene.drawn] == ["keep s1", ""]
    assert GAME.scene(TAKING, scene.market[0].draft, ()).move == "take 50 keep s2"


def test_a_full_starting_hand_must_let_one_go_before_taking_another():
    view = GAME.view(position(Player((1, 2, 3, 4, 5)), Player((6, 7, 8, 9, 10)), phase="hold"), 0)
    drafts = [offer.draft for offer in GAME.scene(view, "hold 1 2 3", ()).hand]
    assert drafts == ["hold 2 3", "hold 1 3", "hold 1 2", None, None]


@pytest.mark.parametrize("draft", ["take 60", "take 50 51", "keep s9", "<b>", "50"])
def test_a_nonsense_draft_is_no_choice(draft):
    assert GAME.scene(TAKING, draft, ()) == GAME.scene(TAKING, "", ())


def test_what_a_rival_did_since_the_last_turn_is_marked():
    reveal = GAME.apply(played(START, "play 22"), 1, "play 60")
    turn = GAME.apply(reveal.state, 0, "take 51 keep s2")
    (rival,) = GAME.scene(GAME.view(turn.state, 1), "", reveal.events + turn.events).others
    assert (rival.new_regions, rival.new_sanctuaries, rival.took) == ({22}, {2}, 51)


def test_the_text_stash_spells_out_each_card_and_marks_the_secret_pick():
    text = Table(GAME, GAME.view(played(START, "play 13"), 0), ["Ana", "Ben"], "en").stash_text()
    assert "2: blue, 2 stones; no points\n" in text
    assert "13: blue; 2 per stone (your choice)\n" in text
