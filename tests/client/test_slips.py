"""An input never does what the player did not mean."""

import pygame
import pytest

from game import Battle
from game.ai.advice import Advice
from game.client.screens.battle import hints
from game.core.actions import Action
from tests.rulesets.asking import where
from tests.rulesets.battleboard.pictures import start
from tests.rulesets.skirmish import pictures as skirmish

FIELD = """
    . . . . . r
    . . . . . .
    . f . . . .
    . . . . . .
    . . G . . .
    F . . . . ."""
QUICKLY = 0.15


def ready(sit_down, battle, **options):
    player = sit_down(battle, **options)
    player.press("space") if player.timeline.handover else None
    player.wait()
    return player


def played(player):
    return len(player.battle.records) - 1


def test_enter_after_the_last_unit_is_placed_does_not_throw_away_the_first_move(sit_down):
    player = ready(sit_down, start("f . . . . .", waiting="G"))
    player.click("53")
    assert player.battle.step == "move" and "deployed" in player.app._notice.text
    player.press("return")
    assert "no order" in player.screen.dialog.text
    player.press("return")
    assert (player.screen.dialog, player.battle.step, player.battle.to_act) == (None, "move", "attacker")


def test_a_double_click_deploys_one_piece(sit_down):
    player = ready(sit_down, start("f . . . . .", waiting="G L F"))
    player.pace = QUICKLY
    player.click("53", "53")
    assert played(player) == 1


def test_after_a_failed_order_a_click_on_a_unit_does_not_send_the_general(sit_down):
    dice = iter([5, 6])
    player = ready(sit_down, Battle.start("the-mill-road", dice=lambda sides: next(dice, 1)))
    for general in list(player.battle.state.commanders.values())[1:]:
        if general.side == "attacker":
            player.battle.state.commanders[general.id] = general._replace(done=True, moved=True)
    first = next(offer for offer in player.timeline.scene.offers if offer.action.verb == "move")
    player.order(first.action)
    assert player.battle.step == "commanders" and len(player.timeline.scene.ready) == 1
    before = played(player)
    player.wait(5)
    player.pick(first.piece)
    assert (played(player), player.selection.selected) == (before, first.piece)


def watching(sit_down):
    """The player has just ended his step, and the captain's horse is reacting."""
    battle = Battle.start("dreux", seed=1)
    battle.players["defender"] = "captain"
    battle.play("move A1 43")
    player = ready(sit_down, battle, animation="slow")
    player.press("return")
    while not player.timeline.playback:
        player.app.step()
    return player


def test_a_click_of_habit_skips_nothing_and_a_later_one_hurries_one_action(sit_down):
    player = watching(sit_down)
    playback = player.timeline.playback
    player.pace = QUICKLY
    player.click("11", "11")
    player.press("return")
    assert player.timeline.playback is playback
    player.now += 1
    playback.began = player.now
    player.click("11")
    assert player.timeline.playback is not playback and not player.controller._skipping


def test_a_held_key_hurries_nothing_more(sit_down):
    player = watching(sit_down)
    player.app.held.add(pygame.K_w)
    playback = player.timeline.playback
    player.key_down("w")
    player.app.step()
    assert player.timeline.playback is playback


def test_enter_skips_to_the_players_next_decision_and_ends_nothing(sit_down):
    player = watching(sit_down)
    player.timeline.playback.began += 1
    player.press("return")
    while player.screen.sitting.computer_to_act:
        player.app.step()
        assert player.timeline.playback is None
    assert [record.side for record in player.battle.records].count("attacker") == 2


def test_a_third_click_does_not_move_a_group_again(sit_down):
    player = ready(sit_down, skirmish.start(". . . . . . . r\n" + ".\n" * 10 + "R"))
    player.click("A12", "A11")
    before = played(player)
    assert player.selection.selected == "RA12" and player.selection.lit
    player.pace = QUICKLY
    player.click("A10")
    assert played(player) == before


