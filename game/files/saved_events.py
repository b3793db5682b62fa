"""Events as a save holds them: `{moved: move, piece: A1, squares: [53, 43]}`, led by the event's type and its `how`."""

from collections.abc import Callable
from typing import Any, get_args

from game.core.entry import Entry, Plain
from game.core.events import Event, Modifier
from game.core.scenario import Scenario
from game.core.sides import SIDES
from game.core.words import quoted, suggestion

TYPES: dict[str, Any] = {kind.__name__.lower(): kind for kind in get_args(Event)}


def write_event(event: Event) -> Plain:
    details = {name: _plain(value) for name, value in event._asdict().items() if value not in ("", (), None)}
    return {type(event).__name__.lower(): details.pop("how", ""), **details}


def _plain(value: Any) -> Plain:
    plain: Plain = [_plain(item) for item in value] if isinstance(value, tuple) else value
    return plain


class EventReader:
    def __init__(self, scenario: Scenario) -> None:
        self.grid = scenario.ground.grid
        self.ids = {unit.id for _, unit in scenario.units()}
        self.readers: dict[str, Callable[[Entry], object]] = {
            "side": lambda entry: entry.word(SIDES, "side"),
            "winner": lambda entry: entry.word(SIDES, "side"),
            "piece": self._piece,
            "target": self._piece,
            "squares": self._squares,
            "turn": Entry.whole,
            "needed": Entry.whole,
            "success": Entry.flag,
            "dice": lambda entry: tuple(die.whole(range(1, 101)) for die in entry.items()),
            "modifiers": lambda entry: tuple(map(self._modifier, entry.items())),
        }

    def read(self, entry: Entry) -> Event:
        name = next((key for key in entry.mapping() if key in TYPES), None)
        if name is None:
            raise entry.fault(f"This is no known event. {suggestion(next(iter(entry.mapping()), ''), TYPES)}")
        kind = TYPES[name]
        details = kind._fields[1:]
        found = entry.fields(name, *details)
        given = (field for field in details if field in found or field not in kind._field_defaults)
        event: Event = kind(found[name].text(), **{field: self.readers[field](found[field]) for field in given})
        return event

    def _piece(self, entry: Entry) -> str:
        if entry.text() not in self.ids:
            raise entry.fault(f"The scenario has no piece {quoted(entry.text())}. Use an id from its armies.")
        return entry.text()

    def _squares(self, entry: Entry) -> tuple[str, ...]:
        if not entry.items():
            raise entry.fault("Expected one square or more, such as [53, 43].")
        return tuple(self.grid.names[item.square(self.grid)] for item in entry.items())

    @staticmethod
    def _modifier(entry: Entry) -> Modifier:
        if len(entry.items()) != 2:
            raise entry.fault("Expected a reason and an amount, such as [Leader, 1].")
        reason, amount = entry.items()
        return Modifier(reason.text(), amount.whole())
