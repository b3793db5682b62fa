"""Format 1 saves of the Napoleonic ruleset."""

from game.core.entry import Fields
from game.files.format1 import tabletop
from game.files.format1.dialect import Dialect, Phrase, Position
from game.files.format1.entries import Data

TASK_FIELDS = {
    "face": {"unit": "piece", "square": "square", "occasion": "how", "then_form": "formation"},
    "march": {
        "unit": "piece",
        "square": "square",
        "facing": "facing",
        "occasion": "how",
        "moves": "number",
        "then_form": "formation",
    },
    "charge": {"unit": "piece", "enemy": "target", "occasion": "how", "moves": "number"},
    "stray": {"unit": "piece", "direction": "facing"},
    "respond": {"unit": "piece", "enemy": "target", "die": "number"},
    "sweep": {"unit": "piece"},
}
"""For each task that a save could hold, its fields, each with the key that it had."""
SUDDEN_FIELDS = {"charge": "began_suddenly", "respond": "sudden"}
"""The field that stands for `cause: sudden`."""

MODIFIERS = (
    Phrase(r'Distance of (?P<subject>[\d.]+)"', {"key": "distance", "rule": "6.3"}),
    Phrase('Enemy within 12"', {"key": "enemy_near", "rule": "6.3"}),
    Phrase("Kept within 5 to 10", {"key": "kept_within_limits", "rule": "6.3"}),
    Phrase("Over troops' heads", {"key": "overhead", "rule": "9.2"}),
    Phrase(".*", {"rule": "6.3"}, rolls="command"),
    Phrase(".*", {"rule": "8.4"}, rolls="square"),
    Phrase(".*", {"rule": "9.3"}, rolls="save"),
    Phrase(".*", {"rule": "10.1"}, rolls="strike"),
    Phrase(".*", {"rule": "11.2"}, rolls="test .*"),
    Phrase(".*", {"rule": "9.2"}),
)
KINDS = {
    "rolled": (Phrase(r"test (?P<cause>\w+)", {"fact": "tested"}),),
    "changed": (
        *tabletop.CHANGES,
        Phrase(r"casualties (?P<count>\d+)", {"fact": "losses"}),
        Phrase(r"score (?P<own>\d+) (?P<enemy>\d+)", {"fact": "scored"}),
    ),
}


def _task(found: Fields) -> dict[str, Data]:
    """A task's fields under their format 2 names. A task that no save could hold raises a Fault."""
    step = found["step"].word(TASK_FIELDS, "task")
    known: dict[str, Data] = {"facing": "north", **found}
    fields = {name: known[key] for name, key in TASK_FIELDS[step].items() if key in known}
    if step in SUDDEN_FIELDS:
        fields[SUDDEN_FIELDS[step]] = found.text("cause") == "sudden"
    return fields


def _position(position: Position) -> dict[str, Data]:
    """A position's keys in format 2. This ruleset has only those that every tabletop ruleset has."""
    return tabletop.shared_keys(position, ("formation", "casualties"), _task)


DIALECT = Dialect(tabletop.KEYS, _position, MODIFIERS, KINDS)
