"""Armies that are yet to be deployed, on ground that is scattered at random, with the enemy in any direction."""

from random import Random

from game.core.grid import Grid
from game.core.ground import Ground
from game.core.scenario import Army, Scenario, Unit
from game.core.sides import SIDES
from tests.tabletop.images import Image

KINDS = {
    "napoleonic": ("line_infantry", "skirmish_company", "dragoons", "field_battery", "commander"),
    "brigade-orders": ("foot", "skirmishers", "cavalry", "guns", "brigadier"),
    "pike-and-shot": ("pike_and_shot", "skirmishers", "reiters", "light_guns", "general"),
    "skirmish": ("regulars", "skirmishers", "dragoons", "gun", "leader"),
}
BODY = {"napoleonic": "brigade", "brigade-orders": "brigade", "skirmish": "command"}
SMALL = ("FFGC", "HHC")
MEDIUM = ("FFFGC", "FFLC", "HHC")
"""By brigade: Foot, Light foot, Horse, Guns and a Commander."""


def army(ruleset, side, brigades, zone):
    units = []
    for number, letters in enumerate(brigades, start=1):
        for letter in letters:
            settings = {BODY[ruleset]: number} if ruleset in BODY else {}
            kind = KINDS[ruleset]["FLHGC".index(letter)]
            units.append(Unit(f"{len(units)}{side[0]}", kind, settings=settings))
    return Army(side.title(), tuple(units), zone=frozenset(zone))


def undeployed(ruleset, seed, brigades=MEDIUM, columns=16, rows=12, turns=2):
    """The zones are three deep, and the whole table is turned by a quarter for each seed."""
    random = Random(seed)
    grid = Grid(8, 8, lettered=True).resized(columns, rows)
    terrain = {
        square: random.choice(["wood", "hill", "hill"]) for square in random.sample(grid.squares, columns * rows // 12)
    }
    zones = {"attacker": grid.squares[-3 * columns :], "defender": grid.squares[: 3 * columns]}
    image = Image(grid, quarters=seed % 4)
    armies = {side: army(ruleset, side, brigades, (image.squares[each] for each in zones[side])) for side in SIDES}
    return Scenario("Undeployed", ruleset, image.ground(Ground(grid, terrain)), armies, options={"turns": turns})
