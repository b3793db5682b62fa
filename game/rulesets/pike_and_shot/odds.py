"""The exact odds of shots and blows."""

from collections.abc import Sequence
from functools import cache, reduce

from game.core.modifiers import total
from game.rulesets.pike_and_shot import melee, shooting
from game.rulesets.pike_and_shot.shooting import Shot
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.units import CASUALTIES_A_BASE, Unit
from game.tabletop.handfuls import at_least, mean, spread, together

GENERALS_SAVE = 6


@cache
def _casualties(dice: int, to_hit: int, halved: bool, save: int) -> tuple[float, ...]:
    chances = [0.0] * (dice + 1)
    for hits, chance in enumerate(spread(dice, at_least(to_hit))):
        for count, unsaved in enumerate(spread((hits + 1) // 2 if halved else hits, 1 - at_least(save))):
            chances[count] += chance * unsaved
    return tuple(chances)


def of_shots(shots: Sequence[Shot], armour: int) -> Sequence[float]:
    """The chance of each number of casualties."""
    each: list[Sequence[float]] = [
        _casualties(
            shooting.dice(shot),
            shooting.to_hit(shot),
            bool(shooting.halving(shot)),
            shooting.save(armour, shot.weapon, shot.cover),
        )
        for shot in shots
    ]
    return reduce(together, each) if each else (1.0,)


def armour(state: Battlefield, name: str) -> int:
    return state.units[name].regiment.save if name in state.units else GENERALS_SAVE


def of_volley(state: Battlefield, unit: Unit, name: str) -> Sequence[float]:
    """With the smoke test, if there is one."""
    shots = shooting.volley(state, unit, name)
    clear = of_shots(shots, armour(state, name))
    if not shooting.through_smoke(state, unit.square, state.piece(name).square):
        return clear
    smoky, clears = [shot._replace(halved="smoke") for shot in shots], at_least(shooting.SMOKE_CLEARS)
    return [
        clears * one + (1 - clears) * other
        for one, other in zip(clear, of_shots(smoky, armour(state, name)), strict=True)
    ]


def of_blows(state: Battlefield, unit: Unit, enemy: Unit) -> Sequence[float]:
    return _casualties(total(melee.dice(state, unit, enemy)), melee.TO_HIT, False, enemy.regiment.save)


def of_a_base(casualties: Sequence[float], target: Unit) -> float:
    return sum(casualties[CASUALTIES_A_BASE - target.casualties :])


def usual_target(state: Battlefield, unit: Unit) -> str | None:
    """If its player leaves the choice to it: the one that it can expect to hurt most."""
    found = [] if shooting.bar_to_shooting(state, unit) else shooting.targets(state, unit)
    return (
        found[0] if len(found) == 1 else max(found, key=lambda name: mean(of_volley(state, unit, name)), default=None)
    )
