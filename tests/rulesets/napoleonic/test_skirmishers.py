"""The two tables of skirmishers' responses to a charge, and their footnotes (rule 8.5)."""

import pytest

from tests.rulesets.asking import offered, refusal, rolls
from tests.rulesets.napoleonic.pictures import break_tests, charge, end_turn, facing, play, rolled, state


def rows(table):
    return [(die, *row) for dice, *row in table for die in dice]


def fire(battle):
    return " ".join(roll.kind for roll in rolls(battle) if roll.kind in ("normal", "closing"))


@pytest.mark.parametrize(
    ("die", "company", "charger"),
    rows(
        [
            ("1", "E1 skirmish disordered 1", "B1 line"),
            ("2", "E1 skirmish disordered", "B1 line"),
            ("345", "E1 skirmish", "B1 line 1"),
            ("6", "E1 skirmish", "B1 line disordered 1"),
        ]
    ),
)
def test_a_skirmish_company_charged_by_infantry(die, company, charger):
    battle = charge("I> . s<", dice=die)
    assert (state(battle, "sC1"), state(battle, "IA1"), fire(battle)) == (company, charger, "")


@pytest.mark.parametrize(
    ("die", "company", "charger"),
    rows(
        [
            ("12", "gone", "B1 line"),
            ("345", "gone", "B1 line 1"),
            ("6", "C1 skirmish fighting", "B1 line disordered 1 fighting"),
        ]
    ),
)
def test_a_skirmish_company_charged_by_cavalry(die, company, charger):
    battle = charge("H> . s<", dice=die)
    assert (state(battle, "sC1"), state(battle, "HA1"), fire(battle)) == (company, charger, "")


@pytest.mark.parametrize(
    ("die", "fires", "bande"),
    rows(
        [
            ("1", "", "E1 grande_bande disordered 1"),
            ("2", "", "E1 grande_bande"),
            ("345", "normal", "E1 grande_bande"),
            ("6", "closing", "E1 grande_bande"),
        ]
    ),
)
def test_a_grande_bande_charged_by_infantry(die, fires, bande):
    battle = charge("I> . i<:bande", dice=die)
    assert (fire(battle), state(battle, "iC1")) == (fires, bande)


@pytest.mark.parametrize(
    ("die", "fires", "bande"),
    rows(
        [
            ("1", "", "gone"),
            ("2", "normal", "gone"),
            ("345", "closing", "C1 grande_bande fighting"),
            ("6", "normal", "C1 square disordered fighting"),
        ]
    ),
)
def test_a_grande_bande_charged_by_cavalry(die, fires, bande):
    battle = charge("H> . i<:bande", dice=die)
    assert (fire(battle), state(battle, "iC1")) == (fires, bande)


def test_a_grande_bande_in_a_wood_cannot_form_square_and_fights_as_it_is():
    battle = charge("H> . %i<:bande", dice="6")
    assert (fire(battle), state(battle, "iC1")) == ("normal", "C1 grande_bande fighting")


def test_closing_fire_tests_a_charger_whom_it_shakes_and_normal_fire_does_not():
    assert break_tests(charge("I> . i<:bande", dice="6 333 111")) == [("IA1", "closing")]
    assert break_tests(charge("I> . i<:bande", dice="3 333 111")) == []


def test_skirmishers_whose_test_for_the_hit_makes_them_retire_do_not_retire_again():
    battle = charge("I> . s<:shaken", dice="1 1 33")
    assert (break_tests(battle), state(battle, "sC1")) == ([("sC1", "excess")], "E1 skirmish disordered 1")


def test_a_hit_from_these_tables_may_be_saved():
    assert state(charge("I> . s<", dice="3 4"), "IA1") == "B1 line"


def test_skirmishers_in_a_building_stand_and_give_closing_fire():
    battle = charge("I> . #s<")
    assert (rolled(battle, "evade"), fire(battle), state(battle, "sC1")) == (None, "closing", "C1 skirmish fighting")


SCREEN = "H> . . . s< i<"


