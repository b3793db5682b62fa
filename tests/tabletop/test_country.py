"""Rolled ground. `GROUNDS=200` before pytest rolls that many grounds of every kind and size, for each ruleset."""

import os
from dataclasses import replace
from functools import cache
from importlib import import_module
from itertools import product

import pytest

from game.core.aims import Bring, Hold
from game.core.dice import SeededDice
from game.core.grid import FACINGS, Grid, edge_between
from game.core.ground import Ground
from game.core.scenario import Army, Scenario, Unit
from game.core.sides import SIDES
from game.rulesets import brigade_orders, napoleonic, pike_and_shot, skirmish
from game.tabletop.country import inspection
from game.tabletop.ways import Ways
from tests.tabletop.pictures import ground

PACKAGES = {each.__name__.split(".")[-1]: each for each in (napoleonic, brigade_orders, pike_and_shot, skirmish)}
RECIPES = ("random", "attack", "rearguard")
SIZES = ("small", "medium", "large")
SEEDS = int(os.environ.get("GROUNDS", "0"))
LEVEL = ("open", "road", "hill")


def country(rules):
    return import_module(f"{PACKAGES[rules].__name__}.country")


def bare(rules, recipe, size="small", **armies):
    grid = country(rules).SURVEYOR.sizes[size].grid
    return Scenario("Rolled", rules, Ground(grid), {side: Army(side) for side in SIDES} | armies, recipe=recipe)


def survey(scenario, seed=1):
    return country(scenario.ruleset).SURVEYOR.survey(scenario, SeededDice(seed))


@cache
def small(recipe):
    return survey(bare("napoleonic", recipe))


def cases():
    """Every ruleset with every kind of battle. Unless more are asked for, each pair has one size and one seed."""
    if SEEDS:
        every = enumerate(product(PACKAGES, RECIPES, SIZES))
        return [(*each, range(number * SEEDS, (number + 1) * SEEDS)) for number, each in every]
    pairs = product(enumerate(PACKAGES), enumerate(RECIPES))
    return [(rules, recipe, SIZES[(one + other) % 3], [one]) for (one, rules), (other, recipe) in pairs]


def spread(start, onward):
    reached = [start]
    seen = {start}
    for square in reached:
        fresh = [each for each in onward(square) if each not in seen]
        seen.update(fresh)
        reached += fresh
    return seen


def check_the_ways(scenario, palette, points):
    board = scenario.ground
    stands = set(board.objectives)
    for army in scenario.armies.values():
        level = {square for square in army.zone if board.terrain(square) in LEVEL}
        assert len(level) >= 1.5 * points / 20
        stands |= level
    for mover in palette.movers:
        ways = Ways(board, palette.rules.going(mover), palette.rules.scale)
        reached = spread(min(stands), lambda at, ways=ways: [to for to in ways.steps[at] if ways.cost(at, to, 0)])
        assert stands <= reached


def check_the_roads(board):
    grid = board.grid
    assert spread(min(board.paved), lambda at: board.paved.intersection(grid.neighbours[at])) == board.paved
    assert {0, grid.rows - 1} <= {grid.row(square) for square in board.paved}
    assert all(board.terrain(square) in LEVEL for square in board.paved)
    assert {edge for edge in board.edges if board.paved.issuperset(edge)} <= board.bridges
    assert all(board.edges[edge] in ("stream", "river") for edge in board.bridges)
    if "river" in board.edges.values():
        assert len(board.bridges) + len(list(board.runs("stream"))) >= 2
    villages = [square for square, terrain in board.squares.items() if terrain in ("village", "building")]
    assert any(board.paved.intersection(grid.neighbours[square]) for square in villages)


@pytest.mark.parametrize(("rules", "recipe", "size", "seeds"), cases())
def test_every_ground_can_be_deployed_on_and_fought_over(rules, recipe, size, seeds):
    palette = country(rules).PALETTE
    for seed in seeds:
        scenario = survey(bare(rules, recipe, size), seed).scenario
        board = scenario.ground
        assert set(board.squares.values()) <= set(palette.rules.terrains)
        assert set(board.edges.values()) <= set(palette.rules.lines)
        assert len(set(board.places.values())) == len(board.places) >= 2
        check_the_ways(scenario, palette, palette.sizes[size].points)
        check_the_roads(board)


def test_a_seed_gives_one_ground_and_another_seed_another():
    assert survey(bare("napoleonic", "attack")) == small("attack")
    assert survey(bare("napoleonic", "attack"), seed=2).scenario.ground != small("attack").scenario.ground


