"""The legal moves: `draw`, or a source and a cell.

The source is a pile's letter (`a M51`), or `plant` for the drawn card (`plant M51`).
In a foreseen view it is a card (`r2 M51`), since a plan waits for that card on either pile.
"""

from service.games.flowers.cards import KINDS
from service.games.flowers.garden import open_cells, top_card
from service.games.flowers.state import View
from service.games.messages import Message, message

DRAW = "draw"
PLANT = "plant"


def sources(view: View) -> dict[str, str]:
    """The card that each source would give the viewer, with those in sight first."""
    if not view.may_act:
        return {}
    if view.drawn:
        return {PLANT: view.drawn}
    if view.foreseen:
        unseen = view.unseen
        return {card: card for card in (*view.showing.values(), *(kind for kind in KINDS if unseen[kind]))}
    return view.showing


def cards_in_sight(view: View) -> dict[str, str]:
    """The sources worth a bot's thought: in a foreseen view, those that show already, if any do."""
    if view.foreseen and view.showing:
        return {card: card for card in view.showing.values()}
    return sources(view)


def may_draw(view: View) -> bool:
    return view.may_act and not view.holding and not view.foreseen


def legal_moves(view: View) -> tuple[str, ...]:
    if not view.may_act:
        return ()
    cells = open_cells(view.garden)
    plantings = tuple(f"{source} {cell}" for source in sources(view) for cell in cells)
    return (*plantings, DRAW) if may_draw(view) else plantings


def examples(view: View) -> tuple[str, ...]:
    """An empty cell for each of the first two sources, and the draw."""
    if not view.may_act:
        return ()
    empty = [cell for cell in open_cells(view.garden) if cell not in view.garden]
    plantings = tuple(f"{source} {cell}" for source, cell in zip(sources(view), (empty[0], empty[-1]), strict=False))
    return (*plantings, DRAW) if may_draw(view) else plantings


def ends_match(view: View, source: str) -> bool:
    if view.foreseen:
        return False
    if source == PLANT:
        return view.face_down == 0 or (view.solo and view.face_up["a"].size == 1)
    if source == DRAW:
        return view.face_down == 1 or (view.solo and view.face_up["a"].size == 1)
    return view.face_up[source].size <= (2 if view.solo else 1)


def describe(view: View, move: str) -> Message:
    if move == DRAW:
        return message("move_draw", last=ends_match(view, DRAW))
    source, cell = move.split()
    card, covered = sources(view)[source], top_card(view.garden, cell)
    if view.foreseen:
        return message("move_planned", card=card, cell=cell, covered=covered)
    return message("move_plant", card=card, cell=cell, covered=covered, last=ends_match(view, source))
