"""What fire and melee can be expected to cost, as a share of a fresh unit. Units are given as their `essentials`."""

from functools import lru_cache

from game.core.modifiers import total
from game.core.sides import ATTACKER
from game.rulesets.brigade_orders import melee, morale, shooting
from game.rulesets.brigade_orders.morale import MORALE, RETREATS, ROUTS
from game.rulesets.brigade_orders.shooting import Shot
from game.rulesets.brigade_orders.units import (
    CHARGING,
    HOLDING,
    MOST_DPS,
    RETREATING,
    ROUTING,
    SKIRMISHERS,
    STIRRED,
    Unit,
    look_up,
)
from game.tabletop.handfuls import TWO_DICE

BEARING = frozenset((STIRRED, RETREATING, ROUTING, HOLDING))
LEFT = {RETREATS: 0.45, ROUTS: 0.15}
"""Of a unit's worth, once it runs."""
PUSHED = 0.03


def essentials(unit: Unit) -> Unit:
    return unit._replace(
        id="", side=ATTACKER, brigade=0, name="", square=0, facing=0, spent=0, killed=0, marks=unit.marks & BEARING
    )


def health(unit: Unit) -> float:
    """Troops who cannot shed their DPs feel them more."""
    if 4 * unit.figures < unit.strength:
        return 0
    flight = LEFT[ROUTS] if ROUTING in unit.marks else LEFT[RETREATS] if RETREATING in unit.marks else 1
    return flight * (unit.figures / unit.strength) * (1 - unit.dps * (0.09 if unit.grade.recovers else 0.11))


@lru_cache(maxsize=1 << 12)
def _testing(unit: Unit) -> float:
    """The part of it that a morale test can be expected to leave."""
    modifier = total(morale.spirit(unit))
    return sum(chance * LEFT.get(look_up(MORALE, rolled + modifier).name, 1) for rolled, chance in TWO_DICE)


@lru_cache(maxsize=1 << 12)
def loss(unit: Unit, hits: int, kills: int = 0, flight: str = "") -> float:
    dead = kills + max(0, unit.dps + hits - MOST_DPS)
    hurt = unit._replace(dps=min(MOST_DPS, unit.dps + hits), figures=max(0, unit.figures - dead))
    tested = dead and (hurt.dps == MOST_DPS or 10 * dead >= unit.figures)
    return health(unit) - health(hurt) * (LEFT[flight] if flight in LEFT else _testing(hurt) if tested else 1)


@lru_cache(maxsize=1 << 12)
def volley(shot: Shot) -> float:
    return sum(
        chance * loss(shot.target, each.hits - each.kills, each.kills) for each, chance in shooting.effects(shot)
    )


@lru_cache(maxsize=1 << 12)
def _round(unit: Unit, target: Unit, lead: int) -> tuple[float, float]:
    ours = theirs = 0.0
    for winner, result, chance in melee.outcomes(lead):
        beaten = loss(target if winner > 0 else unit, result.hits, 0, result.name) + PUSHED * abs(winner)
        victor = unit if winner > 0 else target
        tired = loss(victor, abs(winner) * (victor.dps < MOST_DPS))
        ours, theirs = (
            ours + chance * (tired if winner > 0 else beaten),
            theirs + chance * (beaten if winner > 0 else tired),
        )
    return ours, theirs


@lru_cache(maxsize=1 << 12)
def onset(unit: Unit, target: Unit, flank: bool, cover: bool, edge: int = 0) -> tuple[float, float]:
    """What a charge costs the charger, and its target. `edge` is whatever else favours the charger."""
    if target.arm == SKIRMISHERS and not target.fleeing:  # they will evade
        return 0.03, 0.06
    lead = total(melee.quality(unit.marked(CHARGING), target, not cover)) - total(melee.quality(target, unit, False))
    lead += (
        edge
        + 4 * (flank or target.fleeing)
        + 2 * (unit.figures >= 2 * target.figures)
        - 2 * (target.figures >= 2 * unit.figures)
    )
    if flank or shooting.unable(target):
        return _round(unit, target, lead)
    ours = theirs = 0.0
    for fire, chance in shooting.effects(Shot(target, unit, 0)):
        hurt = unit._replace(dps=min(MOST_DPS, unit.dps + fire.hits - fire.kills))
        more, done = _round(hurt, target, lead - hurt.dps + unit.dps)
        ours, theirs = ours + chance * (loss(unit, fire.hits - fire.kills, fire.kills) + more), theirs + chance * done
    return ours, theirs
