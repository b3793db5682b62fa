"""Reading the lessons and drills that ship with the game."""

from pathlib import Path

from game.core.actions import Action
from game.core.entry import Entry, Faults
from game.core.practice import Drill, Goal, Lesson, Stage
from game.core.sides import LEVELS
from game.files.errors import collect
from game.files.folders import MAPS, yaml_files
from game.files.scenarios import read_scenario
from game.files.yaml_reading import read_document
from game.rulesets import RULESETS

DIFFICULTIES = ("easy", "middling", "hard")
GOAL_PHASES = range(1, 9)
"""How many phases a drill may last."""


def lessons() -> list[Lesson]:
    """Every ruleset's lessons, in the order in which they are to be taken."""
    return [load_lesson(path) for path in _shipped_files("lessons")]


def drills() -> list[Drill]:
    """Every ruleset's drills, in the order in which they are to be taken."""
    return [load_drill(path) for path in _shipped_files("drills")]


def _shipped_files(folder: str) -> list[Path]:
    """The YAML files in the folder of that name among each ruleset's maps, by ruleset and then by name."""
    return [path for ruleset in RULESETS for path in yaml_files(MAPS / ruleset / folder)]


def load_lesson(path: Path) -> Lesson:
    """The lesson in a file. A bad file raises FileError."""

    def read(faults: Faults) -> Lesson:
        found = read_document(path, faults).fields("scenario", "dice", "stages")
        return Lesson(
            name=_unnumbered_name(path),
            dice=tuple(die.whole() for die in found.optional("dice").items()),
            scenario=read_scenario(found["scenario"], path, judged=True),
            stages=tuple(map(_read_stage, found["stages"].items())),
        )

    return collect(path, read)


def load_drill(path: Path) -> Drill:
    """The drill in a file. A bad file raises FileError."""

    def read(faults: Faults) -> Drill:
        document = read_document(path, faults)
        found = document.fields("scenario", "difficulty", "goal", "solution", "obvious", "odds", "moral")
        return Drill(
            name=_unnumbered_name(path),
            scenario=read_scenario(found["scenario"], path, judged=True),
            difficulty=found["difficulty"].word(DIFFICULTIES, "difficulty"),
            goal=_read_goal(found["goal"]),
            solution=_read_actions(found.optional("solution")),
            obvious=_read_actions(found.optional("obvious")),
            odds=float(found["odds"].text()),
            moral=found["moral"].text().strip(),
        )

    return collect(path, read)


def _unnumbered_name(path: Path) -> str:
    """A file's name without the number that puts it in order, so that a player's progress survives a new order."""
    return path.stem.lstrip("0123456789-")


def _read_stage(entry: Entry) -> Stage:
    """A lesson's stage, from a mapping with `say`, and perhaps `do`, `then`, `enemy` and `against`."""
    found = entry.fields("say", "do", "then", "enemy", "against")
    return Stage(
        say=found["say"].text().strip(),
        do=_read_actions(found.optional("do")),
        then=_read_actions(found.optional("then")),
        enemy=_read_actions(found.optional("enemy")),
        against=found["against"].word(LEVELS, "level") if "against" in found else "",
    )


def _read_goal(entry: Entry) -> Goal:
    """A drill's goal, from a mapping with `phases`, and perhaps `destroy`, `keep` and `win`."""
    found = entry.fields("phases", "destroy", "keep", "win")
    return Goal(
        phases=found["phases"].whole(GOAL_PHASES),
        destroy=_read_ids(found.optional("destroy")),
        keep=_read_ids(found.optional("keep")),
        win="win" in found and found["win"].flag(),
    )


def _read_actions(entry: Entry) -> tuple[Action, ...]:
    """The actions that a list of notations spells, legal or not."""
    return tuple(Action.parse(item.text()) for item in entry.items())


def _read_ids(entry: Entry) -> frozenset[str]:
    """The texts in a list, as a set. They are not checked against the scenario's ids."""
    return frozenset(item.text() for item in entry.items())
