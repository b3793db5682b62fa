"""A file past each limit, as costly to refuse as it can be made. The tests and the benchmark share them."""

import base64
import zlib

from game.files import limits
from game.files.yaml_writing import most_values
from tests.files.samples import FROZEN, SCENARIO, edited, layer, objects, tmx

SAVE = FROZEN.read_text(encoding="utf-8")
LAST_ACTION = SAVE.splitlines(keepends=True)[-2]


def ending(text):
    return edited(SAVE, "end: of save", f"{text}end: of save")


def longest_history():
    """Just inside the limits, so that a fault after it is found as late as can be."""
    return LAST_ACTION * ((limits.VALUES - most_values(SAVE) - 500) // (most_values(LAST_ACTION) - most_values("")))


def doubling(first, wrap):
    return f"x-0: &a0 {first}\n" + "".join(f"x-{n}: &a{n} {wrap.replace('@', f'*a{n - 1}')}\n" for n in range(1, 30))


def compressed_gigabyte():
    packer = zlib.compressobj()
    megabyte = [packer.compress(bytes(2**20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2)]
    data = base64.b64encode(megabyte[0] + megabyte[1] * 1200).decode()
    return tmx(layer({}, data=f'<data encoding="base64" compression="zlib">{data}</data>'))


def entities():
    laughs = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 12))
    return f'<!DOCTYPE map [<!ENTITY e0 "ha">{laughs}]><map>&e11;</map>'


EXCESSES = {
    "scenario size": ("a.yaml", lambda: SCENARIO + "#" * limits.SCENARIO_BYTES, "limit of 1 MB"),
    "save size": ("a.yaml", lambda: SAVE + "#" * limits.FILE_BYTES, "limit of 8 MB"),
    "map size": ("a.tmx", lambda: tmx(" " * limits.MAP_BYTES), "limit of 2 MB"),
    "nested brackets": ("a.yaml", lambda: "title: " + "[" * 900_000, "more than 32 deep"),
    "nested lists": ("a.yaml", lambda: "- " * 400_000, "more than 32 deep"),
    "nested aliases": ("a.yaml", lambda: doubling("a", "[[[[@]]]]") + SCENARIO, "more than 32 deep"),
    "nesting late in a save": ("a.yaml", lambda: ending(f"{longest_history()}  - {'[' * 99}\n"), "more than 32 deep"),
    "nested XML": ("a.tmx", lambda: tmx("<group>" * 200_000), "nested 32 deep"),
    "aliases": ("a.yaml", lambda: doubling("a", "[@, @, @, @]") + SCENARIO, "limit of 50,000 values"),
    "aliases in a save": ("a.yaml", lambda: ending(doubling("a", "[@, @, @, @]")), "limit of 300,000 values"),
    "aliases of long text": ("a.yaml", lambda: doubling("a" * 200_000, "[@, @]") + SCENARIO, "1,000,000 letters"),
    "merges": ("a.yaml", lambda: doubling("{a: b}", "{<<: [@, @, @]}") + SCENARIO, "limit of 50,000 values"),
    "values in a save": ("a.yaml", lambda: ending(f"  - [{'[],' * 2_500_000}]\n"), "limit of 300,000 values"),
    "actions": (
        "a.yaml",
        lambda: ending("  - {action: end, side: attacker, events: [], changes: {}}\n" * limits.ACTIONS),
        "limit of 10,000 actions",
    ),
    "XML entities": ("a.tmx", entities, "entities are not allowed"),
    "XML elements": ("a.tmx", lambda: tmx(objects("<object/>" * 200_000)), "limit of 20,000 elements"),
    "tilesets": ("a.tmx", lambda: tmx(tileset="<tileset/>" * 33), "at most 32 tilesets"),
    "points": (
        "a.tmx",
        lambda: tmx(objects(f'<object><polyline points="{"0,0 " * 450_000}"/></object>')),
        "limit of 2,000 points",
    ),
    "compressed layer": ("a.tmx", compressed_gigabyte, "too many cells"),
    "board size": ("a.yaml", lambda: edited(SCENARIO, "map:", "map:\n  size: [99999, 99999]"), "board of 6 by 6"),
    "board size of a map": ("a.tmx", lambda: tmx(layer({}), width=99999, height=99999), "a board is 6 by 6 or"),
    "pieces": ("a.yaml", lambda: SCENARIO + "    - {kind: leader}\n" * 15_000, "at most 100 pieces"),
}
"""For each, the file's name, what makes its text, and words of the refusal."""
