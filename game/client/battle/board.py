"""Draws the map and all that is on it."""

from collections.abc import Iterable

from game.client.battle import notes
from game.client.battle.controller import Controller
from game.client.battle.playback import TUMBLE, Playback
from game.client.look import art, marks, theme
from game.client.look.box import Box, Point
from game.client.look.canvas import Canvas
from game.client.look.map import Chart, box_of, centre_of
from game.client.look.marks import Placed
from game.client.look.theme import Style
from game.client.ui.frame import Frame
from game.core.events import Aimed, Moved, Removed, Rolled
from game.core.grid import Square
from game.core.view import Arrow, Offer, View
from game.core.words import percent

ARROW_COLOURS = {"attack": theme.INK, "aid": theme.CENTRE_LINE}


def draw_position(canvas: Canvas, box: Box, view: View) -> Chart:
    """A still picture of a position."""
    chart = Chart.fitting(view.ground.grid, box, canvas.scale)
    on_map = chart.draw(canvas, view.ground, view.centre_line)
    for placed in marks.arrange(chart.grid, view.counters):
        marks.draw_placed(on_map, placed)
    draw_arrows(on_map, view, view.arrows)
    return chart


def draw_arrows(canvas: Canvas, view: View, arrows: Iterable[Arrow], colour: str | None = None) -> None:
    grid = view.ground.grid
    tags = [
        (
            arrow,
            marks.shot(
                canvas, centre_of(grid, arrow.start), centre_of(grid, arrow.end), colour or ARROW_COLOURS[arrow.style]
            ),
        )
        for arrow in arrows
    ]
    for arrow, place in tags:
        if arrow.tag:
            marks.pill(
                canvas, arrow.tag, place, colour or ARROW_COLOURS[arrow.style], theme.INK if colour else theme.CREAM
            )


