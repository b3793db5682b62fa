"""What the players' clicks and keys mean. It knows squares and pieces, not pixels, and draws nothing.

Whoever is to act has the mouse, so the same controller serves hotseat and solo play.
"""

from collections.abc import Callable
from random import randint
from typing import NamedTuple

from game.ai.advice import Advice
from game.client.screens.battle.playback import PACES, Playback
from game.client.screens.battle.real_dice import Throwing
from game.client.screens.battle.table import Scene, Table
from game.core.actions import END, Action, IllegalAction, Refusal
from game.core.grid import AHEAD, Facing, Square
from game.core.planning import Orders
from game.core.sides import Side
from game.core.view import Counter, Line, Offer, View
from game.files.settings import ANIMATION, REAL_DICE, Settings

END_GUARD = 0.5
"""Seconds after the step changes in which another `end` is taken for a bounce or a double click."""
BANNER_GUARD = 1.0
"""Seconds in which a press is taken to have been meant for the computer's last animation."""
RECAP_LINES = 3


class Handover(NamedTuple):
    """The decision has passed to this side. `recap` is the gist of what it waited through, and `more` the rest."""

    side: Side
    recap: tuple[Line, ...]
    more: int
    since: float


class Controller:
    def __init__(
        self,
        table: Table,
        settings: Settings,
        clock: Callable[[], float],
        sound: Callable[[str], None],
        notify: Callable[[str], None],
    ) -> None:
        self.table, self.settings, self.clock, self.sound, self.notify = table, settings, clock, sound, notify
        self.selected: str | None = None
        self.square: Square | None = None
        """Under the pointer, or the keyboard's cursor."""
        self.piece: str | None = None
        """Under the pointer."""
        self.carrying = False
        """Whether the selected piece was picked up by a button that is still down."""
        self.variant = False
        self.menu = ""
        """The one whose buttons are on show, in place of the usual ones."""
        self.facing: Facing | None = None
        """The way that is being pointed, when a facing is wanted."""
        self.refused: tuple[Square, Refusal] | None = None
        self.suggestion: list[Offer] = []
        self.hint: Advice | None = None
        self.awaiting_hint = False
        self.plan: Advice | None = None
        """A hint whose whole plan is on show. It stays while its orders are being given."""
        self.plan_left: Orders = ()
        self.throwing: Throwing | None = None
        self.playback: Playback | None = None
        self.handover: Handover | None = None
        self.past: Scene | None = None
        self._step_changed = -END_GUARD
        self._reselected = self._chosen_for_them = False
        self._arrive()

    # What there is to show.

    @property
    def scene(self) -> Scene:
        return self.past or self.table.scene

    @property
    def listening(self) -> bool:
        """Whether a person may act now."""
        return bool(self.scene.offers) and self.playback is None and self.throwing is None

    @property
    def offers(self) -> list[Offer]:
        """The selected piece's."""
        return self.scene.offers_of[self.selected] if self.selected and self.listening else []

    @property
    def general(self) -> list[Offer]:
        return self.scene.general if self.listening else []

    @property
    def lit(self) -> dict[Square, Offer]:
        """What a click on each square would do."""
        offers = [each for each in self.general + self.offers if self.variant or not each.variant]
        offers.sort(key=lambda each: each.variant)
        return {offer.square: offer for offer in offers if offer.square is not None and offer.facing is None}

    @property
    def facings(self) -> list[Offer]:
        return [offer for offer in self.offers if offer.facing is not None]

    @property
    def buttons(self) -> list[Offer]:
        return [offer for offer in self.general + self.offers if offer.square is None or offer.facing is not None]

    @property
    def considered(self) -> Offer | None:
        if facings := self.facings:
            present = next(each.facing for each in self.scene.view.counters if each.id == self.selected)
            return max(facings, key=lambda offer: (offer.facing == self.facing, offer.facing == present))
        offer = None if self.square is None else self.lit.get(self.square)
        picking_up = self.piece in self.scene.ready and (self.piece != self.selected or self.carrying)
        return None if offer and not offer.piece and picking_up else offer

    @property
    def view(self) -> View:
        return (
            self.playback.view
            if self.playback
            else self.throwing.view
            if self.throwing and not self.past
            else self.scene.view
        )

    @property
    def hinted(self) -> Offer | None:
        action = self.hint.action if self.hint else self.table.guide
        return next((offer for offer in self.scene.offers if offer.action == action), None)

    @property
    def waiting(self) -> list[Counter]:
        """The pieces that could be put on the board now."""
        return [each for each in self.scene.view.counters if each.square is None and each.id in self.scene.ready]

    @property
    def changing_seats(self) -> bool:
        return self.handover is not None and not self.table.computers

    @property
    def can_undo(self) -> bool:
        if self.throwing:
            return bool(self.throwing.entered) or not self.table.computer_to_act
        return self.table.can_undo and self.past is None

    # Time.

    def tick(self) -> bool:
        """Returns whether anything changed."""
        moving = self.playback is not None
        if self.playback:
            self.playback.advance(self.clock())
            if self.playback.beat is None:
                self.skip()
        if not self.playback:  # or the two would share one interpreter, and the picture would stutter
            self.table.think()
        if self.table.answer and not (self.playback or self.past or self.throwing):
            self.play(self.table.answer)
            return True
        return moving

    def skip(self) -> None:
        if self.playback:
            self.playback = None
            self._arrive()

    def _arrive(self) -> None:
        """The board has caught up with the battle."""
        table, scene = self.table, self.table.scene
        side, records = table.battle.to_act, table.battle.records
        if side and scene.offers and side != records[-1].side and not table.guided:
            own = max((index for index, record in enumerate(records) if record.side == side), default=0)
            lines = [each.line for each in table.log if each.record >= own and each.line.icon != "heading"]
            news = [line for line in lines if line.side != side or line.icon in ("roll", "loss")]
            gist = [line for line in news if line.icon == "loss"] or news
            if news or not table.computers or len(records) == 1:
                self.handover = Handover(
                    side, tuple(gist[-RECAP_LINES:]), max(0, len(gist) - RECAP_LINES), self.clock()
                )
        if self.selected is None and scene.ready and (len(scene.ready) == 1 or self.waiting):
            self.selected, self._chosen_for_them = scene.ready[0], True

    def interrupt(self) -> bool:
        """Any press first skips an animation or dismisses a banner. Returns whether it may not also commit anything."""
        fresh = self.handover is not None and self.clock() - self.handover.since < BANNER_GUARD
        startled = self.playback is not None or self.changing_seats or fresh
        self.handover = self.refused = None
        self.skip()
        return startled

    # Pointing.

    def point_at(self, square: Square | None, piece: str | None) -> None:
        if square != self.square:
            self.refused = None
        self.square, self.piece = square, piece

    def press(self) -> None:
        """Act on the square pointed at, or select what is in it."""
        startled, square = self.interrupt(), self.square
        there = [counter for counter in self.scene.view.counters if square is not None and counter.square == square]
        there.sort(key=lambda counter: (counter.id != self.piece, counter.id not in self.scene.ready, counter.token))
        chosen = next((counter for counter in self.scene.view.counters if counter.id == self.selected), None)
        commanded = chosen is not None and self.listening and chosen.side == self.table.battle.to_act
        if self.considered:
            if not startled and (square is not None or not self.facings):
                self.play(self.considered.action)
        elif there and not (
            chosen and chosen.id in self.scene.ready and (there[0].side != chosen.side or chosen.square is None)
        ):
            self.select(there[0].id, carrying=True)
        elif commanded and square is not None and not startled:
            self._refuse(square)
        elif not self.waiting and not startled:
            self.selected = None

    def release(self) -> None:
        """Put down a piece that was dragged. A click on the piece that was already selected lets go of it."""
        carrying, self.carrying = self.carrying, False
        home = next((counter.square for counter in self.scene.view.counters if counter.id == self.selected), None)
        if not carrying or self.square is None:
            return
        if self.square == home:
            self.selected = None if self._reselected else self.selected
        elif self.considered and self.considered.piece:
            self.play(self.considered.action)
        elif self.listening:
            self._refuse(self.square)

    def _refuse(self, square: Square) -> None:
        assert self.selected
        scene = self.scene
        if refusal := self.table.battle.refusal(scene.display.attempt(scene.state, self.selected, square)):
            self.refused = square, refusal

    def select(self, piece: str | None, carrying: bool = False) -> None:
        if self.facings:
            return
        self._reselected, self._chosen_for_them = piece == self.selected and not self._chosen_for_them, False
        self.selected, self.carrying, self.refused, self.suggestion = piece, carrying, None, []
        self.hint, self.awaiting_hint, self.menu = None, False, ""
        self.variant = self.variant and self._reselected

    def let_go(self) -> None:
        """Of the selected piece; or of an order that is waiting for its facing."""
        self.undo() if self.facings else self.select(None)

    def select_next(self, direction: int) -> None:
        if ready := self.scene.ready:
            place = ready.index(self.selected) + direction if self.selected in ready else min(0, direction)
            self.select(ready[place % len(ready)])
            home = next(counter.square for counter in self.scene.view.counters if counter.id == self.selected)
            self.point_at(next(iter(self.lit), None) if home is None else home, None)

    def move_cursor(self, across: int, down: int) -> None:
        grid = self.scene.view.ground.grid
        if facings := self.facings:
            self.facing, self.square = AHEAD.index((across, down)), facings[0].square
        elif self.square is None:
            self.point_at(grid.at(grid.columns // 2, grid.rows // 2), None)
        elif (square := grid.beside(self.square, across, down)) is not None:
            self.point_at(square, None)

    def toggle_variant(self) -> None:
        self.variant = not self.variant

    def open_menu(self, menu: str) -> None:
        self.menu = menu

    # Acting.

    def play(self, action: Action) -> None:
        if objection := self.table.objection(action):
            self.notify(f"{objection}.")
        elif (
            self.settings[REAL_DICE]
            and not self.table.guided
            and (throwing := Throwing(self.table.battle, action)).sides
        ):
            self._clear()
            self.throwing, self.handover = throwing, None
        else:
            self._carry_out(action)

    def _clear(self) -> None:
        self.selected = self.facing = None
        self.select(None)

    def enter_die(self, face: int) -> None:
        throwing, battle = self.throwing, self.table.battle
        assert throwing
        throwing.enter(face)
        if not throwing.sides:
            self.throwing, self.past, battle.own_dice = None, None, lambda sides: throwing.entered.pop(0)
            self._carry_out(throwing.action)
            battle.own_dice = None

    def roll_for_them(self) -> None:
        assert self.throwing
        self.enter_die(randint(1, self.throwing.sides))

    def _carry_out(self, action: Action) -> None:
        table = self.table
        before, step, unhurried = table.scene.view, (table.battle.step, table.battle.to_act), table.computer_to_act
        logged = len(table.log)
        table.play(action)
        if step != (table.battle.step, table.battle.to_act):
            self._step_changed = self.clock()
        if action in self.plan_left and step == (table.battle.step, table.battle.to_act):
            self.plan_left = tuple(order for order in self.plan_left if order != action)
        else:
            self.hide_plan()
        variant = self.variant
        self._clear()
        if action.piece in table.scene.ready and not table.battle.records[-1].events:  # the order is only half given
            self.selected, self.variant = action.piece, variant
        self.handover = None
        pace = PACES[str(self.settings[ANIMATION])]
        self.playback = Playback(
            before,
            table.scene.display.retouch,
            table.battle.records[-1].events,
            table.log[logged:],
            self.clock(),
            pace,
            unhurried,
            self.sound,
        )
        if self.playback.beat is None:
            self.skip()

    def end_step(self, confirm: Callable[[str, Callable[[], None]], None]) -> None:
        """`confirm` is called with a warning, and with what to do if the player means it."""
        if self.interrupt() or self.clock() - self._step_changed < END_GUARD or not self.scene.ending or self.throwing:
            return
        if not self.table.guided and (caution := self.scene.display.caution(self.scene.state)):
            confirm(caution, lambda: self.play(END))
        else:
            self.play(END)

    def undo(self) -> None:
        self.interrupt()
        if self.throwing and self.throwing.entered:
            self.throwing.take_back()
        elif self.throwing and self.can_undo:
            self.throwing = None
        elif self.can_undo:
            action = self.table.battle.records[-1].action
            try:
                self.table.undo()
            except IllegalAction:  # only in a save whose past has been tampered with
                return
            self._clear()
            self.hide_plan()
            self.select(action.piece or None if action else None)

    def suggest(self) -> None:
        """The first time, show a way to finish the step; the second time, take it."""
        self.interrupt()
        if suggestion := self.suggestion:
            for offer in suggestion:
                self.skip()
                self.play(offer.action)
        else:
            self.select(None)
            self.suggestion = [self.scene.display.offer(self.scene.state, action) for action in self.table.suggested()]

    def ask_for_hint(self) -> None:
        def show(advice: Advice) -> None:
            if self.awaiting_hint:
                self.select(advice.action.piece or None)
                self.awaiting_hint, self.facing = False, None
                self.hint = advice
                if hinted := self.hinted:
                    self.variant, self.facing, self.menu = bool(hinted.variant), hinted.facing, hinted.menu

        self.interrupt()
        if self.listening and not self.awaiting_hint:
            self.awaiting_hint = True
            self.hide_plan()
            self.table.advise(show)

    def show_plan(self) -> None:
        assert self.hint
        self.plan, self.plan_left = self.hint, self.hint.plan
        self.select(None)

    def hide_plan(self) -> None:
        self.plan, self.plan_left = None, ()

    # The past.

    def look_at(self, index: int) -> None:
        self.interrupt()
        battle = self.table.battle
        self.past = Scene(battle, max(0, index)) if max(0, index) < len(battle.records) - 1 else None
        self._clear()
        if self.past is None and len(self.scene.ready) == 1:
            self.selected = self.scene.ready[0]
