"""Format 1 saves of the skirmish ruleset."""

from collections.abc import Mapping

from game.core.entry import Entry, Fields
from game.core.sides import SIDES
from game.files.format1 import tabletop
from game.files.format1.dialect import Dialect, Phrase, Position
from game.files.format1.entries import Data, as_entry, each_named, named

KEYS = (*tabletop.KEYS, "formations", "leaders", "forces", "deck", "card", "command", "activation")
UNIT_FIELDS = ("men", "shock", "unloaded", "gait", "canister")
FORCE_FIELDS = ("morale", "full_morale", "cards_in_hand", "cards_in_fight", "interrupts")
ACTIVATION_FIELDS = ("unit", "actions", "strides", "leader", "extra_dice", "dragged")
CONDITIONS = ("ambush", "wild", "begun", "moved", "directed", "free_shot")
"""The words at the end of an activation were these, and the abilities that had been played on it."""

ROLLS = (
    Phrase(r"muster (?P<morale>\d+)", {"fact": "muster"}),
    Phrase("draw (?P<card>leader|command)", {"fact": "draw"}),
    Phrase("draw end", {"fact": "draw", "card": "end_of_turn"}),
    Phrase("draw chapter", {"fact": "draw", "card": "end_of_chapter"}),
    Phrase(r'march(_(?P<discard>lowest|highest))? (?P<inches>\d+)"', {"fact": "march"}),
    Phrase(r'evade (?P<inches>\d+)"', {"fact": "evasion"}),
    Phrase(r'flee (?P<inches>\d+)"', {"fact": "flight"}),
    Phrase(r"kills (?P<kills>\d+) kills?, (?P<shock>\d+) shock", {"fact": "effect"}),
    Phrase(r"blows (?P<kills>\d+) kills?, (?P<shock>\d+) shock", {"fact": "blows"}),
    Phrase("wound (?P<result_key>.+)", {"fact": "wound"}),
    Phrase(r"setback (?P<cause>\w+) (?P<lost>\d+) (?P<left>\d+)", {"fact": "setback"}),
    *(Phrase(f"{kind} .+", kind) for kind in ("obey", "risk", "recover", "replace")),
)
CHANGES = (
    *tabletop.CHANGES,
    Phrase(r"killed (?P<men>\d+)", {"fact": "killed"}),
    Phrase(r"shock (?P<shock>\d+)", {"fact": "shocked"}),
    Phrase(r"rallied (?P<shock>\d+)", {"fact": "rallied"}),
    Phrase(r"status (?P<status>\d+)", {"fact": "demoted"}),
    Phrase(r"played (?P<cards>\d+) (?P<use>\w+)", {"fact": "played"}),
)
MODIFIERS = (
    Phrase("Cards|Tally ho", {"rule": "5.4"}),
    Phrase("Slow ground", {"rule": "8.3"}),
    Phrase("To hit: (?P<key_key>.+)", {"rule": "9.2"}),
    Phrase("Shock doubled: (?P<subject_key>.+)", {"key": "shock_doubled", "rule": "9.4"}),
    Phrase(".*", {"rule": "8.1"}, rolls="march.*"),
    Phrase(".*", {"rule": "9.3"}, rolls="volley"),
    Phrase(".*", {"rule": "10.2"}),
)


def _position(position: Position) -> dict[str, Data]:
    """A position's keys in format 2: the shared ones, the leaders, formations, forces and cards, and who acts."""
    whole = position.whole
    forces = whole["forces"].mapping()
    return {
        **tabletop.shared_keys(position, UNIT_FIELDS, _task),
        **_leaders(whole.optional("leaders"), position.earlier),
        "formations": each_named(whole.optional("formations"), "shape", "wheeled", rest="members"),
        "forces": {side: as_entry(named(force, *FORCE_FIELDS), like=force) for side, force in forces.items()},
        "deck": _deck(whole.optional("deck")),
        "card": as_entry(_card(whole["card"]), like=whole["card"]),
        "command": _command(whole.optional("command"), whole.optional("units")),
        "activation": _activation(whole.optional("activation")),
    }


