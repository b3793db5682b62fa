"""The tables that the rule book takes from the data."""

from game.core.view import Tabulation
from game.core.words import spoken
from game.rulesets.skirmish.fisticuffs import DEFEATS, Defeat
from game.rulesets.skirmish.morale import SETBACKS
from game.rulesets.skirmish.shooting import COVERS, KILLING_FACE
from game.rulesets.skirmish.terrain import LINES, TERRAINS
from game.rulesets.skirmish.units import KINDS, WEAPONS, Kind, Weapon
from game.tabletop.views import ground_table

GOINGS = {"": "good", "road": "good", "minor": "minor obstacle", "major": "major obstacle"}
BEYOND_THE_BOARD = 100
"""A range of so many inches is shown as having no limit."""


def _slashed(numbers: tuple[int, ...]) -> str:
    """Numbers with slashes between them, as in "4/6/8"."""
    return "/".join(map(str, numbers))


def _troops_row(kind: Kind) -> tuple[str, ...]:
    """A kind's row of the table of troops: its men, quality, dice, withdrawal, and roll for a new leader."""
    withdraws = " to ".join(f'{inches}"' for inches in sorted({kind.withdraws[0], kind.withdraws[-1]}))
    numbers = str(kind.men), str(kind.quality), _slashed(kind.dice), _slashed(kind.weakened)
    return kind.label, *numbers, withdraws, f"{kind.replaced}+"


def _weapon_row(weapon: Weapon) -> tuple[str, ...]:
    """A weapon's row of the table: its actions to load, what it hits on at each range, its dice and its canister."""
    bands = [f'to {inches}"' if inches < BEYOND_THE_BOARD else "beyond" for inches in weapon.ranges]
    hits = ", ".join(f"{needed}+ {band}" for needed, band in zip(weapon.hits, bands, strict=True))
    dice = str(weapon.dice) if weapon.dice else "1 a man"
    canister = f'{weapon.canister}"' if weapon.canister else ""
    return spoken(weapon.name).capitalize(), str(weapon.reload), hits, dice, canister


def _defeat_row(margin: int, defeat: Defeat) -> tuple[str, ...]:
    """The table's row for a defeat by that margin: how far the losers go back, facing where, and with what shock."""
    beaten_by = f"{margin} or more" if margin == len(DEFEATS) else str(margin)
    return beaten_by, f'{defeat.inches}"', "away" if defeat.turns_away else "the enemy", str(defeat.shock)


def tables() -> dict[str, Tabulation]:
    """Each table, by the name under which docs/skirmish.md asks for it."""
    return {
        "troops": Tabulation(
            headings=("Group", "Men", "Quality", "Fights", "Weakened", "Withdraws", "New leader"),
            rows=tuple(map(_troops_row, KINDS.values())),
            pictures=tuple(f"units/{kind.art or name}" for name, kind in KINDS.items()),
        ),
        "squares": ground_table("Square", TERRAINS, GOINGS),
        "lines": ground_table("Line", LINES, GOINGS),
        "weapons": Tabulation(
            headings=("Weapon", "Loads in", "Hits on", "Dice", "Canister"),
            rows=tuple(map(_weapon_row, WEAPONS.values())),
        ),
        "cover": Tabulation(
            headings=("Cover", "Shock from", "Kills on"),
            rows=tuple((name.capitalize(), str(cover.shocks), str(KILLING_FACE)) for name, cover in COVERS.items()),
        ),
        "obedience": Tabulation(
            headings=("Group", "Stops on"),
            rows=tuple((kind.label, f"{kind.obeys}+") for kind in KINDS.values() if kind.obeys),
        ),
        "defeats": Tabulation(
            headings=("Beaten by", "Thrown back", "Facing", "Shock"),
            rows=tuple(_defeat_row(margin, defeat) for margin, defeat in enumerate(DEFEATS, 1)),
        ),
        "setbacks": Tabulation(
            headings=("Setback", *"123456"),
            rows=tuple((row.label, *map(str, row.losses)) for row in SETBACKS.values()),
        ),
    }
