"""Rule 6: targets, support, the number to hit, and return fire."""

import pytest

from tests.rulesets.asking import offered, rolls, where
from tests.rulesets.battleboard.pictures import fight, finish_phase, play, shots, skip_to, start, to_hit


def allocating(picture, *orders, **setting):
    return play(skip_to(start(picture, **setting), "allocate"), *orders)


def test_6_1_a_fighting_unit_attacks_a_fighting_unit_that_it_touches():
    battle = allocating("""
        f  sw .  . . .
        .  FL .  f . .
        LS f  .  . . .""")
    assert offered(battle) == {"fire F22 f11", "fire F22 f32", "end"}


def test_6_1_a_unit_attacks_once_and_many_may_attack_one_target():
    assert offered(allocating("f F f F . .", "fire F12 f13")) == {"fire F14 f13", "end"}


def test_6_1_nobody_has_to_attack():
    assert not rolls(fight("f F . . . ."))


def test_6_1_an_attack_that_cannot_hit_is_not_offered():
    assert to_hit("H12", "f11", "+f H . . . .") is None


def test_6_1_heavy_guns_on_a_hill_fire_over_anything():
    assert to_hit("C11", "f15", "^C @ ^F . f .", wall="11-12", stream="14-15") == 2
    assert to_hit("C11", "f12", "^C f . . . .", river="11-12") == 2


@pytest.mark.parametrize("cell", ["C", "=C", "^FS"])
def test_6_1_nothing_else_fires_at_a_distance(cell):
    assert offered(allocating(f"{cell} . f F . ."), "fire") == {"fire F14 f13"}


def test_6_1_heavy_guns_that_moved_neither_fire_nor_support_but_others_do_fire():
    picture = """
        C . f . . .
        F . . . . ."""
    battle = play(start(picture), "move C11 12", "move F21 22")
    assert offered(battle) == {"fire F21 f13", "end"}


def test_6_1_heavy_guns_fire_again_in_the_next_turn():
    battle = skip_to(play(start("C . f . . ."), "move C11 12"), "allocate", "attacker")
    assert (battle.turn, offered(battle, "fire")) == (2, {"fire C11 f13"})


@pytest.mark.parametrize("orders", [("support C11 F12", "fire F12 f13"), ("fire F12 f13", "support C11 F12")])
def test_6_2_support_adds_1_before_or_after_the_target_is_named(orders):
    assert shots(fight("C F f . . .", *orders), "attack") == [("F12", "f13", 3)]


def test_6_2_support_can_make_an_attack_possible():
    battle = allocating("C H +f . . .")
    assert offered(battle) == {"support C11 H12", "end"}
    assert offered(play(battle, "support C11 H12")) == {"fire H12 f13", "end"}


def test_6_2_guns_either_fire_or_support_once():
    picture = """
        C F . . . .
        F f . . . ."""
    assert not any("C11" in order for order in offered(allocating(picture, "support C11 F12")))
    assert not any("C11" in order for order in offered(allocating(picture, "fire C11 f22")))


def test_6_2_support_goes_only_to_a_touching_friend_with_an_enemy_in_reach():
    """F11 has no enemy, F13 is across the river, and F33 is too far, even from a hill."""
    picture = """
        F ^C F f . .
        . .  F . . .
        . .  F f . ."""
    assert offered(allocating(picture, river="12-13"), "support") == {"support C12 F23"}


def test_6_2_several_guns_add_up():
    picture = """
        C F f . . .
        C . . . . ."""
    battle = fight(picture, "support C11 F12", "support C21 F12", "fire F12 f13")
    assert shots(battle, "attack") == [("F12", "f13", 4)]


def test_6_2_guns_may_support_where_it_changes_nothing():
    assert shots(fight("C GL2 f . . .", "support C11 G12", "fire G12 f13"), "attack") == [("G12", "f13", 6)]


def test_6_2_supporting_guns_cannot_be_supported_but_supported_guns_may_support():
    picture = """
        C C F . . .
        . f . . . ."""
    assert not offered(allocating(picture, "support C12 F13"), "support")
    assert offered(allocating(picture, "support C11 C12"), "support") == {"support C12 F13"}


def test_6_2_guns_that_have_moved_cannot_be_supported():
    picture = """
        C . f F . .
        C . . . . ."""
    battle = skip_to(play(start(picture), "move C21 12"), "allocate")
    assert offered(battle) == {"fire F14 f13", "end"}


def test_6_2_guns_hinder_only_an_attacking_enemy_that_they_touch():
    picture = """
        F ^c F f F .
        . F  . . . ."""
    battle = allocating(picture, "fire F13 f14", "fire F15 f14", "end")
    assert offered(battle) == {"hinder c12 F13", "end"}


