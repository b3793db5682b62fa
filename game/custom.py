"""A battle being set up from nothing: rolled or borrowed ground, bought armies, and the umpire's options."""

import secrets
from collections import Counter
from dataclasses import replace
from random import Random

from game.core.dice import SeededDice
from game.core.grid import Square
from game.core.ground import OPEN, Ground
from game.core.ruleset import AnyRuleset, UnitOption
from game.core.scenario import Army, Flaw, Scenario, Setting, Unit, Value, fresh_id
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side

NAMES = {ATTACKER: "Red army", DEFENDER: "Blue army"}
SEEDS = 10**6
MOST_OF_A_KIND = 12
"""How many of one unit option an army may buy."""

Purchases = Counter[int]
"""How many an army has of each unit option, by the option's place in the ruleset's list."""


class CustomBattle:
    """The choices that a player makes in setting up a battle, and the scenario that they come to.

    The seed decides the ground, any army that nobody has chosen by hand, the leaders' values and the dice. After
    changing `seed` or `source` call `lay_ground`, and after changing `points` call `refresh`.
    """

    def __init__(self, ruleset: AnyRuleset, seed: int | None = None, recipe: str = "") -> None:
        assert ruleset.umpire
        self.ruleset = ruleset
        self.umpire = ruleset.umpire
        self.unit_options = ruleset.schema.unit_options
        self.seed = secrets.randbelow(SEEDS) if seed is None else seed
        self.source: str | Ground = recipe or next(iter(ruleset.schema.recipes))
        """Where the ground comes from: the name of a recipe, or a map's ground."""
        self.points = self.umpire.points
        self.options: dict[str, Value] = {}
        """The options that the player has set, which overrule the umpire's."""
        self.chosen: dict[Side, Purchases] = {}
        """The armies that have been built by hand."""
        self.gifts: set[Square] = set()
        """The squares that have been granted the umpire's gift of terrain."""
        self.rolls: list[tuple[str, str]] = []
        """What was rolled for the ground, item by item."""
        self.commissions = ""
        """What the leaders rolled, once the set-up is `finished`."""
        self._redraws: Counter[Side] = Counter()
        self.lay_ground()

    def lay_ground(self) -> None:
        """Roll or borrow the ground from the seed and the source, take back any gifts, and work out all the rest."""
        bare = Scenario(
            title="Custom battle",
            ruleset=self.ruleset.name,
            ground=Ground(self.ruleset.schema.grid),
            armies={side: Army(NAMES[side]) for side in SIDES},
        )
        self.gifts = set()
        if isinstance(self.source, Ground):
            self._as_laid = replace(bare, ground=self.source)
            self.rolls = []
        else:
            self._as_laid, self.rolls = self.umpire.surveyor.survey(
                replace(bare, recipe=self.source), SeededDice(self.seed)
            )
        self.refresh()

    def roll_again(self) -> None:
        """Take a new seed at random, and lay the ground from it."""
        self.seed = secrets.randbelow(SEEDS)
        self._redraws.clear()
        self.lay_ground()

    def refresh(self) -> None:
        """Work out `terms`, `bought`, `scenario` and `faults` from the present choices. The ground is not rolled."""
        ground = self._as_laid.ground
        for square in self.gifts:
            ground = ground.with_terrain(square, self.umpire.surveyor.gift)
        self.terms = self.umpire.surveyor.terms(
            ground, self.source if isinstance(self.source, str) else "", self.points
        )
        self._before_buying = replace(self._as_laid, ground=ground, options={**self.terms.options, **self.options})
        self.bought = {side: self.chosen[side] if side in self.chosen else self._sensible_army(side) for side in SIDES}
        self.scenario = self._scenario_with(self.bought)
        self._flaws: list[Flaw] = list(self.ruleset.schema.flaws(self.scenario))
        self.faults = [flaw.message for flaw in self._flaws]
        """Each reason why the battle cannot yet be fought, as a sentence."""
        for side in SIDES:
            if self.left(side) < 0:
                self.faults.append(f"The {side} has spent {-self.left(side)} too many points.")
        self._known_room: dict[tuple[Side, int], bool] = {}

    def _sensible_army(self, side: Side) -> Purchases:
        """What the umpire would buy with a side's points."""
        random = Random(f"{self.seed} {side} {self._redraws[side]}")
        units = self.umpire.recruiter.sensible_army(self._before_buying, side, self.terms.budgets[side], random)
        offered = [unit_option.unit for unit_option in self.unit_options]
        return Counter(offered.index(replace(unit, id="")) for unit in units)

    def _scenario_with(self, bought: dict[Side, Purchases]) -> Scenario:
        """The scenario in which each side has those purchases, and then any units that came with the ground."""
        scenario = self._before_buying
        taken_ids: list[str] = []
        for side in SIDES:
            purchased = [self.unit_options[number].unit for number in sorted(bought[side].elements())]
            units: list[Unit] = []
            for unit in (*purchased, *self._before_buying.armies[side].units):
                unit_id = fresh_id(side, taken_ids, self.ruleset.schema.grid)
                taken_ids.append(unit_id)
                units.append(replace(unit, id=unit_id))
            scenario = scenario.with_units(side, units)
        return scenario

    def left(self, side: Side) -> int:
        """The points that a side has yet to spend, which are negative if it has spent too many."""
        spent = sum(self.unit_options[number].cost for number in self.bought[side].elements())
        return self.terms.budgets[side] - spent

    def count(self, side: Side, unit_option: UnitOption) -> int:
        """How many of a unit option a side has."""
        return self.bought[side][self.unit_options.index(unit_option)]

    def can_buy(self, side: Side, unit_option: UnitOption) -> bool:
        """Whether a side has the points for one more of a unit option, and room to deploy it."""
        if unit_option.cost > self.left(side) or self.count(side, unit_option) >= MOST_OF_A_KIND:
            return False
        return self._has_room(side, self.unit_options.index(unit_option))

    def _has_room(self, side: Side, number: int) -> bool:
        """Whether one more of the unit option of that number would break no rule that is not broken already."""
        if (side, number) not in self._known_room:  # a screen asks at every frame, and the answer takes a search
            larger = self._scenario_with({**self.bought, side: self.bought[side] + Counter([number])})
            self._known_room[side, number] = all(flaw in self._flaws for flaw in self.ruleset.schema.flaws(larger))
        return self._known_room[side, number]

    def buy(self, side: Side, unit_option: UnitOption, more: int) -> None:
        """Add so many of a unit option to a side's army, or take some away if `more` is negative."""
        self.chosen[side] = Counter(self.bought[side])
        self.chosen[side][self.unit_options.index(unit_option)] += more
        self.refresh()

    def disband(self, side: Side) -> None:
        """Take away all that a side has bought."""
        self.chosen[side] = Counter()
        self.refresh()

    def buy_sensibly(self, side: Side) -> None:
        """Let the umpire buy a side's army. If he already has, he buys a different one."""
        if side in self.chosen:
            del self.chosen[side]
        else:
            self._redraws[side] += 1
        self.refresh()

    def toggle_gift(self, square: Square) -> None:
        """Grant the umpire's gift of terrain in a square that was laid open, or take it back."""
        if self._as_laid.ground.terrain(square) == OPEN:
            self.gifts ^= {square}
            self.refresh()

    def option(self, setting: Setting) -> Value:
        """The value that one of the ruleset's options has in this battle."""
        return setting.of(self.scenario.options)

    def set_option(self, setting: Setting, value: Value) -> None:
        """Give one of the ruleset's options a value, which overrules the umpire's."""
        self.options[setting.name] = value
        self.refresh()

    def finished(self) -> Scenario:
        """The scenario to be fought, with its briefing, and with its leaders' values rolled.

        They are rolled only at the end, so that nobody can go on buying until he gets a good one.
        """
        random = Random(f"{self.seed} commissions")
        scenario = self.scenario
        notes = []
        for side in SIDES:
            units = []
            for bought in scenario.armies[side].units:
                unit, note = self.umpire.recruiter.commission(bought, lambda sides: random.randint(1, sides))
                units.append(unit)
                if note:
                    notes.append(note)
            scenario = scenario.with_units(side, units)
        self.commissions = " ".join(notes)
        briefing = "\n".join([f"Set up from seed {self.seed}.", self.umpire.scouting(scenario), *notes])
        return replace(scenario, briefing=briefing)

    @property
    def dice_seed(self) -> int:
        """The seed for the battle's dice. It differs from `seed`, whose dice have been used for the ground."""
        return self.seed + SEEDS
