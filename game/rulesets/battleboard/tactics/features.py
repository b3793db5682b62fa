"""A position as numbers, from which the chance of winning is judged (see ai/evaluation.py).

Any change here needs the weights made again, with scripts/fit_weights.py.
"""

from math import log, sqrt, tanh
from pathlib import Path

from game.core.grid import square_set, squares_in
from game.core.ruleset import Reading
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rulesets.battleboard import fire, victory
from game.rulesets.battleboard.field import GRID
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.tactics.forecast import Forecast, sheltered
from game.rulesets.battleboard.tactics.marches import foot_marches

WEIGHTS = Path(__file__).with_name("weights.json")
EVERYWHERE = square_set(GRID.squares)
HASTE, STRAGGLING = 0.003, 0.01
FIRE_STEPS = ("react", "allocate", "hinder", "attack_dice", "return", "return_dice", "losses")


def read(board: Board) -> Reading | Side | None:
    """From the phasing side's point of view."""
    step = board.steps[0]
    if step == "deploy":
        return None
    if step in ("pursue", "pursuit_dice"):
        return board.phasing
    if _out_of_time(board):
        return DEFENDER
    moving, us = step == "move", board.phasing
    sides, forecast = (us, ENEMY[us]), Forecast(board)
    lost = {side: victory.points_lost(board, side) for side in sides}
    numbers = [number for side in sides for number in _order(forecast, side)]
    if moving:
        forecast.strike(us, board.moved)
    elif step in FIRE_STEPS:
        forecast.exchange()
    phases_left = 2 * (board.options.turns - board.turn) + (us == ATTACKER)
    dusk = 0.65**phases_left
    numbers += _prospects(forecast, sides, lost, dusk)
    lodgement = _lodgement(forecast)
    if phases_left:
        forecast.strike(ENEMY[us], reacted=step in ("move", "react"))
    numbers += _prospects(forecast, sides, lost, dusk)
    numbers += [_loose(forecast, side) for side in sides]
    lodgement += _lodgement(forecast)
    if phases_left > 1:
        forecast.strike(us, reacted=True)
    numbers += _prospects(forecast, sides, lost, dusk)
    ahead = 1.0 if victory.winner_at_nightfall(board) == us else -1.0
    numbers += [
        ahead,
        ahead * dusk,
        1.0 if us == ATTACKER else -1.0,
        1 / (1 + phases_left / 3),
        float(step == "react"),
        float(step == "react") * _free_horse(forecast, ENEMY[us]),
        float(step in ("storm", "reckoning")),
        float(board.options.strictly_under),
    ]
    if not board.storm:
        return Reading(
            f"{'field' if phases_left > 1 else 'last turn'}, {'moving' if moving else 'fighting'}", us, numbers
        )
    numbers += lodgement + _lodgement(forecast)
    return Reading(f"storm, {us} {'moving' if moving else 'fighting'}", us, numbers)


def _out_of_time(board: Board) -> bool:
    """The attacker is behind, and has no blow left to strike: the defender need only sit still."""
    if board.turn < board.options.turns or board.attacks or victory.winner_at_nightfall(board) == ATTACKER:
        return False
    field, step, attackers = board.field, board.steps[0], board.fighting[ATTACKER]
    if board.phasing == DEFENDER:
        return not field.citadels  # which reacting horse might yet ride into
    armed = step in ("react", "allocate") and any(fire.targets(board, unit) for unit in board.units_in(attackers))
    return step != "move" and not (armed or field.fortified & attackers)


def _order(forecast: Forecast, side: Side) -> list[float]:
    """How an army stands before any fire."""
    board, field, enemy = forecast.board, forecast.field, ENEMY[side]
    army, own, foes = forecast.armies[side], board.fighting[side], board.fighting[enemy]
    goals = squares_in((field.citadels or field.fortified) if board.storm and side == ATTACKER else foes)
    marches = foot_marches(field)
    count = len(army) or 1
    return [
        (own & sheltered(field)).bit_count() / 3,
        _free_horse(forecast, side),
        sum([unit.guns and bool(field.hills & unit.bit) for unit in army]),
        sum([unit.guns for unit in army]) / 2,
        sum([unit.horse for unit in army]) / 3,
        sum([unit.piece.kind.light for unit in army]) / 2,
        sum([min(6, unit.strength) ** 2 for unit in army]) / 100,
        sum([(field.touching[unit.square] & own).bit_count() for unit in army]) / count / 3,
        sum([min(map(marches[unit.square].__getitem__, goals), default=3) for unit in army]) / count / 3,
    ]


