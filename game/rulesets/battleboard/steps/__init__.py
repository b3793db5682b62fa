"""The steps of a battle, in rule-book order (rule 4). Each one's `finish` says what comes next."""

from typing import Any, cast

from game.core.machine import Machine
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.steps.decisions import BoardDecision
from game.rulesets.battleboard.steps.deploying import DeployStep
from game.rulesets.battleboard.steps.ending import PursueStep, PursuitDice, Reckoning, Storm
from game.rulesets.battleboard.steps.firing import AllocateStep, AttackDice, HinderStep
from game.rulesets.battleboard.steps.losses import FleeStep, Losses, Risk
from game.rulesets.battleboard.steps.moving import MoveStep, ReactStep
from game.rulesets.battleboard.steps.returning_fire import ReturnDice, ReturnStep

MACHINE: Machine[Board] = Machine(
    {
        "deploy": DeployStep(),
        # One phase.
        "move": MoveStep(),
        "react": ReactStep(),
        "allocate": AllocateStep(),
        "hinder": HinderStep(),
        "attack_dice": AttackDice(),
        "return": ReturnStep(),
        "return_dice": ReturnDice(),
        "losses": Losses(),
        "storm": Storm(),
        "reckoning": Reckoning(),
        # These two interrupt a move, a reaction or the losses.
        "risk": Risk(),
        "flee": FleeStep(),
        # After an army breaks.
        "pursue": PursueStep(),
        "pursuit_dice": PursuitDice(),
    },
    ending_rule="8",
)


def decision_at(board: Board) -> BoardDecision[Any]:
    """The present step of a board that is waiting for a player."""
    return cast("BoardDecision[Any]", MACHINE.decision(board))
