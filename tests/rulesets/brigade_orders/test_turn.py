"""The sheet's nine steps, its initiative and its removal of DPs; and the end of a battle."""

import pytest

from tests.rulesets.asking import flaws
from tests.rulesets.brigade_orders.pictures import (
    DEFENDER_FIRST,
    FAR,
    PASS,
    at,
    fought,
    locked,
    modifiers,
    move,
    next_turn,
    rolled,
    scenario,
    sequence,
    skip_to,
    start,
    volley,
    wear,
    where,
)
from tests.tabletop.pictures import may, play, unit


def test_the_nine_steps_come_in_the_order_of_the_sheet():
    battle = start(
        """
        C> f^ . . . . . .
        F>:b2 . c . . . . .
        F>:b2 . . . . . . .
        .  .  . . . . . .
        .  .  . . . . . .
        .  .  . . . . . F:elite:xx:b2
        .  .  . . . . . .
        .  .  . . . k:retreating""",
    )
    play(battle, "order Red1 assault", "on Red1 fB1", dice="66")
    play(skip_to(battle, "charge", dice="222"), "charge CA1 fB1", dice=PASS + "6")
    move(battle, "FA3", "B3", dice="3")
    next_turn(battle)
    steps = [
        "initiative_bid",
        "initiative_reply",
        "resolve",
        "flee",
        "test_charge",
        "dash",
        "march",
        "volley",
        "clash",
        "answer",
    ]
    assert list(dict.fromkeys(sequence(battle)))[: len(steps)] == steps
    assert sequence(battle)[-1].startswith("test_") and wear(battle, "FH6") == (0, 0)


@pytest.mark.parametrize(("opening", "sides"), [("43 33", "attacker defender"), ("33 43", "defender attacker")])
def test_the_winner_of_the_initiative_is_first_to_command_charge_move_and_fire(opening, sides):
    battle, asked = start("F> . f<", opening=opening, red="hold", blue="hold"), []
    while battle.to_act:
        asked.append((battle.step, battle.to_act))
        battle.play("end")
    assert asked == [(step, side) for step in ("command", "charge", "move", "fire") for side in sides.split()]


@pytest.mark.parametrize(("quality", "adds"), [("excellent", 1), ("average", 0), ("poor", -1)])
def test_the_commander_in_chief_adds_his_quality_to_two_dice(quality, adds):
    battle = start(f"F N:{quality}{FAR}")
    assert (len(rolled(battle, "initiative_bid").dice), sum(modifiers(battle, "initiative_bid").values())) == (2, adds)


def test_quality_can_win_the_initiative_and_a_tie_is_rolled_again():
    assert start("F . f n:excellent", opening="33 33").to_act == "defender"
    assert start("F . f", opening="33 33" + DEFENDER_FIRST).to_act == "defender"


def test_only_the_commander_in_chief_counts_for_the_initiative():
    assert not modifiers(start(f"F B:excellent D:excellent N:excellent:late{FAR}"), "initiative_bid")


@pytest.mark.parametrize(
    ("grade", "shed"), [("elite", 2), ("line", 1), ("second_line", 1), ("militia", 0), ("levy", 0)]
)
@pytest.mark.parametrize("general", ["", ":gen"])
def test_a_quiet_turn_removes_dps_by_grade_and_a_general_one_more(grade, shed, general):
    assert wear(next_turn(start(f"F:xxx:{grade}{general}{FAR}")), "FA1") == (3 - shed - bool(general), 0)


@pytest.mark.parametrize(("grade", "left"), [("line", 1), ("second_line", 2)])
def test_second_line_troops_shed_nothing_if_fired_on(grade, left):
    assert wear(volley(f"F> . f:xx:{grade}", "11"), "fC1") == (left, 0)


