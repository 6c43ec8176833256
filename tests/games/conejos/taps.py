def choices_for(view, move):
    """One tap for the hop, and one more if the dog moves."""
    hop = move.partition(" dog ")[0]
    return [move] if hop == move else [hop, move]
