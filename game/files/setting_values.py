"""Reading the value of a setting: a battle's option, a unit's own, or one of the player's."""

from collections.abc import Iterable

from game.core.entry import Entry, Fields
from game.core.scenario import Setting, Value


def read_setting(entry: Entry, setting: Setting) -> Value:
    """An entry as one of the values that a setting allows. Raises a Fault if it is none of them."""
    if isinstance(setting.values, range):
        return entry.whole(setting.values)
    if not setting.values:
        return entry.text().strip()
    if isinstance(setting.default, bool):
        return entry.flag()
    return entry.word(map(str, setting.values), setting.name)


def read_settings(found: Fields, settings: Iterable[Setting]) -> dict[str, Value]:
    """The values, by name, of those settings that a mapping gives. A faulty one is noted and left out."""
    values: dict[str, Value] = {}
    for setting in settings:
        if setting.name in found:
            with found.owner.faults.caught():
                values[setting.name] = read_setting(found[setting.name], setting)
    return values
