"""What must hold over the whole board, and through whole battles."""

from collections import Counter
from itertools import pairwise, product
from random import Random

import pytest

from game import Battle
from game.core.events import Moved, Rolled, kind_name
from game.core.grid import AHEAD, STRAIGHT
from game.rulesets.skirmish import shooting
from game.rulesets.skirmish.movement import Moves
from game.rulesets.skirmish.steps.firing import Fire
from game.rulesets.skirmish.steps.moving import Charge
from tests.rulesets.skirmish.pictures import active
from tests.rulesets.skirmish.test_contract import crowd

SIZE = 11
BODIES = {
    **{troops: [troops] for troops in ("R", "K:rifle", "D", "G", "G:medium", "G:heavy")},
    "line": ["R:line R:line"],
    "line of horse": ["D:line D:line"],
    "open column": ["R:open", "R:open"],
    "closed column": ["R:closed", "R:closed"],
    "attack column": ["R:attack R:attack", "R:attack R:attack"],
}
"""A square is left out, since the sheet lets it fire only straight ahead."""


def facing_each_way(rows):
    """The active body in the middle of an open board, four times: turned about its first group to each facing."""
    state = active("\n".join([*rows, *["."] * (SIZE - len(rows) - 1), ". " * (SIZE - 1) + "r"])).state
    grid, middle = state.grid, state.grid.at(SIZE // 2, SIZE // 2)
    for facing, (x, y) in enumerate(AHEAD):
        turned = state.copy()
        for unit in state.army("attacker"):
            right, back = grid.offset(0, unit.square)
            turned.put(unit.at(grid.beside(middle, -back * x - right * y, -back * y + right * x), facing))
        yield turned


def immune(rows, order, inches, enemy_facings):
    """The squares within so many inches in which an enemy could be given that order from no facing."""
    states = list(facing_each_way(rows))
    grid, middle = states[0].grid, states[0].grid.at(SIZE // 2, SIZE // 2)

    def can_strike(state, square, facing):
        if square in state.at and state.at[square].side == "attacker":
            return False
        state = state.copy()
        state.put(state.army("defender")[0].at(square, facing))
        return any(order.legal(state, Moves.of(state)))

    near = [square for square in grid.squares if 0 < states[0].tape.ranges[middle][square] <= inches]
    assert near
    return [
        grid.names[square]
        for square, facing in product(near, enemy_facings)
        if not any(can_strike(state, square, facing) for state in states)
    ]


@pytest.mark.parametrize("body", BODIES)
def test_no_square_in_range_is_safe_from_fire_at_every_facing(body):
    assert not immune(BODIES[body], Fire(), inches=24, enemy_facings=[0])


@pytest.mark.parametrize("body", [body for body in BODIES if body[0] != "G"])
def test_nor_from_a_charge_whichever_way_the_enemy_faces(body):
    assert not immune(BODIES[body], Charge(), inches=9, enemy_facings=range(4))


def test_more_cover_never_helps_the_firer():
    random, lessened = Random(1), 0
    for _ in range(15):
        firer = random.choice(["R>", "L>", "I>", "G>", "G>:heavy"])
        target, row = random.choice(["r<", "k<", "r^"]), random.randrange(3)
        sides = random.sample(["F3-G3", "G2-G3", "G3-H3", "G3-G4"], 4) if row else ["F3-G3"]
        ground, lines, before = ".", {}, None
        for _ in range(4):
            rows = [". . . . . . ."] * 2 + [f". . . . . . {ground}{target}"]
            rows[row] = f"{'. ' * 4}{firer} {rows[row][10:]}" if row == 0 else f"{firer} {rows[row][2:]}"
            state = active("\n".join(rows), **lines).state
            (volley,) = shooting.volleys(state, state.army("defender")[0], ball=True)
            harm = volley.expected_harm()
            assert before is None or (harm.kills <= before.kills and harm.shock <= before.shock), (rows, lines)
            lessened += before is not None and harm != before
            before = harm
            if ground == "." and random.random() < 0.4:
                ground = random.choice("~%_#")
            elif sides:
                line = random.choice(["fence", "hedge", "wall", "sunken_road"])
                lines[line] = f"{lines.get(line, '')} {sides.pop()}"
    assert lessened


@pytest.fixture(scope="module")
def battles():
    """Crowded battles, in which joining, forming up, charging and evading are the likeliest things to do."""
    likings = {
        "move": 0.03,
        "deploy": 0.05,
        "end": 0.15,
        "never": 0.01,
        "turn": 0.1,
        "join": 6,
        "charge": 8,
        "evade": 1,
    }
    played = []
    for seed in range(4):
        random, battle = Random(seed), Battle.start(crowd(seed, turns=8), seed=seed)
        while actions := battle.legal_actions():
            battle.play(*random.choices(actions, [likings.get(action.verb, 1) for action in actions]))
        played.append(battle)
    return played


def orders_with_all_that_followed(battles):
    """Each order of a leader or a group: the state before it, the action, the last state, and all the events."""
    for battle in battles:
        order = None
        for before, record in pairwise(battle.records):
            if order and before.state.step in ("pace", "evade", "spur", "withdraw"):
                order[2:] = record.state, [*order[3], *record.events]
                continue
            if order:
                yield order
            order = [before.state, record.action, record.state, list(record.events)]
        yield order


def inches_needed(grid, names):
    steps = [3 * grid.distance(*(grid.named[name] for name in step)) / STRAIGHT for step in pairwise(names)]
    return sum(steps) - steps[-1] / 2


def test_every_step_is_paid_for_by_dice_or_else_by_an_action_or_a_whole_activation(battles):
    seen = Counter()
    for before, action, after, events in orders_with_all_that_followed(battles):
        ways = {}
        for event in events:
            if isinstance(event, Moved) and event.kind in ("move", "charge", "shift"):
                ways[event.piece] = (*ways.get(event.piece, event.squares[:1]), *event.squares[1:])
        rolls = [event for event in events if isinstance(event, Rolled)]
        rolled = sum(roll.kind.inches for roll in rolls if kind_name(roll.kind) in ("march", "follow_up"))
        for name, way in ways.items():
            seen[action.verb] += 1
            if action.verb == "join":
                spent = "again" if before.command.kind == "bonus" else "activated"
                assert len(way) == 2 and not before.units[name].marks & {spent, "arrived"}, action
                assert after.command is None or spent in after.units[name].marks, action
            elif action.verb in ("form", "wheel"):
                left = after.activation.moving_actions if after.activation and after.acting.unit == action.piece else 0
                assert left < before.acting.moving_actions, action
            else:
                is_in_a_trail = before.formation(before.units[name]).shape in ("open_column", "closed_column")
                length = 3 * len(way) - 4.5 if is_in_a_trail else inches_needed(before.grid, way)
                assert length <= rolled, action
    assert {"join", "form", "move", "charge"} <= set(seen)


def test_nothing_falls_back_twice_for_one_cause(battles):
    """Evading is a group's own choice, and a broken group's flight at the end of a turn is another cause."""
    causes = {"withdraw": "harm", "thrown": "harm", "retire": "harm", "evade": "a charge"}
    seen = set()
    for _, action, _, events in orders_with_all_that_followed(battles):
        moves = [event for event in events if isinstance(event, Moved) and event.kind in causes]
        assert max(Counter((move.piece, causes[move.kind]) for move in moves).values(), default=0) <= 1, action
        seen |= {move.kind for move in moves}
    assert {"withdraw", "thrown", "evade"} <= seen
