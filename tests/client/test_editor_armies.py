"""Many pieces at once, their values and points, warnings, and what a scenario leaves to be rolled or bought."""

from contextlib import contextmanager

import pygame
import pytest

from game.client.screens.editor.draft import Draft
from game.client.screens.editor.opening import open_editor
from game.core.scenario import Levy
from game.files.editing import Workfile
from game.files.scenarios import load_scenario
from tests.client.proofreading import Proof
from tests.files.samples import put

SMALL = """
title: A ford
ruleset: battleboard
map: {size: [6, 6]}
attacker:
  units:
    - {id: A1, kind: foot, at: 51}
    - {id: A2, kind: elite_foot, at: 52}
    - {id: A3, kind: gendarme, at: 53}
    - {id: A4, kind: foot, at: 66}
defender:
  units:
    - {id: D1, kind: foot, at: 22}
    - {id: D2, kind: leader, at: 22}
"""
COMMANDS = """
title: A patrol
ruleset: skirmish
map: {size: [8, 8]}
attacker:
  units:
    - {id: left, kind: regulars, at: B7}
    - {id: centre, kind: regulars, at: C7}
    - {id: right, kind: regulars, at: F7}
    - {id: captain, kind: leader, at: F7}
defender:
  units:
    - {id: picket, kind: militia, at: D2}
    - {id: ensign, kind: leader, at: D2}
"""
FROM_A_FILE = """
title: A visit
ruleset: battleboard
map: {size: [6, 6]}
attacker: {army: guests.yaml}
defender: {units: auto, points: 9, zone: [11-16]}
"""
GUESTS = "ruleset: battleboard\nname: The guests\nunits: [{kind: foot}, {kind: leader}]\n"


@pytest.fixture
def edit(sit_down, tmp_path):
    def edit(text):
        player = sit_down()
        open_editor(player.app, put(tmp_path / "battle.yaml", text))
        player.app.paint()
        return player

    return edit


@contextmanager
def shift(player):
    code = player.key_down("left shift")
    yield
    player.post(pygame.KEYUP, key=code, mod=0)


def selected(player):
    return player.screen.details.selection.ids


def attackers(player):
    return player.screen.draft.scenario.armies["attacker"].units


def squares(player):
    return [player.screen.chart.grid.names[unit.square] for unit in attackers(player)]


def test_a_box_and_shift_select_pieces_that_are_changed_and_moved_as_one(edit):
    player = edit(SMALL)
    player.drag("41", "63")
    assert selected(player) == ["A1", "A2", "A3"]
    with shift(player):
        player.click("66", "51")
    assert selected(player) == ["A2", "A3", "A4"]
    player.click("Trait: Pioneers")
    assert [unit.settings.get("trait") for unit in attackers(player)] == [None, "pioneers", None, "pioneers"]
    player.click("Undo")
    assert not player.screen.saver.unsaved
    player.drag("52", "42")
    assert squares(player) == ["51", "42", "43", "56"]
    player.drag("42", "43")  # which would take the last off the board
    assert squares(player) == ["51", "42", "43", "56"]
    player.click("Remove")
    assert squares(player) == ["51"]


def test_the_keyboard_selects_many(edit):
    player = edit(SMALL)
    player.tab_to("map")
    player.press(*["down"] * 4)
    player.press("right", mod=pygame.KMOD_SHIFT)
    assert selected(player) == ["A1", "A2"]
    player.press("right")
    player.press("space", mod=pygame.KMOD_SHIFT)
    assert selected(player) == ["A1", "A2", "A3"]
    player.press("a", mod=pygame.KMOD_CTRL)
    assert selected(player) == ["A1", "A2", "A3", "A4"]


def test_values_and_points_are_shown_and_a_side_with_no_leader_may_still_fight(edit):
    player = edit(SMALL)
    player.click("53")
    words = Proof(player.app).words
    assert "3 points Gendarmes Combat 4" in words
    assert "Attacker 10 points" in words
    assert "1 warning The attacker has no leader." in words and "defender has no leader" not in words
    assert player.screen.frame.named("Try the battle")


def test_a_command_is_set_for_many_and_is_warned_of_until_it_has_a_leader(edit):
    player = edit(COMMANDS)
    draft = player.screen.draft
    assert draft.cautions == []
    player.drag("A6", "C8")
    player.click("Command: 2")
    assert [unit.settings.get("command", 1) for unit in attackers(player)] == [2, 2, 1, 1]
    assert [each.message for each in draft.cautions] == ["The attacker's command 2 has no leader."]
    assert Proof(player.app).faults == []
    player.click("B7", "Tool: Leader", "B7")
    assert draft.cautions == []
    player.click("Command 1 of the attacker")
    assert selected(player) == ["right", "captain"]


def test_rolled_ground_a_bought_army_and_a_zone_are_set_saved_and_tried(edit, tmp_path):
    player = edit(COMMANDS)
    player.click("Tab: Armies", "The attacker's army", "Army: Bought", "List: plus", "Points: minus")
    assert Proof(player.app).faults == []
    player.click("Tab: Options", "Ground: Meeting", "Size: Small", "Side: Defender", "Tool: zone")
    player.drag("C2", "F2")
    player.click("Save")
    saved = load_scenario(tmp_path / "battle.yaml")
    army = saved.armies["attacker"]
    assert (saved.recipe, saved.size, army.units) == ("random", "small", ())
    assert army.levy.points and army.army_list
    assert {saved.ground.grid.names[square] for square in saved.armies["defender"].zone} == {"C2", "D2", "E2", "F2"}
    assert saved == player.screen.draft.scenario
    player.click("Try the battle", "Play both sides")
    assert player.battle.scenario.armies["attacker"].units


def test_an_army_stays_in_its_own_file_until_its_pieces_are_changed(tmp_path):
    guests = put(tmp_path / "guests.yaml", GUESTS)
    path = put(tmp_path / "battle.yaml", FROM_A_FILE)
    workfile = Workfile.open(path)
    draft = Draft(workfile.scenario)
    draft.set_title("A long visit")
    workfile.save(draft.scenario)
    assert "army: guests.yaml" in path.read_text() and "The guests" not in path.read_text()
    assert load_scenario(path) == draft.scenario
    assert draft.scenario.armies["defender"].levy == Levy(9)

    draft.place([draft.scenario.armies["attacker"].units[0].id], 35)
    workfile.save(draft.scenario)
    assert "guests.yaml" not in path.read_text() and guests.read_text() == GUESTS
    assert load_scenario(path) == draft.scenario


def test_a_storm_shows_its_own_terms_and_is_checked_in_the_background(edit):
    player = edit(SMALL)
    player.click("Tab: Options", "Ground: Storm", "Tab: Armies", "The defender's army", "Army: Bought", "Tab: Options")
    words = Proof(player.app).words
    assert "Defender buys 16" in words and "Break point 50" in words  # rule 9.3
    player.click("Tool: Foot", "51")
    player.until(lambda: player.screen.draft.is_checked)
    assert "a square holds only one fighting unit" in player.screen.draft.flaws[0].message
