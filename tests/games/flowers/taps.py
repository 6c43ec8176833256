def choices_for(view, move):
    """A pile, or in a plan a card, and then a cell. A drawn card needs only the cell, and drawing only the pile."""
    source = move.split()[0]
    return [move] if source in ("draw", "plant") else [source, move]
