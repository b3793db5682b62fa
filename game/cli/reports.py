"""Simulations and reviews, in a terminal."""

import sys
from statistics import mean, median

from rich.console import Console
from rich.progress import Progress, track
from rich.table import Table

from game.ai.puzzles import planner
from game.ai.review import Review, review, swing, verdict
from game.ai.simulation import Match, Summary, WorkerLost, interval
from game.battle import Battle
from game.core.sides import SIDES
from game.core.words import counted, percent, printable, spoken

BARS = "▁▂▃▄▅▆▇█"


def gather(match: Match, games: int, jobs: int) -> tuple[Summary, KeyboardInterrupt | WorkerLost | None]:
    """The battles that were finished, and what stopped the rest, if anything did."""
    summary, results = Summary(), match.results(games, jobs)
    try:
        quiet = not sys.stderr.isatty()
        for result in track(results, "Fighting", games, console=Console(stderr=True), transient=True, disable=quiet):
            summary.add(result)
    except (KeyboardInterrupt, WorkerLost) as stoppage:
        return summary, stoppage
    finally:
        results.close()
    return summary, None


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


def weigh(battle: Battle) -> Review:
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task("Weighing the decisions", total=1)
        return review(battle, lambda done: progress.update(task, completed=done))


def review_data(battle: Battle, found: Review) -> dict[str, object]:
    return {
        "verdict": verdict(battle, found),
        "chances": [round(chance, 4) for chance in found.chances],
        "sides": {
            side: {
                "shots": len(account.shots),
                "hits": account.hits,
                "expected_hits": round(account.expected_hits, 4),
                "rarity": round(account.rarity, 6),
                "dice": round(account.dice, 4),
                "decisions": round(account.decisions, 4),
            }
            for side, account in found.accounts.items()
        },
        "costliest": [
            {
                "side": choice.side,
                "turn": choice.turn,
                "step": choice.step,
                "cost": round(choice.cost, 4),
                "played": list(map(str, choice.played)),
                "better": list(map(str, choice.better)),
            }
            for choice in found.costliest
        ],
        "passed_over": found.passed_over,
    }


def print_review(battle: Battle, found: Review) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    names = {side: printable(army.name, 30) for side, army in battle.scenario.armies.items()}
    console.print(f"{printable(battle.scenario.title, 70)}\n{printable(verdict(battle, found))}\n")
    graph = "".join(
        BARS[min(len(BARS) - 1, int(chance * len(BARS)))] for chance in found.chances[:: 1 + len(found.chances) // 70]
    )
    console.print(
        f"The attacker's chance, from {percent(found.chances[0])} to {percent(found.chances[-1])}:\n{graph}\n"
    )
    table = _table("side", "shots", "hits", "expected", "from dice", "from decisions")
    for side, account in found.accounts.items():
        table.add_row(
            side,
            str(len(account.shots)),
            str(account.hits),
            f"{account.expected_hits:.1f}",
            swing(account.dice),
            swing(account.decisions),
        )
    console.print(table, "")
    for side, account in found.accounts.items():
        console.print(f"{names[side]} ({side}): {account.luck}")
    for number, choice in enumerate(found.costliest, 1):
        console.print(f"\n{number}. {names[choice.side]}, turn {choice.turn}, {choice.step}: {swing(-choice.cost)}")
        state, marshal = battle.records[choice.record].state, planner(battle.ruleset)
        for label, orders in (("Played", choice.played), ("Better", choice.better)):
            words = marshal.describe(state, orders) if marshal else map(str, orders)
            console.print(f"   {label}: {printable('; '.join(words), 1000) or 'nothing'}.")
        for reason in choice.reasons:
            console.print(f"   {printable(reason.blame, 600)}")
    if found.passed_over:
        console.print(f"\nLeft out: {counted(found.passed_over, 'action')} that today's rules would not repeat.")
