"""The battles that the computer is measured on. No training ever uses these seeds."""

from functools import cache
from random import Random

from game.core.dice import SeededDice
from game.core.ground import Ground
from game.core.scenario import Army, Levy, Scenario, Unit
from game.core.setting_up import ready, unnamed
from game.core.sides import ENEMY, SIDES
from game.core.umpire import USUAL_SIZE
from game.custom import CustomBattle
from game.files.catalogue import shipped
from game.files.scenarios import load_scenario
from game.rulesets import DEFAULT, RULESETS
from game.rulesets.battleboard.survey import FIELD
from training import setups

KINDS = ("custom", "shipped", "won", "light-horse")
SIZES = ("small", USUAL_SIZE, "large")


@cache
def scenarios(ruleset):
    every = ((name, load_scenario(path)) for name, path in shipped().items())
    return [(name, scenario) for name, scenario in every if scenario.ruleset == ruleset]


def rolled(ruleset, seed, size=USUAL_SIZE, stronger=None, points=0):
    """The name of a kind of battle, each in turn, and a scenario of that kind with rolled ground and bought armies.

    The armies have those `points`, or else the usual ones for the kind, unless one side is to be `stronger` by half.
    """
    rules = RULESETS[ruleset]
    recipe, label = list(rules.schema.recipes.items())[seed % len(rules.schema.recipes)]
    levies = dict.fromkeys(SIDES, Levy(points))
    if stronger:
        points = rules.umpire.surveyor.sizes[size].points
        levies = {stronger: Levy(round(1.2 * points)), ENEMY[stronger]: Levy(round(0.8 * points))}
    armies = {side: Army(unnamed(side), levy=levies[side]) for side in SIDES}
    wanted = Scenario(label, ruleset, Ground(rules.schema.grid), armies, recipe=recipe, size=size)
    return label.lower(), ready(rules, wanted, SeededDice(-1 - seed))


def trial(ruleset, seed, kind="custom", side=SIDES[0], size=USUAL_SIZE):
    """A name for the sort of battle, its scenario, and the seed of its dice.

    custom: rolled ground, bought armies and free deployment, and one in four a storm. On the tabletop they are of that
        `size`, and the three kinds of battle come in turn.
    shipped: each of the ruleset's scenarios in turn.
    won: on the battleboard, awkward ground on which `side` has at least three times the enemy's points. On the
        tabletop, custom battles in which it has half as much again.
    light-horse: on the battleboard, small armies, half of them light horse, with room to run.
    """
    random = Random(f"trial {seed}")
    if kind == "shipped" or RULESETS[ruleset].umpire is None:
        return *scenarios(ruleset)[seed % len(scenarios(ruleset))], seed
    if ruleset != DEFAULT.name:
        return *rolled(ruleset, seed, size, side if kind == "won" else None), seed
    if kind == "won":
        return "won battles", setups.won_battle(random, side), seed
    if kind == "light-horse":
        scenario = setups.rolled_ground(random, FIELD)
        army = [Unit("", name) for name in ("light_horse", "light_horse", "reiters", "foot")]
        for each in SIDES:
            scenario = setups.with_army(scenario, each, army, random)
        return "light horse", scenario, seed
    storm = seed % 4 == 3
    custom = CustomBattle(RULESETS[ruleset], seed, "storm" if storm else "random")
    return "storms" if storm else "field battles", custom.finished(), custom.dice_seed