def test_a_click_on_the_hinted_unit_keeps_it_selected_with_its_hint(sit_down, monkeypatch):
    monkeypatch.setattr(hints, "advise", lambda *args: Advice((Action("move", "G53", "54"),), (), "It is better."))
    player = ready(sit_down, start(FIELD))
    player.press("h")
    player.until(lambda: player.hints.hint)
    player.click("53")
    assert player.selection.selected == "G53" and player.hints.hint
    player.click("54")
    assert where(player.battle, "G53") == ["54"]


def test_a_double_click_selects_and_a_slow_second_click_lets_go(sit_down):
    player = ready(sit_down, start(FIELD))
    player.pace = QUICKLY
    player.click("53", "53")
    assert player.selection.selected == "G53"
    player.wait()
    player.click("53")
    assert player.selection.selected is None


@pytest.mark.parametrize("start_on", ["53", "54"])
def test_a_drag_that_ends_off_the_board_does_nothing(sit_down, start_on):
    player = ready(sit_down, start(FIELD))
    player.click("53")
    player.drag(start_on, "55", "main")
    assert (played(player), player.screen.dialog) == (0, None)


@pytest.mark.parametrize("button", [pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE])
def test_another_button_does_not_drop_a_piece_that_is_carried(sit_down, button):
    player = ready(sit_down, start(FIELD))
    player.point("53")
    player.button(pygame.MOUSEBUTTONDOWN)
    player.click("54", button=button)
    assert played(player) == 0


def test_a_click_that_slips_over_the_edge_of_its_square_is_no_drag(sit_down):
    player = ready(sit_down, start(FIELD))
    box = player.screen.chart.square_box(player.screen.chart.grid.named["53"])
    player.drag((box.right - 3, box.cy), (box.right + 4, box.cy))
    assert (played(player), player.selection.selected) == (0, "G53")


def test_the_second_half_of_a_double_click_on_a_dialog_does_not_reach_the_map(sit_down):
    player = ready(sit_down, start(FIELD))
    player.click("53", "main", "Go back")
    player.pace = QUICKLY
    player.click("54")
    assert played(player) == 0


def test_a_click_as_skip_turns_into_the_end_of_a_step_ends_nothing(sit_down):
    battle = Battle.start("maida", dice=lambda sides: 1)
    player = ready(sit_down, battle, animation="normal")
    player.drag(player.piece("Swis"), "H8")
    assert player.screen.main_button().label == "Skip"
    player.wait(30)
    before = played(player)
    player.pace = QUICKLY
    player.click("main")
    assert (played(player), player.screen.dialog) == (before, None)


def test_a_double_click_on_a_menu_does_not_take_the_order_that_opens_under_it(sit_down):
    player = ready(sit_down, skirmish.start(". . . . . . . r\n" + ".\n" * 10 + "R"))
    player.click("A12")
    before = played(player)
    player.press("5")
    player.pace = QUICKLY
    player.press("5")
    assert (played(player), player.selection.menu) == (before, "Turn")


def test_a_click_on_a_passing_message_only_puts_it_away(sit_down):
    player = ready(sit_down, Battle.start("maida"))
    player.pick("Swis")
    player.app.notify("A message that is long enough to lie over some of the lit squares behind the line. " * 3)
    player.app.paint()
    centres = (player.screen.chart.square_box(square).centre for square in player.selection.lit)
    player.click(next(centre for centre in centres if player.app._notice_box.holds(centre)))
    assert (played(player), player.app._notice) == (0, None)


def test_the_click_that_takes_over_from_a_banner_gives_no_order(sit_down):
    battle = start("G f . . . f", dice=[6, 6])
    player = sit_down(battle)
    assert player.timeline.changing_seats and player.selection.selected == "G11"
    player.click("12")
    assert (played(player), player.timeline.handover) == (0, None)


def test_a_click_with_no_meaning_in_the_step_is_refused_in_plain_words(sit_down):
    battle = skirmish.start(". . . . . . . r\n" + ".\n" * 10 + "R")
    for action in ("activate Red RA12", "move RA12 A11"):
        battle.play(action)
    player = ready(sit_down, battle)
    player.click("C9")
    assert "RA12" not in player.selection.refused.refusal.reason
    assert player.selection.refused.refusal.reason.startswith("That cannot be done now")
