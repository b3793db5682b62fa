"""What an activation could come to. Each action is worth the best that can be done by beginning with it."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from game.core.actions import Action, Refusal
from game.core.grid import FACINGS, Square, square_set
from game.rulesets.skirmish import fisticuffs, formations, shooting
from game.rulesets.skirmish.formations import HANDS, Station
from game.rulesets.skirmish.movement import Moves
from game.rulesets.skirmish.paces import RUN, Pace
from game.rulesets.skirmish.routes import Route
from game.rulesets.skirmish.state import DIRECTED, FREE_SHOT, Battlefield
from game.rulesets.skirmish.steps import moving
from game.rulesets.skirmish.tactics import harm
from game.rulesets.skirmish.tactics.order_values import OrderValues
from game.rulesets.skirmish.units import (
    ATTACK_COLUMN,
    COLUMNS,
    GUN,
    HORSE,
    LIMBERED,
    LINE,
    PRESENTED,
    SKIRMISH,
    SQUARE,
)
from game.tabletop.tactics.order_values import NEVER, TRIFLE
from game.tabletop.tasks import Task

SHORTLIST, TURNING = 4, 0.12
READY = 0.36, 0.55
"""What being loaded is worth, as a share of a close volley, to a captain and to a marshal."""
CONTROL = 0.4
"""What presenting adds to a volley."""


@lru_cache(maxsize=1 << 12)
def musketry(volley: float, loading: float, reload: int, unloaded: int, actions: int) -> float:
    """The most that so many actions of loading and firing come to, less the `loading` that each leaves undone."""
    idle = -loading * unloaded
    if not actions or not reload:
        return idle
    if unloaded:
        return musketry(volley, loading, reload, unloaded - 1, actions - 1)
    return max(idle, volley + musketry(volley, loading, reload, reload, actions - 1))


class Plans:
    def __init__(self, values: OrderValues, state: Battlefield, hasty: bool = False) -> None:
        """The field may be a trial, with the active unit changed. A `hasty` look weighs fewer moves."""
        self.hasty = hasty
        self.values, self.state, self.moves = values, state, Moves(state)
        self.unit, self.groups, self.activation = self.moves.unit, self.moves.groups, state.acting
        self.armed = [each for each in formations.front(state, self.unit) if each.weapon]
        self.reload = max((each.weapon.reload for each in self.armed if each.weapon), default=0)
        self.unloaded = max((each.unloaded for each in self.armed), default=0)
        self.loading = (
            READY[values.doctrine.foresight]
            * sum(0.06 * each.men for each in self.armed)
            / (self.reload or 1)
            / (1 + (self.unit.arm == HORSE))
        )
        self.rest = values.friends & ~square_set(values.state.units[each.id].square for each in self.groups)
        self.here = [Station(each, each.square, each.facing) for each in self.groups]
        self.now, self.volley = self.worth(self.here, self.moves.shape)

    # Standing somewhere.

    def worth(self, stations: Sequence[Station], shape: str) -> tuple[float, float]:
        """Of standing so, and of one volley from there."""
        values, squares = self.values, square_set(each.square for each in stations)
        value = volley = 0.0
        for place, (unit, square, facing) in enumerate(stations):
            post, others = values.post(unit, square, facing), (self.rest | squares) & ~(1 << square)
            value += values.value(unit, square, self.rest | squares, facing)
            if not post.fire:
                continue
            clear = self.state.terrain_map.sight(square, post.target, others)
            if place and shape in COLUMNS:
                value -= post.fire * bool(clear)
            elif clear and LIMBERED not in unit.marks:
                volley += post.fire / values.doctrine.fire * (1.7 if self.reload > 1 else 1)
        return value + self._order(stations, shape), volley

    def _order(self, stations: Sequence[Station], shape: str) -> float:
        """A line for fighting, a column for marching, and a square against horse."""
        near = self.values.square_values.about[stations[0].square][0]
        gap = min((distance for distance, foe in near if not foe.unit.broken), default=99)
        horse = any(foe.unit.arm == HORSE and not foe.unit.broken and distance <= 18 for distance, foe in near[:1])
        each = {LINE: 0.15, ATTACK_COLUMN: 0.05, SQUARE: 0.3 if horse else -0.5, "": 0}.get(
            shape, 0.14 if gap > 24 else 0.03
        )
        return each * len(stations)

    def then(self, volley: float, actions: int, unloaded: int | None = None) -> float:
        """What those actions would add, with such a volley to be had."""
        state = self.unloaded if unloaded is None else unloaded
        return (
            musketry(round(volley, 2), self.loading, self.reload, state, max(0, actions)) + self.loading * self.unloaded
        )

    def standing(self, stations: Sequence[Station], shape: str, actions: int) -> float:
        value, volley = self.worth(stations, shape)
        return value - self.now + self.then(volley, actions) - self.values.doctrine.inertia

    # Fire.

    def fire(self, target: str, ball: bool = False) -> float:
        state, values, done = self.state, self.values, 0.0
        for volley, _ in shooting.volleys(state, state.units[target], ball):
            groups, (kills, shock) = state.body(volley.target), shooting.expected(volley)
            done += sum(
                values.worth(each) * harm.loss(each, kills / len(groups), shock / len(groups)) for each in groups
            )
        left = self.activation.actions - (FREE_SHOT not in self.activation.boons)
        return done + self.then(self.volley, left, self.reload)

    @cached_property
    def best_fire(self) -> float:
        able = self.activation.actions or FREE_SHOT in self.activation.boons
        targets = shooting.choices(self.state, DIRECTED in self.activation.boons) if able else []
        return max((self.fire(each.id) for each in targets), default=0)

    def present(self) -> float:
        if not self.values.doctrine.foresight:
            return TRIFLE
        if self.activation.actions > 1 and self.volley:
            return self.volley * (1 + 1.6 * CONTROL) + self.then(0, 0, self.reload)
        return 2 * TRIFLE + self.volley * CONTROL

    # Moves.

    def paced(self, route: Route, pace: Pace) -> float:
        """With what it would come to if the dice fell short."""
        moves, chance, activation = self.moves, pace.chance(route.need), self.activation
        left = activation.actions - max(0, pace.actions - activation.strides)
        shape = "" if any(moves.others >> square & 1 for square, _ in route.path) else moves.shape
        gain = chance * self.standing(moves.stations(route), shape, left)
        if chance < 1:
            gain += (1 - chance) * self.standing(
                moves.stations(route, max(0, len(route.path) - 1 - (chance < 0.4))), shape, left
            )
        crossed = (self.state.at.get(square) for square, _ in route.path if moves.others >> square & 1)
        gain -= sum(0.15 * len(self.state.formation(each).members[1:]) for each in crossed if each)
        return gain - self._price(pace) + 0.001 * left

    def _price(self, pace: Pace) -> float:
        winded = sum(self.values.worth(each) * harm.loss(each, 0, 1) for each in self.groups) * (pace.name == RUN)
        return winded * (1 + 2 * self.values.doctrine.foresight) + CONTROL * self.volley * (
            PRESENTED in self.unit.marks
        )

    def marches(self) -> Iterator[tuple[Square, float]]:
        """The few destinations that look best, each with its merit."""
        moves, values, rough = self.moves, self.values, []
        guide = self.groups[0] if moves.shape in COLUMNS else self.unit
        posts, about = values.posts_of(guide), values.square_values.about
        here = posts[guide.square, guide.facing].value
        for square, route in moves.destinations.items():
            paces = moves.paces(route)
            chance = paces[-1 - (paces[-1].name == RUN and len(paces) > 1)].chance(route.need)
            if chance > (0.5 if self.hasty else 0.25) and (paces[0].name != RUN):
                value = posts[square, route.facings[-1]].value
                if route.facings[-1] != about[square][1] and not self.hasty:
                    value = max(value, posts[square, about[square][1]].value - TURNING)
                rough.append(((value - here) * (0.5 + chance / 2) - route.need / 500, square))
        short = [each for each in rough if len(moves.destinations[each[1]].path) == 1]
        for _, square in {*sorted(rough)[-2 if self.hasty else -SHORTLIST :], *sorted(short)[self.hasty - 2 :]}:
            route = moves.destinations[square]
            yield square, max(self.paced(route, pace) for pace in moves.paces(route))

    def charged(self, task: Task, pace: Pace | None = None) -> float:
        """At the best of its paces, unless one is given."""
        moves, values, way = self.moves, self.values, moving.intended(self.moves, task)
        assert way and way[1] is not None
        route, stations, target = way[0], moves.stations(way[0]), self.state.units[task.target]
        stations[0] = stations[0]._replace(facing=way[1])
        best = NEVER
        for each in [pace] if pace else moves.paces(route)[-2:]:
            if (chance := each.chance(route.need)) < 0.3 and not pace:
                continue
            trial, sides = moves.onset(stations, each.gait), (self.unit.side, target.side)
            ours, theirs = (fisticuffs.count(trial, side) for side in sides)
            lost, won = (
                values.worth(groups[0]) * harm.mauling(groups, *dice)
                for groups, dice in zip(
                    (fisticuffs.sharing(trial, side) for side in sides), ((ours, theirs), (theirs, ours)), strict=True
                )
            )
            gain = (
                0.15
                if target.arm in (SKIRMISH, GUN) and won > lost
                else values.doctrine.boldness * won - values.doctrine.prudence * lost
            )
            gain += 2 * values.square_values.urgency * (1 + 3 * (values.square_values.prizes >> target.square & 1))
            best = max(best, chance * gain - (1 - chance) * 0.3 * values.doctrine.foresight - self._price(each))
        return best

    # Everything else.

    def merit(self, action: Action) -> float:
        """Of any action but a move or a card."""
        moves, (verb, _, target, manner), left = self.moves, action, self.activation.actions - 1
        match verb:
            case "fire":
                return self.fire(target, bool(manner))
            case "charge":
                return self.charged(moving.as_task(self.state, action))
            case "load":
                return self.then(self.volley, left, self.unloaded - 1) if self.unloaded else TRIFLE
            case "present":
                return self.present()
            case "limber" | "unlimber":
                changed = self.unit._replace(marks=self.unit.marks ^ {LIMBERED})
                return self.standing([self.here[0]._replace(group=changed)], "", left)
            case "turn" if not isinstance(
                turned := formations.turning(self.state, self.unit, FACINGS.index(target)), Refusal
            ):
                order = sorted(turned[1], key=lambda each: turned[0].members.index(each.group.id))
                return self.standing(order, turned[0].shape, left)
            case "wheel" if not isinstance(wheel := moves.wheel(HANDS[target]), Refusal):
                return self.standing(wheel[0], moves.shape, 0) * min(1, 3.5 * (left + 1.5) / wheel[1])
            case "form" if not isinstance(places := moves.form(target, HANDS.get(manner, 0)), Refusal):
                dicers = len(moves.dicers(target, places))
                return self.standing(places, target, 0 if dicers else left) - 0.1 * dicers
        return NEVER
