import pytest

from service.games.messages import AmbiguousMove, IllegalMove, UnreadableMove
from service.present.languages import LANGUAGES
from service.present.words import Words
from tests.games.flowers.tables import GAME, play, table

OPENING = GAME.view(table(), 0)  # a red 2 on pile A, and a blue 4 with a green butterfly on pile B
HOLDING = GAME.view(play(table(), "draw"), 0)  # a green 1
PLANNING = GAME.foresee(OPENING, "a M51")
SOLO = GAME.view(table(rivals=()), 0)


@pytest.mark.parametrize(
    "text",
    ["a m51", " A,\u00a0M 51! ", "pile A to M51", "r2 m51", "Plant the red two on M51, please", "2 rojo a M51",
     "Tomo el dos rojo y lo planto en m51", "del montón A a la casilla M51", "m51 a", "take a red 2 from A, m51"],
)  # fmt: skip
def test_a_planting_may_name_the_pile_or_the_card_in_either_language(text):
    assert GAME.read_move(OPENING, text) == "a M51"


@pytest.mark.parametrize(
    "text",
    [
        "b a n50",
        "b4 n50",
        "B4G N50",
        "a blue 4 on n50",
        "blue 4 with a green butterfly n50",
        "4 azul con mariposa verde n50",
    ],
)
def test_a_butterfly_may_be_named_or_left_out(text):
    assert GAME.read_move(OPENING, text) == "b N50"


@pytest.mark.parametrize(
    "text", ["Draw!", "¡ROBAR!", "draw a card", "take the face-down card", "robo de la pila boca abajo"]
)
def test_the_face_down_card_is_drawn_in_either_language(text):
    assert GAME.read_move(OPENING, text) == "draw"


@pytest.mark.parametrize("text", ["m51", "plant M51", "plantar en M51", "g1 m51"])
def test_a_drawn_card_needs_only_a_cell(text):
    assert GAME.read_move(HOLDING, text) == "plant M51"


@pytest.mark.parametrize(
    ("view", "text", "refusal", "reason"),
    [
        (OPENING, "m51", AmbiguousMove, "which_pile"),
        (GAME.view(table(b="r2 y1"), 0), "red 2 m51", AmbiguousMove, "which_pile"),
        (OPENING, "a n51", IllegalMove, "cell_out_of_reach"),
        (OPENING, "a o50", IllegalMove, "cell_out_of_reach"),
        (OPENING, "g3 m51", IllegalMove, "card_not_showing"),
        (OPENING, "pile b red 2 m51", IllegalMove, "card_not_showing"),
        (OPENING, "r2g m51", IllegalMove, "no_such_card"),
        (OPENING, "draw m51", IllegalMove, "draw_comes_alone"),
        (OPENING, "red 2", UnreadableMove, "cell_missing"),
        (OPENING, "a m51 n50", UnreadableMove, "unreadable"),
        (OPENING, "a b m51", UnreadableMove, "unreadable"),
        (OPENING, "not a m51", UnreadableMove, "unreadable"),
        (OPENING, "It will be a draw", UnreadableMove, "unreadable"),
        (OPENING, "SW19", UnreadableMove, "unreadable"),
        (OPENING, "a m51 " * 2000, UnreadableMove, "unreadable"),
        (GAME.view(table(["p"]), 0), "a m50", IllegalMove, "purple_stays"),
        (GAME.view(table(), 1), "a m51", IllegalMove, "not_your_move"),
        (SOLO, "b m51", IllegalMove, "no_such_pile"),
        (HOLDING, "draw", IllegalMove, "plant_the_drawn_card"),
        (HOLDING, "a m51", IllegalMove, "plant_the_drawn_card"),
        (HOLDING, "r2 m51", IllegalMove, "plant_the_drawn_card"),
        (PLANNING, "draw", IllegalMove, "draw_cannot_be_planned"),
        (PLANNING, "a n50", IllegalMove, "name_the_card"),
        (GAME.foresee(GAME.view(table(["y1/y1/y1"]), 0), "a M51"), "y1 n50", IllegalMove, "card_used_up"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause_and_any_move_it_suggests_is_legal(view, text, refusal, reason):
    with pytest.raises(refusal) as refused:
        GAME.read_move(view, text)
    message = refused.value.message
    assert message.id == reason
    assert all(Words(language, "flowers")(message) for language in LANGUAGES)
    assert message.args.get("example") in (None, *GAME.legal_moves(view))


def test_spanish_refusals_suggest_spanish_moves():
    with pytest.raises(UnreadableMove) as refused:
        GAME.read_move(OPENING, "hola")
    assert Words("es", "flowers")(refused.value.message).endswith("«a M49», «b M51» o «robar».")
