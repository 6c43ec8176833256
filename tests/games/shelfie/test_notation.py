import pytest

from service.games.messages import AmbiguousMove, IllegalMove, UnreadableMove
from service.present.languages import LANGUAGES
from service.present.words import Words
from tests.games.shelfie.positions import GAME, NEARLY_FULL, position

VIEW = GAME.view(position(("CBGFTP", "CBGFT", "", "", "")), 0)


@pytest.mark.parametrize(
    "text",
    [
        "e3 d3 col 4",
        "E3, D3: Column 4.",
        "e3 d3 4",
        "e3d3>4",
        "e3+d3 -> col4",
        "e 3 d 3 col 4",
        "  e3\u00a0d3\u200b \N{EN DASH} 4!",
        "Take e3 and d3 into column 4, please",
        "column 4: e3, d3",
        "e3 y d3 a 4",
        "e3, d3, a 4",
        "¡Tomo e3 y d3 a la columna 4!",
        "pon las fichas E3 y D3 en la colúmna 4",
    ],
)
def test_a_move_is_read_however_it_is_typed(text):
    assert GAME.read_move(VIEW, text) == "e3 d3 col 4"


@pytest.mark.parametrize(
    "text",
    [
        "4",
        "col 4",
        "N1",
        "Flat B2",
        "SW1A 1AA",
        "e3 or d3 col 4",
        "e3 col 4 col 5",
        "not e3 col 4",
        "e3 4 5",
        "e3 " * 4000,
    ],
    ids=lambda text: text[:20],
)
def test_what_is_not_plainly_a_move_is_unreadable_and_is_answered_with_one(text):
    with pytest.raises(UnreadableMove) as refusal:
        GAME.read_move(VIEW, text)
    assert refusal.value.message.args["example"] in GAME.legal_moves(VIEW)


def test_tiles_without_a_column_are_asked_for_one():
    with pytest.raises(AmbiguousMove) as refusal:
        GAME.read_move(VIEW, "e3 d3")
    assert refusal.value.message.args == {"example": "e3 d3 col 3", "columns": [3, 4, 5]}


@pytest.mark.parametrize(
    ("view", "text", "rule", "words"),
    [
        (VIEW, "c4 d4 e4 f4 col 3", "too_many_tiles", "That is 4 tiles"),
        (VIEW, "d3 d3 col 3", "square_twice", "d3 twice"),
        (VIEW, "z9 col 3", "no_such_square", "no square z9"),
        (VIEW, "e1 col 3", "no_such_square", "no square e1"),
        (VIEW, "d2 col 3", "square_empty", "free side: d3, e3, c4, f4, d5, e5, e7, f7 and g7."),
        (VIEW, "d3 c4 col 3", "not_in_line", "d3 and c4 are not"),
        (VIEW, "g7-e7 col 3", "gap_in_line", "skips f7"),
        (VIEW, "d3 d4 col 3", "no_free_side", "d4 has no free side"),
        (VIEW, "d3 col 0", "no_such_column", "column 2, 3, 4 or 5."),
        (VIEW, "d3 col 6", "no_such_column", "no column 6"),
        (VIEW, "d3 col 1", "no_room_in_column", "Column 1 is full"),
        (VIEW, "d3 e3 col 2", "no_room_in_column", "only 1 more tile. There is room in column 3, 4 or 5."),
        (GAME.view(position(NEARLY_FULL), 0), "d3 e3 col 5", "no_room_on_shelf", "Take a single tile"),
        (GAME.view(position(), 1), "d3 col 1", "not_to_act", "not your turn"),
    ],
)
def test_an_illegal_move_is_told_which_rule_it_breaks(view, text, rule, words):
    with pytest.raises(IllegalMove) as refusal:
        GAME.read_move(view, text)
    said = {language: Words(language, GAME.id)(refusal.value.message) for language in LANGUAGES}
    assert refusal.value.message.id == rule
    assert words in said["en"]
    assert said["es"] != said["en"]


def test_a_last_square_in_the_first_file_is_not_taken_for_the_spanish_to():
    view = GAME.view(position(players=4, room="... ... ... ... CB."), 0)
    assert GAME.read_move(view, "b5 a5 a 5") == "b5 a5 col 5"
    for text in ("b5 a5", "b 5 a 5"):
        with pytest.raises(AmbiguousMove):
            GAME.read_move(view, text)


def test_the_examples_show_each_length_several_columns_and_that_order_is_free():
    assert GAME.examples(VIEW) == ("d3 e3 col 3", "g7 f7 e7 col 4", "g7 col 5")
    assert GAME.examples(GAME.view(position(NEARLY_FULL), 0)) == ("g7 col 5",)