def test_a_unit_that_moves_turns_fires_or_fights_sheds_nothing():
    rested = "F>:elite:xx:gen"
    battles = [
        next_turn(move(start(rested + FAR), "FA1", "B1", dice="4")),
        next_turn(move(start(rested + FAR), "FA1", way="south")),
        next_turn(play(at("move", rested + FAR), "form FA1 column")),
        volley(f"{rested} . c", "11"),
        fought(locked(f"{rested} f<"), "33 34"),
    ]
    assert [wear(battle, "FA1")[0] for battle in battles] == [2] * 5


def test_a_unit_may_hold_its_fire_to_shed_a_dp():
    battle = play(at("fire", "F>:x . c"), "hold FA1")
    assert wear(battle, "FA1") == (0, 0) and not rolled(battle, "volley")


def test_pieces_arrive_in_their_turn_as_near_as_they_can_to_their_squares():
    battle = start(f"F> F:late N:late{FAR}", turns=2)
    assert (where(battle, "FB1"), where(battle, "NC1")) == ("gone", "gone")
    next_turn(move(battle, "FA1", "B1", dice="4"))
    assert where(battle, "FB1") in ("A1", "C1", "B2") and where(battle, "NC1") == "C1"


@pytest.mark.parametrize(("units", "running", "broken"), [(2, 1, True), (3, 1, False), (3, 2, True), (4, 2, True)])
def test_a_brigade_breaks_when_half_its_units_are_running_or_gone(units, running, broken):
    line = ["F:levy:retreating"] * running + ["F"] * (units - running)
    battle = next_turn(start(" ".join(line) + FAR))
    assert where(battle, "FA1") == "gone" and (("attacker", 1) in battle.state.broken) == broken


@pytest.mark.parametrize("flight", ["retreating", "routing"])
def test_a_unit_that_is_still_running_counts_toward_breaking(flight):
    battle = next_turn(start(f". . . F:levy:{flight} . . f\n. . . F"))
    assert where(battle, "FD1") != "gone" and battle.state.broken == {("attacker", 1)}


@pytest.mark.parametrize(("brigades", "broken", "beaten"), [(2, 1, True), (3, 1, False), (3, 2, True), (4, 2, True)])
def test_an_army_is_beaten_when_half_its_brigades_are_broken(brigades, broken, beaten):
    line = [f"F:b{number}{':routing' * (number <= broken)} . . ." for number in range(1, brigades + 1)]
    outcome = next_turn(start(" ".join(line) + "\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n. . . . . . f")).outcome
    assert (outcome.winner, outcome.reason) == ("defender", "broken" if beaten else "nightfall")


def test_at_nightfall_the_objectives_decide():
    battle = next_turn(move(start(f"F>{FAR}", objectives="B1"), "FA1", "B1", dice="4"))
    assert (battle.outcome.winner, battle.outcome.reason) == ("attacker", "nightfall")
    assert not may(battle, "")


@pytest.mark.parametrize(
    ("letter", "sizes", "usual"), [("F", range(12, 25), 16), ("C", range(6, 13), 8), ("K", (6, 9, 12), 9)]
)
def test_the_sizes_of_units(letter, sizes, usual):
    assert [size for size in range(1, 25) if not flaws(scenario(f"{letter}:of{size} . f"))] == list(sizes)
    battle = start(f"{letter} G . f")
    assert (unit(battle, f"{letter}A1").figures, unit(battle, "GB1").figures) == (usual, 4)


@pytest.mark.parametrize(
    ("picture", "order", "flaw"),
    [
        ("F N N f", "", "more than one commander-in-chief"),
        ("#C . f", "", "Cavalry may not enter a building"),
        ("G:column . f", "", "must be unlimbered or limbered"),
        ("F . f", "engage C1", "must be an enemy brigade"),
        ("F . f", "support Red1", "must be another friendly brigade"),
        ("F . f", "hold Blue1", "must be a square"),
    ],
)
def test_what_a_scenario_may_not_hold(picture, order, flaw):
    (found,) = flaws(scenario(picture, red=order))
    assert flaw in found
