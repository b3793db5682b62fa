"""The exact odds of shots and blows. A spread gives the chance of each number of casualties, from none upwards."""

from collections.abc import Sequence
from functools import lru_cache

from game.core.grid import Square
from game.core.modifiers import total
from game.rulesets.pike_and_shot import melee, shooting, targets
from game.rulesets.pike_and_shot.melee import Blow
from game.rulesets.pike_and_shot.shooting import Shot
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.units import CASUALTIES_A_BASE, Unit
from game.tabletop.handfuls import DIE, at_least, mean, spread, together

SMOKE_TELLS = 1 - at_least(shooting.SMOKE_CLEARS)
"""The chance of it, whenever it is tested."""
NO_SAVE = DIE + 1


@lru_cache(maxsize=1 << 11)
def _casualties(dice: int, *, to_hit: int, halved: bool, to_save: int) -> tuple[float, ...]:
    """The spread of the casualties from so many dice, once their hits are perhaps halved and then saved against."""
    chances = [0.0] * (dice + 1)
    for hits, chance_of_hits in enumerate(spread(dice, at_least(to_hit))):
        kept = shooting.hits_kept(hits, halved=halved)
        for casualties, chance in enumerate(spread(kept, 1 - at_least(to_save))):
            chances[casualties] += chance_of_hits * chance
    return tuple(chances)


def of_shots(shots: Sequence[Shot], usual_save: int) -> Sequence[float]:
    """The spread of the casualties that these shots give a target with that usual save."""
    chances: Sequence[float] = (1.0,)
    for shot in shots:
        casualties = _casualties(
            shooting.dice(shot),
            to_hit=shooting.to_hit(shot),
            halved=shooting.halving(shot) is not None,
            to_save=shooting.to_save(shot, usual_save),
        )
        chances = together(chances, casualties)
    return chances


def of_fire(state: Battlefield, shots: Sequence[Shot], end: Square, usual_save: int) -> Sequence[float]:
    """As `of_shots`, for fire into a square, allowing for the test of any smoke on the way."""
    clear = of_shots(shots, usual_save)
    if not targets.smoke_matters(state, shots, end):
        return clear
    smoky = of_shots([shot.in_smoke() for shot in shots], usual_save)
    return [(1 - SMOKE_TELLS) * one + SMOKE_TELLS * other for one, other in zip(clear, smoky, strict=True)]


def of_volley(state: Battlefield, unit: Unit, name: str) -> Sequence[float]:
    """The spread of the casualties from a unit's volley at the enemy unit or general with that id."""
    return of_fire(state, targets.volley(state, unit, name), state.piece(name).square, shooting.armour(state, name))


def of_battering(state: Battlefield, guns: Unit, behind: Square) -> Sequence[float]:
    """The spread of the hits that a battery gives the wall before that square."""
    return of_fire(state, [targets.shot_at_wall(state, guns, behind)], behind, NO_SAVE)


def of_blow(blow: Blow) -> Sequence[float]:
    """The spread of the casualties from one blow in melee."""
    return _casualties(total(melee.dice(blow)), to_hit=melee.TO_HIT, halved=False, to_save=blow.enemy.regiment.save)


def of_a_round(state: Battlefield, unit: Unit) -> Sequence[float]:
    """The spread of the casualties that a unit in melee takes in the next round, from all who strike at it."""
    chances: Sequence[float] = (1.0,)
    for enemy in state.opponents(unit):
        if melee.opponent(state, enemy).id == unit.id:
            chances = together(chances, of_blow(melee.blow_at(state, enemy, unit)))
    return chances


def of_any(casualties: Sequence[float]) -> float:
    """The chance of at least one casualty, given their spread."""
    return 1 - casualties[0]


def of_a_base(casualties: Sequence[float], target: Unit) -> float:
    """The chance that casualties with this spread cost a unit a base, on top of those that it has."""
    return sum(casualties[CASUALTIES_A_BASE - target.casualties :])


def usual_target(state: Battlefield, unit: Unit) -> str | None:
    """The id of the enemy that a unit fires at if left to itself, which is the one it can hurt most; or None."""
    if shooting.why_cannot_shoot(state, unit):
        return None
    found = targets.targets_of(state, unit)
    if len(found) == 1:
        return found[0]
    return max(found, key=lambda name: mean(of_volley(state, unit, name)), default=None)
