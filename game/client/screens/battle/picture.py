"""A position on the map, still or in motion. It knows nothing of input."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from game.client.look import aim_marks, art, counters, marks, plans, theme
from game.client.look.arrows import draw_march, draw_shot, draw_smoke, draw_trail
from game.client.look.box import Box, Point
from game.client.look.canvas import Canvas, measure, wrap
from game.client.look.lines import SQUARE
from game.client.look.map import TILE, Chart, box_of, centre_of
from game.client.look.theme import Style
from game.client.look.thumbnails import draw_thumbnail
from game.client.screens.battle import arrow_tags, notes, rolls
from game.client.screens.battle.playback import TUMBLE, Playback
from game.client.screens.battle.scene import Sketch
from game.core.actions import Action
from game.core.events import Aimed, Moved, Removed, Rolled
from game.core.grid import AHEAD, Facing, Square
from game.core.planning import Orders
from game.core.view import Arrow, Offer, Preview, Threat, View

ARROW_COLOURS = {"attack": theme.INK, "aid": theme.CENTRE_LINE}
NAME_WIDTH = 98
NAME_LINE = 15


def draw_position(canvas: Canvas, box: Box, view: View) -> Chart:
    """Draw a whole position to fit a box, and return where its map lies."""
    chart = Chart.fitting(view.ground.grid, box, canvas.scale)
    if chart.is_thumbnail:
        draw_thumbnail(canvas, chart, view)
    else:
        Picture(canvas, chart, view).draw_still()
    return chart


class Picture:
    """One drawing of a position. Making it draws the bare map, and its methods add what lies on that."""

    def __init__(self, screen: Canvas, chart: Chart, view: View) -> None:
        self.screen = screen
        self.chart = chart
        self.view = view
        self.grid = chart.grid
        self.placed = counters.arrange(self.grid, view.counters)
        taken = [counter.square for counter in view.counters if counter.square is not None]
        self.canvas = chart.draw(screen, view.ground, view.centre_line, taken)
        """The map, to be drawn on in its own units."""
        self.canvas.wear(view.colours)
        self._ghost_squares: set[Square] = set()
        self._arrow_tags: list[Box] = []
        self._roll_site: notes.Site | None = None
        aim_marks.draw_squares(self.canvas, self.grid, view.aims)
        for square, side in view.flags:
            marks.flag(self.canvas, box_of(self.grid, square), side)
        for sign in view.signs:
            if sign.art:
                art.draw(self.canvas, sign.art, self.centre(sign.square), TILE)
        for plan in view.plans:
            plans.draw_course(self.canvas, self.grid, plan)
        for zone in view.zones:
            marks.zone(self.canvas, self.grid, zone)

    # Where things are.

    def _numbered(self, square: Square | str) -> Square:
        """The number of a square that is given by number or by name."""
        return self.grid.named[square] if isinstance(square, str) else square

    def centre(self, square: Square | str) -> Point:
        """The middle of a square, given by number or by name, in the map's units."""
        return centre_of(self.grid, self._numbered(square))

    def square_of(self, piece: str) -> Square | None:
        """The square of the piece with that id, or None if it is not on the board."""
        return next((counter.square for counter in self.view.counters if counter.id == piece), None)

    def piece_at(self, point: Point) -> str | None:
        """The id of the topmost piece at a point of the map, if any."""
        return next((placed.counter.id for placed in reversed(self.placed) if placed.box.holds(point)), None)

    def facing_towards(self, square: Square, point: Point) -> Facing:
        """The way that a piece in a square would most nearly face a point of the map."""
        x, y = self.centre(square)
        across = point[0] - x
        down = point[1] - y
        return max(range(len(AHEAD)), key=lambda facing: across * AHEAD[facing][0] + down * AHEAD[facing][1])

    def site(self, square: Square, other: Square | None, clickable: Iterable[Square] = ()) -> notes.Site:
        """The site for a note about a square. It must not hide that or the `other`, nor what can be clicked."""
        weights: Mapping[Square | None, float] = {
            **{placed.counter.square: 1.0 for placed in self.placed},
            **dict.fromkeys(clickable, 30.0),
            other: 100.0,
            square: 100.0,
        }
        about = self.chart.square_box(square)
        smallness = (SQUARE / about.w) ** 2  # a square matters as much however small it is drawn
        covers = [
            notes.Cover(self.chart.square_box(each).inset(about.w / 12), weight * smallness)
            for each, weight in weights.items()
            if each is not None
        ]
        return notes.Site(about, covers, self.chart.box)

    # What stands still.

    def light(self, squares: Iterable[Square | str], style: str) -> None:
        """Tint and border some squares, given by number or by name, in one of the styles of an offer or a note."""
        for square in set(squares):
            marks.light(self.canvas, box_of(self.grid, self._numbered(square)), style)

    def draw_still(self) -> None:
        """Draw the counters, the labels and the arrows, with nothing selected."""
        for placed in self.placed:
            counters.draw_placed(self.canvas, placed)
        self.draw_labels()
        self.draw_arrows(self.view.arrows)

    def draw_labels(self, moving: Collection[str] = ()) -> None:
        """Draw what goes over the counters: arrivals, the marks of aims, and the words of signs and standing orders.

        The pieces whose ids are in `moving` are left to the animation.
        """
        arrivals = [due for due in aim_marks.arrange_arrivals(self.view) if due.placed.counter.id not in moving]
        aim_marks.draw_arrivals(self.canvas, arrivals)
        still = [placed for placed in self.placed if placed.counter.id not in moving]
        aim_marks.mark_units(self.canvas, [*still, *(due.placed for due in arrivals)], self.view.aims)
        for sign in self.view.signs:
            if sign.tag:
                x, y = self.centre(sign.square)
                across, down = AHEAD[sign.side]
                marks.pill(self.canvas, sign.tag, (x + SQUARE / 2 * across, y + SQUARE / 2 * down), theme.INK)
        for plan in self.view.plans:
            plans.draw_name(self.canvas, self.grid, plan, {None, *(counter.square for counter in self.view.counters)})

    def draw_names(self, names: Mapping[str, str]) -> None:
        """Label the pieces with these names, by id: a unit across its counter, a token at the foot of its square."""
        tokens_named: dict[Square, int] = defaultdict(int)
        for placed in self.placed:
            counter = placed.counter
            name = names.get(counter.id)
            if counter.square is None or not name:
                continue
            style = Style(theme.HEAVY, 15, self.canvas.livery[counter.side].on_paper)
            x, y = self.centre(counter.square)
            if counter.token:
                lines: tuple[str, ...] = (name,)
                y += SQUARE / 2 - 8 - NAME_LINE * tokens_named[counter.square]
                tokens_named[counter.square] += 1
            else:
                lines = wrap(name, style, NAME_WIDTH)[:3]
                y -= 6
            width = min(NAME_WIDTH, max((measure(line, style) for line in lines), default=0))
            box = Box.around((x, y), width + 8, NAME_LINE * len(lines) + 2)
            self.canvas.plate(box, theme.CREAM, style.colour, 4)
            for line, row in zip(lines, box.inset(0, 1).rows(NAME_LINE), strict=False):
                self.canvas.text(line, style, row.centre, "centre", NAME_WIDTH)

    def draw_trails(self, moves: Iterable[Moved]) -> None:
        """Draw the way that each of these moves came, if its piece is still on the board."""
        sides = {placed.counter.id: placed.counter.side for placed in self.placed}
        for move in moves:
            if move.piece in sides:
                draw_trail(self.canvas, [self.centre(name) for name in move.squares], sides[move.piece])

    def draw_arrows(self, arrows: Iterable[Arrow], gold: bool = False) -> None:
        """Draw arrows, and then their tags on top of them all, clear of each other and of those drawn before."""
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

    def draw_threats(self, threats: Iterable[Threat]) -> None:
        """Redden each threatened square, the deeper the worse."""
        for threat in threats:
            marks.threat(self.canvas, box_of(self.grid, threat.square), threat.severity)

    def draw_threat_tags(self, threats: Iterable[Threat]) -> None:
        """Draw the figure of each threat that has one, which goes over the counters."""
        for threat in threats:
            if threat.tag:
                x, y = self.centre(threat.square)
                marks.pill(self.canvas, threat.tag, (x, y + SQUARE / 2 - 14), theme.REFUSAL)

    # Orders that have not been given.

    def draw_ghost(self, offer: Offer) -> None:
        """Draw an offer's piece faintly where it would stand. A square that holds a real counter is ringed instead."""
        if offer.square is None:
            return
        if any(placed.counter.square == offer.square for placed in self.placed):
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
        """Draw in gold what an action would do."""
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

    def draw_plan(self, orders: Orders, sketches: Mapping[Action, Sketch]) -> None:
        """Draw those of the orders that have a sketch, each with its number in the plan if there are several."""
        numbers: dict[Point, list[str]] = defaultdict(list)
        for number, order in enumerate(orders, 1):
            if order in sketches:
                offer, preview = sketches[order]
                self.draw_order(offer, preview)
                if corner := self._corner_for_number(offer):
                    numbers[corner].append(str(number))
        if len(orders) > 1:
            for corner, labels in numbers.items():
                marks.pill(self.canvas, ", ".join(labels), corner, theme.GOLD, theme.INK)

    def _corner_for_number(self, offer: Offer) -> Point | None:
        """Where an order's number goes: on its piece, or else in its square, if it has either on the board."""
        for placed in self.placed:
            if placed.counter.id == offer.piece:
                return placed.box.x + 6, placed.box.y + 6
        if offer.square is None:
            return None
        x, y = self.centre(offer.square)
        return x - 36, y - 36

    # What moves.

    def draw_beat(self, playback: Playback) -> None:
        """Draw the counters as far as a playback's present beat has got. Call it for each frame of the beat."""
        assert playback.beat
        event = playback.beat.events[0]
        shot = event if isinstance(event, Rolled | Aimed) else None
        moving = {each.piece for each in playback.beat.events if isinstance(each, Moved | Removed)}
        for placed in self.placed:
            if placed.counter.id not in moving:
                acting = shot is not None and placed.counter.id == shot.piece
                counters.draw_placed(self.canvas, placed, theme.GOLD if acting else None)
        self.draw_labels(moving)
        shooter = self.grid.named[shot.squares[0]] if shot and shot.squares else None
        self._arrow_tags = []
        self.draw_arrows([arrow for arrow in self.view.arrows if arrow.start != shooter])
        if isinstance(event, Moved):
            self._animate_march(event, moving, playback.part)
        elif isinstance(event, Removed) and playback.beat.is_loss:
            self._animate_fall(moving, playback.part)
        elif isinstance(event, Removed):
            self._animate_leaving(moving, playback.part)
        elif shot:
            self._animate_shot(shot, playback)

    def _animate_march(self, move: Moved, party: set[str], part: float) -> None:
        """Draw the pieces of `party` that `part` of the way along a move, slowly at its start and its end."""
        end = self.grid.named[move.squares[-1]]
        end_x, end_y = self.centre(end)
        coming = [arrival.counter for arrival in self.view.arrivals if arrival.counter.id in party]
        arrived = [each._replace(square=end) if each.id in party else each for each in (*self.view.counters, *coming)]
        starts = {placed.counter.id: placed.centre for placed in self.placed}
        eased = part * part * (3 - 2 * part)
        goals = [placed for placed in counters.arrange(self.grid, arrived) if placed.counter.id in party]
        for goal in goals:
            goal_x, goal_y = goal.centre
            start = starts.get(goal.counter.id, (goal_x, goal_y - 24))  # a piece that deploys is dropped from above
            between = [(x + (goal_x - end_x), y + (goal_y - end_y)) for x, y in map(self.centre, move.squares[1:-1])]
            counters.draw_counter(self.canvas, goal.counter, _along([start, *between, goal.centre], eased), goal.size)

    def _animate_fall(self, fallen: set[str], part: float) -> None:
        """Draw the pieces with these ids toppling, dropping and fading, as `part` goes from 0 to 1."""
        for placed in self.placed:
            if placed.counter.id in fallen:
                x, y = placed.centre
                counters.draw_fallen(
                    self.canvas, placed.counter, (x + 10 * part, y + 34 * part * part), placed.size, part
                )

    def _animate_leaving(self, leaving: set[str], part: float) -> None:
        """Draw the pieces with these ids leaving the board unharmed, as `part` goes from 0 to 1."""
        for placed in self.placed:
            if placed.counter.id in leaving:
                counters.draw_leaving(self.canvas, placed, part)

    def _animate_shot(self, event: Rolled | Aimed, playback: Playback) -> None:
        """Draw the arrow of an attack that is being named or rolled, and for a roll its smoke and its note."""
        assert playback.beat
        squares = [self.grid.named[name] for name in event.squares]
        if event.target and len(set(squares)) == 2:
            self.draw_arrows([Arrow(squares[0], squares[1], "attack", "")], gold=True)
            if isinstance(event, Rolled):
                draw_smoke(self.canvas, self.centre(squares[0]), self.centre(squares[1]), playback.part)
        if isinstance(event, Rolled) and playback.beat.line:
            if self._roll_site is None:  # a picture never outlasts its beat
                middle = len(self.grid.squares) // 2
                self._roll_site = self.site(squares[-1], squares[0]) if squares else self.site(middle, None)
            flight = playback.part / TUMBLE if playback.part < TUMBLE else None
            rolls.draw_note(self.screen, self._roll_site, event, playback.beat.line, flight)


def _along(path: list[Point], part: float) -> Point:
    """The point that is `part` of the way along a path, with the same time spent on each leg."""
    leg, fraction = divmod(min(part, 0.999) * (len(path) - 1), 1)
    x1, y1 = path[int(leg)]
    x2, y2 = path[int(leg) + 1]
    return x1 + (x2 - x1) * fraction, y1 + (y2 - y1) * fraction
