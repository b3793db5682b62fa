"""The tables that the rule book takes from the data."""

from game.core.ground import OPEN
from game.core.view import Tabulation
from game.core.words import listed, spoken
from game.rulesets.napoleonic.morale import BREAK_TEST
from game.rulesets.napoleonic.reactions import RESPONSE_ROWS, RESPONSES, Response
from game.rulesets.napoleonic.shooting import GUN_DICE
from game.rulesets.napoleonic.terrain import BARRIER, LINES, MOVERS, OBSTACLE, TERRAINS, Terrain
from game.rulesets.napoleonic.units import ARTILLERY, CAVALRY, INFANTRY, KINDS, TroopType
from game.tabletop.handfuls import DIE
from game.tabletop.terrain import Feature

Row = tuple[str, ...]
FIRES = {"hit": "one hit", "normal": "fires", "closing": "closing fire"}


def _troop_row(kind: TroopType) -> Row:
    """A troop type's row: its label, its dice to fight and to shoot, its save, stamina and range, and notes."""
    notes = []
    if kind.size in ("tiny", "small"):
        notes.append(kind.size)
    if kind.reliable:
        notes.append("reliable")
    if kind.pounds:
        notes.append(f"{kind.pounds} lb")
    if kind.arm == ARTILLERY:
        shooting = listed(map(str, GUN_DICE.values()), "or")
    else:
        shooting = str(kind.shooting) if kind.shooting else "none"
    reach = f'{kind.range}"' if kind.range else "none"
    return kind.label, str(kind.melee), shooting, f"{kind.save}+", str(kind.stamina), reach, ", ".join(notes)


def _step_cost(terrain: Terrain) -> str:
    """What a step into a terrain costs, in words; or an empty text if nobody may enter it."""
    if not terrain.open_to:
        return ""
    if terrain.rate > 1:
        return "double"
    return f'{terrain.toll}" to enter' if terrain.toll else "as usual"


def _terrain_row(terrain: Terrain) -> Row:
    """A terrain's row: its name, who may enter it, what a step costs, and its cover."""
    open_to = "everyone" if terrain.open_to == MOVERS else listed(terrain.open_to)
    return terrain.name.capitalize(), open_to or "no one", _step_cost(terrain), terrain.cover or "none"


def _line_row(line: Feature) -> Row:
    """The row of a line along the side of a square: its name, what crossing it takes, and its cover."""
    crossing = "only by a bridge or gate" if line.going == BARRIER else f'{OBSTACLE}"'
    return spoken(line.name).capitalize(), crossing, line.cover or "none"


def _response_cell(response: Response) -> str:
    """All that skirmishers do in a response, in words, with a star if their player may choose otherwise."""
    deeds = []
    if response.suffers:
        deeds.append("takes a hit")
    if response.disorders:
        deeds.append("disorders")
    if response.fire:
        deeds.append(FIRES[response.fire])
    deeds.append(f"{response.then} in disorder" if response.disordered else response.then)
    cell = ", ".join(deeds)
    return f"{cell} *" if response.instead else cell


def _responses(who: str) -> Tabulation:
    """The table of how a "company" or a "bande" meets a charge by infantry or cavalry, for each roll."""
    rows = []
    for lowest, next_lowest in zip(RESPONSE_ROWS, (*RESPONSE_ROWS[1:], DIE + 1), strict=True):
        rolls = str(lowest) if next_lowest == lowest + 1 else f"{lowest} to {next_lowest - 1}"
        cells = [_response_cell(RESPONSES[f"{who} {by} {lowest}"]) for by in (INFANTRY, CAVALRY)]
        rows.append((rolls, *cells))
    return Tabulation(("Roll", "Charged by infantry", "Charged by cavalry"), tuple(rows))


def _break_test() -> Tabulation:
    """The table of the break test: by score and arm, the result for shooting and then for hand-to-hand."""
    lowest, *middle, _ = BREAK_TEST
    scores = (f"{lowest} or less", *middle, f"{int(middle[-1]) + 1} or more")
    rows = []
    for score, results in zip(scores, BREAK_TEST.values(), strict=True):
        cells = [" / ".join(pair) for pair in (results.infantry, results.cavalry, results.artillery)]
        rows.append((score, *cells))
    return Tabulation(("Score", "Infantry", "Cavalry", "Artillery"), tuple(rows))


def tables() -> dict[str, Tabulation]:
    """The rule book's tables, by the names that mark their places in docs/napoleonic.md."""
    return {
        "troops": Tabulation(
            headings=("Unit", "Fight", "Shoot", "Save", "Stamina", "Range", "Notes"),
            rows=tuple(map(_troop_row, KINDS.values())),
            pictures=tuple(f"units/{name}" for name in KINDS),
        ),
        "squares": Tabulation(
            headings=("Square", "Open to", "A step costs", "Cover"),
            rows=tuple(map(_terrain_row, TERRAINS.values())),
            pictures=tuple("" if name == OPEN else f"terrain/{name}" for name in TERRAINS),
        ),
        "lines": Tabulation(
            headings=("Line", "Crossing it", "Cover behind it"),
            rows=tuple(map(_line_row, LINES.values())),
            pictures=tuple(f"terrain/{name}" for name in LINES),
        ),
        "company": _responses("company"),
        "bande": _responses("bande"),
        "break_test": _break_test(),
    }
