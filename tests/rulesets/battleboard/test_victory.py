"""Rule 8: the end of the battle, and pursuit."""

import pytest

from tests.rulesets.asking import destinations, offered, result, rolls, where
from tests.rulesets.battleboard.pictures import fight, play, shots, skip_to, start

HIT, MISS = 1, 6
ROW_1 = "11 12 13 14 15 16"


def to_the_end(battle):
    return skip_to(battle, "over")


def lost(battle, side):
    tally = battle.ruleset.display.view(battle.state).tallies[side]
    return tally.lost, tally.total


def test_8_the_share_lost_counts_captures_and_leavers_with_2_for_a_wagon_that_cost_nothing():
    battle = play(start("F lsw . G . p"), "move F11 12", "leave G14")
    assert lost(battle, "attacker") == (3, 5)
    assert lost(battle, "defender") == (3 + 1 + 2, 3 + 1 + 0 + 3)


@pytest.mark.parametrize(("inside", "die", "carried"), [(1, 4, False), (1, 5, True), (3, 2, False), (3, 3, True)])
def test_8_a_storm_is_carried_when_a_die_and_the_units_inside_make_6(inside, die, carried):
    picture = """
        FLS F F . . f
        .   . . F . ."""
    battle = play(start(picture, fortified=" ".join([*ROW_1.split()[:inside], "16"]), dice=[die]), "end")
    assert result(battle) == (("attacker", "stormed") if carried else None)


def test_8_no_storm_roll_for_attachments_alone():
    picture = """
        LS . . . . f
        F  . . . . ."""
    assert not rolls(to_the_end(start(picture, fortified=ROW_1, turns=1)))


def test_8_no_storm_roll_after_the_defenders_phase():
    assert len(rolls(to_the_end(start("F . . . . f", fortified=ROW_1, turns=2, dice=[1] * 4)))) == 2


def test_8_the_storm_roll_counts_only_survivors():
    battle = fight("F f . . . F", "fire F11 f12", fortified=ROW_1, break_at=100, dice=[MISS, HIT, 4])
    assert result(battle) is None


def test_8_a_storm_is_carried_before_the_attacker_can_break():
    battle = play(start("F G G . . f", fortified=ROW_1, dice=[5]), "leave G12", "leave G13", "end")
    assert result(battle) == ("attacker", "stormed")


def test_8_a_side_with_no_fighting_unit_is_broken():
    assert result(fight("F f . ll . .", "fire F11 f12", dice=[HIT])) == ("attacker", "broken")


@pytest.mark.parametrize(
    ("army", "option", "breaks"),
    [
        ("F F F", {}, True),
        ("P F F", {}, True),
        ("F F P", {}, False),
        ("F F P", {"break_at": 57}, True),
        ("F F P", {"break_at": 58}, False),
    ],
)
def test_8_an_army_breaks_at_66_percent_or_the_scenarios_own_figure(army, option, breaks):
    """The first two units leave: 4 of 6 is 67%, and 4 of 7 is 57%."""
    battle = play(start(f"{army} . . f", **option), f"leave {army[0]}11", "leave F12")
    assert result(battle) is None
    assert result(play(battle, "end")) == (("defender", "broken") if breaks else None)


def test_8_exactly_the_figure_is_enough():
    assert result(play(start("F F . . . f", break_at=50), "leave F11", "end")) == ("defender", "broken")


def test_8_a_garrison_breaks_only_with_its_last_unit():
    picture = """
        f . . . . f
        F . . . . ."""
    assert result(fight(picture, "fire F21 f11", dice=[HIT], break_at=50)) == ("attacker", "broken")
    assert result(fight(picture, "fire F21 f11", dice=[HIT], break_at=50, fortified=ROW_1)) is None


@pytest.mark.parametrize(
    ("row", "winner"), {"F f . . . .": None, "FS f . . . .": "attacker", "F fs . . . .": "defender"}.items()
)
def test_8_if_both_break_the_greater_share_loses(row, winner):
    assert result(fight(row, "fire F11 f12", dice=[HIT, HIT])) == (winner, "broken")


@pytest.mark.parametrize(("option", "last"), [({}, 12), ({"turns": 3}, 3)])
def test_8_night_falls_after_the_last_turn_and_level_losses_favour_the_defender(option, last):
    battle = to_the_end(start("F . . . . f", **option))
    assert (battle.turn, result(battle)) == (last, ("defender", "nightfall"))


@pytest.mark.parametrize(("attackers", "winner"), {"P P": "attacker", "F F": "defender", "S F": "defender"}.items())
def test_8_at_nightfall_the_attacker_needs_the_smaller_share(attackers, winner):
    """Each side loses 2 points: the defender's are 2 of 6."""
    picture = f"""
        F f . . f f
        . . . . . .
        {attackers} . . . ."""
    battle = to_the_end(fight(picture, "fire F11 f12", dice=[HIT, HIT], turns=1))
    assert result(battle) == (winner, "nightfall")


