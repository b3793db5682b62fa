"""How groups and leaders are drawn."""

from game.core.events import Kind
from game.core.view import Arm, Counter, Formation, Strength
from game.rulesets.skirmish import facts, units
from game.rulesets.skirmish.mustering import STATUS
from game.rulesets.skirmish.state import Battlefield
from game.rulesets.skirmish.units import Group
from game.tabletop import retouching, views
from game.tabletop.pieces import Commander

DRAWN_IN_SHAPE: dict[str, Formation] = {
    units.LINE: "line",
    units.OPEN_COLUMN: "file",
    units.CLOSED_COLUMN: "column",
    units.ATTACK_COLUMN: "column",
    units.SQUARE: "line",
}
DRAWN_BY_ARM: dict[str, Formation] = {
    units.GUN: "battery",
    units.SKIRMISH: "open",
    units.BAND: "loose",
    units.TRAIN: "file",
}
ARMS: dict[str, Arm] = {units.HORSE: "horse", units.GUN: "guns", units.TRAIN: "wagon"}


def loading(unit: Group) -> str:
    """The mark that shows how ready an armed group is to fire."""
    if unit.unloaded:
        return "unloaded" if unit.unloaded == unit.reload else "half_loaded"
    return units.PRESENTED if units.PRESENTED in unit.marks else "loaded"


def _drawn_as(state: Battlefield, unit: Group) -> Formation:
    """How a group's figures are arranged: in file if it is limbered, or else by its formation, or else by its arm."""
    shape = state.formation(unit).shape
    if units.LIMBERED in unit.marks:
        return "file"
    return DRAWN_IN_SHAPE[shape] if shape else DRAWN_BY_ARM.get(unit.arm, "group")


def counter(state: Battlefield, unit: Group) -> Counter:
    """A group's counter, whose strength is its men and whose strain is its shock."""
    conditions = {
        units.BROKEN: unit.broken,
        units.UNCONTROLLED: units.UNCONTROLLED in unit.marks,
        unit.gait: unit.gait != units.WALK,
        loading(unit): unit.weapon is not None and not unit.broken,
    }
    members = state.formation(unit).members
    is_active = state.activation is not None and state.activation.unit in members
    has_rifles = unit.weapon is not None and unit.weapon.name == "rifle"
    return Counter(
        unit.id,
        unit.side,
        art="rifles" if has_rifles else unit.kind.art or unit.kind.name,
        label=unit.label,
        square=views.on_the_board(unit.square),
        done=units.ACTIVATED in unit.marks and not is_active,
        facing=unit.facing,
        formation=_drawn_as(state, unit),
        strength=Strength(unit.men, unit.kind.men, strain=unit.shock, strain_name="shock"),
        marks=views.marks_that_hold(conditions),
        chosen=is_active,
        arm=ARMS.get(unit.arm, "foot"),
        body=members[0] if len(members) > 1 else "",
    )


def is_leading(state: Battlefield, leader: Commander) -> bool:
    """Whether a leader's own activation is under way."""
    return state.command is not None and state.command.leader == leader.id


def token(state: Battlefield, leader: Commander) -> Counter:
    """A leader's counter, whose strength is his status. So is his badge, or a cross while he is knocked out."""
    if leader.id in state.knocked_out:
        return views.token(leader, "leader", badge="×", done=True)
    done = leader.done and not is_leading(state, leader)
    status = Strength(left=leader.rating, full=int(STATUS.of(state.listed[leader.id].settings)))
    return views.token(leader, "leader", badge=str(leader.rating), done=done)._replace(strength=status)


def changed(shown: Counter, kind: Kind) -> Counter:
    """A group's counter as it looks after a change of that kind."""
    match kind:
        case facts.Killed(men=men):
            return retouching.weakened(shown, men)
        case facts.Shocked(shock=shock):
            return retouching.strained(shown, shock)
        case facts.Rallied(shock=shock):
            return retouching.strained(shown, -shock)
        case "limber":
            return shown._replace(formation="file")
        case "unlimber":
            return shown._replace(formation=DRAWN_BY_ARM[units.GUN])
        case units.BROKEN:
            return shown._replace(marks=(units.BROKEN,))
    return shown
