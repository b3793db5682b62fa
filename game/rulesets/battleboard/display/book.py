"""What the rule book takes from the data, and which of its rules explains what."""

from game.core.grid import in_squares
from game.core.ground import OPEN
from game.core.view import Tabulation
from game.core.words import listed, signed, spoken
from game.rulesets.battleboard.pieces import KINDS, Kind
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import LINES, TERRAINS, Line, Terrain

STEP_RULES = {
    "deploy": "9.5",
    "move": "5",
    "react": "4",
    "allocate": "6.1",
    "hinder": "6.2",
    "return": "6.5",
    "flee": "7",
    "pursue": "8.1",
}
MODIFIER_RULES = {
    "Support": "6.2",
    "Hindered": "6.2",
    "Across": "3",
    "Must": "6.4",
    **{name.capitalize(): "3" for name in TERRAINS},
}


def step_rule(board: Board) -> str:
    return STEP_RULES.get(board.step, "8")


def modifier_rule(reason: str) -> str:
    return MODIFIER_RULES.get(reason.partition(" ")[0], "6.3")


def _piece(kind: Kind) -> tuple[str, ...]:
    value = (
        f"{kind.cv}, or {kind.pursuit_cv} in pursuit" if kind.pursuit_cv else str(kind.cv) if kind.fights else "none"
    )
    bonus = signed(kind.move_bonus) + " at leader value 3" * (kind.arm == "leader")
    sort = kind.arm if kind.fights else "guns, attachment" if kind.light_guns else "attachment"
    return kind.label, str(kind.cost), in_squares(kind.allowance), value, bonus, sort


def _terrain(terrain: Terrain) -> tuple[str, ...]:
    admitted = [kind.label.lower() for kind in KINDS.values() if terrain.admits(kind)]
    if not terrain.closed_to:
        entry = "everyone, by a climb" if terrain.raised else "everyone"
    else:
        entry = f"everyone but {terrain.closed_to[0]}" if len(terrain.closed_to) == 1 else listed(admitted) or "no one"
    guns = "; for guns, see 6.3" if terrain.name == "earthworks" else ", but heavy guns ignore it" * terrain.raised
    attacks = f"{signed(terrain.cover)}{guns}" if terrain.cover else "no change" if admitted else "none possible"
    return terrain.name.capitalize(), entry, attacks


def _line(line: Line) -> tuple[str, ...]:
    if line.barrier:
        return spoken(line.name).capitalize(), "closed to everyone", "forbidden, but see 6.1 for guns on a hill"
    crossing = "closed to guns" + "; the whole move for the rest" * line.whole_move
    return spoken(line.name).capitalize(), crossing, f"{signed(line.cover)} for horse and foot"


def tables() -> dict[str, Tabulation]:
    return {
        "pieces": Tabulation(
            ("Piece", "Cost", "Move", "Combat value", "Move bonus", "Class"),
            tuple(map(_piece, KINDS.values())),
            tuple(f"units/{name}" for name in KINDS),
        ),
        "squares": Tabulation(
            ("Square", "Open to", "Attacks on a unit there"),
            tuple(map(_terrain, TERRAINS.values())),
            tuple("" if name == OPEN else f"terrain/{name}" for name in TERRAINS),
        ),
        "lines": Tabulation(
            ("Line", "Crossing it", "Attacking over it"),
            tuple(map(_line, LINES.values())),
            tuple(f"terrain/{name}" for name in LINES),
        ),
    }
