"""Napoleonic battles drawn as pictures, so that a player can check a test against the sheet.

A picture is the board from A1, filled out with open ground to at least 8 squares by 8. A square is 6". A cell is its
ground, then its unit. The attacker's are capitals and face north; the defender's are small letters and face south.

    .  open     %  wood          I  line infantry     S  skirmish company   A  field battery (6-9 lb)
    =  road     @  forest        L  light infantry    R  rifles             B  light battery (3/4 lb)
    ^  hill     #  building      M  militia           H  light cavalry      T  heavy battery (12 lb)
    ~  rough    _  earthworks    N  grenadiers        D  dragoons           F  horse battery
    ,  marsh                     G  guards            C  heavy cavalry

After the letter, `^ > v <` turn it another way. Then come any of `:col` (attack column), `:march`, `:sq`, `:bande`,
`:limb`, `:small`, `:large`, `:shaken`, `:dis` (disordered), `:2` (of the second brigade) and `:xx` (two casualties).

A unit's id is its letter and the square where it was drawn: `ID5`, `hD2`. The commanders are `Red1`, `Red2`... and
`Blue1`..., each with the first unit of his brigade.

Dice are written as digits, in the order in which they are rolled. When they run out every die is a 1: an order gets
three moves, every shot and blow misses, and every save and test fails.
"""

import re

from game import Battle
from game.core.events import Changed
from game.core.grid import FACINGS, Grid, edge_between
from game.core.ground import Ground
from game.core.scenario import Army, Scenario, Unit
from game.core.sides import SIDES
from tests.rulesets.battleboard.pictures import destinations, flaws, offered, rolls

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
LINES = ("fence", "hedge", "sunken_road", "stream", "river", "wall")
KINDS = {
    "I": "line_infantry",
    "L": "light_infantry",
    "M": "militia",
    "N": "grenadiers",
    "G": "guards",
    "R": "rifles",
    "S": "skirmish_company",
    "H": "light_cavalry",
    "D": "dragoons",
    "C": "heavy_cavalry",
    "A": "field_battery",
    "B": "light_battery",
    "T": "heavy_battery",
    "F": "horse_battery",
}
SETTINGS = {
    "col": {"formation": "attack_column"},
    "march": {"formation": "march_column"},
    "sq": {"formation": "square"},
    "bande": {"formation": "grande_bande"},
    "limb": {"formation": "limbered"},
    "small": {"size": "small"},
    "large": {"size": "large"},
    **{str(number): {"brigade": number} for number in range(2, 5)},
}
CELL = re.compile(r"([.=^~,%@#_]?)([A-Za-z]?)([\^>v<]?)((?::\w+)*)")


def _cells(picture):
    """The board, and each square with its ground, letter, facing and notes."""
    rows = [line.split() for line in picture.strip().splitlines()]
    grid = Grid(8, 8, lettered=True).resized(max(8, *map(len, rows)), max(8, len(rows)))
    cells = ((grid.at(x, y), CELL.fullmatch(cell)) for y, row in enumerate(rows) for x, cell in enumerate(row))
    return grid, [(square, *cell.groups()[:3], cell[4].split(":")[1:]) for square, cell in cells]


def scenario(picture, *, staff=8, general="", bridges="", objectives="", turns=12, **lines):
    """`general` is where Red1 stands, if not with his first unit. Lines are given as in `hedge="A1-B1 A2-B2"`."""
    grid, cells = _cells(picture)
    units, commanders = {side: [] for side in SIDES}, {side: {} for side in SIDES}
    for square, _, letter, arrow, notes in (cell for cell in cells if cell[2]):
        side, colour = ("attacker", "Red") if letter.isupper() else ("defender", "Blue")
        settings = {"facing": FACINGS["^>v<".index(arrow)]} if arrow else {}
        for note in notes:
            settings |= SETTINGS.get(note, {})
        units[side].append(Unit(letter + grid.names[square], KINDS[letter.upper()], square, settings=settings))
        name = f"{colour}{(brigade := settings.get('brigade', 1))}"
        post = grid.named[general] if general and name == "Red1" else square
        commanders[side].setdefault(name, Unit(name, "commander", post, settings={"brigade": brigade, "staff": staff}))

    def edges(names):
        return [edge_between(*(grid.named[end] for end in name.split("-"))) for name in names.split()]

    assert set(lines) <= set(LINES)
    ground = Ground(
        grid,
        {square: TERRAINS[sign] for square, sign, *_ in cells if sign in TERRAINS},
        {edge: line for line, names in lines.items() for edge in edges(names)},
        frozenset(edges(bridges)),
        objectives=frozenset(grid.named[name] for name in objectives.split()),
    )
    armies = {side: Army(side.title(), (*units[side], *commanders[side].values())) for side in SIDES}
    return Scenario("A picture", "napoleonic", ground, armies, options={"turns": turns})


