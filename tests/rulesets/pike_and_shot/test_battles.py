"""The shipped battles hold all that is on the sheet, and the first of them begins gently."""

from functools import cache

import pytest

from game import Battle
from game.core.grid import squares_in
from game.rulesets.pike_and_shot import movement, mustering, targets, units
from game.rulesets.pike_and_shot.terrain import Mover
from tests.rulesets.asking import offered

BATTLES = ("turnhout", "auldearn", "the-frontier-town", "walcourt")


@cache
def openings():
    return [Battle.start(name, seed=1).state for name in BATTLES]


def all_units():
    return [unit for state in openings() for unit in state.units.values()]


def test_every_type_weapon_and_trait_is_in_some_army():
    regiments = [unit.regiment for unit in all_units()]
    assert {unit.kind.name for unit in all_units()} == set(units.KINDS)
    assert {each.weapon.name for each in regiments if each.weapon} == set(units.WEAPONS) - {units.BATTALION_GUN}
    assert {trait for each in regiments for trait in each.traits} == {trait.name for trait in mustering.TRAITS}
    assert {each.save for each in regiments} == set(units.ARMOURS.values())
    assert {each.morale for each in regiments} == set(units.MORALES)
    assert {unit.regiment.grade for unit in all_units() if unit.weapon} == set(units.GRADES.values())
    assert {unit.regiment.pikes for unit in all_units() if unit.kind.name == "pike_and_shot"} == {2, 3}
    assert {each.rating for state in openings() for each in state.commanders.values()} == set(units.GRADES.values())


def test_there_are_good_skirmishers_and_flintlocks_both_in_line_and_skirmishing():
    assert any(unit.kind.skirmishes and unit.regiment.grade == units.GOOD for unit in all_units())
    assert {unit.kind.skirmishes for unit in all_units() if unit.armed_with("flintlock")} == {True, False}


def test_there_are_woodsmen_in_a_wood_that_would_slow_others_of_their_kind():
    def gains_by_it(state, unit):
        terrain = state.terrain_map.terrain[unit.square]
        return movement.mover(unit).rate(terrain) == 1 != Mover(unit.kind.going, unit.kind.move).rate(terrain)

    assert any(gains_by_it(state, unit) for state in openings() for unit in state.at.values())


def test_there_are_guns_that_can_fire_over_their_friends_from_where_they_begin():
    lines = {
        targets.line_of_fire(state, unit, square)
        for state in openings()
        for unit in state.at.values()
        if unit.deployed_guns
        for square in squares_in(targets.field_of_fire(state, unit))
    }
    assert "overhead" in lines


def test_every_sort_of_going_and_cover_and_siege_work_is_on_some_map():
    terrains = {terrain for state in openings() for terrain in state.terrain_map.terrain}
    lines = {line.name for state in openings() for line in state.terrain_map.lines.values()}
    assert {terrain.going for terrain in terrains} == {"", "difficult", "built", "impassable"}
    assert {terrain.cover for terrain in terrains} == {"", "other", "halves", "defences"}
    assert lines >= {"hedge", "stream", "river", "wall", "gate"}
    assert any(state.markers for state in openings())


@pytest.mark.parametrize("seed", range(4))
def test_at_turnhout_both_sides_move_before_anything_can_be_charged_or_shot_at(seed):
    battle = Battle.start("turnhout", seed=seed)
    first = battle.to_act
    assert battle.step == "move" and not offered(battle, "fire")
    battle.play("end")
    assert (battle.turn, battle.step) == (1, "move") and battle.to_act != first
