"""The note on a square, the ruler and the turned board; and roads, places and colours in the editor."""

import pygame
import pytest

from game import Battle
from game.client.look import lettering
from game.client.screens.editor.draft import Draft
from game.client.screens.editor.screen import EditorScreen
from game.files.editing import Workfile


@pytest.fixture
def written(monkeypatch):
    """Gives all the words that a player's window shows."""

    def written(player):
        texts, render = [], lettering.render
        with monkeypatch.context() as patch:
            patch.setattr(lettering, "render", lambda text, *style: texts.append(text) or render(text, *style))
            player.app.stale = True
            player.app.step()
        return " ".join(" ".join(texts).split())

    return written


def test_pointing_says_what_a_square_does_and_the_ruler_gives_no_order(sit_down, written):
    player = sit_down(Battle.start("sabugal", seed=1))
    player.hover("F7")
    assert "F7 Open ground: full speed; no cover. River to the south: cannot be crossed." in written(player)
    player.press("tab")
    selected, records = player.selection.selected, len(player.battle.records)
    lit = player.screen.chart.grid.names[next(iter(player.selection.lit))]
    player.press("m")
    player.click(lit)
    player.drag("H5", "K5")
    assert '18" no line of sight' in written(player)
    player.press("escape")
    assert "line of sight" not in written(player)
    assert (player.selection.selected, len(player.battle.records), player.screen.dialog) == (selected, records, None)


def test_the_board_is_turned_for_one_who_defends_and_the_mouse_and_keys_agree(sit_down):
    battle = Battle.start("the-mill-road", seed=1)
    battle.players = {"attacker": "captain", "defender": "human"}
    player = sit_down(battle)
    player.screen.tick = lambda: False  # the captain need not move
    names = battle.state.grid.names

    def top_left_and_then_right_and_down():
        field = player.screen.chart.field
        player.hover((field.x + 5, field.y + 5))
        corner = names[player.selection.square]
        player.press("d", "s")
        return corner, names[player.selection.square]

    assert top_left_and_then_right_and_down() == ("L11", "K10")
    player.press("v")
    assert top_left_and_then_right_and_down() == ("A1", "B2")


def test_in_the_editor_a_road_and_the_terrain_under_it_are_painted_apart():
    draft = Draft(Battle.start("the-mill-road").scenario)
    road, hill = (draft.scenario.ground.grid.named[name] for name in ("G4", "H2"))

    def at(square):
        return draft.scenario.ground.terrain(square), square in draft.scenario.ground.paved

    draft.paint(road, "wood")
    draft.pave(hill, on=True)
    assert (at(road), at(hill)) == (("wood", True), ("hill", True))
    draft.paint(road, "open")
    draft.pave(hill, on=False)
    assert (at(road), at(hill)) == (("open", False), ("hill", False))


def test_in_the_editor_a_place_is_named_and_an_army_takes_its_enemys_colour(sit_down):
    player = sit_down()
    workfile = Workfile()
    workfile.scenario = Battle.start("the-mill-road").scenario
    player.app.push(EditorScreen(player.app, workfile))
    player.app.paint()
    draft = player.screen.draft
    square, before = draft.scenario.ground.grid.named["C10"], draft.scenario.colours
    player.click("Tool: place", "C10")
    player.type("Gallows Hill")
    player.press("return")
    assert draft.scenario.ground.places[square] == "Gallows Hill"
    player.click("C10", button=pygame.BUTTON_RIGHT)
    assert square not in draft.scenario.ground.places
    player.click(f"The attacker's colour: {before['defender']}")
    assert draft.scenario.colours == {"attacker": before["defender"], "defender": before["attacker"]}


@pytest.mark.parametrize(("size", "level"), [((1024, 640), 1), ((1600, 900), 0)])
def test_a_map_opens_on_its_troops_only_if_its_squares_are_too_small_for_names(sit_down, size, level):
    player = sit_down(Battle.start("the-convoy", seed=3), size=size)
    assert player.screen.camera.level == level
    player.press("space", "-")
    assert player.screen.camera.level == 0
