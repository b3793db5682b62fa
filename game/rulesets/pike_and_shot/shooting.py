"""A unit's weapons: when they can be fired, with how many dice, and what saves their hits (rule 9)."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from game.core.actions import Refusal
from game.core.modifiers import Modifier, total
from game.rulesets.pike_and_shot.facts import Halving
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.terrain import DEFENCES, HALVES, NO_COVER, Cover
from game.rulesets.pike_and_shot.units import (
    ADVANCED,
    BATTALION_GUN,
    BAYONETS,
    CARACOLE,
    CHARGED,
    DISCIPLINED,
    FIRED,
    FOOT,
    GOOD,
    GUNS,
    HALF,
    HOLDING,
    HORSE,
    LATELY,
    LIMBERED,
    PISTOLS,
    PIVOTED,
    POOR,
    UNLOADED,
    WEAPONS,
    WHOLE,
    Unit,
    Weapon,
)

SMOKE_CLEARS = 4
"""The roll on which smoke has no effect."""
GENERALS_SAVE = 6
COVER_BONUS = 1
"""What cover that does not halve hits adds to a save."""
HALVING_COVER: dict[str, Halving] = {HALVES: "cover", DEFENCES: "defences"}
MOVE_AND_SHOOT = {"light_gun": WHOLE, "galloper_gun": HALF}
"""How much of its move each gun may use and still shoot. The others may use none."""


class Ranges(NamedTuple):
    """How far a weapon carries, and how far with no penalty."""

    long: int
    short: int


class Shot(NamedTuple):
    """The fire of one of a unit's weapons, with all that bears on its dice."""

    unit: Unit
    weapon: Weapon
    long: bool = False
    at_loose_target: bool = False
    """Whether it is at skirmishers on foot, or at guns."""
    cover: Cover = NO_COVER
    halved_by: Halving | None = None
    """What halves its hits, apart from cover."""

    @property
    def by_battalion_gun(self) -> bool:
        return self.weapon.name == BATTALION_GUN

    def in_smoke(self) -> "Shot":
        """The same shot, when smoke tells."""
        return self._replace(halved_by="smoke")


# The dice.


def ranges(unit: Unit, weapon: Weapon) -> Ranges:
    """A weapon's ranges in the hands of that unit. They are 0 if it is of no use to such troops."""
    distances = weapon.mounted if unit.arm == HORSE else weapon.foot
    return Ranges(*distances) if distances else Ranges(0, 0)


def dice(shot: Shot) -> int:
    """How many dice a shot rolls: a gun's own, or one for each base that is not pike."""
    return shot.weapon.dice or shot.unit.bases - shot.unit.pikes


def modifiers(shot: Shot) -> Iterator[Modifier]:
    """What is added to each die of a shot (rule 9.4). Skirmishers count only what helps them."""
    skirmishers = shot.unit.kind.skirmishes
    if shot.unit.regiment.grade == GOOD:
        yield Modifier("good_troops", 1, "9.4")
    if shot.unit.regiment.grade == POOR and not skirmishers:
        yield Modifier("poor_troops", -1, "9.4")
    if shot.weapon.bonus:
        yield Modifier("weapon", shot.weapon.bonus, "9.4", subject=shot.weapon.name)
    if shot.long and not skirmishers:
        yield Modifier("long_range", -1, "9.4")
    if shot.at_loose_target and not skirmishers:
        yield Modifier("loose_target", -1, "9.4")


def to_hit(shot: Shot) -> int:
    """What each die of a shot must show. If that is over 6, the shot cannot be made."""
    if shot.unit.kind.skirmishes:
        usual = 6
    elif shot.weapon.dice or shot.unit.has(DISCIPLINED):
        usual = 4
    else:
        usual = 5
    return usual - total(modifiers(shot))


def halving(shot: Shot) -> Halving | None:
    """What halves a shot's hits, or None if nothing does. Those of skirmishers are never halved."""
    if shot.unit.kind.skirmishes:
        return None
    return HALVING_COVER.get(shot.cover.halving, shot.halved_by)


def hits_kept(hits: int, *, halved: bool) -> int:
    """How many of so many hits count. Halving rounds up."""
    return ceil(hits / 2) if halved else hits


def armour(state: Battlefield, name: str) -> int:
    """The save of the unit or general with that id, before any modifiers."""
    return state.units[name].regiment.save if name in state.units else GENERALS_SAVE


