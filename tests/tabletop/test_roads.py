"""Roads that cross other terrain (rule 2.6), the names of places, and what a player is told of a square."""

from dataclasses import replace

import pytest

from game import Battle
from game.core.grid import Grid
from game.core.ground import Ground
from game.rulesets.brigade_orders import movement_dice
from game.rulesets.brigade_orders import terrain as brigade
from game.rulesets.napoleonic import terrain as napoleonic
from game.rulesets.pike_and_shot import terrain as pike
from game.rulesets.skirmish import hindrances
from game.rulesets.skirmish import terrain as skirmish
from game.tabletop.sight import Sight

GRID = Grid(8, 8, lettered=True)
AT = GRID.named


def crossed(terrain):
    """. . = . .
    . t T t .     The road in column C crosses the terrain in C2.
    . . = . ."""
    return Ground(GRID, {AT[name]: terrain for name in ("B2", "C2", "D2")}).with_roads(
        AT[n] for n in ("C1", "C2", "C3")
    )


def costs(ways):
    """Into C2 along the road, and into it from the open square at its corner."""
    return ways.cost(AT["C3"], AT["C2"], 0), ways.cost(AT["B3"], AT["C2"], 0)


def test_a_step_along_the_road_is_a_road_step_and_any_other_pays_for_the_terrain():
    assert costs(napoleonic.terrain_map_of(crossed("rough")).ways["infantry"]) == (6, 18)
    assert costs(napoleonic.terrain_map_of(crossed("village")).ways["infantry"]) == (6, 9 + 6)
    assert costs(pike.terrain_map_of(crossed("wood")).ways[pike.Mover("foot", 0)]) == (4, 12)
    assert costs(brigade.terrain_map_of(crossed("wood")).ways[brigade.Mover("cavalry")]) == (4, 12)
    steps = [skirmish.going_of_step(crossed("marsh"), AT[start], AT["C2"]) for start in ("C3", "B3")]
    assert steps == [skirmish.ROAD, skirmish.HEAVY]


def test_cover_height_sight_and_who_may_enter_are_those_of_the_terrain():
    wood = napoleonic.terrain_map_of(crossed("wood"))
    assert costs(wood.ways["cavalry"]) == (None, None)
    assert wood.cover(AT["C2"], AT["C5"]) == "light"
    assert wood.sight(AT["C1"], AT["C3"], 0) == Sight.BLOCKED
    assert napoleonic.terrain_map_of(crossed("hill")).uphill(AT["C2"], AT["C3"])


def on(battle, terrain, *names):
    """The opening state of a shipped battle, with that terrain under the road in those squares."""
    scenario = Battle.start(battle).scenario
    ground = scenario.ground
    squares = [ground.grid.named[name] for name in names]
    for square in squares:
        ground = ground.with_terrain(square, terrain)
    return Battle.start(replace(scenario, ground=ground.with_roads(squares))).state


def test_a_road_through_a_wood_disrupts_a_line_no_more_than_open_ground():
    state = on("cowpens", "wood", "H9")
    named = state.grid.named
    line = next(unit for unit in state.units.values() if unit.arm != "skirmishers" and unit.formation == "line")
    faces = [
        movement_dice.disrupting_faces(state, replace(line, square=named[at]), [named["H9"]]) for at in ("H10", "G9")
    ]
    assert faces == [(1, 2), (1, 2, 3)]


def test_a_skirmish_leader_has_good_going_through_a_marsh_only_along_the_road():
    state = on("the-convoy", "marsh", "L10")
    named = state.grid.named
    leader = next(iter(state.commanders.values()))

    def reaches(start):
        return (
            hindrances.reach_over(state, leader._replace(square=named[start]), hindrances.CLEAR, 3).squares
            >> named["L10"]
            & 1
        )

    assert (reaches("K10"), reaches("L11")) == (1, 0)


def test_a_name_covers_its_whole_hill_but_only_its_own_open_square():
    ground = crossed("hill").with_terrain(AT["F2"], "hill").with_place(AT["B2"], "Ridge").with_place(AT["B5"], "Heath")
    assert [ground.place_of(AT[name]) for name in ("D2", "F2", "B5", "B6")] == ["Ridge", "", "Heath", ""]


def guide(name):
    battle = Battle.start(name)
    return battle.ruleset.display.ground, battle.state, battle.state.grid.named


def test_a_note_gives_the_place_the_terrain_and_the_lines():
    ground, state, named = guide("sabugal")
    town = ground.note(state, named["D6"])
    assert (town.name, town.place, town.terrain, town.sight) == ("D6", "Sabugal", "Village", "blocks sight")
    assert town.going == 'infantry and skirmishers only, 6" more to enter'
    lines = [ground.note(state, named[name]).lines[0] for name in ("F7", "E7", "L8")]
    assert [(line.name, line.sides) for line in lines] == [("River", (2,)), ("Bridge", (2,)), ("Stream", (2,))]
    assert (lines[0].going, lines[2].going) == ("cannot be crossed", '6" to cross')


@pytest.mark.parametrize("name", ["maida", "turnhout", "cowpens", "fort-erie"])
def test_every_terrain_and_line_has_words(name):
    battle = Battle.start(name)
    schema, grid = battle.ruleset.schema, battle.state.grid
    lines = {(square, square + grid.columns): line for square, line in enumerate(schema.lines)}
    ground = Ground(grid, dict(enumerate(schema.terrains)), lines)
    state = battle.ruleset.begin(replace(battle.scenario, ground=ground), [])
    notes = [battle.ruleset.display.ground.note(state, square) for square in range(len(schema.terrains))]
    assert all(note.going and note.cover for note in notes)
    assert len([line for note in notes for line in note.lines if line.going]) == len(schema.lines)


@pytest.mark.parametrize(
    ("name", "start", "end", "distance", "is_seen"),
    [
        ("sabugal", "H5", "K5", '18"', False),  # through the wood in I5
        ("sabugal", "H7", "I8", '6"', True),  # a neighbour is one square away
        ("the-convoy", "U8", "W9", '7½"', True),
        ("walcourt", "A9", "A4", "Range 20", False),
    ],
)
def test_the_ruler_measures_in_the_rulesets_own_units(name, start, end, distance, is_seen):
    ground, state, named = guide(name)
    measured = ground.measure(state, named[start], named[end])
    assert (measured.distance, measured.is_seen) == (distance, is_seen)
