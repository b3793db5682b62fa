"""Mines, petards and battering (rule 13)."""

from typing import ClassVar

from game.core.actions import Action, Refusal
from game.core.dice import Roll
from game.core.events import Changed, Event
from game.core.grid import OFF, Edge, square_set
from game.rulesets.pike_and_shot import shooting
from game.rulesets.pike_and_shot.state import WALL_HITS, Battlefield
from game.rulesets.pike_and_shot.steps.deciding import Deciding
from game.rulesets.pike_and_shot.steps.harm import discharge
from game.rulesets.pike_and_shot.terrain import GATE
from game.rulesets.pike_and_shot.units import NO_PETARD, PETARD, SAPPED, Unit
from game.tabletop.geometry import COMPASS, ahead
from game.tabletop.handfuls import scoring
from game.tabletop.pieces import Marker
from game.tabletop.task_steps import RollTask, roll_for, rolled
from game.tabletop.tasks import Task

WORKS = 4
"""The roll on which a mine or a petard does."""


def gate_beside(state: Battlefield, unit: Unit) -> Edge | None:
    edges = (state.edge_before(unit.square, way) for way in (unit.facing, *COMPASS))
    return next((edge for edge in edges if state.shut(edge) == GATE), None)


def petard_bar(state: Battlefield, unit: Unit) -> Refusal | None:
    if not unit.has(PETARD) or NO_PETARD in unit.marks:
        return Refusal(f"{unit.id} has no petard", "13.4")
    if SAPPED in unit.marks or state.engaged(unit):
        return Refusal("A petard is tried once in a turn, and not in melee", "13.4")
    return None if gate_beside(state, unit) else Refusal("A petard is set from a square beside a shut gate", "13.4")


def live(state: Battlefield, mine: Marker) -> bool:
    ready = mine.side == state.phasing and mine.square != OFF and mine.id not in state.tried
    return ready and bool(state.shut(state.edge_before(mine.square, mine.facing)))


class Sap(Deciding):
    forms: ClassVar = {"spring": "MINE", "petard": "UNIT"}

    def prompt(self, state: Battlefield) -> tuple[str, str]:
        return (
            "Spring a mine or set a petard, if you wish.",
            "If it opens a way, your foot have a free move towards it.",
        )

    def actions(self, state: Battlefield) -> list[Action]:
        sappers = (unit for unit in state.standing(state.phasing) if unit.has(PETARD) and not petard_bar(state, unit))
        mines = [Action("spring", mine.id) for mine in state.markers.values() if live(state, mine)]
        return mines + [Action("petard", unit.id) for unit in sappers]

    def apply(self, state: Battlefield, action: Action, events: list[Event]) -> None:
        state.schedule(Task("mine" if action.verb == "spring" else "petard", action.piece))

    def bar(self, state: Battlefield, action: Action) -> Refusal | None:
        if action.verb == "petard":
            return petard_bar(state, state.units[action.piece])
        return Refusal("Only your own mine can be sprung, once in a turn, and while its wall stands", "13.3")

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.tried = frozenset()
        state.go_to("assault")


def batter(state: Battlefield, edge: Edge, hits: int, by: str, events: list[Event]) -> None:
    state.battered = {**state.battered, edge: min(WALL_HITS, state.battered.get(edge, 0) + hits)}
    if state.battered[edge] == WALL_HITS:
        state.survey()
        events.append(Changed("breach", by, tuple(state.grid.names[square] for square in edge)))


class Mine(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, 1)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        mine, (die,) = state.markers[task.piece], dice
        result = "it goes up" if die >= WORKS else "it has failed for good" if die == 1 else "not yet"
        events.append(rolled(state, f"mine {result}", task, dice, WORKS, die >= WORKS))
        state.tried |= {mine.id}
        if die == 1 or die >= WORKS:
            state.markers = {**state.markers, mine.id: mine._replace(square=OFF)}
        edge, behind = state.edge_before(mine.square, mine.facing), ahead(state.grid, mine.square, mine.facing)
        if die >= WORKS and edge:
            batter(state, edge, WALL_HITS, mine.id, events)
            state.gaps |= square_set(edge)
            if behind in state.at:
                state.schedule(Task("blast", state.at[behind].id, number=2))


class Petard(RollTask[Battlefield]):
    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, 1)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        unit, (die,) = state.units[task.piece], dice
        result = "the gate is blown in" if die >= WORKS else "it bursts among them" if die == 1 else "it fails"
        events.append(rolled(state, f"petard {result}", task, dice, WORKS, die >= WORKS))
        state.put(unit.marked(SAPPED, *[NO_PETARD] * (die == 1 or die >= WORKS)))
        if die == 1:
            state.schedule(Task("blast", unit.id, number=1))
        elif die >= WORKS and (gate := gate_beside(state, unit)):
            state.opened |= {gate}
            state.gaps |= square_set(gate)
            state.survey()


class Blast(RollTask[Battlefield]):
    """So many dice of hits."""

    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, task.number)

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        events.append(rolled(state, f"blast {sum(dice)} hit{'s' * (sum(dice) > 1)}", task, dice, 0, False))
        state.schedule(Task("save", task.piece, number=sum(dice)), Task("toll", task.piece))


class Batter(RollTask[Battlefield]):
    """The task's `square` is the one behind the wall."""

    @staticmethod
    def _shot(state: Battlefield, task: Task) -> shooting.Shot:
        return shooting.at_the_wall(state, state.units[task.piece], task.square)._replace(halved=task.cause)

    def roll(self, state: Battlefield, task: Task) -> Roll:
        return roll_for(state, task, shooting.dice(shot := self._shot(state, task)), shooting.to_hit(shot))

    def result(self, state: Battlefield, task: Task, dice: tuple[int, ...], events: list[Event]) -> None:
        shot = self._shot(state, task)
        hits, edge = scoring(dice, needed := shooting.to_hit(shot)), shooting.walls(state, shot.unit)[task.square]
        left = shooting.kept(shot, hits)
        how = f"batter {hits} hits, halved by smoke to {left}" if left < hits else "batter"
        events.append(rolled(state, how, task, dice, needed, hits, shooting.modifiers(shot)))
        discharge(state, shot.unit)
        batter(state, edge, left, task.piece, events)
