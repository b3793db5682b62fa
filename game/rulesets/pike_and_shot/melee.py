"""The dice of a melee (rule 10)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.core.grid import Square
from game.core.modifiers import Modifier
from game.core.sides import Side
from game.core.table_loading import load_table
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.terrain import DEFENCES, BattlefieldMap
from game.rulesets.pike_and_shot.units import CHARGED, FOUGHT, LOCKED, PIKE, TABLES, Unit
from game.tabletop.geometry import Arc
from game.tabletop.state import Fight

TO_HIT = 4
GENERALS_DICE = 1

Vantage = Literal["behind_defences", "uphill"]


@dataclass(frozen=True)
class Row:
    """The dice that a base of one type rolls against each type of enemy (rule 10.2)."""

    name: str
    gendarmes: int
    cavalry: int
    reiters: int
    light_horse: int
    pike: int
    swords: int
    shot: int
    skirmishers: int

    def against(self, enemy_type: str) -> int:
        """The dice in the column with that name."""
        count: int = getattr(self, enemy_type)
        return count


DICE = load_table(TABLES, "melee", Row)


class Blow(NamedTuple):
    """One unit's part in a round of melee, with all that bears on its dice."""

    unit: Unit
    enemy: Unit
    arc: Arc = "front"
    """The arc of the enemy that it strikes."""
    vantage: Vantage | None = None
    with_general: bool = False


def vantage(terrain_map: BattlefieldMap, side: Side, square: Square, enemy: Square, *, charged: bool) -> Vantage | None:
    """What gives a side's unit in a square more dice in a first round. Defences help only if it was `charged`."""
    if charged and terrain_map.cover_of(side, square, enemy).halving == DEFENCES:
        return "behind_defences"
    return "uphill" if terrain_map.uphill(square, enemy) else None


def have_fought(unit: Unit, enemy: Unit) -> bool:
    """Whether two units that are in melee with each other fought a round of it in an earlier turn."""
    return all(LOCKED in each.marks and CHARGED not in each.marks for each in (unit, enemy))


def blow_at(state: Battlefield, unit: Unit, enemy: Unit) -> Blow:
    """The blow that a unit would strike in this turn at an enemy that it is fighting."""
    charged = Fight(charger=enemy.id, target=unit.id) in state.fights
    advantage = vantage(state.terrain_map, unit.side, unit.square, enemy.square, charged=charged)
    return Blow(
        unit,
        enemy,
        arc=state.arc_of(enemy, unit),
        vantage=None if have_fought(unit, enemy) else advantage,
        with_general=state.general_of(unit) is not None,
    )


def dice(blow: Blow) -> Iterator[Modifier]:
    """The items that add up to a blow's dice. Each base fights as its own type, and any pikes make the enemy pike."""
    unit = blow.unit
    enemy_type = PIKE if blow.enemy.pikes else blow.enemy.kind.fights
    for_pikes = unit.pikes * DICE[PIKE].against(enemy_type)
    for_the_rest = (unit.bases - unit.pikes) * DICE[unit.kind.fights].against(enemy_type)
    yield Modifier("bases", for_pikes + for_the_rest, "10.2")
    if blow.arc != "front":
        yield Modifier("flank_or_rear", unit.bases, "10.3", subject=blow.arc)
    if blow.vantage:
        yield Modifier(blow.vantage, unit.bases, "10.3")
    if blow.with_general:
        yield Modifier("general", GENERALS_DICE, "6.2")


def opponent(state: Battlefield, unit: Unit) -> Unit:
    """The enemy that a unit in melee strikes at: one in front of it if there is one, or else the first that it met."""
    return min(state.opponents(unit), key=lambda enemy: state.arc_of(unit, enemy) != "front")


def unfought(state: Battlefield) -> list[list[Unit]]:
    """The units of each melee that is still to be fought in this turn, in the order in which the melees began."""
    melees: list[list[Unit]] = []
    counted: set[str] = set()
    for fight in state.fights:
        charger = state.units[fight.charger]
        if FOUGHT not in charger.marks and charger.id not in counted:
            melees.append(state.combat(charger))
            counted.update(unit.id for unit in melees[-1])
    return melees
