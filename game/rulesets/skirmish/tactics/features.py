"""A position as numbers, from which the chance of winning is judged (see ai/winning_chances.py).

Any change here needs the weights made again, with scripts/fit_weights.py.
"""

from pathlib import Path
from statistics import fmean

from game.core.grid import OFF
from game.core.ruleset import Reading
from game.core.sides import ENEMY, SIDES, Side
from game.rulesets.skirmish import fisticuffs, leaders, shooting
from game.rulesets.skirmish.morale import SETBACKS, STARTING
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.tactics import harm
from game.tabletop.handfuls import at_least, scoring
from game.tabletop.tactics.features import army_features, stakes_for

WEIGHTS = Path(__file__).with_name("weights.json")


def read(state: Battlefield) -> Reading:
    ours, theirs = (_force(state, side) for side in SIDES)
    return army_features(state, ours, theirs, bool(state.command or state.activation))


def _harm_to_come(state: Battlefield, side: Side) -> float:
    """From dice that are about to be rolled."""
    coming = 0.0
    for task in state.agenda:
        if task.step in ("volley", "kills") and (volley := state.volleys[int(task.how)]).target.side == side:
            hits = task.number or shooting.count(volley) * at_least(volley.needed)
            coming += harm.loss(volley.target, *shooting.effect(hits, volley.cover, volley.doubled))
        elif task.step == "blows" and state.fights:
            dice = {each: fisticuffs.count(state, each) for each in SIDES}
            if task.side != fisticuffs.chargers(state):
                dice[ENEMY[task.side]] = round(scoring(state.blows, fisticuffs.KILLS) / at_least(fisticuffs.KILLS))
            coming += harm.mauling(fisticuffs.sharing(state, side), dice[side], dice[ENEMY[side]])
    return coming


def _force(state: Battlefield, side: Side) -> list[float]:
    owed = sum(
        fmean(SETBACKS[task.how].losses) for task in state.agenda if task.step == "setback" and task.side == side
    )
    morale = max(0, (state.morale[side] or fmean(STARTING)) - owed)
    groups = [
        each for each in state.army(side) if each.square != OFF or (each.id in state.waiting and state.points(side))
    ]
    coming, count = _harm_to_come(state, side), len(state.army(side))
    steady = [each for each in groups if not each.broken]
    status = (
        each.rating
        for each in state.commanders.values()
        if each.side == side and leaders.in_play(state, each) and each.id not in state.knocked_out
    )
    return [
        0.7 + morale,
        0.5 + max(0, sum(harm.health(each) * (2 + each.kind.quality) for each in groups) / 5 - coming),
        1 + sum(status),
        morale / 10,
        (sum(map(harm.health, groups)) - coming) / count,
        sum(min(1.5, each.shock / each.men) ** 2 for each in steady) / count,
        sum(each.loaded for each in steady) / count,
        state.hands[side] / 4,
    ]


def stakes(state: Battlefield) -> float:
    return stakes_for(state, 1 / 2)
