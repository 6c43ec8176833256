"""Turning message ids into sentences. Each id is a macro, in a game's `words.txt` or under `templates/words/`."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from functools import cache
from typing import Any

from service.games.messages import Message
from service.present.templates import environment
from service.resources import TEMPLATES


class Words:
    """The `say` of the templates. It returns plain text, which HTML templates then escape like any other."""

    def __init__(self, language: str, game_id: str | None = None, names: Sequence[str] = ()) -> None:
        self._phrasebook = _phrasebook(language, game_id)
        self.names = names

    def __call__(self, what: Message | str, /, **args: Any) -> str:
        phrase = self._phrasebook[what if isinstance(what, str) else what.id]
        speaking = _speaker.set(self)
        try:
            return " ".join(phrase(**(args if isinstance(what, str) else what.args)).split())
        finally:
            _speaker.reset(speaking)


# The macros are set up once for all readers, so their `names` and `say` are those of whoever is speaking.
_speaker: ContextVar[Words] = ContextVar("speaker")


class _Names:
    def __getitem__(self, seat: int) -> str:
        return _speaker.get().names[seat]


def _say(what: Message | str, /, **args: Any) -> str:
    return _speaker.get()(what, **args)


@cache
def _phrasebook(language: str, game_id: str | None) -> dict[str, Callable[..., str]]:
    books = [environment(language).get_template(f"words/{path.name}") for path in (TEMPLATES / "words").glob("*.txt")]
    if game_id:
        books.append(environment(language, game_id).get_template(f"games/{game_id}/words.txt"))
    modules = (book.make_module({"names": _Names(), "say": _say}) for book in books)
    return {message_id: macro for module in modules for message_id, macro in vars(module).items()}
