"""The one line that always says who acts, and what is wanted."""

from game.client.screens.battle.controller import Controller
from game.core.view import Offer

SEQUELS = {
    "roll": "This rolls the dice.",
    "draw": "This draws the next card.",
    "handover": "This ends the step, and cannot be undone.",
}


def prompt(controller: Controller, considered: Offer | None) -> tuple[str, str]:
    scene, table, battle = controller.scene, controller.table, controller.table.battle
    if controller.past:
        return f"Looking back: action {scene.index} of {len(battle.records) - 1}.", "End or Esc returns to the present."
    if controller.throwing:
        deed = "Draw a card" if controller.throwing.cards else "Roll the die"
        return f"{deed}, and enter it.", "Z takes one back."
    if controller.playback and controller.playback.lines_to_come:
        return "The dice are rolling.", "Any key or click skips ahead."
    if battle.to_act is None:
        return "The battle is over.", scene.view.verdict
    if table.computer_to_act:
        return (
            f"{table.name(battle.to_act)} to act.",
            "" if table.guided else f"The computer ({battle.players[battle.to_act]}) is thinking.",
        )
    if controller.awaiting_hint:
        return "The marshal is thinking.", ""
    if controller.hint and (hinted := controller.hinted) and considered in (None, hinted):
        return f"Hint: {scene.in_words((hinted.action,))[0]}.", ""
    if controller.suggestion:
        return "A captain would deploy like this.", "Accept it, or pick up a piece to do it yourself."
    lead, rest = (
        controller.offers and controller.selected and scene.details(controller.selected).prompt
    ) or scene.prompt
    return lead, SEQUELS.get(scene.sequel(considered.action), rest) if considered else rest
