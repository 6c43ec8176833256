"""Turning message ids into sentences. Each id is a macro, in a game's `words.txt` or under `templates/words/`."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from jinja2 import Template
from jinja2.environment import TemplateModule

from service.games.messages import Message
from service.present.templates import environment
from service.resources import TEMPLATES


@cache
def _phrasebook(language: str, game_id: str | None) -> dict[str, Template]:
    """The template that defines each id."""
    books = [environment(language).get_template(f"words/{path.name}") for path in (TEMPLATES / "words").glob("*.txt")]
    if game_id:
        books.append(environment(language, game_id).get_template(f"games/{game_id}/words.txt"))
    return {message_id: book for book in books for message_id in vars(book.module)}


@cache
def _nameless_modules(language: str, game_id: str | None) -> dict[Template, TemplateModule]:
    """Without names the macros are the same for every reader, so they are set up once."""
    return {}


class Words:
    """The `say` of the templates. It returns plain text, which HTML templates then escape like any other."""

    def __init__(self, language: str, game_id: str | None = None, names: Sequence[str] = ()) -> None:
        self._phrasebook = _phrasebook(language, game_id)
        self._names = names
        self._modules = {} if names else _nameless_modules(language, game_id)

    def __call__(self, what: Message | str, /, **args: Any) -> str:
        message = Message(what, args) if isinstance(what, str) else what
        book = self._phrasebook[message.id]
        if book not in self._modules:
            self._modules[book] = book.make_module({"names": self._names, "say": self})
        return " ".join(getattr(self._modules[book], message.id)(**message.args).split())
