"""What fire and fisticuffs can be expected to cost, as a share of a fresh group."""

from functools import lru_cache

from game.core.modifiers import total
from game.core.sides import ATTACKER
from game.rulesets.skirmish import fisticuffs, shooting
from game.rulesets.skirmish.units import BLOODED, BROKEN, CANTER, GUN, HORSE, LIMBERED, Group
from game.tabletop.handfuls import DIE, at_least

BEARING = frozenset((BLOODED, BROKEN, LIMBERED))
NERVE = 0.65
"""The part of a group's worth that shock can take away."""


def essentials(unit: Group) -> Group:
    return unit._replace(
        id="", side=ATTACKER, brigade=0, name="", square=0, facing=0, unloaded=0, marks=unit.marks & BEARING
    )


def _left(unit: Group, men: float, shock: float) -> float:
    if men <= 0 or unit.broken:
        return 0
    return (1 - NERVE) * men / unit.kind.men + NERVE * max(0, men - shock / 1.6) / unit.kind.men


def health(unit: Group) -> float:
    return _left(unit, unit.men, unit.shock)


def loss(unit: Group, kills: float, shock: float) -> float:
    """A little is added for any harm, since even a group that is nearly spent can cost its force more morale."""
    more = 0 if unit.broken else (kills + shock / 2) / 80
    return health(unit) - _left(unit, unit.men - kills, unit.shock + shock) + more


@lru_cache(maxsize=1 << 12)
def volley(unit: Group, target: Group, distance: float, cover: str, sheltered: bool) -> float:
    """For groups as `essentials` gives them."""
    canister = shooting.has_canister(unit, distance)
    bonus = len(shooting.adjustments(unit, distance, canister, sheltered, False))
    hits = max(0, total(shooting.dice([unit]))) * at_least(shooting.to_hit(unit, distance, canister, bonus))
    return loss(
        target, *shooting.effect(hits, shooting.cover_of(target, cover, unit.arm == GUN and not canister), canister)
    )


@lru_cache(maxsize=1 << 12)
def beating(ours: int, theirs: int) -> tuple[float, float, float]:
    """For a side with so many dice: its dead, the shock that each group takes by defeat, and the chance of one."""
    lost = {-lead: chance for lead, chance in fisticuffs.margins(ours, theirs).items() if lead < 0}
    shock = sum(chance * fisticuffs.defeat_by(margin).shock for margin, chance in lost.items())
    return theirs * at_least(fisticuffs.KILLS), shock, sum(lost.values())


def mauling(groups: list[Group], ours: int, theirs: int) -> float:
    """What a round would cost those groups, all told."""
    dead, shock, beaten = beating(ours, theirs)
    return sum(loss(each, dead / len(groups), theirs / DIE / len(groups) + shock) for each in groups) + 0.12 * beaten


@lru_cache(maxsize=1 << 12)
def onset(unit: Group, target: Group, flank: bool) -> tuple[float, float]:
    """What one group's charge costs it, and its target."""
    charger = unit._replace(gait=max(unit.gait, CANTER)) if unit.arm == HORSE else unit
    ours = max(0, total(fisticuffs.own_dice(charger, target, False)))
    theirs = max(0, total(fisticuffs.own_dice(target, unit, True))) // (1 + flank)
    return mauling([unit], ours, theirs), mauling([target], theirs, ours)
