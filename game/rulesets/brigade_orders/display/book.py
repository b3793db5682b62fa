"""What the rule book takes from the data, and which of its rules explains what."""

from itertools import pairwise

from game.core.view import Tabulation
from game.core.words import signed, spoken
from game.rulesets.brigade_orders.melee import MELEE
from game.rulesets.brigade_orders.morale import MORALE
from game.rulesets.brigade_orders.shooting import FIRE
from game.rulesets.brigade_orders.state import Battlefield
from game.rulesets.brigade_orders.terrain import LINES, TERRAINS
from game.rulesets.brigade_orders.units import GRADES, KINDS, WEAPONS, Result
from game.tabletop import showing

STEP_RULES = {"command": "6.2", "object": "7.1", "bonus": "13.2", "charge": "9.1", "react": "9.3", "move": "8.1"}
STEP_RULES |= {"face": "8.2", "fire": "10.1", "follow_up": "11.2"}
IN_MELEE = (
    "Charging",
    "Cavalry",
    "No bayonets",
    "Skirmishers",
    "Guns",
    "General",
    "Uphill",
    "Behind",
    "Two",
    "Flanked",
)
GOINGS = {"": "as usual", "rough": "double", "afoot": "double, and only on foot", "obstacle": "uses a die"}


def step_rule(state: Battlefield) -> str:
    return STEP_RULES.get(state.step, "15")


def modifier_rule(reason: str) -> str:
    return "11.1" if reason.startswith((*IN_MELEE, "The enemy")) else "10.2"


def _results(table: dict[str, Result], heading: str, hits: bool = False) -> Tabulation:
    rows = list(table.values())
    scores = [f"{rows[0].least} or more"] + [
        f"{above.least - 1} or less" if row.least < 0 else " to ".join(map(str, sorted({row.least, above.least - 1})))
        for above, row in pairwise(rows)
    ]
    body = ((score, row.name, *[str(row.hits)] * hits) for score, row in zip(scores, rows, strict=True))
    return Tabulation((heading, "Result", *["Hits"] * hits), tuple(body))


def tables() -> dict[str, Tabulation]:
    return {
        "troops": Tabulation(
            ("Unit", "Figures", "Usually"),
            tuple(
                (kind.label, " to ".join(map(str, sorted({*kind.figures[::2]}))), str(kind.figures[1]))
                for kind in KINDS.values()
            ),
            tuple(f"units/{kind.art}" for kind in KINDS.values()),
        ),
        "grades": Tabulation(
            ("Grade", "Adds", "Sheds"),
            tuple((spoken(name).capitalize(), signed(each.value), str(each.recovers)) for name, each in GRADES.items()),
        ),
        "squares": showing.ground_table("Square", TERRAINS, GOINGS),
        "lines": showing.ground_table("Line", LINES, GOINGS),
        "weapons": Tabulation(
            ("Weapon", "Range", "Short", "Skirmishers hit on"),
            tuple(
                (name.capitalize(), f'{each.range}"', f'{each.short}"', f"{each.skirmishing}+" * bool(each.skirmishing))
                for name, each in WEAPONS.items()
            ),
        ),
        "fire": _results(FIRE, "Score"),
        "melee": _results(MELEE, "Lost by", hits=True),
        "morale": _results(MORALE, "Score"),
    }
