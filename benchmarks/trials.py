"""The battles that the computer is measured on."""

from functools import cache

from game import Battle
from game.custom import CustomBattle
from game.files.catalogue import shipped
from game.files.scenarios import load_scenario
from game.rulesets import RULESETS


@cache
def scenarios(ruleset):
    every = ((name, load_scenario(path)) for name, path in shipped().items())
    return [(name, scenario) for name, scenario in every if scenario.ruleset == ruleset]


def trial(ruleset, seed):
    """A new battle, with a name for its kind.

    It is a custom battle with free deployment (one in four a storm), on ground that the weights were not fitted to.
    A ruleset that has no custom battles plays each of its scenarios in turn.
    """
    if RULESETS[ruleset].umpire is None:
        name, scenario = scenarios(ruleset)[seed % len(scenarios(ruleset))]
        return name, Battle.start(scenario, seed)
    storm = seed % 4 == 3
    custom = CustomBattle(RULESETS[ruleset], seed, "storm" if storm else "random")
    return "storms" if storm else "field battles", Battle.start(custom.finished(), custom.dice_seed)
