"""The armies in a scenario, read and written."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.core.aims import Aim
from game.core.colours import COLOURS, Colour
from game.core.entry import Entry, Fields, Plain
from game.core.grid import Grid
from game.core.ruleset import ScenarioSchema
from game.core.scenario import Army, Unit, Value, fresh_id
from game.core.sides import SIDES, Side
from game.core.words import listed, quoted
from game.files import limits
from game.files.aims import ListedAim, read_aims, write_aim
from game.files.setting_values import read_settings

ID = re.compile(r"[^\W_][\w-]{0,15}")


class Roster(NamedTuple):
    """As much of both armies as could be read, and what is needed to report their breaches of the rules."""

    armies: dict[Side, Army]
    lines: Mapping[str, int]
    """The line of the file on which each unit stands, by its id."""
    aim_lines: Mapping[tuple[Side, Aim], int]
    incomplete: frozenset[Side]
    """The sides that had a unit too faulty to be counted."""


def read_armies(scenario: Fields, schema: ScenarioSchema, grid: Grid) -> Roster:
    """Both armies from a scenario's keys, with an id given to each unit that has none. Faults are noted, not raised."""
    reader = _ArmyReader(schema, grid)
    listings = {side: reader.read_army(scenario, side) for side in SIDES}
    # Ids are given out only when both armies have been read, so that none takes an id that the file uses further on.
    armies = {side: reader.completed(side, listing) for side, listing in listings.items()}
    incomplete = frozenset(side for side, listing in listings.items() if not listing.is_complete)
    return Roster(armies=armies, lines=reader.lines, aim_lines=reader.aim_lines, incomplete=incomplete)


class _ListedUnit(NamedTuple):
    """A unit, and the line of the file on which it stands."""

    unit: Unit
    """Its id is empty if the file gives it none."""
    line: int


class _Listing(NamedTuple):
    """One army as its file lists it."""

    name: str
    units: list[_ListedUnit]
    is_complete: bool
    aims: Entry | None = None
    """They name units by id, so they are read only when every unit has one."""
    colour: Colour | None = None


def _read_colour(army: Fields) -> Colour | None:
    """An army's colour, if it is given. An unknown one is noted, and left out."""
    if "colour" in army:
        with army.owner.faults.caught():
            return army["colour"].word(COLOURS, "colour")
    return None


class _ArmyReader:
    """Reads the armies of one scenario, and sees that no two of their units share an id."""

    def __init__(self, schema: ScenarioSchema, grid: Grid) -> None:
        self.schema = schema
        self.grid = grid
        self.lines: dict[str, int] = {}
        """The line of each id that is taken."""
        self.aim_lines: dict[tuple[Side, Aim], int] = {}

    def read_army(self, scenario: Fields, side: Side) -> _Listing:
        """As much of one side's army as can be read from a scenario's keys. Faults are noted, not raised."""
        name = side.capitalize()
        with scenario.owner.faults.caught():
            keys = ["name", "colour", "units"]
            if self.schema.has_aims:
                keys.append("aims")
            army = scenario[side].fields(*keys)
            name = army.text("name", name)
            units = self._read_units(army["units"])
            return _Listing(
                name,
                units,
                is_complete=len(units) == len(army["units"].items()),
                aims=army.get("aims"),
                colour=_read_colour(army),
            )
        return _Listing(name, [], is_complete=False)

    def completed(self, side: Side, listing: _Listing) -> Army:
        """The army of a listing, with a fresh id for each unit that has none, and then its aims."""
        units = []
        for unit, line in listing.units:
            if not unit.id:
                unit = replace(unit, id=fresh_id(side, self.lines, self.grid))
            self.lines[unit.id] = line
            units.append(unit)
        aims: list[ListedAim] = []
        if listing.aims and listing.is_complete:
            with listing.aims.faults.caught():
                aims = read_aims(listing.aims, self.grid, [unit.id for unit in units])
        self.aim_lines |= {(side, aim): line for aim, line in aims}
        return Army(listing.name, tuple(units), tuple(each.aim for each in aims), listing.colour)

    def _read_units(self, entry: Entry) -> list[_ListedUnit]:
        """The units of a list. One that cannot be read is noted and left out; too long a list raises a Fault."""
        items = entry.items()
        if len(items) > limits.PIECES:
            raise entry.fault(f"An army has at most {limits.PIECES} pieces, and this has {len(items)}. Remove some.")
        units = []
        for item in items:
            with entry.faults.caught():
                units.append(_ListedUnit(self._read_unit(item), item.line))
        return units

    def _read_unit(self, entry: Entry) -> Unit:
        """One unit. A fault in its kind is raised; any other is noted, and the unit goes without that part."""
        settings = self.schema.unit_settings
        found = entry.fields("id", "kind", "at", "name", *(setting.name for setting in settings))
        unit_id = ""
        if "id" in found:
            with entry.faults.caught():
                unit_id = self._read_id(found["id"])
        square = None
        if "at" in found:
            with entry.faults.caught():
                square = found["at"].square(self.grid)
        values = read_settings(found, settings)
        kind = found["kind"].word(self.schema.kinds, "kind")
        allowed = self._allowed_for(kind, values, found)
        return Unit(id=unit_id, kind=kind, square=square, name=found.text("name"), settings=allowed)

    def _allowed_for(self, kind: str, values: Mapping[str, Value], found: Fields) -> dict[str, Value]:
        """Those of a unit's settings that its kind may have. Each of the others is noted as a fault."""
        allowed = dict(values)
        for setting in self.schema.unit_settings:
            if setting.name in allowed and kind not in setting.kinds:
                del allowed[setting.name]
                message = f'"{setting.name}" is only for {listed(setting.kinds)}, not {kind}. Remove it.'
                found.owner.faults.append(found[setting.name].fault(message))
        return allowed

    def _read_id(self, entry: Entry) -> str:
        """A unit's id, which is from then on taken. Raises a Fault if it is ill formed, or taken in any case."""
        unit_id = entry.text().strip()
        if not ID.fullmatch(unit_id):
            cure = "Use one word of up to 16 letters and digits, like A1."
            raise entry.fault(f"The id {quoted(unit_id)} will not do. {cure}")
        for other, line in self.lines.items():
            if other.casefold() == unit_id.casefold():
                cure = "Change one of them."
                raise entry.fault(f"The id {unit_id} is repeated: it is already used on line {line}. {cure}")
        self.lines[unit_id] = entry.line
        return unit_id


def write_army(army: Army, grid: Grid) -> dict[str, Plain]:
    """An army as plain data, in the form that a scenario has it."""
    data: dict[str, Plain] = {"name": army.name}
    if army.colour:
        data["colour"] = army.colour
    if army.aims:
        data["aims"] = [write_aim(aim, grid) for aim in army.aims]
    data["units"] = [_write_unit(unit, grid) for unit in army.units]
    return data


def _write_unit(unit: Unit, grid: Grid) -> Plain:
    """A unit as a scenario lists it: its id, kind, settings, square and name, without those that are empty."""
    square = "" if unit.square is None else grid.names[unit.square]
    data: dict[str, Plain] = {"id": unit.id, "kind": unit.kind, **unit.settings, "at": square, "name": unit.name}
    return {key: value for key, value in data.items() if value != ""}
