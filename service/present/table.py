"""A game's own templates, rendered for one reader. They are given a view, and so cannot show more than it holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from markupsafe import Markup

from service.games.contract import AnyGame, Scene
from service.games.messages import Event
from service.present.pictures import draw_png
from service.present.templates import environment
from service.present.words import Words


@dataclass(frozen=True)
class Table:
    game: AnyGame
    view: Any
    names: Sequence[str]
    language: str
    news: Sequence[Event] = ()
    draft: str = ""

    @cached_property
    def say(self) -> Words:
        return Words(self.language, self.game.id, self.names)

    @cached_property
    def scene(self) -> Scene:
        return self.game.scene(self.view, self.draft, self.news)

    def html(self, choose: Callable[[str], str] | None = None, confirm: str = "", *, planning: bool = False) -> Markup:
        """`choose` gives the address of a draft, and is None for a reader who may not act."""
        return Markup(self._render("table.html", choose=choose, confirm=confirm, planning=planning))

    def board_text(self) -> str:
        return self._render("board.txt").strip("\n")

    def stash_text(self) -> str:
        return self._render("stash.txt").strip("\n")

    def picture(self) -> bytes:
        return draw_png(self.picture_svg())

    def picture_svg(self) -> str:
        return self._render("picture.svg").strip()

    def _render(self, name: str, **more: Any) -> str:
        template = environment(self.language, self.game.id).get_template(f"games/{self.game.id}/{name}")
        return template.render(view=self.view, scene=self.scene, names=self.names, say=self.say, **more)


def rules_html(game_id: str, language: str) -> Markup:
    template = environment(language, game_id).get_template(f"games/{game_id}/rules.html")
    return Markup(template.render(say=Words(language, game_id)))


def cover_svg(game_id: str) -> str:
    return environment("en", game_id).get_template(f"games/{game_id}/cover.svg").render().strip()
