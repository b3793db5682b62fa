"""YAML text to entries.

Only PyYAML's parser is used, never its constructors. So no tag can run code, scalars stay text, repeated keys are
seen, every value knows its line, and the limits apply before anything large is built.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

import yaml

from game.core.entry import Entry, Fault, Faults, repeated
from game.core.tables import SafeLoader
from game.core.words import quoted
from game.files import limits

NULLS = frozenset(["", "~", "null", "Null", "NULL"])
ENDS = (yaml.SequenceEndEvent, yaml.MappingEndEvent)
CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
LEAD = re.compile(r"^[ \xa0-]*(\w+:[ \xa0]*)?", re.MULTILINE)
"""A line up to its value. Text pasted from a web page has no-break spaces here, which YAML takes for letters."""
TAB = re.compile(r"^ *\t[ \t]*[^\s#]", re.MULTILINE)
SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
TAB_WIDTHS = (2, 4, 8)
TOO_DEEP = f"This is nested more than {limits.NESTING} deep, which is the limit. Flatten it."
CURES = {
    "mapping values are not allowed": "Put quotes round text that has a colon in it, and line up the indentation.",
    "expected ',' or": "Close the bracket, or put quotes round text that has a comma, colon or bracket in it.",
    "end of stream": "Close the quotation.",
    "cannot start any token": "Put quotes round text that starts with a symbol, or delete the symbol.",
    "escape": "Use single quotes, or none, round text with a backslash in it.",
    "hexdecimal": "Use single quotes, or none, round text with a backslash in it.",
}


def parse(text: str, faults: Faults, most_values: int = limits.VALUES) -> Entry:
    if control := CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise Fault(f"There is a control character here (code {ord(control[0])}). Delete it.", line)
    if "\xa0" in text and len(text) <= limits.SCENARIO_BYTES:
        text = LEAD.sub(lambda lead: lead[0].replace("\xa0", " "), text)
    try:
        return _parse(text, faults, most_values)
    except _NotYaml:
        tabbed = [text.count("\n", 0, tab.start()) + 1 for tab in islice(TAB.finditer(text), 20)]
        if not tabbed:
            raise
    # Read on as if the tabs were spaces, so that the file's other faults are reported with them.
    tabs = [Fault("This line is indented with a tab. Use spaces.", line) for line in tabbed]
    for width in TAB_WIDTHS if len(text) <= limits.SCENARIO_BYTES else ():
        faults[:] = tabs
        with suppress(_NotYaml):
            return _parse(text.expandtabs(width), faults, most_values)
    faults[:] = tabs
    raise faults.pop()


class _NotYaml(Fault):
    """A fault of syntax, as against a limit passed."""


def _events(text: str) -> Iterator[yaml.Event]:
    """JSON writes an emoji as two escapes. The quick parser refuses them, and the other leaves them unjoined."""
    if len(text) > limits.SCENARIO_BYTES or not SURROGATE.search(text):
        return iter(SafeLoader(text).get_event, None)
    return map(_joined, iter(yaml.SafeLoader(text).get_event, None))


def _joined(event: yaml.Event) -> yaml.Event:
    if isinstance(event, yaml.ScalarEvent):
        event.value = event.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return event


def _parse(text: str, faults: Faults, most_values: int) -> Entry:
    try:
        return _Builder(_events(text), faults, most_values).document()
    except yaml.MarkedYAMLError as error:
        problem = error.problem or "unreadable"
        cure = next((cure for sign, cure in CURES.items() if sign in problem), "Check the indentation and punctuation.")
        unclosed = "flow" in (error.context or "") or "quoted" in (error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        line = mark.line + 1 if mark else 0
        if "nesting depth" in problem:  # some parsers look far enough ahead to meet a limit of their own first
            raise Fault(TOO_DEEP, line) from None
        raise _NotYaml(f"This is not valid YAML: {problem}. {cure}", line) from None
    except (yaml.YAMLError, UnicodeError):
        raise Fault("This is not valid YAML. Is it the right file?") from None


class _Anchored(NamedTuple):
    """An entry, with what each alias of it adds to the document."""

    entry: Entry
    values: int
    letters: int
    depth: int


class _Builder:
    def __init__(self, events: Iterator[yaml.Event], faults: Faults, most_values: int) -> None:
        self.events, self.faults, self.most_values = events, faults, most_values
        self.values = self.letters = 0
        self.deepest = 0
        """The greatest depth reached since the anchor now being read began."""
        self.anchors: dict[str, _Anchored] = {}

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

    def entry(self, event: Any, depth: int) -> Entry:
        line = event.start_mark.line + 1
        if event.anchor:
            is_alias = type(event) is yaml.AliasEvent
            return self._alias(event.anchor, depth, line) if is_alias else self._anchored(event, depth)
        self._count(1, depth, line)
        if type(event) is yaml.ScalarEvent:
            text = event.value
            self.letters += len(text)
            return Entry(None if text in NULLS and not event.style else text, line, self.faults)
        members = []
        for member in self.events:
            if type(member) in ENDS:
                break
            members.append(self.entry(member, depth + 1))
        return Entry(members if type(event) is yaml.SequenceStartEvent else self._mapping(members), line, self.faults)

    def _anchored(self, event: Any, depth: int) -> Entry:
        name, event.anchor = event.anchor, None
        values, letters, deepest, self.deepest = self.values, self.letters, self.deepest, depth
        entry = self.entry(event, depth)
        self.anchors[name] = _Anchored(entry, self.values - values, self.letters - letters, self.deepest - depth)
        self.deepest = max(deepest, self.deepest)
        return entry

    def _alias(self, name: str, depth: int, line: int) -> Entry:
        if name not in self.anchors:
            raise Fault(f"{quoted(f'*{name}')} names no finished anchor. Define it first, or quote it.", line)
        anchored = self.anchors[name]
        self._count(anchored.values, depth + anchored.depth, line)
        self.letters += anchored.letters
        if self.letters > limits.SCENARIO_BYTES:
            most = f"{limits.SCENARIO_BYTES:,} letters"
            raise Fault(f"With its aliases written out, this is over the limit of {most}. Shorten the text.", line)
        return Entry(anchored.entry.value, line, self.faults)

    def _count(self, values: int, depth: int, line: int) -> None:
        if depth > self.deepest:
            self.deepest = depth
            if depth > limits.NESTING:
                raise Fault(TOO_DEEP, line)
        self.values += values
        if self.values > self.most_values:
            most = f"{self.most_values:,} values"
            raise Fault(f"With any aliases written out, this is over the limit of {most}. Remove some.", line)

    def _mapping(self, members: list[Entry]) -> dict[str, Entry]:
        own: dict[str, Entry] = {}
        merged: dict[str, Entry] = {}
        for key, value in zip(members[::2], members[1::2], strict=True):
            if not isinstance(key.value, str):
                raise key.fault("A key must be a word. Check the brackets and colons here.")
            if key.value == "<<":
                for source in value.value if isinstance(value.value, list) else [value]:
                    merged |= {name: each for name, each in source.mapping().items() if name not in merged}
            elif key.value in own:
                self.faults.append(repeated(key.value, key.line, own[key.value].key_line))
            else:
                value.key_line = key.line
                own[key.value] = value
        return {**merged, **own} if merged else own
