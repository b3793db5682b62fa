"""The steps of a turn in rule-book order (rule 5), and the tasks that interrupt them."""

from game.rulesets.pike_and_shot.steps import (
    charges,
    contact,
    deploying,
    fighting,
    firing,
    losses,
    moving,
    sapping,
    smoke,
    turn,
)
from game.tabletop.deployment.step import Deploying
from game.tabletop.state import DEPLOY
from game.tabletop.task_steps import tabletop_machine

MACHINE = tabletop_machine(
    {
        # Once, as the battle begins.
        "weather": smoke.Weather(),
        # Each turn.
        "dawn": turn.Dawn(),
        "sap": sapping.Sap(),
        "assault": moving.Assault(),
        "initiative": turn.Initiative(),
        "charge": charges.Declare(),
        "charges": charges.MakeCharges(),
        "move": moving.Movement(),
        "shoot": firing.Shoot(),
        "volleys": firing.Volleys(),
        "melee": fighting.ChooseMelee(),
        "melees": fighting.Melees(),
        "drift": smoke.Drift(),
        "reckoning": turn.Reckoning(),
        # Once, before the first turn, if there is anything to deploy.
        DEPLOY: Deploying(deploying.DRILL_BOOK),
    },
    (
        *smoke.TASK_STEPS,
        *sapping.TASK_STEPS,
        *turn.TASK_STEPS,
        *charges.TASK_STEPS,
        *contact.TASK_STEPS,
        *moving.TASK_STEPS,
        *firing.TASK_STEPS,
        *fighting.TASK_STEPS,
        *losses.TASK_STEPS,
    ),
    ending_rule="14",
)
