"""How each unit and general is drawn."""

from game.core.view import Counter, Formation
from game.rulesets.brigade_orders.setup import RANK_ART
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.units import (
    COLUMN,
    FOOT,
    LIMBERED,
    LINE,
    MOST_DPS,
    MOVED,
    OPEN_ORDER,
    RETREATING,
    ROUTING,
    UNLIMBERED,
    Unit,
)
from game.tabletop import views
from game.tabletop.brigades import in_broken_brigade
from game.tabletop.pieces import Commander

SHAPES: dict[str, Formation] = {
    LINE: "line",
    COLUMN: "file",
    OPEN_ORDER: "open",
    UNLIMBERED: "battery",
    LIMBERED: "file",
}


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
    """The counter for a unit. Its badge is its brigade, and its pips are its DPs."""
    conditions = {
        RETREATING: RETREATING in unit.marks,
        ROUTING: ROUTING in unit.marks,
        "engaged": state.engaged(unit),
        "broken": in_broken_brigade(state, unit),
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
        wear=(unit.dps, MOST_DPS),
        marks=views.marks_that_hold(conditions),
        chosen=unit.id in state.group,
    )


def token(state: Battlefield, general: Commander) -> Counter:
    """The small counter for a general. A brigadier's badge is his brigade."""
    done_in_step = {"command": general.done, "move": general.moved}
    badge = str(general.brigade) if general.brigade else ""
    return views.token(general, RANK_ART[general.kind], badge, done=done_in_step.get(state.turn_step, False))
