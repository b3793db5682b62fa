"""A ruleset's rule book, read from its pages in docs/."""

import re
from collections.abc import Iterator
from itertools import dropwhile
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.core.ruleset import AnyRuleset
from game.core.view import Span, Tabulation, Text, unstyled
from game.files.folders import DATA

FROM_DATA = re.compile(r"<!-- from the data: (\w+) -->")
NUMBER = re.compile(r"(\d+)\. |(\d+\.\d+)$")
"""That of a section, in its heading; or of a rule, in bold at the start of its paragraph."""
TONES: dict[str, Literal["plain", "strong", "quiet"]] = {"strong": "strong", "em": "quiet"}


class Passage(NamedTuple):
    """A heading, a paragraph, an item of a list, or a table."""

    kind: Literal["heading", "paragraph", "item", "table"]
    rule: str
    """The number of the rule, or else of the section, that it belongs to."""
    text: Text = ()
    bullet: str = ""
    table: Tabulation | None = None


def blocks(markdown: str) -> list[SyntaxTreeNode]:
    return SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(markdown)).children


def _spans(node: SyntaxTreeNode) -> Text:
    spans: list[Span] = []
    for leaf in node.walk():
        tone = TONES.get(leaf.parent.type if leaf.parent else "", "plain")
        if leaf.type == "code_inline":
            spans.append(Span(leaf.content, "id"))
        elif leaf.type == "softbreak" or (leaf.type == "text" and leaf.content):
            joined = spans.pop().text if spans and spans[-1].tone == tone else ""
            spans.append(Span(joined + (leaf.content or " "), tone))
    return tuple(spans)


def written_table(table: SyntaxTreeNode) -> Tabulation:
    headings, *rows = (
        tuple(unstyled(_spans(cell)) for cell in row.children) for row in table.walk() if row.type == "tr"
    )
    return Tabulation(headings, tuple(rows))


def rule_book(ruleset: AnyRuleset) -> Iterator[Passage]:
    """From each page's first section on. A table marked as from the data is taken from the data, with its pictures."""
    rule, tables = "", ruleset.display.tables()
    for page in ruleset.display.book:
        markdown = (DATA / "docs" / page).read_text(encoding="utf-8")
        for block in dropwhile(lambda block: block.tag != "h2", blocks(markdown)):
            if block.type in ("heading", "paragraph"):
                text = _spans(block)
                if (block.tag == "h2" or text[0].tone == "strong") and (number := NUMBER.match(text[0].text)):
                    rule = number[1] or number[2]
                yield Passage("heading" if block.type == "heading" else "paragraph", rule, text)
            elif block.type == "table":
                before = block.previous_sibling
                marked = FROM_DATA.match(before.content) if before and before.type == "html_block" else None
                yield Passage("table", rule, table=tables[marked[1]] if marked else written_table(block))
            elif block.type in ("bullet_list", "ordered_list"):
                for item in block.children:
                    yield Passage("item", rule, _spans(item), f"{item.info}." if item.info else "•")
