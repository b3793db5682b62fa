"""Battles to learn from and to be measured on: ordinary custom battles, and whatever else an author might write."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from game.core.dice import SeededDice
from game.core.ground import Ground
from game.core.scenario import Army, Scenario, Unit
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.rulesets.battleboard import recruiting, setup
from game.rulesets.battleboard.pieces import cost
from game.rulesets.battleboard.survey import FIELD, STORM, Survey, north_to_south, west_to_east
from game.rulesets.battleboard.terrain import GRID, LINES

Recruiter = Callable[[Scenario, Side, int, Random], list[Unit]]


def bare(ground: Ground) -> Scenario:
    return Scenario("Trial", "battleboard", ground, {side: Army(side.capitalize()) for side in SIDES})


def rolled_ground(random: Random, recipe: str) -> Scenario:
    while not (survey := Survey(recipe, SeededDice(random.getrandbits(60)))).passable():
        pass
    return survey.laid_under(bare(survey.ground))


def awkward_ground(random: Random) -> Scenario:
    """Rivers and walls with one far crossing, stretches of line, and thick terrain. Foot can still cross it."""
    while True:
        survey = Survey(FIELD, SeededDice(random.getrandbits(60)))
        ground = Ground(GRID, survey.ground.squares)
        for _ in range(random.choice((1, 1, 2))):
            edges = (west_to_east if random.random() < 0.75 else north_to_south)(random.choice((2, 3, 3, 4)))
            if random.random() < 0.6:
                ground = ground.with_line(edges, random.choice(("river", "river", "wall", "stream")))
                ground = ground.with_bridge(edges[random.choice((0, 0, 1, 2, 3, 4, 5, 5))])
            else:
                start = random.randrange(4)
                ground = ground.with_line(edges[start : start + random.randint(2, 5)], random.choice(list(LINES)))
        for square in random.sample(GRID.squares, random.randrange(7)):
            ground = ground.with_terrain(square, random.choice(("forest", "forest", "wood", "hill", "village")))
        survey.ground = ground
        if survey.passable():
            return bare(ground)


def motley_army(scenario: Scenario, side: Side, points: int, random: Random) -> list[Unit]:
    """Whatever a player might buy, sensible or not."""
    unit_options = [unit_option for unit_option in recruiting.UNIT_OPTIONS if unit_option.cost]
    tastes = [random.random() ** 3 * (0.3 if unit_option.unit.settings else 1) for unit_option in unit_options]
    army = [random.choice([unit_option.unit for unit_option in unit_options if not unit_option.token])]
    for unit_option in random.choices(unit_options, tastes, k=16):
        if sum(map(cost, army)) + unit_option.cost <= points:
            army.append(unit_option.unit)
    if random.random() < 0.2:
        army.append(Unit("", "wagon"))
    return army


def with_army(scenario: Scenario, side: Side, units: list[Unit], random: Random) -> Scenario:
    """The units are given ids, and leaders their values. Anything that the ground brought with it is kept."""
    commissioned = [recruiting.commission(unit, lambda sides: random.randint(1, sides)).unit for unit in units]
    army = [*commissioned, *scenario.armies[side].units]
    return scenario.with_units(side, [replace(unit, id=f"{side[0].upper()}{n}") for n, unit in enumerate(army, 1)])


def _ordinary(random: Random) -> Scenario:
    scenario = rolled_ground(random, STORM if random.random() < 0.25 else FIELD)
    budgets = recruiting.terms(scenario.ground, "", recruiting.POINTS).budgets
    for side in SIDES:
        scenario = with_army(scenario, side, recruiting.sensible_army(scenario, side, budgets[side], random), random)
    return scenario


def _unusual(random: Random) -> Scenario:
    kind = random.random()
    scenario = awkward_ground(random) if kind < 0.5 else rolled_ground(random, FIELD if kind < 0.8 else STORM)
    ground = scenario.ground
    for square in random.sample(range(6, 18), random.choice((0, 0, 0, 1, 3))):
        if square not in ground.squares:
            ground = ground.with_terrain(square, "earthworks")
    options = dict(scenario.options)
    for name, values in (
        ("turns", (2, 3, 4, 5, 6, 8, 10, 16, 20)),
        ("break_at", (25, 33, 40, 50, 60, 75, 75, 85, 100)),
        ("to_hit", ("under", "at_or_under")),
        ("dispensation", (True, False)),
    ):
        if random.random() < 0.25:
            options[name] = random.choice(values)
    scenario = replace(scenario, ground=ground, options=options)

    budgets = dict(recruiting.terms(ground, "", random.choice((5, 8, 12, 16, 20, 24, 28, 32, 36))).budgets)
    weaker = random.choice((ATTACKER, DEFENDER, DEFENDER))
    budgets[weaker] = max(2, round(budgets[weaker] * random.choice((1, 1, 1, 0.85, 0.7, 0.5, 0.33, 0.2))))
    for side in SIDES:
        recruiter: Recruiter = motley_army if random.random() < 0.5 else recruiting.sensible_army
        scenario = with_army(scenario, side, recruiter(scenario, side, budgets[side], random), random)
    return scenario


def _sound(make: Callable[[Random], Scenario], random: Random) -> Scenario:
    while setup.flaws(scenario := make(random)):
        pass
    return scenario


def training_battle(random: Random) -> Scenario:
    """Nobody is deployed yet."""
    return _sound(_ordinary if random.random() < 0.55 else _unusual, random)


def won_battle(random: Random, stronger: Side, odds: float = 3) -> Scenario:
    """On awkward ground, one side has at least so many times the other's points. The other may have only one unit."""

    def make(random: Random) -> Scenario:
        scenario = awkward_ground(random)
        remnant = [
            Unit("", random.choice(("foot", "foot", "elite_foot", "reiters"))) for _ in range(random.randint(1, 3))
        ]
        points = round(odds * max(4, sum(map(cost, remnant))))
        scenario = with_army(scenario, ENEMY[stronger], remnant, random)
        return with_army(scenario, stronger, recruiting.sensible_army(scenario, stronger, points, random), random)

    return _sound(make, random)
