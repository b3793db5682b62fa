"""Refereeing a table: an action waits while the players roll their own dice and enter them."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.battle import Battle
from game.client.look import theme
from game.client.look.box import Box
from game.client.look.canvas import styled
from game.client.look.theme import Style
from game.client.ui import widgets
from game.client.ui.frame import Frame, Spot
from game.core.actions import Action
from game.core.dice import Roll
from game.core.events import Event, Rolled
from game.core.view import Line


class Throwing:
    """The battle is untouched until every die that the action needs has been entered."""

    def __init__(self, battle: Battle, action: Action) -> None:
        self.battle, self.action = battle, action
        self.entered: list[int] = []
        self._look_ahead()

    def enter(self, face: int) -> None:
        if 1 <= face <= self.sides:
            self.entered.append(face)
            self._look_ahead()

    def take_back(self) -> None:
        self.entered = self.entered[:-1]
        self._look_ahead()

    def _look_ahead(self) -> None:
        ruleset, state, left = self.battle.ruleset, self.battle.state.copy(), list(self.entered)
        ruleset.machine.apply(state, self.action, events := list[Event]())
        while isinstance(wanted := ruleset.machine.settle(state, events), Roll) and len(left) >= len(wanted.dice):
            ruleset.machine.resolve(state, tuple(left[: len(wanted.dice)]), events)
            del left[: len(wanted.dice)]
        self.view = ruleset.display.view(state)
        """As far as the dice so far have taken it."""
        self.lines = [(event, line) for event in events if (line := ruleset.display.narrate(state, event))]
        rolled = [event for event in events if isinstance(event, Rolled)]
        self.last: Line | None = ruleset.display.narrate(state, rolled[-1]) if rolled else None
        self.sides, self.asking, self.which = 0, None, ""
        """The die that is wanted now (0 if none is), what it is for, and which of its throw it is."""
        self.cards = wanted.faces if isinstance(wanted, Roll) else ()
        """If it is a card that is wanted, those that it could be."""
        if isinstance(wanted, Roll):
            ruleset.machine.resolve(state, (1,) * len(wanted.dice), trial := list[Event]())
            self.sides, self.asking = wanted.dice[len(left)], ruleset.display.narrate(state, trial[0])
            self.which = f", die {len(left) + 1} of {len(wanted.dice)}" * (len(wanted.dice) > 1)


def height(throwing: Throwing) -> float:
    return 56 + 36 * -(-len(set(throwing.cards)) // 2) if throwing.cards else 170


def _draw_cards(frame: Frame, box: Box, cards: Sequence[str], enter: Callable[[int], object]) -> None:
    frame.plate(box, theme.PANEL, theme.BRASS, weight=2)
    row, inside = box.inset(10).cut_top(28, 8)
    frame.text("Which card was drawn?", Style(theme.HEAVY, 20, theme.GOLD), (row.x, row.cy), room=row.w)
    cells = (cell for row in inside.rows(32, 4) for cell in row.columns(2, 4))
    for number, (cell, card) in enumerate(zip(cells, dict.fromkeys(cards), strict=False), 1):
        key = pygame.K_0 + number if number < 10 else None
        widgets.button(frame, cell, card, partial(enter, cards.index(card) + 1), key=key, tight=True)


def draw(frame: Frame, box: Box, throwing: Throwing, enter: Callable[[int], object]) -> None:
    if throwing.cards:
        _draw_cards(frame, box, throwing.cards, enter)
        return
    asking = throwing.asking
    assert asking and asking.side
    livery = theme.LIVERY[asking.side]
    frame.plate(box, theme.PANEL, livery.on_walnut, weight=2)
    row, inside = box.inset(14, 10).cut_top(28)
    frame.runs(styled(asking.text, theme.PROSE.sized(19)), (row.x, row.cy), room=row.w)
    row, inside = inside.cut_top(28, 6)
    frame.text(
        asking.wanted.capitalize() + throwing.which, Style(theme.HEAVY, 20, theme.GOLD), (row.x, row.cy), room=row.w
    )
    row, inside = inside.cut_top(54, 6)
    for face, cell in enumerate(row.columns(throwing.sides, 4), 1):
        hovered = frame.spot(Spot(f"Die {face}", cell, partial(enter, face), pygame.K_0 + face))
        frame.die(
            face,
            cell.centre,
            min(cell.w, 50),
            theme.GOLD if hovered else livery.fill,
            theme.INK if hovered else theme.CREAM,
        )
    last = (
        styled(throwing.last.detail, Style(theme.SANS, 15))
        if throwing.last
        else [("Click a face, or press its number.", theme.ASIDE)]
    )
    frame.runs([("Last: " * bool(throwing.last), theme.ASIDE), *last], (inside.x, inside.cy), room=inside.w)
