"""Pike-and-shot battles drawn as pictures, so that a player can check a test against the sheet.

The ground, facings, ids and dice are as in tests/tabletop/pictures.py. A square is 4.

    G  gendarmes        L  light horse          S  swordsmen      Q  galloper guns
    C  cavalry          O  horse skirmishers    H  halberdiers    U  light guns
    R  reiters          P  pike                 F  loose foot     A  medium guns
    T  tribal horse     B  pike and shot        K  skirmishers    Y  heavy guns
    D  dragoons         M  shot                 W  wagons         Z  siege guns
    N  a general by himself                     X  a mine

A note is any weapon, armour, morale, quality or trait, as in `:bow` or `:elite`; `:limbered`; `:half` (3 bases of pike
in 6); `:unloaded`; `:lately` (it fired in the last turn); `:fixed` (bayonets); `:2` (bases left) or `:xx` (casualties).
`:gen`, `:goodgen` and `:poorgen` attach a general, `Red` or `Blue`.

The day is calm, the attacker has the initiative, and night falls after one turn, unless a test says otherwise. When the
dice run out, every shot and blow misses, every save and test fails, and smoke tells.
"""

from dataclasses import replace

from game.core.events import kind_name
from game.core.scenario import Unit
from game.rulesets.pike_and_shot.facts import Fired, MoraleRetested, MoraleTested
from game.rulesets.pike_and_shot.state import Cloud
from tests.rulesets.asking import destinations, rolls
from tests.tabletop.pictures import arrayed, begin, cells, first, ground, load, play, unit

KINDS = {
    "G": "gendarmes",
    "C": "cavalry",
    "R": "reiters",
    "T": "tribal_horse",
    "D": "dragoons",
    "L": "light_horse",
    "O": "horse_skirmishers",
    "P": "pike",
    "B": "pike_and_shot",
    "M": "shot",
    "S": "swordsmen",
    "H": "halberdiers",
    "F": "loose_foot",
    "K": "skirmishers",
    "W": "wagons",
    "Q": "galloper_guns",
    "U": "light_guns",
    "A": "medium_guns",
    "Y": "heavy_guns",
    "Z": "siege_guns",
    "N": "general",
    "X": "mine",
}
CHOICES = {
    "weapon": "none musket flintlock jezzail arquebus pistols bow crossbow javelin",
    "armour": "extra_heavy heavy medium light",
    "morale": "fanatic elite average levy",
    "quality": "good poor",
}
FLAGS = "disciplined ferocious woodsman last_man_standing plug_bayonets battalion_gun caracole petard limbered"
SETTINGS = {
    **{word: {name: word} for name, words in CHOICES.items() for word in words.split()},
    **{flag: {flag: True} for flag in FLAGS.split()},
    "half": {"pikes": 3},
    "fixed": {"plug_bayonets": True},
}
GENERALS = {"gen": "normal", "goodgen": "good", "poorgen": "poor"}
MARKS = {"unloaded": ["unloaded"], "lately": ["unloaded", "lately"], "fixed": ["bayonets"]}
CALM, ATTACKER_FIRST = "5", "21"


def scenario(picture, *, turns=1, **features):
    pieces = [(cell.side, cell.unit(KINDS, SETTINGS)) for cell in cells(picture)]
    for cell in cells(picture):
        for quality in (GENERALS[note] for note in cell.notes if note in GENERALS):
            name = "Red" if cell.side == "attacker" else "Blue"
            pieces.append((cell.side, Unit(name, "general", cell.square, settings={"quality": quality})))
    return arrayed("pike-and-shot", ground(picture, **features), pieces, turns=turns)


def arriving(drawn, **turns):
    """The same scenario, in which the pieces with these ids arrive in these turns."""

    def timed(piece):
        return replace(piece, settings={**piece.settings, "arrives": turns[piece.id]}) if piece.id in turns else piece

    for side, army in drawn.armies.items():
        drawn = drawn.with_units(side, [timed(piece) for piece in army.units])
    return drawn


def start(picture, *, opening=CALM + ATTACKER_FIRST, smoke="", **setting):
    """`opening` is the dice before the first decision. `smoke` names the squares of the last turn's clouds."""

    def wear(state):
        state.smoke = tuple(Cloud(state.grid.named[name], drifted=True) for name in smoke.split())
        for cell in (cell for cell in cells(picture) if cell.id in state.units):
            drawn = state.units[cell.id]
            for note in cell.notes:
                drawn = drawn.marked(*MARKS.get(note, ()))
                drawn = replace(drawn, bases=int(note)) if note.isdecimal() else drawn
                drawn = replace(drawn, casualties=len(note)) if note[0] == "x" else drawn
            state.put(drawn)

    return begin(scenario(picture, **setting), dice=opening, prepare=wear)


