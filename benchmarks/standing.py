"""Whether the tabletop marshal ever loses a battle that standing still would win.

The defender has the objectives, or only has to keep the enemy from passing, and faces an attacker who never moves. He
is often much the weaker, and the armies often begin within range. Each battle is fought first by `hold`, with several
seeds for the dice, and counts if he wins them all.
"""

from argparse import ArgumentParser
from dataclasses import replace
from functools import partial
from multiprocessing import Pool
from random import Random

from game import Battle, computer
from game.core.dice import SeededDice
from game.core.ground import Ground
from game.core.scenario import Army, Levy, Scenario
from game.core.setting_up import ready, unnamed
from game.core.sides import ATTACKER, DEFENDER
from game.rulesets import RULESETS

PROOFS = 3
"""How many times standing still must win."""


def position(ruleset, seed):
    """A rolled attack or rearguard, in which the attacker's zone is brought up to between one and five rows away."""
    rules, random = RULESETS[ruleset], Random(f"standing {seed}")
    points = rules.umpire.surveyor.sizes["small"].points
    budgets = {ATTACKER: points, DEFENDER: round(points * random.uniform(0.5, 1.2))}
    armies = {side: Army(unnamed(side), levy=Levy(budget)) for side, budget in budgets.items()}
    recipe = random.choice(("attack", "attack", "rearguard"))
    wanted = Scenario("Standing", ruleset, Ground(rules.schema.grid), armies, recipe=recipe, size="small")
    scenario = ready(rules, wanted, SeededDice(-1 - seed))
    grid = scenario.ground.grid
    first_row = max(map(grid.row, scenario.armies[DEFENDER].zone)) + 1 + random.randint(1, 5)
    zone = frozenset(square for square in grid.squares if grid.row(square) >= first_row)
    nearer = scenario.with_army(ATTACKER, replace(scenario.armies[ATTACKER], zone=zone))
    return scenario if not zone or any(rules.schema.flaws(nearer)) else nearer


def defender_wins(scenario, level, seed):
    battle = Battle.start(scenario, seed)
    players = {ATTACKER: computer("hold", seed), DEFENDER: computer(level, seed)}
    while battle.to_act:
        battle.play(players[battle.to_act].choose(battle))
    return battle.outcome.winner == DEFENDER


def marshal_wins(ruleset, seed):
    """Whether the marshal wins the position of that seed, or None if standing still does not always."""
    scenario = position(ruleset, seed)
    if not all(defender_wins(scenario, "hold", seed + proof) for proof in range(PROOFS)):
        return None
    return defender_wins(scenario, "marshal", seed)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--ruleset", choices=RULESETS, required=True)
    parser.add_argument("--positions", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.positions)
    with Pool(args.jobs) as pool:
        results = dict(zip(seeds, pool.map(partial(marshal_wins, args.ruleset), seeds, 1), strict=True))
    counted = {seed: won for seed, won in results.items() if won is not None}
    print(f"Standing still wins {len(counted)} of {len(seeds)} positions. The marshal wins {sum(counted.values())}.")
    if lost := [seed for seed, won in counted.items() if not won]:
        print("  He does not win seeds", *lost)


if __name__ == "__main__":
    main()
