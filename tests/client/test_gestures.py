"""Few inputs: a whole order in one gesture, the key that passes, and number keys that keep their meaning."""

from random import Random

import pygame
import pytest

from game import Battle
from game.client.screens.battle.pad import Pad
from game.client.screens.battle.scene import Sequel
from tests.rulesets.brigade_orders import pictures as brigade
from tests.rulesets.pike_and_shot import pictures as pike
from tests.rulesets.skirmish import pictures as skirmish
from tests.tabletop.pictures import facing


def seated(sit_down, battle, enemy="human"):
    battle.players["defender"] = enemy
    before = len(battle.records)
    player = sit_down(battle)
    player.wait(2)
    player.press("space") if player.timeline.handover else None
    player.before = before
    return player


def given(player):
    return [str(record.action) for record in player.battle.records[player.before :] if record.side == "attacker"]


def ghost(player):
    return player.selection.draft(player.selection.considered).preview


def pikes(rows):
    """Those rows from the fifth down, at the attacker's move, with an enemy far to the east."""
    return pike.skip_to(pike.start(".\n.\n.\n. . . . . . . . . . . p\n" + rows, turns=2), "move")


def test_a_move_takes_the_facing_that_is_free_and_one_undo_takes_all_of_it_back(sit_down):
    player = seated(sit_down, pikes(". P . P . K"))
    player.drag("B5", "B4")
    player.drag("F5", "F4")
    assert facing(player.battle, "PB5") == "north", "a turn would cost pike the other half of their move"
    assert facing(player.battle, "KF5") == "east", "skirmishers turn for nothing, and the enemy is there"
    player.press("z", "z")
    assert given(player) == [] and player.battle.step == "move"


def test_shift_moves_a_whole_line_and_its_ghosts_show_that_first(sit_down):
    player = seated(sit_down, pikes("P P P . . P"))
    player.click("B5")
    player.key_down("left shift")
    player.hover("B3")
    names = player.screen.chart.grid.names
    assert sorted(names[each.square] for each in ghost(player).ghosts) == ["A3", "B3", "C3"]
    player.click("B3")
    assert [pike.where(player.battle, name) for name in ("PA5", "PB5", "PC5", "PF5")] == ["A3", "B3", "C3", "F5"]


def test_a_key_turns_the_unit_that_is_pointed_at_and_two_face_it_about(sit_down):
    player = seated(sit_down, pikes("P . P"))
    player.hover("A5")
    player.press("e")
    assert facing(player.battle, "PA5") == "east"
    player.press("e")
    assert given(player) == ["turn PA5", "face PA5 south"]


def test_a_turn_that_would_roll_dice_waits_for_a_click(sit_down):
    player = seated(sit_down, Battle.start("maida", seed=1))
    player.hover(player.piece("Swis"))
    player.press("e")
    assert not player.battle.records[-1].rolled
    player.click(player.piece("Swis"))
    assert given(player) == ["turn Swis", "face Swis east"]


OPEN_FIELD = ". . . . . . . r\n" + ".\n" * 10


@pytest.mark.parametrize(("square", "pace", "caption"), [("A11", "1", "1 action: 83%"), ("A10", "2", "2 actions: 83%")])
def test_one_drag_activates_a_group_and_moves_it_at_the_cheapest_likely_pace(sit_down, square, pace, caption):
    """Half of the last square goes unpaid: one square needs a 2 on one die, and two a 5 on two dice."""
    player = seated(sit_down, skirmish.start(OPEN_FIELD + "R"))
    player.point("A12")
    player.button(pygame.MOUSEBUTTONDOWN)
    player.hover(square)
    assert ghost(player).caption == caption and not any(each.rolled for each in player.battle.records[player.before :])
    player.button(pygame.MOUSEBUTTONUP)
    player.wait()
    assert given(player) == ["activate Red RA12", f"move RA12 {square}", f"pace RA12 {pace}"]


@pytest.mark.parametrize("way", ["key", "wheel"])
def test_the_pace_is_changed_on_the_ghost(sit_down, way):
    player = seated(sit_down, skirmish.start(OPEN_FIELD + "R"))
    player.click("A12")
    player.wait()
    player.point("A11")
    player.button(pygame.MOUSEBUTTONDOWN)
    player.post(pygame.MOUSEWHEEL, x=0, y=1) if way == "wheel" else player.key_down("f")
    player.wait()
    assert ghost(player).caption == "2 actions: 100%"
    assert "F changes the pace" in player.screen.prompt(player.selection.considered).rest
    player.button(pygame.MOUSEBUTTONUP)
    player.wait()
    assert given(player)[-1] == "pace RA12 2"


def test_a_click_on_the_enemy_loads_and_fires(sit_down):
    player = seated(sit_down, skirmish.start("r\n.\n.\n.\n.\nR:unloaded"))
    player.drag("A6", "A1")
    assert given(player)[:3] == ["activate Red RA6", "load RA6", "fire RA6 rA1"]


@pytest.mark.parametrize(("keys", "order"), [("", "engage"), ("f", "assault")])
def test_a_brigadier_is_set_on_an_enemy_by_a_click_on_it(sit_down, keys, order):
    player = seated(sit_down, brigade.start("f\n.\n.\n.\n.\n.\nF B N", red="hold A7"))
    player.click("B7")
    player.hover("A1")
    player.press(*keys)
    player.click("A1")
    assert given(player) == [f"order Red1 {order}", "on Red1 fA1"]


