"""What holds over the whole board, in any position."""

from collections import Counter
from itertools import pairwise, product

import pytest

from game import Battle
from game.core.events import Began, Moved
from game.core.grid import STRAIGHT
from game.rulesets.brigade_orders import charges, movement_dice, shooting
from game.rulesets.brigade_orders.legs import Leg
from game.rulesets.brigade_orders.movement import Manoeuvres
from game.tabletop.geometry import COMPASS
from tests.contract import brawl
from tests.rulesets.brigade_orders.pictures import start
from tests.rulesets.brigade_orders.test_contract import crowd

CENTRE = "J10"


def on_an_open_field(troops):
    """A state with that unit in the middle of 19 squares by 19, and an enemy to be put anywhere."""
    rows = [["."] * 19 for _ in range(19)]
    rows[9][9], rows[0][0] = troops, "f"
    state = start("\n".join(map(" ".join, rows))).state.copy()
    return state, state.units[troops[0] + CENTRE], state.units["fA1"]


def squares_within(state, unit, inches):
    return [square for square in state.grid.squares if 0 < state.tape.ranges[unit.square][square] <= inches]


@pytest.mark.parametrize(("troops", "inches"), [("F", 8), ("F:rifle", 12), ("K", 8), ("K:rifle", 12), ("G", 36)])
def test_every_square_in_range_can_be_fired_at_from_some_facing(troops, inches):
    state, unit, enemy = on_an_open_field(troops)
    for square in squares_within(state, unit, inches):
        state.put(enemy.at(square, 0))
        assert any(shooting.targets(state, state.put(unit.at(unit.square, way))) for way in COMPASS), square


@pytest.mark.parametrize(("troops", "inches"), [("F", 8), ("F:column", 12), ("K", 12), ("C", 16)])
def test_every_enemy_nearby_can_be_charged_from_some_facing_whichever_way_he_faces(troops, inches):
    state, unit, enemy = on_an_open_field(troops)
    for square, his_way in product(squares_within(state, unit, inches), COMPASS):
        target = state.put(enemy.at(square, his_way))
        manoeuvres = Manoeuvres(state, unit.side)
        approaches = (charges.approach(manoeuvres, unit.at(unit.square, way), target) for way in COMPASS)
        assert any(isinstance(each, Leg) for each in approaches), (state.grid.names[square], his_way)


@pytest.mark.parametrize("firer", ["F>", "G>", "K>"])
@pytest.mark.parametrize("target", ["f<", "k<", "f^:column"])
def test_more_cover_never_helps_the_firer(firer, target):
    def chance(ground, line):
        state = start(f"{firer} . {ground}{target}", **({line: "B1-C1"} if line else {})).state
        return shooting.chance_of_a_hit(shooting.aim(state, state.army("attacker")[0], state.army("defender")[0]))

    table = [[chance(ground, line) for line in ("", "fence", "wall")] for ground in ("", "%", "_")]
    for rising_cover in (*table, *zip(*table, strict=True)):
        assert list(rising_cover) == sorted(rising_cover, reverse=True)
    assert table[1][2] == table[0][2], "a wood takes nothing from a wall"


def turns_of_moves(seed, likings):
    """For each turn of a random battle, its moves; and the battle."""
    battle, turns = Battle.start(crowd(seed, turns=4), seed=seed), []
    brawl(battle, seed, likings, keenness=0)
    for event in (event for record in battle.records for event in record.events):
        if isinstance(event, Began):
            turns.append([])
        elif isinstance(event, Moved):
            turns[-1].append(event)
    return turns, battle


def inches_less_half_the_last_step(grid, names):
    steps = [4 * grid.distance(grid.named[a], grid.named[b]) / STRAIGHT for a, b in pairwise(names)]
    return sum(steps) - steps[-1] / 2


@pytest.mark.parametrize("seed", range(3))
def test_nothing_goes_farther_in_a_turn_than_its_dice_could_take_it(seed):
    """A bonus move and a follow-up are extra, by the sheet. A general either rides, or goes with his unit."""
    turns, battle = turns_of_moves(seed, {"form": 3, "move": 0.3, "order": 0.02, "join": 0.05, "end": 0.5})
    state = battle.state
    for moves in turns:
        own = [move for move in moves if move.kind in ("move", "charge", "short", "pursue", "flee", "evade")]
        assert set(Counter(move.piece for move in own).values()) <= {1}
        for move in own:
            unit = state.units[move.piece]
            most = max(sum(movement_dice.full_move(unit.in_formation(each))) for each in unit.kind.formations)
            assert inches_less_half_the_last_step(state.grid, move.squares) <= most
        ways = {move.squares for move in own if move.kind not in ("flee", "evade")}
        carried = {move.piece for move in moves if move.kind == "follow" and move.squares in ways}
        assert not carried & {move.piece for move in moves if move.kind == "ride"}


@pytest.mark.parametrize("seed", range(3))
def test_nothing_falls_back_twice_for_one_cause(seed):
    """A turn has one round of melee and one step of compulsory moves."""
    turns, _ = turns_of_moves(seed, {"move": 0.02, "charge": 20, "order": 0.05, "join": 0.1})
    runs = [Counter(move.piece for move in moves if move.kind in ("flee", "retire", "evade")) for moves in turns]
    pushes = [Counter(move.piece for move in moves if move.kind == "pushed") for moves in turns]
    assert {count for each in runs + pushes for count in each.values()} == {1}
