"""A position as numbers, from which the chance of winning is judged (see ai/evaluation.py).

Any change here needs the weights made again, with scripts/fit_weights.py.
"""

from pathlib import Path
from statistics import fmean

from game.core.ruleset import Reading
from game.core.sides import ENEMY, SIDES, Side
from game.rulesets.skirmish import fisticuffs, leaders, shooting
from game.rulesets.skirmish.morale import SETBACKS, STARTING
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.tactics import harm
from game.tabletop import prospects
from game.tabletop.field import OFF
from game.tabletop.handfuls import at_least, scoring

WEIGHTS = Path(__file__).with_name("weights.json")


def read(field: Battlefield) -> Reading:
    ours, theirs = (_force(field, side) for side in SIDES)
    return prospects.reading(field, ours, theirs, bool(field.command or field.activation))


def _harm_to_come(field: Battlefield, side: Side) -> float:
    """From dice that are about to be rolled."""
    coming = 0.0
    for task in field.agenda:
        if task.step in ("volley", "kills") and (volley := field.volleys[int(task.how)]).target.side == side:
            hits = task.number or shooting.count(volley) * at_least(volley.needed)
            coming += harm.loss(volley.target, *shooting.effect(hits, volley.cover, volley.doubled))
        elif task.step == "blows" and field.fights:
            dice = {each: fisticuffs.count(field, each) for each in SIDES}
            if task.side != fisticuffs.chargers(field):
                dice[ENEMY[task.side]] = round(scoring(field.blows, fisticuffs.KILLS) / at_least(fisticuffs.KILLS))
            coming += harm.mauling(fisticuffs.sharing(field, side), dice[side], dice[ENEMY[side]])
    return coming


def _force(field: Battlefield, side: Side) -> list[float]:
    owed = sum(
        fmean(SETBACKS[task.how].losses) for task in field.agenda if task.step == "setback" and task.side == side
    )
    morale = max(0, (field.morale[side] or fmean(STARTING)) - owed)
    groups = [
        each for each in field.army(side) if each.square != OFF or (each.id in field.waiting and field.points(side))
    ]
    coming, count = _harm_to_come(field, side), len(field.army(side))
    steady = [each for each in groups if not each.broken]
    status = (
        each.rating
        for each in field.commanders.values()
        if each.side == side and leaders.in_play(field, each) and each.id not in field.knocked_out
    )
    return [
        0.7 + morale,
        0.5 + max(0, sum(harm.health(each) * (2 + each.kind.quality) for each in groups) / 5 - coming),
        1 + sum(status),
        morale / 10,
        (sum(map(harm.health, groups)) - coming) / count,
        sum(min(1.5, each.shock / each.men) ** 2 for each in steady) / count,
        sum(each.loaded for each in steady) / count,
        field.hands[side] / 4,
    ]


def stakes(field: Battlefield) -> float:
    return prospects.stakes(field, 1 / 2)
