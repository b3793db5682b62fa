"""Copies of the editor's unsaved work, which outlive a crash, a kill or a lost connection.

Each is an ordinary scenario with its ground written out, and a note of the file that it was to be saved in.
"""

import secrets
from contextlib import suppress
from pathlib import Path

from game.core.entry import Faults, Plain
from game.core.scenario import Scenario
from game.files.disk import write_text
from game.files.editing import Workfile, blank
from game.files.errors import FileError, collect
from game.files.folders import Folders, yaml_files
from game.files.scenarios import load_scenario, read_document, write_scenario
from game.files.shelf import written
from game.files.yaml_writing import block
from game.rulesets import RULESETS

ORIGIN = "x-unsaved-work-on"


def new_path(folders: Folders) -> Path:
    return folders.rescued / f"unsaved {secrets.token_hex(4)}.yaml"


def latest(folders: Folders) -> Path | None:
    paths = [path for path in yaml_files(folders.rescued) if path.name.startswith("unsaved ")]
    return max(paths, key=written, default=None)


def keep(path: Path, scenario: Scenario, workfile: Workfile) -> None:
    origin: list[Plain] = [str(workfile.path.absolute()), *workfile.seen] if workfile.path else []
    write_text(path, block({**write_scenario(scenario), ORIGIN: origin}))


def recover(path: Path) -> tuple[Workfile, Scenario]:
    """The file that the work was for, if that can still be opened, and the work. May raise FileError."""

    def origin(faults: Faults) -> list[str]:
        note = read_document(path, faults).mapping().get(ORIGIN)
        return [item.text() for item in note.items()] if note else []

    scenario = load_scenario(path, unfinished=True)
    with suppress(FileError, ValueError):
        source, seen_scenario, seen_map = collect(path, origin)
        workfile = Workfile.open(Path(source))
        if workfile.scenario.ruleset == scenario.ruleset:
            workfile.seen = seen_scenario, seen_map
            return workfile, scenario
    return Workfile(blank(RULESETS[scenario.ruleset])), scenario