def skip_to(battle, step, side="attacker"):
    turn = battle.turn
    while (battle.step, battle.to_act) != (step, side):
        assert battle.to_act and battle.turn == turn, f"the {side} had no {step} step"
        battle.play("end")
    return battle


def next_turn(battle, dice=""):
    """End every step that is left. Every die up to the next initiative must be given."""
    turn = battle.turn
    load(battle, dice + ATTACKER_FIRST * (turn < battle.state.turns))
    while battle.to_act and battle.turn == turn:
        battle.play("end")
    return play(battle)


def move(battle, name, square="", facing=""):
    """With no square, a turn on the spot. A move keeps its facing unless one is given."""
    play(skip_to(battle, "move", battle.state.piece(name).side), f"move {name} {square}" if square else f"turn {name}")
    if battle.step == "face":
        way = facing or ("north", "east", "south", "west")[unit(battle, name).facing]
        play(battle, f"face {name} {way}")
    return battle


def reach(picture, piece, **setting):
    return destinations(skip_to(start(picture, **setting), "move"), piece)


def charges(picture, **setting):
    """Whom the attacker's first unit may charge."""
    battle = start(picture, **setting)
    return destinations(battle, first(battle, "attacker"), "charge")


def charge(picture, dice="", charger="", target="", **setting):
    """Unless named, by and at each side's first unit. If nobody has anything to decide, the melee follows at once."""
    battle = start(picture, **setting)
    words = f"charge {charger or first(battle, 'attacker')} {target or first(battle, 'defender')}"
    return play(battle, words, "end", dice=dice)


def shootable(battle, name):
    """Whom one of the attacker's units may shoot at, once this turn's movement is over."""
    while battle.step in ("charge", "move"):
        battle.play("end")
    return destinations(battle, name, "fire") if battle.step == "shoot" else set()


def targets(picture, shooter="", **setting):
    battle = start(picture, **setting)
    return shootable(battle, shooter or first(battle, "attacker"))


def volley(picture, dice="", shooter="", target="", **setting):
    """The dice are for any smoke, then to hit, to save, and for morale."""
    battle = skip_to(start(picture, **setting), "shoot")
    return play(battle, f"fire {shooter or first(battle, 'attacker')} {target or first(battle, 'defender')}", dice=dice)


def sort_of(roll):
    """A word for what a roll was for, such as "volley", "save", "test_losses" or "again_elite"."""
    match roll.kind:
        case Fired(fire=fire):
            return fire
        case MoraleTested(cause=cause):
            return f"test_{cause}"
        case MoraleRetested(reason=reason):
            return f"again_{reason}"
    return kind_name(roll.kind)


def all_rolled(battle, sort, piece=""):
    """The rolls of one sort, and perhaps by one piece."""
    return [roll for roll in rolls(battle) if sort_of(roll) == sort and piece in ("", roll.piece)]


def rolled(battle, sort, piece=""):
    """The first roll of that sort, or None."""
    return next(iter(all_rolled(battle, sort, piece)), None)


def handful(battle, sort, piece=""):
    """The dice of the first roll of that sort and what each needed, or None."""
    roll = rolled(battle, sort, piece)
    return roll and (len(roll.dice), roll.needed)


def sequence(battle):
    """The sort of every roll since the first initiative."""
    sorts = [sort_of(roll) for roll in rolls(battle)]
    return sorts[sorts.index("initiative_reply") + 1 :]


def where(battle, name):
    return next(piece.square for piece in battle.pieces if piece.id == name) or "gone"


def strength(battle, name):
    """Its bases and its casualties towards the next, or "gone"."""
    return "gone" if where(battle, name) == "gone" else (unit(battle, name).bases, unit(battle, name).casualties)


def loaded(battle, name):
    return "unloaded" not in unit(battle, name).marks


def clouds(battle):
    return {battle.state.grid.names[cloud.square] for cloud in battle.state.smoke}


def row(left, squares, right):
    """Two cells so many squares apart, along the top of the board."""
    return f"{left} {'. ' * (squares - 1)}{right}"
