"""No way of moving takes a piece where it may not go.

Battles are played at random on awkward ground, and every step of every move is held to the rule books' tables, which
are written out again here.
"""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game.core.dice import Roll
from game.core.events import Moved
from game.core.grid import AHEAD, OFF, edge_between
from game.rulesets import RULESETS
from tests.rulesets.asking import flaws
from tests.tabletop.random_play import CROWDS, LENGTH, choose, throw

BUILT = {"building", "village", "citadel"}
HEAVY_GOING = {"marsh", "forest"} | BUILT
IN_FORMATION = ("move", "charge")
"""The moves of a skirmish that a formation makes as one, and so cannot make into heavy going (rule 8.3)."""
FEWEST_BATTLES = 2
MOST_BATTLES = 100


def closed_in_pike_and_shot(state, piece):
    """Rules 4.2, 6.1 and 7.4."""
    difficult, impassable = {"rough", "wood"}, {"marsh", "forest"}
    if piece.id in state.commanders:
        return impassable
    kind, traits = piece.kind.name, piece.regiment.traits
    if "woodsman" in traits:
        difficult = set()
    if kind in ("gendarmes", "cavalry", "reiters") or kind.endswith("guns") or "battalion_gun" in traits:
        return difficult | BUILT | impassable
    if kind in ("tribal_horse", "dragoons", "light_horse", "horse_skirmishers", "wagons"):
        return BUILT | impassable
    if kind in ("pike", "pike_and_shot"):
        return difficult | impassable
    return set() if kind == "skirmishers" else impassable


def may_pass_in_pike_and_shot(unit, friend):
    """Rule 7.3."""
    if unit.kind.name.endswith("skirmishers"):
        return not friend.pikes
    return friend.kind.name.endswith("skirmishers") or friend.deployed_guns


def closed_in_brigade_orders(state, piece):
    """Rule 8.3."""
    if piece.id in state.units and piece.kind.name in ("cavalry", "guns"):
        return {"forest", "marsh"} | BUILT
    return {"forest"}


def closed_in_napoleonic(state, piece):
    """Rules 7.2 and 7.3."""
    if piece.id in state.commanders or piece.kind.name == "skirmish_company" or piece.formation == "grande_bande":
        return {"forest"}
    if piece.kind.name.endswith(("cavalry", "dragoons", "battery")):
        return {"forest", "wood", "marsh"} | BUILT
    return {"forest", "wood"} | (BUILT if piece.formation == "square" else set())


def closed_in_skirmish(state, piece):
    """Rule 8.3."""
    if piece.id in state.units and piece.kind.name.endswith(("cavalry", "dragoons", "lancers", "gun", "wagon")):
        return HEAVY_GOING
    return set()


CLOSED_SQUARES = {
    "pike-and-shot": closed_in_pike_and_shot,
    "brigade-orders": closed_in_brigade_orders,
    "napoleonic": closed_in_napoleonic,
    "skirmish": closed_in_skirmish,
}
CLOSED_LINES = {
    "pike-and-shot": {"wall", "gate"},
    "brigade-orders": {"wall", "river"},
    "napoleonic": {"wall", "river"},
    "skirmish": {"wall", "river"},
}
WAYS_OF_MOVING = {
    "pike-and-shot": "move charge short evade shuffle withdraw assault ride follow escape",
    "brigade-orders": "move group charge short evade flee retire pursue bonus pushed press arrive ride follow escape",
    "napoleonic": "order group initiative charge short retire blunder shelter sweep arrive ride escape",
    "skirmish": "move group charge evade withdraw flee thrown retire shift arrive ride follow escape",
}
"""The kinds of each ruleset's moves. A "group" is several units that move for one order."""
INTO_A_FRONT = ("charge", "press")
"""The moves that may end in front of a formed enemy: a charge, and following up an enemy who has been pushed back."""


