"""What each square is worth to a unit, as the enemy stands. Friends are left out, so that it holds for a whole step."""

from functools import lru_cache
from typing import NamedTuple

from game.core.grid import Facing, Square, SquareSet, square_set
from game.core.tables import Lazy
from game.rulesets.napoleonic import movement, shooting
from game.rulesets.napoleonic.country import SCALE, Country, mover
from game.rulesets.napoleonic.state import NEAR
from game.rulesets.napoleonic.tactics.harm import onset, volley
from game.rulesets.napoleonic.units import (
    ARTILLERY,
    CAVALRY,
    GRANDE_BANDE,
    LIMBERED,
    MARCH_COLUMN,
    SQUARE,
    UNLIMBERED,
    Unit,
)
from game.tabletop.battle_line import best_facing
from game.tabletop.geometry import tape_for
from game.tabletop.paths import marches
from game.tabletop.sight import Sight

ARRIVING = (1.0, 0.7, 0.35, 0.2)
"""About the chance that a charge is made: on initiative, and by an order that needs one, two or three moves."""
LATER = 0.6
"""How much the fire that a change of formation would give counts, beside fire that is ready."""
OBJECTIVE = 1.2
AFAR = 30
HEEDED = 6
"""The nearest enemies."""


class Doctrine(NamedTuple):
    """How much an officer makes of each thing."""

    fire: float
    line: float
    """Of friends at a unit's shoulders."""
    company: float
    """Of having any friend near."""
    caution: float = 0
    """Of the enemy's fire in reply."""
    wariness: float = 0
    """Of the enemy's charges in reply."""
    ambition: float = 0
    """Of the charges that a square would offer next turn."""
    boldness: float = 1
    """Of a charge now."""
    haste: float = 1
    front: float = 0.15
    """Of facing the same way as the army."""
    odds: float = 0
    """Of each enemy near a unit beyond the number of its friends."""
    focus: float = 0
    """Of the units of a brigade that is near breaking."""
    rallying: float = 1
    inertia: float = 0.04
    """An order must gain this much, or units would shuffle for nothing."""
    foresight: bool = False
    """Whether he counts supports and lines of fire, and gives his surest orders first."""


class Foe(NamedTuple):
    unit: Unit
    """As `plain` gives it."""
    square: Square
    facing: Facing
    worth: float
    engaged: bool
    may_charge: bool


class Post(NamedTuple):
    value: float
    facing: Facing
    fire: float
    """The part of the value that is its shot."""
    target: Square


