"""The cells of a tile layer, in each of the formats that Tiled writes."""

import base64
import binascii
import gzip
import struct
import zlib
from xml.etree.ElementTree import Element, SubElement

from game.core.words import quoted
from game.files.tiled.xml import fault_at, number

LAYER_FORMAT = "In Tiled, open Map > Map Properties and set Tile Layer Format to CSV."


def read_cells(layer: Element, expected: int) -> list[int]:
    """No more than one over the number expected."""
    data = layer.find("data")
    if data is None:
        return []
    encoding, compression = data.get("encoding"), data.get("compression")
    if compression not in (None, "", "zlib", "gzip"):
        raise fault_at(
            layer, f"This layer is compressed with {quoted(compression or '')}, which is not read. {LAYER_FORMAT}"
        )
    try:
        if encoding == "csv":
            return [int(cell) for cell in (data.text or "").split(",", expected + 1)[: expected + 1] if cell.strip()]
        if encoding != "base64":
            return [int(number(tile, "gid")) for tile in data.findall("tile")]
        packed = base64.b64decode(data.text or "")
        # Unpack one cell more than fits, and no further: a few bytes can stand for gigabytes.
        cells = zlib.decompressobj(wbits=47).decompress(packed, 4 * (expected + 1)) if compression else packed
        return list(struct.unpack(f"<{len(cells) // 4}I", cells))
    except (ValueError, binascii.Error, zlib.error, struct.error):
        raise fault_at(layer, f"The cells of this layer are unreadable. {LAYER_FORMAT}") from None


def write_cells(layer: Element, cells: list[int], columns: int) -> None:
    """In the format that the layer has, or as CSV if it has none."""
    data = layer.find("data")
    if data is None:
        data = SubElement(layer, "data", encoding="csv")
    layer.attrib |= {"width": str(columns), "height": str(len(cells) // columns)}
    if data.get("encoding") == "csv":
        rows = (",".join(map(str, cells[start : start + columns])) for start in range(0, len(cells), columns))
        data.text = "\n{}\n".format(",\n".join(rows))
    elif data.get("encoding") == "base64":
        packed = struct.pack(f"<{len(cells)}I", *cells)
        if data.get("compression"):
            packed = gzip.compress(packed, mtime=0) if data.get("compression") == "gzip" else zlib.compress(packed)
        data.text = base64.b64encode(packed).decode()
    else:
        data[:] = [Element("tile", {"gid": str(cell)} if cell else {}) for cell in cells]
