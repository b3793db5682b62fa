"""The number to hit, and what makes it up (rules 3, 6.3, 6.4 and 8.1).

The roll, the preview, the log and the computer all read a `Shot`, so they cannot disagree.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.grid import Square
from game.core.modifiers import Modifier, total
from game.rulesets.battleboard.pieces import Kind, Piece
from game.rulesets.battleboard.state import Board
from game.rulesets.battleboard.terrain import Line, Terrain

DIE = 6
LIGHT_GUNS = 1
SUPPORT = 1
HINDRANCE = -1
MUST_ROLL_UNDER = Modifier("must_roll_under", -1, "6.4")
PURSUIT_STEPS = ("pursue", "pursuit_dice")


class Shot(NamedTuple):
    """One unit's attack on another, before its die is rolled."""

    modifiers: tuple[Modifier, ...]
    """The unit's combat value, and then all that is added to it."""
    to_hit: int
    """The highest roll that hits."""
    chance: float


class Backing(NamedTuple):
    """What the attachments in a unit's square give to its attacks."""

    leader_value: int = 0
    light_guns: bool = False

    @property
    def bonus(self) -> int:
        """The most that they add to the number to hit."""
        return self.leader_value + LIGHT_GUNS if self.light_guns else self.leader_value


UNBACKED = Backing()
_backing = lru_cache(maxsize=16)(Backing)
"""There are only a few, and finding one is quicker than making it."""


def backing_of(company: Iterable[Piece]) -> Backing:
    """What these pieces give a unit that shares their square: the best leader's value, and light guns if any."""
    leader_value = 0
    light_guns = False
    for piece in company:
        if piece.lv > leader_value:
            leader_value = piece.lv
        elif piece.kind.light_guns:
            light_guns = True
    return _backing(leader_value, light_guns)


def shot(board: Board, unit: Piece, target: Piece) -> Shot:
    """A unit's attack on a target as things stand, whether or not it is in reach."""
    stack = board.stacks[unit.square]
    backing = UNBACKED if len(stack) == 1 else backing_of(stack)
    if board.steps[-1] in PURSUIT_STEPS:
        return _pursuit(unit.kind, backing.leader_value, board.options.strictly_under)
    if board.supports or board.hinders:
        return shot_from(board, unit.kind, unit.square, backing, target.kind, target.square, aids(board, unit))
    return shot_from(board, unit.kind, unit.square, backing, target.kind, target.square)


def shot_from(
    board: Board,
    kind: Kind,
    square: Square,
    backing: Backing,
    target: Kind,
    target_square: Square,
    from_guns: tuple[Modifier, ...] = (),
) -> Shot:
    """The attack that one kind of unit would make on another, if they stood in those squares of the board's ground.

    `from_guns` is the support and hindrance that heavy guns give it.
    """
    terrain = board.terrain_map.terrain[target_square]
    line = board.terrain_map.crossed[square].get(target_square)
    return _attack(kind, backing, from_guns, target, terrain, line, board.options.strictly_under)


def bare_number(board: Board, kind: Kind, backing: Backing) -> int:
    """A kind of unit's number to hit before heavy guns, the target's ground and the limits of the die are counted."""
    number = kind.cv + backing.bonus
    return number + MUST_ROLL_UNDER.amount if board.options.strictly_under else number


def combat_value_in_pursuit(kind: Kind) -> int:
    """A kind of unit's own combat value for a pursuit if it has one, and otherwise its usual one."""
    return kind.pursuit_cv or kind.cv


def dug_in(kind: Kind, terrain: Terrain) -> bool:
    """Whether that kind of unit, in that terrain, is protected from guns by earthworks (rule 6.3)."""
    return kind.arm != "horse" and terrain.name == "earthworks"


def aids(board: Board, unit: Piece) -> tuple[Modifier, ...]:
    """The support and the hindrance that have been named for a unit's attack (rule 6.2)."""
    named = []
    for guns, friend in board.supports.items():
        if friend == unit.id:
            named.append(Modifier("support", SUPPORT, "6.2", subject=guns))
    for guns, enemy in board.hinders.items():
        if enemy == unit.id:
            named.append(Modifier("hindrance", HINDRANCE, "6.2", subject=guns))
    return tuple(named)


@lru_cache(maxsize=4096)
def _attack(
    kind: Kind,
    backing: Backing,
    from_guns: tuple[Modifier, ...],
    target: Kind,
    terrain: Terrain,
    line: Line | None,
    strictly_under: bool,
) -> Shot:
    """An attack or a return of fire, on a target in that terrain and beyond that line (rule 6.3)."""
    modifiers = [Modifier(kind.name, kind.cv, "6.3")]
    if backing.leader_value:
        modifiers.append(Modifier("leader", backing.leader_value, "6.3"))
    if backing.light_guns and dug_in(target, terrain):
        modifiers.append(Modifier("light_guns_at_earthworks", 0, "6.3"))
    elif backing.light_guns:
        modifiers.append(Modifier("light_guns", LIGHT_GUNS, "6.3"))
    modifiers += from_guns
    modifiers += _cover(kind, target, terrain, line)
    return _totalled(modifiers, strictly_under)


def _cover(kind: Kind, target: Kind, terrain: Terrain, line: Line | None) -> Iterator[Modifier]:
    """What the target's terrain, and the line crossed, take off an attack by that kind of unit (rule 3)."""
    if kind.heavy_guns and dug_in(target, terrain):
        yield Modifier("guns_at_earthworks", -1, "6.3")
    elif terrain.cover and not (kind.heavy_guns and terrain.raised):
        yield Modifier("cover", terrain.cover, "3", subject=terrain.name)
    if line and not kind.heavy_guns:
        yield Modifier("across", line.cover, "3", subject=line.name)


@lru_cache(maxsize=64)
def _pursuit(kind: Kind, leader_value: int, strictly_under: bool) -> Shot:
    """An attack on a broken army, in which neither ground nor guns count (rule 8.1)."""
    modifiers = [Modifier(kind.name, combat_value_in_pursuit(kind), "8.1")]
    if leader_value:
        modifiers.append(Modifier("leader", leader_value, "8.1"))
    return _totalled(modifiers, strictly_under)


def _totalled(modifiers: list[Modifier], strictly_under: bool) -> Shot:
    """The shot that some modifiers add up to, less 1 if the die must roll under, and kept within 0 and 6."""
    if strictly_under:
        modifiers = [*modifiers, MUST_ROLL_UNDER]
    to_hit = max(0, min(DIE, total(modifiers)))
    return Shot(tuple(modifiers), to_hit, chance=to_hit / DIE)
