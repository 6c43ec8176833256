from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import mean, stdev

import click

from benchmarks.visits.match import play_seed
from service.games.catalogue import GAMES
from service.games.contract import AnyGame

_HEADINGS = (
    "game",
    "players",
    "visits without plans",
    "visits with plans",
    "share",
    "a lone planner wins",
    "an even share",
)


def _row(pool: Executor, game: AnyGame, players: int, seeds: Sequence[int]) -> tuple[str, ...]:
    without, planned, wins = zip(*pool.map(partial(play_seed, game.id, players), seeds), strict=True)
    before, after = (mean(outcome.visits for outcome in outcomes) for outcomes in (without, planned))
    return (
        game.id,
        str(players),
        f"{before:.1f} of {mean(outcome.turns for outcome in without):.1f} turns",
        f"{after:.1f} of {mean(outcome.turns for outcome in planned):.1f} turns",
        f"{after / before:.1%}",
        f"{mean(wins):.0%} ± {196 * stdev(wins) / sqrt(len(wins)):.0f}",  # its 95% interval, in points
        f"{1 / players:.0%}",
    )


@click.command()
@click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--matches", default=100, show_default=True, type=click.IntRange(2), help="For each figure.")
@click.option("--seed", default=1000, show_default=True, help="Of the first match.")
def main(games: tuple[str, ...], matches: int, seed: int) -> None:
    """Print a Markdown table for the named games, or all. Figures are means for a match, all seats together."""
    _print_row(_HEADINGS)
    _print_row(["---"] * len(_HEADINGS))
    with ProcessPoolExecutor() as pool:
        for game in (GAMES[game_id] for game_id in games or GAMES):
            for players in (2, game.players[-1]):
                _print_row(_row(pool, game, players, range(seed, seed + matches)))


def _print_row(cells: Sequence[str]) -> None:
    click.echo(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
