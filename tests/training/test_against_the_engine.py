"""The trainer states the rules a second time, for speed. Here it is held to the engine, order by order."""

from functools import cache
from random import Random

import numpy as np
import pytest

from game.core.dice import Roll
from game.core.sides import SIDES
from game.rulesets.battleboard import BATTLEBOARD, fire
from game.rulesets.battleboard.marshal import network
from game.rulesets.battleboard.marshal.land import Land, land_of
from game.rulesets.battleboard.marshal.sight import STEPS, settled, sights
from game.rulesets.battleboard.tactics.merits import merits
from training import firing, ground, learning, phase, selfplay, setups
from training.position import DRAW, END, LEADER_KIND, OFF, OVER, action_of, position_record

MACHINE = BATTLEBOARD.machine

surveyed = cache(ground.land_record)


def land_record(terrain_map):
    return surveyed(terrain_map).copy()


def moments(seed):
    """Each board of a careless battle at which something is wanted, with what is wanted and what was then done."""
    random = Random(seed)
    board = BATTLEBOARD.begin(setups.training_battle(random), [])
    while wanted := MACHINE.settle(board, []):
        before = board.copy()
        if isinstance(wanted, Roll):
            done = tuple(random.randint(1, sides) for sides in wanted.dice)
            MACHINE.resolve(board, done, [])
        else:
            verb = random.choice(sorted({action.verb for action in wanted.actions} - {"leave"}) or ["leave"])
            if random.random() < 0.6:
                done = max(zip(merits(board, wanted.actions), wanted.actions, strict=True))[1]
            else:
                done = random.choice([action for action in wanted.actions if action.verb in (verb, "leave")])
            MACHINE.apply(board, done, [])
        yield before, wanted, done, board


def facts(position, leaders=True):
    """Where a leader flees is a choice, which the trainer makes by rule of thumb."""
    pieces = [piece for piece in range(position.pieces) if leaders or position.kind[piece] != LEADER_KIND]
    standing = [piece for piece in pieces if position.square[piece] != OFF]
    columns = ("square", "kind", "lv", "work", "moved", "working", "target", "helping")
    scene = (position.phasing, position.step, position.phases_left, *position.units, *position.light_horse)
    return standing, [list(position[name][standing]) for name in columns], scene, leaders and list(position.loss)


def check_result(position, board):
    value = settled(board)
    assert (position.step == OVER) == (value is not None)
    if value:
        assert position.winner == {1: 0, 0: 1, 0.5: DRAW}[value.chance]
        assert selfplay._final_value(position) == pytest.approx(value)


@pytest.mark.parametrize("seed", range(24))
def test_the_same_orders_are_legal_and_have_the_same_effects(seed):
    orders, scratch = np.zeros((2, phase.ORDERS, 3), np.int64)
    for before, wanted, action, after in moments(seed):
        if isinstance(wanted, Roll) or before.step not in STEPS:
            continue
        (position,), (land,) = position_record(before), land_record(before.terrain_map)
        listed = [*orders[: phase.list_orders(position, land, orders)], np.array([END, 0, 0])]
        actions = [action_of(before, order) for order in listed]
        assert sorted(actions) == sorted(wanted.actions)
        assert SIDES[phase.decider(position)] == wanted.side

        phase.obey(position, land, listed[actions.index(action)], scratch)
        after = after.copy()
        if action.verb == "end":
            MACHINE.settle(after, [])
        if after.step in ("risk", "storm"):
            continue
        check_result(position, after)
        if position.step != OVER:
            assert facts(position) == facts(position_record(after)[0])
            for name in Land._fields:
                assert np.array_equal(land[name], getattr(land_of(after.terrain_map), name)), name


@pytest.mark.parametrize("seed", range(24))
def test_the_dice_need_the_same_numbers_and_end_the_phase_alike(seed):
    shots, volley = np.zeros((48, 4), np.int64), None
    for before, _, dice, after in moments(seed):
        if before.step == "attack_dice" and volley is None:
            volley, pieces = before, list(before.pieces.values())
            (position,), (land,) = position_record(before), land_record(before.terrain_map)
            for unit, target, number, answer in shots[: firing.list_shots(position, land, shots)]:
                unit, target = pieces[unit], pieces[target]
                assert number == fire.to_hit(before, unit, target)
                assert answer == (unit in fire.return_targets(before, target)) * fire.to_hit(before, target, unit)
        if before.step == "storm":
            faces = firing.storming_faces(position_record(before)[0], land_record(before.terrain_map)[0])
            assert (dice[0] > 6 - faces) == (after.outcome is not None)
        after = after.copy()
        MACHINE.settle(after, [])
        if volley and after.step not in ("attack_dice", "return", "return_dice"):
            fallen = [
                number
                for number, piece in enumerate(pieces)
                if piece.kind.fights and not piece.fate and after.pieces[piece.id].fate
            ]
            firing.take_losses(position, land, sum(1 << number for number in fallen))
            if after.step not in ("risk", "flee", "storm"):
                firing.reckon(position, land)
                check_result(position, after)
                if after.step == "move" and position.phasing == SIDES.index(after.phasing):
                    assert facts(position) == facts(position_record(after)[0])
            volley = None


@pytest.mark.parametrize("seed", range(8))
def test_the_game_judges_a_position_as_the_trainer_does(seed):
    """With weights that are all random, so that a wrong code in any feature shows."""
    weights = learning.as_network(np.random.default_rng(seed).normal(0, 0.05, learning.SIZE).astype(np.float32))
    weights.doing[0] = weights.suffering[0] = weights.loudness[0] = 0
    boards = [board for board, wanted, *_ in moments(seed) if board.step in STEPS and not isinstance(wanted, Roll)]
    boards = [board for board in boards if board.terrain_map is boards[-1].terrain_map][:: 1 + len(boards) // 8]
    desk, (land,) = selfplay.desk(), land_record(boards[0].terrain_map)
    for number, board in enumerate(boards):
        selfplay.note(desk, number, position_record(board)[0], land)
    learning.judge(weights, desk.seen[: len(boards)], desk.active)
    assert network.judge(weights, sights(boards)) == pytest.approx(desk.active.verdicts[: len(boards)], abs=1e-4)


def test_the_slopes_are_those_of_the_loss():
    random = np.random.default_rng(1)
    flat, slopes = random.normal(0, 0.05, learning.SIZE).astype(np.float32), np.zeros(learning.SIZE, np.float32)
    board = next(board for board, *_ in moments(3) if board.step == "allocate")
    desk, targets = selfplay.desk(), np.array([[0.9, -0.4]], np.float32)
    selfplay.note(desk, 0, position_record(board)[0], land_record(board.terrain_map)[0])

    def loss(weights):
        learning.judge(learning.as_network(weights), desk.seen[:1], desk.active)
        chance, margin = desk.active.verdicts[0].astype(float)
        return -0.9 * np.log(chance) - 0.1 * np.log(1 - chance) + (margin + 0.4) ** 2 / 2

    learning.find_slopes(learning.as_network(flat), desk.seen[:1], targets, desk.active, learning.as_network(slopes))
    for name in network.SHAPES:
        nudge = np.zeros_like(flat)
        layer = getattr(learning.as_network(slopes), name)
        getattr(learning.as_network(nudge), name)[:] = 0.002 * layer / np.linalg.norm(layer)
        assert loss(flat + nudge) - loss(flat - nudge) == pytest.approx(2 * slopes @ nudge, rel=0.05), name
