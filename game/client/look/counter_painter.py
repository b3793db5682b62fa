"""The small board's manner: printed counters, a light in each square, and curved arrows. All in map units."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property

from game.client.look import arrow_tags, art, counters, marks, theme
from game.client.look.arrows import draw_march, draw_shot, draw_trail
from game.client.look.box import Box, Point
from game.client.look.canvas import Canvas, measure, wrap
from game.client.look.lines import SQUARE
from game.client.look.map import box_of
from game.client.look.painter import ARROW_COLOURS, Emphasis, Foresight, Painter, Trace, along
from game.client.look.theme import Style
from game.core.grid import Facing, Grid, Square
from game.core.view import Arrow, Counter, Offer, Preview, Threat, View, Zone

NAME_WIDTH = 98
NAME_LINE = 15


class CounterPainter(Painter):
    """Draws a view whose pieces face no way."""

    def __init__(self, canvas: Canvas, grid: Grid, view: View) -> None:
        super().__init__(canvas, grid, view)
        self._ghost_squares: set[Square] = set()
        self._arrow_tags: list[Box] = []

    @cached_property
    def placed(self) -> list[counters.Placed]:
        return counters.arrange(self.grid, self.view.counters)

    def draw_ground_marks(self) -> None:
        """The small board has nothing on its ground that is not part of its map."""

    def draw_zones(self, zones: Sequence[Zone], origin: Square | None) -> None:
        """A piece that faces no way has no zones."""

    def draw_facings(self, square: Square, facings: Iterable[Facing], chosen: Facing | None) -> None:
        """No way to face is ever on offer to such a piece."""

    def draw_offers(self, lit: Mapping[Square, Offer]) -> None:
        for square, offer in lit.items():
            self.light([square], offer.style)

    def draw_traces(self, traces: Iterable[Trace]) -> None:
        for trace in traces:
            draw_trail(self.canvas, [self.centre(square) for square in trace.squares], trace.side)

    def draw_pieces(self, emphasis: Emphasis, moving: Collection[str] = ()) -> None:
        for placed in self.placed:
            piece = placed.counter.id
            is_selected = piece in emphasis.selected
            halo = None
            if is_selected or placed.counter.chosen:
                halo = theme.GOLD
            elif piece == emphasis.pointed:
                halo = theme.CREAM
            if piece not in moving:
                counters.draw_placed(self.canvas, placed, halo, ready=piece in emphasis.ready and not is_selected)

    def draw_arrows(self, arrows: Iterable[Arrow], gold: bool = False) -> None:
        tagged: list[Arrow] = []
        tags: list[arrow_tags.Tag] = []
        for arrow in arrows:
            if arrow.start == arrow.end:
                continue
            start = self.centre(arrow.start)
            end = self.centre(arrow.end)
            place = draw_shot(self.canvas, start, end, theme.GOLD if gold else ARROW_COLOURS[arrow.style])
            if arrow.tag:
                tagged.append(arrow)
                tags.append(arrow_tags.Tag(self._tag_box(arrow.tag, place), start, end))
        boxes = arrow_tags.spread(tags, self._arrow_tags)
        self._arrow_tags += boxes
        for arrow, box in zip(tagged, boxes, strict=True):
            if gold:
                marks.pill(self.canvas, arrow.tag, box.centre, theme.GOLD, theme.INK)
            else:
                marks.pill(self.canvas, arrow.tag, box.centre, ARROW_COLOURS[arrow.style])

    def _tag_box(self, tag: str, centre: Point) -> Box:
        """The room that a tag takes on the map. It is the greater, the further off the map is seen from."""
        zoom = max(1, self.canvas.least_scale / self.canvas.scale)
        return Box.around(centre, zoom * max(25, measure(tag, Style(theme.HEAVY, 17)) + 13), zoom * 23)

    def draw_offer_tags(
        self, lit: Mapping[Square, Offer], previewed: Collection[Square | None], foresee: Foresight
    ) -> None:
        for square, offer in lit.items():
            if offer.tag and square not in previewed:
                self._draw_tag(square, offer)

    def _draw_tag(self, square: Square, offer: Offer) -> None:
        """Draw the cost or the chance of an offer in its square, out of the way of any counter there."""
        x, y = self.centre(square)
        fill = marks.LIGHTS[offer.style].border
        if self._is_occupied(square):
            marks.pill(self.canvas, offer.tag, (x, y - 50), fill)
        elif offer.caption:
            if offer.art:
                art.draw(self.canvas, offer.art, (x - 18, y - 8), 32)
            marks.pill(self.canvas, offer.tag, (x + 14, y - 8), fill)
            self.canvas.text(offer.caption, Style(theme.HEAVY, 17, "#5c2e06"), (x, y + 20), "centre", 112)
        else:
            marks.pill(self.canvas, offer.tag, (x, y), fill)

    def _is_occupied(self, square: Square) -> bool:
        return any(placed.counter.square == square for placed in self.placed)

    def draw_threat_tags(self, threats: Iterable[Threat]) -> None:
        for threat in threats:
            if threat.tag:
                x, y = self.centre(threat.square)
                marks.pill(self.canvas, threat.tag, (x, y + SQUARE / 2 - 14), theme.REFUSAL)

    def draw_names(self, names: Mapping[str, str]) -> None:
        """Write a unit's name across its counter, and a token's at the foot of its square."""
        tokens_named: dict[Square, int] = defaultdict(int)
        for placed in self.placed:
            counter = placed.counter
            name = names.get(counter.id)
            if counter.square is None or not name:
                continue
            style = self.canvas.legible(Style(theme.HEAVY, 15, self.canvas.livery[counter.side].on_paper))
            x, y = self.centre(counter.square)
            if counter.token:
                lines: tuple[str, ...] = (name,)
                y += SQUARE / 2 - 8 - NAME_LINE * tokens_named[counter.square]
                tokens_named[counter.square] += 1
            else:
                lines = wrap(name, style, NAME_WIDTH)[:3]
                y -= 6
            width = max((measure(line, style) for line in lines), default=0)
            box = Box.around((x, y), width + 8, NAME_LINE * len(lines) + 2)
            self.canvas.plate(box, theme.CREAM, style.colour, 4)
            for line, row in zip(lines, box.inset(0, 1).rows(NAME_LINE), strict=False):
                self.canvas.text(line, style, row.centre, "centre")

    def draw_ghost(self, offer: Offer) -> None:
        """A square that holds a real counter is ringed instead."""
        if offer.square is None:
            return
        if self._is_occupied(offer.square):
            self.canvas.plate(box_of(self.grid, offer.square).inset(5), None, theme.GOLD, 5, 4)
            return
        counter = next(counter for counter in self.view.counters if counter.id == offer.piece)
        x, y = self.centre(offer.square)
        if counter.token and offer.square in self._ghost_squares:
            counters.draw_counter(self.canvas, counter, (x - 36, y + 35), 0.8, 0.8)
        else:
            counters.draw_counter(self.canvas, counter, (x, y), 1.2 if counter.token else 0.8, 0.8)
        self._ghost_squares.add(offer.square)

    def draw_order(self, offer: Offer, preview: Preview) -> None:
        home = self.square_of(offer.piece)
        if offer.square is None:
            if home is not None:
                self.light([home], "note")
        elif not offer.piece:
            self.light([offer.square], "note")
        elif offer.style in ("attack", "aid") and home is not None and not preview.path:
            self.draw_arrows([Arrow(home, offer.square, "attack", offer.tag)], gold=True)
        elif not preview.ghosts:
            self.draw_ghost(offer)
        for ghost in preview.ghosts:
            if ghost.square is not None:
                counters.draw_counter(self.canvas, ghost, self.centre(ghost.square), 0.92, 0.8)
        if preview.path:
            draw_march(self.canvas, [self.centre(square) for square, _ in preview.path])

    def draw_costs(self, offer: Offer, preview: Preview) -> None:
        for square, cost in preview.path[1:]:
            if cost:
                x, y = self.centre(square)
                place = (x + 30, y + 30) if square == offer.square else (x, y)
                marks.pill(self.canvas, cost, place, theme.GOLD, theme.INK)
        if offer.art and offer.square is not None:
            x, y = self.centre(offer.square)
            art.draw(self.canvas, offer.art, (x + 30, y - 28), 32)

    def draw_number(self, text: str, about: Box) -> None:
        marks.pill(self.canvas, text, (about.x + 6, about.y + 6), theme.GOLD, theme.INK)

    def draw_carried(self, counter: Counter, point: Point) -> None:
        counters.draw_counter(self.canvas, counter, point, 1.05, 0.85)

    def draw_marching(self, party: Collection[str], squares: Sequence[Square], part: float) -> None:
        end_x, end_y = self.centre(squares[-1])
        arrived = [each._replace(square=squares[-1]) if each.id in party else each for each in self.view.counters]
        starts = {placed.counter.id: placed.centre for placed in self.placed}
        goals = [placed for placed in counters.arrange(self.grid, arrived) if placed.counter.id in party]
        for goal in goals:
            goal_x, goal_y = goal.centre
            start = starts.get(goal.counter.id, (goal_x, goal_y - 24))  # a piece that deploys is dropped from above
            between = [(x + (goal_x - end_x), y + (goal_y - end_y)) for x, y in map(self.centre, squares[1:-1])]
            counters.draw_counter(self.canvas, goal.counter, along([start, *between, goal.centre], part), goal.size)

    def draw_falling(self, fallen: Collection[str], part: float) -> None:
        for placed in self.placed:
            if placed.counter.id in fallen:
                x, y = placed.centre
                centre = x + 10 * part, y + 34 * part * part
                counters.draw_fallen(self.canvas, placed.counter, centre, placed.size, part)

    def draw_leaving(self, leaving: Collection[str], part: float) -> None:
        for placed in self.placed:
            if placed.counter.id in leaving:
                counters.draw_leaving(self.canvas, placed, part)
