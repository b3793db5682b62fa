"""The steps of a turn in rule-book order (rule 5), and the tasks that interrupt them."""

from game.rulesets.napoleonic.steps import (
    blunders,
    break_tests,
    charging,
    commanders,
    deploying,
    evading,
    facing,
    fighting,
    firing,
    obeying,
    orders,
    sweeping,
    turn,
)
from game.tabletop.deployment.step import Deploying
from game.tabletop.state import DEPLOY
from game.tabletop.task_steps import tabletop_machine

MACHINE = tabletop_machine(
    turn={
        "withdraw": turn.Withdraw(),
        "initiative": orders.Initiative(),
        "orders": orders.Orders(),
        "commanders": commanders.Commanders(),
        "shoot": firing.Shoot(),
        "volleys": firing.Volleys(),
        "combats": fighting.Combats(),
        "reckoning": turn.Reckoning(),
        # Once, before the first turn, if there is anything to deploy.
        DEPLOY: Deploying(deploying.DRILL_BOOK),
    },
    tasks=(
        *facing.TASK_STEPS,
        *obeying.TASK_STEPS,
        *blunders.TASK_STEPS,
        *charging.TASK_STEPS,
        *evading.TASK_STEPS,
        *firing.TASK_STEPS,
        *fighting.TASK_STEPS,
        *sweeping.TASK_STEPS,
        *break_tests.TASK_STEPS,
    ),
    ending_rule="12",
)
