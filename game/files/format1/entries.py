"""Rearranging the entries of a document, so that each value keeps its line for any error about it."""

from collections.abc import Mapping, Sequence

from game.core.entry import Entry

Data = Entry | str | int | bool | Sequence["Data"] | Mapping[str, "Data"]
"""Format 2 data, made of new values and of entries from the format 1 document."""


def as_entry(data: Data, like: Entry) -> Entry:
    """The data as an entry. Whatever is new in it is put down to the line of `like`."""
    if isinstance(data, Entry):
        return data
    value: str | list[Entry] | dict[str, Entry]
    if isinstance(data, str | int):
        value = str(data)
    elif isinstance(data, Mapping):
        value = {key: as_entry(item, like) for key, item in data.items()}
    else:
        value = [as_entry(item, like) for item in data]
    return Entry(value, like.line, like.faults, like.key_line or like.line)


def named(entry: Entry, *names: str, rest: str = "") -> dict[str, Data]:
    """The items of a list, under those names. Any more go in a list named `rest`. An empty text is left out."""
    items = entry.items()
    if len(items) < len(names) or (len(items) > len(names) and not rest):
        size = f"at least {len(names)}" if rest else str(len(names))
        raise entry.fault(f"Expected a list of {size}. Write it like the others.")
    data: dict[str, Data] = {name: item for name, item in zip(names, items, strict=False) if item.value != ""}
    if rest:
        data[rest] = items[len(names) :]
    return data


def each_named(entry: Entry, *names: str, rest: str = "") -> list[Data]:
    """A list of lists, with the items of each `named`."""
    return [as_entry(named(item, *names, rest=rest), like=item) for item in entry.items()]


def outcome(entry: Entry) -> Data:
    """An outcome, from `[winner, reason, margin]` or an empty list."""
    if not entry.items():
        return "none"
    data = named(entry, "winner", "reason", "margin")
    if entry.items()[0].value == "draw":
        data["winner"] = "none"
    return as_entry(data, like=entry)
