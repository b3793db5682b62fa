"""The steps of a turn in rule-book order (rule 5), and those of the tasks that each card sets off."""

from game.rulesets.skirmish.steps import (
    acting,
    aftermath,
    deploying,
    drilling,
    fighting,
    firing,
    leading,
    moving,
    playing,
    turn,
    wounds,
)
from game.tabletop.deployment.step import Deploying
from game.tabletop.state import DEPLOY
from game.tabletop.task_steps import tabletop_machine

MACHINE = tabletop_machine(
    {
        "muster": turn.Muster(),
        "shuffle": turn.Shuffle(),
        "draw": turn.Draw(),
        "leftovers": playing.Leftovers(),
        "dusk": turn.Dusk(),
        "night": turn.Night(),
        # Once, before the first turn, if there is anything to deploy.
        DEPLOY: Deploying(deploying.DRILL_BOOK),
    },
    (
        *playing.STEPS,
        *leading.STEPS,
        *acting.STEPS,
        *moving.STEPS,
        *drilling.STEPS,
        *firing.STEPS,
        *fighting.STEPS,
        *aftermath.STEPS,
        *wounds.STEPS,
    ),
    ending_rule="13",
)
