"""The scenarios that can be asked for by name: those that ship, and the player's own."""

import os
from contextlib import suppress
from pathlib import Path

from game.core.entry import Fault
from game.core.ground import Ground
from game.core.ruleset import AnyRuleset
from game.core.words import as_key, listed, suggestion
from game.files import limits
from game.files.disk import read_text
from game.files.errors import FileError
from game.files.folders import MAPS, Folders, files_in, yaml_files
from game.files.scenarios import SIGN_OF_A_MAP, load_scenario
from game.files.shelf import file_name
from game.rulesets import DEFAULT, RULESETS

MAP_SUFFIXES = (".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", ".xml")


def shipped() -> dict[str, Path]:
    return {path.stem: path for ruleset in RULESETS for path in yaml_files(MAPS / ruleset)}


def catalogue(folders: Folders) -> dict[str, Path]:
    """A shipped name always means the shipped battle. A player's own of the same name is listed as "my-NAME"."""
    names = shipped()
    for path in yaml_files(folders.scenarios):
        name = path.stem
        while name in names:
            name = f"my-{name}"
        names[name] = path
    return names


def locate(name: str | Path, folders: Folders, *, saves_first: bool = False) -> Path:
    """The file that a name or a path means. A name may be that of a scenario or of a save, and may hold dots."""
    scenarios, saves = catalogue(folders), {save.stem: save for save in yaml_files(folders.saves)}
    names = scenarios | saves if saves_first else saves | scenarios
    if isinstance(name, str) and name in (names if saves_first else scenarios):
        return names[name]
    path = Path(name)
    if len(path.parts) > 1 or os.path.isfile(path):  # noqa: PTH113 (this one never raises)
        return path
    if str(name) in names:
        return names[str(name)]
    for known, file in names.items():
        if as_key(known) == as_key(str(name)) or (known in saves and as_key(known) == as_key(_as_saved(str(name)))):
            return file
    if path.suffix.lower() in (".yaml", ".yml", ".json", *MAP_SUFFIXES):
        return path
    raise FileError.about(name, f"There is no scenario or file of that name. {suggestion(str(name), names)}")


def _as_saved(name: str) -> str:
    """What a name typed for a save would have become."""
    return file_name(name) if any(map(str.isalnum, name)) and not name.lower().endswith((".yaml", ".yml")) else name


def is_map(path: Path) -> bool:
    """Whether a file was meant as one of Tiled's, even of a kind that the game does not read."""
    if path.suffix.lower() == ".json":
        with suppress(Fault):
            return bool(SIGN_OF_A_MAP.search(read_text(path, limits.MAP_BYTES)))
    return path.suffix.lower() in MAP_SUFFIXES


def lone_map(path: Path) -> tuple[AnyRuleset, Ground]:
    """A map that no scenario names is sound if any ruleset can use it. If none can, the nearest has its say."""
    from game.files.tiled.reading import load_map, size_of

    size = size_of(path)
    fitting = [ruleset for ruleset in RULESETS.values() if ruleset.schema.fits(*size)]
    if not fitting and min(size) > 0:
        boards = listed(dict.fromkeys(ruleset.schema.sizes for ruleset in RULESETS.values()), "or")
        wrong = f"This map is {size[0]:g} by {size[1]:g}, but a board is {boards}. In Tiled, use Map > Resize Map."
        raise FileError.about(path, wrong)
    errors = []
    for ruleset in sorted(fitting, key=lambda each: each.name != path.parent.name) or [DEFAULT]:
        try:
            return ruleset, load_map(path, ruleset.schema)
        except FileError as error:
            errors.append(error)
    raise min(errors, key=lambda error: len(error.lines))


def grounds(folders: Folders, ruleset: AnyRuleset) -> list[tuple[str, Ground]]:
    """Every ground that a scenario or a Tiled map offers, with its title. Files that cannot be read are passed over."""
    from game.files.tiled import load_map

    found: dict[Ground, str] = {}
    for path in catalogue(folders).values():
        with suppress(FileError):
            scenario = load_scenario(path, unfinished=True)
            if scenario.ruleset == ruleset.name and not scenario.recipe:
                found.setdefault(scenario.ground, scenario.title)
    for path in sorted([*(MAPS / ruleset.name).glob("blank.tmx"), *files_in(folders.scenarios, ".tmx")]):
        with suppress(FileError):
            found.setdefault(load_map(path, ruleset.schema), path.stem.capitalize())
    return [(title, ground) for ground, title in found.items()]