def _task(task: Fields) -> Mapping[str, Data]:
    """A task's fields under their format 2 names. A task of any step that is not named here has none."""
    side = task.get("side", "attacker")
    match task["step"].text():
        case "play" | "lead" | "act" | "spur":
            return {"side": side}
        case "interrupt":
            return {"side": side, "about_to_act": task["piece"]}
        case "rouse":
            return {"commander": task["piece"], "kind": task.get("how", "usual")}
        case "stir":
            return {"unit": task["piece"], "quick_fire": task.text("how") == "quick_fire"}
        case "pace":
            goal = {"enemy": task["target"]} if "target" in task else {"square": task["square"]}
            return {"unit": task["piece"], "goal": goal}
        case "evade":
            return {"unit": task["piece"], "enemy": task["target"]}
        case "contact" | "withdraw":
            return {"unit": task["piece"]}
        case "blows":
            return {"side": side, "round": task["number"]}
    return {}


def _leaders(entry: Entry, earlier: Entry) -> dict[str, Data]:
    """Each leader was a list: his status, the group that he fell with if any, and perhaps "out" and "successor".

    Fallen leaders are replaced in the order in which they fell, which only the `earlier` position can tell.
    """
    statuses = {}
    fallen_with = {}
    flagged: dict[str, list[Data]] = {"out": [], "successor": []}
    for name, leader in entry.pairs():
        found = named(leader, "status", "group", rest="flags")
        statuses[name.text()] = found.get("status", "")
        if "group" in found:
            fallen_with[name.text()] = found["group"]
        for flag in leader.items()[2:]:
            flagged[flag.word(flagged, "word")].append(name)
    fell_earlier = earlier.mapping()["fallen_with"].mapping() if earlier.mapping() else {}
    return {
        "statuses": statuses,
        "fallen_with": {name: fallen_with[name] for name in (*fell_earlier, *fallen_with) if name in fallen_with},
        "knocked_out": flagged["out"],
        "successors": flagged["successor"],
    }


def _card(entry: Entry) -> dict[str, str]:
    """A card was "end", or "command" and a side, or "leader" and an id."""
    kind, _, whose = entry.text().partition(" ")
    if kind == "leader":
        return {"kind": kind, "leader": whose}
    if kind == "command" and whose in SIDES:
        return {"kind": kind, "side": whose}
    if entry.text() != "end":
        raise entry.fault('This is no card. Write "end", "command" and a side, or "leader" and an id.')
    return {"kind": "end_of_turn"}


def _deck(entry: Entry) -> Data:
    """The deck was a list of its cards."""
    cards = [_card(item) for item in entry.items()]
    ends = cards.count({"kind": "end_of_turn"})
    commands: dict[str, int] = {side: cards.count({"kind": "command", "side": side}) for side in SIDES}
    if ends > 1:
        raise entry.fault('There are more cards than the pack has. Take an "end" from "deck".')
    leaders = [card["leader"] for card in cards if "leader" in card]
    return as_entry({"leaders": leaders, "command_cards": commands, "end_of_turn": ends == 1}, like=entry)


def _command(entry: Entry, units: Entry) -> Data:
    """The command under way, from `[leader, initiatives, kind]`; or "none", from an empty list.

    An ambuscade was for all the groups that had come on in that turn.
    """
    if not entry.items():
        return "none"
    data = named(entry, "leader", "initiatives", "kind")
    if entry.items()[-1].value == "ambush":
        lines = units.mapping().items()
        data["sprung"] = [name for name, unit in lines if any(word.value == "arrived" for word in unit.items())]
    return as_entry(data, like=entry)


def _activation(entry: Entry) -> Data:
    """The activation under way, from a list of its fields and then its conditions and abilities; or "none"."""
    if not entry.items():
        return "none"
    data = named(entry, *ACTIVATION_FIELDS, rest="played")
    words = entry.items()[len(ACTIVATION_FIELDS) :]
    data["played"] = [word for word in words if word.text() not in CONDITIONS]
    data |= {word.text(): True for word in words if word.text() in CONDITIONS}
    return as_entry(data, like=entry)


DIALECT = Dialect(KEYS, _position, MODIFIERS, kinds={"rolled": ROLLS, "changed": CHANGES})