class Outlook:
    def __init__(
        self,
        country: Country,
        foes: tuple[Foe, ...],
        axis: Facing,
        prizes: SquareSet,
        urgency: float,
        doctrine: Doctrine,
    ) -> None:
        self.country, self.foes, self.prizes, self.urgency, self.doctrine = country, foes, prizes, urgency, doctrine
        self.tape, self.troops = tape_for(country.grid, SCALE), square_set(foe.square for foe in foes)
        self.axis = axis
        self.about = Lazy(self._about)
        self.posts: Lazy[tuple[Unit, float], Lazy[Square, Post]] = Lazy(
            lambda key: Lazy(lambda square: self.post(*key, square, self.about[square][1]))
        )
        """By a plain unit and its worth, and then by square, facing as seems best."""

    def _about(self, square: Square) -> tuple[list[tuple[float, Foe]], Facing]:
        ranges = self.tape.ranges[square]
        near = sorted(((ranges[foe.square], foe) for foe in self.foes), key=lambda each: each[0])[:HEEDED]
        if not near or near[0][0] > AFAR or self.tape.fronts[square, self.axis] >> near[0][1].square & 1:
            return near, self.axis
        return near, best_facing(self.country.grid, square, [foe.square for _, foe in near[:4]])

    def post(self, unit: Unit, worth: float, square: Square, facing: Facing) -> Post:
        country, doctrine, near = self.country, self.doctrine, self.about[square][0]
        all_round = unit.formation == SQUARE or country.buildings >> square & 1
        front = -1 if all_round else self.tape.fronts[square, facing]
        fire, target = self._shot(unit, square, front)
        usual = unit._replace(formation=unit.kind.formations[0])
        if unit != usual and not unit.skirmishing:
            later, at = self._shot(usual, square, front)
            fire, target = max((fire, target), (LATER * later, at))
        fire *= doctrine.fire * (1.6 if unit.arm == ARTILLERY else 1)
        value = (
            fire
            + self._progress(unit, square, bool(fire))
            + self._readiness(unit, near[0][0] if near else 99, bool(fire))
        )
        value -= doctrine.front * (facing != self.axis)
        if doctrine.foresight:
            value += self._reply(unit, worth, square, front) + self._openings(unit, worth, square)
        return Post(value, facing, fire, target)

    def _shot(self, unit: Unit, square: Square, front: SquareSet) -> tuple[float, Square]:
        for distance, foe in self.about[square][0] if shooting.dice(unit, SCALE) else ():
            if distance <= unit.kind.range and front >> foe.square & 1 and not foe.engaged:
                sight, _ = shooting.view(self.country, unit.arm == ARTILLERY, square, foe.square, self.troops)
                if sight:
                    cover = self.country.cover(foe.square, square)
                    return foe.worth * volley(unit, foe.unit, distance, sight == Sight.CLEAR, cover), foe.square
        return 0, square

    def _progress(self, unit: Unit, square: Square, firing: bool) -> float:
        """Guns that have a target need go no nearer, and a shaken unit is in no hurry."""
        distance = marches(self.country.ways[mover(unit)], self.troops | self.prizes)[square] / SCALE
        enough = 4 if unit.arm == ARTILLERY else 3 if unit.arm == CAVALRY else 2
        hurry = 0.0 if unit.shaken else 0.4 if unit.arm == ARTILLERY else 1
        value = (
            -self.urgency
            * hurry
            * (max(distance, enough) + 0.2 * distance + (enough if hurry < 1 and not firing else 0))
        )
        return value + OBJECTIVE * (self.prizes >> square & 1)

    def _readiness(self, unit: Unit, gap: float, firing: bool) -> float:
        if unit.formation == MARCH_COLUMN:
            return -0.5 * max(0, min(1, (42 - gap) / 18))
        if unit.formation in (LIMBERED, UNLIMBERED):
            return 0.12 * ((unit.formation == LIMBERED) != firing)
        return -0.2 * (unit.formation == SQUARE) - (unit.formation == GRANDE_BANDE) * (0.3 if unit.kind.light else 1.5)

    def _chance_of_charging(self, unit: Unit, distance: float) -> float:
        moves = 0 if distance <= NEAR else int(-(-(distance - SCALE) // movement.pace(unit)))
        return ARRIVING[moves] if moves < len(ARRIVING) else 0

    def _reply(self, unit: Unit, worth: float, square: Square, front: SquareSet) -> float:
        """The enemy's fire, of which it will draw a share, and its best charge."""
        country, fire, charge = self.country, 0.0, 0.0
        for distance, foe in self.about[square][0]:
            if foe.engaged or distance > 36:
                continue
            sight, _ = shooting.view(country, foe.unit.arm == ARTILLERY, foe.square, square, self.troops)
            cover = country.cover(square, foe.square)
            if sight and distance <= foe.unit.kind.range + SCALE * (foe.unit.arm != ARTILLERY) * bool(
                foe.unit.kind.range
            ):
                ready = distance <= foe.unit.kind.range and self.tape.fronts[foe.square, foe.facing] >> square & 1
                fire += (1 if ready else 0 if foe.unit.disordered else 0.6) * volley(
                    foe.unit, unit, distance, sight == Sight.CLEAR, cover
                )
            if (
                foe.may_charge
                and (sight or distance <= NEAR)
                and not (foe.unit.arm == CAVALRY and country.buildings >> square & 1)
            ):
                flank = not front >> foe.square & 1
                theirs, ours = onset(foe.unit, unit, flank, flank or distance <= NEAR, 0, cover)
                charge = max(charge, self._chance_of_charging(foe.unit, distance) * (ours * worth - theirs * foe.worth))
        return -self.doctrine.caution * fire * worth - self.doctrine.wariness * charge

    def _openings(self, unit: Unit, worth: float, square: Square) -> float:
        best = 0.0
        if unit.arm != ARTILLERY and not (unit.shaken or unit.formation in (SQUARE, MARCH_COLUMN)):
            for distance, foe in self.about[square][0][:4]:
                garrison = self.country.buildings >> foe.square & 1
                if distance <= 24 and not (garrison and unit.arm == CAVALRY):
                    open_flank = not (
                        garrison
                        or foe.unit.formation == SQUARE
                        or self.tape.fronts[foe.square, foe.facing] >> square & 1
                    )
                    cover = self.country.cover(foe.square, square)
                    ours, theirs = onset(unit, foe.unit, open_flank, open_flank or distance <= NEAR, 0, cover)
                    best = max(best, self._chance_of_charging(unit, distance) * (theirs * foe.worth - ours * worth))
        return self.doctrine.ambition * best


outlook = lru_cache(maxsize=4)(Outlook)
