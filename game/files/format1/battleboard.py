"""Format 1 saves of the battleboard ruleset."""

from game.core.entry import Entry
from game.files.format1.dialect import Dialect, Phrase, Position
from game.files.format1.entries import Data, as_entry, outcome

UNCHANGED_KEYS = (
    *("turn", "phasing", "steps", "turned_light_horse", "bridges_built", "earthworks_dug"),
    *("spent", "moved", "working", "hit", "fleeing"),
)
PAIRED_KEYS = ("attacks", "supports", "hinders", "returns")
"""Each of these was a list of pairs, such as [[A1, D2]]."""
FATES = ("destroyed", "killed", "captured", "left")

MODIFIERS = (
    Phrase("Gendarmes", {"key": "gendarme", "rule": "8.1"}, rolls="pursuit"),
    Phrase("Gendarmes", {"key": "gendarme", "rule": "6.3"}),
    Phrase("Light guns, at earthworks", {"key": "light_guns_at_earthworks", "rule": "6.3"}),
    Phrase("Support from (?P<subject>.+)", {"key": "support", "rule": "6.2"}),
    Phrase("Hindered by (?P<subject>.+)", {"key": "hindrance", "rule": "6.2"}),
    Phrase("(?P<subject_key>Village|Wood|Hill|Earthworks|Citadel)", {"key": "cover", "rule": "3"}),
    Phrase("Across a (?P<subject_key>.+)", {"key": "across", "rule": "3"}),
    Phrase("Must roll under", {"rule": "6.4"}),
    Phrase("Units inside", {"rule": "8"}),
    Phrase(".*", {"rule": "8.1"}, rolls="pursuit"),
    Phrase(".*", {"rule": "6.3"}),
)


def _position(position: Position) -> dict[str, Data]:
    """The keys that have changed, in format 2. Each comes from the format 1 key of the same name alone."""
    upgraded: dict[str, Data] = {}
    for key, entry in position.changes.items():
        if key == "outcome":
            upgraded[key] = outcome(entry)
        elif key == "pieces":
            upgraded[key] = as_entry({name: _piece(place) for name, place in entry.mapping().items()}, like=entry)
        elif key in PAIRED_KEYS:
            upgraded[key] = _mapping(entry)
        else:
            upgraded[key] = entry
    return upgraded


def _piece(place: Entry) -> Data:
    """A piece, from the one word that stood for it: its square, its fate, or "waiting"."""
    if place.text() in FATES:
        return as_entry({"square": "none", "fate": place}, like=place)
    if place.text() == "waiting":
        return as_entry({"square": "none"}, like=place)
    return as_entry({"square": place}, like=place)


def _mapping(pairs: Entry) -> Data:
    """Each piece's target by its id, from a list of pairs such as [[A1, D2]]. Any other item raises a Fault."""
    targets: dict[str, Data] = {}
    for pair in pairs.items():
        if len(pair.items()) != 2:
            raise pair.fault("Expected a piece and its target, such as [A1, D2].")
        piece, target = pair.items()
        targets[piece.text()] = as_entry(target.text(), like=pair)
    return as_entry(targets, like=pairs)


DIALECT = Dialect(keys=(*UNCHANGED_KEYS, *PAIRED_KEYS, "outcome", "pieces"), position=_position, modifiers=MODIFIERS)
