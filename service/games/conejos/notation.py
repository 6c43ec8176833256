"""Reading `RABBIT [eat CROP] [dog CROP]` as people type it, in English or Spanish."""

import re

from service.games.conejos.components import RABBITS
from service.games.conejos.moves import Hop, hop_of, legal_moves, look_up, own_stash, rabbits_to_choose, spell
from service.games.conejos.state import View
from service.games.messages import AmbiguousMove, IllegalMove, Message, UnreadableMove, message
from service.games.typed import words_of

_CROP_SPELLINGS = {
    "turnip": "turnip turnips nabo nabos",
    "potato": "potato potatoes papa papas patata patatas",
    "beet": "beet beets beetroot beetroots remolacha remolachas betabel betabeles",
    "broccoli": "broccoli broccolis brocoli brocolis brocolli",
    "carrot": "carrot carrots zanahoria zanahorias",
}
_CROP_NAMED = {spelling: crop for crop, spellings in _CROP_SPELLINGS.items() for spelling in spellings.split()}
_CROP = "|".join(_CROP_NAMED)

# A whole line must fit, so that prose which merely begins with "a" is never taken for a move.
_MOVE = re.compile(
    rf"""
    (?:(?:(?:rabbit|conejo)\ )?(?P<rabbit>[ab])\ )?
    (?:(?:eat|eats|eating|come|comer|comiendo)\ (?:(?:a|one|un|una)\ )?(?P<meal>{_CROP})\ )?
    (?:(?:(?:and|y)\ )?(?:dog|perro)\ (?:(?:to|on|a|al|en|sobre)\ )?(?:(?:the|el|la|los|las)\ )?(?P<dog>{_CROP})\ )?
    """,
    re.VERBOSE,
)


def read_move(view: View, text: str) -> str:
    stash = own_stash(view)
    typed = _MOVE.fullmatch(" ".join(words_of(text)) + " ")
    if typed is None or not (typed["rabbit"] or typed["meal"]):
        raise UnreadableMove("not_a_move", examples=list(examples(view)))
    meal, dog = _CROP_NAMED.get(typed["meal"]), _CROP_NAMED.get(typed["dog"])
    if not typed["rabbit"]:
        raise AmbiguousMove("which_rabbit", moves=[spell(rabbit, meal, dog) for rabbit in RABBITS])
    if meal and not stash[meal]:
        raise IllegalMove("nothing_to_eat", crop=meal, examples=list(examples(view)))
    rabbit = typed["rabbit"] if typed["rabbit"] in rabbits_to_choose(view) else RABBITS[0]
    _check_dog(view, hop_of(view, rabbit, meal), dog)
    return spell(rabbit, meal, dog)


def _check_dog(view: View, hop: Hop, dog: str | None) -> None:
    if dog is None:
        if hop.dog_piles:
            raise AmbiguousMove("which_pile", moves=list(hop.moves))
    elif not hop.dog_piles:
        why = "missed" if not hop.bounced else "opening" if view.in_opening else "ended"
        raise IllegalMove("dog_stays", why=why, move=hop.text)
    elif dog not in hop.dog_piles:
        raise IllegalMove("dog_must_change" if dog == view.dog else "dog_needs_tokens", moves=list(hop.moves))


def examples(view: View) -> tuple[str, ...]:
    """One legal move of each length: a plain hop, with a meal or the dog, and with both."""
    by_kind: dict[tuple[bool, bool], str] = {}
    for move in legal_moves(view):
        by_kind.setdefault((" eat " in move, " dog " in move), move)
    return tuple(by_kind.values())


def describe(view: View, move: str) -> Message:
    hop, dog = look_up(view, own_stash(view), move)
    return message(
        "hop",
        rabbit=hop.rabbit,
        meal=hop.meal,
        distance=hop.distance,
        bounced=hop.bounced,
        crop=hop.crop,
        harvest=hop.harvest,
        guarded=hop.guarded,
        dog=dog,
        ends=hop.ending is not None,
    )
