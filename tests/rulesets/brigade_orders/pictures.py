"""Battles of brigade orders drawn as pictures, so that a player can check a test against the sheet.

The ground, facings, ids and dice are as in tests/tabletop/pictures.py. A square is 4".

    F  foot      K  skirmishers      B  a brigadier               N  the commander-in-chief
    C  cavalry   G  guns             D  a divisional general

Troops are second line, which adds nothing to a roll, unless a note gives a grade. Other notes are `:rifle`,
`:nobayonets`, `:column`, `:limbered`, `:retreating`, `:routing`, a quality, `:b2` (brigade), `:d1` (division), `:of20`
(figures at the start), `:9` (figures left), `:xx` (DPs at the turn's start) and `:late` (it arrives in turn 2).

A brigadier is `Red1`, `Blue2` and so on, by side and brigade. `:gen` attaches him to a unit. If he is not drawn he
stands aside, with the first unit of his brigade in command. `red`, `blue`, `red2` and `blue2` give orders, as in
"engage Blue1" or "support Red1 left". A brigade with none is to engage or support `Absent`, a defending brigade that
never arrives, which leaves it free to move. For `charge` and `charges`, the attacker's first brigade assaults Blue1.

The attacker has the initiative, and night falls after one turn, unless a test says otherwise. In a longer battle each
first brigade has two more units that never arrive, so that one flight does not break it. An average die counts a 1 as 3
and a 6 as 4, and when the dice run out every die is a 1.
"""

from dataclasses import replace

from game.core.actions import Action
from game.core.events import kind_name
from game.core.modifiers import label
from game.core.scenario import Unit
from game.rulesets.brigade_orders import facts, wording
from game.tabletop.state import Fight
from tests.rulesets.asking import destinations, rolls
from tests.tabletop.pictures import arrayed, begin, cells, facing, first, ground, load, play, unit

TROOPS = {"F": "foot", "K": "skirmishers", "C": "cavalry", "G": "guns"}
KINDS = {**TROOPS, "B": "brigadier", "D": "general", "N": "commander_in_chief"}
COLOURS = {"attacker": "Red", "defender": "Blue"}
FREE = {"attacker": "engage Absent", "defender": "support Absent"}
ASSAULT = "assault Blue1"
SETTINGS = {
    **{grade: {"grade": grade} for grade in ("elite", "line", "second_line", "militia", "levy")},
    **{quality: {"quality": quality} for quality in ("excellent", "average", "poor")},
    **{formation: {"formation": formation} for formation in ("column", "limbered")},
    **{f"b{number}": {"brigade": number} for number in range(1, 5)},
    **{f"d{number}": {"division": number} for number in range(1, 3)},
    **{f"of{number}": {"figures": number} for number in range(1, 25)},
    "rifle": {"weapon": "rifle"},
    "nobayonets": {"bayonets": False},
    "late": {"arrives": 2},
}
ATTACKER_FIRST, DEFENDER_FIRST = "66 11", "11 66"

# Dice for the tests that are not about the melee and morale tables, and need only one of their results.
PASS = "66"
HALT, RETREAT, ROUT = 3, 2, 0
"""Scores in a morale test."""
PUSHED, BEATEN, ROUTED = 1, 4, 7
"""Margins in a melee."""


def two(total):
    """Two dice that show so much."""
    assert 2 <= total <= 12
    return f"{total // 2}{total - total // 2}"


def by(margin):
    """The dice of a melee in which the first side rolls so much more than the second."""
    return two(2 + max(margin, 0)) + two(2 + max(-margin, 0))


def _brigade(cell):
    return cell.side, next((int(note[1]) for note in cell.notes if "brigade" in SETTINGS.get(note, {})), 1)


def _troops(cell):
    """A quality or a division among its notes is its brigadier's."""
    own = [note for note in cell.notes if not SETTINGS.get(note, {}).keys() & {"quality", "division"}]
    return cell._replace(notes=["second_line", *own]).unit(KINDS, SETTINGS)


