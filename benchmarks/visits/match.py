"""One match between simulated players, whose turns open as they do in service/play/turns.py."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from benchmarks.visits.planner import make_plan
from service.games.catalogue import GAMES
from service.games.contract import AnyGame
from service.games.messages import PlanStopped
from service.games.plans import Step, follow_plan


@dataclass(frozen=True)
class Outcome:
    turns: int
    visits: int  # the turns that a person had to come for, of all seats together
    winners: tuple[int, ...]


class SimulatedMatch:
    def __init__(self, game: AnyGame, planning: Sequence[bool], seed: int) -> None:
        """`planning` says for each seat whether its player leaves plans."""
        self._game, self._planning, self._rng = game, planning, Random(seed)
        self._state = game.setup(len(planning), game.read_options({}, len(planning)), seed)
        self._plans: dict[int, Sequence[Step]] = {}
        self._waited_for: list[int] = []  # the seats whose turn is open, in the order in which they will come
        self._turns = self._visits = 0

    def play(self) -> Outcome:
        while (result := self._game.result(self._state)) is None:
            if unopened := [seat for seat in self._game.to_act(self._state) if seat not in self._waited_for]:
                self._open_turn(unopened[0])
            else:
                self._visit(self._waited_for[0])
        return Outcome(self._turns, self._visits, result.winners)

    def _open_turn(self, seat: int) -> None:
        self._turns += 1
        self._waited_for.append(seat)
        if plan := self._plans.pop(seat, None):
            try:
                move, self._plans[seat] = follow_plan(self._game, self._game.view(self._state, seat), plan)
            except PlanStopped:
                pass
            else:
                self._apply(seat, move)
        self._play_forced_moves(seat)

    def _visit(self, seat: int) -> None:
        """A turn of two moves is one visit."""
        self._visits += 1
        while seat in self._waited_for:
            view = self._game.view(self._state, seat)
            move = self._game.easy_move(view, self._rng)
            if self._planning[seat]:
                self._plans[seat] = make_plan(self._game, view, move, self._rng)
            self._apply(seat, move)
            self._play_forced_moves(seat)

    def _play_forced_moves(self, seat: int) -> None:
        game = self._game
        while seat in self._waited_for and len(moves := game.legal_moves(game.view(self._state, seat))) == 1:
            self._apply(seat, moves[0])

    def _apply(self, seat: int, move: str) -> None:
        applied = self._game.apply(self._state, seat, move)
        self._state = applied.state
        if not applied.same_turn:
            self._waited_for.remove(seat)


def play_seed(game_id: str, players: int, seed: int) -> tuple[Outcome, Outcome, float]:
    """With no planner, and with all planning; then the share of the win that one planner gets, whose seat rotates."""
    game, lone = GAMES[game_id], seed % players
    without, planned = (SimulatedMatch(game, [plans] * players, seed).play() for plans in (False, True))
    winners = SimulatedMatch(game, [seat == lone for seat in range(players)], seed).play().winners
    return without, planned, (lone in winners) / len(winners)
