"""Reading a typed move, in English or Spanish: `a m51`, `red 2 on M51`, `robar`, `planta en m51`."""

import re
from dataclasses import dataclass

from service.games.flowers.cards import KINDS, PURPLE, answers_to
from service.games.flowers.garden import open_cells, top_card
from service.games.flowers.moves import DRAW, PLANT, examples, sources
from service.games.flowers.state import View
from service.games.messages import AmbiguousMove, IllegalMove, UnreadableMove
from service.games.typed import words_of

_LONGEST_MOVE = 200

_SPELLINGS = {
    "yellow": "amarillo|amarilla",
    "red": "rojo|roja",
    "blue": "azul",
    "green": "verde",
    "1": "one|uno",
    "2": "two|dos",
    "3": "three|tres",
    "4": "four|cuatro",
    "butterfly": "mariposa",
    "pile": "pila|monton|mazo|from",
    "draw": "face ?down|boca abajo|robar|roba|robo",
    "": "take|plant|put|place|cover|card|flower|cell|the|it|on|onto|at|in|to|top|of|and|with|please|drawn"
    "|tom(?:ar|a|o)|plant(?:ar|a|o)|pon(?:er|go)?|coloc(?:ar|a|o)|tap(?:ar|a|o)|carta|flor|casilla"
    "|el|la|lo|una?|en|sobre|encima|del?|con|por favor|robada",
}
_SYNONYMS = tuple((re.compile(rf"\b(?:{spellings})\b"), word) for word, spellings in _SPELLINGS.items())

_COLOUR = "yellow|red|blue|green"
_CELL = re.compile(r"\b(?:[a-z]{2}|[a-z] ?)\d\d\b")
_CARD_CODE = re.compile(r"\b[yrbg][1-4][yrbg]?\b")
_CARD_NAME = re.compile(
    rf"\b(?:({_COLOUR}) ?([1-4])|([1-4]) ?({_COLOUR}))\b(?: (?:a )?(?:({_COLOUR}) butterfly|butterfly ({_COLOUR}))\b)?"
)
_PILE = re.compile(r"(?:pile )*([ab])(?: pile)?(?: a)?")  # a last "a" is the Spanish "to"
_DRAWING = re.compile(r"draw(?: (?:draw|pile|a))*|pile draw")


@dataclass(frozen=True)
class _Wish:
    """What a line says, before it is held against the table."""

    cell: str | None
    card: str | None
    pile: str | None = None
    draws: bool = False


def read_move(view: View, text: str) -> str:
    wish = _parse(text)
    if wish is None or _is_stray_code(view, wish):
        raise UnreadableMove("unreadable", examples=list(examples(view)))
    if not view.may_act:
        raise IllegalMove("not_your_move")
    if wish.draws:
        return _read_draw(view, wish)
    if wish.cell is None:
        raise UnreadableMove("cell_missing", example=examples(view)[0])
    _check_cell(view, wish.cell)
    return f"{_source(view, wish)} {wish.cell}"


def _parse(text: str) -> _Wish | None:
    if len(text) > _LONGEST_MOVE:
        return None
    line = " ".join(words_of(text))
    for synonym, word in _SYNONYMS:
        line = synonym.sub(word, line)
    cell, line = _cut(_CELL, line)
    card, line = _cut_card(line)
    cell_name = cell[0].replace(" ", "").upper() if cell else None
    rest = " ".join(word for word in line.split() if word != "y")  # the Spanish "and"
    if _DRAWING.fullmatch(rest):
        return None if card else _Wish(cell_name, None, draws=True)
    if card and rest == "a":  # "a red 2" and "rojo 2 a M51" name no pile
        return _Wish(cell_name, card)
    if pile := _PILE.fullmatch(rest):
        return _Wish(cell_name, card, pile[1])
    return _Wish(cell_name, card) if not rest and (cell or card) else None


def _cut(pattern: re.Pattern[str], line: str) -> tuple[re.Match[str] | None, str]:
    """The first match, and the line without it."""
    return pattern.search(line), " ".join(pattern.sub(" ", line, count=1).split())


def _cut_card(line: str) -> tuple[str | None, str]:
    code, rest = _cut(_CARD_CODE, line)
    if code:
        return code[0], rest
    name, rest = _cut(_CARD_NAME, line)
    if name is None:
        return None, line
    colour, number, butterfly = name[1] or name[4], name[2] or name[3], name[5] or name[6] or ""
    return colour[0] + number + butterfly[:1], rest


def _is_stray_code(view: View, wish: _Wish) -> bool:
    """A lone `SW19` far from the garden is more likely a postcode than a slip."""
    return view.may_act and wish == _Wish(wish.cell, None) and wish.cell not in open_cells(view.garden)


def _read_draw(view: View, wish: _Wish) -> str:
    if view.foreseen:
        raise IllegalMove("draw_cannot_be_planned", example=examples(view)[0])
    if view.drawn:
        raise IllegalMove("plant_the_drawn_card", card=view.drawn, example=examples(view)[0])
    if wish.cell:
        raise IllegalMove("draw_comes_alone")
    return DRAW


def _check_cell(view: View, cell: str) -> None:
    if top_card(view.garden, cell) == PURPLE:
        raise IllegalMove("purple_stays", example=examples(view)[0])
    if cell not in open_cells(view.garden):
        raise IllegalMove("cell_out_of_reach", cell=cell, example=examples(view)[0])


def _source(view: View, wish: _Wish) -> str:
    if wish.card and wish.card not in KINDS:
        raise IllegalMove("no_such_card", typed=wish.card, example=examples(view)[0])
    if view.drawn:
        if wish.pile or not answers_to(view.drawn, wish.card or ""):
            raise IllegalMove("plant_the_drawn_card", card=view.drawn, example=f"{PLANT} {wish.cell}")
        return PLANT
    if wish.pile and wish.pile not in view.face_up:
        raise IllegalMove("no_such_pile", pile=wish.pile, example=f"a {wish.cell}")
    return _planned_card(view, wish) if view.foreseen else _pile(view, wish)


def _pile(view: View, wish: _Wish) -> str:
    fitting = [
        letter
        for letter, card in view.showing.items()
        if wish.pile in (None, letter) and answers_to(card, wish.card or "")
    ]
    if not fitting:
        raise IllegalMove("card_not_showing", card=wish.card, showing=view.showing, cell=wish.cell)
    if len(fitting) > 1:
        raise AmbiguousMove("which_pile", showing=view.showing, cell=wish.cell)
    return fitting[0]


def _planned_card(view: View, wish: _Wish) -> str:
    if wish.card is None:
        if wish.pile not in view.showing:
            raise IllegalMove("name_the_card", example=f"{next(iter(sources(view)))} {wish.cell}")
        return view.showing[wish.pile]
    candidates = [card for card in sources(view) if answers_to(card, wish.card)]
    if not candidates:
        raise IllegalMove("card_used_up", card=wish.card, example=examples(view)[0])
    return min(candidates, key=len)
