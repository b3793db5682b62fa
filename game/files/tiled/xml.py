"""Tiled's XML files, read within limits, and the files that they refer to."""

import math
import unicodedata
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.core.entry import Fault
from game.core.words import quoted
from game.files import limits
from game.files.disk import read_text

LINE = "_line"
"""An attribute that each element is given, for messages."""
PLACE = "_place"
"""Another: its number in the document, by which it can be found again."""


def find_beside(file: Path, reference: str) -> Path | None:
    """The file that another refers to, written with either kind of slash, and in any case if that leaves no doubt."""
    try:
        path = file.parent / reference.strip().replace("\\", "/")
        if path.is_file():
            return path
        alike = [other for other in path.parent.iterdir() if _loosely(other.name) == _loosely(path.name)]
        return alike[0] if len(alike) == 1 and alike[0].is_file() else None
    except (OSError, ValueError):
        return None


def _loosely(name: str) -> str:
    """macOS may keep an accent in a file's name apart from its letter."""
    return unicodedata.normalize("NFC", name).casefold()


def read_xml(path: Path, *, comments: bool = False) -> Element:
    text = read_text(path, limits.MAP_BYTES).lstrip()
    if text.startswith("{"):
        raise Fault(
            "This is in Tiled's JSON format. In Tiled, use File > Save As and choose the XML kind (.tmx, .tsx or .tx)."
        )
    builder, parser = TreeBuilder(insert_comments=comments), expat.ParserCreate("utf-8")
    depth = elements = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, elements
        depth, elements = depth + 1, elements + 1
        if depth > limits.NESTING or elements > limits.MAP_ELEMENTS:
            most = f"{limits.MAP_ELEMENTS:,} elements, nested {limits.NESTING} deep"
            raise Fault(f"This is over the limit of {most}. Simplify the map.", parser.CurrentLineNumber)
        builder.start(tag, {**attributes, LINE: str(parser.CurrentLineNumber), PLACE: str(elements)})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    def refuse_entity(*_: object) -> None:
        raise Fault(
            "XML entities are not allowed, and Tiled writes none. Remove the DOCTYPE.", parser.CurrentLineNumber
        )

    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, builder.data
    parser.CommentHandler = builder.comment
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse_entity
    try:
        parser.Parse(text.encode(errors="replace"), True)
    except expat.ExpatError as error:
        problem = expat.ErrorString(error.code)
        raise Fault(f"This is not valid XML: {problem}. Save it again from Tiled.", error.lineno) from None
    return builder.close()


def fault_at(element: Element, message: str) -> Fault:
    return Fault(message, int(element.get(LINE, 0)))


def number(element: Element, attribute: str, default: float = 0) -> float:
    try:
        value = float(element.get(attribute, default))
    except ValueError:
        value = math.nan
    if not abs(value) < 1e10:
        found = quoted(element.get(attribute, ""))
        raise fault_at(element, f"The {attribute} of this {element.tag} is {found}, not a usable number. Correct it.")
    return value


def kind_of(element: Element) -> str:
    """Tiled 1.9 calls an element's type its class."""
    return element.get("type") or element.get("class") or ""


def property_of(element: Element, name: str) -> str:
    for each in element.findall("properties/property"):
        if each.get("name", "").strip().casefold() == name:
            return each.get("value") or each.text or ""
    return ""


def read_linked(map_path: Path, element: Element, attribute: str, tag: str) -> Element:
    """The tileset or template that an element of the map refers to."""
    reference = element.get(attribute, "")
    path = find_beside(map_path, reference)
    if path is None:
        raise fault_at(
            element, f"The {tag} {quoted(reference)} is missing. Put it where the map expects it, or embed it."
        )
    try:
        root = read_xml(path)
    except Fault as fault:
        place = f"{path.name}{f', line {fault.line}' if fault.line else ''}"
        raise fault_at(element, f"In the {tag} {place}: {fault.message}") from None
    if root.tag != tag:
        raise fault_at(element, f"{quoted(reference)} is not a {tag}. Choose the right file in Tiled.")
    for part in root.iter():
        part.set(LINE, element.get(LINE, "0"))
    return root