def start(picture, **setting):
    drawn, cup = scenario(picture, **setting), []
    assert not flaws(drawn)
    opening = Battle.start(drawn, seed=0)
    for square, *_, notes in _cells(picture)[1]:
        if unit := opening.state.at.get(square):
            casualties = unit.stamina * ("shaken" in notes) + sum(len(note) for note in notes if note[0] == "x")
            opening.state.put(unit._replace(casualties=casualties).marked(*["disordered"] * ("dis" in notes)))
    battle = Battle(opening.snapshot(), dice=lambda sides: cup.pop(0) if cup else 1)
    battle.cup = cup
    return battle


def _load(battle, dice):
    assert not battle.cup, "dice were given that were never rolled"
    battle.cup += map(int, dice.replace(" ", ""))


def play(battle, *orders, dice=""):
    _load(battle, dice)
    for each in orders:
        battle.play(each)
    assert not list(battle.ruleset.positions.impossibilities(battle.state))
    _load(battle, "")
    return battle


def skip_to(battle, step):
    """End every step of this side's turn that comes before that one."""
    side = battle.state.phasing
    while battle.step != step:
        battle.play("end")
        assert battle.state.phasing == side, f"the turn had no {step} step"
    return battle


def end_turn(battle, dice=""):
    """End every step that is left of this side's turn, unless cavalry are asked about a sweeping advance."""
    side = battle.state.phasing
    _load(battle, dice)
    while battle.to_act and battle.state.phasing == side and battle.step != "sweep":
        battle.play("end")
    return play(battle)


def order(battle, *words, dice=""):
    """Give an order, with the two dice for it and any that follow. A move keeps its facing unless one is given."""
    play(skip_to(battle, "orders"), *words[:-1])
    _load(battle, dice)
    battle.play(words[-1])
    if battle.step == "face":
        lead = battle.state.units[battle.state.task.piece]
        battle.play(f"face {lead.id} {FACINGS[lead.facing]}")
    return play(battle)


def first(battle, side):
    return battle.state.army(side)[0].id


def charge(picture, charger="", target="", dice="", **setting):
    """By an order that gets three moves. The dice are for how it is met. Unless named, each side's first unit."""
    battle = start(picture, **setting)
    words = f"charge {charger or first(battle, 'attacker')} {target or first(battle, 'defender')}"
    return order(battle, words, dice="11" + dice)


def fight(picture, charger="", target="", met="", dice="", **setting):
    """A charge, and the rest of the turn: the charger's blows, the target's, their saves in that order, the tests."""
    return end_turn(charge(picture, charger, target, met, **setting), dice)


def volley(picture, shooter="", target="", dice="", **setting):
    """The dice are to hit and then to save."""
    battle = skip_to(start(picture, **setting), "shoot")
    return play(battle, f"fire {shooter or first(battle, 'attacker')} {target or first(battle, 'defender')}", dice=dice)


def targets(picture, shooter, **setting):
    battle = play(skip_to(start(picture, **setting), "commanders"), "end")
    return destinations(battle, shooter, "fire")


def reach(picture, piece, **setting):
    """The squares that are offered to a unit as one move away."""
    battle = skip_to(start(picture, **setting), "orders")
    moves = (action for action in battle.legal_actions() if (action.verb, action.piece) == ("move", piece))
    return {move.target for move in moves if battle.ruleset.display.offer(battle.state, move).tag == "1"}


def rolled(battle, how, piece=""):
    """The first roll of that kind, or None."""
    found = (roll for roll in rolls(battle) if f"{roll.how} ".startswith(f"{how} ") and piece in ("", roll.piece))
    return next(found, None)


def break_tests(battle):
    """Who has taken a break test, and why."""
    return [(roll.piece, roll.how.split()[1]) for roll in rolls(battle) if roll.how.startswith("test ")]


def score(battle):
    """Of the first combat: the attacker's, then the defender's."""
    events = (event for record in battle.records for event in record.events if isinstance(event, Changed))
    event = next(event for event in events if event.how.startswith("score"))
    points = tuple(map(int, event.how.split()[1:]))
    return points if event.piece[0].isupper() else points[::-1]


def unit(battle, name):
    return battle.state.units[name]


def state(battle, name):
    """Such as "D5 square disordered 2 fighting", where the number is its casualties; or "gone"."""
    found = unit(battle, name)
    if found not in battle.state.standing(found.side):
        return "gone"
    words = [battle.state.grid.names[found.square], found.formation, *["disordered"] * found.disordered]
    return " ".join(
        words + [str(found.casualties)] * bool(found.casualties) + ["fighting"] * battle.state.engaged(found)
    )


def facing(battle, name):
    return FACINGS[unit(battle, name).facing]


def may(battle, words):
    return bool(offered(battle, words))