def scenario(picture, *, turns=1, reserves=None, red="", blue="", red2="", blue2="", **features):
    board, drawn = ground(picture, **features), cells(picture)
    orders = {"Red1": red, "Blue1": blue, "Red2": red2, "Blue2": blue2}
    spare = [square for square in reversed(board.grid.squares) if square not in {cell.square for cell in drawn}]
    troops = [cell for cell in drawn if cell.letter.upper() in TROOPS]
    pieces = [(cell.side, _troops(cell)) for cell in troops]
    pieces += [(cell.side, cell.unit(KINDS, SETTINGS)) for cell in drawn if cell.letter in "DdNn"]
    for side, number in dict.fromkeys(map(_brigade, troops)):
        own = [cell for cell in drawn if _brigade(cell) == (side, number) and cell.letter not in "DdNn"]
        lead, name = next(cell for cell in own if cell in troops), f"{COLOURS[side]}{number}"
        post = next((cell for cell in own if cell.letter in "Bb" or "gen" in cell.notes), None)
        square = post.square if post else next(each for each in spare if board.grid.distance(each, lead.square) <= 6)
        spare = [each for each in spare if each != square]
        said = {key: value for note in (post or lead).notes for key, value in SETTINGS.get(note, {}).items()}
        said = {key: value for key, value in said.items() if key in ("quality", "division", "brigade")}
        kind, *rest = (orders.get(name) or FREE[side]).split()
        said |= dict(zip(("order", "object", "side"), (kind, *(rest or [lead.name])), strict=False))
        pieces.append((side, Unit(name, "brigadier", square, settings=said)))
    for side, colour in COLOURS.items() if (turns > 1 if reserves is None else reserves) else ():
        pieces += [(side, Unit(colour + each, "foot", spare.pop(0), settings={"arrives": 99})) for each in "XY"]
    if any(piece.settings.get("object") == "Absent" for _, piece in pieces):
        entry = next(square for square in spare if board.terrain(square) == "open")
        for name, kind in (("Absent", "brigadier"), ("Absentee", "foot")):
            pieces.append(("defender", Unit(name, kind, entry, settings={"brigade": 9, "arrives": 99})))
    return arrayed("brigade-orders", board, pieces, turns=turns)


def start(picture, *, opening=ATTACKER_FIRST, **setting):
    """At the first command step. `opening` is the dice for the initiative."""

    def wear(state):
        for cell in (cell for cell in cells(picture) if cell.id in state.units):
            drawn = state.units[cell.id]
            for note in cell.notes:
                if note in ("retreating", "routing"):
                    drawn = drawn.marked(note)
                elif note.isdecimal():
                    drawn = replace(drawn, figures=int(note))
                elif note.startswith("x"):
                    drawn = replace(drawn, dps=len(note))
            state.put(drawn.marked("blown") if drawn.dps == 3 else drawn)

    return begin(scenario(picture, **setting), dice=opening, prepare=wear)


def skip_to(battle, step, side="attacker", dice=""):
    turn = battle.turn
    load(battle, dice)
    while (battle.step, battle.to_act) != (step, side):
        assert battle.to_act and battle.turn == turn, f"the {side} had no {step} step"
        battle.play("end")
    return play(battle)


def at(step, picture, side="attacker", dice="", **setting):
    return skip_to(start(picture, **setting), step, side, dice)


def next_turn(battle, dice=""):
    """End every step that is left. Every die up to the next initiative must be given."""
    turn = battle.turn
    load(battle, dice + ATTACKER_FIRST * (turn < battle.state.turns))
    while battle.to_act and battle.turn == turn:
        battle.play("end")
    return play(battle)


def orders_given(battle, dice=""):
    """End both command steps, with the dice for the compulsory moves."""
    return play(battle, "end", "end", dice=dice)


def move(battle, name, square="", dice="", way="", count=0):
    """With no square, a turn on the spot. A move keeps its facing unless a `way` is given."""
    skip_to(battle, "move", battle.state.piece(name).side)
    load(battle, dice)
    battle.play(f"move {name} {square}" if square else f"turn {name}")
    if count:
        battle.play(f"dice {name} {count}")
    if battle.step == "face":
        battle.play(f"face {name} {way or facing(battle, name)}")
    return play(battle)


def reach(picture, piece="", **setting):
    battle = at("move", picture, **setting)
    return destinations(battle, piece or first(battle, "attacker"))


