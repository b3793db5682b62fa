"""The steps of a turn in rule-book order (rule 5), and the tasks that each card sets off."""

from game.core.machine import Machine
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.steps import acting, aftermath, fighting, firing, leading, moving, playing, turn, wounds

MACHINE = Machine[Battlefield](
    {
        # A turn.
        "muster": turn.Muster(),
        "shuffle": turn.Shuffle(),
        "draw": turn.Draw(),
        "leftovers": playing.Leftovers(),
        "dusk": turn.Dusk(),
        "night": turn.Night(),
        # Cards and leaders.
        "play": playing.Play(),
        "interrupt": playing.Interrupt(),
        "rouse": leading.Rouse(),
        "lead": leading.Lead(),
        "walk": leading.Walk(),
        # A group's activation.
        "stir": acting.Stir(),
        "obey": acting.Obey(),
        "act": acting.Act(),
        "pace": moving.ChoosePace(),
        "march": moving.March(),
        "wheel": moving.Wheel(),
        "shift": moving.Shift(),
        "volley": firing.Hits(),
        "kills": firing.Kills(),
        "evade": fighting.Evade(),
        "contact": fighting.Contact(),
        "spur": fighting.Spur(),
        "blows": fighting.Blows(),
        # What comes of them.
        "aftermath": aftermath.Aftermath(),
        "withdraw": aftermath.Withdraw(),
        "run": aftermath.Run(),
        "setback": aftermath.Setback(),
        "risk": wounds.Risk(),
        "wound": wounds.Wound(),
        "recover": wounds.Recover(),
        "replace": wounds.Replace(),
    }
)
