"""The cells of a tile layer, in each of the formats that Tiled writes."""

import base64
import binascii
import gzip
import struct
import zlib
from xml.etree.ElementTree import Element, SubElement

from game.core.words import quoted
from game.files.tiled.xml import fault_at, number

EMPTY = 0
"""A cell with no tile."""
CELL_BYTES = 4
ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS
"""Asks zlib to tell the two apart by their headers."""
LAYER_FORMAT = "In Tiled, open Map > Map Properties and set Tile Layer Format to CSV."


def read_cells(layer: Element, expected: int) -> list[int]:
    """A layer's cells, row by row. Of a layer that has more than are expected, it may give just one too many."""
    data = layer.find("data")
    if data is None:
        return []
    compression = data.get("compression", "")
    if compression not in ("", "zlib", "gzip"):
        raise fault_at(layer, f"This layer is compressed with {quoted(compression)}, which is not read. {LAYER_FORMAT}")
    try:
        if data.get("encoding") == "csv":
            return _from_csv(data.text or "", most=expected + 1)
        if data.get("encoding") == "base64":
            return _from_base64(data.text or "", compression, most=expected + 1)
        return [int(number(tile, "gid")) for tile in data.findall("tile")]
    except (ValueError, binascii.Error, zlib.error, struct.error):
        raise fault_at(layer, f"The cells of this layer are unreadable. {LAYER_FORMAT}") from None


def _from_csv(text: str, most: int) -> list[int]:
    """The numbers in a text that has commas between them, up to the first `most`."""
    return [int(cell) for cell in text.split(",", most)[:most] if cell.strip()]


def _from_base64(text: str, compression: str, most: int) -> list[int]:
    """The cells in a base64 text, four bytes to each. If they are compressed, only `most` are unpacked."""
    packed = base64.b64decode(text)
    if compression:
        # No more is unpacked than is wanted: a few bytes can stand for gigabytes.
        packed = zlib.decompressobj(wbits=ZLIB_OR_GZIP).decompress(packed, CELL_BYTES * most)
    return list(struct.unpack(f"<{len(packed) // CELL_BYTES}I", packed))


def write_cells(layer: Element, cells: list[int], columns: int) -> None:
    """Replace a layer's cells and its size, in the format that the layer has, or as CSV if it has none."""
    data = layer.find("data")
    if data is None:
        data = SubElement(layer, "data", encoding="csv")
    layer.set("width", str(columns))
    layer.set("height", str(len(cells) // columns))
    if data.get("encoding") == "csv":
        data.text = _as_csv(cells, columns)
    elif data.get("encoding") == "base64":
        data.text = _as_base64(cells, data.get("compression", ""))
    else:
        data[:] = [Element("tile") if cell == EMPTY else Element("tile", gid=str(cell)) for cell in cells]


def _as_csv(cells: list[int], columns: int) -> str:
    """Cells as Tiled writes them in CSV, with a line for each row of so many columns."""
    rows = (",".join(map(str, cells[start : start + columns])) for start in range(0, len(cells), columns))
    return "\n" + ",\n".join(rows) + "\n"


def _as_base64(cells: list[int], compression: str) -> str:
    """Cells as a base64 text, four bytes to each, compressed with "gzip", with "zlib", or not at all for ""."""
    packed = struct.pack(f"<{len(cells)}I", *cells)
    if compression == "gzip":
        packed = gzip.compress(packed, mtime=0)
    elif compression:
        packed = zlib.compress(packed)
    return base64.b64encode(packed).decode()
