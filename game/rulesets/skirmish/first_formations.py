"""The formations that groups are in when they first stand on the board, at the start or on arriving."""

from collections.abc import Iterable, Iterator

from game.rulesets.skirmish import formations
from game.rulesets.skirmish.state import Battlefield, Formation
from game.rulesets.skirmish.units import ATTACK_COLUMN, COLUMNS, SQUARE, Group
from game.tabletop.geometry import ahead, bearing


def as_listed(state: Battlefield, groups_on_the_board: Iterable[Group]) -> Iterator[Formation]:
    """The formations among some groups: those of one command that are given one shape, and stand right for it."""
    alike: dict[object, list[Group]] = {}
    for unit in groups_on_the_board:
        shape = formations.listed_shape(state, unit)
        if shape in unit.kind.shapes:
            alike.setdefault((unit.side, unit.brigade, unit.arm, shape), []).append(unit)
    for groups in alike.values():
        yield from as_they_stand(state, groups, formations.listed_shape(state, groups[0]))


def as_they_stand(state: Battlefield, comrades: Iterable[Group], shape: str) -> Iterator[Formation]:
    """The formations of that shape which some groups of one command and arm stand right for."""

    def place_in_column(unit: Group) -> tuple[int, int, int]:
        """A key that sorts groups by their facing, then by their file, and then from front to back."""
        forward, file = bearing(state.grid, 0, unit.facing, unit.square)
        return unit.facing, file, -forward

    groups = sorted(comrades, key=place_in_column) if shape in COLUMNS else comrades
    for part in formations.holding(state, Formation(shape, tuple(unit.id for unit in groups))):
        if _in_shape(state, part):
            yield part


def _in_shape(state: Battlefield, formation: Formation) -> bool:
    """Whether a formation is in good enough order to begin with, which is better than it needs to hold together."""
    groups = [state.units[name] for name in formation.members]
    faced = [ahead(state.grid, unit.square, unit.facing) for unit in groups]
    if formation.shape in COLUMNS:
        return faced[1:] == [unit.square for unit in groups[:-1]]
    if formation.shape == SQUARE:
        return len({unit.facing for unit in groups}) > 1 and not any(unit.square in faced for unit in groups)
    return formation.shape != ATTACK_COLUMN or len(groups) >= formations.SMALLEST_ATTACK_COLUMN
