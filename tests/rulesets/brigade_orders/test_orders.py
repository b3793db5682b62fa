"""What each of the sheet's five orders allows: charges, and the ends of moves."""

import pytest

from tests.rulesets.asking import squares
from tests.rulesets.brigade_orders.pictures import (
    DEFENDER_FIRST,
    FAR,
    PASS,
    at,
    charge,
    charges,
    move,
    next_turn,
    reach,
    refused,
    rolled,
    skip_to,
    standing_order,
    where,
)
from tests.tabletop.pictures import may, play

FRIENDS = "\n.\n.\n.\n.\n. . . . . F:b2"
ORDERS = {
    "assault": "assault Blue1",
    "engage": "engage Blue1",
    "support": "support Red2",
    "move": "move",
    "hold": "hold",
}
CAUTIOUS, PASSIVE = ["engage", "support"], ["move", "hold"]


def victims(troops, kind):
    """The sorts of enemy that it may charge."""
    return "".join(enemy for enemy in "fcgk" if charges(f"{troops} . {enemy}<{FRIENDS}", red=ORDERS[kind]))


def pair(troops, kind, enemy="f<", **setting):
    """Two units of a brigade, each with an enemy before it."""
    return at("charge", f"{troops} . {enemy}\n{troops} . {enemy}{FRIENDS}", red=ORDERS[kind], **setting)


def first_charges(battle, letter, dice=PASS + "66"):
    """At the enemy in C1, who stands if he is asked."""
    play(battle, min(str(each) for each in battle.legal_actions() if each.piece == f"{letter}A1"), dice=dice)
    return play(battle, "end") if battle.step == "react" else battle


@pytest.mark.parametrize("letter", "FC")
def test_assault_puts_no_limit_on_the_charges_of_order_units(letter):
    assert victims(f"{letter}>:poor", "assault") == "fcgk"
    battle = first_charges(pair(f"{letter}>", "assault"), letter, PASS + "6")
    assert may(battle, f"charge {letter}A2 fC2") and not rolled(battle, "leave")


@pytest.mark.parametrize(("letter", "needed"), [("F", 5), ("C", 4)])
@pytest.mark.parametrize("short", [1, 0])
def test_assault_out_of_command_needs_5_for_foot_and_4_for_cavalry(letter, needed, short):
    battle = charge(f"{letter}> f^\n.\n.\n.\nB", f"{needed - short}" + (PASS + "6") * (not short))
    assert bool(battle.state.fights) != short


def test_the_command_radius_is_12_inches():
    assert charge("F> f^\n.\n.\nB").state.fights == (("FA1", "fB1"),)


def test_a_unit_that_fails_that_roll_is_not_asked_again_but_may_move():
    battle = charge("F> . f^\nF>\n.\n.\nB", "1")
    assert "one try at a charge" in refused(battle, "charge FA1 fC1")
    assert may(skip_to(battle, "move"), "move FA1")


@pytest.mark.parametrize("kind", CAUTIOUS)
def test_engage_and_support_forbid_foot_to_charge_order_foot(kind):
    assert victims("F>:excellent", kind) == "cgk"
    assert not charges(f"F> . f<:xxx{FRIENDS}", red=ORDERS[kind])


@pytest.mark.parametrize("kind", CAUTIOUS + PASSIVE)
@pytest.mark.parametrize("letter", "FCK")
def test_any_order_lets_units_charge_skirmishers_at_will(kind, letter):
    battle = first_charges(pair(f"{letter}>:poor", kind, "k<"), letter, PASS + "6")
    assert may(battle, f"charge {letter}A2 kC2") and not rolled(battle, "leave")


@pytest.mark.parametrize("kind", CAUTIOUS)
def test_engage_and_support_give_cavalry_one_charge_a_turn_against_order_units(kind):
    assert victims("C>:poor", kind) == "fcgk"
    battle = at("charge", f"C> . f<\nC> . f<\n. . k<{FRIENDS}", red=ORDERS[kind])
    first_charges(battle, "C", PASS + "6")
    why = f"Its order is {kind.capitalize()}: its cavalry have had their one charge"
    assert refused(battle, "charge CA2 fC2").startswith(why) and may(battle, "charge CA2 kC3")


