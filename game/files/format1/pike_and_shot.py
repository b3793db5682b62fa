"""Format 1 saves of the pike-and-shot ruleset."""

from game.core.entry import Entry, Fields
from game.files.format1 import tabletop
from game.files.format1.dialect import Dialect, Phrase, Position
from game.files.format1.entries import Data, as_entry, each_named

KEYS = (*tabletop.KEYS, "wind", "smoke", "declared", "battered", "opened", "tried", "gaps", "tested")

ROLLS = (
    *tabletop.INITIATIVE_ROLLS,
    Phrase("wind calm", "calm"),
    Phrase(r"wind to the (?P<towards>\w+)", {"fact": "wind_blew"}),
    Phrase(r"breeze (?P<strength>\w+)", {"fact": "breeze"}),
    Phrase("mine it goes up", {"fact": "mine_tried", "result": "blown"}),
    Phrase("mine not yet", {"fact": "mine_tried", "result": "not_ready"}),
    Phrase("mine it has failed for good", {"fact": "mine_tried", "result": "failed"}),
    Phrase("petard the gate is blown in", {"fact": "petard_tried", "result": "blown"}),
    Phrase("petard it fails", {"fact": "petard_tried", "result": "failed"}),
    Phrase("petard it bursts among them", {"fact": "petard_tried", "result": "burst"}),
    Phrase("blast .*", "blast"),
    Phrase("smoke .*", "smoke"),
    Phrase("panic .*", "panic"),
    Phrase("save .*", "save"),
    Phrase(
        r"(?P<fire>volley|long|short|offensive|gun|batter)"
        r"(?: \d+ hits, halved by (?P<halved_by>\w+) to (?P<halved_to>\d+))?",
        {"fact": "fired"},
    ),
    Phrase(r"test_(?P<cause>\w+) .*", {"fact": "morale_tested"}),
    Phrase(r"again_(?P<reason>\w+) .*", {"fact": "morale_retested"}),
)
CHANGES = (
    *tabletop.CHANGES,
    Phrase(r"casualties (?P<count>\d+)", {"fact": "casualties"}),
    Phrase(r"bases (?P<count>\d+)", {"fact": "losses"}),
)
MODIFIERS = (
    Phrase("(?P<subject_key>Flintlock|Jezzail)s", {"key": "weapon", "rule": "9.4"}),
    Phrase("At skirmishers or guns", {"key": "loose_target", "rule": "9.4"}),
    Phrase("Cover|Shot by guns", {"rule": "9.9"}),
    Phrase("Dice for its bases", {"key": "bases", "rule": "10.2"}),
    Phrase(r"Against its (?P<subject>\w+)", {"key": "flank_or_rear", "rule": "10.3"}),
    Phrase("Behind defences|Uphill", {"rule": "10.3"}),
    Phrase("General", {"rule": "6.2"}),
    Phrase(".*", {"rule": "9.4"}),
)


def _position(position: Position) -> dict[str, Data]:
    """A position's keys in format 2: the shared ones, and those for wind, smoke, charges, sieges and army tests."""
    whole = position.whole
    return {
        **tabletop.shared_keys(position, ("bases", "casualties", "half_moves"), _task),
        "wind": _wind(whole["wind"]),
        "smoke": [_cloud(entry) for entry in whole.optional("smoke").items()],
        "declared": each_named(whole.optional("declared"), "charger", "target"),
        "battered": _battered(whole.optional("battered")),
        "opened": whole.optional("opened").items(),
        "mines_tried": whole.optional("tried").items(),
        "gaps": whole.optional("gaps").items(),
        "armies_tested": whole.optional("tested").items(),
    }


def _task(found: Fields) -> dict[str, Data]:
    """The fields of one of the three tasks at which a battle could be saved."""
    step = found["step"].word(("face", "evade", "chase"), "task")
    unit = found["piece"]
    if step == "face":
        assault = "how" in found and found["how"].word(("assault",), "move") == "assault"
        return {"unit": unit, "square": found["square"], "assault": assault}
    charge: dict[str, Data] = {"unit": unit, "end": found["square"], "facing": found.get("facing", "north")}
    if step == "evade":
        charger = found["target"]
        return {**charge, "enemy": charger, "episode": {"kind": "charge", "piece": charger, "target": unit}}
    evaders = found["how"]
    return {**charge, "evaders": evaders, "episode": {"kind": "charge", "piece": unit, "target": evaders}}


def _wind(entry: Entry) -> Data:
    """The wind, from `[towards, squares]`. A calm blew no squares."""
    towards, squares = _pair(entry)
    return "none" if squares.value == "0" else as_entry({"towards": towards, "squares": squares}, like=entry)


def _cloud(entry: Entry) -> Data:
    """A cloud of smoke, from `[square, age]`."""
    square, age = _pair(entry)
    return as_entry({"square": square, "drifted": age.word(("old", "new"), "age") == "old"}, like=entry)


def _battered(entry: Entry) -> Data:
    """The hits on each length of wall, from a list of `[edge, hits]`."""
    return as_entry({edge.text(): hits for edge, hits in map(_pair, entry.items())}, like=entry)


def _pair(entry: Entry) -> list[Entry]:
    """The two items of a list. Any other number raises a Fault."""
    if len(entry.items()) != 2:
        raise entry.fault("Expected a list of 2. Remove it, or write it like the others.")
    return entry.items()


DIALECT = Dialect(KEYS, _position, MODIFIERS, kinds={"rolled": ROLLS, "changed": CHANGES})
