"""Who fights, who supports, and with how many dice (rule 10)."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

from game.core.grid import edge_between
from game.core.modifiers import Modifier, total
from game.core.sides import ENEMY, Side
from game.core.tables import load_table
from game.rulesets.skirmish import formations
from game.rulesets.skirmish.shooting import flanked
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.terrain import HIGH, MAJOR, MINOR
from game.rulesets.skirmish.units import (
    AGGRESSIVE,
    COLUMNS,
    HORSE,
    LINE,
    NO_BAYONETS,
    PRESENTED,
    SQUARE,
    TABLES,
    TALLY_HO,
    WEEDY,
    Group,
)
from game.tabletop.charges import before
from game.tabletop.geometry import ahead, turned
from game.tabletop.handfuls import at_least, spread

KILLS, SHOCKS = 5, 6
ROUNDS, RETIRING = 3, 4


@dataclass(frozen=True)
class Defeat:
    name: str
    inches: int
    shock: int = 0
    turns_away: bool = False


DEFEATS = list(load_table(TABLES, "defeats", Defeat).values())


def defeat_by(margin: int) -> Defeat:
    return DEFEATS[min(margin, len(DEFEATS)) - 1]


def contacts(state: Battlefield, unit: Group) -> tuple[tuple[str, str], ...]:
    """Each group at the front of a charge, with the enemy that it faces."""
    faced = ((each, before(state.ground, each.square, each.facing)) for each in formations.front(state, unit))
    met = ((each, state.at.get(square)) for each, square in faced if square is not None)
    return tuple((each.id, enemy.id) for each, enemy in met if enemy and enemy.side != each.side)


def chargers(state: Battlefield) -> Side:
    return state.units[state.fights[0][0]].side


def fighting(state: Battlefield, side: Side) -> list[Group]:
    names = dict.fromkeys(name for pair in state.fights for name in pair)
    return [state.units[name] for name in names if state.units[name].side == side]


def _seconds(state: Battlefield, unit: Group) -> list[Group]:
    shape, groups = state.formation(unit).shape, state.body(unit)
    if shape in COLUMNS:
        return groups[groups.index(unit) + 1 :][:1]
    if shape == LINE:
        return [each for each in groups if state.in_contact(unit, each)]
    behind = ahead(state.grid, unit.square, turned(unit.facing, 2))
    return [each for each in groups if shape == SQUARE or each.square == behind]


def supporting(state: Battlefield, side: Side) -> list[Group]:
    seconds = (each for unit in fighting(state, side) for each in _seconds(state, unit))
    return [each for each in dict.fromkeys(seconds) if not state.engaged(each)]


def sharing(state: Battlefield, side: Side) -> list[Group]:
    """Those among whom its losses are shared, the fighting groups first."""
    groups = fighting(state, side)
    rest = (_seconds(state, unit) if state.formation(unit).shape in COLUMNS else state.body(unit) for unit in groups)
    return list(dict.fromkeys((*groups, *(each for some in rest for each in some))))


def own_dice(unit: Group, enemy: Group, meeting: bool) -> Iterator[Modifier]:
    """A fighting group's, whatever the ground. It is `meeting` the attack if it was charged."""
    yield Modifier("Groups", (unit.kind.weakened if unit.weakened else unit.kind.dice)[unit.gait])
    yield Modifier("Better quality", 2 * max(0, unit.kind.quality - enemy.kind.quality))
    yield Modifier("Aggressive", 2 * (AGGRESSIVE in unit.traits))
    yield Modifier("Weedy", -(WEEDY in unit.traits))
    yield Modifier("Met unloaded", -2 * bool(meeting and unit.unloaded))
    yield Modifier("No bayonets", -2 * (meeting and NO_BAYONETS in unit.traits))
    yield Modifier("Met presented", 2 * (meeting and PRESENTED in unit.marks))
    yield Modifier("Their own shock", -(unit.shock // 2))


def obstacles(state: Battlefield) -> set[str]:
    """What the charged groups have between them and the chargers."""
    found = set()
    for one, other in ((state.units[one].square, state.units[other].square) for one, other in state.fights):
        line = state.terrain_map.lines.get(edge := edge_between(one, other))
        found |= {line.going} if line and edge not in state.ground.bridges else set()
        if state.terrain_map.terrain[other] != state.terrain_map.terrain[one]:
            found.add(state.terrain_map.terrain[other].obstacle)
    return found


def _fractions(state: Battlefield, side: Side) -> Iterator[tuple[str, int]]:
    """Above 0, one die is added for every so many; below, one in so many is lost."""
    ours, theirs, met = fighting(state, side), fighting(state, ENEMY[side]), obstacles(state)
    if side == chargers(state):
        if met & {MAJOR, HIGH}:
            yield "At a major obstacle", -2
        elif MINOR in met:
            yield "At a minor obstacle", -4
        if ours[0].arm == HORSE and any(state.formation(each).shape == SQUARE for each in theirs):
            yield "Horse against a square", -2
        return
    if HIGH in met:
        yield "Behind a high obstacle", 2
    if any(flanked(state, each, enemy) for each in ours for enemy in state.opponents(each)):
        yield "Taken in flank or rear", -2
    if theirs[0].arm == HORSE and any(state.formation(each).shape == SQUARE for each in ours):
        yield "A square against horse", 2


def dice(state: Battlefield, side: Side) -> tuple[Modifier, ...]:
    groups, charging, sums = fighting(state, side), side == chargers(state), dict[str, int]()
    for unit in groups:
        enemy = max(state.opponents(unit), key=lambda each: each.kind.quality)
        for reason, amount in own_dice(unit, enemy, not charging):
            sums[reason] = sums.get(reason, 0) + amount
    sums["Leaders"] = sum(each.rating for each in state.leaders_with(groups))
    sums["Cards played"] = state.spurs[side]
    sums["Tally ho"] = 2 * len(groups) * (charging and TALLY_HO in state.acting.boons)
    sums["Support"] = 3 * sum(not each.weakened for each in supporting(state, side))
    for reason, every in _fractions(state, side):
        sums[reason] = max(0, sum(sums.values())) // every
    return tuple(Modifier(*item) for item in sums.items() if item[1])


def count(state: Battlefield, side: Side) -> int:
    return max(0, total(dice(state, side)))


@cache
def margins(ours: int, theirs: int) -> dict[int, float]:
    """For so many dice, the chance of each lead in kills, up to the greatest that matters."""
    found = dict.fromkeys(range(-len(DEFEATS), len(DEFEATS) + 1), 0.0)
    for (one, chance), (other, times) in product(
        *(enumerate(spread(each, at_least(KILLS))) for each in (ours, theirs))
    ):
        found[max(-len(DEFEATS), min(len(DEFEATS), one - other))] += chance * times
    return found
