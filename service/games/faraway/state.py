"""A match as it is stored, secrets and all."""

from dataclasses import dataclass, replace
from typing import Literal

ROUNDS = 8
HAND_SIZE = 3
ADVANCED_DEAL = 5

# "hold" is the advanced set-up and "play" the secret pick: every seat acts at once. In "take" they go one by one.
Phase = Literal["hold", "play", "take", "over"]


@dataclass(frozen=True)
class Player:
    hand: tuple[int, ...]
    chosen: tuple[int, ...] = ()  # the secret choice, which stays in the hand until everyone has made theirs
    drawn: tuple[int, ...] = ()  # sanctuaries, of which one will be kept
    owed: int = 0  # sanctuaries that the deck was too short to give
    row: tuple[int, ...] = ()
    sanctuaries: tuple[int, ...] = ()
    left: bool = False


@dataclass(frozen=True)
class State:
    seed: int
    tie_break: str
    players: tuple[Player, ...]
    region_deck: tuple[int, ...]  # top first
    sanctuary_deck: tuple[int, ...]
    phase: Phase = "hold"
    round: int = 1
    market: tuple[int, ...] = ()
    discarded: tuple[int, ...] = ()
    queue: tuple[int, ...] = ()  # the seats yet to take their turn this round, next first

    @property
    def to_act(self) -> tuple[int, ...]:
        if self.phase in ("hold", "play"):
            return tuple(seat for seat, player in enumerate(self.players) if not player.chosen)
        return self.queue[:1]

    def with_player(self, seat: int, player: Player) -> "State":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))