def test_6_2_hindering_takes_1_and_the_guns_do_not_return_fire():
    assert shots(fight("G c . . . .", "fire G11 c12", "hinder c12 G11")) == [("G11", "c12", 3)]
    assert shots(fight("G c . . . .", "fire G11 c12", "end")) == [("G11", "c12", 4), ("c12", "G11", 2)]


def test_6_2_each_gun_hinders_once():
    battle = fight("F c F . . .", "fire F11 c12", "fire F13 c12", "hinder c12 F11")
    assert shots(battle) == [("F11", "c12", 1), ("F13", "c12", 2)]


def test_6_2_an_attack_hindered_to_0_misses_and_still_draws_return_fire():
    picture = """
        c F f . . .
        c c . . . ."""
    battle = fight(picture, "fire F12 f13", "hinder c11 F12", "hinder c21 F12", "hinder c22 F12", dice=[1])
    assert shots(battle) == [("F12", "f13", 0), ("f13", "F12", 2)]
    assert where(battle, "f13") == ["13"]


@pytest.mark.parametrize(
    ("stack", "number"),
    {"FL2": 4, "FL3": 5, "FL2L3": 5, "FS": 3, "FSS": 3, "FLS": 4, "FW": 2, "GL3S": 6}.items(),
)
def test_6_3_the_best_leader_and_one_set_of_light_guns_add_up_to_6_at_most(stack, number):
    assert to_hit(f"{stack[0]}12", "f11", f"f {stack} . . . .") == number


def test_6_3_the_sum_is_kept_to_6_only_at_the_end():
    assert to_hit("G12", "f11", "+f GL3S . . . .") == 6
    assert to_hit("G12", "f11", "%f GL3 . . . .", stream="11-12") == 4 + 3 - 1 - 1


@pytest.mark.parametrize(
    ("stack", "target", "number"),
    [("C", "f", 1), ("C", "c", 1), ("C", "r", 2), ("CS", "f", 1), ("CS", "r", 3), ("PS", "f", 2), ("PS", "r", 3)],
)
def test_6_3_all_guns_lose_1_against_foot_or_heavy_guns_in_earthworks(stack, target, number):
    assert to_hit(f"{stack[0]}12", f"{target}11", f"={target} {stack} . . . .") == number


@pytest.mark.parametrize(("option", "highest"), {"at_or_under": 3, "under": 2}.items())
@pytest.mark.parametrize("die", range(1, 7))
def test_6_4_one_die_at_or_under_the_number_destroys_the_target(option, highest, die):
    battle = fight("P f . . . f", "fire P11 f12", dice=[die], to_hit=option)
    assert (where(battle, "f12") == [None]) == (die <= highest)


def test_6_4_under_takes_its_1_before_the_number_is_kept_within_0_to_6():
    assert to_hit("H12", "f11", "f H . . . .", to_hit="under") is None
    assert to_hit("G12", "f11", "f GL3 . . . .", to_hit="under") == 6


def test_6_5_a_unit_that_was_hit_still_returns_fire():
    battle = fight("F f . . . .", "fire F11 f12", dice=[1, 1])
    assert where(battle, "F11", "f12") == [None, None]


def test_6_5_return_fire_is_only_by_the_target_and_at_one_that_fired_at_it():
    picture = """
        F f F . . .
        f . . . . ."""
    assert shots(fight(picture, "fire F11 f12"), "return") == [("f12", "F11", 2)]


def test_6_5_return_fire_has_its_own_modifiers():
    assert shots(fight("^F fl2s . . . .", "fire F11 f12", stream="11-12"), "return") == [("f12", "F11", 2 + 2 + 1 - 2)]


@pytest.mark.parametrize(("target", "answers"), {"f": [], "c": [], "^c": [("c14", "C11", 2)]}.items())
def test_6_5_return_fire_must_reach(target, answers):
    assert shots(fight(f"^C . . {target} . .", f"fire C11 {target[-1]}14"), "return") == answers


def test_6_5_the_owner_is_not_asked_when_only_one_attacker_can_be_hit():
    assert shots(fight("+F h F . . .", "fire F11 h12", "fire F13 h12"), "return") == [("h12", "F13", 1)]


def test_6_5_the_owner_chooses_after_the_attack_dice_and_fires_once():
    battle = fight("F f F . . .", "fire F11 f12", "fire F13 f12")
    assert (battle.to_act, len(rolls(battle))) == ("defender", 2)
    assert shots(play(battle, "fire f12 F13"), "return") == [("f12", "F13", 2)]


def test_6_5_every_answer_is_chosen_first_then_rolled_as_the_targets_were_named():
    picture = """
        f . . f . f
        F F . F . F"""
    battle = allocating(picture, "fire F26 f16", "fire F21 f11", "fire F24 f14", "fire F22 f11")
    assert not rolls(battle, "return")
    finish_phase(play(battle, "fire f11 F22"))
    assert [roll.piece for roll in rolls(battle, "return")] == ["f16", "f11", "f14"]
