"""Saved battles.

Each line of a save's history holds an action, its events, and the changes that it made to the position. Every past
position is rebuilt from those changes, so opening a save never asks the rules about the past.
"""

import gc
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from weakref import WeakKeyDictionary

from game.core.actions import Action
from game.core.dice import SeededDice
from game.core.entry import Entry, Fault, Faults, Plain
from game.core.history import Record
from game.core.machine import State
from game.core.match import MOST_POINTS, Match, Score
from game.core.ruleset import AnyRuleset
from game.core.scenario import Scenario
from game.core.sides import PLAYERS, SIDES, Side
from game.core.words import printable
from game.files import limits
from game.files.disk import read_text, write_text
from game.files.errors import FileError, collect
from game.files.file_kinds import SAVE_HEADING, SIGN_OF_A_MAP, SIGN_OF_A_SAVE, SIGN_OF_A_SCENARIO
from game.files.saved_events import EventReader, write_event
from game.files.scenarios import read_scenario, write_scenario
from game.files.shelf import earlier_autosaves
from game.files.yaml_reading import parse
from game.files.yaml_writing import block, inline, most_values
from game.rulesets import RULESETS

FORMAT = 1
ABRIDGED = "# The battle outgrew the limits of a save, so its history here leaves out the earliest actions.\n"
LAST_LINE = re.compile(r"^end *: *[\"']?of save", re.MULTILINE)
HISTORY = re.compile(r"^history:\n(  - .*\n)+(?=end:)", re.MULTILINE)
"""As the game writes it. One that has been laid out in another way is parsed, even if it is not wanted."""
FORMAT_LINE = re.compile(r"^format *: *[\"']?(\d{1,9})[\"']? *(#.*)?$", re.MULTILINE)


@dataclass(frozen=True)
class Save:
    scenario: Scenario
    players: Mapping[Side, str]
    dice: SeededDice
    records: Sequence[Record]
    match: Match | None = None
    assisted: bool = False
    """Whether a hint has been asked for, or the battle taken up again from its review."""

    def __reduce__(self) -> tuple[Callable[[str], "Save"], tuple[str]]:
        """A save is pickled as its text, since states hold tables that belong to one process."""
        return _from_text, (save_text(self),)


def _from_text(text: str) -> Save:
    return collect("A pickled battle", lambda faults: _read(text, faults))


_written: WeakKeyDictionary[Record, str] = WeakKeyDictionary()
"""A record never changes, so each is put into words once, however often its battle is saved."""


def write_save(path: Path, save: Save) -> None:
    """Never writes a file that the limits would refuse, nor over a scenario or a map."""
    with suppress(Fault):
        text = read_text(path, limits.MAP_BYTES)
        if SIGN_OF_A_SCENARIO.search(text) or SIGN_OF_A_MAP.search(text):
            raise FileError.about(
                path, "This is a scenario or a map, and a save would destroy it. Choose another name."
            )
    write_text(path, collect(path, lambda _: save_text(save)))


