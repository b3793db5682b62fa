"""What must hold over the whole board, whatever the troops and the ground."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from game import Battle
from game.core.actions import Refusal
from game.core.events import Began, Moved, Rolled
from game.rulesets.napoleonic import odds, shooting
from game.rulesets.napoleonic.manoeuvres import Manoeuvres
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import KINDS
from tests.rulesets.napoleonic.pictures import KINDS as LETTERS
from tests.rulesets.napoleonic.pictures import charge, scenario, start
from tests.rulesets.napoleonic.test_contract import SEEDS, crowd

SHOOTERS = "I I:col I:sq I:bande R S B A T F"
TARGETS = "i< m<:col i<:sq i<:march l<:bande s< h< a<"
UNWILLING = ("retire", "shelter", "arrive")
"""The kinds of move that are no part of a unit's allowance."""


def inches(grid, one, other):
    """The range between two squares by rule 1.1."""
    short, long = sorted(map(abs, grid.offset(one, other)))
    return 6 if long == 1 else 6 * long + 3 * short


def encounters(troops):
    """The unit in the middle of an open board of 17 squares by 17, and an enemy in every other square by turns."""
    rows = [["."] * 17 for _ in range(17)]
    rows[8][8], rows[0][0] = troops, "i"
    state = Battlefield(scenario("\n".join(map(" ".join, rows))))
    unit, enemy = state.units.values()
    for square in state.grid.squares:
        if square != unit.square:
            yield state, unit, state.put(enemy.at(square, square % 4)), inches(state.grid, unit.square, square)


@pytest.mark.parametrize("troops", SHOOTERS.split())
def test_every_square_in_range_can_be_shot_at_from_some_facing_and_by_one_face_at_most(troops):
    for state, unit, enemy, distance in encounters(troops):
        shots = [len(shooting.shots(state, unit.at(unit.square, facing))) for facing in range(4)]
        assert max(shots) == (distance <= KINDS[LETTERS[troops[0]]].range), state.square_names(enemy)
        assert unit.formation != "square" or min(shots) == max(shots)


@pytest.mark.parametrize(("troops", "move"), [("I", 12), ("I:col", 12), ("L:bande", 12), ("S", 12), ("H", 18)])
def test_every_enemy_within_a_move_can_be_charged_however_he_faces(troops, move):
    for state, unit, enemy, distance in encounters(troops):
        grid = state.grid
        for facing in range(4) if distance <= move else ():
            target = state.put(enemy.at(enemy.square, facing))
            footing = Manoeuvres(state, unit.side).charge(unit, target, moves=1)
            assert not isinstance(footing, Refusal), (grid.names[target.square], facing)


def chance_of_a_casualty(picture, **lines):
    state = Battlefield(scenario(picture, **lines))
    return sum(odds.of_any_casualty(shot) for shot in shooting.shots(state, state.army("attacker")[0]))


def covers(target):
    """The signs of the ground with cover that the target may stand on."""
    if target[0] in "ha" or ":sq" in target:
        return "_"
    return "_#%" if target[0] in "sl" else "_#"


@pytest.mark.parametrize("seed", range(SEEDS))
def test_more_cover_never_helps_the_firer(seed):
    random = Random(seed)
    for target in TARGETS.split():
        shooter = random.choice(SHOOTERS.split())
        gap = random.randint(0, 2)
        row = f"{shooter[0]}>{shooter[1:]} {'. ' * gap}{{}}{target}"
        hedge = {random.choice(["hedge", "wall", "sunken_road"]): f"{'ABC'[gap]}1-{'BCD'[gap]}1"}
        in_the_open = chance_of_a_casualty(row.format(""))
        assert 0 < chance_of_a_casualty(row.format(""), **hedge) <= in_the_open
        for sign in covers(target):
            covered = chance_of_a_casualty(row.format(sign))
            assert 0 < chance_of_a_casualty(row.format(sign), **hedge) <= covered <= in_the_open


