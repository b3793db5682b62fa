"""A simulation's progress and results, in a terminal."""

import sys
from contextlib import suppress
from statistics import mean, median

from rich.console import Console
from rich.progress import track
from rich.table import Table

from game.ai.simulation import Match, Summary, interval
from game.core.sides import SIDES
from game.core.words import counted, spoken


def gather(match: Match, games: int, jobs: int) -> Summary:
    """Ctrl-C stops it, and what was finished is returned."""
    summary, results = Summary(), match.results(games, jobs)
    with suppress(KeyboardInterrupt):
        quiet = not sys.stderr.isatty()
        for result in track(results, "Fighting", games, console=Console(stderr=True), transient=True, disable=quiet):
            summary.add(result)
    results.close()
    return summary


def _table(*headings: str) -> Table:
    table = Table(box=None, pad_edge=False, header_style="bold")
    for place, heading in enumerate(headings):
        table.add_column(heading, justify="right" if place else "left")
    return table


def print_summary(match: Match, summary: Summary) -> None:
    console, games = Console(markup=False, highlight=False), summary.games
    levels = " against ".join(match.levels[side] for side in SIDES)
    console.print(f"{counted(games, 'battle')}, {levels}, seed {match.seed}\n")
    wins = _table("won by", "battles", "rate", "95% interval")
    for winner, count in summary.wins.items():
        low, high = interval(count, games)
        wins.add_row(winner, str(count), f"{count / games:.1%}", f"{low:.1%} to {high:.1%}")
    console.print(wins)
    turns = list(summary.turns.elements())
    console.print(f"\nEnded by: {', '.join(f'{reason} {count}' for reason, count in summary.reasons.most_common())}")
    console.print(f"Turns: mean {mean(turns):.1f}, median {median(turns):g}, from {min(turns)} to {max(turns)}")
    console.print(f"Actions: {summary.actions / games:.0f} a battle\n")
    losses = _table("lost in a battle", *SIDES)
    for kind in sorted({kind for _, kind in summary.losses}):
        losses.add_row(spoken(kind), *(f"{summary.losses[side, kind] / games:.2f}" for side in SIDES))
    console.print(losses)
