"""Mines and petards (rules 13.3 and 13.4)."""

from game.core.actions import Refusal
from game.core.grid import OFF, Edge
from game.rulesets.pike_and_shot.facts import MineResult, PetardResult
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.terrain import GATE
from game.rulesets.pike_and_shot.units import SAPPED, Unit
from game.tabletop import ties
from game.tabletop.pieces import Marker

WORKS = 4
"""The least roll on which a mine or a petard works."""
MISFIRES = 1
"""The roll on which it goes wrong for good."""
MINE_BLAST = 2
"""The dice of hits on the unit behind a wall that is mined."""
PETARD_BLAST = 1
"""The dice of hits on a unit whose own petard bursts."""


def mine_result(die: int) -> MineResult:
    """What comes of trying a mine, on that roll."""
    if die >= WORKS:
        return "blown"
    return "failed" if die == MISFIRES else "not_ready"


def petard_result(die: int) -> PetardResult:
    """What comes of trying a petard, on that roll."""
    if die >= WORKS:
        return "blown"
    return "burst" if die == MISFIRES else "failed"


def may_spring(state: Battlefield, mine: Marker) -> bool:
    """Whether a mine is the phasing side's, is untried in this turn, and lies under a wall that stands."""
    ready = mine.side == state.phasing and mine.square != OFF and mine.id not in state.mines_tried
    return ready and state.wall_over(mine) is not None


def gate_beside(state: Battlefield, unit: Unit) -> Edge | None:
    """A shut gate along a side of a unit's square, for choice the side that it faces; or None."""
    for side in ties.facings_from(state.grid, unit.square, unit.facing):
        edge = state.wall_before(unit.square, side)
        if edge and state.terrain_map.shut[edge] == GATE:
            return edge
    return None


def why_cannot_set_petard(state: Battlefield, unit: Unit) -> Refusal | None:
    """Why a unit cannot try a petard now, or None if it can."""
    if not unit.has_petard:
        return Refusal("It has no petard", "13.4")
    if SAPPED in unit.marks or state.engaged(unit):
        return Refusal("A petard is tried once in a turn, and not in melee", "13.4")
    if gate_beside(state, unit) is None:
        return Refusal("A petard is set from a square beside a shut gate", "13.4")
    return None
