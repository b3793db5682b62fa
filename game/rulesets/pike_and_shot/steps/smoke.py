"""The wind, and the smoke that it carries (rule 12)."""

from dataclasses import replace

from game.core.dice import Roll
from game.core.events import Event
from game.core.grid import AHEAD, FACINGS
from game.core.machine import Step
from game.rulesets.pike_and_shot.facts import Breeze, WindBlew
from game.rulesets.pike_and_shot.shooting import SMOKE_CLEARS
from game.rulesets.pike_and_shot.state import Battlefield, Cloud, Wind
from game.rulesets.pike_and_shot.tasks import SmokeTest, WindDirection, WindStrength
from game.rulesets.pike_and_shot.units import FIRED
from game.tabletop.geometry import ahead
from game.tabletop.task_steps import RollTask, roll_for, rolled

STRONG = 5
"""The least roll on which the wind is strong."""


class Weather(Step[Battlefield]):
    """The wind is rolled for, once for the whole battle."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        state.go_to("dawn")
        state.schedule(WindDirection())


class WindDirectionStep(RollTask[Battlefield, WindDirection]):
    """Rolls one die for the wind: 1 to 4 is the way that it blows, and 5 or 6 is a calm."""

    task_type = WindDirection

    def roll(self, state: Battlefield, task: WindDirection) -> Roll:
        return roll_for(state, task, 1)

    def result(self, state: Battlefield, task: WindDirection, dice: tuple[int, ...], events: list[Event]) -> None:
        (die,) = dice
        if die > len(FACINGS):
            events.append(rolled(state, "calm", task, dice, needed=0, success=False))
            return
        towards = die - 1
        events.append(rolled(state, WindBlew(towards), task, dice, needed=0, success=True))
        state.schedule(WindStrength(towards))


class WindStrengthStep(RollTask[Battlefield, WindStrength]):
    """Rolls one die for how far the wind carries smoke: two squares if it is `STRONG`, or else one."""

    task_type = WindStrength

    def roll(self, state: Battlefield, task: WindStrength) -> Roll:
        return roll_for(state, task, 1)

    def result(self, state: Battlefield, task: WindStrength, dice: tuple[int, ...], events: list[Event]) -> None:
        strong = dice[0] >= STRONG
        state.wind = Wind(task.towards, squares=2 if strong else 1)
        events.append(rolled(state, Breeze("strong" if strong else "light"), task, dice, needed=STRONG, success=True))


class SmokeTestStep(RollTask[Battlefield, SmokeTest]):
    """Rolls one die for whether smoke tells, and schedules the waiting shots or charge with the answer."""

    task_type = SmokeTest

    def roll(self, state: Battlefield, task: SmokeTest) -> Roll:
        return roll_for(state, task, 1)

    def result(self, state: Battlefield, task: SmokeTest, dice: tuple[int, ...], events: list[Event]) -> None:
        clear = dice[0] >= SMOKE_CLEARS
        events.append(rolled(state, "smoke", task, dice, needed=SMOKE_CLEARS, success=clear))
        state.schedule(*(replace(each, smoke_tells=not clear) for each in task.then))


def place_smoke(state: Battlefield) -> None:
    """Put a cloud before each unit that has fired powder in this turn, skirmishers apart."""
    clouds = set(state.smoke)
    for unit in state.at.values():
        if FIRED in unit.marks and unit.loads and not unit.kind.skirmishes:
            square = ahead(state.grid, unit.square, unit.facing)
            if square is not None:
                clouds.add(Cloud(square))
    state.smoke = tuple(sorted(clouds))


class Drift(Step[Battlefield]):
    """The last turn's smoke clears, and this turn's drifts with the wind."""

    def finish(self, state: Battlefield, events: list[Event]) -> None:
        across = down = 0
        if state.wind:
            across, down = (state.wind.squares * step for step in AHEAD[state.wind.towards])
        blown_to = [state.grid.beside(cloud.square, across, down) for cloud in state.smoke if not cloud.drifted]
        state.smoke = tuple(Cloud(square, drifted=True) for square in blown_to if square is not None)
        state.go_to("reckoning")


TASK_STEPS = (WindDirectionStep(), WindStrengthStep(), SmokeTestStep())