def test_a_charge_at_skirmishers_is_not_that_one_charge():
    battle = at("charge", "C> . k<\nC> . f<", red="engage Blue1")
    assert may(play(battle, "charge CA1 kC1", dice=PASS + "6"), "charge CA2 fC2")


@pytest.mark.parametrize("kind", ["assault", *CAUTIOUS])
def test_skirmishers_charge_only_skirmishers(kind):
    assert victims("K>", kind) == "k"


@pytest.mark.parametrize("kind", ORDERS)
@pytest.mark.parametrize("letter", "FCK")
def test_cavalry_may_always_countercharge_and_foot_unless_under_move_or_hold(kind, letter):
    battle = at(
        "charge",
        f"{letter}>:poor . f^{FRIENDS}",
        "defender",
        red=ORDERS[kind],
        blue="assault Red1",
        opening=DEFENDER_FIRST,
    )
    play(battle, f"charge fC1 {letter}A1", dice=PASS + "6")
    assert may(battle, "countercharge") == (letter == "C" or (letter == "F" and kind not in PASSIVE))


@pytest.mark.parametrize("kind", PASSIVE)
@pytest.mark.parametrize(
    ("enemy", "square", "allowed"), [("f<:xxx", "F1", True), ("f<:xx", "F1", False), ("f<:xxx", "G1", False)]
)
def test_move_and_hold_allow_a_charge_at_an_enemy_on_3_dps_in_their_area(kind, enemy, square, allowed):
    assert bool(charges(f"F>:poor . {enemy}", red=f"{kind} {square}")) == allowed


@pytest.mark.parametrize("kind", PASSIVE)
def test_under_move_and_hold_an_excellent_brigadier_orders_one_charge(kind):
    battle = first_charges(pair("F>:excellent", kind), "F", PASS + "6")
    assert battle.state.fights and not rolled(battle, "leave")
    assert "its brigadier has tried his one charge" in refused(skip_to(battle, "move"), "charge FA2 fC2")


@pytest.mark.parametrize("kind", PASSIVE)
@pytest.mark.parametrize(("dice", "goes"), [("4", False), ("5" + PASS + "6", True), ("6" + PASS + "6", True)])
def test_an_average_one_on_5_or_6_and_he_has_no_second_try(kind, dice, goes):
    battle = first_charges(pair("F>", kind), "F", dice)
    assert bool(battle.state.fights) == goes and not may(battle, "charge FA2")


@pytest.mark.parametrize("kind", PASSIVE)
@pytest.mark.parametrize("letter", "FC")
def test_a_poor_one_orders_none(kind, letter):
    assert victims(f"{letter}>:poor", kind) == "k"


def test_his_one_charge_is_for_a_unit_in_command_and_comes_again_each_turn():
    assert not charges("F> . f<\n.\n.\n.\nB:excellent", red="hold")
    battle = next_turn(charge("C> . c<", "1", red="hold", turns=2))
    assert may(skip_to(battle, "charge"), "charge CA1 cC1")


def along_the_top(picture, **setting):
    return {square for square in reach(picture, **setting) if square[1:] == "1"}


WIDE = " ." * 12


@pytest.mark.parametrize("order", ["assault L1", "assault Blue1", "engage Blue1", "move L1", "move Red2"])
def test_assault_engage_and_move_forbid_a_unit_to_end_farther_off(order):
    picture = ". . C> . . . . . . . . .\n. . . . . . . . . . . F:b2 f"
    assert along_the_top(picture, red=order) == squares("D1 E1 F1 G1 H1 I1")
    assert along_the_top(f"{picture}\n.\n.\n. . B", red=order) == squares("D1 E1 F1 G1 H1 I1")


