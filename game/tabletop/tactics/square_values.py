"""What each square is worth to a unit, as the enemy stands. Friends are left out, so that it holds for a whole step.

A ruleset says what fire and charges would cost, as a share of a fresh unit. None of this is a rule.
"""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple

from game.core.caching import Lazy
from game.core.grid import Facing, Square, SquareSet, square_set
from game.tabletop.geometry import ahead
from game.tabletop.paths import Ways, marches
from game.tabletop.state import T
from game.tabletop.tactics.battle_line import best_facing
from game.tabletop.terrain import TerrainMap

OBJECTIVE = 1.2
AFAR = 5
"""Squares beyond which a unit faces as its army does."""
HEEDED = 6
"""The nearest enemies."""


class Doctrine(NamedTuple):
    """How much an officer makes of each thing."""

    fire: float = 1
    line: float = 0.04
    """Of friends at a unit's shoulders."""
    company: float = 0.1
    """Of having any friend near."""
    caution: float = 0
    """Of the enemy's fire in reply."""
    wariness: float = 0
    """Of the enemy's charges in reply."""
    ambition: float = 0
    """Of the charges that a square would offer next turn."""
    boldness: float = 1
    """Of a charge now."""
    prudence: float = 1
    """Of the charger's own losses, some of which it would have suffered by fire."""
    massing: float = 0
    """Of each friend that shoots at the same target."""
    haste: float = 1
    front: float = 0.15
    """Of facing the same way as the army."""
    odds: float = 0
    """Of each enemy near a unit beyond the number of its friends."""
    focus: float = 0
    """Of the units whose loss would bring their army nearest to defeat."""
    rallying: float = 1
    inertia: float = 0.04
    """An order must gain this much, or units would shuffle for nothing."""
    foresight: bool = False
    """Whether he counts the enemy's reply, supports and lines of fire, and his own orders still to come."""


class Foe(NamedTuple, Generic[T]):
    unit: T
    """With nothing that does not bear on its fighting, so that like units share what is worked out."""
    square: Square
    facing: Facing
    worth: float
    engaged: bool
    may_charge: bool
    may_turn: bool


class Post(NamedTuple):
    value: float
    facing: Facing
    fire: float
    """The part of the value that is its shot."""
    target: Square
    danger: float
    """What the enemy's reply takes off it."""