class BoardPicture:
    """One frame of the board during a battle."""

    def __init__(self, frame: Frame, chart: Chart, controller: Controller) -> None:
        self.frame, self.chart, self.controller = frame, chart, controller
        self.scene, self.grid = controller.scene, chart.grid
        self.view = controller.playback.view if controller.playback else self.scene.view
        self.placed = marks.arrange(self.grid, self.view.counters)
        self.canvas = chart.draw(frame, self.view.ground, self.view.centre_line)

    def centre(self, square: Square | str) -> Point:
        return centre_of(self.grid, self.grid.named[square] if isinstance(square, str) else square)

    def draw(self, noted: Iterable[str], threats: Iterable[Square], cursor: bool) -> None:
        controller, canvas = self.controller, self.canvas
        for square in threats:
            marks.light(canvas, box_of(self.grid, square), "threat")
        for name in set(noted):
            marks.light(canvas, box_of(self.grid, self.grid.named[name]), "note")
        if controller.playback:
            self._draw_beat(controller.playback)
            return
        lit, considered = controller.lit, controller.considered
        for square, offer in lit.items():
            marks.light(canvas, box_of(self.grid, square), offer.style)
        self._draw_trails()
        self._draw_counters()
        draw_arrows(canvas, self.view, self.view.arrows)
        for square, offer in lit.items():
            if offer is not considered:
                self._draw_tag(square, offer)
        for offer in controller.suggestion:
            self._draw_ghost(offer)
        if cursor and controller.square is not None:
            marks.cursor(canvas, box_of(self.grid, controller.square))
        if considered:
            self._draw_preview(considered)
        self._draw_carried()
        if controller.refused:
            notes.refusal(self.frame, self.chart, *controller.refused)

    def _draw_trails(self) -> None:
        standing = {each.counter.id: each.counter for each in self.placed}
        for move in self.scene.trails:
            if move.piece in standing:
                marks.trail(self.canvas, [self.centre(name) for name in move.squares], standing[move.piece].side)

    def _draw_counters(self) -> None:
        controller = self.controller
        ready = self.scene.ready if controller.listening else []
        for placed in self.placed:
            name = placed.counter.id
            hovered = name == controller.piece and name in ready and not controller.considered
            halo = theme.GOLD if name == controller.selected else theme.CREAM if hovered else None
            marks.draw_placed(self.canvas, placed, halo, ready=name in ready and name != controller.selected)

    def _draw_tag(self, square: Square, offer: Offer) -> None:
        if not offer.tag:
            return
        x, y = self.centre(square)
        fill = marks.LIGHTS[offer.style][1]
        if any(each.counter.square == square for each in self.placed):
            marks.pill(self.canvas, offer.tag, (x, y - 50), fill)
        elif offer.caption:
            art.draw(self.canvas, "pieces/pinned", (x - 18, y - 8), 32)
            marks.pill(self.canvas, offer.tag, (x + 14, y - 8), fill)
            self.canvas.text(offer.caption, Style(theme.HEAVY, 17, "#5c2e06"), (x, y + 20), "centre", 112)
        else:
            marks.pill(self.canvas, offer.tag, (x, y), fill)

    def _draw_ghost(self, offer: Offer) -> None:
        if offer.square is not None:
            counter = next(each for each in self.view.counters if each.id == offer.piece)
            x, y = self.centre(offer.square)
            art.draw_counter(
                self.canvas, counter, (x - 36, y + 35) if counter.token and counter.square is None else (x, y), 0.8, 0.8
            )

    def _draw_preview(self, offer: Offer) -> None:
        assert offer.square is not None
        preview, canvas = self.scene.preview(offer.action), self.canvas
        home = next(each.square for each in self.view.counters if each.id == offer.piece)
        if offer.style in ("attack", "aid") and home is not None:
            tag = percent(preview.odds.chance) if preview.odds and offer.style == "attack" else offer.tag
            draw_arrows(canvas, self.view, [Arrow(home, offer.square, "attack", tag)], theme.GOLD)
        else:
            self._draw_ghost(offer)
        if preview.path:
            marks.march(canvas, [self.centre(square) for square, _ in preview.path])
            for square, cost in preview.path[1:]:
                x, y = self.centre(square)
                marks.pill(canvas, cost, (x + 30, y + 30) if square == offer.square else (x, y), theme.GOLD, theme.INK)
            if offer.style == "halt":
                x, y = self.centre(offer.square)
                art.draw(canvas, "pieces/pinned", (x + 30, y - 28), 32)
        if preview.odds:
            rolls = self.scene.sequel(offer.action) == "roll"
            notes.odds(self.frame, self._site(offer.square, home), preview.odds, rolls)

    def _site(self, square: Square, other: Square | None) -> notes.Site:
        """Where a card about this square must not lie: on the two units concerned, and on what can be clicked."""
        weights = {each.counter.square: 1.0 for each in self.placed} | dict.fromkeys(self.controller.lit, 30.0)
        weights |= {other: 100.0, square: 100.0}
        cover = [
            (self.chart.square_box(each).inset(10), weight) for each, weight in weights.items() if each is not None
        ]
        return notes.Site(self.chart.square_box(square), cover, self.chart.box)

    def _draw_carried(self) -> None:
        controller = self.controller
        counter = next((each for each in self.view.counters if each.id == controller.selected), None)
        carried = controller.carrying and controller.selected in self.scene.ready and not controller.considered
        if counter and carried and controller.square not in (None, counter.square):
            art.draw_counter(self.canvas, counter, self.chart.on_map(self.frame.pointer), 1.05, 0.85)

    def _draw_beat(self, playback: Playback) -> None:
        assert playback.beat
        first, part, canvas = playback.beat.events[0], playback.part, self.canvas
        actors = {event.piece for event in playback.beat.events if isinstance(event, Moved | Removed)}
        for placed in self.placed:
            if placed.counter.id not in actors:
                acting = isinstance(first, Rolled | Aimed) and placed.counter.id == first.piece
                marks.draw_placed(canvas, placed, theme.GOLD if acting else None)
        shooter = self.grid.named[first.squares[0]] if isinstance(first, Rolled | Aimed) and first.squares else None
        draw_arrows(canvas, self.view, [arrow for arrow in self.view.arrows if arrow.start != shooter])
        if isinstance(first, Moved):
            self._draw_march(first, actors, part)
        elif isinstance(first, Removed):
            for placed in (each for each in self.placed if each.counter.id in actors):
                x, y = placed.centre
                art.draw_fallen(canvas, placed.counter, (x + 10 * part, y + 34 * part * part), placed.size, part)
        elif isinstance(first, Rolled | Aimed):
            self._draw_shot(first, playback)

    def _draw_march(self, move: Moved, party: set[str], part: float) -> None:
        end = self.grid.named[move.squares[-1]]
        arrived = [each._replace(square=end) if each.id in party else each for each in self.view.counters]
        starts = {each.counter.id: each for each in self.placed}
        eased = part * part * (3 - 2 * part)
        for goal in (each for each in marks.arrange(self.grid, arrived) if each.counter.id in party):
            start = starts.get(goal.counter.id, Placed(goal.counter, (goal.centre[0], goal.centre[1] - 24), goal.size))
            offset = goal.centre[0] - self.centre(end)[0], goal.centre[1] - self.centre(end)[1]
            between = ((x + offset[0], y + offset[1]) for x, y in map(self.centre, move.squares[1:-1]))
            path = [start.centre, *between, goal.centre]
            leg, along = divmod(min(eased, 0.999) * (len(path) - 1), 1)
            (x1, y1), (x2, y2) = path[int(leg)], path[int(leg) + 1]
            art.draw_counter(self.canvas, goal.counter, (x1 + (x2 - x1) * along, y1 + (y2 - y1) * along), goal.size)

    def _draw_shot(self, event: Rolled | Aimed, playback: Playback) -> None:
        assert playback.beat
        squares = [self.grid.named[name] for name in event.squares]
        if event.target and len(set(squares)) == 2:
            draw_arrows(self.canvas, self.view, [Arrow(squares[0], squares[1], "attack", "")], theme.GOLD)
            if isinstance(event, Rolled):
                marks.smoke(self.canvas, self.centre(squares[0]), self.centre(squares[1]), playback.part)
        if isinstance(event, Rolled) and playback.beat.line:
            site = self._site(squares[-1], squares[0]) if squares else self._site(len(self.grid.squares) // 2, None)
            tumbling = playback.part / TUMBLE if playback.part < TUMBLE else None
            notes.roll(self.frame, site, event, playback.beat.line, tumbling)
