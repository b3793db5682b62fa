"""The battles that the computer is measured on. No training ever uses these seeds."""

from functools import cache
from random import Random

from game.core.scenario import Unit
from game.core.sides import SIDES
from game.custom import CustomBattle
from game.files.catalogue import shipped
from game.files.scenarios import load_scenario
from game.rulesets import RULESETS
from game.rulesets.battleboard.survey import FIELD
from training import setups

KINDS = ("custom", "shipped", "won", "light-horse")


@cache
def scenarios(ruleset):
    every = ((name, load_scenario(path)) for name, path in shipped().items())
    return [(name, scenario) for name, scenario in every if scenario.ruleset == ruleset]


def trial(ruleset, seed, kind="custom", side=SIDES[0]):
    """A name for the sort of battle, its scenario, and the seed of its dice.

    custom: rolled ground, bought armies and free deployment, and one in four a storm.
    shipped: each of the ruleset's scenarios in turn. A ruleset with no custom battles has only these.
    won: awkward ground, on which `side` has at least three times the enemy's points.
    light-horse: small armies, half of them light horse, with room to run.
    """
    random = Random(f"trial {seed}")
    if kind == "shipped" or RULESETS[ruleset].umpire is None:
        return *scenarios(ruleset)[seed % len(scenarios(ruleset))], seed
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
