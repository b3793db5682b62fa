"""What fire and melee can be expected to cost, as a share of a fresh unit. Units are given as their `essentials`."""

from functools import lru_cache

from game.core.sides import ATTACKER
from game.rulesets.pike_and_shot import melee, morale, odds, shooting
from game.rulesets.pike_and_shot.shooting import Shot
from game.rulesets.pike_and_shot.units import (
    BAYONETS,
    BLOODED,
    CASUALTIES_A_BASE,
    FEROCIOUS,
    GUNS,
    HORSE,
    LIMBERED,
    NO_PETARD,
    PISTOLS,
    UNLOADED,
    Unit,
)
from game.tabletop.handfuls import at_least, mean

BEARING = frozenset((UNLOADED, LIMBERED, BAYONETS, BLOODED, NO_PETARD))
ROUNDS = 4
"""Of a melee, that are looked ahead to."""


def essentials(unit: Unit) -> Unit:
    return Unit("", ATTACKER, unit.kind, unit.regiment, "", 0, 0, unit.bases, marks=unit.marks & BEARING)


@lru_cache(maxsize=1 << 10)
def _fragility(unit: Unit) -> float:
    """The bases that it loses for each one that casualties take."""
    return 2 - morale.chance_of_passing(unit)


def share(unit: Unit, casualties: float) -> float:
    """A unit that is nearly gone is the easier to finish, and counts as much towards victory."""
    left, whole = unit.bases - unit.last_base, unit.kind.bases - unit.last_base
    return min(left, casualties / CASUALTIES_A_BASE * _fragility(unit)) / ((left + 2 * whole) / 3)


def health(unit: Unit, coming: float = 0) -> float:
    left = unit.bases - unit.last_base - (unit.casualties + coming) / CASUALTIES_A_BASE
    return max(0, left) / (unit.kind.bases - unit.last_base)


@lru_cache(maxsize=1 << 12)
def volley(shots: tuple[Shot, ...], target: Unit) -> float:
    return share(target, mean(odds.of_shots(shots, target.regiment.save)))


def _at_contact(unit: Unit, target: Unit, long: bool) -> float:
    if shooting.unable(unit) or UNLOADED in unit.marks:
        return 0
    return mean(odds.of_shots([Shot(unit, weapon, long) for weapon in shooting.weapons(unit)], target.regiment.save))


@lru_cache(maxsize=1 << 12)
def rounds(
    unit: Unit, enemy: Unit, flank: int, vantage: int, busy: bool, wounds: tuple[float, float]
) -> tuple[float, float]:
    """Each one's loss in a melee. `flank` and `vantage` are 1 if they are the unit's, and -1 if the enemy's."""
    both, lost = (unit, enemy), list(wounds)
    for number in range(ROUNDS):
        bases = [
            each.bases - loss / CASUALTIES_A_BASE * _fragility(each) for each, loss in zip(both, lost, strict=True)
        ]
        if any(left <= each.last_base for each, left in zip(both, bases, strict=True)):
            break
        for place, sign in enumerate((1, -1)):
            striker, struck = both[place], both[1 - place]
            each = (
                melee.usual_dice(striker, struck) / striker.bases + (flank == sign) + (vantage == sign and not number)
            )
            hits = each * min(striker.bases, bases[place] + 0.4) * at_least(melee.TO_HIT)
            lost[1 - place] += hits * (1 - at_least(struck.regiment.save)) * (0.3 if busy and place else 1)
    return share(unit, lost[0]), share(enemy, lost[1])


@lru_cache(maxsize=1 << 12)
def onset(unit: Unit, target: Unit, flank: bool, vantage: int, busy: bool = False) -> tuple[float, float]:
    """What a charge costs the charger, and its target, which is `busy` if it is fighting already."""
    ours = 0.0 if flank or busy else (_at_contact(target, unit, True) + _at_contact(target, unit, False)) / 2
    theirs = _at_contact(unit, target, False) if unit.weapon and unit.weapon.name == PISTOLS else 0
    if melee.daunts(target, unit):
        ours += CASUALTIES_A_BASE * (1 - morale.chance_of_passing(unit)) / _fragility(unit)
    if unit.has(FEROCIOUS) and BLOODED not in unit.marks:
        theirs += CASUALTIES_A_BASE * (1 - morale.chance_of_passing(target)) / _fragility(target)
    ours, theirs = rounds(unit, target, flank, vantage, busy, (ours, theirs))
    if target.kind.skirmishes and not busy:  # they will mostly get away
        caught = 0.5 if unit.arm == HORSE and target.arm != HORSE else 0.2
        return ours * caught, theirs * caught
    return (ours, theirs) if target.arm != GUNS else (ours, max(theirs, 0.9))
