"""The shipped battles hold all that is on the sheet, and do what their briefings say."""

import re

import pytest

from game import Battle
from game.core.events import Changed, Removed
from game.rulesets.brigade_orders.standing_orders import ORDER_KINDS, SUPPORT, SUPPORT_SIDES
from game.rulesets.brigade_orders.tables import GRADES, KINDS, WEAPONS
from game.rulesets.brigade_orders.units import BRIGADIER, FORMATIONS, QUALITIES, RANKS

NAMES = ("hubbardton", "cowpens", "hobkirks-hill", "freemans-farm")


@pytest.fixture(scope="module")
def states():
    return {name: Battle.start(name, seed=1).state for name in NAMES}


def test_between_them_they_have_every_kind_grade_weapon_and_formation(states):
    units = [unit for state in states.values() for unit in state.units.values()]
    assert {unit.arm for unit in units} == set(KINDS)
    assert {unit.grade.name for unit in units} == set(GRADES)
    assert {unit.weapon.name for unit in units if unit.weapon} == set(WEAPONS)
    assert {unit.weapon.name for unit in units if unit.arm == "skirmishers"} == {"musket", "rifle"}
    assert {unit.formation for unit in units} == set(FORMATIONS)
    assert any(unit.lacks_bayonets for unit in units)


def test_and_every_rank_quality_and_order(states):
    generals = [general for state in states.values() for general in state.commanders.values()]
    orders = [order for state in states.values() for order in state.orders.values()]
    assert {general.kind for general in generals} == set(RANKS)
    for rank in (BRIGADIER, "commander_in_chief"):
        assert {general.rating for general in generals if general.kind == rank} == set(QUALITIES.values())
    assert {order.kind for order in orders} == set(ORDER_KINDS)
    assert {order.side for order in orders if order.kind == SUPPORT} == set(SUPPORT_SIDES)


@pytest.mark.parametrize("name", NAMES)
def test_the_turns_that_a_briefing_names_are_those_in_which_pieces_arrive(states, name):
    state = states[name]
    named = {int(turn) for turn in re.findall(r"in turn (\d+)", state.scenario.briefing)}
    assert named == {state.arrival_turn(piece) for piece in state.waiting}


def test_at_freemans_farm_both_armies_are_to_hold_the_same_ground(states):
    ours, theirs = (army.aims for army in states["freemans-farm"].scenario.armies.values())
    assert ours == theirs and [aim.turns for aim in ours] == [4]


@pytest.mark.parametrize("side", ["attacker", "defender"])
@pytest.mark.parametrize("initiative", [(6, 6, 1, 1), (1, 1, 6, 6)])
def test_nothing_is_lost_in_the_first_battle_before_either_side_has_decided(side, initiative):
    dice = iter(initiative)
    battle = Battle.start("hubbardton", dice=lambda sides: next(dice))
    if battle.to_act != side:
        battle.play("end")
    assert (battle.turn, battle.step, battle.to_act) == (1, "command", side)
    assert not [event for record in battle.records for event in record.events if isinstance(event, Changed | Removed)]
