"""The tables that the rule book takes from the data."""

from game.core.ground import OPEN
from game.core.view import Tabulation
from game.core.words import spoken
from game.rulesets.pike_and_shot.melee import DICE
from game.rulesets.pike_and_shot.shooting import COVER_BONUS
from game.rulesets.pike_and_shot.terrain import DEFENCES, HALVES, LINES, OBSTACLE_TOLL, OTHER_COVER, TERRAINS
from game.rulesets.pike_and_shot.units import KINDS, WEAPONS, Kind, Weapon
from game.tabletop.handfuls import DIE
from game.tabletop.terrain import Feature

COVERS = {"": "none", HALVES: "halves hits", DEFENCES: "defences", OTHER_COVER: f"+{COVER_BONUS} to save"}
GOINGS = {
    "": "open",
    "built": "built up",
    "obstacle": f"{OBSTACLE_TOLL} more",
    "river": "a whole move",
    "rubble": "nothing",
    "shut": "not at all",
}


def tables() -> dict[str, Tabulation]:
    """Each table, by the name under which docs/pike-and-shot.md asks for it."""
    return {
        "troops": Tabulation(
            headings=("Unit", "Bases", "Move", "Save", "Fights as", "Weapon"),
            rows=tuple(map(_troops_row, KINDS.values())),
            pictures=tuple(f"units/{kind.art or name}" for name, kind in KINDS.items()),
        ),
        "squares": Tabulation(
            headings=("Square", "Going", "Cover"),
            rows=tuple(map(_ground_row, TERRAINS.values())),
            pictures=tuple("" if name == OPEN else f"terrain/{name}" for name in TERRAINS),
        ),
        "lines": Tabulation(
            headings=("Line", "Crossing it", "Cover behind it", "Hides"),
            rows=tuple((*_ground_row(line), "yes" if line.screen else "no") for line in LINES.values()),
            pictures=tuple(f"terrain/{name}" for name in LINES),
        ),
        "weapons": Tabulation(
            headings=("Weapon", "On foot", "Mounted", "Dice", "Save"),
            rows=tuple(map(_weapon_row, WEAPONS.values())),
        ),
        "melee": Tabulation(
            headings=("Fighter", "Gend.", "Cav.", "Reiters", "Lt horse", "Pike", "Swords", "Shot", "Skirm."),
            rows=tuple((_title(row.name), *(str(row.against(enemy)) for enemy in DICE)) for row in DICE.values()),
        ),
    }


def _title(name: str) -> str:
    """A name from the data as words, with a capital."""
    return spoken(name).capitalize()


def _troops_row(kind: Kind) -> tuple[str, ...]:
    """A kind's row: its label, bases, move and save, what it fights as, and its weapon."""
    move = str(kind.move) if kind.move else "none"
    if kind.limbered:
        move += f" or {kind.limbered}"
    fights = "pike, shot" if kind.name == "pike_and_shot" else spoken(kind.fights)
    return kind.label, str(kind.bases), move, f"{kind.save}+", fights, spoken(kind.weapon) or "none"


def _ground_row(feature: Feature) -> tuple[str, ...]:
    """The row of a terrain or a line: its name, its going and its cover."""
    return _title(feature.name), GOINGS.get(feature.going, feature.going), COVERS[feature.cover]


def _weapon_row(weapon: Weapon) -> tuple[str, ...]:
    """A weapon's row: its name, its ranges on foot and mounted, its dice, and what it does to a save."""
    on_foot = "/".join(map(str, weapon.foot))
    mounted = "/".join(map(str, weapon.mounted))
    dice = str(weapon.dice) if weapon.dice else "1 a base"
    if weapon.piercing >= DIE:
        save = "none"
    elif weapon.piercing:
        save = f"−{weapon.piercing}"
    else:
        save = "as usual"
    return _title(weapon.name), on_foot, mounted, dice, save
