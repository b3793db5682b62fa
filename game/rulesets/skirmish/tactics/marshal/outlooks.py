"""What it is worth for one of the marshal's parties to stand in some way: its mission, its blows and the enemy's."""

from collections.abc import Sequence
from functools import cached_property
from math import sqrt
from typing import NamedTuple

from game.core.caching import Lazy
from game.core.grid import Square, SquareSet, contains, square_set, squares_in
from game.core.sides import ENEMY
from game.rulesets.skirmish import leaders
from game.rulesets.skirmish.formations import Station
from game.rulesets.skirmish.tactics.leadership import SPRUNG
from game.rulesets.skirmish.tactics.marshal.detours import detour
from game.rulesets.skirmish.tactics.marshal.fire import Salvo
from game.rulesets.skirmish.tactics.marshal.parties import Party, Place, Readiness, Stance, stance_of
from game.rulesets.skirmish.tactics.marshal.situation import Blows, Situation, nearest_salvo
from game.rulesets.skirmish.tactics.order_values import ESCORT, WAGON_IN_PERIL
from game.rulesets.skirmish.terrain import SCALE
from game.rulesets.skirmish.units import ATTACK_COLUMN, CLOSED_COLUMN, LIMBERED, LINE, SQUARE, TRAIN, Group
from game.tabletop.geometry import room_ahead, turned
from game.tabletop.pieces import Commander
from game.tabletop.sight import sight_line
from game.tabletop.tactics.battle_line import shoulders

STATES = tuple(Readiness)
SECOND_BLOW = 0.2
"""How much the blows at any but a party's best target count."""
SCREENED = 0.35
"""What an enemy's fire is multiplied by if he has a nearer target, at which he must fire unless he is directed."""
YET_TO_ACT = 1.25
"""What an enemy's blows are multiplied by if he could strike in this turn, and again early in the next."""
RELUCTANT = 0.3
"""How much its own blows count for a party that seeks no fight, or is wanted elsewhere."""
SHAPES = {LINE: 0.12, ATTACK_COLUMN: 0.06, CLOSED_COLUMN: -0.02, SQUARE: -0.1}
"""What each group gains by standing in a shape, apart from any blows."""
A_POINT = 1.2
"""What it is worth to take one of the enemy's deployment points."""
LEAST_CAUTION = 0.65
IN_COLUMN = 0.25
"""What a party under threat loses for each group that has comrades before it."""
BRINK = 0.18
"""What a group under threat loses for each square by which it is within four of the board's edge behind it."""


class Outlook(NamedTuple):
    """What it is worth for a party to stand in some way."""

    values: tuple[float, ...]
    """For each `Readiness` that its activation could end with."""
    volley: float
    """The worth of a volley from there."""
    presented: float
    """The worth of a controlled one."""
    next_volley: float
    """The worth of the volley that it is likeliest to fire next, from there or from closer."""
    hurry: float
    """What a turn's march towards its goals would be worth."""
    restlessness: float
    """What it would lose if it could not move in its next activation."""