def _free_horse(forecast: Forecast, side: Side) -> float:
    pins = forecast.field.touched_by(forecast.board.fighting[ENEMY[side]])
    return sum([unit.horse and not pins & unit.bit for unit in forecast.armies[side]]) / 3


def _prospects(forecast: Forecast, sides: tuple[Side, Side], lost: dict[Side, int], dusk: float) -> list[float]:
    """What each army can expect to have left, how near it is to breaking, and who would be ahead at nightfall."""
    board, numbers, shares, spread, powers, staying = forecast.board, [], [], 0.0004, [], []
    for side in sides:
        power, units, variance = forecast.spare[side], 0.0, 0.0
        points, wiped_out = float(lost[side]), 1.0
        for unit in forecast.armies[side]:
            alive = unit.alive
            power, units, wiped_out = (
                power + unit.lasting + alive * (1 + min(6, unit.strength) - unit.lasting),
                units + alive,
                wiped_out * (1 - alive),
            )
            points, variance = points + (1 - alive) * unit.points, variance + alive * (1 - alive) * unit.points**2
        for name in board.at_risk:
            points += board.pieces[name].cost / 12 * (board.pieces[name].side == side)
        limit = victory.breaking_point(board, side)
        margin = 4 * units if limit is None else limit - 0.5 - points
        breaks = 0.0 if limit is None else 0.5 - 0.5 * tanh(0.85 * margin / sqrt(variance + 0.04))
        numbers += [power / 30, units / 8, min(25.0, max(-2.0, margin)) / 15, max(breaks, wiped_out)]
        powers.append(power + 1)
        staying.append(max(0.0, margin) + 1.5)
        shares.append(points / board.costs[side])
        spread += variance / board.costs[side] ** 2
    lead = shares[1] - shares[0] + (0.01 if sides[0] == DEFENDER else -0.01)
    at_nightfall = tanh(0.85 * lead / sqrt(spread))
    return [
        *numbers,
        2 * lead,
        at_nightfall,
        2 * at_nightfall * dusk,
        log(powers[0] / powers[1]),
        log(staying[0] / staying[1]),
    ]


def _loose(forecast: Forecast, side: Side) -> float:
    """Attachments by themselves, where they help nobody; the more so if the enemy can overrun them."""
    board, exposed = forecast.board, forecast.within_reach[ENEMY[side]]
    alone = squares_in(board.held[side] & ~board.fighting[side])
    return (
        sum(
            [
                piece.worth * (1 if exposed >> square & 1 else 0.25)
                for square in alone
                for piece in board.stacks[square]
                if piece.side == side
            ]
        )
        / 4
    )


def _lodgement(forecast: Forecast) -> list[float]:
    """How a storm stands: who is inside, who could get in, and whether the citadel is open."""
    field, reach = forecast.field, forecast.within_reach[ATTACKER]
    if not field.fortified:
        return []
    inside = sum([unit.alive for unit in forecast.armies[ATTACKER] if field.fortified & unit.bit])
    guarded = sum([unit.alive for unit in forecast.armies[DEFENDER] if field.citadels & unit.bit])
    gates = field.fortified & field.touched_by(EVERYWHERE & ~field.fortified)
    held = sum([unit.alive for unit in forecast.armies[DEFENDER] if gates & unit.bit])
    return [
        inside / 2,
        min(3, (reach & field.fortified).bit_count()) / 3,
        float(bool(reach & field.citadels)),
        guarded,
        held / 2,
        (gates.bit_count() - held) / 2,
    ]


def keenness(board: Board, side: Side) -> float:
    """A thumb on the scale for getting on with it, and for keeping leaders and guns with their units.

    The fitted chance takes it for granted that an army which must attack will do so in good time. A search that
    believed it would put off attacking for ever.
    """
    field, foes = board.field, board.fighting[ENEMY[side]]
    goals = squares_in((field.citadels or field.fortified) if board.storm and side == ATTACKER else foes)
    marches, units = foot_marches(field), board.units_in(board.fighting[side])
    posted = field.hills if board.turn < board.options.turns - 2 else 0
    to_go = sum(
        [
            1
            if unit.kind.heavy_guns and posted >> unit.square & 1
            else min(map(marches[unit.square].__getitem__, goals), default=0)
            for unit in units
        ]
    )
    pressing = victory.winner_at_nightfall(board) != side
    haste = HASTE * (1 + board.storm) * (1 + 6 * (board.turn - 1) / board.options.turns) if pressing else 0
    return -haste * to_go - STRAGGLING * (board.held[side] & ~board.fighting[side]).bit_count()
