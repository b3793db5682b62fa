"""The computer weighs a charge by the same rules that would decide it."""

import pytest

from game.rulesets.brigade_orders import charges
from game.rulesets.brigade_orders.tactics import costs
from tests.rulesets.brigade_orders.pictures import ASSAULT, PASS, at, start
from tests.tabletop.pictures import first, play


def parties(picture):
    state = start(picture).state
    return state, state.army("attacker")[0], state.army("defender")[0]


@pytest.mark.parametrize(
    ("picture", "flank", "lead"),
    [
        ("F> . f<", False, 1),
        ("F> . f^", True, 1 + 4),
        ("F>:of24 . f<:of12", False, 1 + 2),
        ("C> . f<:of12", False, 1 + 2),
        ("C> . ~f<:of12", False, 1),
        ("F>:of12 . c<", False, 1 - 2),
        ("F> . _f<", False, 1 - 2),
        ("F> . ^f<", False, 1 - 1),
        ("^F> . f<", False, 1),
        ("F> ^ f<", False, 1 + 1),
    ],
)
def test_the_lead_that_is_foreseen_for_a_charge_is_that_of_the_melee_table(picture, flank, lead):
    state, charger, target = parties(picture)
    ground = costs.arena(state.terrain_map, charger.square, target.square)
    assert costs.lead_in_a_duel(charger.marked("charging"), target, ground, flank=flank) == lead


def present(battle, charger, target):
    return costs.present_charge(battle.state, charges.legal_charge(battle.state, charger, target))


@pytest.mark.parametrize("picture", ["F> . f<", "C> . ~f<", "F> . c<", "F> . _g<", "F> . f^", "C> . k<"])
@pytest.mark.parametrize("sudden", [True, False])
def test_with_nobody_else_at_hand_a_charge_costs_what_was_foreseen(picture, sudden):
    picture = picture if sudden else picture.replace(".", ". .")
    battle = at("charge", picture, red=ASSAULT)
    state, charger, target = parties(picture)
    ground = costs.arena(state.terrain_map, charger.square, target.square)
    flank = state.arc_of(target, charger) != "front"
    foreseen = costs.foreseen_charge(
        costs.essentials(charger), costs.essentials(target), ground, flank=flank, sudden=sudden
    )
    assert present(battle, first(battle, "attacker"), first(battle, "defender")) == pytest.approx(foreseen)


def test_skirmishers_who_are_already_fighting_are_not_expected_to_evade():
    battle = at("charge", ". . Fv\nF^ . k<", red=ASSAULT)
    assert present(battle, "FA2", "kC2") == costs.EVADED
    play(battle, "charge FC1 kC2", dice=PASS + "6")
    assert present(battle, "FA2", "kC2").target > 0.5