def test_a_meeting_has_equal_zones_and_nobodys_objectives_across_the_middle():
    scenario, rolls = small("random")
    board = scenario.ground
    assert not scenario.recipe
    assert len(scenario.armies["attacker"].zone) == len(scenario.armies["defender"].zone)
    assert [board.grid.row(square) for square in board.objectives] == [5, 5, 5]
    assert scenario.options["neutral_objectives"]
    assert scenario.options["deploys_first"] == "attacker"
    assert all(board.grid.names[square] in dict(rolls)["Objectives"] for square in board.objectives)


def test_a_defender_has_the_deeper_zone_with_the_objectives_in_it_and_one_on_a_hill():
    scenario = small("attack").scenario
    zone = scenario.armies["defender"].zone
    assert len(zone) > len(scenario.armies["attacker"].zone)
    assert len(scenario.ground.objectives & zone) == 3
    assert "hill" in map(scenario.ground.terrain, scenario.ground.objectives)
    assert "neutral_objectives" not in scenario.options


@pytest.mark.parametrize("rules", PACKAGES)
def test_a_defender_has_fewer_points_and_a_rearguard_fewer_still(rules):
    board = bare(rules, "").ground
    meeting, attack, rearguard = (country(rules).SURVEYOR.terms(board, each, 200).budgets for each in RECIPES)
    assert meeting["attacker"] == attack["attacker"] == rearguard["attacker"] == 200
    assert 200 == meeting["defender"] > attack["defender"] > rearguard["defender"]


def test_a_borrowed_map_is_an_attack_if_its_objectives_are_in_the_north():
    terms = country("napoleonic").SURVEYOR.terms
    assert terms(ground(".", objectives="B2 E1 E5"), "", 100).budgets["defender"] < 100
    for objectives in ("", "B4 E5"):
        even = terms(ground(".", objectives=objectives), "", 100)
        assert even.budgets["defender"] == 100
        assert even.options["neutral_objectives"]


def test_pursuers_must_bring_some_of_their_foot_and_horse_to_the_north_edge():
    kinds = ("line_infantry", "line_infantry", "dragoons", "field_battery", "commander")
    army = Army("French", tuple(Unit(f"{number}a", kind) for number, kind in enumerate(kinds, start=1)))
    scenario = bare("napoleonic", "", attacker=army)
    brief = country("napoleonic").SURVEYOR.brief
    aim = Bring(("1a", "2a", "3a"), edge=FACINGS.index("north"), count=2)
    assert brief(scenario, "rearguard").armies["attacker"].aims == (aim,)
    assert brief(scenario, "attack") == scenario
    own = scenario.with_aims("attacker", [Hold((3,))])
    assert brief(own, "rearguard") == own


def test_what_a_scenario_has_written_is_kept():
    grid = country("napoleonic").SURVEYOR.sizes["small"].grid
    squares = [grid.named[name] for name in ("A1", "B1", "A6", "F6", "G6", "M4")]
    guns = Army("Guns", tuple(Unit(f"{square}d", "field_battery", square) for square in squares))
    corner = frozenset(grid.named[name] for name in ("A10", "A11", "B10", "B11"))
    written = bare("napoleonic", "random", attacker=Army("Foot", zone=corner), defender=guns)
    scenario = survey(replace(written, options={"turns": 3})).scenario
    assert scenario.armies == written.armies
    assert scenario.options["turns"] == 3
    assert all(scenario.ground.terrain(square) in LEVEL for square in (*squares, *corner))
    assert edge_between(grid.named["F6"], grid.named["G6"]) not in scenario.ground.edges


@pytest.mark.parametrize("recipe", RECIPES)
def test_the_smallest_board_can_be_rolled(recipe):
    scenario = replace(bare("napoleonic", recipe), ground=Ground(Grid(8, 8, lettered=True)))
    check_the_roads(survey(scenario).scenario.ground)


def test_a_ground_is_unfair_if_one_half_has_the_hills():
    hills = "^ ^ ^ ^\n"
    assert not inspection.has_like_halves(ground(hills))
    assert inspection.has_like_halves(ground(hills + ".\n" * 6 + hills))


def test_a_ground_is_unfair_if_one_army_has_the_longer_march():
    palette = country("napoleonic").PALETTE
    assert inspection.has_like_marches(ground(".", objectives="C4 F5"), palette)
    assert not inspection.has_like_marches(ground(".\n~ ~ ~ ~ ~ ~ ~ ~", objectives="C4 F5"), palette)


def test_a_ground_is_unfit_if_horse_cannot_cross_it():
    def is_fightable(picture):
        zones = {"defender": range(8), "attacker": range(56, 64)}
        return inspection.is_fightable(ground(picture), country("napoleonic").PALETTE, zones, dict.fromkeys(SIDES, 8))

    assert is_fightable(".\n, , , = , , , ,")
    assert not is_fightable(".\n, , , , , , , ,")
    assert not is_fightable("%")
