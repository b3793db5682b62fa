"""Battles drawn as pictures, so that a player can check a test against the rule book.

A picture is the board from row 1 down; rows left off the bottom are empty. A cell is its ground, then its pieces.
The attacker's are capitals, and the defender's small letters.

    .  open       ^  hill          G  gendarmes      P  elite foot (pikes)     L  leader (L2, L3 with that value)
    +  village    =  earthworks    E  elite horse    F  foot                   W  wagon
    %  wood       !  citadel       R  reiters        C  heavy guns (cannon)    B  foot, pontoniers (bridge)
    @  forest                      H  light horse    S  light guns (sakers)    D  foot, pioneers (dig)

A piece's id is its letter and the square where it was drawn: `G53`, `f32`. A second of its kind there is `L53b`.
Pieces waiting to deploy are numbered in the order given: `waiting="G F f"` makes `G1`, `F2` and `f3`.
"""

import re
from collections.abc import Iterable

from game import Battle
from game.core.grid import Edge, Grid, Square, edge_between
from game.core.ground import Ground
from game.core.scenario import Army, Scenario, Unit, Value
from game.core.sides import SIDES, Side
from tests.rulesets.asking import destinations, flaws, offered, rolls

GRID = Grid(6, 6)
TERRAINS = {"+": "village", "%": "wood", "@": "forest", "^": "hill", "=": "earthworks", "!": "citadel"}
LINES = ("sunken_road", "stream", "river", "wall")
KINDS = {
    "G": "gendarme",
    "E": "elite_horse",
    "R": "reiters",
    "H": "light_horse",
    "P": "elite_foot",
    "F": "foot",
    "B": "foot",
    "D": "foot",
    "C": "heavy_guns",
    "S": "light_guns",
    "L": "leader",
    "W": "wagon",
}
TRAITS = {"B": "pontoniers", "D": "pioneers"}
PIECE = re.compile(r"[A-Za-z][123]?")


def below(row: int) -> str:
    """The six edges between a row and the next."""
    return " ".join(f"{row}{column}-{row + 1}{column}" for column in range(1, 7))


def _edges(names: str) -> list[Edge]:
    return [edge_between(*(GRID.named[end] for end in name.split("-"))) for name in names.split()]


def _unit(sign: str, name: str, square: Square | None) -> tuple[Side, Unit]:
    letter = sign[0].upper()
    settings: dict[str, Value] = {"lv": int(sign[1])} if sign[1:] else {}
    if letter in TRAITS:
        settings["trait"] = TRAITS[letter]
    return "attacker" if sign[0].isupper() else "defender", Unit(name, KINDS[letter], square, settings=settings)


def scenario(picture: str, *, waiting: str = "", bridges: str = "", fortified: str = "", **rest: Value) -> Scenario:
    """The other keywords are lines, as in `river="33-43 34-44"`, and the scenario's options."""
    terrain: dict[Square, str] = {}
    units = [_unit(sign, f"{sign[0]}{number}", None) for number, sign in enumerate(waiting.split(), 1)]
    for row, cells in enumerate(line.split() for line in picture.strip().splitlines()):
        assert len(cells) == GRID.columns, f"row {row + 1} is not six squares wide"
        for square, cell in enumerate(cells, row * GRID.columns):
            if cell[0] in TERRAINS:
                terrain[square] = TERRAINS[cell[0]]
            for sign in PIECE.findall(cell):
                name = sign[0] + GRID.names[square]
                units.append(_unit(sign, name + "b" * any(unit.id == name for _, unit in units), square))
    lines = {edge: line for line in LINES for edge in _edges(str(rest.pop(line, "")))}
    inside = frozenset(GRID.named[name] for name in fortified.split())
    armies = {side: Army(side.title(), tuple(unit for owner, unit in units if owner == side)) for side in SIDES}
    ground = Ground(GRID, terrain, lines, frozenset(_edges(bridges)), inside)
    return Scenario("A picture", "battleboard", ground, armies, options=rest)


def start(picture: str, *, dice: Iterable[int] = (), **setting: Value) -> Battle:
    """Once the given dice run out, every die is a 6."""
    drawn, script = scenario(picture, **setting), iter(dice)
    assert not flaws(drawn)
    return Battle.start(drawn, dice=lambda sides: next(script, 6))


def play(battle: Battle, *orders: str) -> Battle:
    for order in orders:
        battle.play(order)
    return battle


def skip_to(battle: Battle, step: str, side: Side | None = None) -> Battle:
    """End every step until that one is waiting for a decision."""
    while battle.step != step or side not in (None, battle.to_act):
        battle.play("end")
    return battle


def finish_phase(battle: Battle) -> Battle:
    """End whatever is left of the steps after `move`."""
    while battle.step in ("react", "allocate", "hinder"):
        battle.play("end")
    return battle


def fight(picture: str, *orders: str, **setting: Value) -> Battle:
    """Nobody moves, the attacker gives these orders, and the dice are rolled."""
    return finish_phase(play(skip_to(start(picture, **setting), "allocate", "attacker"), *orders))


def reach(piece: str, picture: str, **setting: Value) -> set[str]:
    """Where an attacking piece may go in the battle's first step."""
    return destinations(start(picture, **setting), piece)


def shots(battle: Battle, kind: str = "") -> list[tuple[str, str, int]]:
    """Who has rolled against whom, and the number to hit."""
    return [(roll.piece, roll.target, roll.needed) for roll in rolls(battle, kind) if roll.target]


def to_hit(unit: str, target: str, picture: str, **setting: Value) -> int | None:
    """The number that an attacking unit rolls against, or None if the attack is not offered."""
    battle, order = start(picture, **setting), f"fire {unit} {target}"
    while (battle.step, battle.to_act) in (("move", "attacker"), ("react", "defender")) and battle.turn == 1:
        battle.play("end")
    if order not in offered(battle):
        return None
    return rolls(finish_phase(play(battle, order)), "attack")[0].needed
