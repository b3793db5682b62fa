"""The command modifiers and the blunder table, and what an order's roll grants (rule 6)."""

import pytest

from tests.rulesets.asking import offered, refusal, rolls, where
from tests.rulesets.napoleonic.pictures import end_turn, facing, may, order, play, rolled, skip_to, start, state

FAR = "\n." * 6 + "\n. . . . . . . . . . . . . . . i"
"""Makes a board of 16 columns, with an enemy who is too far off to matter."""


def needed(row, *words, **setting):
    return rolled(order(start(row + FAR, **setting), *words), "command").needed


@pytest.mark.parametrize("staff", [7, 8, 9])
def test_an_order_is_rolled_against_the_staff_rating(staff):
    assert needed("I", "turn IA1", staff=staff) == staff


@pytest.mark.parametrize(("general", "number"), [("B1", 9), ("B2", 9), ("C1", 8), ("D1", 8), ("E1", 7), ("G1", 6)])
def test_minus_1_for_each_12_inches_from_the_commander(general, number):
    assert needed("I", "turn IA1", general=general, staff=9) == number


def test_a_group_is_as_far_off_as_its_farthest_unit():
    assert needed("I I I", "muster IA1", "turn IA1") == 7


@pytest.mark.parametrize(("row", "number"), [("I . i", 7), ("I . . i", 8)])
def test_minus_1_with_an_enemy_within_12_inches(row, number):
    assert needed(row, "turn IA1") == number


@pytest.mark.parametrize(
    ("row", "words", "number"),
    [
        (". . . L:bande", "move LD1 D2", 7),
        (". . . L:bande", "move LD1 E1", 7),
        (". . . . L:bande", "move LE1 D1", 7),
        (". . . . L:bande", "move LE1 E2", 8),
        (". . . . . . . . . . . L:bande", "move LL1 L2", 8),
        (". . . . . . . . . . . L:bande", "move LL1 M1", 7),
        (". . . L:bande", "form LD1 line", 8),
        (". . . L", "move LD1 D2", 8),
        (". . . S", "move SD1 D2", 8),
    ],
)
def test_minus_1_for_a_grande_bande_that_is_to_move_in_a_flank_zone(row, words, number):
    assert needed(row, words) == number


def test_in_a_group_it_is_the_grande_bandes_own_move_that_counts():
    assert needed(". . . . L:bande I", "muster IF1", "move IF1 E2") == 7
    assert needed(". . . . I L:bande", "muster IE1", "move IE1 D2") == 8


@pytest.mark.parametrize(
    ("row", "number"),
    [("I:col I:col", 9), ("I:march H:march", 9), ("I:col A:limb", 9), ("I:col I", 8), ("I:col A", 8), ("I I:sq", 8)],
)
def test_plus_1_if_all_are_in_attack_column_or_march_column_or_limbered(row, number):
    assert needed(row, "muster IA1", "turn IA1") == number


@pytest.mark.parametrize(
    ("row", "number"),
    [
        ("=I:march = =", 10),
        ("=A:limb = =", 10),
        ("=I:col = =", 9),
        ("=I:march = .", 9),
        ("I:march = =", 9),
        ("=I:march . =", 9),
    ],
)
def test_plus_1_more_for_a_march_column_or_limbered_guns_that_move_on_a_road(row, number):
    assert needed(row, f"move {row.lstrip('=')[0]}A1 C1") == number
    assert needed(row, f"move {row.lstrip('=')[0]}A1 C1", staff=7) == number - 1


def test_there_is_nothing_for_the_road_on_a_short_cut_between_its_ends():
    loop = """
        =I:march . . . . =
        =        . . . . =
        =        . . . . =
        =        = = = = ="""
    assert needed(loop, "move IA1 F1") == 9


def test_a_column_keeps_to_the_road_if_that_takes_no_more_moves():
    bend = """
        =I:march . . =
        .        = = ."""
    battle = order(start(bend + FAR), "move IA1 D1", dice="55")
    assert (rolled(battle, "command").needed, where(battle, "IA1")) == (10, ["C2"])


