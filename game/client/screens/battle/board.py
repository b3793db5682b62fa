"""The map as a player works on it: what is selected, lit, considered and refused."""

from collections.abc import Iterable, Sequence

from game.client.look import art, counters, marks, theme
from game.client.look.arrows import draw_pointer
from game.client.look.camera import is_large
from game.client.look.map import Chart, box_of
from game.client.look.theme import Style
from game.client.screens.battle import notes
from game.client.screens.battle.controller import Controller
from game.client.screens.battle.picture import Picture
from game.client.ui.frame import Frame
from game.core.grid import Square
from game.core.view import Offer, Threat


class BoardPicture(Picture):
    def __init__(self, frame: Frame, chart: Chart, controller: Controller) -> None:
        super().__init__(frame, chart, controller.view)
        self.frame, self.controller, self.scene = frame, controller, controller.scene

    def draw(self, noted: Iterable[str], threats: Sequence[Threat], cursor: bool, considered: Offer | None) -> None:
        controller = self.controller
        self.draw_threats(threats)
        self.light(noted, "note")
        if controller.playback:
            self.draw_beat(controller.playback)
            return
        lit, considered = controller.lit, considered or (controller.hinted if controller.hint else None)
        for square, offer in lit.items():
            self.light([] if threats else [square], offer.style)
        for zone in self.scene.details(controller.selected).zones if controller.selected else ():
            marks.zone(self.canvas, self.grid, zone)
        self.draw_trails(self.scene.trails)
        self._draw_counters()
        self.draw_labels()
        self.draw_arrows(self.view.arrows)
        for square, offer in lit.items():
            if not any(each and each.piece and square == each.square for each in (considered, controller.hinted)):
                self._draw_tag(square, offer)
        self.draw_threat_tags(threats)
        if controller.plan and not controller.past:
            self.draw_plan(controller.plan.plan, self.scene.sketch(controller.plan_left))
        for offer in controller.suggestion:
            self.draw_ghost(offer)
        if cursor and controller.square is not None:
            marks.cursor(self.canvas, box_of(self.grid, controller.square))
        if (guide := controller.hinted) and guide is not considered:
            self.draw_order(guide, self.scene.preview(guide.action))
        if considered and considered.square is not None:
            self._draw_preview(considered, considered.square)
        elif considered and considered.piece:
            self.draw_order(considered, self.scene.preview(considered.action))
        for offer in controller.facings:
            assert offer.square is not None and offer.facing is not None
            draw_pointer(self.canvas, self.centre(offer.square), offer.facing, offer is considered)
        self._draw_carried()
        if controller.refused:
            notes.refusal(self.frame, self.chart, *controller.refused)

    def _draw_counters(self) -> None:
        controller = self.controller
        ready = self.scene.ready if controller.listening else []
        for placed in self.placed:
            name = placed.counter.id
            hovered = name == controller.piece and name in ready and not controller.considered
            halo = (
                theme.GOLD if name == controller.selected or placed.counter.chosen else theme.CREAM if hovered else None
            )
            counters.draw_placed(self.canvas, placed, halo, ready=name in ready and name != controller.selected)

    def _draw_tag(self, square: Square, offer: Offer) -> None:
        if not offer.tag:
            return
        x, y = self.centre(square)
        fill = marks.LIGHTS[offer.style][1]
        if there := [each.counter for each in self.placed if each.counter.square == square]:
            marks.pill(self.canvas, offer.tag, (x, y + 6 if any(each.strain for each in there) else y - 50), fill)
        elif offer.caption:
            if offer.art:
                art.draw(self.canvas, offer.art, (x - 18, y - 8), 32)
            marks.pill(self.canvas, offer.tag, (x + 14, y - 8), fill)
            self.canvas.text(offer.caption, Style(theme.HEAVY, 17, "#5c2e06"), (x, y + 20), "centre", 112)
        elif is_large(self.grid) and square not in self.view.ground.squares:  # a hundred pills would hide the map
            self.canvas.text(offer.tag, Style(theme.SANS_BOLD, 30, theme.GREEN), (x, y), "centre")
        else:
            marks.pill(self.canvas, offer.tag, (x, y), fill)

    def _draw_preview(self, offer: Offer, target: Square) -> None:
        preview = self.scene.preview(offer.action)
        self.draw_order(offer, preview)
        for square, cost in (step for step in preview.path[1:] if step[1]):
            x, y = self.centre(square)
            marks.pill(self.canvas, cost, (x + 30, y + 30) if square == target else (x, y), theme.GOLD, theme.INK)
        if offer.art:
            x, y = self.centre(target)
            art.draw(self.canvas, offer.art, (x + 30, y - 28), 32)
        if preview.odds:
            home = next(each.square for each in self.view.counters if each.id == offer.piece)
            rolls = self.scene.sequel(offer.action) == "roll"
            targets = [square for square, each in self.controller.lit.items() if each.style in ("attack", "aid")]
            notes.odds(
                self.frame,
                self.site(target, home, [*targets, *(square for square, _ in preview.path)]),
                preview.odds,
                rolls,
            )

    def _draw_carried(self) -> None:
        controller = self.controller
        counter = next((each for each in self.view.counters if each.id == controller.selected), None)
        carried = controller.carrying and controller.selected in self.scene.ready and not controller.considered
        if counter and carried and controller.square not in (None, counter.square):
            counters.draw_counter(self.canvas, counter, self.chart.on_map(self.frame.pointer), 1.05, 0.85)