@pytest.mark.parametrize("die", "3456")
def test_a_company_may_run_behind_a_formed_friend_instead_of_firing_on_cavalry(die):
    battle = charge(SCREEN, dice=die)
    assert (battle.to_act, offered(battle)) == ("defender", {"shelter sE1 G1", "end"})
    play(battle, "shelter sE1 G1", dice="3")
    assert [state(battle, name) for name in ("HA1", "iF1", "sE1")] == [
        "E1 line fighting",
        "F1 square fighting",
        "G1 skirmish",
    ]


def test_the_charge_is_as_sudden_for_the_friend_as_it_was_for_the_company():
    battle = play(charge(". . H> . s< i<", dice="3"), "shelter sE1 G1", dice="3")
    assert state(battle, "iF1") == "F1 square disordered fighting"


def test_a_company_may_run_into_a_wood_and_fights_there_as_skirmishers():
    battle = play(charge("H> . s< %", dice="3"), "shelter sC1 D1")
    assert (state(battle, "HA1"), state(battle, "sC1")) == ("C1 line fighting", "D1 skirmish fighting")
    end_turn(battle, "411111 11")
    assert (rolled(battle, "strike", "sC1").needed, rolled(battle, "save").needed) == (5, 4)


def test_the_fight_in_the_wood_is_on_another_side_if_the_usual_one_is_closed_and_the_company_faces_it():
    picture = """
        % .
        % s
        . .
        . H"""
    battle = play(charge(picture, dice="3"), "shelter sB2 A1")
    assert (state(battle, "HB4"), state(battle, "sB2")) == ("B1 line fighting", "A1 skirmish fighting")
    assert facing(battle, "sB2") == "east"


def test_there_is_no_shelter_where_the_charge_could_not_be_fought():
    assert offered(charge("% %\n% s\n.\n. H", dice="3"), "shelter") == {"shelter sB2 A2", "shelter sB2 B1"}
    assert charge("H> . s< #i<", dice="3 1 66").to_act == "attacker"


def test_a_company_that_is_in_a_wood_already_may_keep_to_it():
    battle = play(charge("H> . %s<", dice="3"), "shelter sC1 C1")
    assert (state(battle, "HA1"), state(battle, "sC1")) == ("B1 line fighting", "C1 skirmish fighting")


def test_a_company_that_declines_shelter_does_as_the_table_says():
    battle = play(charge(SCREEN, dice="3"), "end")
    assert (state(battle, "HA1"), state(battle, "sE1")) == ("D1 line 1", "gone")


@pytest.mark.parametrize(
    ("picture", "die"),
    [(SCREEN, "2"), ("I> . s< %", "3"), ("H> . s< . %", "3"), ("H> . s< . i<", "3"), ("H> . s< l<:bande", "3")],
    ids=["on a 2", "from infantry", "a wood at 12 inches", "a friend at 12 inches", "a friend who is not formed"],
)
def test_there_is_no_other_shelter(picture, die):
    assert charge(picture, dice=die).to_act == "attacker"


@pytest.mark.parametrize("die", "3456")
def test_light_infantry_may_form_line_instead_of_firing_on_infantry(die):
    battle = charge("I> . l<:bande", dice=die)
    assert "allows only" in refusal(battle, "form lC1 square")
    play(battle, "form lC1 line")
    assert (fire(battle), state(battle, "lC1")) == ("", "C1 line fighting")


@pytest.mark.parametrize("die", "345")
def test_light_infantry_may_form_a_disordered_square_instead_of_firing_on_cavalry(die):
    battle = play(charge("H> . l<:bande", dice=die), "form lC1 square")
    assert (fire(battle), state(battle, "lC1")) == ("", "C1 square disordered fighting")


@pytest.mark.parametrize(("charger", "die"), [("I>", "1"), ("I>", "2"), ("H>", "1"), ("H>", "2"), ("H>", "6")])
def test_they_have_no_such_choice_on_other_rolls(charger, die):
    assert charge(f"{charger} . l<:bande", dice=die).to_act == "attacker"
