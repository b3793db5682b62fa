"""Who fights, who supports, with how many dice, and who wins (rule 10)."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.core.grid import contains, edge_between
from game.core.modifiers import Modifier, total
from game.core.sides import ENEMY, SIDES, Side
from game.core.table_loading import load_table
from game.rulesets.skirmish import formations, units
from game.rulesets.skirmish.shooting import SHOCK_PER_DIE, ExpectedHarm, Harm, flanked
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.terrain import HIGH, MAJOR, MINOR
from game.rulesets.skirmish.units import COLUMNS, HORSE, LINE, SQUARE, TABLES, Group
from game.tabletop.charges import square_before
from game.tabletop.geometry import ahead, turned
from game.tabletop.handfuls import DIE, at_least, scoring, spread
from game.tabletop.state import Fight

KILLS = 5
"""The face from which a die kills a man."""
SHOCKS = 6
"""The face from which it gives a shock as well."""
ROUNDS = 3
DRAWING_OFF = 4
"""The inches that both sides go back after the last round is drawn."""
TALLY_HO_DICE = 2
SUPPORT_DICE = 3


@dataclass(frozen=True)
class Defeat:
    """A row of the table of defeats: how far the losers are thrown back, and with how much shock."""

    name: str
    inches: int
    shock: int = 0
    turns_away: bool = False


DEFEATS = list(load_table(TABLES, "defeats", Defeat).values())


class Share(NamedTuple):
    """A change to a side's dice that goes by their number."""

    key: str
    every: int
    """Above 0, one die is added for every so many. Below 0, one in so many is lost, rounded up."""

    def of(self, dice: int) -> Modifier:
        """What it comes to for a side that has so many dice so far."""
        return Modifier(self.key, max(0, dice) // self.every, "10.2")


IN_FLANK_OR_REAR = Share("taken_in_flank_or_rear", -2)


class Strength(NamedTuple):
    """All that decides how a round goes for one side."""

    dice: int
    stubborn: bool = False
    ambushed: bool = False

    @staticmethod
    def of(groups: Sequence[Group], dice: int, ambushed: bool = False) -> "Strength":
        """The strength of fighting groups whose items of dice add up to so many."""
        return Strength(max(0, dice), all(units.STUBBORN in unit.traits for unit in groups), ambushed)

    @property
    def shock_factor(self) -> int:
        """What any shock that the side takes is multiplied by."""
        return 2 if self.ambushed else 1


# Who is in the fight.


def contacts(state: Battlefield, unit: Group) -> tuple[Fight, ...]:
    """Each group at the front of a charge, with the enemy that it faces, if he is on ground that it could enter."""
    fights = []
    for charger in formations.front(state, unit):
        square = square_before(state.ground, charger.square, charger.facing)
        is_an_enemy = square in state.at and state.at[square].side != charger.side
        if square is not None and is_an_enemy and not contains(state.ways(charger).closed, square):
            fights.append(Fight(charger.id, state.at[square].id))
    return tuple(fights)


def begin(state: Battlefield, unit: Group) -> None:
    """Begin fisticuffs between a charging group's formation and any enemies that it faces."""
    state.fights = contacts(state, unit)
    for side in SIDES:
        state.set_force(side, state.forces[side]._replace(cards_in_fight=0))


def chargers(state: Battlefield) -> Side:
    """The side that charged, in the fisticuffs that are under way."""
    return state.units[state.fights[0].charger].side


def fighting(state: Battlefield, side: Side) -> list[Group]:
    """A side's groups that are in contact with the enemy."""
    names = dict.fromkeys(name for fight in state.fights for name in fight)
    return [state.units[name] for name in names if state.units[name].side == side]


def _seconds(state: Battlefield, unit: Group) -> list[Group]:
    """The groups of its formation that stand where they could support a fighting group (rule 7.1)."""
    shape = state.formation(unit).shape
    groups = state.body(unit)
    if shape == SQUARE:
        return groups
    if shape in COLUMNS:
        behind_it = groups[groups.index(unit) + 1 :]
        return behind_it[:1]
    if shape == LINE:
        return [each for each in groups if state.in_contact(unit, each)]
    behind = ahead(state.grid, unit.square, turned(unit.facing, formations.ABOUT))
    return [each for each in groups if each.square == behind]


def supporting(state: Battlefield, side: Side) -> list[Group]:
    """A side's groups that support its fighting groups, and are not fighting themselves."""
    seconds = {each.id: each for unit in fighting(state, side) for each in _seconds(state, unit)}
    return [unit for unit in seconds.values() if not state.engaged(unit)]


def sharing(state: Battlefield, side: Side) -> list[Group]:
    """The groups among which a side's losses are shared, the fighting groups first."""
    groups = fighting(state, side)
    for unit in fighting(state, side):
        groups += _seconds(state, unit) if state.formation(unit).shape in COLUMNS else state.body(unit)
    return list({unit.id: unit for unit in groups}.values())


# The dice.


def own_dice(unit: Group, enemy: Group, *, charged: bool) -> list[Modifier]:
    """The items of one fighting group's dice, whatever the ground. Those that do not apply are 0."""
    by_gait = unit.kind.weakened if unit.weakened else unit.kind.dice
    amounts = {
        "groups": by_gait[units.GAITS.index(unit.gait)],
        "better_quality": 2 * max(0, unit.kind.quality - enemy.kind.quality),
        "aggressive": 2 if units.AGGRESSIVE in unit.traits else 0,
        "weedy": -1 if units.WEEDY in unit.traits else 0,
        "met_unloaded": -2 if charged and unit.unloaded else 0,
        "no_bayonets": -2 if charged and units.NO_BAYONETS in unit.traits else 0,
        "met_presented": 2 if charged and units.PRESENTED in unit.marks else 0,
        "their_own_shock": -(unit.shock // SHOCK_PER_DIE),
    }
    return [Modifier(key, amount, "10.2") for key, amount in amounts.items()]


def _obstacles(state: Battlefield) -> set[str]:
    """The sorts of obstacle that the charged groups have between them and the chargers."""
    terrain = state.terrain_map.terrain
    found = set()
    for fight in state.fights:
        start = state.units[fight.charger].square
        end = state.units[fight.target].square
        edge = edge_between(start, end)
        if edge in state.terrain_map.lines and edge not in state.ground.bridges:
            found.add(state.terrain_map.lines[edge].going)
        if terrain[end] != terrain[start]:
            found.add(terrain[end].obstacle)
    return found


def chargers_shares(obstacles: Set[str], *, horse_on_square: bool) -> Iterator[Share]:
    """The changes in proportion to the chargers' dice: for those sorts of obstacle, and for horse against a square."""
    if obstacles & {MAJOR, HIGH}:
        yield Share("at_a_major_obstacle", -2)
    elif MINOR in obstacles:
        yield Share("at_a_minor_obstacle", -4)
    if horse_on_square:
        yield Share("horse_against_a_square", -2)


def defenders_shares(obstacles: Set[str], *, is_flanked: bool, horse_on_square: bool) -> Iterator[Share]:
    """The changes in proportion to the dice of those who are charged."""
    if HIGH in obstacles:
        yield Share("behind_a_high_obstacle", 2)
    if is_flanked:
        yield IN_FLANK_OR_REAR
    if horse_on_square:
        yield Share("a_square_against_horse", 2)


def _shares(state: Battlefield, side: Side) -> Iterator[Share]:
    """The changes in proportion to a side's dice: for obstacles, a flank or rear, and horse against a square."""
    charging = fighting(state, chargers(state))
    charged = fighting(state, ENEMY[chargers(state)])
    horse_on_square = charging[0].arm == HORSE and any(state.formation(unit).shape == SQUARE for unit in charged)
    if side == chargers(state):
        return chargers_shares(_obstacles(state), horse_on_square=horse_on_square)
    is_flanked = any(flanked(state, unit, enemy) for unit in charged for enemy in state.opponents(unit))
    return defenders_shares(_obstacles(state), is_flanked=is_flanked, horse_on_square=horse_on_square)


def dice(state: Battlefield, side: Side) -> tuple[Modifier, ...]:
    """The items of a side's dice in the fisticuffs that are under way (rule 10.2)."""
    groups = fighting(state, side)
    is_charging = side == chargers(state)
    by_group = []
    for unit in groups:
        best_enemy = max(state.opponents(unit), key=lambda enemy: enemy.kind.quality)
        by_group.append(own_dice(unit, best_enemy, charged=not is_charging))
    items = [alike[0]._replace(amount=total(alike)) for alike in zip(*by_group, strict=True)]
    items.append(Modifier("leaders", sum(leader.rating for leader in state.leaders_with(groups)), "10.2"))
    items.append(Modifier("cards_played", state.forces[side].cards_in_fight, "10.2"))
    if is_charging and units.TALLY_HO in state.acting.played:
        items.append(Modifier("tally_ho", TALLY_HO_DICE * len(groups), "5.4"))
    supports = [unit for unit in supporting(state, side) if not unit.weakened]
    items.append(Modifier("support", SUPPORT_DICE * len(supports), "10.2"))
    for share in _shares(state, side):
        items.append(share.of(total(items)))
    return tuple(item for item in items if item.amount)


def strength(state: Battlefield, side: Side) -> Strength:
    """A side's strength in the fisticuffs that are under way."""
    is_ambushed = side != chargers(state) and state.acting.ambush
    return Strength.of(fighting(state, side), total(dice(state, side)), is_ambushed)


# What comes of them.


def harm(rolled: Sequence[int], victim: Strength | None = None) -> Harm:
    """What one side's roll does to the other. With no `victim`, the shock is as the dice show it (rule 10.3)."""
    shock_factor = victim.shock_factor if victim else 1
    return Harm(kills=scoring(rolled, KILLS), shock=scoring(rolled, SHOCKS) * shock_factor)


def expected_harm(striker: Strength, victim: Strength) -> ExpectedHarm:
    """The mean of the `harm` that one side's dice do to the other in a round."""
    one_of_each_face = harm(range(1, DIE + 1), victim)
    return ExpectedHarm(striker.dice * (one_of_each_face.kills / DIE), striker.dice * one_of_each_face.shock / DIE)


def margin(ours: Strength, our_kills: int, theirs: Strength, their_kills: int) -> int:
    """Our kills less theirs in a round, up to the most that matters. A stubborn side that loses by one draws."""
    lead = our_kills - their_kills
    if (lead == 1 and theirs.stubborn) or (lead == -1 and ours.stubborn):
        return 0
    return max(-len(DEFEATS), min(len(DEFEATS), lead))


def defeat_by(winning_margin: int) -> Defeat:
    """The row of the table of defeats for a `margin` above 0."""
    return DEFEATS[winning_margin - 1]


@lru_cache(maxsize=1 << 11)
def margins(ours: Strength, theirs: Strength) -> dict[int, float]:
    """The chance of each `margin` in a round between two sides."""
    chances = dict.fromkeys(range(-len(DEFEATS), len(DEFEATS) + 1), 0.0)
    our_spread = spread(ours.dice, at_least(KILLS))
    their_spread = spread(theirs.dice, at_least(KILLS))
    for (our_kills, our_chance), (their_kills, their_chance) in product(enumerate(our_spread), enumerate(their_spread)):
        chances[margin(ours, our_kills, theirs, their_kills)] += our_chance * their_chance
    return chances
