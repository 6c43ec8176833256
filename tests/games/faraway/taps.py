def choices_for(view, move):
    """One tap for each card that the move names, in the order in which it names them."""
    words = move.split()
    return [" ".join(words[:end]) for end, word in enumerate(words, 1) if word[-1].isdigit()]
