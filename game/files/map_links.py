"""Which Tiled map a scenario file names, and which scenarios name a map."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.core.entry import Fault, Faults, TooManyFaults, match
from game.files.file_kinds import is_save
from game.files.folders import yaml_files
from game.files.yaml_reading import read_document


class MapLink(NamedTuple):
    """A scenario's link to its Tiled map."""

    reference: str
    """The map's name as the scenario writes it."""
    path: Path


def map_named_by(scenario_file: Path) -> MapLink | None:
    """The link to a scenario's Tiled map, or None if it names none that exists, or cannot be read that far."""
    from game.files.tiled import find_beside

    try:
        document = read_document(scenario_file, Faults()).mapping()
    except (Fault, TooManyFaults):
        return None
    reference = next((entry.value for key, entry in document.items() if match(key, ["map"])), None)
    if not isinstance(reference, str):
        return None
    file = find_beside(scenario_file, reference)
    return None if file is None else MapLink(reference, file)


def scenarios_using(map_file: Path, folders: Iterable[Path]) -> list[Path]:
    """The scenario files in those folders that name a map, in order of their paths."""
    users = []
    for path in sorted({path for folder in folders for path in yaml_files(folder)}):
        if is_save(path):
            continue
        link = map_named_by(path)
        if link is not None and link.path.resolve() == map_file.resolve():
            users.append(path)
    return users
