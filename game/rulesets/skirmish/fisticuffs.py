"""Who fights, who supports, and with how many dice (rule 10)."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

from game.core.events import Modifier
from game.core.grid import edge_between
from game.core.sides import ENEMY, Side
from game.core.tables import load_table
from game.rulesets.skirmish import formations
from game.rulesets.skirmish.country import HIGH, MAJOR, MINOR
from game.rulesets.skirmish.shooting import flanked
from game.rulesets.skirmish.state import Battlefield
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
from game.tabletop.handfuls import at_least, spread, total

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


def contacts(field: Battlefield, unit: Group) -> tuple[tuple[str, str], ...]:
    """Each group at the front of a charge, with the enemy that it faces."""
    faced = ((each, before(field.ground, each.square, each.facing)) for each in formations.front(field, unit))
    met = ((each, field.at.get(square)) for each, square in faced if square is not None)
    return tuple((each.id, enemy.id) for each, enemy in met if enemy and enemy.side != each.side)


def chargers(field: Battlefield) -> Side:
    return field.units[field.fights[0][0]].side


def fighting(field: Battlefield, side: Side) -> list[Group]:
    names = dict.fromkeys(name for pair in field.fights for name in pair)
    return [field.units[name] for name in names if field.units[name].side == side]


def _seconds(field: Battlefield, unit: Group) -> list[Group]:
    shape, groups = field.formation(unit).shape, field.body(unit)
    if shape in COLUMNS:
        return groups[groups.index(unit) + 1 :][:1]
    if shape == LINE:
        return [each for each in groups if field.in_contact(unit, each)]
    behind = ahead(field.grid, unit.square, turned(unit.facing, 2))
    return [each for each in groups if shape == SQUARE or each.square == behind]


def supporting(field: Battlefield, side: Side) -> list[Group]:
    seconds = (each for unit in fighting(field, side) for each in _seconds(field, unit))
    return [each for each in dict.fromkeys(seconds) if not field.engaged(each)]


def sharing(field: Battlefield, side: Side) -> list[Group]:
    """Those among whom its losses are shared, the fighting groups first."""
    groups = fighting(field, side)
    rest = (_seconds(field, unit) if field.formation(unit).shape in COLUMNS else field.body(unit) for unit in groups)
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


def obstacles(field: Battlefield) -> set[str]:
    """What the charged groups have between them and the chargers."""
    found = set()
    for one, other in ((field.units[one].square, field.units[other].square) for one, other in field.fights):
        line = field.country.lines.get(edge := edge_between(one, other))
        found |= {line.going} if line and edge not in field.ground.bridges else set()
        if field.country.terrain[other] != field.country.terrain[one]:
            found.add(field.country.terrain[other].obstacle)
    return found


def _fractions(field: Battlefield, side: Side) -> Iterator[tuple[str, int]]:
    """Above 0, one die is added for every so many; below, one in so many is lost."""
    ours, theirs, met = fighting(field, side), fighting(field, ENEMY[side]), obstacles(field)
    if side == chargers(field):
        if met & {MAJOR, HIGH}:
            yield "At a major obstacle", -2
        elif MINOR in met:
            yield "At a minor obstacle", -4
        if ours[0].arm == HORSE and any(field.formation(each).shape == SQUARE for each in theirs):
            yield "Horse against a square", -2
        return
    if HIGH in met:
        yield "Behind a high obstacle", 2
    if any(flanked(field, each, enemy) for each in ours for enemy in field.opponents(each)):
        yield "Taken in flank or rear", -2
    if theirs[0].arm == HORSE and any(field.formation(each).shape == SQUARE for each in ours):
        yield "A square against horse", 2


def dice(field: Battlefield, side: Side) -> tuple[Modifier, ...]:
    groups, charging, sums = fighting(field, side), side == chargers(field), dict[str, int]()
    for unit in groups:
        enemy = max(field.opponents(unit), key=lambda each: each.kind.quality)
        for reason, amount in own_dice(unit, enemy, not charging):
            sums[reason] = sums.get(reason, 0) + amount
    sums["Leaders"] = sum(each.rating for each in field.leaders_with(groups))
    sums["Cards played"] = field.spurs[side]
    sums["Tally ho"] = 2 * len(groups) * (charging and TALLY_HO in field.acting.boons)
    sums["Support"] = 3 * sum(not each.weakened for each in supporting(field, side))
    for reason, every in _fractions(field, side):
        sums[reason] = max(0, sum(sums.values())) // every
    return tuple(Modifier(*item) for item in sums.items() if item[1])


def count(field: Battlefield, side: Side) -> int:
    return max(0, total(dice(field, side)))


@cache
def margins(ours: int, theirs: int) -> dict[int, float]:
    """For so many dice, the chance of each lead in kills, up to the greatest that matters."""
    found = dict.fromkeys(range(-len(DEFEATS), len(DEFEATS) + 1), 0.0)
    for (one, chance), (other, times) in product(
        *(enumerate(spread(each, at_least(KILLS))) for each in (ours, theirs))
    ):
        found[max(-len(DEFEATS), min(len(DEFEATS), one - other))] += chance * times
    return found
