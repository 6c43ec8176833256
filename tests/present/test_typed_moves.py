import pytest

from service.present.languages import LANGUAGES
from service.present.words import Words
from tests.games.matches import every_table, recorded, spread


@every_table
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_move_as_a_mail_spells_it_reads_back_as_that_move(table, language):
    game, moves = recorded(table)
    say = Words(language, game.id)
    for played in spread(moves, 20):
        view = game.view(played.before, played.seat)
        assert game.read_move(view, say("as_typed", move=played.move)) == played.move


def test_in_spanish_the_words_of_a_move_are_spanish():
    assert Words("es", "conejos")("as_typed", move="a eat beet") == "a come remolacha"
    assert Words("es", "faraway")("as_typed", move="take 12 keep s7") == "tomar 12 guardar s7"
    assert Words("es", "flowers")("as_typed", move="draw") == "robar"