@pytest.mark.parametrize("target", ["i<", "i<:sq", "a<", "h<"])
def test_the_cover_of_a_unit_that_is_charged_never_helps_its_charger(target):
    def chances(sign="", **lines):
        state = charge(f"I> . {sign}{target}", **lines).state
        return odds.of_combat(state, state.units["IA1"])

    in_the_open = chances()
    for covered in (chances(hedge="B1-C1"), *map(chances, covers(target))):
        assert covered.wins < in_the_open.wins and covered.loses > in_the_open.loses


def brawl(seed):
    """Each event of a random battle, with the units as they were before the action that led to it."""
    random = Random(seed)
    battle = Battle.start(crowd(seed, turns=4), seed=seed)
    likings = {"move": 0.3, "charge": 20, "muster": 5, "shelter": 20}
    while actions := battle.legal_actions():
        before = battle.state
        battle.play(*random.choices(actions, [likings.get(action.verb, 1) for action in actions]))
        for event in battle.records[-1].events:
            yield before, event


@pytest.mark.parametrize("seed", range(3 * SEEDS))
def test_no_unit_goes_farther_in_a_turn_than_the_moves_that_it_is_given(seed):
    """It has three by order, two or three by a blunder, or one with no roll; and one more to sweep on or to follow."""
    given, gone = Counter(), Counter()
    moves = 1
    for before, event in brawl(seed):
        if isinstance(event, Began):
            given, gone, moves = Counter(), Counter(), 1
        elif isinstance(event, Rolled) and event.kind == "command":
            moves = 3 if sum(event.dice) == 12 else min(3, max(1, event.needed - sum(event.dice)))
        elif isinstance(event, Moved) and event.piece in before.units and event.kind not in UNWILLING:
            unit = before.units[event.piece]
            if before.step in ("sweep", "respond") or before.turn_step == "combats":
                given[unit.id] += 1
            if not gone[unit.id] and before.turn_step != "combats":
                given[unit.id] += moves
            gone[unit.id] += length(before.grid, event.squares) / move_of(unit)
            assert gone[unit.id] <= given[unit.id], event


def length(grid, names):
    """The inches of a way over open ground, of whose last step only half need be paid."""
    steps = [3 * grid.distance(grid.named[one], grid.named[other]) for one, other in pairwise(names)]
    return sum(steps) - steps[-1] / 2


def move_of(unit):
    """One move in inches, by rule 7.1."""
    if unit.formation == "unlimbered":
        return 6
    return 18 if unit.arm == "cavalry" or unit.kind.name == "horse_battery" else 12


@pytest.mark.parametrize("seed", range(20 * SEEDS))
def test_nothing_falls_back_twice_for_one_cause(seed):
    """Worn troops in a huddle, where one charge or volley sets off many tests, and most tests are near to 5."""
    random = Random(seed)

    def rank(troops, wear):
        return " ".join(f"{random.choice(troops.split())}{random.choice(wear)}" for _ in range(3))

    ranks = [rank("s s l:bande m:col", [":shaken"]), rank("I I H", ["", ":xx"]), rank("I:col H", [""])]
    behind = rank("m:col m:col s", [":shaken", ""])
    picture = "\n".join([*["."] * 6, behind, ranks[0], ".", *ranks[1:], *["."] * 6])
    battle = Battle(start(picture).snapshot(), dice=lambda sides: min(sides, random.choice([1, 1, 2, 3, 3, 4, 5])))
    while battle.to_act and battle.state.phasing == "attacker":
        actions = battle.legal_actions()
        battle.play(random.choice([each for each in actions if each.verb == "charge"] or actions[-1:]))
        events = battle.records[-1].events
        retreats = [
            (event.piece, event.episode) for event in events if isinstance(event, Moved) and event.kind == "retire"
        ]
        assert len(retreats) == len(set(retreats))