def test_every_unit_of_a_group_must_keep_to_the_road():
    assert needed("=I:march =I:march = =", "muster IB1", "move IB1 D1") == 10
    assert needed("=I:march =I:march = .", "muster IA1", "move IA1 C1") == 9


@pytest.mark.parametrize(("row", "number"), [("G G", 9), ("G R", 9), ("G I", 8)])
def test_plus_1_if_all_are_reliable(row, number):
    assert needed(row, "muster GA1", "turn GA1") == number


def test_the_number_is_kept_within_5_to_10():
    assert needed("=G:march =", "move GA1 B1", staff=9) == 10
    assert needed("I", "turn IA1", staff=7, general="K1") == 5


@pytest.mark.parametrize(
    ("dice", "square"), [("45", "A1"), ("44", "C1"), ("43", "C1"), ("33", "E1"), ("32", "G1"), ("11", "G1")]
)
def test_an_order_is_carried_out_as_far_as_its_moves_go(dice, square):
    assert where(order(start("I>" + FAR), "move IA1 G1", dice=dice), "IA1") == [square]


def test_the_whole_order_is_given_before_the_roll():
    battle = play(start("I>" + FAR), "move IA1 C1", "then IA1 square")
    assert not rolls(battle)
    assert facing(play(battle, "face IA1 south", dice="33"), "IA1") == "south"
    assert state(battle, "IA1") == "C1 square"


def test_a_change_of_formation_needs_a_move_of_its_own():
    assert state(order(start("I>" + FAR), "move IA1 C1", "then IA1 square", dice="44"), "IA1") == "C1 line"
    assert state(order(start("A" + FAR), "form AA1 limbered", dice="44"), "AA1") == "A1 limbered"
    assert "No move would be left" in refusal(play(start("I>" + FAR), "move IA1 G1"), "then IA1 square")


@pytest.mark.parametrize("dice", ["45", "66 5"], ids=["a failure", "a blunder"])
def test_it_ends_that_commanders_orders_but_not_anothers(dice):
    battle = order(start("I I I:2" + FAR), "turn IA1", dice=dice)
    assert "no more orders" in refusal(battle, "turn IB1")
    assert may(battle, "turn IC1")


@pytest.mark.parametrize(
    ("row", "square"), [("I>:march", "C1"), ("A>:limb", "C1"), ("F>:limb", "D1"), ("I>:col", "A1")]
)
def test_march_columns_and_limbered_guns_make_one_move_on_a_failed_order(row, square):
    assert where(order(start(row + FAR), f"move {row[0]}A1 G1", dice="56"), f"{row[0]}A1") == [square]


def test_a_unit_has_one_order_a_turn():
    battle = order(start("I I" + FAR), "turn IA1")
    assert "already acted" in refusal(battle, "turn IA1")
    assert may(end_turn(end_turn(battle)), "turn IA1")


def test_a_group_is_a_chain_of_one_brigade_and_keeps_station_on_one_roll():
    battle = start("I I I:2 . I" + FAR)
    assert offered(battle, "join") == {"join IA1 IB1", "join IB1 IA1"}
    order(battle, "join IA1 IB1", "move IA1 B4")
    assert where(battle, "IA1", "IB1", "IC1", "IE1") == ["B4", "C4", "C1", "E1"]
    assert len(rolls(battle)) == 1


def test_a_line_of_units_charges_together():
    battle = order(start("i i\n.\n.\nI I"), "muster IA4", "charge IA4 iA1")
    assert battle.state.fights == (("IA4", "iA1"), ("IB4", "iB1"))


def test_those_who_only_keep_station_do_not_get_in_the_way_of_the_charge():
    picture = """
        . . . . . .
        . . s @ @ .
        . . . @ @ .
        . . . @ @ .
        . . . . . .
        . I H:march . . ."""
    battle = order(start(picture), "muster IB6", "charge IB6 sC2")
    assert rolled(battle, "evade")


def test_a_charge_that_runs_out_of_moves_stops_on_the_way():
    assert state(order(start("I> . . . . . i<"), "charge IA1 iG1", dice="44"), "IA1") == "C1 line"


