"""What the pictures of every tabletop ruleset share: the board, the cup of dice, and reading what happened.

A picture is the board from A1, filled out with open ground to at least 8 squares by 8. A cell is its ground, then its
unit's letter, then `^ > v <` to turn it, then any notes, each after a colon. Each ruleset has its own letters and
notes.

    .  open     ^  hill      ,  marsh    @  forest      _  earthworks
    =  road     ~  rough     %  wood     #  building

The attacker's units are capitals and face north; the defender's are small letters and face south. A unit's id is its
letter and the square where it was drawn: `ID5`, `hD2`.

Dice are written as digits, in the order in which they are rolled. When they run out every die is a 1.
"""

import re
from itertools import count
from typing import NamedTuple

from game import Battle
from game.core.grid import FACINGS, Grid, edge_between
from game.core.ground import Ground
from game.core.scenario import Army, Scenario, Unit
from game.core.sides import SIDES
from tests.rulesets.asking import flaws, offered, rolls

TERRAINS = {
    "=": "road",
    "^": "hill",
    "~": "rough",
    ",": "marsh",
    "%": "wood",
    "@": "forest",
    "#": "building",
    "_": "earthworks",
}
LINES = ("fence", "hedge", "sunken_road", "stream", "river", "wall", "gate", "breach")
CELL = re.compile(r"([.=^~,%@#_]?)([A-Za-z]?)([\^>v<]?)((?::\w+)*)")


class Cell(NamedTuple):
    square: int
    name: str
    sign: str
    letter: str
    arrow: str
    notes: list[str]

    @property
    def side(self):
        return "attacker" if self.letter.isupper() else "defender"

    @property
    def id(self):
        return self.letter + self.name

    def unit(self, kinds, settings):
        """`kinds` are by capital letter, and `settings` by note. Other notes are passed over."""
        said = {"facing": FACINGS["^>v<".index(self.arrow)]} if self.arrow else {}
        for note in self.notes:
            said |= settings.get(note, {})
        return Unit(self.id, kinds[self.letter.upper()], self.square, settings=said)


def _parsed(picture):
    rows = [line.split() for line in picture.strip().splitlines()]
    grid = Grid(8, 8, lettered=True).resized(max(8, *map(len, rows)), max(8, len(rows)))
    found = ((grid.at(x, y), CELL.fullmatch(cell)) for y, row in enumerate(rows) for x, cell in enumerate(row))
    return grid, [Cell(at, grid.names[at], *cell.groups()[:3], cell[4].split(":")[1:]) for at, cell in found]


def cells(picture):
    """Those that have a piece in them, row by row."""
    return [cell for cell in _parsed(picture)[1] if cell.letter]


def ground(picture, *, bridges="", objectives="", **lines):
    """Lines and bridges are given as in `hedge="A1-B1 A2-B2"`, and objectives as in `"A1 B2"`."""
    grid, drawn = _parsed(picture)

    def edges(names):
        return [edge_between(*(grid.named[end] for end in name.split("-"))) for name in names.split()]

    assert set(lines) <= set(LINES)
    return Ground(
        grid,
        {cell.square: TERRAINS[cell.sign] for cell in drawn if cell.sign in TERRAINS},
        {edge: line for line, names in lines.items() for edge in edges(names)},
        frozenset(edges(bridges)),
        objectives=frozenset(grid.named[name] for name in objectives.split()),
    )


def arrayed(ruleset, board, pieces, **options):
    """A scenario, from each piece with its side."""
    armies = {side: Army(side.title(), tuple(piece for own, piece in pieces if own == side)) for side in SIDES}
    return Scenario("A picture", ruleset, board, armies, options=options)


def begin(drawn, *, dice="", prepare=lambda state: None):
    """The dice are those rolled before the first decision. `prepare` may then set what a scenario cannot say."""
    assert not flaws(drawn)
    cup, spare = _digits(dice), count()

    def throw(sides):
        assert next(spare) < 10_000, "a tie is being rolled again for ever: give the dice for it"
        return cup.pop(0) if cup else 1

    opening = Battle.start(drawn, dice=throw)
    prepare(opening.state)
    battle = Battle(opening.snapshot(), dice=throw)
    battle.cup = cup
    return play(battle)


def _digits(dice):
    return [int(digit) for digit in dice.replace(" ", "")]


def load(battle, dice):
    assert not battle.cup, "dice were given that were never rolled"
    battle.cup += _digits(dice)


def play(battle, *orders, dice=""):
    load(battle, dice)
    for each in orders:
        battle.play(each)
    assert not list(battle.ruleset.codec.impossibilities(battle.state))
    load(battle, "")
    return battle


def events(battle, sort):
    return [event for record in battle.records for event in record.events if isinstance(event, sort)]


def all_rolled(battle, kind, piece=""):
    """The rolls of one kind, as for `rolls`, and perhaps by one piece."""
    return [roll for roll in rolls(battle, kind) if piece in ("", roll.piece)]


def rolled(battle, kind, piece=""):
    """The first roll of that kind, or None."""
    return next(iter(all_rolled(battle, kind, piece)), None)


def first(battle, side):
    return battle.state.army(side)[0].id


def unit(battle, name):
    return battle.state.units[name]


def facing(battle, name):
    return FACINGS[unit(battle, name).facing]


def may(battle, words):
    return bool(offered(battle, words))
