"""The sheet's movement step: dice, turns, formations, ground, DPs, and brigades that move as one."""

import pytest

from tests.rulesets.asking import squares
from tests.rulesets.brigade_orders.pictures import (
    FAR,
    PASS,
    at,
    charge,
    locked,
    move,
    reach,
    refused,
    rolled,
    row,
    shootable,
    skip_to,
    start,
    wear,
    where,
)
from tests.tabletop.pictures import facing, may, play, unit


def marched(picture, square, dice, count=0, way="", **setting):
    """The unit in A1. Returns the battle."""
    battle = start(picture + FAR, **setting)
    return move(battle, next(iter(battle.state.units)), square, dice, way, count)


def shown(battle):
    return rolled(battle, "march").dice


def farthest(picture, **setting):
    return max((square for square in reach(picture + FAR, **setting) if square[1:] == "1"), default=None)


@pytest.mark.parametrize(
    ("troops", "square", "faces"),
    [
        ("F>", "D1", (4, 4)),
        ("F>:elite", "D1", (4, 4)),
        ("F>:militia", "D1", (4, 6)),
        ("F>:levy", "D1", (4, 6)),
        ("F>:column", "E1", (4, 4, 6)),
        ("K>", "E1", (4, 4, 6)),
        ("C>", "G1", (4, 4, 6, 6)),
        ("G>:limbered", "D1", (4, 4)),
        ("G>", "B1", (4,)),
    ],
)
def test_the_movement_dice_of_each_sort_of_unit(troops, square, faces):
    """A 6 counts as 4 on an average die."""
    assert shown(marched(troops, square, "6" * len(faces))) == faces
    assert farthest(troops) == square


def test_an_average_die_is_2_3_3_4_4_5():
    assert sorted(shown(marched("G>", "B1", die))[0] for die in "123456") == [2, 3, 3, 4, 4, 5]


@pytest.mark.parametrize(("dice", "square"), [("23", "B1"), ("33", "C1"), ("45", "C1"), ("55", "D1")])
def test_a_unit_goes_as_far_as_its_dice_and_takes_a_last_step_on_half_its_cost(dice, square):
    assert where(marched("F>", "D1", dice), "FA1") == square


def test_the_player_may_roll_fewer_dice_or_more():
    assert [len(shown(marched("C>", "C1", "4" * count, count))) for count in (1, 2, 3, 4)] == [1, 2, 3, 4]


def test_a_unit_has_one_move_in_a_turn():
    assert "has had its move" in refused(marched("C>", "B1", "4"), "move CA1 C1")


def test_foot_in_line_go_ahead_on_two_dice_or_turn_on_one_and_step_on_the_other():
    ahead, turning = "D1 C2 D2 E2 B2 F2 C3 D3 E3", "C4 E4 C5 D5 E5"
    assert reach(f".\n.\n.\n. . . F{FAR}") == squares(f"{ahead} {turning}")


@pytest.mark.parametrize("way", ["north", "south", "west"])
def test_a_turn_uses_one_die(way):
    battle = marched("F>", "", "", way=way)
    assert (facing(battle, "FA1"), unit(battle, "FA1").dice_used, rolled(battle, "march")) == (way, 1, None)
    assert shown(marched("F>", "B1", "4", way=way)) == (4,)


@pytest.mark.parametrize(
    ("troops", "formation", "square"),
    [("F>", "column", "D1"), ("F>:column", "line", "B1"), ("G>", "limbered", "B1"), ("G>:limbered", "unlimbered", "")],
)
def test_a_change_of_formation_uses_one_die(troops, formation, square):
    name = f"{troops[0]}A1"
    battle = play(at("move", troops + FAR), f"form {name} {formation}")
    ends = [str(each).split()[-1] for each in battle.legal_actions() if each[:2] == ("move", name)]
    assert (unit(battle, name).formation, max((end for end in ends if end[1] == "1"), default="")) == (
        formation,
        square,
    )


def along(line):
    return {line: " ".join(f"A{number}-B{number}" for number in range(1, 9))}


@pytest.mark.parametrize("line", ["fence", "hedge", "sunken_road", "stream"])
def test_an_obstacle_uses_one_die(line):
    assert farthest("F>", **along(line)) == "B1"
    assert shown(marched("C>", "E1", "666", **along(line))) == (4, 6, 6)


@pytest.mark.parametrize("line", ["river", "wall"])
def test_rivers_and_walls_are_closed(line):
    assert farthest("C>", **along(line)) is None


def test_a_bridge_is_open():
    assert farthest("F>", **along("river"), bridges="A1-B1") == "D1"