def save_text(save: Save) -> str:
    ruleset, records = RULESETS[save.scenario.ruleset], save.records
    if any(len(army.units) > limits.PIECES for army in save.scenario.armies.values()):
        raise Fault(f"An army of more than {limits.PIECES} pieces cannot be saved. Start again with fewer.")
    head: dict[str, Plain] = {
        "format": FORMAT,
        "players": {side: save.players[side] for side in SIDES},
        "dice": {"seed": int(save.dice.seed), "rolled": save.dice.rolled},
        **_occasion(save),
        "scenario": write_scenario(save.scenario),
        "position": ruleset.codec.write(records[-1].state),
    }
    # It is better to lose the oldest of an endless history than the battle.
    kept = records[-1 - limits.ACTIONS :]
    while True:
        note = ABRIDGED if len(kept) < len(records) else ""
        text = f"{SAVE_HEADING}{note}{block(head)}history:\n{_history(ruleset, kept)}end: of save\n"
        if not _too_many_values(text) and len(text.encode()) <= limits.FILE_BYTES:
            return text
        if len(kept) == 1:
            raise Fault("The scenario's names and briefing are too long to be saved. Shorten them.")
        kept = kept[len(kept) // 5 + 1 :]


def _occasion(save: Save) -> dict[str, Plain]:
    """An ordinary battle has neither of these keys."""
    keys: dict[str, Plain] = {}
    if save.match:
        keys["match"] = {"leg": save.match.leg, **(save.match.first_leg._asdict() if save.match.first_leg else {})}
    if save.assisted:
        keys["assisted"] = True
    return keys


def _read_match(entry: Entry) -> Match:
    found = entry.fields("leg", "points", "losses")
    if found["leg"].whole(range(1, 3)) == 1:
        return Match()
    points = found["points"].whole(range(-MOST_POINTS, MOST_POINTS + 1))
    return Match(Score(points, found["losses"].whole(range(-100, 101))))


def _too_many_values(text: str) -> bool:
    """Reckoned without parsing, so that it is quick, and in one way for writing and reading, so that they agree."""
    return len(text) > limits.VALUES and most_values(text) > limits.VALUES


def _history(ruleset: AnyRuleset, records: Sequence[Record]) -> str:
    lines = (
        _written.get(record) or _written.setdefault(record, _line(ruleset, before, record))
        for before, record in pairwise(records)
    )
    return _line(ruleset, None, records[0]) + "".join(lines)


def _line(ruleset: AnyRuleset, before: Record | None, record: Record) -> str:
    data: dict[str, Plain] = {"action": str(record.action), "side": record.side} if before else {}
    data["events"] = [write_event(event) for event in record.events]
    data["changes"] = _changes(ruleset.codec.write(before.state) if before else {}, ruleset.codec.write(record.state))
    return f"  - {inline(data)}\n"


def _changes(before: dict[str, Plain], after: dict[str, Plain]) -> dict[str, Plain]:
    changes: dict[str, Plain] = {}
    for key, value in after.items():
        old = before.get(key, [])
        if old != value:
            changes[key] = _changes(old, value) if isinstance(old, dict) and isinstance(value, dict) else value
    return changes


def _changed(position: Entry, changes: Entry) -> Entry:
    if not isinstance(position.value, dict) or not isinstance(changes.value, dict):
        return changes
    merged = dict(position.value)
    for key, change in changes.value.items():
        merged[key] = _changed(merged[key], change) if key in merged else change
    return Entry(merged, changes.line, changes.faults)


def load_save(path: Path, *, with_history: bool = True) -> Save:
    """Without its history a save is read quickly, however long it is, and has one record: the present position."""
    try:
        with _collector_paused():
            return collect(path, lambda faults: _read(read_text(path, limits.FILE_BYTES), faults, with_history))
    except FileError as error:
        offer = [f"The autosave before it is {printable(str(file), 400)}" for file in earlier_autosaves(path)[:1]]
        raise FileError(*error.lines, *offer) from None


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes no garbage, and looking for some again and again makes a long save slow out of all proportion."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


def _read(text: str, faults: Faults, with_history: bool = True) -> Save:
    # The version and the last line are checked on the text itself: a newer or a cut-off file may not even parse.
    version = FORMAT_LINE.search(text)
    if version and int(version[1]) > FORMAT:
        newer = f"This save is in format {version[1]}, and this version of the game reads up to format {FORMAT}."
        raise Fault(f"{newer} Update the game to open it.", text.count("\n", 0, version.start()) + 1)
    if not LAST_LINE.search(text):
        if SIGN_OF_A_SCENARIO.search(text):
            raise Fault("This is a scenario, not a saved battle. Start it instead.")
        if SIGN_OF_A_MAP.search(text):
            raise Fault("This is a Tiled map, not a saved battle. Name a save.")
        if not (SIGN_OF_A_SAVE.search(text) or SAVE_HEADING.startswith(text)):
            raise Fault("This is not a saved battle. Is it the right file?")
        cut = 'The save is cut short: its last line, "end: of save", is missing. Open an earlier save or autosave.'
        raise Fault(cut, text.count("\n") + 1)
    if _too_many_values(text):
        raise Fault(f"The save is over the limit of {limits.VALUES:,} values. Open an earlier save or autosave.")
    if not with_history:
        text = HISTORY.sub("", text)
    found = parse(text, faults).fields(
        "format", "players", "dice", "match", "assisted", "scenario", "position", "history", "end"
    )
    found["format"].whole(range(1, FORMAT + 1))
    scenario = read_scenario(found["scenario"], None, judged=False)
    if faults:
        raise faults.pop()
    players, dice = found["players"].fields(*SIDES), found["dice"].fields("seed", "rolled")
    ruleset = RULESETS[scenario.ruleset]
    present = _read_present(ruleset, scenario, found["position"])
    *past, last = (
        _read_history(ruleset, scenario, found["history"]) if with_history else [Record(None, None, (), present)]
    )
    return Save(
        scenario,
        {side: players[side].word(PLAYERS, "player") for side in SIDES},
        SeededDice(dice["seed"].whole(), dice["rolled"].whole(range(10**12))),
        [*past, replace(last, state=present)],
        _read_match(found["match"]) if "match" in found else None,
        "assisted" in found and found["assisted"].flag(),
    )


def _read_present(ruleset: AnyRuleset, scenario: Scenario, entry: Entry) -> State:
    state: State = ruleset.codec.reader(scenario)(entry)
    for reason in ruleset.codec.impossibilities(state):
        entry.faults.append(Fault(f"This position is impossible. {reason}", entry.key_line))
    return state


def _read_history(ruleset: AnyRuleset, scenario: Scenario, entry: Entry) -> list[Record]:
    records: list[Record] = []
    position, events = Entry(None, entry.line, entry.faults), EventReader(scenario)
    read_position = ruleset.codec.reader(scenario)
    if len(entry.items()) - 1 > limits.ACTIONS:
        raise entry.fault(f"The history is over the limit of {limits.ACTIONS:,} actions. Open an earlier save.")
    for item in entry.items():
        found = item.fields("action", "side", "events", "changes")
        position = _changed(position, found["changes"])
        side = found["side"].word(SIDES, "side") if records else None
        action = Action.parse(found["action"].text()) if records else None
        happened = tuple(map(events.read, found.optional("events").items()))
        records.append(Record(side, action, happened, read_position(position)))
    if not records:
        raise entry.fault("The history is empty, but must at least hold the opening position. Open an earlier save.")
    return records
