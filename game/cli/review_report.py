"""A battle's review in a terminal: its progress, and its findings in words or as JSON."""

import sys

from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from game.ai.puzzles import planner
from game.ai.review import Choice, Review, review, swing, verdict
from game.battle import Battle
from game.cli.tables import figures_table
from game.core.planning import Orders
from game.core.words import counted, percent, printable

BARS = "▁▂▃▄▅▆▇█"
GRAPH_WIDTH = 70


def review_with_progress(battle: Battle) -> Review:
    """Review a battle, with a progress bar if standard error is a terminal."""
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task("Weighing the decisions", total=1)
        return review(battle, lambda done: progress.update(task, completed=done))


def review_data(battle: Battle, found: Review) -> dict[str, object]:
    """What `review --json` prints."""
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
    """Print the verdict, a graph of the attacker's chance, each side's luck, and the costliest choices."""
    console = Console(markup=False, highlight=False, emoji=False)
    names = {side: printable(army.name, 30) for side, army in battle.scenario.armies.items()}
    console.print(f"{printable(battle.scenario.title, 70)}\n{printable(verdict(battle, found))}\n")
    console.print(f"The attacker's chance, from {percent(found.chances[0])} to {percent(found.chances[-1])}:")
    console.print(f"{_graph(found.chances)}\n")
    console.print(_accounts_table(found), "")
    for side, account in found.accounts.items():
        console.print(f"{names[side]} ({side}): {account.luck}")
    for number, choice in enumerate(found.costliest, 1):
        console.print(f"\n{number}. {names[choice.side]}, turn {choice.turn}, {choice.step}: {swing(-choice.cost)}")
        console.print(f"   Played: {_orders_in_words(battle, choice, choice.played)}.")
        console.print(f"   Better: {_orders_in_words(battle, choice, choice.better)}.")
        for reason in choice.reasons:
            console.print(f"   {printable(reason.blame, 600)}")
    if found.passed_over:
        console.print(f"\nLeft out: {counted(found.passed_over, 'action')} that today's rules would not repeat.")


def _graph(chances: list[float]) -> str:
    """One line of bars whose heights are the chances, thinned out until it fits a terminal."""
    stride = 1 + len(chances) // GRAPH_WIDTH
    heights = (min(len(BARS) - 1, int(chance * len(BARS))) for chance in chances[::stride])
    return "".join(BARS[height] for height in heights)


def _accounts_table(found: Review) -> Table:
    """A row for each side: its shots, hits and expected hits, and what its dice and its decisions gained it."""
    table = figures_table("side", "shots", "hits", "expected", "from dice", "from decisions")
    for side, account in found.accounts.items():
        table.add_row(
            side,
            str(len(account.shots)),
            str(account.hits),
            f"{account.expected_hits:.1f}",
            swing(account.dice),
            swing(account.decisions),
        )
    return table


def _orders_in_words(battle: Battle, choice: Choice, orders: Orders) -> str:
    """Orders given at a choice, on one line: as a player would say them if the ruleset can, or else in notation."""
    marshal = planner(battle.ruleset)
    if marshal is None:
        words = [str(order) for order in orders]
    else:
        words = marshal.describe(battle.records[choice.record].state, orders)
    return printable("; ".join(words), 1000) or "nothing"
