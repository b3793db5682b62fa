"""What fire and charges can be expected to cost, as a share of a fresh unit. Units are given as their `essentials`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.core.modifiers import total
from game.core.sides import ATTACKER
from game.rulesets.napoleonic import melee, morale, odds, shooting
from game.rulesets.napoleonic.shooting import Shot
from game.rulesets.napoleonic.steps.charging import response, square_table
from game.rulesets.napoleonic.terrain import BUILDING
from game.rulesets.napoleonic.units import (
    ARTILLERY,
    ATTACK_COLUMN,
    CAVALRY,
    CHARGING,
    DISORDERED,
    INFANTRY,
    SQUARE,
    Unit,
)
from game.tabletop.handfuls import DIE, TWO_DICE

WORN, SHAKEN = 0.5, 0.22
"""What is left of a unit on the brink of being shaken, and once it is."""
DISORDER, RETIRING, PINNED_IN_SQUARE = 0.07, 0.04, 0.12
ONLY_DISORDER = frozenset([DISORDERED])


def essentials(unit: Unit) -> Unit:
    """With nothing that does not bear on its fighting, so that like units share what is worked out."""
    return Unit(
        "", ATTACKER, unit.kind, unit.size, 0, "", 0, 0, unit.formation, unit.casualties, unit.marks & ONLY_DISORDER
    )


def health(stamina: int, casualties: float) -> float:
    if casualties <= stamina - 1:
        return 1 - (1 - WORN) * casualties / stamina
    brink = health(stamina, stamina - 1)
    return max(SHAKEN, brink + (SHAKEN - brink) * (casualties - stamina + 1))


@lru_cache(maxsize=1 << 12)
def _loss(unit: Unit, casualties: int, tested: bool, modifier: int, hand_to_hand: bool) -> float:
    """From these casualties, and a break test with this modifier besides the unit's own."""
    hurt = unit._replace(casualties=unit.casualties + casualties)
    left = health(unit.stamina, hurt.casualties)
    if tested:
        shift, breaks, retires = modifier + total(morale.modifiers(hurt, (), False)), 0.0, 0.0
        for rolled, chance in TWO_DICE:
            result = morale.result(unit.arm, rolled + shift, hand_to_hand)
            breaks, retires = breaks + chance * (result == morale.BREAKS), retires + chance * (result == morale.RETIRES)
        left = left * (1 - breaks) - RETIRING * retires
    return health(unit.stamina, unit.casualties) - left


@lru_cache(maxsize=1 << 12)
def volley(unit: Unit, target: Unit, distance: float, clear: bool, cover: str) -> float:
    casualties = odds.of_volley(Shot(unit, target, distance, clear), cover)
    room, shelled = target.stamina - target.casualties, -(unit.arm == ARTILLERY)
    disorder = 0 if target.disordered else DISORDER * (1 - (1 - 1 / DIE) ** (len(casualties) - 1))
    return disorder + sum(
        chance * _loss(target, count, count > room, shelled, False) for count, chance in enumerate(casualties)
    )


@lru_cache(maxsize=1 << 12)
def _round(unit: Unit, target: Unit, flank: bool, edge: int, cover: str) -> tuple[float, float]:
    """Each one's loss in a round of combat. `edge` is what supports add to the charger's score, less the target's."""
    if cover == BUILDING:
        edge -= melee.GARRISONS[target.size]
    against_square = unit.arm == CAVALRY and target.formation == SQUARE
    edge -= melee.SQUARE_AGAINST_CAVALRY * against_square
    ours = theirs = 0.0
    for given, one in _likely(odds.of_blows(unit, False, target, cover)):
        for taken, other in _likely(odds.of_blows(target, flank, unit, "")):
            lead = given + edge - taken
            tested = lead < 0 or (lead == 0 and unit.casualties + taken >= unit.stamina)
            ours += one * other * _loss(unit, taken, tested, 2 * against_square, True)
            tested = lead > 0 or (lead == 0 and target.casualties + given >= target.stamina)
            theirs += one * other * _loss(target, given, tested, -flank, True)
    return ours, theirs


def _likely(chances: Sequence[float]) -> Iterator[tuple[int, float]]:
    return ((count, chance) for count, chance in enumerate(chances) if chance > 0.002)


def _under_fire(unit: Unit, target: Unit, edge: int, cover: str) -> tuple[float, float]:
    """Closing fire, and then the combat if the charger is not stopped."""
    ours = theirs = 0.0
    sixes = 1 - (1 - 1 / DIE) ** shooting.dice(target, 0)
    for count, chance in _likely(odds.of_volley(Shot(target, unit), "")):
        hurt = unit._replace(casualties=min(unit.stamina, unit.casualties + count))
        tested = bool(count) and (hurt.shaken or target.arm == ARTILLERY)
        goes_on = 0.6 if tested else 1
        ours += chance * _loss(unit, count, tested, 0, False)
        for charger, share in ((hurt, 1 - sixes), (hurt.marked(DISORDERED), sixes)):
            more, done = _round(charger, target, False, edge, cover)
            ours, theirs = ours + chance * share * goes_on * more, theirs + chance * share * goes_on * done
    return ours, theirs


def _against_skirmishers(unit: Unit, target: Unit, die: int, flank: bool, edge: int, cover: str) -> tuple[float, float]:
    met = response(target, unit, die)
    stung = volley(target, unit, shooting.CLOSE_RANGE, True, "") if met.fire else 0
    if met.then in (morale.BREAKS, morale.RETIRES):
        left = health(target.stamina, target.casualties)
        return (
            stung,
            left if met.then == morale.BREAKS else RETIRING + DISORDER * met.disordered + left / 4 * met.suffers,
        )
    ours, theirs = _round(unit, target._replace(formation=SQUARE) if met.then == SQUARE else target, flank, edge, cover)
    return ours + stung, theirs


def _against_foot(
    unit: Unit, target: Unit, die: int, flank: bool, sudden: bool, edge: int, cover: str
) -> tuple[float, float]:
    _, formed, disordered = square_table(die, sudden, target.formation == ATTACK_COLUMN)
    target = target.marked(DISORDERED) if disordered else target
    ours, theirs = _round(
        unit, target._replace(formation=SQUARE) if formed else target, flank and not formed, edge, cover
    )
    return ours, theirs + PINNED_IN_SQUARE * formed


@lru_cache(maxsize=1 << 12)
def onset(
    unit: Unit, target: Unit, flank: bool, sudden: bool, edge: int, cover: str, busy: bool = False
) -> tuple[float, float]:
    """What a charge costs the charger, and its target, which is `busy` if it is fighting already."""
    unit, faces = unit.marked(CHARGING), range(1, DIE + 1)
    if busy:
        ours, theirs = _round(unit, target, flank, edge + 2, cover)
        return ours / 3, theirs
    if target.skirmishing and cover != BUILDING:
        results = [_against_skirmishers(unit, target, die, flank, edge, cover) for die in faces]
    elif unit.arm == CAVALRY and target.arm == INFANTRY and target.formation != SQUARE:
        results = [_against_foot(unit, target, die, flank, sudden, edge, cover) for die in faces]
    elif not flank and shooting.dice(target, 0):
        return _under_fire(unit, target, edge, cover)
    else:
        meets = target.arm == CAVALRY and target.steady and not flank
        return _round(unit, target.marked(CHARGING) if meets else target, flank, edge, cover)
    return sum(ours for ours, _ in results) / DIE, sum(theirs for _, theirs in results) / DIE
