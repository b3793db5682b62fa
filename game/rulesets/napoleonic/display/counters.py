"""How each unit and commander is drawn."""

from game.core.events import Kind
from game.core.view import Arm, Counter, Formation, Strength
from game.rulesets.napoleonic import units
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.units import COMMANDER, DISORDERED, ORDERED, Unit
from game.tabletop import retouching, views
from game.tabletop.brigades import in_broken_brigade
from game.tabletop.facts import Formed, Losses
from game.tabletop.pieces import Commander

SHAPES: dict[str, Formation] = {
    units.LINE: "line",
    units.ATTACK_COLUMN: "column",
    units.MARCH_COLUMN: "file",
    units.SQUARE: "square",
    units.GRANDE_BANDE: "loose",
    units.SKIRMISH: "open",
    units.UNLIMBERED: "battery",
    units.LIMBERED: "file",
}
ARMS: dict[str, Arm] = {units.INFANTRY: "foot", units.CAVALRY: "horse", units.ARTILLERY: "guns"}
SHAKEN = "shaken"
WORST_FIRST = (SHAKEN, DISORDERED, "broken", "engaged")


def counter(state: Battlefield, unit: Unit) -> Counter:
    """A unit as it is drawn. Its strength is the stamina that its casualties have left, and its badge its brigade."""
    conditions = {
        SHAKEN: unit.shaken,
        DISORDERED: unit.disordered,
        "broken": in_broken_brigade(state, unit),
        "engaged": state.engaged(unit),
    }
    return Counter(
        unit.id,
        unit.side,
        art=unit.kind.name,
        label=unit.label,
        square=views.on_the_board(unit.square),
        badge=str(unit.brigade),
        done=ORDERED in unit.marks and state.turn_step in ("initiative", "orders"),
        facing=unit.facing,
        formation=SHAPES[unit.formation],
        strength=Strength(left=max(0, unit.stamina - unit.casualties), full=unit.stamina),
        marks=views.marks_that_hold(conditions),
        chosen=unit.id in state.group,
        arm=ARMS[unit.arm],
    )


def token(state: Battlefield, commander: Commander) -> Counter:
    """A commander as he is drawn."""
    done = {"orders": commander.done, "commanders": commander.moved}.get(state.turn_step, False)
    return views.token(commander, art=COMMANDER, badge=str(commander.brigade), done=done)


def changed(shown: Counter, kind: Kind) -> Counter:
    """A unit's counter as it looks after a change of that kind."""
    match kind:
        case Formed(formation=formation) if formation in SHAPES:
            return shown._replace(formation=SHAPES[formation])
        case Losses(count=count):
            return retouching.weakened(shown, count)
        case "rally":
            return retouching.unmarked(retouching.weakened(shown, -1), SHAKEN)
        case str() if kind in (SHAKEN, DISORDERED):
            return retouching.marked(shown, kind, WORST_FIRST)
    return shown
