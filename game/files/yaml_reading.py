"""YAML text to entries.

Only PyYAML's parser is used, never its constructors. So no tag can run code, scalars stay text, repeated keys are
seen, every value knows its line, and the limits apply before anything large is built.
"""

import re
from collections.abc import Iterator

import yaml

from game.core.entry import Entry, Fault, Faults, repeated
from game.core.tables import SafeLoader
from game.core.words import quoted
from game.files import limits

NULLS = ("", "~", "null", "Null", "NULL")
CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
CURES = {
    "mapping values are not allowed": "Put quotes round text that has a colon in it, and line up the indentation.",
    "expected ',' or": "Close the bracket, or put quotes round text that has a comma, colon or bracket in it.",
    "end of stream": "Close the quotation.",
    "cannot start any token": "Put quotes round text that starts with a symbol.",
    "escape": "Use single quotes, or none, round text with a backslash in it.",
    "hexdecimal": "Use single quotes, or none, round text with a backslash in it.",
}


def parse(text: str, faults: Faults, most_values: int = limits.VALUES) -> Entry:
    if control := CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise Fault(f"There is a control character here (code {ord(control[0])}). Delete it.", line)
    try:
        return _parse(text, faults, most_values)
    except Fault:
        tabbed = [number for number, line in enumerate(text.split("\n"), 1) if re.match(r" *\t\s*[^\s#]", line)]
        if not tabbed:
            raise
    # Read on as if the tabs were spaces, so that the file's other faults are reported with them.
    *others, last = (Fault("This line is indented with a tab. Use spaces.", line) for line in tabbed[:20])
    faults += others
    try:
        untabbed = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].replace("\t", "  "), text)
        document = _parse(untabbed, faults, most_values)
    except Fault:
        raise last from None
    faults.append(last)
    return document


def _parse(text: str, faults: Faults, most_values: int) -> Entry:
    try:
        return _Builder(yaml.parse(text, SafeLoader), faults, most_values).document()
    except yaml.MarkedYAMLError as error:
        problem = error.problem or "unreadable"
        cure = next((cure for sign, cure in CURES.items() if sign in problem), "Check the indentation and punctuation.")
        unclosed = "flow" in (error.context or "") or "quoted" in (error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        raise Fault(f"This is not valid YAML: {problem}. {cure}", mark.line + 1 if mark else 0) from None
    except (yaml.YAMLError, UnicodeError):
        raise Fault("This is not valid YAML. Is it the right file?") from None


class _Builder:
    def __init__(self, events: Iterator[yaml.Event], faults: Faults, most_values: int) -> None:
        self.events, self.faults, self.most_values = events, faults, most_values
        self.values = 0
        self.anchors: dict[str, tuple[Entry, int]] = {}

    def document(self) -> Entry:
        documents = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (entry := self.entry(event, 0)).value is not None:
                documents.append(entry)
                if len(documents) > 1:
                    raise entry.fault('A second document starts here. Remove the "---", or use two files.')
        if not documents:
            raise Fault("The file is empty. Is it the right one?")
        return documents[0]

    def entry(self, event: yaml.Event, depth: int) -> Entry:
        assert isinstance(event, yaml.NodeEvent) and event.start_mark
        line, before = event.start_mark.line + 1, self.values
        if depth > limits.NESTING:
            raise Fault(f"This is nested more than {limits.NESTING} deep, which is the limit. Flatten it.", line)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise Fault(
                    f"{quoted(f'*{event.anchor}')} names no finished anchor. Define it first, or quote it.", line
                )
            original, size = self.anchors[event.anchor]
            self._count(size, line)
            return Entry(original.value, line, self.faults)
        self._count(1, line)
        if isinstance(event, yaml.ScalarEvent):
            entry = Entry(None if not event.style and event.value in NULLS else event.value, line, self.faults)
        elif isinstance(event, yaml.SequenceStartEvent):
            entry = Entry(list(self._members(depth)), line, self.faults)
        else:
            entry = Entry(self._mapping(depth), line, self.faults)
        if event.anchor:
            self.anchors[event.anchor] = entry, self.values - before
        return entry

    def _count(self, values: int, line: int) -> None:
        self.values += values
        if self.values > self.most_values:
            raise Fault(f"With its aliases written out, this is over the limit of {self.most_values:,} values.", line)

    def _members(self, depth: int) -> Iterator[Entry]:
        for event in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield self.entry(event, depth + 1)

    def _mapping(self, depth: int) -> dict[str, Entry]:
        own: dict[str, Entry] = {}
        merged: dict[str, Entry] = {}
        members = self._members(depth)
        for key in members:
            value = next(members)
            if not isinstance(key.value, str):
                raise key.fault("A key must be a word. Check the brackets and colons here.")
            if key.value == "<<":
                for source in value.value if isinstance(value.value, list) else [value]:
                    merged = {**source.mapping(), **merged}
            elif key.value in own:
                self.faults.append(repeated(key.value, key.line, own[key.value].key_line))
            else:
                value.key_line = key.line
                own[key.value] = value
        return {**merged, **own} if merged else own
