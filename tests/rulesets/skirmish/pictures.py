"""Skirmishes drawn as pictures, so that a player can check a test against the sheet.

The ground, facings, ids and dice are as in tests/tabletop/pictures.py. A square is 3".

    E  elite        L  light infantry    N  clan       H  impact cavalry    J  irregular horse    O  a leader alone
    R  regulars     K  skirmishers       T  tribe      D  dragoons          G  a gun              P  a deployment point
    C  conscripts   I  irregulars        W  wallahs    A  lancers           V  a wagon
    M  militia                                         S  scouting cavalry

A note is a trait, a formation, a weapon, a calibre, a gait or a mark; or `:5` (men left), `:x3` (shock), `:unloaded`,
`:c2` (its command), `:late` (it has yet to come on) or `:s2` (a leader of that status). Nobody has first fire without a
note.

The attacker's leaders are `Red`, `Red2` and so on, and the defender's `Blue`. A side with none drawn has one of status
4 who stands aside, in range of its first group if he is Red. Each force has a morale of 10.

A battle begins on Red's card. Later cards are those that a test stacks, and then the leaders', the attacker's command
cards, the defender's, and the end of the turn. No draw takes a die from the cup.
"""

from dataclasses import dataclass, field, replace

from game.core.actions import Action
from game.core.dice import Roll
from game.core.machine import Machine
from game.core.scenario import Unit
from game.rulesets.skirmish.deck import COMMAND_CARD, END_OF_TURN, leader_card
from tests.rulesets.asking import destinations, rolls
from tests.tabletop.pictures import all_rolled, arrayed, begin, cells, first, ground, load, play, rolled, unit

NAMES = """elite regulars conscripts militia light_infantry skirmishers irregular_skirmishers clan tribe wallahs
impact_cavalry dragoons lancers scouting_cavalry irregular_cavalry gun wagon deployment_point"""
KINDS = dict(zip("ERCMLKINTWHDASJGVP", NAMES.split(), strict=True))
COLOURS = {"attacker": "Red", "defender": "Blue"}
TRAITS = (
    *("first_fire", "good_shots", "poor_shots", "aggressive", "stubborn", "weedy", "no_bayonets", "support"),
    *("quick_fire", "tactical", "tally_ho", "thin_red_line", "pas_de_charge", "limbered"),
)
SETTINGS = {
    **{trait: {trait: True} for trait in TRAITS},
    **{shape: {"formation": shape} for shape in ("line", "square")},
    **{shape: {"formation": f"{shape}_column"} for shape in ("open", "closed", "attack")},
    **{weapon: {"weapon": weapon} for weapon in ("carbine", "musket", "rifle")},
    **{calibre: {"calibre": calibre} for calibre in ("medium", "heavy")},
    **{f"c{number}": {"command": number} for number in (2, 3)},
    "blooded": {"first_fire": False},
    "undrilled": {"controlled_volley": False},
    "crack": {"crashing_volley": 1, "stepping_out": 1, "drill": 1},
}
STATUSES = {f"s{status}": status for status in range(1, 5)}
CARDS = {"red": COMMAND_CARD["attacker"], "blue": COMMAND_CARD["defender"], "end": END_OF_TURN}
"""For stacking the deck. Any other word is a leader."""
FAR = "\n.\n.\n.\n.\n.\n.\n. . . . . . . v"
"""To end a picture with an enemy that is out of everyone's way."""


def _group(cell):
    drawn = cell._replace(notes=["blooded"] * (cell.letter in "ERCMercm") + cell.notes).unit(KINDS, SETTINGS)
    return replace(drawn, square=None) if "late" in cell.notes else drawn


def _leaders(board, drawn, side):
    own, spare = [cell for cell in drawn if cell.side == side], set(board.grid.squares) - {c.square for c in drawn}
    posts = [
        (None if "late" in cell.notes else cell.square, {"status": STATUSES[note], "command": 1 + ("c2" in cell.notes)})
        for cell in own
        for note in cell.notes
        if note in STATUSES
    ]
    near = max(square for square in spare - {max(spare)} if board.grid.distance(square, own[0].square) <= 8)
    posts = posts or [(near if side == "attacker" else max(spare), {"status": 4})]
    for number, (square, said) in enumerate(posts, 1):
        yield side, Unit(COLOURS[side] + str(number) * (number > 1), "leader", square, settings=said)


def scenario(picture, *, turns=3, morale=10, **features):
    board, drawn = ground(picture, **features), cells(picture)
    pieces = [(cell.side, _group(cell)) for cell in drawn if cell.letter.upper() in KINDS]
    pieces += [piece for side in COLOURS for piece in _leaders(board, drawn, side)]
    return arrayed("skirmish", board, pieces, turns=turns, attacker_morale=morale, defender_morale=morale)


@dataclass(frozen=True)
class Stacked(Machine):
    """The rules' own steps, with the cards coming up as a test wants them."""

    stack: list = field(default_factory=list)

    def settle(self, state, events):
        while isinstance(wanted := super().settle(state, events), Roll) and wanted.faces:
            cards = state.deck.cards()
            card = self.stack.pop(0) if self.stack else cards[0]
            self.resolve(state, (cards.index(card) + 1,), events)
        return wanted


