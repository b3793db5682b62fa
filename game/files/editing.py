"""What the editor reads and writes: a scenario beside its Tiled map."""

from pathlib import Path

from game.core.ground import OPEN, Ground
from game.core.ruleset import AnyRuleset
from game.core.scenario import Army, Scenario
from game.core.sides import SIDES
from game.files.catalogue import is_map, lone_map
from game.files.disk import write_bytes, write_text
from game.files.errors import FileError
from game.files.folders import ASSETS, MAPS
from game.files.saves import load_save
from game.files.scenarios import is_save, load_scenario, write_scenario
from game.files.shelf import exists
from game.files.yaml_writing import block
from game.rulesets import DEFAULT, RULESETS


def blank(ruleset: AnyRuleset = DEFAULT, ground: Ground | None = None) -> Scenario:
    armies = {side: Army(side.capitalize()) for side in SIDES}
    return Scenario("A new battle", ruleset.name, ground or Ground(ruleset.palette.grid), armies)


def open_for_editing(path: Path) -> Scenario:
    """A scenario, finished or not; or a new one: blank, on a map's ground, or from a save's opening."""
    if not exists(path) and path.suffix.lower() in (".yaml", ".yml"):
        return blank()
    if is_map(path):
        return blank(*lone_map(path))
    return load_save(path).scenario if is_save(path) else load_scenario(path, unfinished=True)


def own_path(path: Path) -> Path | None:
    """Where to save what was opened from here. A shipped scenario, a map or a save is never written over."""
    return None if is_map(path) or is_save(path) or path.resolve().is_relative_to(MAPS) else path


def map_path(path: Path) -> Path:
    return path.with_suffix(".tmx")


def write_with_map(path: Path, scenario: Scenario) -> None:
    """Also writes a tileset and its pictures, so that the folder opens in Tiled wherever it is copied."""
    from game.files.tiled import load_map
    from game.files.tiled.writing import write_map, write_tileset

    palette, tiles = RULESETS[scenario.ruleset].palette, path.parent / "tiles"
    try:
        # A map that already has this ground is left alone, with whatever was added to it in Tiled.
        redraw = not scenario.recipe and load_map(map_path(path), palette) != scenario.ground
    except FileError:
        redraw = True
    if redraw:
        for picture in (f"{terrain}.svg" for terrain in palette.terrains if terrain != OPEN):
            if not (tiles / picture).exists():
                write_bytes(tiles / picture, (ASSETS / "terrain" / picture).read_bytes())
        write_tileset(tiles / f"{scenario.ruleset}.tsx", palette, tiles)
        write_map(map_path(path), scenario.ground, palette, f"tiles/{scenario.ruleset}.tsx")
    write_text(path, block(write_scenario(scenario, map_path(path).name)))
