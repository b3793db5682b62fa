"""What a scenario can say of a piece, and the piece that is made from it."""

from game.core import scenario
from game.core.scenario import Setting
from game.core.sides import Side
from game.rulesets.brigade_orders.standing_orders import HOLD, ORDER_KINDS, REAR, SUPPORT_SIDES
from game.rulesets.brigade_orders.tables import GRADES, KINDS, WEAPONS, Weapon
from game.rulesets.brigade_orders.units import (
    BRIGADIER,
    CAVALRY,
    CHIEF,
    COLUMN,
    FOOT,
    FORMATIONS,
    GENERAL,
    GROUP,
    GUNS,
    INFANTRY,
    LIMBERED,
    LINE,
    QUALITIES,
    RANKS,
    SKIRMISHERS,
    UNLIMBERED,
    Unit,
)
from game.tabletop.mustering import facing_for, flag, opening_facing, opening_square, turn_limit
from game.tabletop.pieces import Commander

TURNS = turn_limit(24)
RANK_LABELS = {CHIEF: "Chief", GENERAL: "General", BRIGADIER: "Brigadier"}

BRIGADE = Setting("brigade", "Brigade", 1, range(1, 10), kinds=(*KINDS, BRIGADIER))
DIVISION = Setting("division", "Division", 0, range(5), kinds=(GENERAL, BRIGADIER))
QUALITY = Setting("quality", "Quality", "average", tuple(QUALITIES), kinds=RANKS)
ORDER = Setting("order", "Order", HOLD, ORDER_KINDS, kinds=(BRIGADIER,))
OBJECT = Setting("object", "Object", "", (), kinds=(BRIGADIER,))
SIDE = Setting("side", "Supports", REAR, SUPPORT_SIDES, kinds=(BRIGADIER,))
GRADE = Setting("grade", "Grade", "line", tuple(GRADES), kinds=tuple(KINDS))
FIGURES = Setting("figures", "Figures", 0, range(25), kinds=(*INFANTRY, CAVALRY))
WEAPON = Setting("weapon", "Weapon", "musket", ("musket", "rifle"), kinds=INFANTRY)
BAYONETS = flag("bayonets", INFANTRY, usual=True)
FORMATION = Setting(
    "formation", "Formation", "usual", ("usual", LINE, COLUMN, UNLIMBERED, LIMBERED), kinds=(FOOT, GUNS)
)
FACING = facing_for(KINDS)
UNIT_SETTINGS = (
    BRIGADE,
    DIVISION,
    QUALITY,
    ORDER,
    OBJECT,
    SIDE,
    GRADE,
    FIGURES,
    WEAPON,
    BAYONETS,
    FORMATION,
    FACING,
)


def muster(side: Side, listed: scenario.Unit) -> Unit | Commander:
    """The unit or the general that a line of a scenario describes."""
    return _general(side, listed) if listed.kind in RANKS else _unit(side, listed)


def _general(side: Side, listed: scenario.Unit) -> Commander:
    """The general that a line of a scenario describes. Only a brigadier has a brigade."""
    return Commander(
        id=listed.id,
        side=side,
        brigade=int(BRIGADE.of(listed.settings)) if listed.kind == BRIGADIER else 0,
        name=listed.name,
        rating=QUALITIES[str(QUALITY.of(listed.settings))],
        square=opening_square(listed),
        kind=listed.kind,
    )


def _unit(side: Side, listed: scenario.Unit) -> Unit:
    """The unit that a line of a scenario describes, by default with its kind's usual figures and formation."""
    kind = KINDS[listed.kind]
    formation = str(FORMATION.of(listed.settings))
    figures = int(FIGURES.of(listed.settings)) or kind.usual
    return Unit(
        id=listed.id,
        side=side,
        name=listed.name,
        brigade=int(BRIGADE.of(listed.settings)),
        square=opening_square(listed),
        facing=opening_facing(side, listed),
        kind=kind,
        grade=GRADES[str(GRADE.of(listed.settings))],
        weapon=_weapon(listed),
        bayonets=bool(BAYONETS.of(listed.settings)),
        strength=figures,
        formation=formation if formation in FORMATIONS else kind.formations[0],
        figures=figures,
    )


def _weapon(listed: scenario.Unit) -> Weapon | None:
    """The weapon for a line of a scenario: None for cavalry, a gun for guns, or else the one that it names."""
    if listed.kind == CAVALRY:
        return None
    if listed.kind == GUNS:
        return WEAPONS["gun"]
    return WEAPONS[str(WEAPON.of(listed.settings))]


def why_unfit(listed: scenario.Unit) -> str:
    """Why a unit may not have the figures that a line of a scenario gives it, and the cure; or else an empty text."""
    if listed.kind in RANKS:
        return ""
    kind = KINDS[listed.kind]
    sizes = f"{kind.fewest} to {kind.most} figures"
    step = 1
    if kind.name == SKIRMISHERS:
        sizes += f", in groups of {GROUP}"
        step = GROUP
    if (FIGURES.of(listed.settings) or kind.usual) in range(kind.fewest, kind.most + 1, step):
        return ""
    return f"must have {sizes}. Change them, or leave 0 for the usual."