def test_the_pass_key_goes_through_routine_steps_and_stops_at_a_real_one(sit_down):
    player = seated(sit_down, Battle.start("maida", dice=lambda sides: 1), enemy="hold")
    player.drag(player.piece("Swis"), "H9")
    player.press("n")
    player.wait_for_computer()
    assert given(player)[2:4] == ["end", "follow"]
    assert (player.battle.turn, player.battle.to_act, player.battle.step) == (2, "attacker", "orders")
    player.wait(2)
    player.press("n")
    assert "no order" in player.screen.dialog.text and player.battle.step == "orders"


def test_enter_ends_one_step_only(sit_down):
    player = seated(sit_down, Battle.start("maida", dice=lambda sides: 1), enemy="hold")
    player.drag(player.piece("Swis"), "H9")
    player.press("return")
    player.wait_for_computer()
    assert player.battle.step == "commanders"


def test_the_last_charge_that_can_be_declared_sends_them_in_and_says_so(sit_down):
    player = seated(sit_down, pike.start("m\n.\nC"))
    player.hover("A1")
    assert player.selection.draft(player.selection.considered).sequel is Sequel.ROLL
    player.click("A1")
    assert given(player)[:2] == ["charge CA3 mA1", "end"]


@pytest.mark.parametrize(("gap", "step"), [(3, "charge"), (6, "move")])
def test_a_charge_that_needs_the_best_of_every_die_does_not_stop_play(sit_down, gap, step):
    battle = brigade.skip_to(brigade.start("f\n" + ".\n" * gap + "C:xx B N", red="engage Blue1"), "charge")
    player = seated(sit_down, battle, enemy="hold")
    player.wait_for_computer()
    assert (battle.step, battle.to_act) == (step, "attacker")


@pytest.mark.parametrize("has_acted", [False, True])
def test_an_interruption_is_passed_if_it_could_only_wake_a_leader_with_nobody_to_command(sit_down, has_acted):
    battle = skirmish.stack(skirmish.start(OPEN_FIELD + "R:s2 " + ". " * 14 + "O:s1", red=4), "Blue")
    for action in ["activate Red RA12", "end"] if has_acted else []:
        battle.play(action)
    while battle.step != "interrupt":
        battle.play("end")
    assert "activate Red2" in map(str, battle.legal_actions())
    player = seated(sit_down, battle)
    assert given(player) == (["end"] if has_acted else [])


@pytest.mark.parametrize("name", ["dreux", "maida", "walcourt", "hubbardton", "barba-del-puerco"])
def test_a_kind_of_order_keeps_its_number_and_no_two_buttons_share_one(name):
    battle, random, numbers = Battle.start(name, seed=1), Random(1), {}
    display = battle.ruleset.display
    for _ in range(120):
        if not battle.to_act:
            break
        actions = battle.legal_actions()
        verb = random.choice(sorted({action.verb for action in actions}))
        action = random.choice([each for each in actions if each.verb == verb])
        its = [each for each in actions if each.piece in (action.piece, "") and each.verb not in ("end", "move", "at")]
        offers = [display.offer(battle.state, each) for each in its]
        has_switch = any(offer.variant for offer in offers)
        pad = Pad(display.keypad, [offer for offer in offers if offer.square is None], has_switch)
        shown = [entry.number for entry in pad.top] + ([display.keypad.switch] if has_switch else [])
        assert len(shown) == len(set(shown)) and all(pad.menus), pad.top
        for entry in pad.top:
            kind = entry.menu or (entry.offer.action.verb, entry.offer.label)
            if not battle.ruleset.machine.completion(battle.state):
                assert numbers.setdefault(kind, entry.number) == entry.number, kind
        battle.play(action)
    assert numbers


def test_a_number_that_is_not_on_offer_does_nothing(sit_down):
    player = seated(sit_down, Battle.start("maida", dice=lambda sides: 1))
    player.pick("Guns")
    assert not player.screen.frame.named("Square")
    player.press("7")
    assert given(player) == []
    player.press("escape")
    player.hover(player.piece("Swis"))
    player.press("7")
    assert given(player) == ["form Swis square"]


def numbered(player):
    """The box of each numbered button, by its key."""
    return {spot.key: spot.box for spot in player.screen.frame.spots if spot.key in range(pygame.K_1, pygame.K_9 + 1)}


def test_the_numbered_buttons_read_in_order_and_share_their_rows(sit_down):
    player = seated(sit_down, Battle.start("maida", dice=lambda sides: 1))
    player.pick("Swis")
    boxes = numbered(player)
    assert sorted(boxes, key=lambda key: (boxes[key].y, boxes[key].x)) == sorted(boxes)
    assert len({box.y for box in boxes.values()}) <= len(boxes) / 2


def test_no_button_moves_into_the_place_of_one_that_has_just_been_clicked(sit_down):
    player = seated(sit_down, skirmish.active(f"R> . . . r{skirmish.FAR}"))
    before = numbered(player)
    player.click("Present")
    player.wait(5)
    after = numbered(player)
    assert after and pygame.K_2 not in after
    assert after == {key: before[key] for key in after}
