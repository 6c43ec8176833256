from dataclasses import replace

import pytest

from service.games.faraway.state import Player
from service.games.messages import AmbiguousMove, IllegalMove, UnreadableMove
from service.present.words import Words
from tests.games.faraway.positions import GAME, position

RIVAL = Player((60, 61, 62))


def taking(drawn, market=(12, 40, 50)):
    return GAME.view(
        position(Player((3, 17), drawn=drawn, row=(25,)), RIVAL, market=market, phase="take", queue=(0,)), 0
    )


PLAYING = GAME.view(position(Player((3, 17, 25)), RIVAL, market=(12, 40, 50)), 0)
HOLDING = GAME.view(position(Player((3, 17, 25, 45, 46)), RIVAL, phase="hold"), 0)
TAKING, TAKING_ONE, TAKING_NONE, KEEPING = taking((7, 12)), taking((7,)), taking(()), taking((7, 12), market=())
WAITING = replace(PLAYING, to_act=(1,))


@pytest.mark.parametrize(
    ("view", "text", "move"),
    [
        (PLAYING, "Play25!", "play 25"),
        (PLAYING, "I'll pick region 25, please", "play 25"),
        (PLAYING, "¡Juego la REGIÓN 25!", "play 25"),
        (PLAYING, "jugar\N{NO-BREAK SPACE}03", "play 3"),
        (PLAYING, "25", "play 25"),
        (HOLDING, "keep 45, 3 and 17", "hold 3 17 45"),
        (HOLDING, "guardar 3 17 45", "hold 3 17 45"),
        (TAKING, "tomar 12 guardar s7", "take 12 keep s7"),
        (TAKING, "take 12 keep 12", "take 12 keep s12"),
        (TAKING, "keep sanctuary 12 and take 40", "take 40 keep s12"),
        (TAKING, "tomo la 40 y me quedo con el santuario 7", "take 40 keep s7"),
        (TAKING, "40 S7", "take 40 keep s7"),
        (TAKING_ONE, "take 40", "take 40"),
        (TAKING_ONE, "take 40 keep s7", "take 40"),
        (KEEPING, "s12", "keep s12"),
        (KEEPING, "elijo 7", "keep s7"),
    ],
)
def test_a_move_is_read_in_either_language_however_it_is_typed(view, text, move):
    assert GAME.read_move(view, text) == move


@pytest.mark.parametrize(
    ("view", "text", "refusal", "hint"),
    [
        (PLAYING, "play", UnreadableMove, "play 3"),
        (PLAYING, "see you on the 25", UnreadableMove, "play 3"),
        (PLAYING, "don't play 25", UnreadableMove, "play 3"),
        (PLAYING, "17/03", UnreadableMove, "play 3"),
        (PLAYING, "play 25 " * 2000, UnreadableMove, "play 3"),
        (PLAYING, "play 60", IllegalMove, "3, 17 and 25"),
        (PLAYING, "take 12", IllegalMove, "play 3"),
        (PLAYING, "play 3 or 17", AmbiguousMove, "play 3"),
        (HOLDING, "hold 3 17 17", AmbiguousMove, "hold 3 17 25"),
        (HOLDING, "hold 3 17 25 45", IllegalMove, "hold 3 17 25"),
        (HOLDING, "play 3", IllegalMove, "hold 3 17 25"),
        (TAKING, "take 40", AmbiguousMove, "take 40 keep s7"),
        (TAKING, "keep s12", AmbiguousMove, "take 12 keep s12"),
        (TAKING, "take 41 keep s7", IllegalMove, "12, 40 or 50"),
        (TAKING, "take 40 keep s8", IllegalMove, "S7 or S12"),
        (TAKING, "play 3", IllegalMove, "take 12 keep s7"),
        (TAKING_NONE, "take 40 keep s8", IllegalMove, "S8"),
        (KEEPING, "take 12", IllegalMove, "keep s7"),
        (WAITING, "play 3", IllegalMove, "nothing to choose"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_a_refusal_says_what_could_be_typed(view, text, refusal, hint):
    with pytest.raises(refusal) as raised:
        GAME.read_move(view, text)
    assert hint in Words("en", "faraway")(raised.value.message)


def test_a_description_names_the_sanctuaries_that_come_with_a_move():
    say = Words("en", "faraway")
    rising = GAME.view(position(Player((3, 17, 25), row=(6,)), RIVAL), 0)
    assert say(GAME.describe(rising, "play 3")) == "Play region 3"
    assert say(GAME.describe(rising, "play 17")) == "Play region 17 and draw 2 sanctuaries"
    assert say(GAME.describe(TAKING_ONE, "take 40")) == "Take region 40 and keep sanctuary S7"