def save_modifiers(shot: Shot) -> Iterator[Modifier]:
    """What is added to each die that is rolled to save a shot's hits (rule 9.9)."""
    if shot.cover.other:
        yield Modifier("cover", COVER_BONUS, "9.9")
    if shot.weapon.piercing:
        yield Modifier("shot_by_guns", -shot.weapon.piercing, "9.9")


def to_save(shot: Shot, usual_save: int) -> int:
    """What a target with that usual save must roll against a shot. If that is over 6, it has no save."""
    return usual_save - total(save_modifiers(shot))


# Who may shoot.


def weapons(unit: Unit) -> list[Weapon]:
    """What a unit fires: its own weapon, if it has bases left to use that, and then any battalion gun."""
    weapon = unit.weapon
    if weapon is None or (not weapon.dice and unit.bases <= unit.pikes):
        return []
    return [weapon, WEAPONS[BATTALION_GUN]] if unit.has(BATTALION_GUN) else [weapon]


def longest_range(unit: Unit) -> int:
    """The long range of a unit's own weapon, or 0 if it has nothing to shoot with."""
    armament = weapons(unit)
    return ranges(unit, armament[0]).long if armament else 0


def why_cannot_use_weapons(unit: Unit) -> Refusal | None:
    """Why a unit could not shoot even in a charge, and even if it were loaded; or None if it could."""
    if not weapons(unit):
        return Refusal("It has nothing to shoot with", "9.1")
    if BAYONETS in unit.marks:
        return Refusal("A unit with plug bayonets fixed cannot shoot. Unfix them in the movement step", "7.7")
    if LIMBERED in unit.marks:
        return Refusal("Limbered guns cannot shoot. Unlimber them in the movement step", "7.6")
    if FIRED in unit.marks:
        return Refusal("It has shot in this turn", "9.2")
    if LATELY in unit.marks and unit.ponderous:
        return Refusal(f"{unit.label} fire only in alternate turns", "9.3")
    return None


def is_ready(unit: Unit) -> bool:
    """Whether a unit has a weapon that is loaded, and that it could use in a charge."""
    return UNLOADED not in unit.marks and not why_cannot_use_weapons(unit)


def why_hampered(unit: Unit) -> Refusal | None:
    """Why the way that a unit has moved, or its having only pistols, keeps it from an ordinary volley; or None."""
    weapon = unit.weapon.name if unit.weapon else ""
    if weapon == PISTOLS and not unit.has(CARACOLE):
        return Refusal("It fires its pistols only in a charge, for it is not trained to caracole", "9.5")
    if weapon == PISTOLS and ADVANCED in unit.marks:
        return Refusal("A unit that caracoles may move only one square, straight ahead", "9.5")
    if CHARGED in unit.marks:
        return Refusal("A unit that has charged or evaded cannot shoot", "9.2")
    if PIVOTED in unit.marks and weapon in ("medium_gun", "heavy_gun"):
        return None
    if unit.arm == GUNS and unit.half_moves > MOVE_AND_SHOOT.get(weapon, 0):
        return Refusal(f"{unit.label} cannot move so far and shoot", "9.6")
    return None


def why_cannot_shoot(state: Battlefield, unit: Unit) -> Refusal | None:
    """Why a unit cannot fire a volley now, whatever its target; or None if it can."""
    if state.engaged(unit):
        return Refusal("It is locked in melee, and cannot shoot", "9.2")
    if HOLDING in unit.marks:
        return Refusal("It is holding its fire until the next turn", "9.2")
    if refusal := why_cannot_use_weapons(unit) or why_hampered(unit):
        return refusal
    if UNLOADED in unit.marks:
        return Refusal("It is not loaded. Keep it still in the movement step, and it will reload", "9.3")
    return None


def reloads(unit: Unit) -> bool:
    """Whether an unloaded unit has moved little enough to reload as its side's movement ends (rule 9.3)."""
    if unit.ponderous:
        return LATELY not in unit.marks
    if PIVOTED in unit.marks and not unit.kind.limbered:
        return True
    if unit.has(CARACOLE) and unit.armed_with(PISTOLS):
        return ADVANCED not in unit.marks
    loads_on_the_move = (unit.arm == FOOT or unit.kind.limbered > 0) and not unit.armed_with("jezzail")
    return unit.half_moves <= (HALF if loads_on_the_move else 0)
