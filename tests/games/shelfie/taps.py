def choices_for(view, move):
    """Each tile in the order in which it drops, and then the column."""
    squares = move.split(" col ")[0].split()
    return [" ".join(squares[:count]) for count in range(1, len(squares) + 1)] + [move]
