"""The lessons and drills that ship, and the player's record of them."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.core.actions import Action
from game.core.entry import Entry, Faults, Fields
from game.core.practice import Drill, Goal, Lesson, Stage
from game.core.sides import LEVELS
from game.files.disk import keep_a_copy, write_text
from game.files.errors import FileError, collect
from game.files.folders import MAPS, Folders, yaml_files
from game.files.scenarios import read_document, read_scenario
from game.files.shelf import exists
from game.files.yaml_writing import block
from game.rulesets import RULESETS

T = TypeVar("T")

DIFFICULTIES = ("easy", "middling", "hard")


def _shipped(folder: str, load: Callable[[Path], T]) -> list[T]:
    return [load(path) for ruleset in RULESETS for path in yaml_files(MAPS / ruleset / folder)]


def lessons() -> list[Lesson]:
    return _shipped("lessons", load_lesson)


def drills() -> list[Drill]:
    return _shipped("drills", load_drill)


def _name(path: Path) -> str:
    """Files are numbered to put them in order. The number is no part of the name, so they can be put in another."""
    return path.stem.lstrip("0123456789-")


def _actions(found: Fields, key: str) -> tuple[Action, ...]:
    return tuple(Action.parse(item.text()) for item in found.optional(key).items())


def load_lesson(path: Path) -> Lesson:
    def stage(entry: Entry) -> Stage:
        found = entry.fields("say", "do", "enemy", "against")
        against = found["against"].word(LEVELS, "level") if "against" in found else ""
        return Stage(found["say"].text().strip(), _actions(found, "do"), _actions(found, "enemy"), against)

    def read(faults: Faults) -> Lesson:
        found = read_document(path, faults).fields("scenario", "dice", "stages")
        dice = tuple(die.whole() for die in found.optional("dice").items())
        return Lesson(
            _name(path),
            read_scenario(found["scenario"], path, judged=True),
            dice,
            tuple(map(stage, found["stages"].items())),
        )

    return collect(path, read)


def load_drill(path: Path) -> Drill:
    def goal(entry: Entry) -> Goal:
        found = entry.fields("phases", "destroy", "keep", "win")
        destroy, keep = (frozenset(item.text() for item in found.optional(key).items()) for key in ("destroy", "keep"))
        return Goal(found["phases"].whole(range(1, 9)), destroy, keep, "win" in found and found["win"].flag())

    def read(faults: Faults) -> Drill:
        found = read_document(path, faults).fields(
            "scenario", "difficulty", "goal", "solution", "obvious", "odds", "moral"
        )
        return Drill(
            _name(path),
            read_scenario(found["scenario"], path, judged=True),
            found["difficulty"].word(DIFFICULTIES, "difficulty"),
            goal(found["goal"]),
            _actions(found, "solution"),
            _actions(found, "obvious"),
            float(found["odds"].text()),
            found["moral"].text().strip(),
        )

    return collect(path, read)


class Progress:
    """Counts, by heading and name. It is read afresh for each change, since another copy of the game may be open."""

    HEADINGS = ("lessons", "drills", "puzzles", "fought", "won", "rating", "rated")
    """A lesson counts 1 once finished, and a drill or a puzzle its best score. Battles fought and won are counted by
    level. The rating, and the number of battles rated, go by ruleset."""

    def __init__(self, folders: Folders) -> None:
        self.path = folders.settings.with_name("progress.yaml")
        self.counts = {heading: Counter[str]() for heading in self.HEADINGS}
        self.damage: FileError | None = None
        try:
            if exists(self.path):
                collect(self.path, self._read)
        except FileError as error:
            self.damage = error

    def _read(self, faults: Faults) -> None:
        for heading, counts in read_document(self.path, faults).mapping().items():
            with faults.caught():
                self.counts[heading] = Counter({name: count.whole() for name, count in counts.mapping().items()})

    def best(self, heading: str, name: str, score: int) -> None:
        self.counts[heading][name] = max(score, self.counts[heading][name])
        self._write()

    def battle(self, level: str, won: bool) -> None:
        self.counts["fought"][level] += 1
        self.counts["won"][level] += won
        self._write()

    def rate(self, ruleset: str, rating: int) -> None:
        self.counts["rating"][ruleset] = rating
        self.counts["rated"][ruleset] += 1
        self._write()

    def _write(self) -> None:
        """A damaged file is put aside, not written over. May raise FileError."""
        if self.damage:
            keep_a_copy(self.path, "damaged")
        write_text(self.path, block({heading: dict(counts) for heading, counts in self.counts.items()}))
