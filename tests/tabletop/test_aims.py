"""Aims and arrivals (rules 3.2 to 3.5), played with Napoleonic troops."""

from dataclasses import replace

import pytest

from game import Battle
from game.ai.simulation import Simulation
from game.core.aims import Bring, Hold
from game.core.grid import FACINGS
from game.core.view import unstyled
from tests.files.samples import retell, whole
from tests.rulesets.asking import flaws, result
from tests.rulesets.napoleonic.pictures import end_turn, order, scenario
from tests.tabletop.pictures import begin

APART = "H . . . . . . h"
TWO_AND_ONE = """
    H H . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . h"""


def squares(names):
    return tuple(scenario(APART).ground.grid.named[name] for name in names.split())


def bring(units, to, count=0):
    if to in FACINGS:
        return Bring(tuple(units.split()), edge=FACINGS.index(to), count=count)
    return Bring(tuple(units.split()), squares(to), count=count)


def hold(names, turns):
    return Hold(squares(names), turns)


def drawn(picture, attacker=(), defender=(), arriving=None, **setting):
    """`arriving` gives the turn of arrival by id."""
    made = scenario(picture, **setting).with_aims("attacker", attacker).with_aims("defender", defender)
    for side, army in made.armies.items():
        late = {name: {"arrives": turn} for name, turn in (arriving or {}).items()}
        made = made.with_units(side, [replace(u, settings={**u.settings, **late.get(u.id, {})}) for u in army.units])
    return made


def start(picture, **setting):
    return begin(drawn(picture, **setting))


def whole_turns(battle, count=1):
    for _ in range(2 * count):
        if not battle.outcome:
            end_turn(battle)
    return battle


def view(battle):
    return battle.ruleset.display.view(battle.state)


def test_a_unit_brought_to_its_square_wins_once_the_enemy_has_had_his_turn():
    battle = end_turn(order(start(APART, attacker=[bring("HA1", "A4")]), "move HA1 A4"))
    assert (battle.outcome, view(battle).aims[0].status) == (None, "there, if it stays")
    assert result(end_turn(battle)) == ("attacker", "aim_met")
    assert view(battle).verdict == "The Attacker brought the 1st Light cavalry to A4."


def test_passing_through_the_square_is_not_enough():
    battle = whole_turns(order(start(APART, attacker=[bring("HA1", "A2")]), "move HA1 A4"))
    assert (battle.outcome, view(battle).aims[0].status) == (None, "2 squares to go")


def test_a_unit_in_a_fight_does_not_leave():
    battle = start("H> . . i<", attacker=[bring("HA1", "C1")])
    battle.state.engage(battle.state.put(battle.state.units["HA1"].at(2, 1)), battle.state.units["iD1"])
    assert whole_turns(battle).state.safe == frozenset()


def test_units_that_go_off_an_edge_are_counted_and_are_not_lost(tmp_path):
    battle = start(TWO_AND_ONE, attacker=[bring("HA1 HB1", "south")])
    whole_turns(order(battle, "move HB1 B8"))
    assert (battle.outcome, battle.state.broken, view(battle).tallies["attacker"].fallen) == (None, frozenset(), ())
    assert view(battle).aims[0].status == "1 of 2 there"
    battle.save(tmp_path / "a.yaml")
    assert whole(Battle.load(tmp_path / "a.yaml")) == whole(battle)
    assert result(whole_turns(order(battle, "move HA1 A8"))) == ("attacker", "aim_met")


def test_a_count_makes_some_of_them_enough():
    battle = order(start(TWO_AND_ONE, attacker=[bring("HA1 HB1", "south", count=1)]), "move HB1 B8")
    assert result(whole_turns(battle)) == ("attacker", "aim_met")


@pytest.mark.parametrize(("count", "ending"), [(0, ("defender", "aim_missed")), (1, None)])
def test_the_battle_is_lost_when_too_few_are_left_to_bring(count, ending):
    battle = start("H H H H H . . h", attacker=[bring("HA1 HB1", "south", count)])
    battle.state.remove(battle.state.units["HA1"], "broken", [])
    assert result(whole_turns(battle)) == ending


def test_a_side_that_alone_has_an_aim_loses_at_nightfall_whatever_its_objectives():
    battle = start(APART, attacker=[bring("HA1", "south")], objectives="A1", turns=1)
    assert result(whole_turns(battle)) == ("defender", "nightfall")
    assert view(battle).verdict == "The Attacker could not bring the 1st Light cavalry to the south edge."


