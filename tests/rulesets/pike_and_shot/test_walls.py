"""Mines, petards, assault moves, battering, and the storming of breaches."""

import pytest

from tests.rulesets.asking import destinations, flaws, refusal
from tests.rulesets.pike_and_shot.pictures import (
    charge,
    charges,
    handful,
    move,
    next_turn,
    reach,
    scenario,
    sequence,
    skip_to,
    start,
    strength,
    targets,
    volley,
    where,
)
from tests.tabletop.pictures import first, may, play

WALL = " ".join(f"D{number}-E{number}" for number in range(1, 9))
GATED = {"wall": WALL.replace("D1-E1", ""), "gate": "D1-E1"}


def is_open(battle):
    return battle.state.terrain_map.is_gap(*(battle.state.grid.named[name] for name in ("D1", "E1")))


def test_walls_and_shut_gates_are_neither_crossed_nor_charged_but_earthworks_are():
    for lines in ({"wall": WALL}, GATED):
        assert "E1" not in reach(". . . K> . . . w", "KD1", **lines)
        assert not charges(". . S> . s<", **lines)
    assert charges(". . S> . _s<")


@pytest.mark.parametrize(("ground", "save"), [(".", 5), ("~", 4)])
def test_a_wall_halves_hits_and_leaves_the_save_to_the_ground(ground, save):
    assert handful(volley(f". . M> . {ground}s", "6661", wall=WALL), "save") == (2, save)


def test_a_wall_does_not_shelter_the_besiegers_at_its_foot():
    battle = skip_to(start(". . . S> m<", wall=WALL), "shoot", "defender")
    assert handful(play(battle, "fire mE1 SD1", dice="6661"), "save") == (3, 5)


def test_a_wall_stops_fire_at_all_but_those_who_man_it():
    assert targets(". . . M> . s\n. . . . s\n. . . . . s", wall=WALL) == {"sE2"}
    assert not targets(". . . M>\n.\n. . . . . s", wall=WALL)


def test_the_garrison_shoots_only_from_the_wall():
    battle = skip_to(start(". . . S . m<\n. . . S m<", wall=WALL), "shoot", "defender")
    assert not may(battle, "fire mF1") and may(battle, "fire mE2")


@pytest.mark.parametrize("guns", "YZ")
def test_six_hits_from_heavy_or_siege_guns_make_a_breach(guns):
    battle, order = start(f"{guns}> . . . . . . w\nW", turns=5, wall=WALL), f"batter {guns}A1 E1"
    for dice in ("444", "443"):
        next_turn(play(skip_to(battle, "shoot"), order, dice=dice + "21"))
    assert not is_open(battle)
    assert is_open(play(skip_to(battle, "shoot"), order, dice="411"))


def test_lighter_guns_do_not_batter():
    assert "Heavy and siege" in refusal(skip_to(start("A> . . . s", wall=WALL), "shoot"), "batter AA1 E1")


def mined(dice, **setting):
    return play(start("S> . . X> b<:none\nC>", opening="5", wall=WALL, **setting), "spring XD1", dice=dice)


@pytest.mark.parametrize(("die", "again"), [("1", False), ("2", True), ("3", True)])
def test_a_mine_fails_for_good_on_1_and_is_not_ready_on_2_or_3(die, again):
    battle = mined(die + "21", turns=2)
    assert not is_open(battle) and not may(battle, "spring")
    while battle.turn == 1 and battle.step != "move":
        play(battle, "end")
    play(skip_to(battle, "move", "defender"), "end", dice="" if again else "21")
    assert (battle.turn, may(battle, "spring XD1")) == (2, again)


@pytest.mark.parametrize("die", "456")
def test_a_mine_makes_a_breach_and_two_dice_of_hits_behind_it(die):
    battle = mined(die + "23 11116 6")
    assert is_open(battle) and strength(battle, "bE1") == (5, 0)


def test_a_mine_must_lie_under_a_wall():
    assert "under no wall" in flaws(scenario("S X> s"))[0]


def test_foot_then_have_one_free_move_towards_the_gap():
    battle = mined("4 11")
    assert battle.step == "assault" and not destinations(battle, "CA2")
    assert {"B1", "C1"} <= destinations(battle, "SA1") and "A2" not in destinations(battle, "SA1")
    play(battle, "move SA1 C1", dice="21")
    assert where(battle, "SA1") == "C1" and may(battle, "charge SA1 bE1")


def petard(dice):
    return play(start(". . . S>:petard . . . w", opening="5", **GATED), "petard SD1", dice=dice)


def test_a_petard_bursts_on_1_for_a_die_of_hits():
    battle = petard("1 3 115 21")
    assert strength(battle, "SD1") == (4, 2) and not is_open(battle)


@pytest.mark.parametrize("die", "23")
def test_a_petard_fails_on_2_or_3(die):
    battle = petard(die + "21")
    assert strength(battle, "SD1") == (4, 0) and not is_open(battle)


@pytest.mark.parametrize("die", "456")
def test_a_petard_opens_the_gate_on_4_to_6(die):
    battle = petard(die)
    assert is_open(battle) and destinations(battle, "SD1") >= {"E1"}
    assert where(move(play(battle, "end", dice="21"), "SD1", "F1"), "SD1") == "F1"


def test_a_petard_is_set_only_beside_a_gate():
    assert not may(start(". . S>:petard . . . . w", **GATED), "petard")


def test_at_a_breach_the_defenders_test_and_fire_and_then_the_attackers_for_half_hits():
    battle = charge("M> . m<", "3 6611 11 6661", breach="B1-C1")
    assert sequence(battle)[:5] == ["panic", "long", "save", "offensive", "save"]
    assert (handful(battle, "long"), handful(battle, "offensive")) == ((4, 6), (4, 5))
    assert (strength(battle, "MA1"), strength(battle, "mC1")) == ((4, 2), (4, 2))


def test_attackers_fire_at_a_breach_only_if_loaded():
    assert not handful(charge("M>:unloaded . m<", breach="B1-C1"), "offensive")


@pytest.mark.parametrize("weapon", ["crossbow", "bow", "javelin"])
def test_any_weapon_that_is_ready_fires_at_a_breach(weapon):
    battle = charge(f"M>:{weapon} . s<", "6661", breach="B1-C1")
    assert (handful(battle, "offensive"), handful(battle, "save")) == ((4, 5), (2, 5))


def test_a_battalion_gun_fires_with_its_unit_at_a_breach():
    assert handful(charge("M>:battalion_gun . s<", breach="B1-C1"), "gun") == (1, 4)


def sally(picture, dice=""):
    battle = skip_to(start(picture, breach="B1-C1"), "charge", "defender")
    return play(battle, f"charge {first(battle, 'defender')} {first(battle, 'attacker')}", "end", dice=dice)


def test_a_garrison_that_charges_out_of_its_breach_is_not_storming():
    battle = sally(". S> m<")
    assert not handful(battle, "offensive")
    assert handful(battle, "strike", "SB1") == (8, 4), "the besiegers are behind no defences"
    assert handful(sally(". S> r<", "6661"), "save") == (3, 5), "pistols are not halved"
