"""The steps of a turn in rule-book order (rule 5), and the tasks that interrupt them."""

from game.rulesets.pike_and_shot.steps import charges, contact, fighting, firing, losses, moving, sapping, smoke, turn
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
