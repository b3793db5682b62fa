"""Format 1 saves of brigade orders."""

from game.core.entry import Entry, Fields
from game.files.format1 import tabletop
from game.files.format1.dialect import Dialect, Phrase, Position
from game.files.format1.entries import Data, as_entry, each_named

UNIT_FIELDS = ("formation", "figures", "dps", "dice_used", "killed")
TASK_FIELDS = {
    "object": {"piece": "commander", "how": "order", "cause": "issuer", "formation": "support_side"},
    "face": {"piece": "unit", "square": "square", "number": "dice"},
    "react": {"piece": "unit", "target": "enemy"},
    "follow_up": {"piece": "unit", "target": "enemy", "square": "square"},
}
"""For each task that a save could hold, the format 2 name of each key that it used."""

ROLLS = (
    *tabletop.INITIATIVE_ROLLS,
    Phrase(r"dispatch (no change|(?P<new_order>\w+))", {"fact": "order_roll"}),
    Phrase(r"resolve (no change|(?P<new_order>\w+))", {"fact": "order_roll", "his_own": True}),
    Phrase(r'(?P<purpose>march|dash|flee|retire|evade|pursue) (?P<inches>\d+)"', {"fact": "pace"}),
    Phrase(r"sabres \d+ cut down", "sabres"),
    Phrase("leave (it will go|no charge)", "leave"),
    Phrase("volley no effect", {"fact": "volley"}),
    Phrase("volley one hit", {"fact": "volley", "hits": 1}),
    Phrase("volley two hits", {"fact": "volley", "hits": 2}),
    Phrase("volley three hits, of which one kills", {"fact": "volley", "hits": 3, "kills": 1}),
    Phrase(r"clash scores (?P<score>-?\d+)", {"fact": "clash"}),
    Phrase(r"answer (?P<result>wins|loses|level)( by (?P<margin>\d+))?", {"fact": "answer"}),
    Phrase("test_rally (?P<result_key>rallies|runs on|routs)", {"fact": "rally_test"}),
    Phrase(r"test_(?P<cause>\w+) (?P<result>\w+)", {"fact": "morale_test"}),
)
CHANGES = (
    *tabletop.CHANGES,
    Phrase(r"disrupted (?P<count>\d+)", {"fact": "losses"}),
    Phrase(r"killed (?P<count>\d+)", {"fact": "killed"}),
    Phrase(r"rested (?P<count>\d+)", {"fact": "rested"}),
    Phrase(r"order (?P<order>\w+)", {"fact": "new_order"}),
)
MODIFIERS = (
    Phrase("(?P<subject_key>Elite|Line|Militia|Levy)", {"key": "grade", "rule": "4.2"}),
    Phrase("Disruption", {"rule": "4.2"}),
    Phrase("Commander's quality", {"key": "chief", "rule": "5"}, rolls="(initiative|rival) .*"),
    Phrase("(?P<subject>.*)'s quality", {"key": "quality", "rule": "6.3"}),
    Phrase('Distance of (?P<subject>.*)"', {"key": "distance", "rule": "6.3"}),
    Phrase("At a column", {"key": "at_column", "rule": "10.2"}),
    Phrase("At a flank or rear", {"key": "at_flank", "rule": "10.2"}),
    Phrase("It has moved", {"key": "moved", "rule": "10.2"}),
    Phrase("At half strength", {"key": "half_strength", "rule": "10.2"}),
    Phrase(".*", {"rule": "11.1"}, rolls="(clash|answer) .*"),
    Phrase(".*", {"rule": "12.2"}, rolls="test_.*"),
    Phrase(".*", {"rule": "10.2"}),
)


def _position(position: Position) -> dict[str, Data]:
    """A position's keys in format 2: the shared ones, the standing orders, the charges asked for, and pursuits."""
    whole = position.whole
    orders = whole["orders"].mapping()
    # One list held both the units that had been asked to charge, and the brigadiers who had used their one charge.
    asked = whole.optional("asked").items()
    keys = tabletop.shared_keys(position, UNIT_FIELDS, _task)
    if "orders" in position.changes:
        keys["orders"] = as_entry({name: _order(entry) for name, entry in orders.items()}, like=whole["orders"])
    return {
        **keys,
        "asked_to_charge": [name for name in asked if name.text() not in orders],
        "one_charge_used": [name for name in asked if name.text() in orders],
        "pursuits": each_named(whole.optional("chases"), "cavalry", "quarry"),
    }


def _order(entry: Entry) -> Data:
    """A standing order, from `[kind, at, square, side]` or `[kind, on, brigadier, side]`."""
    if len(entry.items()) != 4:
        raise entry.fault("Expected an order such as [hold, at, C4, rear]. Write it like the others.")
    kind, preposition, name, side = entry.items()
    key = "brigadier" if preposition.word(("on", "at"), "word") == "on" else "square"
    return as_entry({"kind": kind, key: name, "side": side}, like=entry)


def _task(found: Fields) -> dict[str, Data]:
    """A task's fields under their format 2 names. A task that no save could hold raises a Fault."""
    names = TASK_FIELDS[found["step"].word(TASK_FIELDS, "task")]
    return {new: found[old] for old, new in names.items() if old in found}


DIALECT = Dialect(
    keys=(*tabletop.KEYS, "orders", "asked", "chases"),
    position=_position,
    modifiers=MODIFIERS,
    kinds={"rolled": ROLLS, "changed": CHANGES},
)
