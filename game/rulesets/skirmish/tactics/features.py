"""A position as numbers, from which the chance of winning is judged (see ai/winning_chances.py).

Any change here needs the weights made again, with `python -m training.general.judgement`.
"""

from pathlib import Path
from statistics import fmean

from game.core.grid import OFF
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.rulesets.skirmish import fisticuffs, leaders, tasks
from game.rulesets.skirmish.deck import COMMAND_CARDS
from game.rulesets.skirmish.morale import SETBACKS, STARTING, setbacks_for_group
from game.rulesets.skirmish.prices import PRICES
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.tactics import harm
from game.rulesets.skirmish.units import Group
from game.tabletop.handfuls import at_least
from game.tabletop.tactics.appreciation import Yardstick
from game.tabletop.tactics.features import army_features

WEIGHTS = Path(__file__).with_name("weights.json")
YARDSTICK = Yardstick(harm.health, PRICES.cost, pace=1.6)


def read(state: Battlefield) -> list[float]:
    """The features of a position in a live battle, even in the middle of a volley or a fight."""
    to_move = state.command is not None or state.activation is not None
    return army_features(state, YARDSTICK, _force(state, ATTACKER), _force(state, DEFENDER), to_move)


def suffer_setback(state: Battlefield, unit: Group) -> None:
    """Have a force owe the setback for a group that it has lost."""
    state.schedule(*setbacks_for_group(unit, "wipe_out"))


def _harm_to_come(state: Battlefield, side: Side) -> float:
    """What the dice that are about to be rolled can be expected to cost a side."""
    coming = 0.0
    for task in state.agenda:
        if isinstance(task, tasks.Hits | tasks.Kills) and task.volley.target.side == side:
            expected = task.volley.expected_harm(task.hits if isinstance(task, tasks.Kills) else None)
            coming += harm.loss(task.volley.target, expected.kills, expected.shock)
        elif isinstance(task, tasks.Blows | tasks.ReturnBlows) and state.fights:
            strengths = {each: fisticuffs.strength(state, each) for each in SIDES}
            if isinstance(task, tasks.ReturnBlows):
                # The chargers have rolled, and count as having as many dice as would kill so many on average.
                dice = round(fisticuffs.harm(task.chargers_dice).kills / at_least(fisticuffs.KILLS))
                strengths[ENEMY[task.side]] = strengths[ENEMY[task.side]]._replace(dice=dice)
            coming += harm.mauling(fisticuffs.sharing(state, side), strengths[side], strengths[ENEMY[side]])
    return coming


def _morale_to_expect(state: Battlefield, side: Side) -> float:
    """A force's morale, once the setbacks that are on the agenda have been rolled for."""
    setbacks = [task for task in state.agenda if isinstance(task, tasks.Setback) and task.side == side]
    owed = sum(fmean(SETBACKS[task.cause].losses) for task in setbacks)
    return max(0, (state.forces[side].morale or fmean(STARTING)) - owed)


def _still_counts(state: Battlefield, unit: Group) -> bool:
    """Whether a group is on the board, has left it safely, or could yet come on."""
    if unit.id in state.waiting:
        return state.is_expected(unit.id) or bool(state.points(unit.side))
    return unit.square != OFF or unit.id in state.safe


def _force(state: Battlefield, side: Side) -> list[float]:
    """One side's numbers: its strength in morale, in men and in leaders, and then five shares of what it could have."""
    army = state.army(side)
    groups = [unit for unit in army if _still_counts(state, unit)]
    steady = [unit for unit in groups if not unit.broken]
    own_leaders = [leader for leader in state.commanders.values() if leader.side == side]
    morale = _morale_to_expect(state, side)
    coming = _harm_to_come(state, side)
    return [
        0.7 + morale,
        0.5 + max(0, sum(harm.health(unit) * (2 + unit.kind.quality) for unit in groups) / 5 - coming),
        1 + sum(leader.rating for leader in own_leaders if leaders.able_to_lead(state, leader)),
        morale / 10,
        (sum(map(harm.health, groups)) - coming) / len(army),
        sum(min(1.5, unit.shock / unit.men) ** 2 for unit in steady) / len(army),
        len([unit for unit in steady if unit.loaded]) / len(army),
        state.hand(side) / COMMAND_CARDS,
    ]
