"""The steps of a battle, in rule-book order (rule 4). Each one's `finish` says what comes next."""

from game.core.machine import Machine
from game.rulesets.battleboard.steps.closing import Flee, Losses, Pursue, PursuitDice, Reckoning, Risk, Storm
from game.rulesets.battleboard.steps.firing import Allocate, AttackDice, Hinder, Return, ReturnDice
from game.rulesets.battleboard.steps.moving import Deploy, Move, React

MACHINE = Machine(
    {
        "deploy": Deploy(),
        # One phase.
        "move": Move(),
        "react": React(),
        "allocate": Allocate(),
        "hinder": Hinder(),
        "attack_dice": AttackDice(),
        "return": Return(),
        "return_dice": ReturnDice(),
        "losses": Losses(),
        "storm": Storm(),
        "reckoning": Reckoning(),
        # These two interrupt a move, a reaction or the losses.
        "risk": Risk(),
        "flee": Flee(),
        # After an army breaks.
        "pursue": Pursue(),
        "pursuit_dice": PursuitDice(),
    }
)
