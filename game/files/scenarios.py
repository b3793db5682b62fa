"""Scenario files."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.core.entry import Entry, Fault, Faults, Fields, Plain, match
from game.core.grid import Grid
from game.core.ground import Ground
from game.core.ruleset import ScenarioSchema
from game.core.scenario import Army, Scenario, Setting, Unit, Value, fresh_id
from game.core.sides import SIDES, Side
from game.core.words import listed, quoted
from game.files import limits
from game.files.disk import read_start, read_text
from game.files.errors import FaultElsewhere, FileError, collect
from game.files.grounds import read_ground, write_ground
from game.files.yaml_reading import parse
from game.rulesets import RULESETS

ID = re.compile(r"[^\W_][\w-]{0,15}")
SAVE_HEADING = "# A saved battle. Open it with: battleboard play FILE\n"
SIGN_OF_A_SAVE = re.compile(r"^(# A saved battle|(format|dice|history|position) *:)", re.MULTILINE)
SIGN_OF_A_SCENARIO = re.compile(r"^(ruleset|attacker|defender) *:", re.MULTILINE | re.IGNORECASE)
SIGN_OF_A_MAP = re.compile(r'\A\s*(<|\{.*"(tilesets|tiledversion|tilecount)"\s*:)', re.DOTALL)
ANCHOR_KEY = re.compile(r"anchors$|x-", re.IGNORECASE)
"""A key that is only there to hold YAML anchors."""


def load_scenario(path: Path, *, unfinished: bool = False) -> Scenario:
    """An `unfinished` one may break the rules, so long as it can be read: the editor will show what is wrong."""

    def read(faults: Faults) -> Scenario:
        return read_scenario(read_document(path, faults), path, judged=not unfinished)

    if is_save(path):
        raise FileError.about(path, "This is a saved battle, not a scenario. Load it instead.")
    return collect(path, read)


def read_document(path: Path, faults: Faults) -> Entry:
    """A YAML file, within the limits of a scenario."""
    return parse(read_text(path, limits.SCENARIO_BYTES), faults, limits.SCENARIO_VALUES)


def is_save(path: Path) -> bool:
    """Whether a file was meant as a save, however damaged it may be."""
    try:
        with suppress(Fault):
            text = read_text(path, limits.FILE_BYTES)[: limits.SCENARIO_BYTES]
            if SIGN_OF_A_SCENARIO.search(text):
                return False
            if SIGN_OF_A_SAVE.search(text):
                return True
        start = read_start(path, len(SAVE_HEADING)).rstrip(b"\0")
    except Fault:
        return False
    return bool(start) and SAVE_HEADING.encode().startswith(start)


def read_scenario(entry: Entry, path: Path | None, *, judged: bool) -> Scenario:
    """Read as much as can be read, noting every fault, and if it is `judged` every breach of the rules.

    With no path, this is the scenario inside a save, which has its ground written out.
    """
    if not isinstance(entry.value, dict):
        raise entry.fault("This is not a scenario, which has a title, a ruleset, an attacker and a defender.")
    faults = entry.faults
    meant = replace(entry, value={key: value for key, value in entry.value.items() if not ANCHOR_KEY.match(key)})
    found = meant.fields("title", "briefing", "ruleset", "options", "map", *SIDES)
    # All the rest depends on the ruleset. Read under the wrong one, it would be full of faults that are none.
    ruleset = found["ruleset"].word(RULESETS, "ruleset")
    schema = RULESETS[ruleset].schema
    ground, options = Ground(schema.grid), {}
    with faults.caught():
        options = _read_settings(
            found.optional("options").fields(*(each.name for each in schema.options)), schema.options
        )
    written = found.optional("map")
    recipe = (match(written.value, schema.recipes) if path and isinstance(written.value, str) else None) or ""
    try:
        ground = ground if recipe else _read_map(written, schema, path)
    except Fault as fault:
        faults.append(fault)
        ground = Ground(schema.grid.resized(schema.sides[-1], schema.sides[-1]))  # so as to blame no piece for it
    roster = _Roster(found, schema, ground.grid)
    title = found.text("title") or (path.stem if path else "Battle")
    scenario = Scenario(title, ruleset, ground, roster.armies, found.text("briefing").strip(), options, recipe)
    for flaw in schema.flaws(scenario) if judged else ():
        if flaw.unit or flaw.side not in roster.incomplete:
            faults.append(
                Fault(flaw.message, roster.lines.get(flaw.unit) or found.optional(flaw.side or "map").key_line)
            )
    return scenario


def _read_map(entry: Entry, schema: ScenarioSchema, path: Path | None) -> Ground:
    if not isinstance(entry.value, str) or path is None:
        return read_ground(entry, schema)
    from game.files.tiled import find_beside, load_map

    file = find_beside(path, entry.value)
    if file is None:
        otherwise = f"use {listed(schema.recipes, 'or')}" if schema.recipes else "write the ground out"
        cure = f"Name a Tiled .tmx file, counting from this file's folder, or {otherwise}."
        raise entry.fault(f"The map {quoted(entry.value)} is missing. {cure}")
    try:
        return load_map(file, schema)
    except FileError as error:
        raise FaultElsewhere(error, entry.line) from None


def _read_settings(found: Fields, settings: Iterable[Setting]) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for setting in settings:
        with found.owner.faults.caught():
            if setting.name in found:
                values[setting.name] = read_setting(found[setting.name], setting)
    return values


def read_setting(entry: Entry, setting: Setting) -> Value:
    if isinstance(setting.values, range):
        return entry.whole(setting.values)
    if not setting.values:
        return entry.text().strip()
    if isinstance(setting.default, bool):
        return entry.flag()
    return entry.word(map(str, setting.values), setting.name)


class _Roster:
    """Both armies, with the line of each unit, and the sides that had a unit too faulty to be counted."""

    def __init__(self, found: Fields, schema: ScenarioSchema, grid: Grid) -> None:
        self.schema, self.grid = schema, grid
        self.lines: dict[str, int] = {}
        self.incomplete = set(SIDES)
        names = {side: side.capitalize() for side in SIDES}
        units: dict[Side, list[tuple[Unit, int]]] = {side: [] for side in SIDES}
        for side in SIDES:
            with found.owner.faults.caught():
                army = found[side].fields("name", "units")
                names[side] = army.text("name", names[side])
                units[side] = self._read_units(army["units"])
                if len(units[side]) == len(army["units"].items()):
                    self.incomplete.remove(side)
        self.armies = {
            side: Army(names[side], tuple(self._numbered(side, *each) for each in units[side])) for side in SIDES
        }

    def _numbered(self, side: Side, unit: Unit, line: int) -> Unit:
        unit = unit if unit.id else replace(unit, id=fresh_id(side, self.lines, self.grid))
        self.lines[unit.id] = line
        return unit

    def _read_units(self, entry: Entry) -> list[tuple[Unit, int]]:
        if len(entry.items()) > limits.PIECES:
            raise entry.fault(
                f"An army has at most {limits.PIECES} pieces, and this has {len(entry.items())}. Remove some."
            )
        units = []
        for item in entry.items():
            with entry.faults.caught():
                units.append((self._read_unit(item), item.line))
        return units

    def _read_unit(self, entry: Entry) -> Unit:
        faults, settings = entry.faults, self.schema.unit_settings
        found = entry.fields("id", "kind", "at", "name", *(setting.name for setting in settings))
        name, square = "", None
        with faults.caught():
            name = self._read_id(found["id"]) if "id" in found else ""
        with faults.caught():
            square = found["at"].square(self.grid) if "at" in found else None
        values = _read_settings(found, settings)
        kind = found["kind"].word(self.schema.kinds, "kind")
        for setting in settings:
            if setting.name in values and kind not in setting.kinds:
                del values[setting.name]
                only = listed(setting.kinds)
                faults.append(found[setting.name].fault(f'"{setting.name}" is only for {only}, not {kind}. Remove it.'))
        return Unit(name, kind, square, found.text("name"), values)

    def _read_id(self, entry: Entry) -> str:
        name = entry.text().strip()
        if not ID.fullmatch(name):
            raise entry.fault(
                f"The id {quoted(name)} will not do. Use one word of up to 16 letters and digits, like A1."
            )
        for other, line in self.lines.items():
            if other.casefold() == name.casefold():
                raise entry.fault(f"The id {name} is repeated: it is already used on line {line}. Change one of them.")
        self.lines[name] = entry.line
        return name


def write_scenario(scenario: Scenario, map_file: str | None = None) -> dict[str, Plain]:
    names = scenario.ground.grid.names

    def unit_data(unit: Unit) -> Plain:
        square = "" if unit.square is None else names[unit.square]
        return _given({"id": unit.id, "kind": unit.kind, **unit.settings, "at": square, "name": unit.name})

    return _given(
        {
            "title": scenario.title,
            "briefing": scenario.briefing,
            "ruleset": scenario.ruleset,
            "options": dict(scenario.options),
            "map": scenario.recipe or map_file or write_ground(scenario.ground),
            **{
                side: {"name": army.name, "units": [unit_data(unit) for unit in army.units]}
                for side, army in scenario.armies.items()
            },
        }
    )


def _given(data: Mapping[str, Plain]) -> dict[str, Plain]:
    return {key: value for key, value in data.items() if value not in ("", {})}
