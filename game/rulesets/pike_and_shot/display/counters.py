"""How each unit and general is drawn."""

from game.core.events import Kind
from game.core.sides import Side
from game.core.view import Arm, Counter, Formation, Strength
from game.rulesets.pike_and_shot import movement
from game.rulesets.pike_and_shot.facts import Casualties
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.units import BAYONETS, CASUALTIES_A_BASE, FOOT, GUNS, HORSE, PETARD, UNLOADED, Unit
from game.tabletop import retouching, views
from game.tabletop.facts import Losses
from game.tabletop.pieces import Commander

ARMS: dict[str, Arm] = {FOOT: "foot", HORSE: "horse", GUNS: "guns"}
WORST_FIRST = (UNLOADED, "engaged", BAYONETS, PETARD, "loaded")


def _is_moving(state: Battlefield, side: Side) -> bool:
    """Whether it is that side's move. Only then are those of its pieces that have moved drawn as spent."""
    return state.turn_step == "move" and state.phasing == side


def counter(state: Battlefield, unit: Unit) -> Counter:
    """A unit as it is drawn. Its strength is its bases, and its strain the casualties towards losing the next."""
    conditions = {
        UNLOADED: UNLOADED in unit.marks,
        "engaged": state.engaged(unit),
        BAYONETS: BAYONETS in unit.marks,
        PETARD: unit.has_petard,
        "loaded": unit.loads and UNLOADED not in unit.marks,
    }
    return Counter(
        unit.id,
        unit.side,
        art=unit.kind.art or unit.kind.name,
        label=unit.label,
        square=views.on_the_board(unit.square),
        done=_is_moving(state, unit.side) and movement.has_had_its_move(unit),
        facing=unit.facing,
        chosen=unit.id in state.group,
        formation=_shape(unit),
        strength=Strength(unit.bases, unit.kind.bases, strain=unit.casualties, strain_name="casualties"),
        marks=views.marks_that_hold(conditions),
        arm=ARMS.get(unit.arm, "wagon"),
    )


def token(state: Battlefield, general: Commander) -> Counter:
    """A general as he is drawn."""
    return views.token(general, "leader", done=general.moved and _is_moving(state, general.side))


def _shape(unit: Unit) -> Formation:
    """How a unit is drawn. Limbered guns and wagons are in file, and foot go by what they carry."""
    if unit.deployed_guns:
        return "battery"
    if unit.kind.skirmishes:
        return "open"
    if not unit.formed:
        return "file"
    if unit.regiment.pikes:
        return "pikes" if unit.regiment.pikes == unit.kind.bases else "sleeved"
    if unit.arm == FOOT and unit.kind.nimble:
        return "loose"
    return "blades" if unit.arm == FOOT and unit.weapon is None else "line"


def changed(shown: Counter, kind: Kind) -> Counter:
    """A unit's counter as it looks after a change of that kind."""
    match kind:
        case Casualties(count=count):
            return retouching.strained(shown, count)
        case Losses(count=count):
            spent = shown.strength.strain - shown.strength.strain % CASUALTIES_A_BASE
            return retouching.strained(retouching.weakened(shown, count), -spent)
        case "loaded":
            return retouching.marked(retouching.unmarked(shown, UNLOADED), "loaded", WORST_FIRST)
    return shown
