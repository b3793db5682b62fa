"""The saves folder: naming, listing, renaming and deleting."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.files.disk import cause
from game.files.errors import FileError
from game.files.folders import Folders, yaml_files

AUTOSAVE = re.compile(r"(?P<battle>.+)\.(?P<number>\d+)(?P<over>\.over)?(?P<outlived>\.outlived)?\.yaml")
DEVICE_NAME = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
LONGEST_NAME = 60


def file_name(text: str) -> str:
    """Anyone's text as a name that stays inside its folder, on any system."""
    # Marks count with letters and numbers: many scripts write their vowels so.
    letters = (
        _spellable(letter) if letter in "_',.()+-" or unicodedata.category(letter)[0] in "LMN" else " "
        for letter in unicodedata.normalize("NFC", text[: 10 * LONGEST_NAME])
    )
    name = " ".join("".join(letters).split())[:LONGEST_NAME]
    name = re.sub(r"(?i)\.ya?ml$", "", name).strip(". ") or "battle"
    return f"_{name}" if DEVICE_NAME.match(name) else name


def _spellable(letter: str) -> str:
    """A letter as this system's locale can write it in a file name: itself, or without its accent, or a stroke."""
    try:
        letter.encode(sys.getfilesystemencoding())
    except UnicodeEncodeError:
        bare = unicodedata.normalize("NFD", letter)[0]
        return bare if bare.isascii() else "_"
    return letter


def save_path(folders: Folders, name: str) -> Path:
    return folders.saves / f"{file_name(name)}.yaml"


class Shelved(NamedTuple):
    """A save, or the autosaves of one battle."""

    path: Path
    written: float
    automatic: bool = False
    over: bool = False
    earlier: tuple[Path, ...] = ()
    """The battle's previous autosaves, the latest first."""
    outlived: bool = False
    """Whether the same battle has since been finished from a named save."""


def written(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0


def autosaves(folders: Folders) -> list[Shelved]:
    """One for each battle, the latest first."""
    battles: dict[str, list[re.Match[str]]] = {}
    for path in yaml_files(folders.autosaves):
        if name := AUTOSAVE.fullmatch(path.name):
            battles.setdefault(name["battle"], []).append(name)
    found = []
    for names in battles.values():
        names.sort(key=lambda name: -int(name["number"]))
        latest, *earlier = (folders.autosaves / name.string for name in names)
        found.append(
            Shelved(latest, written(latest), True, bool(names[0]["over"]), tuple(earlier), bool(names[0]["outlived"]))
        )
    return sorted(found, key=lambda each: -each.written)


def shelf(folders: Folders) -> list[Shelved]:
    """Everything that can be loaded, the latest first. No file is opened."""
    named = [Shelved(path, written(path)) for path in yaml_files(folders.saves)]
    return sorted(named + autosaves(folders), key=lambda each: -each.written)


def earlier_autosaves(path: Path) -> list[Path]:
    """Those of the same battle before this one, the latest first; none if it is no autosave."""
    this = AUTOSAVE.fullmatch(path.name)
    if this is None:
        return []
    names = (AUTOSAVE.fullmatch(other.name) for other in yaml_files(path.parent))
    series = {int(name["number"]): name.string for name in names if name and name["battle"] == this["battle"]}
    return [path.with_name(series[number]) for number in sorted(series, reverse=True) if number < int(this["number"])]


def delete(paths: Iterable[Path]) -> None:
    for path in paths:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise FileError.about(path, f"Cannot delete it: {cause(error)}. Check its permissions.") from None


def rename(save: Shelved, path: Path) -> None:
    """An autosave that is given a name becomes an ordinary save."""
    try:
        save.path.replace(path)
    except OSError as error:
        raise FileError.about(save.path, f"Cannot rename it: {cause(error)}. Check its permissions.") from None
    delete(save.earlier)


def exists(path: Path) -> bool:
    """False, too, where the folder cannot be read: writing there will then say why."""
    return os.path.lexists(path)
