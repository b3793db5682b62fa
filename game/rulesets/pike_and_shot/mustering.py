"""What a scenario may say of each piece, and the piece that is made from it."""

from game.core import scenario
from game.core.scenario import Setting, Value
from game.core.sides import Side
from game.rulesets.pike_and_shot import units
from game.rulesets.pike_and_shot.units import FOOT, GENERAL, HORSE, KINDS, MINE, PIKE, WEAPONS, Kind, Regiment, Unit
from game.tabletop.mustering import facing_for, flag, opening_facing, opening_square
from game.tabletop.pieces import Commander, Marker

INFANTRY = tuple(name for name, kind in KINDS.items() if kind.arm == FOOT)
HORSE_AND_FOOT = tuple(name for name, kind in KINDS.items() if kind.arm in (HORSE, FOOT))
FORMED = tuple(name for name, kind in KINDS.items() if kind.formed)
MUSKETEERS = ("shot", "pike_and_shot")
SMALL_ARMS = tuple(name for name, weapon in WEAPONS.items() if not weapon.dice)

WEAPON = Setting(
    "weapon",
    "Weapon",
    default="usual",
    values=("usual", "none", *SMALL_ARMS),
    kinds=tuple(name for name in HORSE_AND_FOOT if name != PIKE),
)
ARMOUR = Setting("armour", "Armour", default="usual", values=("usual", *units.ARMOURS), kinds=HORSE_AND_FOOT)
MORALE = Setting("morale", "Morale", default="average", values=tuple(units.MORALES), kinds=tuple(KINDS))
GRADE = Setting("quality", "Quality", default="normal", values=tuple(units.GRADES), kinds=(*KINDS, GENERAL))
PIKES = Setting("pikes", "Pike bases", default=2, values=range(2, 4), kinds=("pike_and_shot",))
TRAITS = (
    flag(units.DISCIPLINED, FORMED),
    flag(units.FEROCIOUS, FORMED),
    flag(units.WOODSMAN, INFANTRY),
    flag(units.LAST_MAN, HORSE_AND_FOOT),
    flag(units.PLUG_BAYONETS, MUSKETEERS),
    flag(units.BATTALION_GUN, MUSKETEERS),
    flag(units.CARACOLE, ("reiters",)),
    flag(units.PETARD, INFANTRY),
)
ON_THE_LIMBER = flag(units.LIMBERED, (name for name, kind in KINDS.items() if kind.limbered))
SETTINGS = (facing_for((*KINDS, MINE)), WEAPON, ARMOUR, MORALE, GRADE, PIKES, ON_THE_LIMBER, *TRAITS)


def muster(side: Side, listed: scenario.Unit) -> Unit | Commander | Marker:
    """The unit, general or mine that a line of a scenario describes, as it stands when the battle begins."""
    square = opening_square(listed)
    facing = opening_facing(side, listed)
    if listed.kind == GENERAL:
        return Commander(
            id=listed.id, side=side, brigade=0, name=listed.name, rating=_grade(listed), square=square, kind=GENERAL
        )
    if listed.kind == MINE:
        return Marker(id=listed.id, side=side, kind=MINE, name=listed.name, square=square, facing=facing)
    kind = KINDS[listed.kind]
    unit = Unit(
        id=listed.id,
        side=side,
        name=listed.name,
        kind=kind,
        regiment=_regiment(kind, listed),
        square=square,
        facing=facing,
        bases=kind.bases,
    )
    return unit.marked(units.LIMBERED) if ON_THE_LIMBER.of(listed.settings) else unit


def _grade(listed: scenario.Unit) -> int:
    """The quality that a line of a scenario gives its piece, as POOR, NORMAL or GOOD."""
    return units.GRADES[str(GRADE.of(listed.settings))]


def _regiment(kind: Kind, listed: scenario.Unit) -> Regiment:
    """The weapon, save, morale, grade, pikes and traits that a line of a scenario gives a unit, or else its kind's."""
    settings = listed.settings
    weapon = str(WEAPON.of(settings))
    pikes = 0
    if kind.name == PIKE:
        pikes = kind.bases
    elif kind.name in PIKES.kinds:
        pikes = int(PIKES.of(settings))
    return Regiment(
        weapon=WEAPONS.get(kind.weapon if weapon == "usual" else weapon),
        save=units.ARMOURS.get(str(ARMOUR.of(settings)), kind.save),
        morale=str(MORALE.of(settings)),
        grade=_grade(listed),
        pikes=pikes,
        traits=frozenset(trait.name for trait in TRAITS if trait.of(settings)),
    )


def meant(listed: scenario.Unit, setting: Setting) -> Value:
    """A piece's value for a setting, with its usual weapon or armour given by name."""
    value = setting.of(listed.settings)
    if setting is WEAPON and value == WEAPON.default:
        return KINDS[listed.kind].weapon or "none"
    if setting is ARMOUR and value == ARMOUR.default:
        return next(name for name, save in units.ARMOURS.items() if save == KINDS[listed.kind].save)
    return value


def why_unfit(listed: scenario.Unit) -> str:
    """Why a piece may not be armed as a line of a scenario has it, and the cure; or else an empty text."""
    if listed.kind not in WEAPON.kinds:
        return ""
    weapon = WEAPONS.get(str(meant(listed, WEAPON)))
    if weapon and listed.kind in INFANTRY and not weapon.foot:
        return "has pistols, which only horse may have. Change its weapon."
    if listed.settings.get(units.BATTALION_GUN) and not (weapon and weapon.powder):
        return "has a battalion gun, which loads and fires with firearms. Change its weapon, or remove the gun."
    return ""
