"""Questions that the tests of any ruleset ask of a scenario or a battle."""

import pytest

from game import IllegalAction
from game.core.events import Rolled, kind_name
from game.rulesets import RULESETS


def flaws(drawn):
    return [flaw.message for flaw in RULESETS[drawn.ruleset].schema.flaws(drawn)]


def offered(battle, beginning=""):
    """The legal actions that begin with these words."""
    return {str(action) for action in battle.legal_actions() if f"{action} ".startswith(f"{beginning} ".lstrip())}


def rolls(battle, kind=""):
    """All the rolls so far; or those of one kind, which is given as its word, as its fact's tag, or as a whole fact."""
    events = [event for record in battle.records for event in record.events if isinstance(event, Rolled)]
    return [event for event in events if kind in ("", event.kind, kind_name(event.kind))]


def refusal(battle, order):
    with pytest.raises(IllegalAction) as refused:
        battle.play(order)
    return str(refused.value)


def result(battle):
    return (battle.outcome.winner, battle.outcome.reason) if battle.outcome else None


def where(battle, *pieces):
    places = {piece.id: piece.square for piece in battle.pieces}
    return [places[piece] for piece in pieces]


def destinations(battle, piece, verb="move"):
    return {action.target for action in battle.legal_actions() if (action.verb, action.piece) == (verb, piece)}


def squares(names):
    return set(names.split())
