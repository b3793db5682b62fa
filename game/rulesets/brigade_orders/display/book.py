"""The tables that the rule book takes from the data."""

from collections.abc import Mapping
from itertools import pairwise

from game.core.view import Tabulation
from game.core.words import signed, spoken
from game.rulesets.brigade_orders.tables import FIRE, GRADES, KINDS, LINES, MELEE, MORALE, TERRAINS, WEAPONS, Result
from game.tabletop.views import ground_table

GOINGS = {"": "as usual", "rough": "double", "afoot": "double, and only on foot", "obstacle": "uses a die"}


def tables() -> dict[str, Tabulation]:
    """Each table, by the name that docs/brigade-orders.md gives it."""
    return {
        "troops": _troops(),
        "grades": _grades(),
        "squares": ground_table("Square", TERRAINS, GOINGS),
        "lines": ground_table("Line", LINES, GOINGS),
        "weapons": _weapons(),
        "fire": _results(FIRE),
        "melee": _melee(),
        "morale": _results(MORALE),
    }


def _span(least: int, most: int) -> str:
    """A range of numbers in words, as in "3 to 5"; or the one number, if both are the same."""
    return str(least) if least == most else f"{least} to {most}"


def _troops() -> Tabulation:
    """The table of the kinds of unit, each with its picture, and the figures that it may have and usually has."""
    rows = [(kind.label, _span(kind.fewest, kind.most), str(kind.usual)) for kind in KINDS.values()]
    pictures = [f"units/{kind.art}" for kind in KINDS.values()]
    return Tabulation(("Unit", "Figures", "Usually"), tuple(rows), tuple(pictures))


def _grades() -> Tabulation:
    """The table of grades, with what each adds to its rolls and the DPs that it sheds in a quiet turn."""
    rows = [(spoken(grade.name).capitalize(), signed(grade.value), str(grade.recovers)) for grade in GRADES.values()]
    return Tabulation(("Grade", "Adds", "Sheds"), tuple(rows))


def _weapons() -> Tabulation:
    """The table of weapons, with the whole and the short range of each, and what skirmishers need to hit with it."""
    rows = []
    for weapon in WEAPONS.values():
        skirmishing = f"{weapon.skirmishing}+" if weapon.skirmishing else ""
        rows.append((weapon.name.capitalize(), f'{weapon.range}"', f'{weapon.short}"', skirmishing))
    return Tabulation(("Weapon", "Range", "Short", "Skirmishers hit on"), tuple(rows))


def _scores(table: Mapping[str, Result]) -> dict[Result, str]:
    """For each row of a table, the scores that it is for, in words."""
    rows = list(table.values())
    scores = {rows[0]: f"{rows[0].least} or more"}
    for above, row in pairwise(rows):
        most = above.least - 1
        scores[row] = f"{most} or less" if row.least < 0 else _span(row.least, most)
    return scores


def _results(table: Mapping[str, Result]) -> Tabulation:
    """The fire or the morale table as it is printed: the scores of each row, and its result."""
    return Tabulation(("Score", "Result"), tuple((scores, row.name) for row, scores in _scores(table).items()))


def _melee() -> Tabulation:
    """The table of what comes of losing a melee by each margin, with the hits that it costs."""
    rows = [(margins, row.name, str(row.hits)) for row, margins in _scores(MELEE).items()]
    return Tabulation(("Lost by", "Result", "Hits"), tuple(rows))
