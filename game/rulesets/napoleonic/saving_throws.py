"""The morale save against a hit (rule 9.3)."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.modifiers import Modifier, total
from game.rulesets.napoleonic.shooting import Shot, long_range
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.tasks import SavingThrow
from game.rulesets.napoleonic.terrain import BUILDING, LIGHT_COVER
from game.rulesets.napoleonic.units import ARTILLERY, ATTACK_COLUMN, CAVALRY, MARCH_COLUMN, SHELLED, SQUARE, Unit
from game.tabletop.handfuls import DIE, at_least

BEST = 2
LIGHT_GUNS = 4
"""The pounds up to which guns are no harder to save against when they are near."""
COVER = {LIGHT_COVER: Modifier("light_cover", 1, "9.3"), BUILDING: Modifier("in_a_building", 2, "9.3")}


class Save(NamedTuple):
    """The number that a die must show to save a hit, and the modifiers that went into it."""

    needed: int
    modifiers: tuple[Modifier, ...]

    @property
    def possible(self) -> bool:
        """Whether any face of a die would save a hit."""
        return self.needed <= DIE

    @property
    def chance(self) -> float:
        """The chance that one hit is saved."""
        return at_least(self.needed)


def _modifiers(unit: Unit, enemy: Unit, cover: str) -> Iterator[Modifier]:
    """What a unit's formation and cover add to its save against that enemy's hits."""
    if unit.formation == ATTACK_COLUMN and enemy.arm != ARTILLERY:
        yield Modifier("attack_column", 1, "9.3")
    if cover:
        yield COVER[cover]
    if cover != BUILDING and unit.formation == SQUARE and not unit.disordered and enemy.arm == CAVALRY:
        yield Modifier("steady_square_against_cavalry", 2, "9.3")
    if unit.formation == MARCH_COLUMN:
        yield Modifier("march_column", -2, "9.3")


def _gunfire(guns: Unit, distance: float) -> Modifier:
    """What these guns take off a save at that distance: 1, or 2 within half range unless they are light."""
    if long_range(guns, distance):
        return Modifier("artillery_at_long_range", -1, "9.3")
    return Modifier("artillery_within_half_range", -1 if guns.kind.pounds <= LIGHT_GUNS else -2, "9.3")


def _save(unit: Unit, modifiers: tuple[Modifier, ...]) -> Save:
    """A unit's save with those modifiers, which never needs less than `BEST`."""
    return Save(max(BEST, unit.kind.save - total(modifiers)), modifiers)


def against_blows(unit: Unit, enemy: Unit, cover: str) -> Save:
    """The save of a unit with that cover, against an enemy's hits hand to hand."""
    return _save(unit, tuple(_modifiers(unit, enemy, cover)))


def against_shot(shot: Shot) -> Save:
    """The save of the target of a shot."""
    modifiers = tuple(_modifiers(shot.target, shot.unit, shot.cover))
    if shot.unit.arm == ARTILLERY:
        modifiers += (_gunfire(shot.unit, shot.distance),)
    return _save(shot.target, modifiers)


def for_task(state: Battlefield, task: SavingThrow) -> Save:
    """The save against the hits of a task, where the two units stand."""
    unit = state.units[task.unit]
    enemy = state.units[task.enemy]
    cover = state.cover_from(unit, enemy)
    if task.hand_to_hand:
        return against_blows(unit, enemy, cover)
    distance = state.tape.ranges[unit.square][enemy.square]
    return against_shot(Shot(enemy, unit, distance, cover=cover))


def hurt_by(unit: Unit, enemy: Unit, hand_to_hand: bool) -> Unit:
    """A unit that fails to save an enemy's hit, marked for its break test if the hit was by guns' fire."""
    return unit.marked(SHELLED) if enemy.arm == ARTILLERY and not hand_to_hand else unit
