"""Setbacks to a force's morale (rule 13)."""

from dataclasses import dataclass

from game.core.sides import Side
from game.core.tables import load_table
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.units import SUPPORT, TABLES, Group
from game.tabletop.pieces import Commander
from game.tabletop.tasks import Task

STARTING = (9, 9, 10, 10, 11, 11)
"""For each face of the die."""
SENIOR = 3
"""The status from which leaders share their rows of the table."""


@dataclass(frozen=True)
class Setback:
    name: str
    label: str
    losses: tuple[int, ...]


SETBACKS = load_table(TABLES, "setbacks", Setback)


def setback(side: Side, name: str) -> Task:
    return Task("setback", how=name, side=side)


def for_leader(leader: Commander, fate: str) -> Task:
    return setback(leader.side, f"{fate}_{min(SENIOR, leader.rating)}")


def for_group(unit: Group, fate: str) -> list[Task]:
    """A group is lost only once."""
    return [] if unit.broken else [setback(unit.side, "support" if SUPPORT in unit.traits else fate)]


def spent(state: Battlefield, side: Side) -> bool:
    """Whether it has no group left that could fight, on the board or to come."""
    coming = state.points(side) and any(each.id in state.waiting for each in state.army(side))
    return not coming and all(each.broken for each in state.standing(side))
