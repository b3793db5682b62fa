"""What every tabletop scenario says of its pieces, and what it may not."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from game.core import scenario
from game.core.grid import FACINGS, Facing, Grid, Square
from game.core.ruleset import ScenarioSchema, UnitOption
from game.core.scenario import Flaw, Setting
from game.core.sides import ATTACKER, SIDES, Side
from game.tabletop.geometry import NORTH, SIDES_OF_A_BOARD, SOUTH
from game.tabletop.state import OFF, T, TabletopState
from game.tabletop.terrain import TerrainRules

YES_OR_NO = (False, True)


def turn_limit(usual: int) -> Setting:
    return Setting("turns", "Turn limit", usual, range(1, 100), "Night falls after this turn.")


def facing_for(kinds: Iterable[str]) -> Setting:
    return Setting("facing", "Facing", "forward", ("forward", *FACINGS), kinds=tuple(kinds))


def flag(name: str, kinds: Iterable[str], usual: bool = False) -> Setting:
    return Setting(name, name.replace("_", " ").capitalize(), usual, YES_OR_NO, kinds=tuple(kinds))


def stand(side: Side, listed: scenario.Unit) -> tuple[Square, Facing]:
    facing = str(listed.settings.get("facing", ""))
    forward = NORTH if side == ATTACKER else SOUTH
    return OFF if listed.square is None else listed.square, FACINGS.index(facing) if facing in FACINGS else forward


def unplaced(state: TabletopState[T], may_wait: Callable[[str], object] = lambda name: False) -> Iterator[Flaw]:
    for side, unit in state.scenario.units():
        if unit.square is None and not may_wait(unit.id):
            yield Flaw(f"{unit.id} has no square. These rules have no deployment: place it.", side, unit.id)


def misplaced(state: TabletopState[T], why_not: Callable[[T], str]) -> Iterator[Flaw]:
    """`why_not` gives what is wrong with a unit where it stands, and the cure."""
    for unit in (unit for unit in state.units.values() if unit.square != OFF):
        other = state.at[unit.square]
        crowded = f"{other.id} is there, and a square holds only one unit. Move one of them."
        if why := why_not(unit) if other is unit else crowded:
            where = state.grid.names[unit.square]
            yield Flaw(f"{unit.id} cannot stand in {where}: {why}", unit.side, unit.id, unit.square)


def among_the_enemy(state: TabletopState[T]) -> Iterator[Flaw]:
    for each in state.commanders.values():
        if each.square in state.at and state.at[each.square].side != each.side:
            yield Flaw(f"{each.id} is in a square of the enemy's. Move him.", each.side, each.id, each.square)


def unmanned(state: TabletopState[T]) -> Iterator[Flaw]:
    for side in SIDES:
        if not state.army(side):
            yield Flaw(f"The {side} has no fighting unit. Add infantry, cavalry or guns.", side)


def leaderless(state: TabletopState[T], kind: str, body: str) -> Iterator[Flaw]:
    """Each numbered body of troops must have exactly one commander of that kind."""
    for side in SIDES:
        bodies = {unit.brigade for unit in state.army(side)}
        led = [each.brigade for each in state.commanders.values() if (each.side, each.kind) == (side, kind)]
        for number in sorted({*bodies, *led}):
            if number not in bodies:
                yield Flaw(f"The {side}'s {body} {number} has a {kind} but no units. Give it some.", side)
            elif led.count(number) != 1:
                yield Flaw(f"The {side}'s {body} {number} has {led.count(number) or 'no'} {kind}s. Give it one.", side)


def schema(
    grid: Grid,
    rules: TerrainRules[Any],
    unit_options: tuple[UnitOption, ...],
    settings: tuple[Setting, ...],
    options: tuple[Setting, ...],
    flaws: Callable[[scenario.Scenario], Iterable[Flaw]],
    deploys: bool = False,
) -> ScenarioSchema:
    terrains, lines = tuple(rules.terrains), tuple(rules.lines)
    return ScenarioSchema(
        grid, SIDES_OF_A_BOARD, terrains, lines, "objectives", {}, unit_options, settings, options, flaws, deploys
    )