def test_within_12_inches_a_unit_has_one_move_on_its_own_initiative_instead_of_an_order():
    battle = start("I> . . . I> . i<")
    assert "within 12" in refusal(battle, "move IA1 B1")
    assert "more than 1 move" in refusal(battle, "move IE1 B1")
    play(battle, "move IE1 C1", "face IE1 east")
    assert (battle.step, rolls(battle), state(battle, "IE1")) == ("orders", [], "C1 line")
    assert "already acted" in refusal(battle, "turn IE1")


def test_disorder_bars_initiative_and_orders_until_the_end_of_its_owners_turn():
    battle = start("I>:dis . i<:dis\nI")
    assert "A disordered unit" in refusal(battle, "turn IA1")
    assert "A disordered unit" in refusal(skip_to(battle, "orders"), "turn IA1")
    end_turn(battle)
    assert (state(battle, "IA1"), state(battle, "iC1")) == ("A1 line", "C1 line disordered")
    assert state(end_turn(battle), "iC1") == "C1 line"


def test_a_rally_takes_off_one_casualty_and_ends_the_commanders_orders():
    battle = order(start("I . I:shaken" + FAR), "rally IC1", dice="11")
    assert (state(battle, "IC1"), where(battle, "Red1"), battle.step) == ("C1 line 2", ["C1"], "commanders")
    assert may(battle, "move Red1 I1") and not may(battle, "move Red1 J1")


def test_a_rally_may_fail_and_never_takes_off_the_last_casualty():
    assert state(order(start("I:march:xx" + FAR), "rally IA1", dice="56"), "IA1") == "A1 march_column 2"
    assert "two casualties or more" in refusal(start("I:x" + FAR), "rally IA1")


BLUNDERER = """
    . . . . i . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . I . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . ."""


@pytest.mark.parametrize(
    ("dice", "result"),
    [
        pytest.param("1", "E12 line", id="rapid retreat"),
        pytest.param("2", "E10 line", id="retreat"),
        pytest.param("3", "C8 line", id="move to the left"),
        pytest.param("4", "G8 line", id="move to the right"),
        pytest.param("5", "E6 line", id="move forward"),
        pytest.param("6 1", "E6 line", id="charge, one move"),
        pytest.param("6 2", "E4 line", id="charge, two moves"),
        pytest.param("6 3", "E2 line fighting", id="charge, three moves"),
    ],
)
def test_the_blunder_table(dice, result):
    assert state(order(start(BLUNDERER), "move IE8 A8", dice="66" + dice), "IE8") == result


def test_a_blundering_retreat_is_away_from_the_enemy_whichever_way_the_unit_faces():
    assert where(order(start("i . . I"), "turn ID1", dice="66 2"), "ID1") == ["F1"]


@pytest.mark.parametrize(("die", "target"), [("3", "iA4"), ("4", "iG4"), ("5", "iD1")])
def test_a_blunder_to_the_left_right_or_front_may_be_a_charge_in_that_quarter(die, target):
    battle = order(start(". . . i\n.\n.\ni . . I . . i"), "turn ID4", dice="66" + die)
    assert offered(battle) == {f"charge ID4 {target}", "end"}
    assert play(battle, f"charge ID4 {target}").state.fights == (("ID4", target),)


def test_the_worst_blunder_charges_the_closest_enemy_and_guns_only_make_for_it():
    assert order(start("i . . . I . . i"), "turn IE1", dice="66 6 1").state.fights == (("IE1", "iH1"),)
    assert state(order(start("A> . . . . i"), "turn AA1", dice="66 6 2"), "AA1") == "C1 unlimbered"


@pytest.mark.parametrize(("lead", "die", "squares"), [("ID1", "2", "F1 G1 H1"), ("IF1", "5", "B1 C1 D1")])
def test_a_column_that_blunders_does_not_get_in_its_own_way(lead, die, squares):
    battle = order(start(". . . I< I< I<\n.\ni"), f"muster {lead}", f"turn {lead}", dice="66" + die)
    while battle.step == "stray":
        battle.play("end")
    assert where(battle, "ID1", "IE1", "IF1") == squares.split()
