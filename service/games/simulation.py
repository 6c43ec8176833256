"""Bots playing whole matches, with no database."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import mean, median
from typing import Any

from service.games.chance import bot_rng
from service.games.contract import AnyGame, Applied


@dataclass(frozen=True)
class Played:
    before: Any
    seat: int
    move: str
    applied: Applied[Any]


def play_out(game: AnyGame, state: Any, levels: Sequence[str], seed: int) -> Iterator[Played]:
    """Each move from `state` to the end, with a bot of the given level at each seat."""
    moves_by = Counter[int]()
    while seats := game.to_act(state):
        seat = seats[0]
        move = game.bot_move(game.view(state, seat), levels[seat], bot_rng(seed, seat, moves_by[seat]))
        moves_by[seat] += 1
        applied = game.apply(state, seat, move)
        yield Played(state, seat, move, applied)
        state = applied.state


@dataclass(frozen=True)
class Outcome:
    """By bot, in the order given."""

    wins: tuple[float, ...]
    scores: tuple[int, ...]
    turns: int


def simulate_match(game: AnyGame, levels: Sequence[str], options: Mapping[str, str], seed: int) -> Outcome:
    """One match. Successive seeds rotate the seats."""
    players = len(levels)
    seats = [(bot + seed) % players for bot in range(players)]
    by_seat = [levels[seats.index(seat)] for seat in range(players)]
    moves = list(play_out(game, game.setup(players, options, seed), by_seat, seed))
    result = game.result(moves[-1].applied.state)
    assert result is not None
    return Outcome(
        wins=tuple(1 / len(result.winners) if seat in result.winners else 0 for seat in seats),
        scores=tuple(result.scores[seat] for seat in seats),
        turns=sum(not played.applied.same_turn for played in moves),
    )


def summarise(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    bots = range(len(outcomes[0].wins))
    return {
        "games": len(outcomes),
        "wins": [round(sum(outcome.wins[bot] for outcome in outcomes), 4) for bot in bots],
        "mean_scores": [round(mean(outcome.scores[bot] for outcome in outcomes), 2) for bot in bots],
        "median_turns": median(outcome.turns for outcome in outcomes),
    }
