"""What the players' clicks and keys do to a battle. It knows squares and pieces, not pixels, and draws nothing.

Whoever is to act has the mouse, so the same controller serves hotseat and solo play.
"""

from collections.abc import Callable
from functools import partial
from random import randint

from game.ai.advice import Advice
from game.client.screens.battle.hints import Hints
from game.client.screens.battle.scene import Scene
from game.client.screens.battle.selection import Refused, Selection
from game.client.screens.battle.sitting import Sitting
from game.client.screens.battle.timeline import Timeline
from game.core.actions import END, Action, IllegalAction, Refusal
from game.core.grid import AHEAD, Square
from game.core.history import Record
from game.core.planning import Orders
from game.core.view import Offer
from game.files.settings import REAL_DICE, Settings

END_GUARD = 0.5
"""Seconds after the step changes in which another `end` is taken for a bounce or a double click."""


class Controller:
    """Turns presses into actions for a sitting, and keeps the selection, the timeline and the hints in step with it."""

    def __init__(
        self,
        sitting: Sitting,
        settings: Settings,
        clock: Callable[[], float],
        sound: Callable[[str], None],
        notify: Callable[[str], None],
    ) -> None:
        """`sound` plays the sound of that name, and `notify` shows a passing message."""
        self.sitting = sitting
        self.settings = settings
        self.notify = notify
        self.timeline = Timeline(sitting, settings, clock, sound)
        self.selection = Selection(self.timeline)
        self.hints = Hints(sitting)
        self._step_changed = -END_GUARD
        self._catch_up()

    # Time.

    def tick(self) -> bool:
        """Let the playback go on, or else a computer player think and act. Returns whether anything changed."""
        timeline = self.timeline
        playback = timeline.playback
        if playback:
            playback.advance(timeline.clock())
            if playback.beat is None:
                self._catch_up()
        # A computer does not think during a playback: they would share one interpreter, and the picture would stutter.
        if timeline.playback or timeline.past or self.sitting.throwing:
            return playback is not None
        return self._advance() or playback is not None

    def skip(self) -> None:
        """Cut short any playback, and show the battle as it stands."""
        if self.timeline.playback:
            self._catch_up()

    def _catch_up(self) -> None:
        """End any playback to show the battle as it stands, and select a piece if the choice is obvious."""
        self.timeline.catch_up()
        self.selection.select_the_obvious()

    def interrupt(self) -> bool:
        """Skip any playback and dismiss any banner, as every press does. Returns whether the press must do no more."""
        startled = self.timeline.would_startle
        self.timeline.handover = None
        self.selection.refused = None
        self.skip()
        return startled

    def look_at(self, index: int) -> None:
        """Show the battle after the record with that index. The last record, or any beyond it, is the present."""
        self.interrupt()
        self.timeline.look_at(index)
        self._clear()
        ready = self.timeline.scene.ready
        if len(ready) == 1:
            self.selection.selected = ready[0]

    # Pointing.

    def press(self) -> None:
        """Act on the square that is pointed at, or select what is in it.

        An order with a facing or a pace to choose waits until the button comes up, so that those can still be changed.
        """
        selection = self.selection
        startled = self.interrupt()
        if offer := selection.considered:
            if selection.square is not None and not startled:
                self._press_on(offer)
        elif piece := selection.piece_to_pick():
            self.select(piece, carrying=True)
        elif startled:
            return
        elif selection.square is not None and self._commands_selected():
            self._explain_refusal(selection.square)
        elif not selection.waiting:
            selection.selected = None

    def _press_on(self, offer: Offer) -> None:
        """Take a lit offer, or hold on to it if it can be adjusted. One that only wakes a piece picks that up."""
        selection = self.selection
        if selection.draft(offer).is_adjustable:
            selection.held_on = offer.square
            return
        self.take(offer)
        if not offer.piece and selection.counter and selection.counter.square == offer.square:
            self.select(selection.selected, carrying=True)

    def release(self) -> None:
        """Give the order that was held, or put down a piece that was dragged. Off the board, nothing is done.

        A click on the piece that was already selected lets go of it.
        """
        selection = self.selection
        offer = selection.considered
        held_on = selection.held_on
        was_carrying = selection.carrying
        selection.held_on = None
        selection.carrying = False
        if selection.square is None:
            return
        if held_on is not None:
            if offer and (selection.square == held_on or len(selection.draft(offer).facings) > 1):
                self.take(offer)
        elif not was_carrying:
            return
        elif selection.counter and selection.counter.square == selection.square:
            if selection.reselected:
                selection.selected = None
        elif offer and offer.piece:
            self.take(offer)
        elif self.timeline.listening:
            self._explain_refusal(selection.square)

    def turn(self, quarters: int) -> None:
        """Turn the ghost. With none, begin to turn on the spot the piece that is selected, or else pointed at."""
        selection = self.selection
        piece = selection.selected or selection.hovered
        if selection.considered and selection.considered.piece:
            selection.turn(quarters)
        elif piece and self.timeline.listening and (offer := selection.drafter.turning(piece)):
            counter = self.timeline.scene.counter(piece)
            assert counter and counter.facing is not None
            self.take(offer)
            selection.facing = (counter.facing + quarters) % len(AHEAD)

    def _commands_selected(self) -> bool:
        """Whether a person may act now, and has one of his own pieces selected."""
        counter = self.selection.counter
        return counter is not None and self.timeline.listening and counter.side == self.sitting.battle.to_act

    def _explain_refusal(self, square: Square) -> None:
        """Show why the selected piece cannot be sent to a square."""
        assert self.selection.selected
        scene = self.timeline.scene
        attempt = scene.display.attempt(scene.state, self.selection.selected, square)
        if refusal := self.sitting.battle.refusal(attempt):
            if refusal.of_notation:
                reason = f"That cannot be done now. {scene.prompt.wanted.rstrip('.')}"
                refusal = Refusal(reason, scene.display.step_rule(scene.state))
            self.selection.refused = Refused(square, refusal)

    def select(self, piece: str | None, carrying: bool = False) -> None:
        """Select the piece with that id, or nothing, unless an order is waiting for its facing."""
        if not self.selection.facings:
            if piece != self.selection.selected:
                self.hints.dismiss()
            self.selection.select(piece, carrying)

    def select_next(self, direction: int) -> None:
        """Select the next (1) or the previous (-1) piece that can act, and put the cursor on it."""
        if piece := self.selection.next_ready(direction):
            self.select(piece)
            self.selection.point_at_selected()

    def let_go(self) -> None:
        """Give up an order that is held or is waiting for its facing, or else let go of the selected piece."""
        if self.selection.held_on is not None:
            self.selection.held_on = None
        elif self.selection.facings:
            self.undo()
        else:
            self.select(None)

    def _clear(self) -> None:
        """Clear the selection, and put away any hint."""
        self.selection.clear()
        self.hints.dismiss()

    # Acting.

    def take(self, offer: Offer) -> None:
        """Give the whole order that an offer stands for, as its ghost shows it."""
        self.play(*self.selection.draft(offer).actions)

    def play(self, *actions: Action) -> None:
        """Take the legal actions of one order for the person who is to act, unless a teacher objects."""
        if objection := self.sitting.objection(actions):
            self.notify(f"{objection}.")
            return
        for action in actions:
            self.sitting.person.submit(action)
            self._advance()

    def enter_die(self, face: int) -> None:
        """Give the action that is waiting for real dice its next one."""
        self.sitting.real_dice.enter(self.sitting.battle, face)
        self._advance()

    def roll_for_player(self) -> None:
        """Enter a random face for the next real die. The battle's generator is not used."""
        assert self.sitting.throwing
        self.enter_die(randint(1, self.sitting.throwing.sides))

    def _advance(self) -> bool:
        """Drive the battle on, and show what comes of it. Returns whether an action was begun or finished."""
        sitting = self.sitting
        before = sitting.scene
        by_computer = sitting.computer_to_act
        was_throwing = sitting.throwing is not None
        if record := sitting.advance(real_dice=bool(self.settings[REAL_DICE])):
            self._show_played(record, before, by_computer)
            return True
        if sitting.throwing and not was_throwing:
            self._clear()
            self.timeline.handover = None
            return True
        return False

    def _show_played(self, record: Record, before: Scene, by_computer: bool) -> None:
        """Bring the plan and the selection up to date with a finished action, and begin to play it back."""
        assert record.action
        battle = self.sitting.battle
        if battle.step == before.state.step and battle.to_act == record.side:
            self.hints.tick_off(record.action)
        else:
            self._step_changed = self.timeline.clock()
            self.hints.hide_plan()

        variant = self.selection.variant
        self._clear()
        if record.action.piece in self.sitting.scene.ready and not record.events:  # the order is only half given
            self.selection.selected = record.action.piece
            self.selection.variant = variant

        playback = self.timeline.play_back(before, unhurried=by_computer)
        if playback.beat is None:
            self._catch_up()

    def end_step(self, confirm: Callable[[str, Callable[[], None]], None]) -> None:
        """End the step. If that would waste something, `confirm` is given a warning and a function that ends it."""
        if self.interrupt() or self.timeline.clock() - self._step_changed < END_GUARD:
            return
        scene = self.timeline.scene
        if not scene.ending or self.sitting.throwing:
            return
        caution = "" if self.sitting.guided else scene.display.caution(scene.state)
        if caution:
            confirm(caution, partial(self.play, END))
        else:
            self.play(END)

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would take anything back."""
        if self.sitting.throwing:
            return self.sitting.can_take_back
        return self.sitting.can_undo and self.timeline.past is None

    def undo(self) -> None:
        """Take back a real die, or the action that is waiting for one, or else the whole of the last order."""
        self.interrupt()
        if self.sitting.throwing:
            self.sitting.take_back()
        elif self.can_undo:
            action = self.sitting.battle.records[-1].action
            try:
                self.sitting.driver.undo()
                while self.sitting.scene.completion and self.sitting.can_undo:
                    self.sitting.driver.undo()
            except IllegalAction:  # only in a save whose past has been tampered with
                return
            self._clear()
            self.hints.hide_plan()
            self.selection.select_for_player(action.piece if action and action.piece else None)

    # Help.

    def suggest(self) -> None:
        """The first time, show a way to finish the step; the second time, take it."""
        self.interrupt()
        if suggestion := self.selection.suggestion:
            for offer in suggestion:
                self.skip()
                self.play(offer.action)
                if self.sitting.throwing:
                    break
        else:
            scene = self.timeline.scene
            self.select(None)
            self.selection.suggestion = [scene.display.offer(scene.state, each) for each in self.sitting.suggested()]

    @property
    def hinted_order(self) -> Orders:
        """The actions of the order that the hint on show, or else a teacher, is pointing to."""
        if self.hints.hint:
            return self.hints.hint.whole_order
        return self.sitting.guide

    @property
    def hinted(self) -> Offer | None:
        """The offer with which that order begins."""
        return self.timeline.scene.offer_for(next(iter(self.hinted_order), None))

    def ask_for_hint(self) -> None:
        """Ask the marshal what to do next. When he answers, his order is selected and shown, but not given."""
        self.interrupt()
        if self.timeline.listening and not self.hints.awaited:
            self.hints.ask(self._show_hint)

    def _show_hint(self, advice: Advice) -> None:
        """Put the marshal's advice on show, and select the piece that he would give an order to."""
        if not self.selection.facings:
            self.selection.select_for_player(advice.action.piece or None)
        self.hints.hint = advice
        if hinted := self.hinted:
            self.selection.prepare_for(hinted, self.selection.drafter.wishes_for(advice.whole_order))

    def show_plan(self) -> None:
        """Show the whole plan in place of the hint."""
        self.hints.show_plan()
        self.hints.dismiss()
        self.select(None)
