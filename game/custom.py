"""A battle being set up from nothing: rolled or borrowed ground, bought armies, and the umpire's options."""

import secrets
from collections import Counter
from dataclasses import replace
from random import Random

from game.core.dice import SeededDice
from game.core.grid import Square
from game.core.ground import OPEN, Ground
from game.core.ruleset import AnyRuleset, UnitOption
from game.core.scenario import Army, Scenario, Setting, Unit, Value, fresh_id
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side

NAMES = {ATTACKER: "Red army", DEFENDER: "Blue army"}
SEEDS = 10**6


class CustomBattle:
    """The seed decides the ground, any army that nobody has chosen by hand, the leaders' values and the dice."""

    def __init__(self, ruleset: AnyRuleset, seed: int | None = None, recipe: str = "") -> None:
        assert ruleset.umpire
        self.ruleset, self.umpire, self.unit_options = ruleset, ruleset.umpire, ruleset.schema.unit_options
        self.seed = secrets.randbelow(SEEDS) if seed is None else seed
        self.source: str | Ground = recipe or next(iter(ruleset.schema.recipes))
        """A recipe, or a map's ground."""
        self.points = self.umpire.points
        self.options: dict[str, Value] = {}
        self.chosen: dict[Side, Counter[int]] = {}
        """For an army that has been built by hand, how many it has of each ware, by number."""
        self.gifts: set[Square] = set()
        self.commissions = ""
        """What the leaders rolled, once the set-up is `finished`."""
        self._redraws: Counter[Side] = Counter()
        self.lay_ground()

    def lay_ground(self) -> None:
        """After the seed or the source has changed. The ground stays put while the armies are changed."""
        bare = Scenario(
            "Custom battle",
            self.ruleset.name,
            Ground(self.ruleset.schema.grid),
            {side: Army(NAMES[side]) for side in SIDES},
        )
        self.gifts, self.rolls = set(), list[tuple[str, str]]()
        if isinstance(self.source, Ground):
            self._laid = replace(bare, ground=self.source)
        else:
            self._laid, self.rolls = self.umpire.survey(replace(bare, recipe=self.source), SeededDice(self.seed))
        self.refresh()

    def roll_again(self) -> None:
        self.seed = secrets.randbelow(SEEDS)
        self._redraws.clear()
        self.lay_ground()

    def refresh(self) -> None:
        """After anything else has changed."""
        ground = self._laid.ground
        for square in self.gifts:
            ground = ground.with_terrain(square, self.umpire.gift)
        self.terms = self.umpire.terms(ground, self.points)
        self._field = replace(self._laid, ground=ground, options={**self.terms.options, **self.options})
        self.bought = {side: self.chosen[side] if side in self.chosen else self._sensible(side) for side in SIDES}
        self.scenario = self._with(self.bought)
        self.faults = [flaw.message for flaw in self.ruleset.schema.flaws(self.scenario)]
        self.faults += [
            f"The {side} has spent {over} too many points." for side in SIDES if (over := -self.left(side)) > 0
        ]
        self._can_buy: dict[tuple[Side, int], bool] = {}

    def _sensible(self, side: Side) -> Counter[int]:
        random = Random(f"{self.seed} {side} {self._redraws[side]}")
        units = self.umpire.sensible_army(self._field, side, self.terms.budgets[side], random)
        offered = [unit_option.unit for unit_option in self.unit_options]
        return Counter(offered.index(replace(unit, id="")) for unit in units)

    def _with(self, bought: dict[Side, Counter[int]]) -> Scenario:
        scenario, taken = self._field, list[str]()
        for side in SIDES:
            units: list[Unit] = []
            for unit in (
                *(self.unit_options[number].unit for number in sorted(bought[side].elements())),
                *self._field.armies[side].units,
            ):
                taken.append(fresh_id(side, taken, self.ruleset.schema.grid))
                units.append(replace(unit, id=taken[-1]))
            scenario = scenario.with_units(side, units)
        return scenario

    def left(self, side: Side) -> int:
        return self.terms.budgets[side] - sum(self.unit_options[number].cost for number in self.bought[side].elements())

    def can_buy(self, side: Side, unit_option: UnitOption) -> bool:
        """Whether there are the points for one more, and room to deploy it."""
        number = self.unit_options.index(unit_option)
        if (side, number) not in self._can_buy:
            larger = self._with({**self.bought, side: self.bought[side] + Counter([number])})
            fits = all(flaw.message in self.faults for flaw in self.ruleset.schema.flaws(larger))
            self._can_buy[side, number] = (
                fits and unit_option.cost <= self.left(side) and self.bought[side][number] < 12
            )
        return self._can_buy[side, number]

    def count(self, side: Side, unit_option: UnitOption) -> int:
        return self.bought[side][self.unit_options.index(unit_option)]

    def buy(self, side: Side, unit_option: UnitOption, more: int) -> None:
        self.chosen[side] = Counter(self.bought[side])
        self.chosen[side][self.unit_options.index(unit_option)] += more
        self.refresh()

    def disband(self, side: Side) -> None:
        self.chosen[side] = Counter()
        self.refresh()

    def buy_sensibly(self, side: Side) -> None:
        """Asked twice running, it gives another army."""
        if self.chosen.pop(side, None) is None:
            self._redraws[side] += 1
        self.refresh()

    def toggle_gift(self, square: Square) -> None:
        if self._laid.ground.terrain(square) == OPEN:
            self.gifts ^= {square}
            self.refresh()

    def option(self, setting: Setting) -> Value:
        return self.scenario.options.get(setting.name, setting.default)

    def set_option(self, setting: Setting, value: Value) -> None:
        self.options[setting.name] = value
        self.refresh()

    def finished(self) -> Scenario:
        """With its leaders' values rolled only now, so that nobody can buy until he gets a good one."""
        scenario, random, notes = self.scenario, Random(f"{self.seed} commissions"), list[str]()
        for side in SIDES:
            rolled = [
                self.umpire.commission(unit, lambda sides: random.randint(1, sides))
                for unit in scenario.armies[side].units
            ]
            scenario = scenario.with_units(side, [unit for unit, _ in rolled])
            notes += [note for _, note in rolled if note]
        self.commissions = " ".join(notes)
        briefing = "\n".join([f"Set up from seed {self.seed}.", self.umpire.scouting(scenario), *notes])
        return replace(scenario, briefing=briefing)

    @property
    def dice_seed(self) -> int:
        """Not the seed itself, whose dice the ground has had."""
        return self.seed + SEEDS