def test_if_both_have_aims_nightfall_goes_by_objectives():
    battle = start(APART, attacker=[bring("HA1", "south")], defender=[hold("D8", 1)], objectives="A1", turns=1)
    assert result(whole_turns(battle)) == ("attacker", "nightfall")


def test_squares_held_for_the_turns_win():
    battle = start(APART, defender=[hold("H1 G2", 3)])
    assert result(whole_turns(battle, 2)) is None
    assert view(battle).aims[0].status == "held, 2 of 3 turns"
    assert result(whole_turns(battle)) == ("defender", "aim_met")
    assert "Defender held H1 and G2: 3 of 3 turns" in [unstyled(line.text) for line in retell(battle)]


@pytest.mark.parametrize(
    ("picture", "holder"),
    [
        (". H . . . . . h", "attacker"),
        (". . H . . . . h", "attacker"),
        (". . . H . . . h", None),
        ("h . H", None),
        ("h H", "attacker"),
        (". h H", "defender"),
    ],
)
def test_a_square_is_held_from_within_or_undisputed_from_beside(picture, holder):
    aims = view(start(picture, attacker=[hold("B1", 5)], defender=[hold("B1", 5)])).aims
    assert [aim.side for aim in aims if aim.status.startswith("held")] == ([holder] if holder else [])


def test_the_count_begins_again_when_a_square_is_given_up():
    battle = whole_turns(start(APART, attacker=[hold("A1", 2)]))
    whole_turns(order(battle, "move HA1 A3"))
    assert view(battle).aims[0].done == 0
    assert result(whole_turns(order(battle, "move HA1 A1"))) is None
    assert result(whole_turns(battle)) == ("attacker", "aim_met")


def test_the_battle_is_lost_once_too_few_turns_are_left_to_hold():
    battle = start(APART, attacker=[hold("D8", 3)], turns=5)
    assert result(whole_turns(battle, 2)) is None
    assert result(whole_turns(battle)) == ("defender", "aim_missed")


def test_any_one_aim_is_enough():
    battle = start(APART, attacker=[bring("HA1", "south"), hold("A1", 1)])
    assert result(whole_turns(battle)) == ("attacker", "aim_met")


def test_aims_met_at_once_with_equal_losses_are_a_draw():
    assert result(whole_turns(start(APART, attacker=[hold("A1", 1)], defender=[hold("H1", 1)]))) == (None, "aim_met")


def test_a_piece_arrives_as_its_turn_begins_and_takes_no_objective_before():
    battle = start(TWO_AND_ONE, arriving={"HB1": 3}, objectives="B1")
    assert [(each.counter.id, each.counter.square, each.turn) for each in view(battle).arrivals] == [("HB1", 1, 3)]
    whole_turns(battle)
    assert (battle.state.units["HB1"].square, battle.state.taken, battle.state.broken) == (-1, set(), set())
    whole_turns(battle)
    assert (battle.state.units["HB1"].square, battle.state.taken, view(battle).arrivals) == (1, {1}, ())


def test_if_its_square_is_taken_it_arrives_in_the_nearest_that_it_may_enter():
    battle = start(". . . . . . . h\n. % . . . . . .\n% H H . . . . .\n. % . . . . . .", arriving={"HB3": 2})
    whole_turns(order(battle, "move HC3 B3"))
    assert battle.state.square_names(battle.state.units["HB3"]) == ("C3",)


@pytest.mark.parametrize(
    ("aim", "words"),
    [
        (hold("A1", 13), "takes 13 turns, but night falls after 12"),
        (hold("", 1), "no squares to hold"),
        (bring("Red1", "south"), "Red1, who is no unit"),
        (bring("HA1", "north"), "where it begins"),
        (bring("HA1", "B1"), "ground that it may not enter"),
        (bring("HA1", "south", count=2), "takes 2 units, but names only 1"),
        (bring("", "south"), "no units to bring"),
        (bring("HA1", ""), "nowhere"),
    ],
)
def test_an_aim_that_makes_no_sense_is_a_flaw(aim, words):
    (flaw,) = flaws(drawn("H % . . . . . h", attacker=[aim]))
    assert words in str(flaw)


def test_a_simulation_counts_as_lost_neither_those_that_got_through_nor_those_yet_to_come():
    made = drawn(TWO_AND_ONE, attacker=[bring("HA1", "A2")], arriving={"HB1": 9})
    fought = Simulation(made, {"attacker": "captain", "defender": "hold"}, seed=1).fight(0)
    assert (fought.reason, fought.losses) == ("aim_met", ())
