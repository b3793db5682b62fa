"""The steps of a turn in rule-book order (rule 5), and the steps that resolve the tasks which they schedule.

Each file holds one part of the turn: its decision, the orders that can be given in it, and the tasks that they lead to.
"""

from game.rulesets.brigade_orders.state import FIRST_ORDERS
from game.rulesets.brigade_orders.steps import (
    charging,
    commanding,
    deploying,
    fighting,
    firing,
    marching,
    morale_tests,
    moving,
    pursuing,
    reacting,
    running,
    turn,
)
from game.tabletop.deployment.step import Deploying
from game.tabletop.state import DEPLOY
from game.tabletop.task_steps import tabletop_machine

MACHINE = tabletop_machine(
    turn={
        "dawn": turn.Dawn(),
        "command": commanding.Commanding(),
        "compulsory": running.CompulsoryMoves(),
        "bonus": pursuing.BonusMoves(),
        "charge": charging.Charging(),
        "assaults": charging.RemainingCharges(),
        "move": moving.Moving(),
        "advances": moving.RemainingMoves(),
        "fire": firing.Firing(),
        "volleys": firing.RemainingFire(),
        "melees": fighting.Melees(),
        "tests": morale_tests.MoraleTests(),
        "recovery": turn.Recovery(),
        # Once, before the first turn, if there is anything to deploy.
        DEPLOY: Deploying(deploying.DRILL_BOOK),
        FIRST_ORDERS: deploying.FirstOrders(),
    },
    tasks=(
        *turn.TASK_STEPS,
        *commanding.TASK_STEPS,
        *running.TASK_STEPS,
        *pursuing.TASK_STEPS,
        *charging.TASK_STEPS,
        *reacting.TASK_STEPS,
        *marching.TASK_STEPS,
        *firing.TASK_STEPS,
        *fighting.TASK_STEPS,
        *morale_tests.TASK_STEPS,
    ),
    ending_rule="15",
)
