"""Evening out what people type, before a game reads it."""

import re
import unicodedata

_LOOKALIKES = str.maketrans({"\N{MINUS SIGN}": "-", "\N{EN DASH}": "-", "\N{EM DASH}": "-", "\N{HYPHEN}": "-"})


def fold(text: str) -> str:
    """Lower case, with plain spaces and hyphens, and without accents or invisible characters."""
    spread = unicodedata.normalize("NFKD", text).translate(_LOOKALIKES)
    return " ".join("".join(c for c in spread if unicodedata.category(c) not in ("Mn", "Cf")).casefold().split())


def words_of(text: str) -> list[str]:
    """
    >>> words_of("¡B, come BRÓCOLI!")
    ['b', 'come', 'brocoli']
    """
    return re.findall(r"[^\W_]+", fold(text))
