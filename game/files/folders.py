"""Where things are kept: what ships with the game, and what belongs to the player."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

_PACKAGE = Path(__file__).resolve().parents[1]
INSTALLED = (_PACKAGE / "_data").is_dir()
DATA = _PACKAGE / "_data" if INSTALLED else _PACKAGE.parent
ASSETS = DATA / "assets"
MAPS = DATA / "maps"


@dataclass(frozen=True)
class Folders:
    saves: Path
    scenarios: Path
    settings: Path
    """A file, not a folder."""

    @classmethod
    def find(cls, saves: Path | None = None) -> Self:
        """`--saves`, else BATTLEBOARD_HOME, else `saves/` in a checkout, else the platform's user folders."""
        if home := os.environ.get("BATTLEBOARD_HOME"):
            root = Path(home).expanduser()
            return cls(saves or root / "saves", root / "scenarios", root / "settings.yaml")
        if saves or not INSTALLED:
            root = saves or DATA / "saves"
            return cls(root, root / "scenarios", root / "settings" / "settings.yaml")
        import platformdirs

        root = platformdirs.user_data_path("battleboard", appauthor=False)
        settings = platformdirs.user_config_path("battleboard", appauthor=False) / "settings.yaml"
        return cls(root / "saves", root / "scenarios", settings)

    @property
    def autosaves(self) -> Path:
        return self.saves / "autosaves"

    @property
    def rescued(self) -> Path:
        """Where the editor keeps work that has not been saved."""
        return self.saves / "rescued"

    @property
    def puzzles(self) -> Path:
        return self.settings.with_name("puzzles")


def yaml_files(folder: Path) -> list[Path]:
    return files_in(folder, ".yaml", ".yml")


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """Those directly in a folder, by name. A folder that is missing or unreadable has none.

    macOS leaves a `._NAME` beside each file that it copies to a foreign disk. Those are passed over.
    """
    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() in suffixes]
        return sorted(path for path in paths if path.is_file() and not path.name.startswith("._"))
    except OSError:
        return []
