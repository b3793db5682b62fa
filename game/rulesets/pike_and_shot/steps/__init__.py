"""The steps of a turn in rule-book order (rule 5), and the tasks that interrupt them."""

from game.core.machine import Machine
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.steps import charging, harm, moving, siege, turn
from game.tabletop.initiative import Contest

MACHINE = Machine[Battlefield](
    {
        "weather": turn.Weather(),
        "wind": turn.Winds(),
        # A turn.
        "dawn": turn.Dawn(),
        "sap": siege.Sap(),
        "assault": moving.Assault(),
        "initiative": turn.Initiative(),
        "charge": charging.Declare(),
        "charges": charging.Charges(),
        "move": moving.Move(),
        "shoot": turn.Shoot(),
        "volleys": turn.Volleys(),
        "melee": turn.Melee(),
        "melees": turn.Melees(),
        "drift": turn.Drift(),
        "reckoning": turn.Reckoning(),
        # What comes of them.
        "mine": siege.Mine(),
        "petard": siege.Petard(),
        "blast": siege.Blast(),
        "contest": Contest(1),
        "face": moving.Face(),
        # A charge.
        "onset": charging.Onset(),
        "evade": charging.Evade(),
        "chase": charging.Chase(),
        "panic": charging.Panic(),
        "going_in": charging.GoingIn(),
        # Harm done.
        "smoke": harm.SmokeTest(),
        "shot": harm.Fire(),
        "batter": siege.Batter(),
        "strike": harm.Strike(),
        "save": harm.Save(),
        "toll": harm.Toll(),
        "morale": harm.Morale(),
    }
)
