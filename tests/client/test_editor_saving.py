"""The editor spoils nothing of the player's, and loses nothing of its own."""

import shutil
from pathlib import Path

import pygame
import pytest

from game.client.screens.editor.opening import open_editor
from game.files import rescued
from game.files.folders import Folders
from game.files.scenarios import load_scenario

CASE = Path(__file__).parents[1] / "files" / "cases" / "editor-overwrite"


@pytest.fixture
def folder(tmp_path):
    return Path(shutil.copytree(CASE, tmp_path / "mine"))


@pytest.fixture
def edit(sit_down, folder):
    def edit(name="ford.yaml"):
        player = sit_down()
        open_editor(player.app, folder / name)
        player.app.paint()
        return player

    return edit


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def changed(folder, before):
    return {name for name, data in contents(folder).items() if before.get(name) != data}


def save(player):
    player.press("s", mod=pygame.KMOD_CTRL)


def terrains(path):
    ground = load_scenario(path).ground
    return {ground.grid.names[square]: terrain for square, terrain in ground.squares.items()}


def test_saving_with_nothing_changed_writes_nothing(edit, folder):
    before = contents(folder)
    save(edit())
    assert contents(folder) == before


def test_painting_changes_only_the_scenarios_own_map_and_keeps_all_else_in_it(edit, folder):
    player, before = edit(), contents(folder)
    player.screen.draft.paint(7, "wood")
    save(player)
    assert changed(folder, before) == {"ford-winter.tmx"}
    assert terrains(folder / "ford.yaml") == {"22": "wood", "44": "hill"}
    assert all(kept in (folder / "ford-winter.tmx").read_text() for kept in ("MY NOTES, winter", "green.png"))


def change_in_tiled(path):
    path.write_text(path.read_text().replace('csv">0,', 'csv">1,'))


def test_a_change_made_in_tiled_meanwhile_is_kept_if_the_ground_was_not_touched(edit, folder):
    player = edit()
    change_in_tiled(folder / "ford-winter.tmx")
    player.screen.draft.name_army("attacker", "Mine")
    save(player)
    assert terrains(folder / "ford.yaml") == {"11": "hill", "44": "hill"}
    assert load_scenario(folder / "ford.yaml").armies["attacker"].name == "Mine"
    player.screen.draft.paint(7, "wood")
    save(player)
    assert "perhaps in Tiled" in player.screen.dialog.text


@pytest.mark.parametrize("rival", ["Tiled", "another scenario"])
def test_a_map_that_is_not_only_the_editors_is_asked_about(edit, folder, rival):
    player = edit()
    if rival == "Tiled":
        change_in_tiled(folder / "ford-winter.tmx")
    else:
        shutil.copy(folder / "ford.yaml", folder / "thaw.yaml")
    before = contents(folder)
    player.screen.draft.paint(7, "hill")
    save(player)
    assert player.screen.dialog.title == "Redraw the map?" and contents(folder) == before
    player.click("Make a new map")
    assert changed(folder, before) == {"ford.yaml", "ford 2.tmx"}
    assert terrains(folder / "ford.yaml") == {"22": "hill", "44": "hill"}
    assert "MY NOTES, winter" in (folder / "ford 2.tmx").read_text()


def test_a_scenario_changed_on_disk_is_asked_about(edit, folder):
    player, path = edit(), folder / "ford.yaml"
    path.write_text(path.read_text().replace("Ford", "Theirs"))
    player.screen.draft.name_army("attacker", "Mine")
    save(player)
    player.click("Keep editing")
    assert load_scenario(path).title == "Theirs"
    save(player)
    player.click("Replace it")
    assert load_scenario(path).title == "Ford"


def test_comments_are_kept_in_a_copy_and_ground_written_out_stays_so(edit, folder):
    text = "# my plan\nruleset: battleboard\nattacker: {units: [{kind: foot}]}\ndefender: {units: [{kind: foot}]}\n"
    (folder / "ford.yaml").write_text(text)
    player, before = edit(), contents(folder)
    player.screen.draft.paint(7, "wood")
    save(player)
    assert changed(folder, before) == {"ford.yaml", "ford.original.txt"}
    assert (folder / "ford.original.txt").read_text() == text and terrains(folder / "ford.yaml") == {"22": "wood"}


def test_a_new_scenario_takes_neither_the_map_nor_the_tiles_of_another(edit, folder):
    (folder / "tiles").mkdir()
    (folder / "tiles" / "wood.svg").write_text("<svg>my own wood</svg>")
    player, before = edit("ford-winter.yaml"), contents(folder)
    player.screen.draft.paint(7, "wood")
    save(player)
    assert changed(folder, before) == {"ford-winter.yaml", "ford-winter 2.tmx"}
    assert (folder / "tiles" / "wood.svg").read_text() == "<svg>my own wood</svg>"


def test_unsaved_work_outlives_a_kill_and_is_offered_again(edit, sit_down, folder):
    player = edit()
    player.screen.draft.paint(7, "wood")
    player.wait(2)
    player.app.close()

    player = sit_down()
    player.click("Recover")
    assert player.screen.saver.unsaved
    save(player)
    assert terrains(folder / "ford.yaml") == {"22": "wood", "44": "hill"} and rescued.latest(Folders.find()) is None


def test_work_that_is_discarded_is_not_offered_again(edit):
    player = edit()
    player.screen.draft.paint(7, "wood")
    player.wait(2)
    player.click("Back", "Discard")
    assert player.screen.frame.named("Recover") is None
