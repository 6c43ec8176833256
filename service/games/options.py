"""A game's table options. Their values are short strings, the same on the form, the command line and in storage."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from service.games.messages import BadOption

FLAG = ("false", "true")
_FLAG_SPELLINGS = {"no": "false", "off": "false", "0": "false", "yes": "true", "on": "true", "1": "true"}


@dataclass(frozen=True)
class Option:
    key: str
    values: tuple[str, ...] = FLAG  # the first is the default
    read_own: Callable[[str], str] | None = None  # tidies a value that the host typed in, or raises BadOption

    @property
    def default(self) -> str:
        return self.values[0]

    @property
    def is_flag(self) -> bool:
        return self.values == FLAG

    def read(self, typed: str) -> str:
        spelling = typed.strip().casefold()
        if self.is_flag:
            spelling = _FLAG_SPELLINGS.get(spelling, spelling)
        for value in self.values:
            if value.casefold() == spelling:
                return value
        if self.read_own:
            return self.read_own(typed)
        raise BadOption("bad_option_value", key=self.key, typed=typed, values=list(self.values))


def read_options(options: Sequence[Option], typed: Mapping[str, str]) -> dict[str, str]:
    keys = [option.key for option in options]
    for key in typed:
        if key not in keys:
            raise BadOption("unknown_option", key=key, keys=keys)
    return {option.key: option.read(typed.get(option.key, option.default)) for option in options}