def test_8_a_garrison_wins_at_nightfall_whatever_it_has_lost():
    battle = fight("F f . . f f", "fire F11 f12", dice=[HIT], turns=1, fortified="16")
    assert result(to_the_end(battle)) == ("defender", "nightfall")


def test_8_breaking_comes_before_nightfall():
    battle = play(skip_to(start("F . . . . f", turns=1), "move", "defender"), "leave f16")
    assert result(battle) == ("attacker", "broken")


def test_8_the_citadel_falls_at_once_with_all_in_it():
    battle = play(start("F !lw f . . R"), "move F11 12")
    assert result(battle) == ("attacker", "citadel")
    assert where(battle, "l12", "w12") == [None, None]
    assert not rolls(battle)


def test_8_the_citadel_falls_to_reacting_horse():
    battle = play(skip_to(start("R . ! . . f"), "react", "attacker"), "move R11 13")
    assert result(battle) == ("attacker", "citadel")


def test_8_a_unit_that_would_pass_through_the_citadel_takes_it():
    battle = play(start("R ! . . . f"), "move R11 13")
    assert (result(battle), where(battle, "R11")) == (("attacker", "citadel"), ["12"])


def test_8_attachments_and_defenders_do_not_take_the_citadel():
    assert result(play(start("FL ! . . . f"), "move L11 12")) is None
    assert result(play(skip_to(start("F . . . ! f"), "move", "defender"), "move f16 15")) is None


def test_8_turning_light_horse_in_the_citadel_is_not_entering_it():
    assert result(play(start("F !L . . . f"), "light-horse L12")) is None


@pytest.mark.parametrize(("step", "winner"), {"move": "defender", "react": "attacker"}.items())
def test_8_the_side_to_act_may_concede(step, winner):
    assert result(play(skip_to(start("F . . . . r"), step), "concede")) == (winner, "conceded")


ROUT = """
    F   p . . . +fls
    .   . . . . .
    .   . . . . .
    GLS . H . . %f"""


def pursuing(*dice, **setting):
    return fight(ROUT, "fire F11 p12", dice=[HIT, MISS, *dice], break_at=25, **setting)


def test_8_1_each_of_the_winners_horse_may_pursue_any_unit():
    battle = pursuing()
    assert (battle.step, battle.to_act) == ("pursue", "attacker")
    assert offered(battle) == {"fire G41 f16", "fire G41 f46", "fire H43 f16", "fire H43 f46", "end"}
    assert not destinations(play(battle, "fire G41 f16"), "G41", "fire")
    assert not rolls(battle, "pursuit")


@pytest.mark.parametrize(("option", "numbers"), {"at_or_under": [5, 3], "under": [4, 2]}.items())
def test_8_1_pursuit_counts_only_combat_value_and_leader_with_light_horse_at_3(option, numbers):
    battle = play(pursuing(to_hit=option), "fire G41 f16", "fire H43 f46")
    assert [number for _, _, number in shots(battle, "pursuit")] == numbers


def test_8_1_pursuit_draws_no_return_fire_and_puts_no_leader_at_risk():
    battle = play(pursuing(HIT), "fire G41 f16", "end")
    assert rolls(battle)[-1].kind == "pursuit"
    assert where(battle, "f16", "l16") == [None, "16"]
    assert result(battle) == ("attacker", "broken")


def test_8_1_a_winning_defender_pursues_in_the_attackers_phase():
    battle = skip_to(play(start("F F . . . r", break_at=50), "leave F11"), "pursue")
    assert (battle.to_act, offered(battle)) == ("defender", {"fire r16 F12", "end"})


def test_8_1_no_pursuit_in_a_storm():
    battle = play(start("F F . . . r", break_at=50, fortified="16"), "leave F11", "end", "end")
    assert result(battle) == ("defender", "broken")


def test_8_1_no_pursuit_when_both_break():
    assert result(fight("F p . R . f", "fire F11 p12", dice=[HIT, HIT], break_at=50)) == ("attacker", "broken")


@pytest.mark.parametrize(("die", "margin"), {HIT: "decisive", MISS: "narrow"}.items())
def test_8_1_the_win_is_decisive_at_twice_the_winners_losses(die, margin):
    """Each side has lost 2 points, and the pursuit may make it 4 to 2."""
    picture = """
        F f . . . f
        . . . . . .
        G G . . . ."""
    battle = fight(picture, "fire F11 f12", dice=[HIT, HIT, die], break_at=50)
    assert play(battle, "fire G31 f16", "end").outcome.margin == margin


def test_8_1_units_that_left_are_saved():
    picture = """
        F f . . . p
        . . . . . .
        P P . . . ."""
    battle = fight(picture, "fire F11 f12", dice=[HIT, HIT])
    assert play(battle, "leave p16").outcome.margin == "narrow"


def test_8_1_only_a_win_by_breaking_is_graded():
    assert play(start("F !w . . . f"), "move F11 12").outcome.margin == ""


def test_8_riding_past_a_friend_in_the_citadel_takes_nothing():
    battle = play(start("R !L . . . f"), "light-horse L12", "move R11 13")
    assert battle.outcome is None
    assert where(battle, "R11", "L12") == ["13", "12"]
