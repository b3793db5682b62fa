"""The codec, on a state and types that no ruleset has."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, NamedTuple

import pytest

from game.core.codec import BattleReader, StateCodec, write_event
from game.core.converters import converter_for
from game.core.events import Changed, Episode, Fact, Rolled
from game.core.grid import OFF, Edge, Facing, Grid, Place, SquareSet, square_set
from game.core.ground import Ground
from game.core.machine import State
from game.core.modifiers import Modifier
from game.core.scenario import Army, Scenario, Unit
from game.core.sides import Outcome, Side
from game.core.stored import OneOf, PieceId, Roster, Saved
from game.files.errors import FileError, collect
from game.files.yaml_reading import parse
from game.files.yaml_writing import block

GRID = Grid(8, 8, lettered=True)
ARMIES = {"attacker": Army("Reds", (Unit("Red", "boat"),)), "defender": Army("Blues", (Unit("Blue", "boat"),))}
SCENARIO = Scenario("A regatta", "boats", Ground(GRID), ARMIES)


class Boat(NamedTuple):
    id: str
    square: Saved[Place]
    facing: Saved[Facing] = 0
    sail: Saved[Annotated[str, OneOf(("full", "reefed"), "sail")]] = "full"


@dataclass(frozen=True)
class Holed(Fact):
    planks: Annotated[int, range(1, 10)]


class Regatta(State):
    boats: Roster[Boat]
    tows: Saved[Mapping[PieceId, PieceId]]
    scores: Saved[Mapping[Side, int]]
    booms: Saved[frozenset[Edge]]
    shoals: Saved[SquareSet]
    afloat: int

    def __init__(self, scenario):
        super().__init__(scenario.ground, 1, "attacker", ("sail",), None)
        self.boats = {unit.id: Boat(unit.id, OFF) for _, unit in scenario.units()}
        self.tows, self.scores, self.booms, self.shoals = {}, {"attacker": 0, "defender": 0}, frozenset(), 0

    def copy(self):
        twin = Regatta(SCENARIO)
        for name in ("turn", "phasing", "steps", "outcome", "boats", "tows", "scores", "booms", "shoals"):
            setattr(twin, name, getattr(self, name))
        return twin

    def restore(self):
        self.afloat = sum(boat.square != OFF for boat in self.boats.values())


def nothing(state):
    return ()


CODEC = StateCodec(Regatta, (Holed,), nothing, nothing, nothing, list)
TEXT = """\
turn: 3
phasing: defender
steps: [sail]
outcome: none
boats:
  Red: {square: B1, facing: east, sail: reefed}
  Blue: {square: none}
tows: {Red: Blue}
scores: {attacker: 2, defender: -1}
booms: [A1-B1]
shoals: [C1, A2]
"""


def under_way():
    state = Regatta(SCENARIO)
    state.turn, state.phasing = 3, "defender"
    state.boats = {**state.boats, "Red": Boat("Red", 1, 1, "reefed")}
    state.tows, state.scores = {"Red": "Blue"}, {"attacker": 2, "defender": -1}
    state.booms, state.shoals = frozenset({(0, 1)}), square_set([2, 8])
    return state


def read(text, reading=BattleReader.position):
    return collect("a.yaml", lambda faults: reading(BattleReader(CODEC, SCENARIO), parse(text, faults)))


def test_what_is_marked_as_saved_is_written_by_name_in_a_players_terms():
    assert block(CODEC.write(under_way())) == TEXT


def test_it_is_read_back_and_what_follows_from_it_is_worked_out():
    state = read(TEXT)
    assert (state.boats, state.shoals, state.afloat) == (under_way().boats, under_way().shoals, 1)
    assert CODEC.write(state) == CODEC.write(under_way())


def test_empty_collections_may_be_left_out():
    state = read("".join(line for line in TEXT.splitlines(True) if not line.startswith(("tows", "booms", "outcome"))))
    assert (state.tows, state.booms, state.outcome) == ({}, frozenset(), None)


def test_changes_hold_only_what_differs_and_give_the_later_state():
    before, after = under_way(), under_way()
    after.boats = {**after.boats, "Red": Boat("Red", 2)}
    after.tows, after.steps, after.outcome = {}, ("over",), Outcome(None, "nightfall")
    changes = CODEC.changes(before, after)
    assert changes == {
        "steps": ["over"],
        "outcome": {"winner": "none", "reason": "nightfall"},
        "boats": {"Red": {"square": "C1"}},
        "tows": {},
    }
    assert CODEC.write(read(block(changes), lambda reader, entry: reader.changed(before, entry))) == CODEC.write(after)


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ("reefed", "reeefed", 6, 'Did you mean "reefed"?'),
        ("square: B1", "square: Z9", 6, "not on the board"),
        ("square: B1, ", "", 6, '"square" is missing'),
        ("facing: east", "facin: east", 6, 'Did you mean "facing"?'),
        ("  Blue: {square: none}\n", "", 6, "Blue is missing"),
        ("{Red: Blue}", "{Red: Green}", 8, 'no such piece as "Green"'),
        (", defender: -1", "", 9, '"defender" is missing'),
        ("A1-B1", "A1-C1", 10, "is not an edge"),
        ("turn: 3", "turn: 0", 1, "from 1 to 999"),
        ("[sail]", "[over]", 1, "has an outcome exactly when"),
    ],
)
def test_a_wrong_value_is_refused_at_its_line(old, new, line, reason):
    with pytest.raises(FileError) as refused:
        read(TEXT.replace(old, new))
    assert f"a.yaml:{line}:" in str(refused.value) and reason in str(refused.value)


def test_an_event_is_led_by_its_type_and_kind():
    holed = Changed(Holed(planks=2), "Red", ("B1",), Episode("volley", "Blue", "Red"))
    assert write_event(holed, GRID) == {
        "changed": {"fact": "holed", "planks": 2},
        "piece": "Red",
        "squares": ["B1"],
        "episode": {"kind": "volley", "piece": "Blue", "target": "Red"},
    }
    shot = Rolled("shot", "defender", (4, 6), 5, True, modifiers=(Modifier("swell", -1, "2.1"),))
    for event in (holed, shot):
        assert read(block(write_event(event, GRID)), BattleReader.event) == event


def test_a_type_that_a_save_cannot_hold_is_the_programmers_error():
    with pytest.raises(TypeError, match="cannot hold"):
        converter_for(list[float])