@pytest.mark.parametrize(
    ("order", "troops", "there"),
    [("move", "F", 3), ("engage", "F", 2), ("engage", "F:rifle", 3), ("engage", "G:limbered", 9), ("assault", "K", 2)],
)
def test_once_it_is_there_or_in_range_it_may_draw_back_but_must_stay_so(order, troops, there):
    def may_withdraw(distance):
        picture = f". {troops[0]}<{troops[1:]} {'. ' * (distance - 1)}g>"
        return "A1" in reach(picture, red=f"{order} {'BCDEFGHIJKLM'[distance] + '1' if order == 'move' else 'Blue1'}")

    assert may_withdraw(there - 1) and not may_withdraw(there)


def test_distance_to_an_object_is_by_the_way_round_and_ignores_units():
    picture = f". . . . . .\n. . . . . .\n. . . . . .\nF> . . . . .{FAR}"
    river = " ".join(f"{column}3-{column}4" for column in "ABCDE")
    assert "B4" not in reach(picture, red="assault A1")
    assert "B4" in reach(picture, red="assault A1", river=river)
    assert "B4" not in reach(picture.replace(". . . . . .\nF", "F:b2 F:b2 F:b2 F:b2 F:b2\nF"), "FA4", red="assault A1")


def test_hold_keeps_units_within_12_inches_in_command_or_not():
    assert along_the_top(f"C>{FAR}", red="hold") == squares("B1 C1 D1")
    assert along_the_top(f"C>\n.\n.\n.\nB{FAR}", red="hold") == squares("B1 C1 D1")


def test_a_unit_outside_its_limit_may_only_go_toward_it():
    ends = reach(f". . . . . . C<{FAR}", red="hold A1")
    assert ends >= squares("F1 E1 F2") and not ends & squares("H1 G2")


@pytest.mark.parametrize(
    ("side", "start", "ends"),
    [
        ("left", "D4", "B4 C4 C3 C5 D2 D3 D5 D6 C2 C6"),
        ("right", "F4", "H4 G4 G3 G5 F2 F3 F5 F6 G2 G6"),
        ("rear", "E5", "E7 E6 D6 F6 C5 D5 F5 G5 C6 G6"),
    ],
)
def test_support_keeps_units_within_12_inches_on_the_named_side(side, start, ends):
    """The supported brigade is in E4 and faces north. Two straight steps and a diagonal would be 14"."""
    rows = [["."] * 9 for _ in range(9)]
    rows[3][4], rows[8][0], rows[int(start[1]) - 1]["ABCDEFGH".index(start[0])] = "F:b2", "f<", "C"
    picture = "\n".join(map(" ".join, rows))
    assert reach(picture, f"C{start}", red=f"support Red2 {side}") == squares(ends)


def test_left_and_right_are_those_of_the_supported_brigade():
    assert "A1" in reach(f". C< . Fv:b2{FAR}", red="support Red2 right")
    assert "A1" not in reach(f". C< . Fv:b2{FAR}", red="support Red2 left")


def test_a_move_that_falls_short_still_keeps_to_the_order():
    battle = move(at("move", f"C>{FAR}", red="hold"), "CA1", "D1", dice="3", count=1)
    assert where(battle, "CA1") == "B1"


def test_a_support_with_no_room_on_its_side_still_keeps_near():
    assert along_the_top(f"Fv:b2 C>{FAR}", red="support Red2 rear", piece="CB1") == squares("C1 D1")


def test_a_brigade_whose_object_has_left_the_field_holds_where_its_brigadier_is():
    picture = ". F<:gen . . . . . f:b2:routing\n.\n.\n.\n.\n.\n.\nf:b3 f:b4 . . . . . f"
    battle = at("move", picture, red="assault Blue2", turns=2)
    assert where(battle, "fH1") == "gone" and may(battle, "move FB1 A1")
    assert standing_order(next_turn(battle), "Red1") == "Hold B1"