class Outlooks:
    """Gives an `Outlook` for any stance of one party, as everyone else stands."""

    def __init__(self, situation: Situation, party: Party) -> None:
        self.situation = situation
        self.party = party
        self.values = situation.values
        self.state = situation.state
        self.doctrine = self.values.doctrine
        self.enemies = situation.nearest(party, situation.enemies)
        self._others = self.state.occupied & ~party.stance.squares
        self._friends = [each for each in situation.friends if not each.stance.squares & party.stance.squares]
        self._own_values = {unit.id: self.values.values_by_id[unit.id] for unit in party.groups}
        self.square_values = max(self._own_values.values(), key=lambda each: each.urgency)
        """Those of the group that is in most of a hurry."""
        self.goals = self.square_values.goals
        lead = party.lead
        briefing = self.values.briefing
        # An enemy who has not yet moved will most likely come on, and it is too soon to get out of his range.
        is_waiting = briefing.is_winning and briefing.enemy_is_still and not briefing.enemy_is_passive
        is_keen = (is_waiting or self.goals.seeks_a_fight) and not self.square_values.is_on_its_way(lead, lead.square)
        self.keenness = 1 if is_keen else RELUCTANT
        self.caution = 1 if is_waiting else self._caution()
        """What its fear of losses is multiplied by."""
        self._known: dict[tuple[tuple[Place, ...], str], Outlook] = {}
        self._other_targets: Lazy[Party, list[Blows]] = Lazy(self._blows_at_friends)

    def _caution(self) -> float:
        """The caution of its mission. A force that is losing is never reckless, until its time is running out."""
        if self.values.briefing.is_winning:
            return self.goals.caution
        time_in_hand = min(1, (self.state.turns - self.state.turn) / self.doctrine.deadline)
        return max(LEAST_CAUTION, self.goals.caution) * max(0.25, time_in_hand)

    def of(self, stations: Sequence[Station], shape: str) -> Outlook:
        """The outlook if the groups stand in those stations, the foremost first, in that shape."""
        places = tuple([Place(square, facing) for _, square, facing in stations])
        if (places, shape) not in self._known:
            self._known[places, shape] = self._outlook(
                stations, stance_of(self.state.grid, places, shape), self.enemies
            )
        return self._known[places, shape]

    @cached_property
    def now(self) -> Outlook:
        """The outlook as the party stands."""
        return self.of([Station(unit, unit.square, unit.facing) for unit in self.party.groups], self.party.stance.shape)

    def after_a_fight(self, stations: Sequence[Station], shape: str, enemy: Party) -> Outlook:
        """The outlook where a charge would end, with its target still as much to be reckoned with as it is now."""
        stance = stance_of(self.state.grid, tuple([Place(square, facing) for _, square, facing in stations]), shape)
        rest = [each for each in self.enemies if each is not enemy]
        here = [Station(unit, unit.square, unit.facing) for unit in self.party.groups]
        there, without = self._outlook(stations, stance, rest), self._outlook(here, self.party.stance, rest)
        values = zip(self.now.values, there.values, without.values, strict=True)
        return self.now._replace(values=tuple([now + after - before for now, after, before in values]))

    def _outlook(self, stations: Sequence[Station], stance: Stance, enemies: Sequence[Party]) -> Outlook:
        doctrine, rivalries = self.doctrine, self.situation.rivalries
        troops = self._others | stance.squares
        ours = [rivalries[self.party, each].blows(stance, each.stance, troops, [each.readiness]) for each in enemies]
        salvo = nearest_salvo(blows.salvo for blows in ours)
        chances = [self._chance_offered(blows, salvo) for blows in ours]
        opening = self.keenness * ((1 - SECOND_BLOW) * max(chances, default=0) + SECOND_BLOW * sum(chances))
        dangers = self._dangers(stance, troops, enemies)
        value = (
            opening + self._ground_worth(stations, stance, is_firing=bool(salvo.worth)) - self._masking(stance.squares)
        )
        value -= min(1, dangers[Readiness.LOADED]) * (
            self._brink(stance) + IN_COLUMN * (len(stance.places) - len(stance.front))
        )
        close_volley = max([blows.close_volley for blows in ours], default=0)
        can_fire = LIMBERED not in self.party.lead.marks
        best_charge = max([blows.charges[0] for blows in ours], default=0)
        hurry = self._hurry(stations[0])
        return Outlook(
            values=tuple([value - danger for danger in dangers]),
            volley=salvo.worth if can_fire else 0,
            presented=salvo.presented if can_fire else 0,
            next_volley=max(salvo.worth, close_volley),
            hurry=hurry,
            restlessness=hurry + doctrine.ambition * max(0, best_charge - salvo.worth),
        )

    def _chance_offered(self, blows: Blows, salvo: Salvo) -> float:
        """What it is worth to have those blows in prospect, for a party that would have to fire that salvo."""
        is_distracted = salvo.worth and blows.salvo.distance > salvo.distance
        fire = blows.fire * SCREENED if is_distracted else blows.fire
        return max(self.doctrine.fire * fire, self.doctrine.ambition * blows.charges[0])

    # The enemy's blows.

    def _blows_at_friends(self, enemy: Party) -> list[Blows]:
        """What an enemy could do to the other parties that are near him."""
        return [
            self.situation.as_they_stand[enemy, friend] for friend in self.situation.nearest(enemy, self._friends)[:2]
        ]

    def _dangers(self, stance: Stance, troops: SquareSet, enemies: Sequence[Party]) -> list[float]:
        """For each `Readiness`, what the enemy's blows would cost. One who has another target adds less to that."""
        doctrine = self.doctrine
        dangers = [0.0 for _ in STATES]
        for enemy in enemies:
            if enemy.is_broken:
                continue
            blows = self.situation.rivalries[enemy, self.party].blows(enemy.stance, stance, troops, STATES)
            if not blows.fire and not blows.charges[0]:
                continue
            others = self._other_targets[enemy]
            fire = doctrine.caution * blows.fire
            if nearest_salvo(each.salvo for each in others).distance < blows.salvo.distance:
                fire *= SCREENED
            anyway = max(
                [max(doctrine.caution * each.fire, doctrine.wariness * each.charges[0]) for each in others], default=0
            )
            weight = self.caution * (1 if enemy.has_acted else YET_TO_ACT)
            for readiness in STATES:
                worst = max(fire, doctrine.wariness * blows.charges[readiness])
                dangers[readiness] += weight * (worst - doctrine.sharing * min(worst, anyway))
        return dangers

    def _brink(self, stance: Stance) -> float:
        """What it costs to have so little room behind that giving ground would mean leaving the board."""
        backwards = turned(self.values.square_values.axis, 2)
        return BRINK * sum([max(0, 4 - room_ahead(self.state.grid, square, backwards)) for square, _ in stance.places])

    # The ground and the mission.

    @cached_property
    def _lanes(self) -> list[tuple[SquareSet, float]]:
        """The squares that each near friend's fire passes through, with the worth of the fire of one of its groups."""
        lanes = []
        for friend in self.situation.nearest(self.party, self._friends):
            salvo = self.situation.salvo_of(friend)
            lanes += [
                (sight_line(self.state.grid, *shot).through, salvo.worth / len(salvo.shots)) for shot in salvo.shots
            ]
        return lanes

    def _masking(self, squares: SquareSet) -> float:
        """What friends lose of their fire if the party stands in those squares."""
        return sum([worth for through, worth in self._lanes if through & squares])

    def _near_enough(self) -> float:
        """How many squares from its goals the party is content to be."""
        if self.goals.is_errand or self.goals.is_post:
            return self.goals.latitude + 1
        return max(2, self.square_values.temper(self.party.lead).near_enough + 1)

    def _hurry(self, station: Station) -> float:
        """What a turn's march towards its goals would be worth to the party, from there."""
        to_go = self.square_values.distance(station.group, station.square) + self.goals.latitude - self._near_enough()
        return self.goals.urgency * len(self.party.groups) * max(0, min(2, to_go))

    def _ground_worth(self, stations: Sequence[Station], stance: Stance, *, is_firing: bool) -> float:
        """What the party's mission makes of those stations, and what its shape is worth."""
        worth = sum(
            [
                self._own_values[unit.id].mission_worth(unit, square, facing, is_firing)
                for unit, square, facing in stations
            ]
        )
        if stance.shape and self.goals.urgency:
            extra = detour(
                self.state.ground, stance, self.goals.squares, self._near_enough(), afoot=self.party.lead.afoot
            )
            worth -= self.goals.urgency * len(stations) * extra
        worth += self._worth_of_duties(stance.squares) + self._worth_of_company(stance)
        return worth + SHAPES.get(stance.shape, 0) * len(stations)

    @cached_property
    def _enemy_points(self) -> SquareSet:
        """The squares of the enemy's deployment points."""
        return square_set(point.square for point in self.state.points(ENEMY[self.values.side]))

    @cached_property
    def _ambushed(self) -> SquareSet:
        """The squares that groups of the enemy's who are still hidden could spring upon."""
        state, enemy = self.state, ENEMY[self.values.side]
        squares = 0
        if any(state.may_deploy(unit.id) for unit in state.army(enemy)):
            for point in state.points(enemy):
                squares |= state.tape.within[point.square, SPRUNG]
        return squares

    def _worth_of_duties(self, squares: SquareSet) -> float:
        """What it is worth to take a deployment point or to guard a wagon. A wagon shuns an ambuscade."""
        if self.party.lead.arm == TRAIN:
            return -WAGON_IN_PERIL if squares & self._ambushed else 0
        taken, guarding = squares & self._enemy_points, squares & self.values.by_a_wagon
        return A_POINT * taken.bit_count() + ESCORT * guarding.bit_count()

    @cached_property
    def _places_in_line(self) -> set[Place]:
        """For a lone group, the places in which it could be joined to near friends in a line."""
        lead, places = self.party.lead, set()
        if lead.formed and not self.party.stance.shape:
            for friend in self.situation.nearest(self.party, self._friends):
                if friend.lead.arm == lead.arm and friend.lead.formed and friend.stance.shape in ("", LINE):
                    for square, facing in friend.stance.places:
                        places |= {
                            Place(each, facing) for each in squares_in(shoulders(self.state.grid, square, facing))
                        }
        return places

    @cached_property
    def _leaders_to_follow(self) -> list[Commander]:
        """For a party that has no leader with it, those who could give it orders if it were near enough."""
        if self.party.mettle.statuses:
            return []
        return self.state.leaders_with(
            unit for friend in self._friends if not friend.is_broken for unit in friend.groups
        )

    def _worth_of_company(self, stance: Stance) -> float:
        """What it is worth to stand where a line could be formed, less what it costs to be beyond a leader's range."""
        ranges = self.state.tape.ranges[stance.places[0].square]
        beyond = min([ranges[each.square] - leaders.command_range(each) for each in self._leaders_to_follow], default=0)
        worth = self.doctrine.line if stance.places[0] in self._places_in_line else 0
        return worth - self.doctrine.company * sqrt(max(0, beyond / SCALE))

    def progress(self, unit: Group, square: Square) -> float:
        """A quick idea of what a square does for a group's mission, for choosing the moves that are worth a look."""
        own = self._own_values[unit.id]
        return own.goals.prize * contains(own.prizes, square) - own.urgency * own.distance(unit, square)
