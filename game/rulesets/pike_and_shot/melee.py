"""The dice of a melee (rule 10)."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.grid import Square
from game.core.modifiers import Modifier
from game.core.tables import load_table
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.terrain import DEFENCES, cover_of
from game.rulesets.pike_and_shot.units import BAYONETS, HORSE, LOCKED, PIKE, TABLES, Unit
from game.tabletop.terrain import Feature, TerrainMap

TO_HIT = 4


@dataclass(frozen=True)
class Row:
    name: str
    gendarmes: int
    cavalry: int
    reiters: int
    light_horse: int
    pike: int
    swords: int
    shot: int
    skirmishers: int


DICE = load_table(TABLES, "melee", Row)


def usual_dice(unit: Unit, enemy: Unit) -> int:
    """Each base fights as its own type. An enemy with a pike base is fought as pike."""
    column = PIKE if enemy.pikes else enemy.kind.fights
    pike, others = (int(getattr(DICE[row], column)) for row in (PIKE, unit.kind.fights))
    return unit.pikes * pike + (unit.bases - unit.pikes) * others


def vantage(terrain_map: TerrainMap[Feature], square: Square, enemy: Square, charged: bool) -> str:
    """What gives a unit more dice in a first round. Defences help only those who were `charged`."""
    if charged and cover_of(terrain_map, square, enemy) == DEFENCES:
        return "Behind defences"
    return "Uphill" * terrain_map.uphill(square, enemy)


def dice(state: Battlefield, unit: Unit, enemy: Unit) -> Iterator[Modifier]:
    """These add up to its handful."""
    yield Modifier("Dice for its bases", usual_dice(unit, enemy))
    if (arc := state.arc_of(enemy, unit)) != "front":
        yield Modifier(f"Against its {arc}", unit.bases)
    if LOCKED not in unit.marks or LOCKED not in enemy.marks:
        charged = (enemy.id, unit.id) in state.fights
        if why := vantage(state.terrain_map, unit.square, enemy.square, charged):
            yield Modifier(why, unit.bases)
    if state.general_of(unit):
        yield Modifier("General", 1)


def struck_by(state: Battlefield, unit: Unit) -> Unit:
    """The enemy in front of it, if there is one; or else the first that it met."""
    return min(state.opponents(unit), key=lambda enemy: state.arc_of(unit, enemy) != "front")


def daunts(target: Unit, charger: Unit) -> bool:
    """Whether horse must test to attack it."""
    return charger.arm == HORSE and (bool(target.pikes) or BAYONETS in target.marks)
