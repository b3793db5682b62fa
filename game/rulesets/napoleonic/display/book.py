"""What the rule book takes from the data, and which of its rules explains what."""

from game.core.ground import OPEN
from game.core.view import Tabulation
from game.core.words import listed, spoken
from game.rulesets.napoleonic.morale import BREAK_TEST
from game.rulesets.napoleonic.state import Battlefield
from game.rulesets.napoleonic.steps.charging import RESPONSES, Response
from game.rulesets.napoleonic.terrain import BARRIER, LINES, TERRAINS, Terrain
from game.rulesets.napoleonic.units import ARTILLERY, KINDS, Kind

STEP_RULES = {
    "initiative": "6.1",
    "orders": "6.2",
    "face": "6.2",
    "stray": "6.4",
    "commanders": "6.6",
    "respond": "8.5",
    "shoot": "9.1",
    "sweep": "10.3",
}
HAND_TO_HAND = ("Charging", "Won the last round", "Skirmishers", "Engaged in flank or rear")
FIRES = {"hit": "one hit", "normal": "fires", "closing": "closing fire"}


def step_rule(state: Battlefield) -> str:
    return STEP_RULES.get(state.step, "12")


def modifier_rule(reason: str) -> str:
    return "10.1" if reason in HAND_TO_HAND else "4.3" if reason in ("Shaken", "Disordered") else "9.2"


def _troops(kind: Kind) -> tuple[str, ...]:
    notes = (
        [kind.size] * (kind.size in ("tiny", "small"))
        + ["reliable"] * kind.reliable
        + [f"{kind.pounds} lb"] * bool(kind.pounds)
    )
    shooting = "3, 2 or 1" if kind.arm == ARTILLERY else str(kind.shooting or "none")
    reach = f'{kind.range}"' if kind.range else "none"
    return kind.label, str(kind.melee), shooting, f"{kind.save}+", str(kind.stamina), reach, ", ".join(notes)


def _terrain(terrain: Terrain) -> tuple[str, ...]:
    entry = "everyone" if len(terrain.open_to) == 4 else listed(terrain.open_to) or "no one"
    cost = "double" if terrain.rate > 1 else f'{terrain.toll}" to enter' if terrain.toll else "as usual"
    return terrain.name.capitalize(), entry, cost if terrain.open_to else "", terrain.cover or "none"


def _response(row: Response) -> str:
    deeds = ["takes a hit"] * row.suffers + ["disorders"] * row.disorders + [FIRES.get(row.fire, "")] * bool(row.fire)
    return ", ".join([*deeds, row.then + " in disorder" * row.disordered]) + " *" * bool(row.instead)


def _responses(who: str) -> Tabulation:
    rolls = {"1": "1", "2": "2", "3": "3 to 5", "6": "6"}
    rows = (
        (label, *(_response(RESPONSES[f"{who} {by} {roll}"]) for by in ("infantry", "cavalry")))
        for roll, label in rolls.items()
    )
    return Tabulation(("Roll", "Charged by infantry", "Charged by cavalry"), tuple(rows))


def tables() -> dict[str, Tabulation]:
    scores = zip(("4 or less", "5", "6", "7 or more"), BREAK_TEST.values(), strict=True)
    return {
        "troops": Tabulation(
            ("Unit", "Fight", "Shoot", "Save", "Stamina", "Range", "Notes"),
            tuple(map(_troops, KINDS.values())),
            tuple(f"units/{name}" for name in KINDS),
        ),
        "squares": Tabulation(
            ("Square", "Open to", "A step costs", "Cover"),
            tuple(map(_terrain, TERRAINS.values())),
            tuple("" if name == OPEN else f"terrain/{name}" for name in TERRAINS),
        ),
        "lines": Tabulation(
            ("Line", "Crossing it", "Cover behind it"),
            tuple(
                (
                    spoken(name).capitalize(),
                    "only by a bridge or gate" if line.going == BARRIER else '6"',
                    line.cover or "none",
                )
                for name, line in LINES.items()
            ),
            tuple(f"terrain/{name}" for name in LINES),
        ),
        "company": _responses("company"),
        "bande": _responses("bande"),
        "break_test": Tabulation(
            ("Score", "Infantry", "Cavalry", "Artillery"),
            tuple(
                (label, *(" / ".join(each) for each in (row.infantry, row.cavalry, row.artillery)))
                for label, row in scores
            ),
        ),
    }
