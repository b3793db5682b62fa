"""What the rule book takes from the data, and which of its rules explains what."""

from dataclasses import astuple

from game.core.ground import OPEN
from game.core.view import Tabulation
from game.core.words import spoken
from game.rulesets.pike_and_shot.melee import DICE
from game.rulesets.pike_and_shot.state import Battlefield
from game.rulesets.pike_and_shot.terrain import LINES, TERRAINS
from game.rulesets.pike_and_shot.units import KINDS, WEAPONS, Kind, Weapon
from game.tabletop.handfuls import DIE

STEP_RULES = {"sap": "13.3", "assault": "13.5", "charge": "8.1", "evade": "8.3", "chase": "8.3", "move": "7.1"}
STEP_RULES |= {"face": "7.2", "shoot": "9.2", "melee": "10.1"}
IN_MELEE = ("Dice for", "Against", "Uphill", "Behind", "General")
COVERS = {"": "none", "halves": "halves hits", "defences": "defences", "other": "+1 to save"}
GOINGS = {"": "open", "built": "built up", "obstacle": "4 more", "river": "a whole move", "rubble": "nothing"}
GOINGS |= {"shut": "not at all"}


def step_rule(state: Battlefield) -> str:
    return STEP_RULES.get(state.step, "14")


def modifier_rule(reason: str) -> str:
    return "10.2" if reason.startswith(IN_MELEE) else "9.4"


def _title(name: str) -> str:
    return spoken(name).capitalize()


def _troops(kind: Kind) -> tuple[str, ...]:
    move = f"{kind.move or 'none'}{f' or {kind.limbered}' * bool(kind.limbered)}"
    fights = "pike, shot" if kind.name == "pike_and_shot" else spoken(kind.fights)
    return kind.label, str(kind.bases), move, f"{kind.save}+", fights, spoken(kind.weapon) or "none"


def _weapon(weapon: Weapon) -> tuple[str, ...]:
    ranges = ("/".join(map(str, each)) for each in (weapon.foot, weapon.mounted))
    save = "none" if weapon.piercing >= DIE else f"−{weapon.piercing}" if weapon.piercing else "as usual"
    return _title(weapon.name), *ranges, str(weapon.dice or "1 a base"), save


def tables() -> dict[str, Tabulation]:
    return {
        "troops": Tabulation(
            ("Unit", "Bases", "Move", "Save", "Fights as", "Weapon"),
            tuple(map(_troops, KINDS.values())),
            tuple(f"units/{kind.art or name}" for name, kind in KINDS.items()),
        ),
        "squares": Tabulation(
            ("Square", "Going", "Cover"),
            tuple(
                (_title(name), GOINGS.get(each.going, each.going), COVERS[each.cover])
                for name, each in TERRAINS.items()
            ),
            tuple("" if name == OPEN else f"terrain/{name}" for name in TERRAINS),
        ),
        "lines": Tabulation(
            ("Line", "Crossing it", "Cover behind it", "Hides"),
            tuple(
                (_title(name), GOINGS[each.going], COVERS[each.cover], "yes" if each.screen else "no")
                for name, each in LINES.items()
            ),
            tuple(f"terrain/{name}" for name in LINES),
        ),
        "weapons": Tabulation(("Weapon", "On foot", "Mounted", "Dice", "Save"), tuple(map(_weapon, WEAPONS.values()))),
        "melee": Tabulation(
            ("Fighter", "Gend.", "Cav.", "Reiters", "Lt horse", "Pike", "Swords", "Shot", "Skirm."),
            tuple((_title(name), *map(str, astuple(row)[1:])) for name, row in DICE.items()),
        ),
    }
