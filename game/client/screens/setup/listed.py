"""What the list of battles shows of a scenario."""

from pathlib import Path
from typing import NamedTuple

from game.core.dice import SeededDice
from game.core.grid import Square
from game.core.scenario import Scenario
from game.core.setting_up import is_plain, levied, ready
from game.core.sides import SIDES, Side
from game.core.view import View
from game.files.errors import FileError
from game.files.scenarios import load_scenario
from game.rulesets import RULESETS


class Listed(NamedTuple):
    """A scenario, and the view of its opening position."""

    scenario: Scenario
    view: View
    example: Scenario
    """What the view is of: the scenario, with one roll of its ground and its armies if it leaves those to the dice."""
    freeable: tuple[Side, ...]
    """The sides for which there is a choice between fixed and free deployment."""


def opening_view(scenario: Scenario) -> View:
    """The view of a plain scenario's opening position."""
    ruleset = RULESETS[scenario.ruleset]
    return ruleset.display.view(ruleset.begin(scenario, []))


def must_be_set_up(path: Path) -> bool:
    """Whether a file's scenario is rolled or bought, which makes it slow to check and to show."""
    try:
        return not is_plain(load_scenario(path, unfinished=True))
    except FileError:
        return False


def read_listed(path: Path) -> Listed | FileError:
    """The scenario in a file, or the reason why it cannot be played."""
    try:
        scenario = load_scenario(path)
    except FileError as error:
        return error
    example = ready(RULESETS[scenario.ruleset], scenario, SeededDice(0))  # as it was when the file was checked
    umpire = RULESETS[scenario.ruleset].umpire
    placed = [side for side in SIDES if _has_places(scenario, side)]
    freeable = tuple(side for side in placed if umpire and umpire.can_be_freed(example, side))
    return Listed(scenario, opening_view(example), example, freeable)


def _has_places(scenario: Scenario, side: Side) -> bool:
    """Whether a scenario gives a square to any of a side's pieces, so that it has a fixed deployment."""
    return any(unit.square is not None for unit in scenario.armies[side].units)


def zones_shown(scenario: Scenario) -> dict[Side, frozenset[Square]]:
    """The zone of each side that has a written one, or no piece on the board."""
    umpire = RULESETS[scenario.ruleset].umpire
    deploying = [side for side in SIDES if scenario.armies[side].zone or not _has_places(scenario, side)]
    return {side: umpire.zone(scenario, side) for side in deploying} if umpire else {}


def left_to_the_dice(scenario: Scenario) -> str:
    """A sentence on what differs each time that a scenario is fought, or an empty text if nothing does."""
    differing = ["the ground"] if scenario.recipe else []
    bought = levied(scenario)
    differing += ["the armies"] if len(bought) == len(SIDES) else [f"the {side}'s army" for side in bought]
    return f"This is an example: {' and '.join(differing)} will differ in each battle." if differing else ""
