"""What a scenario may say of each piece, and the piece that is made from it."""

from game.core.scenario import Setting, Unit, Value
from game.core.sides import SIDES, Side
from game.core.words import spoken
from game.rulesets.skirmish import units
from game.rulesets.skirmish.units import BAND, GUN, HORSE, KINDS, LEADER, LINE_TROOPS, ON_FOOT, POINT, SKIRMISH, Group
from game.tabletop.mustering import YES_OR_NO, facing_for, flag, opening_facing, opening_square, turn_limit
from game.tabletop.pieces import Commander, Marker


def _kinds(*arms: str) -> tuple[str, ...]:
    """The names of the kinds of group that are of any of those arms."""
    return tuple(name for name, kind in KINDS.items() if kind.arm in arms)


TURNS = turn_limit(30)
MORALES = {
    side: Setting(f"{side}_morale", f"{side.capitalize()}'s morale", 0, range(16), "Force morale. At 0 it is rolled.")
    for side in SIDES
}
LEADERS_FIRST = Setting(
    "leaders_first", "Leaders first", False, YES_OR_NO, "The battle opens with the card of each side's first leader."
)

STATUSES = range(1, 5)
SHOOTERS = _kinds(*ON_FOOT, HORSE, GUN)
FIGHTERS = _kinds(*ON_FOOT, HORSE)
COMMAND = Setting("command", "Command", 1, range(1, 10), kinds=(*KINDS, LEADER))
STATUS = Setting("status", "Status", 1, STATUSES, kinds=(LEADER,))
WEAPON = Setting("weapon", "Weapon", "usual", ("usual", "none", "carbine", "musket", "rifle"), kinds=FIGHTERS)
CALIBRE = Setting("calibre", "Calibre", "light", ("light", "medium", "heavy"), kinds=_kinds(GUN))
FORMATION = Setting("formation", "Formation", "none", ("none", *units.SHAPES), kinds=_kinds(LINE_TROOPS, BAND, HORSE))
ON_THE_LIMBER = flag(units.LIMBERED, _kinds(GUN))
TRAITS = (
    *(flag(name, _kinds(LINE_TROOPS), usual=True) for name in (units.FIRST_FIRE, units.CONTROLLED_VOLLEY)),
    *(flag(name, SHOOTERS) for name in (units.GOOD_SHOTS, units.POOR_SHOTS, units.QUICK_FIRE)),
    *(flag(name, FIGHTERS) for name in (units.AGGRESSIVE, units.STUBBORN, units.WEEDY, units.TACTICAL, units.TALLY_HO)),
    *(flag(name, _kinds(LINE_TROOPS)) for name in (units.THIN_RED_LINE, units.PAS_DE_CHARGE)),
    flag(units.NO_BAYONETS, _kinds(LINE_TROOPS, SKIRMISH)),
    flag(units.SUPPORT, KINDS),
)
PRICES = tuple(
    Setting(name, spoken(name).capitalize(), 0, range(4), kinds=_kinds(LINE_TROOPS)) for name in units.CHARACTERISTICS
)
SETTINGS = (COMMAND, STATUS, facing_for((*KINDS, POINT)), FORMATION, WEAPON, CALIBRE, ON_THE_LIMBER, *TRAITS, *PRICES)


def muster(side: Side, listed: Unit) -> Group | Commander | Marker:
    """The group, leader or deployment point for one line of a scenario's army."""
    square = opening_square(listed)
    if listed.kind == POINT:
        facing = opening_facing(side, listed)
        return Marker(id=listed.id, side=side, kind=POINT, name=listed.name, square=square, facing=facing)
    if listed.kind == LEADER:
        return Commander(
            id=listed.id,
            side=side,
            brigade=int(COMMAND.of(listed.settings)),
            name=listed.name,
            rating=int(STATUS.of(listed.settings)),
            square=square,
            kind=LEADER,
        )
    return _group(side, listed)


def usual_cards(kind: units.Kind) -> int:
    """The cards that line troops of a kind need for a characteristic, unless the scenario says (rule 5.4)."""
    return 2 if kind.quality >= KINDS["regulars"].quality else 3


def _group(side: Side, listed: Unit) -> Group:
    """The group, at full strength, for one line of a scenario's army, with what its settings leave out as usual."""
    kind = KINDS[listed.kind]
    settings = listed.settings
    weapon = f"{CALIBRE.of(settings)}_gun" if kind.arm == GUN else str(WEAPON.of(settings))
    group = Group(
        id=listed.id,
        side=side,
        name=listed.name,
        brigade=int(COMMAND.of(settings)),
        square=opening_square(listed),
        facing=opening_facing(side, listed),
        kind=kind,
        weapon=units.WEAPONS.get(kind.weapon if weapon == WEAPON.default else weapon),
        traits=frozenset(trait.name for trait in TRAITS if kind.name in trait.kinds and trait.of(settings)),
        prices=tuple(int(price.of(settings)) or usual_cards(kind) for price in PRICES),
        men=kind.men,
    )
    return group.marked(units.LIMBERED) if ON_THE_LIMBER.of(settings) else group


def meant(listed: Unit, setting: Setting) -> Value:
    """A piece's value for a setting, with its usual weapon given by name, and its usual cards by number."""
    value = setting.of(listed.settings)
    if setting is WEAPON and value == WEAPON.default:
        return KINDS[listed.kind].weapon or "none"
    if setting.name in units.CHARACTERISTICS:
        return value or usual_cards(KINDS[listed.kind])
    return value
