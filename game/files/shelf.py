"""The saves folder: naming, listing, renaming and deleting."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.files.errors import FileError, cause
from game.files.folders import Folders, yaml_files

AUTOSAVE = re.compile(r"(?P<series>.+)\.(?P<number>\d+)(?P<over>\.over)?(?P<outlived>\.outlived)?\.yaml")
DEVICE_NAME = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
LONGEST_NAME = 60
PUNCTUATION = "_',.()+-"
"""All that a name may have, besides letters, numbers and spaces."""


def file_name(text: str, otherwise: str = "battle") -> str:
    """Anyone's text as a name that stays inside its folder, on any system; or `otherwise`, if nothing of it is left."""
    composed = unicodedata.normalize("NFC", text[: 10 * LONGEST_NAME])
    letters = "".join(_spellable(letter) if _may_be_in_a_name(letter) else " " for letter in composed)
    name = " ".join(letters.split())[:LONGEST_NAME]
    name = re.sub(r"(?i)\.ya?ml$", "", name).strip(". ")
    if not name:
        return otherwise
    return f"_{name}" if DEVICE_NAME.match(name) else name


def _may_be_in_a_name(letter: str) -> bool:
    """Whether a character is a letter, a mark or a number in any script, or is among PUNCTUATION."""
    # Marks count with letters and numbers: many scripts write their vowels so.
    return letter in PUNCTUATION or unicodedata.category(letter).startswith(("L", "M", "N"))


def _spellable(letter: str) -> str:
    """A letter as this system's locale can write it in a file name: itself, or without its accent, or a stroke."""
    try:
        letter.encode(sys.getfilesystemencoding())
    except UnicodeEncodeError:
        bare = unicodedata.normalize("NFD", letter)[0]
        return bare if bare.isascii() else "_"
    return letter


def save_path(folders: Folders, name: str) -> Path:
    """The file for a save that a player has given that name."""
    return folders.saves / f"{file_name(name)}.yaml"


class Shelved(NamedTuple):
    """One thing that can be loaded: a named save, or the latest autosave of a battle."""

    path: Path
    written: float
    """When it was last changed, in seconds since the epoch."""
    automatic: bool = False
    over: bool = False
    earlier: tuple[Path, ...] = ()
    """The battle's previous autosaves, the latest first."""
    outlived: bool = False
    """Whether the same battle has since been finished from a named save."""


def written(path: Path) -> float:
    """When a file was last changed, in seconds since the epoch, or 0 if that cannot be told."""
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0


class AutosaveName(NamedTuple):
    """What the name of an autosave's file says of it."""

    series: str
    """What the autosaves of one sitting have in common."""
    number: int
    over: bool = False
    outlived: bool = False

    @classmethod
    def of(cls, path: Path) -> "AutosaveName | None":
        """What a file's name says, or None if it is not named as an autosave."""
        parts = AUTOSAVE.fullmatch(path.name)
        if parts is None:
            return None
        return cls(
            series=parts["series"],
            number=int(parts["number"]),
            over=parts["over"] is not None,
            outlived=parts["outlived"] is not None,
        )

    def in_folder(self, folder: Path) -> Path:
        """The file in a folder that has this name."""
        over = ".over" if self.over else ""
        outlived = ".outlived" if self.outlived else ""
        return folder / f"{self.series}.{self.number}{over}{outlived}.yaml"


def _autosave_names(folder: Path) -> dict[Path, AutosaveName]:
    """The autosaves in a folder, each with what its name says."""
    names = {path: AutosaveName.of(path) for path in yaml_files(folder)}
    return {path: name for path, name in names.items() if name is not None}


def autosaves(folders: Folders) -> list[Shelved]:
    """The latest autosave of each battle, the most recently written first."""
    names = _autosave_names(folders.autosaves)
    by_series: dict[str, list[Path]] = {}
    for path, name in names.items():
        by_series.setdefault(name.series, []).append(path)
    found = []
    for paths in by_series.values():
        latest, *earlier = sorted(paths, key=lambda path: -names[path].number)
        found.append(
            Shelved(
                path=latest,
                written=written(latest),
                automatic=True,
                over=names[latest].over,
                earlier=tuple(earlier),
                outlived=names[latest].outlived,
            )
        )
    return sorted(found, key=lambda save: -save.written)


def shelf(folders: Folders) -> list[Shelved]:
    """Everything that can be loaded, the latest first. No file is opened."""
    named = [Shelved(path, written(path)) for path in yaml_files(folders.saves)]
    return sorted(named + autosaves(folders), key=lambda save: -save.written)


def earlier_autosaves(path: Path) -> list[Path]:
    """The autosaves of the same battle that came before this one, the latest first. Any other file has none."""
    this = AutosaveName.of(path)
    if this is None:
        return []
    by_number = {
        name.number: other
        for other, name in _autosave_names(path.parent).items()
        if name.series == this.series and name.number < this.number
    }
    return [by_number[number] for number in sorted(by_number, reverse=True)]


def delete(paths: Iterable[Path]) -> None:
    """Delete those of some files that exist. The first that cannot be deleted raises FileError."""
    for path in paths:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise FileError.about(path, f"Cannot delete it: {cause(error)}. Check its permissions.") from None


def rename(save: Shelved, path: Path) -> None:
    """Move a save to another path. An autosave so becomes an ordinary save, and its earlier ones are deleted."""
    try:
        save.path.replace(path)
    except OSError as error:
        raise FileError.about(save.path, f"Cannot rename it: {cause(error)}. Check its permissions.") from None
    delete(save.earlier)


def exists(path: Path) -> bool:
    """Whether anything has that path, even a broken link. It never raises: an unreadable folder holds nothing."""
    return os.path.lexists(path)
