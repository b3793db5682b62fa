"""The scenarios that can be asked for by name: those that ship, and the player's own."""

from contextlib import suppress
from pathlib import Path

from game.core.ground import Ground
from game.core.ruleset import AnyRuleset
from game.core.words import as_key, suggestion
from game.files.errors import FileError
from game.files.folders import MAPS, Folders, yaml_files
from game.files.scenarios import load_scenario
from game.rulesets import DEFAULT, RULESETS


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


def locate(name: str | Path, folders: Folders) -> Path:
    """The file that a name or a path means."""
    names = catalogue(folders)
    if isinstance(name, str) and name in names:
        return names[name]
    path = Path(name)
    try:
        if path.suffix or len(path.parts) > 1 or path.is_file():
            return path
    except (OSError, ValueError):
        return path
    for known, file in {**{save.stem: save for save in yaml_files(folders.saves)}, **names}.items():
        if as_key(known) == as_key(str(name)):
            return file
    raise FileError.about(name, f"There is no scenario or file of that name. {suggestion(str(name), names)}")


def is_map(path: Path) -> bool:
    return path.suffix.lower() in (".tmx", ".tsx", ".tmj", ".xml")


def lone_map(path: Path) -> tuple[AnyRuleset, Ground]:
    """A map that no scenario names is taken to be for the first ruleset that has boards of its size."""
    from game.files.tiled.reading import load_map, size_of

    size = size_of(path)
    ruleset = next((each for each in RULESETS.values() if each.palette.fits(*size)), DEFAULT)
    return ruleset, load_map(path, ruleset.palette)


def grounds(folders: Folders, ruleset: AnyRuleset) -> list[tuple[str, Ground]]:
    """Every ground that a scenario or a Tiled map offers, with its title. Files that cannot be read are passed over."""
    from game.files.tiled import load_map

    found: dict[Ground, str] = {}
    for path in catalogue(folders).values():
        with suppress(FileError):
            scenario = load_scenario(path, unfinished=True)
            if scenario.ruleset == ruleset.name and not scenario.recipe:
                found.setdefault(scenario.ground, scenario.title)
    for path in sorted([*(MAPS / ruleset.name).glob("blank.tmx"), *folders.scenarios.glob("*.tmx")]):
        with suppress(FileError):
            found.setdefault(load_map(path, ruleset.palette), path.stem.capitalize())
    return [(title, ground) for ground, title in found.items()]
