"""What the editor reads and writes: a scenario file, and the Tiled map that it names."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple, Self

from game.core.entry import Fault, Faults, match
from game.core.ground import Ground
from game.core.ruleset import AnyRuleset
from game.core.scenario import Army, Scenario
from game.core.sides import SIDES
from game.core.words import listed
from game.files import limits
from game.files.catalogue import is_map, lone_map
from game.files.disk import keep_a_copy, read_start, read_text, unused, write_text
from game.files.errors import FileError, collect
from game.files.folders import MAPS, Folders, yaml_files
from game.files.saves import load_save
from game.files.scenarios import is_save, load_scenario, read_document, write_scenario
from game.files.shelf import exists
from game.files.yaml_writing import block
from game.rulesets import DEFAULT, RULESETS

AUTHORS_OWN = re.compile(r"(^|\s)(#|&\w)|^(anchors|x-[^:]*) *:", re.MULTILINE | re.IGNORECASE)
"""Comments and anchors, which are no part of a scenario once it is read."""


def blank(ruleset: AnyRuleset = DEFAULT, ground: Ground | None = None) -> Scenario:
    armies = {side: Army(side.capitalize()) for side in SIDES}
    return Scenario("A new battle", ruleset.name, ground or Ground(ruleset.schema.grid), armies)


def fingerprint(path: Path | None) -> str:
    """Differs whenever a file's contents do. It is empty for a file that is not there."""
    with suppress(Fault):
        return blake2b(read_start(path, limits.MAP_BYTES + 1), digest_size=8).hexdigest() if path else ""
    return ""


class MapLink(NamedTuple):
    reference: str
    """As the scenario writes it."""
    path: Path


def map_named_by(path: Path) -> MapLink | None:
    """The Tiled map of a scenario file, if it has one."""
    from game.files.tiled import find_beside

    def read(_: Faults) -> MapLink | None:
        document = read_document(path, Faults()).mapping()
        written = next((entry.value for key, entry in document.items() if match(key, ["map"])), None)
        file = find_beside(path, written) if isinstance(written, str) else None
        return MapLink(str(written), file) if file else None

    with suppress(FileError):
        return collect(path, read)
    return None


@dataclass
class Workfile:
    """A scenario as it was last read or written, and what is needed to save it again without spoiling anything."""

    scenario: Scenario = field(default_factory=blank)
    path: Path | None = None
    """None if it has no file of its own: it is new, or came from a shipped scenario, a map or a save."""
    map: MapLink | None = None
    seen: tuple[str, str] = ("", "")
    """The fingerprints of the scenario's file and of its map's."""

    @classmethod
    def open(cls, path: Path) -> Self:
        """A scenario, finished or not; or a new one: blank, on a map's ground, or from a save's opening."""
        if not exists(path) and path.suffix.lower() in (".yaml", ".yml"):
            return cls(blank(), path)
        if is_map(path):
            return cls(blank(*lone_map(path)))
        if is_save(path):
            return cls(load_save(path, with_history=False).scenario)
        scenario = load_scenario(path, unfinished=True)
        if _is_shipped(path):
            return cls(scenario)
        link = map_named_by(path)
        return cls(scenario, path, link, (fingerprint(path), fingerprint(link.path if link else None)))

    @property
    def has_changed_on_disk(self) -> bool:
        return fingerprint(self.path) not in ("", self.seen[0])

    def _redraws_its_map(self, scenario: Scenario) -> bool:
        return self.map is not None and not scenario.recipe and scenario.ground != self.scenario.ground

    def objection_to_redrawing(self, scenario: Scenario, folders: Folders) -> str:
        """Why the player must be asked before his map is changed to this scenario's ground, if he must."""
        if self.path is None or self.map is None or not self._redraws_its_map(scenario) or _is_shipped(self.map.path):
            return ""
        name = f'The map "{self.map.path.name}"'
        if fingerprint(self.map.path) not in ("", self.seen[1]):
            return f"{name} has been changed since you opened it, perhaps in Tiled. Redrawing it would undo that."
        nearby = {
            each
            for folder in {self.path.parent, self.map.path.parent, folders.scenarios}
            for each in yaml_files(folder)
        }
        sharers = [
            each.name
            for each in sorted(nearby)
            if each.resolve() != self.path.resolve() and not is_save(each) and _names(each, self.map.path)
        ]
        return (
            f"{name} is also used by {listed(sharers[:4])}. Redrawing it would change the ground there too."
            if sharers
            else ""
        )

    def save(self, scenario: Scenario, *, on_a_new_map: bool = False) -> Path | None:
        """Write to its own file, and to its map only if the ground has changed. May raise FileError.

        If the old file has comments, a copy of it is kept, and is returned.
        """
        assert self.path
        if self._redraws_its_map(scenario):
            self._redraw(scenario, on_a_new_map)
        elif not self.seen[0] and self.map is None and not scenario.recipe:
            self._draw(unused(self.path.with_suffix(".tmx")), scenario)
        link = None if scenario.recipe else self.map
        written_out = block(write_scenario(scenario, link.reference if link else None))
        as_it_was = block(write_scenario(self.scenario, self._reference))
        copy = None
        if written_out != as_it_was or fingerprint(self.path) != self.seen[0] or not self.seen[0]:
            copy = keep_a_copy(self.path, "original", ".txt") if self._has_authors_own(as_it_was) else None
            write_text(self.path, written_out)
        self.scenario, self.map, self.seen = scenario, link, (fingerprint(self.path), self.seen[1])
        return copy

    def save_as(self, path: Path, scenario: Scenario) -> None:
        """To a file that is new, or that the player has agreed to replace. Its map never takes another's name."""
        if self.path and exists(path) and path.resolve() == self.path.resolve():
            self.save(scenario, on_a_new_map=True)
            return
        fresh = type(self)(scenario, path)
        fresh.save(scenario)
        self.scenario, self.path, self.map, self.seen = fresh.scenario, fresh.path, fresh.map, fresh.seen

    @property
    def _reference(self) -> str | None:
        link = map_named_by(self.path) if self.path else None
        return link.reference if link else None

    def _has_authors_own(self, as_the_editor_writes_it: str) -> bool:
        with suppress(Fault):
            text = read_text(self.path, limits.SCENARIO_BYTES) if self.path else ""
            return text != as_the_editor_writes_it and bool(AUTHORS_OWN.search(text))
        return False

    def _redraw(self, scenario: Scenario, on_a_new_map: bool) -> None:
        assert self.path and self.map
        old = self.map.path
        if _is_shipped(old) or not exists(old):
            self._draw(unused(self.path.with_suffix(".tmx")), scenario)
        elif on_a_new_map:  # beside the old one, so that its links to tilesets and pictures hold
            self._draw(unused(old.with_name(f"{self.path.stem}.tmx")), scenario, old)
        else:
            self._draw(old, scenario, old)

    def _draw(self, path: Path, scenario: Scenario, original: Path | None = None) -> None:
        from game.files.tiled.writing import write_map

        write_map(path, scenario.ground, RULESETS[scenario.ruleset], original)
        folder = self.map.reference.strip().removesuffix(self.map.path.name) if self.map and original else ""
        is_the_same = self.map is not None and path == self.map.path
        self.map = self.map if is_the_same else MapLink(folder + path.name, path)
        self.seen = self.seen[0], fingerprint(path)


def _is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(MAPS)


def _names(scenario: Path, map_file: Path) -> bool:
    link = map_named_by(scenario)
    return link is not None and link.path.resolve() == map_file.resolve()