class Umpire(list):
    """A list of events that checks each move as it is added, against the position as it then stands."""

    def __init__(self, ruleset, seen):
        self.ruleset = ruleset
        self.seen = seen
        self.state = None
        self.action = None
        self.squares = {}

    def watch(self, state):
        self.state = state
        self.squares = self._whereabouts()

    def _whereabouts(self):
        return {piece.id: piece.square for piece in (*self.state.units.values(), *self.state.commanders.values())}

    def append(self, event):
        super().append(event)
        if isinstance(event, Moved):
            self._check_move(event)
            self.seen[event.kind] += 1

    def check_position(self):
        """Nothing has moved without an event, and no change of formation has left a unit where it may not be."""
        state = self.state
        for name, square in self._whereabouts().items():
            assert square in (OFF, self.squares[name]), f"{name} has moved unseen"
        for unit in state.at.values():
            assert not self._is_closed(unit, unit.square), unit
        moves = [event for event in self if isinstance(event, Moved) and event.kind in ("move", "order")]
        if len({event.piece for event in moves}) > 1:
            self.seen["group"] += 1
        self.clear()

    def _check_move(self, event):
        state = self.state
        piece = state.piece(event.piece)
        way = [state.grid.named[name] for name in event.squares]
        start, self.squares[piece.id] = self.squares[piece.id], way[-1]
        if event.kind in ("escape", "succeed") or self._is_a_merger(event):
            assert state.at[way[-1]].side == piece.side, f"{event} does not end with a friend"
        elif event.kind == "follow":
            host = next(each for each in reversed(self) if isinstance(each, Moved) and each.kind != "follow")
            assert event.squares == host.squares
        elif event.kind == "arrive":
            assert start == OFF
            assert not self._is_shut(piece, way[0]), event
            assert piece.id in state.commanders or way[0] not in self._fronts(piece), event
        else:
            assert way[0] == start, event
            self._check_way(piece, way, event)

    def _is_a_merger(self, event):
        """In the skirmish, a leader goes with his men when they join another group of their formation (rule 6.2)."""
        return event.kind == "ride" and self.action.verb == "combine"

    def _check_way(self, piece, way, event):
        for one, other in pairwise(way):
            assert other in self.state.grid.neighbours[one], f"{event} jumps"
            assert not self._is_shut(piece, other), f"{event} enters a closed square"
            assert self._may_cross(piece, one, other), f"{event} crosses a closed line, or squeezes through"
        if piece.id in self.state.commanders:
            return
        entered = way[1:-1] if event.kind in INTO_A_FRONT else way[1:]
        assert not self._fronts(piece).intersection(entered), f"{event} enters the front of a formed enemy"
        if self.ruleset == "pike-and-shot":
            friends = [self.state.at[square] for square in way[1:-1] if square in self.state.at]
            assert all(may_pass_in_pike_and_shot(piece, friend) for friend in friends), f"{event} passes a friend"
        if self.ruleset == "skirmish" and event.kind in IN_FORMATION and self.state.formation(piece).shape:
            assert not HEAVY_GOING.intersection(map(self.state.ground.terrain, way[1:])), f"{event} is in heavy going"

    def _is_closed(self, piece, square):
        return self.state.ground.terrain(square) in CLOSED_SQUARES[self.ruleset](self.state, piece)

    def _is_shut(self, piece, square):
        there = self.state.at.get(square)
        return self._is_closed(piece, square) or (there is not None and there.side != piece.side)

    def _may_cross(self, piece, one, other):
        """Rule 2.1: a bridge serves a straight step, and a diagonal needs one open way round its corner."""
        ground = self.state.ground

        def is_open(*edge):
            return ground.edges.get(edge_between(*edge)) not in CLOSED_LINES[self.ruleset]

        if 0 in ground.grid.offset(one, other):
            return is_open(one, other) or edge_between(one, other) in ground.bridges
        corners = ground.grid.corners_between(one, other)
        return any(is_open(one, by) and is_open(by, other) and not self._is_shut(piece, by) for by in corners)

    def _fronts(self, piece):
        """Rule 2.3."""
        ground = self.state.ground
        fronts = set()
        for enemy in self.state.at.values():
            front = ground.grid.beside(enemy.square, *AHEAD[enemy.facing])
            if enemy.side != piece.side and enemy.formed and front is not None:
                edge = edge_between(enemy.square, front)
                if ground.edges.get(edge) not in ("wall", "gate", "river") or edge in ground.bridges:
                    fronts.add(front)
        return fronts


def on_awkward_ground(scenario, random):
    """A crowd with some room to fall back in, and with more of all that can be closed to it."""
    grid = scenario.ground.grid
    scenario = scenario.resized(grid.columns + 2, grid.rows + 2)
    ground = scenario.ground
    taken = {unit.square for _, unit in scenario.units()}
    empty = [square for square in ground.grid.squares if square not in taken]
    for square in random.sample(empty, len(empty) // 7):
        ground = ground.with_terrain(square, random.choice(["forest", "marsh", "wood", "rough", "village", "citadel"]))
    bare = [edge for edge in ground.grid.edges if edge not in ground.edges and not taken.issuperset(edge)]
    for edge in random.sample(bare, len(bare) // 9):
        ground = ground.with_line([edge], random.choice(["wall", "river"]))
        if random.random() < 0.2:
            ground = ground.with_bridge(edge)
    return replace(scenario, ground=ground)


def fight(name, seed, seen):
    random = Random(seed)
    ruleset = RULESETS[name]
    scenario = on_awkward_ground(CROWDS[name](seed, turns=6), random)
    assert not flaws(scenario)
    umpire = Umpire(name, seen)
    state = ruleset.begin(scenario, [])
    umpire.watch(state)
    while wanted := ruleset.machine.settle(state, umpire):
        if isinstance(wanted, Roll):
            ruleset.machine.resolve(state, throw(wanted, random, loaded=seed % 2 == 1), umpire)
            continue
        umpire.check_position()
        umpire.action = choose(wanted.actions, random)
        state = state.copy()
        umpire.watch(state)
        ruleset.machine.apply(state, umpire.action, umpire)


@pytest.mark.parametrize("ruleset", CROWDS)
def test_no_way_of_moving_enters_closed_ground(ruleset):
    """Battles are fought until every way of moving has come up."""
    seen = Counter()
    wanted = set(WAYS_OF_MOVING[ruleset].split())
    for seed in range(MOST_BATTLES * LENGTH):
        fight(ruleset, seed, seen)
        if seed + 1 >= FEWEST_BATTLES * LENGTH and wanted <= set(seen):
            break
    assert wanted <= set(seen)
