"""Napoleonic battles drawn as pictures, so that a player can check a test against the sheet.

The ground, facings, ids and dice are as in tests/tabletop/pictures.py. A square is 6".

    I  line infantry     S  skirmish company   A  field battery (6-9 lb)
    L  light infantry    R  rifles             B  light battery (3/4 lb)
    M  militia           H  light cavalry      T  heavy battery (12 lb)
    N  grenadiers        D  dragoons           F  horse battery
    G  guards            C  heavy cavalry

The notes are `:col` (attack column), `:march`, `:sq`, `:bande`, `:limb`, `:small`, `:large`, `:shaken`, `:dis`
(disordered), `:2` (of the second brigade) and `:xx` (two casualties).

The commanders are `Red1`, `Red2`... and `Blue1`..., each with the first unit of his brigade.

When the dice run out, an order gets three moves, every shot and blow misses, and every save and test fails.
"""

from game.core.events import Changed
from game.core.grid import FACINGS
from game.core.scenario import Unit
from game.rulesets.napoleonic.facts import Scored
from tests.rulesets.asking import destinations, rolls
from tests.tabletop.pictures import all_rolled as all_rolled
from tests.tabletop.pictures import arrayed, begin, cells, events, first, ground, load, play, unit
from tests.tabletop.pictures import facing as facing
from tests.tabletop.pictures import may as may
from tests.tabletop.pictures import rolled as rolled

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


def scenario(picture, *, staff=8, general="", turns=12, **features):
    """`general` is where Red1 stands, if not with his first unit."""
    board = ground(picture, **features)
    units = []
    commanders = {}
    for cell in cells(picture):
        drawn = cell.unit(KINDS, SETTINGS)
        units.append((cell.side, drawn))
        brigade = drawn.settings.get("brigade", 1)
        name = f"Red{brigade}" if cell.side == "attacker" else f"Blue{brigade}"
        post = board.grid.named[general] if general and name == "Red1" else cell.square
        commander = Unit(name, "commander", post, settings={"brigade": brigade, "staff": staff})
        commanders.setdefault(name, (cell.side, commander))
    return arrayed("napoleonic", board, [*units, *commanders.values()], turns=turns)


def start(picture, **setting):
    def wear(state):
        for cell in cells(picture):
            drawn = state.units[cell.id]
            casualties = sum(len(note) for note in cell.notes if note[0] == "x")
            if "shaken" in cell.notes:
                casualties += drawn.stamina
            if "dis" in cell.notes:
                drawn = drawn.marked("disordered")
            state.put(drawn.with_casualties(casualties))

    return begin(scenario(picture, **setting), prepare=wear)


def skip_to(battle, step):
    """End every step of this side's turn that comes before that one."""
    side = battle.state.phasing
    while battle.step != step:
        battle.play("end")
        assert battle.state.phasing == side, f"the turn had no {step} step"
    return battle


def end_turn(battle, dice=""):
    """End every step that is left of this side's turn, unless a unit is asked about a sweeping advance or a turn."""
    side = battle.state.phasing
    load(battle, dice)
    while battle.to_act and battle.state.phasing == side and battle.step not in ("sweep", "hold"):
        battle.play("end")
    return play(battle)


def order(battle, *words, dice=""):
    """Give an order, with the two dice for it and any that follow. A move keeps its facing unless one is given."""
    play(skip_to(battle, "orders"), *words[:-1])
    load(battle, dice)
    battle.play(words[-1])
    if battle.step == "face":
        lead = battle.state.units[battle.state.agenda[0].unit]
        battle.play(f"face {lead.id} {FACINGS[lead.facing]}")
    return play(battle)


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
    return {move.target for move in moves if battle.ruleset.display.offer(battle.state, move).caption == "1 move"}


def break_tests(battle):
    """Who has taken a break test, and why."""
    return [(roll.piece, roll.kind.cause) for roll in rolls(battle, "tested")]


def score(battle):
    """Of the first combat: the attacker's, then the defender's."""
    event = next(event for event in events(battle, Changed) if isinstance(event.kind, Scored))
    points = (event.kind.own, event.kind.enemy)
    return points if event.piece[0].isupper() else points[::-1]


def state(battle, name):
    """Such as "D5 square disordered 2 fighting", where the number is its casualties; or "gone"."""
    found = unit(battle, name)
    if found not in battle.state.standing(found.side):
        return "gone"
    words = [battle.state.grid.names[found.square], found.formation]
    if found.disordered:
        words.append("disordered")
    if found.casualties:
        words.append(str(found.casualties))
    if battle.state.engaged(found):
        words.append("fighting")
    return " ".join(words)
