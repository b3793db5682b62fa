"""The steps of a turn in rule-book order (rule 5), and the tasks that interrupt them."""

from game.core.machine import Machine
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.steps import charging, command, fighting, moving, running, turn
from game.tabletop.initiative import Contest

MACHINE = Machine[Battlefield](
    {
        # A turn.
        "dawn": turn.Dawn(),
        "command": command.Command(),
        "compulsory": running.Compulsory(),
        "bonus": moving.Bonus(),
        "charge": charging.Charges(),
        "move": moving.Move(),
        "fire": fighting.Fire(),
        "volleys": fighting.Volleys(),
        "melees": fighting.Melees(),
        "tests": fighting.Tests(),
        "recovery": turn.Recovery(),
        # What comes of them.
        "contest": Contest(2, turn.generalship),
        "object": command.Object(),
        "dispatch": command.Dispatch(),
        "run": running.Run(),
        "pursue": running.Pursue(),
        "sabres": running.Sabres(),
        "leave": charging.Leave(),
        "dash": charging.Dash(),
        "react": charging.React(),
        "contact": charging.Contact(),
        "face": moving.Face(),
        "march": moving.March(),
        "shot": fighting.Shot(),
        "clash": fighting.Clash(),
        "follow_up": fighting.FollowUp(),
        "morale": fighting.Morale(),
    }
)
