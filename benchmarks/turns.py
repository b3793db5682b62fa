"""The processor time that a computer level takes over one turn of his own, as his army grows.

    python -m benchmarks.turns [--ruleset RULESET] [--level LEVEL] [--battles cut shipped rolled]

cut: armies of 25, 50 and 100 pieces from benchmarks/large/, in the first turn, both as listed and moved up to first
    contact. The engine's share, which is the carrying out of his orders and the listing of the next, is given apart.
shipped, rolled: every turn of each shipped battle, or of three large rolled ones. He plays both sides.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median
from time import process_time

from benchmarks.trials import rolled, scenarios
from game.ai.players import LADDER, computer
from game.battle import Battle
from game.core.sides import ATTACKER, SIDES
from game.files.scenarios import load_scenario

LARGE = Path(__file__).with_name("large")
TABLETOP = ("napoleonic", "pike-and-shot", "brigade-orders", "skirmish")
ARMIES = (25, 50, 100)
CLOSING = 5
"""How many rows the attacker is moved up for first contact. That leaves three between the armies."""


@dataclass
class Turn:
    """What one side's turn has cost, in seconds."""

    choosing: float = 0
    engine: float = 0
    decisions: int = 0


def timed_turns(scenario, level, last_turn=None):
    """Each side's turns in a battle in which that level plays both, up to some turn. Deployment is one of its own."""
    battle = Battle.start(scenario, 1)
    players = {side: computer(level, 1) for side in SIDES}
    turns = defaultdict(Turn)
    while battle.question and (last_turn is None or battle.turn <= last_turn):
        turn = turns[battle.to_act, 0 if battle.step == "deploy" else battle.turn]
        began = process_time()
        action = players[battle.to_act].choose(battle)
        chosen = process_time()
        battle.play(action)
        turn.choosing += chosen - began
        turn.engine += process_time() - chosen
        turn.decisions += 1
    return list(turns.values())


def cut(ruleset, pieces, rows_nearer):
    """The large battle with only the first so many pieces of each army, and the attacker moved up so many rows.

    The squares that he is moved to are cleared, since not all troops may stand in a wood.
    """
    scenario = load_scenario(LARGE / f"{ruleset}-100.yaml")
    grid = scenario.ground.grid
    armies = {side: replace(army, units=army.units[:pieces]) for side, army in scenario.armies.items()}
    moved = [replace(unit, square=unit.square - rows_nearer * grid.columns) for unit in armies[ATTACKER].units]
    armies[ATTACKER] = replace(armies[ATTACKER], units=tuple(moved))
    stood_on = {unit.square for unit in moved}
    terrain = {square: name for square, name in scenario.ground.squares.items() if square not in stood_on}
    return replace(scenario, armies=armies, ground=replace(scenario.ground, squares=terrain))


def report_cut(ruleset, level):
    for label, rows_nearer in (("as listed", 0), ("at first contact", CLOSING)):
        for pieces in ARMIES:
            turns = timed_turns(cut(ruleset, pieces, rows_nearer), level, last_turn=1)
            turn = max(turns, key=lambda each: each.choosing + each.engine)
            print(
                f"  {pieces:3} pieces {label}: {turn.choosing:.2f} s, and the engine {turn.engine:.2f} s,"
                f" for {turn.decisions} decisions"
            )


def report_whole(label, battles, level):
    seconds = sorted(turn.choosing for scenario in battles for turn in timed_turns(scenario, level))
    most = seconds[int(0.95 * len(seconds))]
    print(f"  {label}: median {median(seconds):.2f} s, 95% under {most:.2f} s, longest {seconds[-1]:.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--ruleset", choices=TABLETOP)
    parser.add_argument("--level", choices=LADDER, default="marshal")
    parser.add_argument("--battles", nargs="+", choices=("cut", "shipped", "rolled"), default=("cut", "shipped"))
    args = parser.parse_args()
    for ruleset in [args.ruleset] if args.ruleset else TABLETOP:
        print(f"{ruleset}, {args.level}")
        if "cut" in args.battles:
            report_cut(ruleset, args.level)
        if "shipped" in args.battles:
            report_whole("shipped", [scenario for _, scenario in scenarios(ruleset)], args.level)
        if "rolled" in args.battles:
            report_whole("large rolled", [rolled(ruleset, seed, "large")[1] for seed in range(3)], args.level)


if __name__ == "__main__":
    main()
