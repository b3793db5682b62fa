"""Giving a tabletop ruleset its deployment: its opening, what is shown of it, and the computer's part in it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.core.actions import Action
from game.core.events import Event
from game.core.grid import Square
from game.core.ruleset import ActionScorer, Display, Merits, Reading, Ruleset, Tactics
from game.core.scenario import Flaw, Scenario
from game.core.sides import Side
from game.core.view import PieceDetails
from game.tabletop.deployment import checks
from game.tabletop.deployment.drill_book import DrillBook
from game.tabletop.deployment.orders import Deploy
from game.tabletop.deployment.step import open_deployment
from game.tabletop.state import DEPLOY, F
from game.tabletop.tactics import deploying


def with_deployment(ruleset: Ruleset[F], book: DrillBook[F, Any]) -> Ruleset[F]:
    """The same ruleset, whose battles begin with deployment if there is anything to deploy."""

    def begin(scenario: Scenario, events: list[Event]) -> F:
        state = ruleset.begin(scenario, events)
        open_deployment(state, events)
        return state

    def flaws(scenario: Scenario) -> list[Flaw]:
        return [*ruleset.schema.flaws(scenario), *checks.flaws(book, ruleset.codec.opening(scenario))]

    return replace(
        ruleset,
        begin=begin,
        schema=replace(ruleset.schema, flaws=flaws),
        display=_display(ruleset.display),
        tactics=_tactics(ruleset.tactics, book),
    )


def _display(display: Display[F]) -> Display[F]:
    """A ruleset's display, with what a click means and what a piece's card says during deployment."""

    def attempt(state: F, piece: str, square: Square) -> Action:
        if state.step == DEPLOY:
            return Action(Deploy.verb, piece, state.grid.names[square])
        return display.attempt(state, piece, square)

    def details(state: F, name: str) -> PieceDetails:
        shown = display.details(state, name)
        return shown._replace(status="To be deployed") if state.is_undeployed(name) else shown

    return replace(display, attempt=attempt, details=details)


def _tactics(tactics: Tactics[F], book: DrillBook[F, Any]) -> Tactics[F]:
    """A ruleset's tactics, with every level deploying by the one planner. No position is judged until that is done."""
    scorer = tactics.marshal
    assert isinstance(scorer, ActionScorer)

    def or_deploying(merits: Merits[F]) -> Merits[F]:
        def either(state: F, actions: Sequence[Action]) -> list[float]:
            return deploying.merits(book, state, actions) if state.step == DEPLOY else merits(state, actions)

        return either

    def read(state: F) -> Reading | Side | None:
        return None if state.step == DEPLOY else scorer.read(state)

    marshal = replace(scorer, foresight=or_deploying(scorer.foresight), read=read)
    return replace(tactics, merits=or_deploying(tactics.merits), marshal=marshal)
