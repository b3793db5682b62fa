"""A ruleset's rule book, read from its pages in docs/. Only the little Markdown that those pages use is understood."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.core.ruleset import AnyRuleset
from game.core.view import Span, Tabulation, Text
from game.files.folders import DATA

MARKUP = re.compile(r"\*\*(?P<strong>.+?)\*\*|\*(?P<quiet>.+?)\*|`(?P<id>.+?)`|(?P<plain>[^*`]+)")
FROM_DATA = re.compile(r"<!-- from the data: (\w+) -->")
ITEM = re.compile(r"^(-|\d+\.) ", re.MULTILINE)


class Passage(NamedTuple):
    """A heading, a paragraph, an item of a list, or a table."""

    kind: Literal["heading", "paragraph", "item", "table"]
    rule: str
    """The number of the rule, or else of the section, that it belongs to."""
    text: Text = ()
    bullet: str = ""
    table: Tabulation | None = None


def _spans(markdown: str) -> Text:
    found = MARKUP.finditer(" ".join(markdown.split()))
    return tuple(Span(each[tone], tone) for each in found for tone in ("strong", "quiet", "id", "plain") if each[tone])


def written_table(markdown: str) -> Tabulation:
    rows = [
        tuple(cell.strip().replace("`", "") for cell in line.strip("|").split("|"))
        for line in markdown.splitlines()
        if line.startswith("|")
    ]
    return Tabulation(rows[0], tuple(rows[2:]))


def rule_book(ruleset: AnyRuleset) -> Iterator[Passage]:
    """Tables that the page marks as coming from the data are taken from the data, with their pictures."""
    rule, tables = "", ruleset.display.tables()
    pages = ((DATA / "docs" / page).read_text(encoding="utf-8").strip() for page in ruleset.display.book)
    for block in (block for page in pages for block in page[page.index("\n## ") + 1 :].split("\n\n")):
        if numbered := re.match(r"## (\d+)\.|\*\*(\d+\.\d+)\*\*", block):
            rule = numbered[1] or numbered[2]
        if block.startswith("#"):
            yield Passage("heading", rule, _spans(block.lstrip("# ")))
        elif marked := FROM_DATA.match(block):
            yield Passage("table", rule, table=tables[marked[1]])
        elif block.startswith("|"):
            yield Passage("table", rule, table=written_table(block))
        elif ITEM.match(block):
            _, *parts = ITEM.split(block)
            for bullet, item in zip(parts[::2], parts[1::2], strict=True):
                yield Passage("item", rule, _spans(item), "•" if bullet == "-" else bullet)
        else:
            yield Passage("paragraph", rule, _spans(block))
