"""The rule book's tables, made from the same data as the rules."""

from game.core.grid import in_squares
from game.core.ground import OPEN
from game.core.view import Tabulation
from game.core.words import listed, signed, spoken
from game.rulesets.battleboard.pieces import KINDS, Kind
from game.rulesets.battleboard.terrain import LINES, TERRAINS, Line, Terrain

Row = tuple[str, ...]


def tables() -> dict[str, Tabulation]:
    """The tables of pieces, squares and lines, by the names that docs/rules.md gives them."""
    return {
        "pieces": Tabulation(
            headings=("Piece", "Cost", "Move", "Combat value", "Move bonus", "Class"),
            rows=tuple(map(_piece_row, KINDS.values())),
            pictures=tuple(f"units/{name}" for name in KINDS),
        ),
        "squares": Tabulation(
            headings=("Square", "Open to", "Attacks on a unit there"),
            rows=tuple(map(_terrain_row, TERRAINS.values())),
            pictures=tuple("" if name == OPEN else f"terrain/{name}" for name in TERRAINS),
        ),
        "lines": Tabulation(
            headings=("Line", "Crossing it", "Attacking over it"),
            rows=tuple(map(_line_row, LINES.values())),
            pictures=tuple(f"terrain/{name}" for name in LINES),
        ),
    }


def _piece_row(kind: Kind) -> Row:
    """A kind's row of the table of pieces: its label, cost, move, combat value, move bonus and class."""
    move_bonus = signed(kind.move_bonus)
    if kind.arm == "leader":
        move_bonus += " at leader value 3"
    return kind.label, str(kind.cost), in_squares(kind.allowance), _combat_value(kind), move_bonus, _class(kind)


def _combat_value(kind: Kind) -> str:
    """A kind's combat value in words, with its value in pursuit if it has one; or "none" for an attachment."""
    if kind.pursuit_cv:
        return f"{kind.cv}, or {kind.pursuit_cv} in pursuit"
    return str(kind.cv) if kind.fights else "none"


def _class(kind: Kind) -> str:
    """What the table of pieces gives as a kind's class: its arm, or "attachment", or for light guns both."""
    if kind.fights:
        return kind.arm
    return "guns, attachment" if kind.light_guns else "attachment"


def _terrain_row(terrain: Terrain) -> Row:
    """A terrain's row of the table of squares: its name, who may enter it, and what it does to attacks."""
    return terrain.name.capitalize(), _open_to(terrain), _attacks_in(terrain)


def _open_to(terrain: Terrain) -> str:
    """Who may enter a terrain, in words, as in "everyone but horse"."""
    if not terrain.closed_to:
        return "everyone, by a climb" if terrain.raised else "everyone"
    if len(terrain.closed_to) == 1:
        return f"everyone but {terrain.closed_to[0]}"
    return listed(kind.label.lower() for kind in KINDS.values() if terrain.admits(kind)) or "no one"


def _attacks_in(terrain: Terrain) -> str:
    """What a terrain does to attacks on a unit that is in it, in words, as in "no change"."""
    if not terrain.cover:
        return "no change" if any(map(terrain.admits, KINDS.values())) else "none possible"
    if terrain.name == "earthworks":
        return f"{signed(terrain.cover)}; for guns, see 6.3"
    if terrain.raised:
        return f"{signed(terrain.cover)}, but heavy guns ignore it"
    return signed(terrain.cover)


def _line_row(line: Line) -> Row:
    """A line's row of the table of lines: its name, who may cross it, and what it does to attacks over it."""
    name = spoken(line.name).capitalize()
    if line.barrier:
        return name, "closed to everyone", "forbidden, but see 6.1 for guns on a hill"
    crossing = "closed to guns; the whole move for the rest" if line.whole_move else "closed to guns"
    return name, crossing, f"{signed(line.cover)} for horse and foot"
