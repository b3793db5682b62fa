"""A position on the map, still or in motion. It knows nothing of input."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from game.client.look import art, counters, marks, plans, theme
from game.client.look.arrows import draw_march, draw_shot, draw_smoke, draw_trail
from game.client.look.box import Box, Point
from game.client.look.canvas import Canvas
from game.client.look.counters import Placed
from game.client.look.lines import SQUARE
from game.client.look.map import TILE, Chart, box_of, centre_of
from game.client.screens.battle import notes
from game.client.screens.battle.playback import TUMBLE, Playback
from game.core.actions import Action
from game.core.events import Aimed, Moved, Removed, Rolled
from game.core.grid import AHEAD, Square
from game.core.planning import Orders
from game.core.view import Arrow, Offer, Preview, Threat, View

ARROW_COLOURS = {"attack": theme.INK, "aid": theme.CENTRE_LINE}


def draw_position(canvas: Canvas, box: Box, view: View) -> Chart:
    picture = Picture(canvas, Chart.fitting(view.ground.grid, box, canvas.scale), view)
    picture.draw_still()
    return picture.chart


class Picture:
    """Making one draws the bare map."""

    def __init__(self, screen: Canvas, chart: Chart, view: View) -> None:
        self.screen, self.chart, self.view, self.grid = screen, chart, view, chart.grid
        self.placed = counters.arrange(self.grid, view.counters)
        self._ghosts: set[Square] = set()
        self.canvas = chart.draw(screen, view.ground, view.centre_line)
        for square, side in view.flags:
            marks.flag(self.canvas, box_of(self.grid, square), side)
        for sign in view.signs:
            if sign.art:
                art.draw(self.canvas, sign.art, self.centre(sign.square), TILE)
        for plan in view.plans:
            plans.draw_course(self.canvas, self.grid, plan)
        for zone in view.zones:
            marks.zone(self.canvas, self.grid, zone)

    def centre(self, square: Square | str) -> Point:
        return centre_of(self.grid, self.grid.named[square] if isinstance(square, str) else square)

    def light(self, squares: Iterable[Square | str], style: str) -> None:
        for square in set(squares):
            marks.light(
                self.canvas, box_of(self.grid, self.grid.named[square] if isinstance(square, str) else square), style
            )

    def draw_still(self) -> None:
        for placed in self.placed:
            counters.draw_placed(self.canvas, placed)
        self.draw_labels()
        self.draw_arrows(self.view.arrows)

    def draw_labels(self) -> None:
        """They go over the counters."""
        for sign in (sign for sign in self.view.signs if sign.tag):
            (x, y), (across, down) = self.centre(sign.square), AHEAD[sign.side]
            marks.pill(self.canvas, sign.tag, (x + SQUARE / 2 * across, y + SQUARE / 2 * down), theme.INK)
        for plan in self.view.plans:
            plans.draw_name(self.canvas, self.grid, plan, {None, *(each.square for each in self.view.counters)})

    def draw_trails(self, moves: Iterable[Moved]) -> None:
        sides = {each.counter.id: each.counter.side for each in self.placed}
        for move in moves:
            if move.piece in sides:
                draw_trail(self.canvas, [self.centre(name) for name in move.squares], sides[move.piece])

    def draw_arrows(self, arrows: Iterable[Arrow], gold: bool = False) -> None:
        """Their tags go on top of them all."""
        tags = []
        for arrow in (arrow for arrow in arrows if arrow.start != arrow.end):
            fill = theme.GOLD if gold else ARROW_COLOURS[arrow.style]
            tags.append(
                (arrow.tag, draw_shot(self.canvas, self.centre(arrow.start), self.centre(arrow.end), fill), fill)
            )
        for tag, place, fill in tags:
            if tag:
                marks.pill(self.canvas, tag, place, fill, theme.INK if gold else theme.CREAM)

    def draw_ghost(self, offer: Offer) -> None:
        """Where a piece would stand. A square that holds a real counter is ringed instead."""
        if offer.square is None:
            return
        if any(each.counter.square == offer.square for each in self.placed):
            self.canvas.plate(box_of(self.grid, offer.square).inset(5), None, theme.GOLD, 5, 4)
            return
        counter = next(each for each in self.view.counters if each.id == offer.piece)
        x, y = self.centre(offer.square)
        if counter.token and offer.square in self._ghosts:
            counters.draw_counter(self.canvas, counter, (x - 36, y + 35), 0.8, 0.8)
        else:
            counters.draw_counter(self.canvas, counter, (x, y), 1.2 if counter.token else 0.8, 0.8)
        self._ghosts.add(offer.square)

    def draw_threats(self, threats: Iterable[Threat]) -> None:
        for threat in threats:
            marks.threat(self.canvas, box_of(self.grid, threat.square), threat.severity)

    def draw_threat_tags(self, threats: Iterable[Threat]) -> None:
        """They go over the counters."""
        for threat in (each for each in threats if each.tag):
            x, y = self.centre(threat.square)
            marks.pill(self.canvas, threat.tag, (x, y + SQUARE / 2 - 14), theme.REFUSAL)

    def draw_plan(self, orders: Orders, sketches: Mapping[Action, tuple[Offer, Preview]]) -> None:
        """Those of the orders that have a sketch, each with its number in the plan if there are several."""
        numbers: dict[Point, list[str]] = defaultdict(list)
        for number, order in enumerate(orders, 1):
            if order in sketches:
                offer, preview = sketches[order]
                self.draw_order(offer, preview)
                home = next((each for each in self.placed if each.counter.id == offer.piece), None)
                if home:
                    numbers[home.box.x + 6, home.box.y + 6].append(str(number))
                elif offer.square is not None:
                    x, y = self.centre(offer.square)
                    numbers[x - 36, y - 36].append(str(number))
        for place, labels in numbers.items() if len(orders) > 1 else ():
            marks.pill(self.canvas, ", ".join(labels), place, theme.GOLD, theme.INK)

    def draw_order(self, offer: Offer, preview: Preview) -> None:
        """An action that is being considered, in gold."""
        home = next((each.square for each in self.view.counters if each.id == offer.piece), None)
        if offer.square is None:
            self.light([] if home is None else [home], "note")
        elif not offer.piece:
            self.light([offer.square], "note")
        elif offer.style in ("attack", "aid") and home is not None and not preview.path:
            tag = offer.tag
            self.draw_arrows([Arrow(home, offer.square, "attack", tag)], gold=True)
        elif not preview.ghosts:
            self.draw_ghost(offer)
        for ghost in preview.ghosts:
            if ghost.square is not None:
                counters.draw_counter(self.canvas, ghost, self.centre(ghost.square), 0.92, 0.8)
        if preview.path:
            draw_march(self.canvas, [self.centre(square) for square, _ in preview.path])

    def site(self, square: Square, other: Square | None, clickable: Iterable[Square] = ()) -> notes.Site:
        """Where a card about this square must not lie: on the two units concerned, and on what can be clicked."""
        weights: Mapping[Square | None, float] = {
            **{each.counter.square: 1.0 for each in self.placed},
            **dict.fromkeys(clickable, 30.0),
            other: 100.0,
            square: 100.0,
        }
        about = self.chart.square_box(square)
        cover = tuple(  # a square matters as much however small it is drawn
            (self.chart.square_box(each).inset(about.w / 12), weight * (SQUARE / about.w) ** 2)
            for each, weight in weights.items()
            if each is not None
        )
        return notes.Site(about, cover, self.chart.box)

    def draw_beat(self, playback: Playback) -> None:
        assert playback.beat
        first, part, canvas = playback.beat.events[0], playback.part, self.canvas
        actors = {event.piece for event in playback.beat.events if isinstance(event, Moved | Removed)}
        for placed in self.placed:
            if placed.counter.id not in actors:
                acting = isinstance(first, Rolled | Aimed) and placed.counter.id == first.piece
                counters.draw_placed(canvas, placed, theme.GOLD if acting else None)
        self.draw_labels()
        shooter = self.grid.named[first.squares[0]] if isinstance(first, Rolled | Aimed) and first.squares else None
        self.draw_arrows([arrow for arrow in self.view.arrows if arrow.start != shooter])
        if isinstance(first, Moved):
            self._draw_march(first, actors, part)
        elif isinstance(first, Removed):
            for placed in (each for each in self.placed if each.counter.id in actors):
                x, y = placed.centre
                counters.draw_fallen(canvas, placed.counter, (x + 10 * part, y + 34 * part * part), placed.size, part)
        elif isinstance(first, Rolled | Aimed):
            self._draw_shot(first, playback)

    def _draw_march(self, move: Moved, party: set[str], part: float) -> None:
        end = self.grid.named[move.squares[-1]]
        arrived = [each._replace(square=end) if each.id in party else each for each in self.view.counters]
        starts = {each.counter.id: each for each in self.placed}
        eased = part * part * (3 - 2 * part)
        for goal in (each for each in counters.arrange(self.grid, arrived) if each.counter.id in party):
            start = starts.get(goal.counter.id, Placed(goal.counter, (goal.centre[0], goal.centre[1] - 24), goal.size))
            offset = goal.centre[0] - self.centre(end)[0], goal.centre[1] - self.centre(end)[1]
            between = ((x + offset[0], y + offset[1]) for x, y in map(self.centre, move.squares[1:-1]))
            path = [start.centre, *between, goal.centre]
            leg, along = divmod(min(eased, 0.999) * (len(path) - 1), 1)
            (x1, y1), (x2, y2) = path[int(leg)], path[int(leg) + 1]
            counters.draw_counter(
                self.canvas, goal.counter, (x1 + (x2 - x1) * along, y1 + (y2 - y1) * along), goal.size
            )

    def _draw_shot(self, event: Rolled | Aimed, playback: Playback) -> None:
        assert playback.beat
        squares = [self.grid.named[name] for name in event.squares]
        if event.target and len(set(squares)) == 2:
            self.draw_arrows([Arrow(squares[0], squares[1], "attack", "")], gold=True)
            if isinstance(event, Rolled):
                draw_smoke(self.canvas, self.centre(squares[0]), self.centre(squares[1]), playback.part)
        if isinstance(event, Rolled) and playback.beat.line:
            site = self.site(squares[-1], squares[0]) if squares else self.site(len(self.grid.squares) // 2, None)
            tumbling = playback.part / TUMBLE if playback.part < TUMBLE else None
            notes.roll(self.screen, site, event, playback.beat.line, tumbling)