def charges(picture, red=ASSAULT, **setting):
    """Whom the attacker's first unit may charge."""
    battle = orders_given(start(picture, red=red, **setting))
    return destinations(battle, first(battle, "attacker"), "charge")


def charge(picture, dice=PASS + "6", charger="", target="", red=ASSAULT, **setting):
    """Unless named, by and at each side's first unit. The dice are for any leave, then the test, then the distance."""
    battle = at("charge", picture, red=red, **setting)
    return play(
        battle, f"charge {charger or first(battle, 'attacker')} {target or first(battle, 'defender')}", dice=dice
    )


def locked(picture, *fights, **setting):
    """At the first command step, with these pairs, or else each side's first unit, fighting on from an earlier turn."""
    battle = start(picture, **setting)
    pairs = [tuple(pair.split()) for pair in fights] or [(first(battle, "attacker"), first(battle, "defender"))]
    battle.state.fights = tuple(Fight(*pair) for pair in pairs)
    return battle


def fought(battle, dice=""):
    """End every step up to the melee, and stop at the next decision after it."""
    load(battle, dice)
    turn, before = battle.turn, len(rolls(battle))
    while not any(sort_of(roll) == "answer" for roll in rolls(battle)[before:]):
        assert battle.to_act and battle.turn == turn, "there was no melee"
        battle.play("end")
    return play(battle)


def shootable(battle, name):
    """Whom one of the attacker's units may fire at, once this turn's movement is over."""
    while battle.step in ("command", "charge", "move"):
        battle.play("end")
    return destinations(battle, name, "fire") if battle.step == "fire" else set()


def targets(picture, **setting):
    battle = start(picture, **setting)
    return shootable(battle, first(battle, "attacker"))


def volley(picture, dice="", target="", **setting):
    """By the attacker's first unit. If nobody else can fire, the morale step follows at once."""
    battle = at("fire", picture, **setting)
    return play(battle, f"fire {first(battle, 'attacker')} {target or first(battle, 'defender')}", dice=dice)


def sort_of(roll):
    """A word for what a roll was for, such as "march", "volley" or "test_panic"."""
    match roll.kind:
        case facts.Pace(purpose=purpose):
            return purpose
        case facts.OrderRoll(his_own=his_own):
            return "resolve" if his_own else "dispatch"
        case facts.MoraleTest(cause=cause):
            return f"test_{cause}"
        case facts.RallyTest():
            return "test_rally"
    return kind_name(roll.kind)


def all_rolled(battle, sort, piece=""):
    """The rolls of one sort, and perhaps by one piece."""
    return [roll for roll in rolls(battle) if sort_of(roll) == sort and piece in ("", roll.piece)]


def rolled(battle, sort, piece=""):
    """The first roll of that sort, or None."""
    return next(iter(all_rolled(battle, sort, piece)), None)


def labelled(roll):
    """The amount of each of a roll's modifiers, by its label."""
    return {label(modifier, wording.MODIFIERS): modifier.amount for modifier in roll.modifiers}


def modifiers(battle, sort, piece=""):
    """The `labelled` modifiers of the first roll of that sort."""
    return labelled(rolled(battle, sort, piece))


def sequence(battle):
    """The sort of every roll so far."""
    return [sort_of(roll) for roll in rolls(battle)]


def where(battle, name):
    return next(piece.square for piece in battle.pieces if piece.id == name) or "gone"


def wear(battle, name):
    """Its DPs, and the figures that it has lost."""
    return unit(battle, name).dps, unit(battle, name).strength - unit(battle, name).figures


def nerve(battle, name):
    if where(battle, name) == "gone":
        return "gone"
    return next((mark for mark in ("retreating", "routing") if mark in unit(battle, name).marks), "steady")


def standing_order(battle, brigadier):
    """As his card gives it."""
    return dict(battle.ruleset.display.details(battle.state, brigadier).facts)["Order"]


def refused(battle, words):
    return str(battle.refusal(Action.parse(words)))


def row(left, squares, right):
    """Two cells so many squares apart, along the top of the board."""
    return f"{left} {'. ' * (squares - 1)}{right}"


FAR = "\n.\n.\n.\n.\n.\n. . . . . . . f"
"""To end a picture with an enemy that is out of everyone's way."""
