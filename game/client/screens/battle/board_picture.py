"""The map as a player works on it: what is selected, lit, considered and refused."""

from collections.abc import Iterable, Mapping, Sequence

from game.client.look import art, counters, marks, theme
from game.client.look.arrows import draw_pointer
from game.client.look.camera import is_large
from game.client.look.map import Chart, box_of
from game.client.look.theme import Style
from game.client.screens.battle import notes
from game.client.screens.battle.controller import Controller
from game.client.screens.battle.picture import Picture
from game.client.screens.battle.scene import Sequel
from game.client.ui.frame import Frame
from game.core.grid import Square
from game.core.view import Offer, Threat

CAPTION_DROP = 98
"""How far below a ghost its caption goes, to be clear of the pointers for its facing."""


class BoardPicture(Picture):
    """A picture of the moment that a controller has on show, with its selection and its hints."""

    def __init__(self, frame: Frame, chart: Chart, controller: Controller) -> None:
        super().__init__(frame, chart, controller.timeline.view)
        self.frame = frame
        self.controller = controller
        self.timeline = controller.timeline
        self.selection = controller.selection
        self.scene = controller.timeline.scene

    def draw(self, noted: Iterable[str], threats: Sequence[Threat], cursor: bool, considered: Offer | None) -> None:
        """Draw all that lies on the map. `noted` names squares to light, and `cursor` shows the keyboard's cursor."""
        self.draw_threats(threats)
        self.light(noted, "note")
        if self.timeline.playback:
            self.draw_beat(self.timeline.playback)
            return
        selection = self.selection
        hinted = self.controller.hinted
        if considered is None and self.controller.hints.hint:
            considered = hinted
        lit = selection.lit

        if not threats:
            for square, offer in lit.items():
                self.light([square], offer.style)
        if selection.selected:
            for zone in self.scene.details(selection.selected).zones:
                marks.zone(self.canvas, self.grid, zone)
        self.draw_trails(self.scene.trails)
        self._draw_counters()
        self.draw_labels()
        self.draw_arrows(self.view.arrows)
        previewed = [offer.square for offer in (considered, hinted) if offer and offer.piece]
        for square, offer in lit.items():
            if offer.tag and square not in previewed:
                self._draw_tag(square, offer)
        self.draw_threat_tags(threats)

        self._draw_proposals()
        self.draw_names(self._names_in_advice())
        if cursor and selection.square is not None:
            marks.cursor(self.canvas, box_of(self.grid, selection.square))
        if hinted and hinted is not considered:
            wishes = selection.drafter.wishes_for(self.controller.hinted_order)
            self.draw_order(hinted, selection.drafter.draft(hinted, wishes).preview)
        self._draw_considered(considered)
        self._draw_carried()
        if selection.refused:
            notes.draw_refusal(self.frame, self.chart, selection.refused.square, selection.refused.refusal)

    def _draw_counters(self) -> None:
        """Draw the counters: gold halos if selected or chosen, cream if ready and pointed at, and marks if ready."""
        selection = self.selection
        ready = self.scene.ready if self.timeline.listening else []
        for placed in self.placed:
            piece = placed.counter.id
            halo = None
            if piece == selection.selected or placed.counter.chosen:
                halo = theme.GOLD
            elif piece == selection.hovered and piece in ready and not selection.considered:
                halo = theme.CREAM
            counters.draw_placed(self.canvas, placed, halo, ready=piece in ready and piece != selection.selected)

    def _names_in_advice(self) -> Mapping[str, str]:
        """By id, the names of the pieces that the reasons on show speak of. No counter bears its name."""
        hints = self.controller.hints
        if self.timeline.past:
            return {}
        named: tuple[str, ...] = ()
        if hints.plan:
            named = hints.plan.named_in_case
        elif hints.hint:
            named = hints.hint.named_in_reason
        return {piece.id: piece.name for piece in self.scene.battle.pieces if piece.id in named}

    def _draw_tag(self, square: Square, offer: Offer) -> None:
        """Draw the cost or the chance of an offer in its square, out of the way of any counter there."""
        x, y = self.centre(square)
        fill = marks.LIGHTS[offer.style].border
        there = [placed.counter for placed in self.placed if placed.counter.square == square]
        if any(counter.strength.strain for counter in there):
            marks.pill(self.canvas, offer.tag, (x, y + 6), fill)
        elif there:
            marks.pill(self.canvas, offer.tag, (x, y - 50), fill)
        elif offer.caption:
            if offer.art:
                art.draw(self.canvas, offer.art, (x - 18, y - 8), 32)
            marks.pill(self.canvas, offer.tag, (x + 14, y - 8), fill)
            self.canvas.text(offer.caption, Style(theme.HEAVY, 17, "#5c2e06"), (x, y + 20), "centre", 112)
        elif is_large(self.grid) and square not in self.view.ground.squares:  # a hundred pills would hide the map
            self.canvas.text(offer.tag, Style(theme.SANS_BOLD, 30, theme.GREEN), (x, y), "centre")
        else:
            marks.pill(self.canvas, offer.tag, (x, y), fill)

    def _draw_proposals(self) -> None:
        """Draw what is left of the marshal's plan, and a captain's suggestion for deploying."""
        hints = self.controller.hints
        if hints.plan and not self.timeline.past:
            self.draw_plan(hints.plan.plan, self.scene.sketch(hints.plan_left))
        for offer in self.selection.suggestion:
            self.draw_ghost(offer)

    def _draw_considered(self, considered: Offer | None) -> None:
        """Draw what a click would do, and the ways that a piece may face if that is the choice."""
        if considered and considered.square is not None:
            self._draw_preview(considered, considered.square)
        elif considered and considered.piece:
            self.draw_order(considered, self.scene.preview(considered.action))
        for offer in self.selection.facings:
            assert offer.square is not None and offer.facing is not None
            draw_pointer(self.canvas, self.centre(offer.square), offer.facing, offer is considered)

    def _draw_preview(self, offer: Offer, target: Square) -> None:
        """Draw an order that has a square, with the cost of each step of its path and the note of its odds."""
        draft = self.selection.draft(offer)
        preview = draft.preview
        self.draw_order(offer, preview)
        if len(draft.facings) > 1:
            for facing in draft.facings:
                draw_pointer(self.canvas, self.centre(target), facing, facing == draft.facing)
        if preview.caption:
            x, y = self.centre(target)
            marks.pill(self.canvas, preview.caption, (x, y + CAPTION_DROP), theme.GOLD, theme.INK)
        for square, cost in preview.path[1:]:
            if cost:
                x, y = self.centre(square)
                marks.pill(self.canvas, cost, (x + 30, y + 30) if square == target else (x, y), theme.GOLD, theme.INK)
        if offer.art:
            x, y = self.centre(target)
            art.draw(self.canvas, offer.art, (x + 30, y - 28), 32)
        if preview.odds:
            targets = [square for square, each in self.selection.lit.items() if each.style in ("attack", "aid")]
            path = [square for square, _ in preview.path]
            site = self.site(target, self.square_of(offer.piece), clickable=targets + path)
            notes.draw_odds(self.frame, site, preview.odds, rolls=draft.sequel is Sequel.ROLL)

    def _draw_carried(self) -> None:
        """Draw a piece that is being dragged under the pointer, unless it is over a square that it can go to."""
        selection = self.selection
        counter = selection.counter
        if counter is None or not selection.carrying or counter.id not in self.scene.ready:
            return
        if selection.square not in (None, counter.square) and not selection.considered:
            counters.draw_counter(self.canvas, counter, self.chart.on_map(self.frame.pointer), 1.05, 0.85)