@pytest.mark.parametrize(
    ("sign", "foot", "skirmishers", "cavalry"),
    [
        *((sign, "D1", "E1", "G1") for sign in ".=^_"),
        *((sign, "B1", "E1", "D1") for sign in "~%"),
        *((sign, "B1", "E1", None) for sign in ",#"),
        ("@", None, None, None),
    ],
)
def test_slow_ground_costs_double_for_all_but_skirmishers(sign, foot, skirmishers, cavalry):
    ground = f" {sign}" * 7
    assert [farthest(f"{letter}>{ground}\n.{ground}\n.{ground}") for letter in "FKC"] == [foot, skirmishers, cavalry]


@pytest.mark.parametrize(
    ("picture", "dice", "dps"),
    [
        ("C> . .", "3333", 0),
        ("C> . .", "2333", 1),
        ("C> . .", "3312", 2),
        ("C> . .", "2211", 3),
        ("C> % .", "3443", 2),
        ("C> ~ .", "3444", 1),
        ("K> % .", "221", 0),
        ("=F>:column = =", "221", 0),
        ("=F>:column . .", "233", 1),
        ("=F> = =", "24", 1),
    ],
)
def test_a_movement_die_of_1_or_2_gives_a_dp_or_of_3_in_woods_and_rough(picture, dice, dps):
    battle = marched(picture, "C1" if picture.endswith(". .") or "=" in picture else "B1", dice, len(dice))
    assert wear(battle, next(iter(battle.state.units))) == (dps, 0)


def test_dps_from_moving_never_kill():
    assert wear(marched("F>:xxx", "C1", "22"), "FA1") == (3, 0)


@pytest.mark.parametrize(
    ("letter", "count", "fires"), [("F", 1, True), ("F", 2, False), ("K", 3, True), ("G", 0, True)]
)
def test_order_units_fire_after_a_half_move_and_skirmishers_after_a_full_one(letter, count, fires):
    battle = move(start(row(f"{letter}>", 3, "c")), f"{letter}A1", "B1", "4" * max(count, 1), count=count)
    assert bool(shootable(battle, f"{letter}A1")) == fires


def test_a_change_of_formation_is_a_half_move():
    assert shootable(play(at("move", "G>:limbered . . c"), "form GA1 unlimbered"), "GA1")
    battle = move(start("G>:limbered . . c"), "GA1", "B1", "4")
    assert not shootable(play(battle, "form GA1 unlimbered"), "GA1")


def test_units_in_charges_or_compulsory_moves_do_not_move():
    short = skip_to(charge("F> . . . c", PASS + "33"), "move")
    running = at("move", ". . . F:retreating . . f")
    for battle, name in ((short, "FA1"), (running, "FD1"), (skip_to(locked("F> f<"), "move"), "FA1")):
        assert may(battle, "move Red1") and not any(may(battle, f"{verb} {name}") for verb in ("move", "turn", "form"))


def test_units_pass_through_friends_but_keep_out_of_an_enemys_front():
    ends = reach("F> F> . f<")
    assert "C2" in ends and not ends & squares("B1 C1")
    assert "C1" in reach(f"F> F>{FAR}")


BRIGADE = f".\n.\n.\nF F:gen F . F:b2{FAR}"
LINE = ("FA4", "FB4", "FC4")


def test_a_whole_brigade_moves_on_one_order_and_each_unit_rolls():
    battle = move(play(at("move", BRIGADE, red="assault B1"), "muster FB4"), "FB4", "B2", dice="44 23 44")
    assert [where(battle, name) for name in (*LINE, "Red1", "FE4")] == ["A3", "B2", "C2", "B2", "E4"]


def test_a_general_who_has_gone_along_with_his_unit_does_not_ride_as_well():
    assert "has had his move" in refused(marched("F>:gen", "B1", "4"), "move Red1 C1")
    assert may(marched("F>:gen", "", "", way="south"), "move Red1 C1")


def test_a_group_may_be_part_of_a_brigade_but_not_of_two():
    battle = at("move", BRIGADE, red="assault B1")
    assert "one brigade" in refused(battle, "join FA4 FE4")
    move(play(battle, "join FA4 FB4"), "FA4", "A3", dice="4 4")
    assert [where(battle, name) for name in LINE] == ["A3", "B3", "C4"]


def test_a_whole_brigade_turns_or_changes_formation_on_one_order():
    battle = move(play(at("move", BRIGADE), "muster FA4", "form FA4 column"), "FA4", way="east")
    assert {(unit(battle, name).formation, facing(battle, name)) for name in LINE} == {("column", "east")}


def test_a_group_keeps_station_only_as_far_as_its_order_allows():
    battle = play(at("move", f"F> . . F>{FAR}", red="hold A1"), "muster FA1")
    assert [where(move(battle, "FA1", "B1", dice="4"), "FA1"), where(battle, "FD1")] == ["B1", "D1"]
