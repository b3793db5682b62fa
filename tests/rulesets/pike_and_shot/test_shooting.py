"""The sheet's shooting block, and its saving throws."""

import pytest

from tests.rulesets.asking import flaws, refusal
from tests.rulesets.pike_and_shot.pictures import (
    handful,
    rolled,
    row,
    scenario,
    skip_to,
    start,
    strength,
    targets,
    volley,
    where,
)
from tests.tabletop.pictures import play


def to_hit(picture, **setting):
    return handful(volley(picture, **setting), "volley")[1]


def hits(picture, dice="6661", **setting):
    """How many are left to be saved."""
    return handful(volley(picture, dice, **setting), "save")[0]


@pytest.mark.parametrize(
    ("troops", "long", "short"),
    [
        *[("Y>", 64, 32), ("Z>", 64, 32), ("A>", 48, 24)],
        *[(troops, 20, 8) for troops in ("M>", "M>:flintlock", "M>:jezzail", "M>:bow", "M>:crossbow", "U>")],
        *[(troops, 16, 8) for troops in ("D>", "D>:bow", "D>:crossbow", "M>:arquebus", "Q>")],
        *[(troops, 8, 4) for troops in ("F>:javelin", "L>:javelin", "D>:arquebus", "R>:caracole")],
    ],
)
def test_shooting_ranges(troops, long, short):
    needed = [to_hit(row(troops, distance // 4, "w")) for distance in (short, short + 4, long)]
    assert needed == [needed[0], needed[0] + 1, needed[0] + 1]
    assert not targets(row(troops, long // 4 + 1, "w"))


def test_a_battalion_gun_adds_a_die_to_16_and_is_at_short_range_to_8():
    guns = [handful(volley(row("M>:battalion_gun", squares, "w")), "gun") for squares in (2, 3, 4, 5)]
    assert guns == [(1, 4), (1, 5), (1, 5), None]


@pytest.mark.parametrize("weapon", ["bow", "none"])
def test_a_battalion_gun_goes_only_with_firearms(weapon):
    assert "battalion gun" in flaws(scenario(f"M:battalion_gun:{weapon} w"))[0]


@pytest.mark.parametrize(
    ("troops", "dice", "needed"),
    [
        *[("M>", 4, 5), ("M>:3", 3, 5), ("M>:disciplined", 4, 4), ("B>", 4, 5), ("B>:half", 3, 5)],
        *[("M>:good", 4, 4), ("M>:poor", 4, 6), ("M>:flintlock", 4, 4), ("M>:jezzail", 4, 4)],
        *[("Y>", 3, 4), ("Z>", 3, 4), ("A>", 2, 4), ("U>", 1, 4), ("Q>", 1, 4), ("A>:good", 2, 3), ("A>:poor", 2, 5)],
        *[("K>", 3, 6), ("K>:good", 3, 5), ("K>:poor", 3, 6), ("K>:flintlock", 3, 5), ("K>:jezzail:good", 3, 4)],
    ],
)
def test_dice_and_numbers_to_hit(troops, dice, needed):
    assert handful(volley(f"{troops} . w"), "volley") == (dice, needed)


@pytest.mark.parametrize(("target", "needed"), [("k", 6), ("a", 6), ("o", 5), ("f", 5)])
def test_skirmishing_foot_and_guns_are_harder_to_hit(target, needed):
    assert to_hit(f"M> . {target}") == needed


def test_a_shot_that_needs_7_is_refused():
    assert "more than a 6" in refusal(skip_to(start("M> . . k\n. . w"), "shoot"), "fire MA1 kD1")


@pytest.mark.parametrize(("ground", "left"), [(".", 3), ("^", 3), ("~", 3), ("%", 2), ("#", 2), ("_", 2)])
def test_woods_buildings_and_defences_halve_hits_rounding_up(ground, left):
    assert hits(f"M> . {ground}s") == left


def test_skirmishers_disregard_all_other_factors():
    assert to_hit("K> . . . k") == 6
    assert hits("K> . %s", "666", smoke="B1") == 3


@pytest.mark.parametrize("troops", ["M>", "K>", "A>:gen", "Z>:gen", "_Y>:gen"])
def test_the_arc_with_its_free_swivel_is_the_whole_front(troops):
    assert targets(f"{troops}\n. . w\n. . w\n. w") == {"wC2", "wC3"}


def test_woods_hide_and_within_them_one_sees_only_a_neighbour():
    assert not targets("M> % w") and targets("%M> . w") and targets("%M> %s")
    assert not targets("%M> . %s") and not targets("@K> . %s") and not targets("%K>\n. %s")


def test_nobody_sees_through_a_big_hedge():
    assert not targets("M> . . w", hedge="B1-C1")
    assert targets("M> . . w", fence="B1-C1") and targets("M> . . w", hedge="C1-D1")


def test_nobody_shoots_into_a_melee():
    battle = play(start("S> s< . M< \n. w"), "charge SA1 sB1", "end")
    assert "into a melee" in refusal(skip_to(battle, "shoot"), "fire MD1 sB1")


def test_guns_take_the_nearest_target_unless_a_general_directs_them():
    assert targets("A> . . . . w\n. . . w") == {"wD2"}
    assert targets("A>:gen . . . . w\n. . . w") == {"wD2", "wF1"}


def test_skirmishers_shoot_at_a_general_more_than_10_from_his_friends():
    assert targets("K> . n . . w") == {"nC1"}
    assert "nC1" not in targets("K> . n . w") and "nC1" not in targets("M> . n . . w")
    assert [where(volley("K> . n . . w", f"611 {save}", target="nC1"), "nC1") for save in "56"] == ["gone", "C1"]


def test_bows_shoot_overhead_for_half_hits_with_a_gap_of_4():
    assert hits("M>:bow . S . w", shooter="MA1") == 2
    assert not targets("M>:bow S . . w") and not targets("M>:bow . . S w")
    assert not targets("M> . S . w") and not targets("M>:crossbow . S . w")


def test_guns_shoot_overhead_on_or_at_a_hill_with_gaps_of_8():
    assert targets("^A> . . S . . w") and targets("A> . . S . . ^w")
    assert not targets("A> . . S . . w")
    assert not targets("^A> . S . . . w") and not targets("^A> . . . S . w")
    assert strength(volley("^A> . . S . . w", "66"), "wG1") == (2, 2)


def test_there_is_dead_ground_for_8_behind_a_village():
    assert not targets("^A> . . # . w") and targets("^A> . . # . . w")


@pytest.mark.parametrize(
    ("target", "needed"),
    [
        *[("s:extra_heavy", 3), ("s:heavy", 4), ("s:medium", 5), ("s:light", 6)],
        *[("g", 3), ("r", 4), ("c", 5), ("p", 5), ("s", 5), ("m", 6), ("b", 6), ("l", 6), ("k", 6), ("a", 6)],
        *[("~s", 4), ("%s", 5), ("_s", 5)],
    ],
)
def test_saving_throws(target, needed):
    assert handful(volley(f"M> . {target}", "6111"), "save") == (1, needed)


@pytest.mark.parametrize(("line", "needed"), [("fence", 4), ("hedge", 4), ("sunken_road", 4), ("wall", 5)])
def test_cover_adds_1_to_a_save_but_defences_do_not(line, needed):
    assert handful(volley("M> . s", "6111", **{line: "B1-C1"}), "save") == (1, needed)


def test_a_wood_behind_a_hedge_gives_both_sorts_of_cover():
    assert handful(volley("M> . %s", "6661", hedge="B1-C1"), "save") == (2, 4)


def test_each_failed_save_is_a_casualty():
    assert strength(volley("M> . s", "6554 654"), "sC1") == (4, 1)


@pytest.mark.parametrize(("guns", "save"), [("Q", (1, 4)), ("U", (1, 5)), ("A", (1, 5)), ("Y", None), ("Z", None)])
def test_guns_worsen_the_save_or_allow_none(guns, save):
    battle = volley(f"{guns}> . g", "6")
    assert (handful(battle, "save"), strength(battle, "gC1")) == (save, (4, 1))


def test_a_battalion_gun_takes_1_from_the_save():
    assert rolled(volley("M>:battalion_gun . g", "1111 6"), "save").needed == 4
