"""Turning a scheme into a mission for each body of troops. None of this is a rule."""

from collections.abc import Iterator, Sequence
from math import sqrt

from game.core.grid import Square, squares_in
from game.core.sides import ENEMY
from game.tabletop import aims
from game.tabletop.geometry import turned
from game.tabletop.pieces import Role, Troops
from game.tabletop.tactics import errands
from game.tabletop.tactics.appreciation import Appreciation, Body, centre_of, how_far, shifted
from game.tabletop.tactics.doctrine import Doctrine
from game.tabletop.tactics.missions import Duty, Mission
from game.tabletop.tactics.schemes import Scheme

WIDE = 2
"""How many squares beyond the end of the enemy's line a flanking body rides."""
BEHIND = 2
"""How many squares behind the ground that is held a reserve waits."""
FULL_RESERVE = 3
"""An army needs so many bodies to keep one in reserve."""
SPEEDS = {Role.HORSE: 1.7, Role.LIGHT_FOOT: 1.2, Role.FOOT: 1.0}
"""The troops that are sent for objectives, and how fast they go beside foot."""


class Dispositions:
    """The missions that carry out a scheme in one position."""

    def __init__(self, seen: Appreciation, doctrine: Doctrine, earlier: Sequence[Mission] = ()) -> None:
        """A body keeps to the post or the objective of its `earlier` mission, unless another is clearly better."""
        self.seen = seen
        self.doctrine = doctrine
        self.earlier = {name: mission for mission in earlier if len(mission.units) > 1 for name in mission.units}
        self.pace = seen.yardstick.pace

    def missions(self, scheme: Scheme) -> list[Mission]:
        """A mission for each body, and after those any for single units, which overrule their body's."""
        seen = self.seen
        spent = [body for body in seen.own_bodies if self._is_spent(body, scheme)]
        fit = sorted((body for body in seen.own_bodies if body not in spent), key=lambda body: -body.strength)
        if scheme.kind == "march":
            missions = [self._marching(body) for body in fit]
        elif scheme.kind == "attack":
            missions = list(self._attacking(fit, scheme.enemies))
        elif scheme.squares:
            missions = list(self._on_the_ground(fit, scheme.squares))
        else:
            missions = [self._standing(body) for body in fit]
        free = [unit for body in fit for unit in body.units]
        return [*missions, *map(self._falling_back, spent), *self._detachments(free, scheme.squares)]

    def _is_spent(self, body: Body, scheme: Scheme) -> bool:
        """Whether a body should be kept out of the fight. That is only for an army that has fresher ones."""
        if body.is_broken:
            return True
        others = [each for each in self.seen.own_bodies if each is not body and not each.is_broken]
        has_fresher = any(each.health > self.doctrine.spent + 0.15 for each in others)
        is_last_throw = not self.seen.is_winning and self.seen.clock.turns <= 2
        return body.health < self.doctrine.spent and has_fresher and scheme.kind != "march" and not is_last_throw

    def _falling_back(self, body: Body) -> Mission:
        """A body goes back until it is out of the enemy's reach."""
        seen = self.seen
        distance = max(0, self.doctrine.stand_off + self.pace - seen.gap(body.centre, seen.enemies))
        return Mission(Duty.FALL_BACK, body.ids, shifted(seen.grid, body.centre, seen.axis, -distance))

    def _marching(self, body: Body) -> Mission:
        """A body with units that are to be brought somewhere marches. Any other clears their way."""
        seen = self.seen
        sent = errands.errands(seen.state, seen.side)
        goals = [square for name in body.ids for square in squares_in(sent.get(name, 0))]
        if goals:
            return Mission(Duty.MARCH, body.ids, min(goals, key=lambda goal: seen.distance(body.centre, goal)))
        return self._against(Duty.ATTACK, body, self._nearest_enemy(body))

    # Attacking.

    def _nearest_enemy(self, body: Body) -> Sequence[Troops]:
        """The units of the enemy's nearest body."""
        seen = self.seen
        unbroken = [each for each in seen.enemy_bodies if not each.is_broken] or seen.enemy_bodies
        nearest = min(unbroken, key=lambda each: seen.gap(body.centre, each.units), default=None)
        return nearest.units if nearest else ()

    def _against(self, duty: Duty, body: Body, enemies: Sequence[Troops]) -> Mission:
        """A mission against some units. With none on the board, it is an attack on wherever they will come from."""
        if not enemies:
            return Mission(Duty.ATTACK, body.ids, body.centre)
        nearest = min(enemies, key=lambda enemy: self.seen.distance(body.centre, enemy.square))
        return Mission(duty, body.ids, nearest.square, tuple(enemy.id for enemy in enemies))

    def _attacking(self, bodies: Sequence[Body], names: Sequence[str]) -> Iterator[Mission]:
        """All go for the target, and horse for its flank; but a body that has another enemy much nearer pins him."""
        seen = self.seen
        target = [seen.state.units[name] for name in names]
        spearhead = min(bodies, key=lambda body: seen.gap(body.centre, target), default=None)
        for body in bodies:
            nearest = self._nearest_enemy(body)
            detour = seen.gap(body.centre, target) - seen.gap(body.centre, nearest)
            if body is not spearhead and detour > self.doctrine.concentration * self.pace:
                yield self._against(Duty.PIN, body, nearest)
            else:
                yield self._flanking(body, bodies, target) or self._against(Duty.ATTACK, body, target)

    def _flanking(self, body: Body, bodies: Sequence[Body], target: Sequence[Troops]) -> Mission | None:
        """For horse that have foot to pin the target, a ride to beyond its nearer end, if that end is open."""
        seen = self.seen
        if not body.is_horse or all(each.is_horse for each in bodies) or not target:
            return None
        middle = centre_of(seen.grid, [enemy.square for enemy in target])
        right = turned(seen.axis, 1)
        is_on_the_right = how_far(seen.grid, body.centre, right) >= how_far(seen.grid, middle, right)
        outward = right if is_on_the_right else turned(seen.axis, 3)
        end = max(target, key=lambda enemy: how_far(seen.grid, enemy.square, outward))
        point = shifted(seen.grid, end.square, outward, WIDE)
        is_open = seen.gap(point, seen.enemies) >= WIDE
        is_worth_the_ride = 1.5 < seen.gap(point, body.units) <= self.doctrine.flanking * self.pace
        if not is_open or not is_worth_the_ride or any(map(seen.state.engaged, target)):
            return None
        return Mission(Duty.FLANK, body.ids, point, tuple(enemy.id for enemy in target))

    # Taking and keeping ground.

    def _standing(self, body: Body) -> Mission:
        """With no ground to keep, a body stays at its post. One that must stop a march goes for the marchers."""
        seen = self.seen
        marchers = seen.state.units_in(errands.quarry(seen.state, seen.side))
        if marchers and not seen.is_winning:
            return self._against(Duty.ATTACK, body, marchers)
        earlier = self.earlier.get(body.ids[0])
        post = earlier.square if earlier and earlier.duty == Duty.HOLD else body.centre
        return Mission(Duty.HOLD, body.ids, post, self._assailants(body, post))

    def _on_the_ground(self, bodies: Sequence[Body], squares: Sequence[Square]) -> Iterator[Mission]:
        """Each body, the strongest first, goes to the square that is nearest and most in need of it."""
        seen = self.seen
        if not seen.is_late:
            squares = [self._key_point(squares)]
        needs = self._needs(squares, sum(body.strength for body in bodies))
        reserve = self._reserve(bodies, squares)
        for body in bodies:
            if body is reserve:
                behind = shifted(seen.grid, centre_of(seen.grid, squares), seen.axis, -BEHIND)
                yield Mission(Duty.RESERVE, body.ids, behind)
                continue
            lacking = {square: need for square, need in needs.items() if not seen.holds(square)}
            is_last_hope = len(bodies) == 1 and not seen.is_winning and lacking
            square = self._best_square_for(body, lacking if is_last_hope else needs)
            needs[square] -= body.strength
            if seen.holds(square):
                yield Mission(Duty.HOLD, body.ids, square, self._assailants(body, square))
                continue
            guards = [enemy for enemy in seen.enemies if seen.distance(enemy.square, square) <= WIDE]
            seizing = Mission(Duty.SEIZE, body.ids, square, tuple(enemy.id for enemy in guards))
            yield self._flanking(body, bodies, guards) or seizing

    def _key_point(self, squares: Sequence[Square]) -> Square:
        """The one square about which the army keeps together while there is time: a near one that is in dispute."""
        seen = self.seen
        kept = {mission.square for mission in self.earlier.values()}

        def claim(square: Square) -> float:
            weight = seen.weight_at(square, seen.troops) * sqrt(1 + seen.weight_at(square, seen.enemies))
            return weight * (1.5 if square in kept or not seen.holds(square) else 1)

        return max(squares, key=claim)

    def _assailants(self, body: Body, post: Square) -> tuple[str, ...]:
        """The enemies who are so near to a post that the body which holds it should close up and face them.

        While there is time, a body also comes to the help of any friends who have the enemy as near.
        """
        seen = self.seen
        alarm = self.doctrine.alarm * self.pace
        if seen.is_late and seen.gap(post, body.units) > self.doctrine.latitude:
            return ()
        friends = body.units if seen.is_late else seen.troops
        return tuple(enemy.id for enemy in seen.enemies if seen.gap(enemy.square, friends) <= alarm)

    def _needs(self, squares: Sequence[Square], available: float) -> dict[Square, float]:
        """The available strength, shared among some squares by the enemy's weight at each, and more if it is his."""
        seen = self.seen
        weights = {square: 1 + seen.weight_at(square, seen.enemies) for square in squares}
        for square in squares:
            if not seen.holds(square):
                weights[square] = 3 * weights[square] + available / 10
        return {square: available * weight / sum(weights.values()) for square, weight in weights.items()}

    def _best_square_for(self, body: Body, needs: dict[Square, float]) -> Square:
        """The square for which a body's march is shortest, less what it would supply of the need there."""
        earlier = self.earlier.get(body.ids[0])

        def cost(square: Square) -> float:
            turns = self.seen.distance(body.centre, square) / self.pace
            supplied = max(0, min(1, needs[square] / max(1, body.strength)))
            habit = 0.5 if earlier and earlier.square == square else 0
            return turns - 2 * self.doctrine.concentration * supplied - habit

        return min(needs, key=cost)

    def _reserve(self, bodies: Sequence[Body], squares: Sequence[Square]) -> Body | None:
        """The body farthest from the enemy, if the army has all its ground, and he has yet to show where he comes."""
        seen = self.seen
        if len(bodies) < FULL_RESERVE or not all(map(seen.holds, squares)):
            return None
        if min(seen.gap(square, seen.enemies) for square in squares) <= self.doctrine.alarm * self.pace:
            return None
        return max(bodies, key=lambda body: seen.gap(body.centre, seen.enemies))

    # Single units.

    def _detachments(self, free: Sequence[Troops], wanted: Sequence[Square]) -> Iterator[Mission]:
        """A unit for each objective that lies open to be taken, or that the enemy could soon take from the army."""
        seen, state = self.seen, self.seen.state
        if aims.sole_aimer(state) or errands.quarry(state, ENEMY[seen.side]):
            return
        available = [unit for unit in free if unit.role in SPEEDS and not unit.fleeing]
        for square in sorted(state.ground.objectives, key=lambda square: (square not in wanted, square)):
            able = [unit for unit in available if state.may_stand(unit, square)]
            able = [unit for unit in able if unit.square == square or not state.engaged(unit)]
            unit = min(able, key=lambda unit: self._turns_to(unit, square), default=None)
            if unit and (duty := self._duty_at(square, unit, is_wanted=square in wanted)):
                available.remove(unit)
                yield Mission(duty, (unit.id,), square)

    def _turns_to(self, unit: Troops, square: Square) -> float:
        """About how many turns a unit would take to get to a square."""
        return self.seen.distance(unit.square, square) / (self.pace * SPEEDS.get(unit.role, 0.5))

    def _duty_at(self, objective: Square, unit: Troops, *, is_wanted: bool) -> Duty | None:
        """What the nearest unit should do about an objective, if anything."""
        seen = self.seen
        turns = self._turns_to(unit, objective)
        enemys_turns = min((self._turns_to(enemy, objective) for enemy in seen.enemies), default=99)
        is_last_chance = seen.state.turns - seen.state.turn <= turns + 1
        if seen.holds(objective):
            is_threatened = seen.is_late and enemys_turns <= turns + self.doctrine.vigilance
            return Duty.GARRISON if is_threatened and (is_wanted or (is_last_chance and turns <= 1)) else None
        if not enemys_turns:
            return None
        if is_last_chance:
            return Duty.TAKE if is_wanted or not seen.is_winning or turns <= 1 else None
        is_safe = seen.is_late or turns <= enemys_turns + self.doctrine.dash
        return Duty.TAKE if is_safe and is_wanted else None
