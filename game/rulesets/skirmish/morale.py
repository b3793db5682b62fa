"""A force's morale, and the setbacks to it (rule 13)."""

from dataclasses import dataclass

from game.core.sides import SIDES, Side
from game.core.table_loading import load_table
from game.rulesets.skirmish import tasks
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.units import SUPPORT, TABLES, Group
from game.tabletop.pieces import Commander

STARTING = (9, 9, 10, 10, 11, 11)
"""A force's starting morale, for each face of the die."""
SENIOR = 3
"""The status from which leaders share their rows of the table."""


@dataclass(frozen=True)
class SetbackRow:
    """A row of the table of setbacks, with the morale that is lost for each face of the die."""

    name: str
    label: str
    losses: tuple[int, ...]


SETBACKS = load_table(TABLES, "setbacks", SetbackRow)


def setback_for_leader(leader: Commander, fate: str) -> tasks.Setback:
    """The setback for a leader who is "wounded" or "killed", or has "fled"."""
    return tasks.Setback(leader.side, cause=f"{fate}_{min(SENIOR, leader.rating)}")


def setbacks_for_group(unit: Group, cause: str) -> list[tasks.Setback]:
    """The setback for losing a group by a "break" or a "wipe_out"; or none, if it was lost already by breaking."""
    if unit.broken:
        return []
    return [tasks.Setback(unit.side, cause="support" if SUPPORT in unit.traits else cause)]


def spent_sides(state: Battlefield) -> list[Side]:
    """The sides that have no group left that could fight, on the board or to come."""
    fighting = {unit.side for unit in state.at.values() if not unit.broken}
    fighting |= {unit.side for unit in state.units.values() if state.is_expected(unit.id)}
    coming = {state.units[name].side for name in state.waiting if name in state.units}
    return [side for side in SIDES if side not in fighting and not (side in coming and state.points(side))]
