"""What a seat, or the public, may see."""

from dataclasses import dataclass

from service.games.faraway.state import Phase, Player, State


@dataclass(frozen=True)
class Tableau:
    row: tuple[int, ...]
    sanctuaries: tuple[int, ...]
    drawn_count: int
    left: bool


@dataclass(frozen=True)
class Stash:
    hand: tuple[int, ...] = ()
    chosen: tuple[int, ...] = ()
    drawn: tuple[int, ...] = ()


@dataclass(frozen=True)
class View:
    seat: int | None
    tie_break: str
    phase: Phase
    round: int
    to_act: tuple[int, ...]
    queue: tuple[int, ...]
    market: tuple[int, ...]
    discarded: tuple[int, ...]
    tableaus: tuple[Tableau, ...]
    stashes: tuple[Stash | None, ...]  # by seat; None where it is hidden
    foreseen: bool = False

    @property
    def may_act(self) -> bool:
        return self.seat in self.to_act

    @property
    def stash(self) -> Stash:
        """The viewer's own, which for the public is empty."""
        return (None if self.seat is None else self.stashes[self.seat]) or Stash()

    @property
    def tableau(self) -> Tableau:
        """The viewer's own, which for the public is empty."""
        return Tableau((), (), 0, False) if self.seat is None else self.tableaus[self.seat]


def _stash(player: Player) -> Stash:
    return Stash(player.hand, player.chosen, player.drawn)


def view_for(state: State, seat: int | None, *, revealed: bool = False) -> View:
    all_open = revealed or state.phase == "over"
    return View(
        seat=seat,
        tie_break=state.tie_break,
        phase=state.phase,
        round=state.round,
        to_act=state.to_act,
        queue=state.queue,
        market=state.market,
        discarded=state.discarded,
        tableaus=tuple(Tableau(each.row, each.sanctuaries, len(each.drawn), each.left) for each in state.players),
        stashes=tuple(_stash(each) if all_open or owner == seat else None for owner, each in enumerate(state.players)),
    )
