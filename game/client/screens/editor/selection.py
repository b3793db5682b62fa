"""Which of a draft's pieces are selected."""

from collections.abc import Callable, Collection, Iterable

from game.client.screens.editor.draft import Draft, Enlisted
from game.core.grid import Square


class Selection:
    """The pieces that the editor's form shows and changes. `chosen` is told of the last piece of each new choice."""

    def __init__(self, draft: Draft, chosen: Callable[[str], object]) -> None:
        self.draft = draft
        self._chosen = chosen
        self._ids: set[str] = set()

    @property
    def pieces(self) -> list[Enlisted]:
        """Those that are selected, in the scenario's order, without any that have been removed since."""
        return [Enlisted(side, unit) for side, unit in self.draft.scenario.units() if unit.id in self._ids]

    @property
    def ids(self) -> list[str]:
        return [each.unit.id for each in self.pieces]

    @property
    def only(self) -> Enlisted | None:
        """The selected piece, if there is just one."""
        pieces = self.pieces
        return pieces[0] if len(pieces) == 1 else None

    def select(self, names: Iterable[str]) -> None:
        """Select the pieces with these ids, and no others."""
        names = list(names)
        self._ids = set(names)
        if names:
            self._chosen(names[-1])

    def pick(self, names: Collection[str], adding: bool) -> None:
        """Select just these pieces. If `adding`, add them to the others, or take them out if they are all in."""
        if not adding:
            self.select(names)
        elif self._ids.issuperset(names):
            self._ids.difference_update(names)
        else:
            self.select([*self.ids, *names])

    def between(self, corner: Square, opposite: Square) -> list[str]:
        """The ids of the pieces in the block of squares that has those corners."""
        grid = self.draft.scenario.ground.grid
        west, east = sorted((grid.column(corner), grid.column(opposite)))
        north, south = sorted((grid.row(corner), grid.row(opposite)))
        return [
            unit.id
            for _, unit in self.draft.scenario.units()
            if unit.square is not None
            and west <= grid.column(unit.square) <= east
            and north <= grid.row(unit.square) <= south
        ]