class SquareValues(ABC, Generic[T]):
    def __init__(
        self,
        terrain_map: TerrainMap[Any],
        foes: tuple[Foe[T], ...],
        axis: Facing,
        goals: SquareSet,
        prizes: SquareSet,
        urgency: float,
        doctrine: Doctrine,
    ) -> None:
        """`goals` are marched on, as the enemy is, and `prizes` are worth standing on."""
        self.terrain_map, self.tape, self.foes, self.axis = terrain_map, terrain_map.tape, foes, axis
        self.troops, self.prizes = square_set(foe.square for foe in foes), prizes
        self.goals, self.urgency, self.doctrine = self.troops | goals | prizes, urgency, doctrine
        self.about = Lazy(self._about)
        """For a square, the nearest enemies with their distances, and the way to face."""
        self.posts: Lazy[tuple[T, float], Lazy[tuple[Square, Facing], Post]] = Lazy(
            lambda who: Lazy(lambda where: self._post(*who, *where))
        )
        """By a unit and its worth, and then by square and facing."""

    # What a ruleset knows.

    @abstractmethod
    def ways(self, unit: T) -> Ways: ...

    @abstractmethod
    def range(self, unit: T) -> float:
        """0 if it cannot shoot."""

    @abstractmethod
    def stride(self, unit: T) -> float:
        """How far it can go, and still shoot."""

    @abstractmethod
    def volley(self, unit: T, start: Square, target: T, end: Square) -> float:
        """Within range and arc. 0 if it is out of sight."""

    @abstractmethod
    def onset(self, unit: T, start: Square, target: T, end: Square, flank: bool) -> tuple[float, float]:
        """What a charge costs the charger, and its target."""

    @abstractmethod
    def charging(self, unit: T, start: Square, facing: Facing, target: T, end: Square) -> float:
        """About the chance that it could make that charge in its next turn."""

    @abstractmethod
    def temper(self, unit: T) -> tuple[float, float]:
        """Its hurry to reach the enemy, where 1 is usual; and how many squares off is near enough."""

    def readiness(self, unit: T, square: Square, gap: float, firing: bool) -> float:
        """Anything else that it would gain there, so far from the nearest enemy."""
        return 0

    def wheels(self, unit: T) -> bool:
        """Whether turning costs it anything."""
        return False

    def front(self, unit: T, square: Square, facing: Facing) -> SquareSet:
        """Where it is not flanked from."""
        return self.tape.fronts[square, facing]

    def arc(self, unit: T, square: Square, facing: Facing) -> SquareSet:
        return self.front(unit, square, facing)

    # What follows from it.

    def _about(self, square: Square) -> tuple[list[tuple[float, Foe[T]]], Facing]:
        ranges = self.tape.ranges[square]
        near = sorted([(ranges[foe.square], foe) for foe in self.foes], key=lambda each: each[0])[:HEEDED]
        if not near or near[0][0] > AFAR * self.tape.scale:
            return near, self.axis
        if self.tape.fronts[square, self.axis] >> near[0][1].square & 1:
            return near, self.axis
        return near, best_facing(self.terrain_map.grid, square, [foe.square for _, foe in near[:4]])

    def _post(self, unit: T, worth: float, square: Square, facing: Facing) -> Post:
        doctrine, near = self.doctrine, self.about[square][0]
        fire, target = self.shot(unit, square, facing)
        fire *= doctrine.fire
        value = fire + self._progress(unit, square, bool(fire)) + self._bearing(unit, square, facing)
        value += self.readiness(unit, square, near[0][0] if near else 99, bool(fire))
        danger = self._reply(unit, worth, square, facing) if doctrine.foresight else 0
        if doctrine.ambition:
            value += self._openings(unit, worth, square, facing)
        return Post(value - danger, facing, fire, target, danger)

    def shot(self, unit: T, square: Square, facing: Facing) -> tuple[float, Square]:
        """At the nearest enemy that it could hit."""
        reach, arc = self.range(unit), self.arc(unit, square, facing)
        for distance, foe in self.about[square][0]:
            if distance > reach:
                break
            aimed = arc >> foe.square & 1 and not foe.engaged
            if aimed and (harm := self.volley(unit, square, foe.unit, foe.square)):
                return foe.worth * harm, foe.square
        return 0, square

    def distance(self, unit: T, square: Square) -> float:
        """In squares, to where it is wanted."""
        return marches(self.ways(unit), self.goals)[square] / self.tape.scale

    def _progress(self, unit: T, square: Square, firing: bool) -> float:
        """One that is in no hurry, such as a battery, need go no nearer once it has a target."""
        distance, (hurry, enough) = self.distance(unit, square), self.temper(unit)
        to_go = max(distance, enough) + 0.2 * distance + (enough if hurry < 1 and not firing else 0)
        return OBJECTIVE * (self.prizes >> square & 1) - self.urgency * hurry * to_go

    def _bearing(self, unit: T, square: Square, facing: Facing) -> float:
        """A unit that pays to turn should also be facing the way that it has to go."""
        if not self.wheels(unit):
            return -self.doctrine.front * (facing != self.axis)
        onward, here = ahead(self.terrain_map.grid, square, facing), self.distance(unit, square)
        open_ahead = onward is not None and onward in self.ways(unit).steps[square]
        nearer = max(-1, here - self.distance(unit, onward)) if onward is not None and open_ahead else 0
        return self.urgency * self.temper(unit)[0] * nearer - self.doctrine.front * (facing != self.about[square][1])

    def _reply(self, unit: T, worth: float, square: Square, facing: Facing) -> float:
        """The enemy's fire, of which it will draw a share, and its best charge."""
        fire = charge = 0.0
        for distance, foe in self.about[square][0]:
            if foe.engaged:
                continue
            if (reach := self.range(foe.unit)) and distance <= reach + self.stride(foe.unit):
                ready = distance <= reach and self.arc(foe.unit, foe.square, foe.facing) >> square & 1
                if ready or foe.may_turn:
                    fire += (1 if ready else 0.6) * self.volley(foe.unit, foe.square, unit, square)
            if foe.may_charge and (chance := self.charging(foe.unit, foe.square, foe.facing, unit, square)):
                flank = not self.front(unit, square, facing) >> foe.square & 1
                theirs, ours = self.onset(foe.unit, foe.square, unit, square, flank)
                charge = max(charge, chance * (ours * worth - theirs * foe.worth))
        return self.doctrine.caution * fire * worth + self.doctrine.wariness * charge

    def _openings(self, unit: T, worth: float, square: Square, facing: Facing) -> float:
        best = 0.0
        for _, foe in self.about[square][0][:4]:
            if chance := self.charging(unit, square, facing, foe.unit, foe.square):
                flank = not self.front(foe.unit, foe.square, foe.facing) >> square & 1
                ours, theirs = self.onset(unit, square, foe.unit, foe.square, flank)
                ours /= 1 + 2 * foe.engaged
                chance /= 1 + (flank and foe.may_turn and not foe.engaged)
                best = max(best, chance * (theirs * foe.worth - self.doctrine.prudence * ours * worth))
        return self.doctrine.ambition * best
