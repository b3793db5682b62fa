"""How each unit and general is drawn."""

from game.core.events import Kind
from game.core.view import Arm, Counter, Formation, Strength
from game.rulesets.brigade_orders.facts import Killed, Rested
from game.rulesets.brigade_orders.setup import RANK_ART
from game.rulesets.brigade_orders.state import FIRST_ORDERS, Battlefield
from game.rulesets.brigade_orders.units import (
    CAVALRY,
    COLUMN,
    FOOT,
    GUNS,
    LIMBERED,
    LINE,
    MOVED,
    OPEN_ORDER,
    RETREATING,
    ROUTING,
    UNLIMBERED,
    Unit,
)
from game.tabletop import retouching, views
from game.tabletop.brigades import in_broken_brigade
from game.tabletop.facts import Formed, Losses
from game.tabletop.pieces import Commander

SHAPES: dict[str, Formation] = {
    LINE: "line",
    COLUMN: "file",
    OPEN_ORDER: "open",
    UNLIMBERED: "battery",
    LIMBERED: "file",
}
ARMS: dict[str, Arm] = {CAVALRY: "horse", GUNS: "guns"}
WORST_FIRST = (ROUTING, RETREATING, "broken", "engaged")


def _art(unit: Unit) -> str:
    """The name of a unit's picture: that of its kind, unless it has rifles or is raw or elite foot."""
    if unit.weapon and unit.weapon.name == "rifle":
        return "frontiersman"
    if unit.arm == FOOT and unit.grade.raw:
        return "minuteman"
    if unit.arm == FOOT and unit.grade.name == "elite":
        return "grenadiers"
    return unit.kind.art


def counter(state: Battlefield, unit: Unit) -> Counter:
    """The counter for a unit. Its strength is its figures, its strain its DPs, and its badge its brigade."""
    conditions = {
        ROUTING: ROUTING in unit.marks,
        RETREATING: RETREATING in unit.marks,
        "broken": in_broken_brigade(state, unit),
        "engaged": state.engaged(unit),
    }
    return Counter(
        id=unit.id,
        side=unit.side,
        art=_art(unit),
        label=unit.label,
        square=views.on_the_board(unit.square),
        badge=str(unit.brigade),
        done=state.turn_step == "move" and MOVED in unit.marks,
        facing=unit.facing,
        formation=SHAPES[unit.formation],
        strength=Strength(unit.figures, unit.strength, strain=unit.dps, strain_name="disruption"),
        marks=views.marks_that_hold(conditions),
        chosen=unit.id in state.group,
        arm=ARMS.get(unit.arm, "foot"),
    )


def token(state: Battlefield, general: Commander) -> Counter:
    """The small counter for a general. A brigadier's badge is his brigade."""
    done_in_step = {FIRST_ORDERS: general.done, "command": general.done, "move": general.moved}
    badge = str(general.brigade) if general.brigade else ""
    return views.token(general, RANK_ART[general.kind], badge, done=done_in_step.get(state.turn_step, False))


def changed(shown: Counter, kind: Kind) -> Counter:
    """A unit's counter as it looks after a change of that kind."""
    match kind:
        case Formed(formation=formation) if formation in SHAPES:
            return shown._replace(formation=SHAPES[formation])
        case Killed(count=count):
            return retouching.weakened(shown, count)
        case Losses(count=count):
            return retouching.strained(shown, count)
        case Rested(count=count):
            return retouching.strained(shown, -count)
        case "rallied":
            return retouching.unmarked(shown, ROUTING, RETREATING)
        case str() if kind in (ROUTING, RETREATING):
            return retouching.marked(retouching.unmarked(shown, RETREATING), kind, WORST_FIRST)
    return shown
