"""A ruleset's rule book, read from its pages in docs/."""

import re
from collections.abc import Iterator, Mapping
from itertools import dropwhile
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.core.ruleset import AnyRuleset
from game.core.view import Span, Tabulation, Text, unstyled
from game.files.folders import DATA

FROM_DATA = re.compile(r"<!-- from the data: (?P<table>\w+) -->")
NUMBER = re.compile(r"(?P<section>\d+)\. |(?P<rule>\d+\.\d+)$")
"""The number of a section, in its heading; or of a rule, in bold at the start of its paragraph."""
TONES: dict[str, Literal["plain", "strong", "quiet"]] = {"strong": "strong", "em": "quiet"}


class Passage(NamedTuple):
    """A heading, a paragraph, an item of a list, or a table."""

    kind: Literal["heading", "paragraph", "item", "table"]
    rule: str
    """The number of the rule, or else of the section, that it belongs to."""
    text: Text = ()
    bullet: str = ""
    table: Tabulation | None = None


def rule_book(ruleset: AnyRuleset) -> Iterator[Passage]:
    """The passages of a ruleset's pages in order, leaving out what comes before each page's first section."""
    tables = ruleset.display.tables()
    rule = ""
    for page in ruleset.display.book:
        markdown = (DATA / "docs" / page).read_text(encoding="utf-8")
        for block in dropwhile(lambda block: block.tag != "h2", blocks(markdown)):
            if block.type in ("heading", "paragraph"):
                text = _spans(block)
                rule = _number_begun(block, text) or rule
                yield Passage("heading" if block.type == "heading" else "paragraph", rule, text)
            elif block.type == "table":
                yield Passage("table", rule, table=_table(block, tables))
            elif block.type in ("bullet_list", "ordered_list"):
                for item in block.children:
                    yield Passage("item", rule, _spans(item), bullet=f"{item.info}." if item.info else "•")


def blocks(markdown: str) -> list[SyntaxTreeNode]:
    """The headings, paragraphs, lists and tables of a page of Markdown."""
    return SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(markdown)).children


def written_table(table: SyntaxTreeNode) -> Tabulation:
    """The headings and rows of a Markdown table, as plain text."""
    headings, *rows = (_cells(row) for row in table.walk() if row.type == "tr")
    return Tabulation(headings, tuple(rows))


def _cells(row: SyntaxTreeNode) -> tuple[str, ...]:
    """The plain text of each cell in a row of a Markdown table."""
    return tuple(unstyled(_spans(cell)) for cell in row.children)


def _table(block: SyntaxTreeNode, from_data: Mapping[str, Tabulation]) -> Tabulation:
    """A table as it is written; or, if the comment above it says so, the one from the data, which has pictures."""
    before = block.previous_sibling
    if before is not None and before.type == "html_block":
        comment = FROM_DATA.match(before.content)
        if comment:
            return from_data[comment["table"]]
    return written_table(block)


def _number_begun(block: SyntaxTreeNode, text: Text) -> str | None:
    """The number of the section or the rule that a heading or a paragraph begins, or None if it begins neither."""
    if block.tag != "h2" and text[0].tone != "strong":
        return None
    number = NUMBER.match(text[0].text)
    if number is None:
        return None
    return number["section"] or number["rule"]


def _spans(node: SyntaxTreeNode) -> Text:
    """The styled text within a node, with neighbouring runs of one tone joined."""
    spans: list[Span] = []
    for leaf in node.walk():
        if leaf.type == "code_inline":
            spans.append(Span(leaf.content, "id"))
        elif leaf.type == "softbreak" or (leaf.type == "text" and leaf.content):
            words = " " if leaf.type == "softbreak" else leaf.content
            tone = TONES.get(leaf.parent.type, "plain") if leaf.parent else "plain"
            if spans and spans[-1].tone == tone:
                words = spans.pop().text + words
            spans.append(Span(words, tone))
    return tuple(spans)