def _worn(group, note):
    if note.isdecimal():
        return group.with_men(int(note))
    if note[0] == "x":
        return group.with_shock(int(note[1:]))
    if note in ("canter", "gallop"):
        return group.with_gait(note)
    if note == "unloaded":
        return group.with_unloaded(group.reload)
    return group.marked(note) if note in ("presented", "uncontrolled", "broken", "activated") else group


def start(picture, *, red=0, blue=0, **setting):
    """With Red active, and so many command cards in each hand."""

    def prepare(state):
        for cell in (cell for cell in cells(picture) if cell.id in state.units):
            for note in cell.notes:
                state.put(_worn(state.units[cell.id], note))
        state.set_hand("attacker", red)
        state.set_hand("defender", blue)
        for card in [CARDS["red"]] * red + [CARDS["blue"]] * blue:
            state.deck = state.deck.without(card)

    battle = begin(scenario(picture, **setting), prepare=prepare)
    machine = battle.ruleset.machine
    battle.ruleset = replace(battle.ruleset, machine=Stacked(machine.steps, machine.ending_rule))
    return battle


def stack(battle, cards):
    battle.ruleset.machine.stack.extend(CARDS.get(word, leader_card(word)) for word in cards.split())
    return battle


def draw(battle, cards, dice=""):
    """Decline everything until these cards have been drawn."""
    load(stack(battle, cards), dice)
    while battle.ruleset.machine.stack:
        battle.play("end")
    return play(battle)


def holding(picture, count, **setting):
    """Red has had his turn, and the attacker has just drawn the last of so many command cards."""
    return draw(start(picture, red=count - 1, **setting), "red")


def active(picture, group="", dice="", **setting):
    """Red has activated that group, or else the attacker's first."""
    battle = start(picture, **setting)
    return play(battle, f"activate Red {group or first(battle, 'attacker')}", dice=dice)


def order(battle, verb, rest="", dice="", pace=""):
    """To the active group. A pace is given if one is asked for."""
    name = battle.state.acting.unit
    load(battle, dice)
    battle.play(f"{verb} {name} {rest}")
    if pace and battle.step == "pace":
        battle.play(f"pace {name} {pace}")
    return play(battle)


def move(battle, square, dice="", pace="2"):
    return order(battle, "move", square, dice, pace)


def paces(battle, square):
    """Those that are offered for a move, where there is a choice."""
    return destinations(order(battle, "move", square), battle.state.acting.unit, "pace")


def may_go(battle, verb="move"):
    return destinations(battle, battle.state.acting.unit, verb)


def fire(picture, dice="", target="", **setting):
    """By the attacker's first group; unless one is named, at the defender's first."""
    battle = active(picture, **setting)
    return order(battle, "fire", target or first(battle, "defender"), dice)


def charge(picture, dice="", target="", pace="2", **setting):
    """As `fire`. A group that is already beside its enemy rolls nothing to get there."""
    battle = active(picture, **setting)
    return order(battle, "charge", target or first(battle, "defender"), dice, pace)


def midfield(*rows):
    """With room to be thrown back either way. The first cell of each row is in column H."""
    return "\n".join(f"{'. ' * 7}{row}{' .' * 7}" for row in rows)


def row(left, squares, right):
    """Two cells so many squares apart, along the top of the board."""
    return f"{left} {'. ' * (squares - 1)}{right}"


def handful(count, faces=""):
    """So many dice: these, and the rest ones."""
    return faces.ljust(count, "1")


def thrown(battle, kind):
    """How many dice were in each roll of that kind."""
    return [len(roll.dice) for roll in all_rolled(battle, kind)]


def needed(battle, kind="volley"):
    return rolled(battle, kind).needed


def inches(battle):
    """What each roll to move came to."""
    return [roll.kind.inches for roll in rolls(battle, "march")]


def setbacks(battle):
    return [roll.kind.cause for roll in all_rolled(battle, "setback")]


def where(battle, *names):
    squares = {piece.id: piece.square or "gone" for piece in battle.pieces}
    return " ".join(squares[name] for name in names)


def harm(battle, name):
    """Its dead, and its shock."""
    return unit(battle, name).kind.men - unit(battle, name).men, unit(battle, name).shock


def shape(battle, name):
    """Its formation and the groups in it, as in "line RA1 RB1"; or "alone"."""
    formation = battle.state.formation(unit(battle, name))
    return " ".join((formation.shape, *formation.members)) if formation.shape else "alone"


def hand(battle, side="attacker"):
    return battle.state.hand(side)


def deck(battle):
    """The cards that are left, in the words that stack them."""
    words = {card: word for word, card in CARDS.items()}
    return [card.leader or words[card] for card in battle.state.deck.cards()]


def morales(battle):
    return {side: force.morale for side, force in battle.state.forces.items()}


def refused(battle, words):
    return str(battle.refusal(Action.parse(words)))
