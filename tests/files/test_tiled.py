"""Maps as Tiled writes them, including all that pytmx alone would crash on or misread."""

import base64
import gzip
import struct
import zlib

import pytest

from game.files.grounds import write_ground
from game.files.tiled import load_map
from game.rulesets import DEFAULT
from tests.files.samples import (
    BRIDGE,
    DECORATION,
    HILL,
    OPEN,
    RIVER,
    TILES,
    TILESET,
    WOOD,
    cells,
    edited,
    layer,
    objects,
    put,
    refusal,
    tmx,
)

PAINTED = {23: HILL, 61: WOOD}
SQUARES = {"squares": {"23": "hill", "61": "wood"}}
EDGES = {"edges": {"33-43": "river", "34-44": "river"}}
CROSSING = {**EDGES, "bridges": ["33-43"]}
EXTERNAL = '<tileset firstgid="1" source="tiles/ground.tsx"/>'
TSX = f'<tileset name="ground" tilewidth="100" tileheight="100">{TILES}</tileset>'


@pytest.fixture
def read(tmp_path):
    """What a map holds, leaving out whatever it has none of."""

    def read(text):
        ground = write_ground(load_map(put(tmp_path / "field.tmx", text), DEFAULT.schema))
        return {key: value for key, value in ground.items() if value and key != "size"}

    return read


def packed(numbers, compression=""):
    raw = struct.pack(f"<{len(numbers)}I", *numbers)
    data = {"zlib": zlib.compress, "gzip": gzip.compress}.get(compression, bytes)(raw)
    named = f' compression="{compression}"' if compression else ""
    return f'<data encoding="base64"{named}>\n   {base64.b64encode(data).decode()}\n  </data>'


def line(points, attributes='type="river" x="0" y="0"', shape="polyline"):
    return objects(f'<object {attributes}><{shape} points="{points}"/></object>')


@pytest.mark.parametrize(
    "data",
    [
        None,
        *(packed(cells(PAINTED), compression) for compression in ("", "zlib", "gzip")),
        "<data>" + "".join(f'<tile gid="{tile}"/>' if tile else "<tile/>" for tile in cells(PAINTED)) + "</data>",
    ],
    ids=["csv", "base64", "zlib", "gzip", "xml"],
)
def test_each_layer_format_is_read(read, data):
    assert read(tmx(layer(PAINTED, data=data))) == SQUARES


@pytest.mark.parametrize("flips", [0x80000000, 0x40000000, 0x20000000, 0xF0000000])
def test_a_flipped_tile_keeps_its_terrain(read, flips):
    assert read(tmx(layer({23: HILL | flips, 61: WOOD}))) == SQUARES


@pytest.mark.parametrize("source", ["tiles/ground.tsx", "tiles\\ground.tsx", "tiles/Ground.TSX"])
def test_an_external_tileset_is_read(read, tmp_path, source):
    put(tmp_path / "tiles" / "ground.tsx", TSX)
    assert read(tmx(layer(PAINTED), tileset=edited(EXTERNAL, "tiles/ground.tsx", source))) == SQUARES


def test_a_second_tileset_is_numbered_from_its_firstgid(read):
    second = edited(TILESET, 'firstgid="1"', 'firstgid="9"')
    assert read(tmx(layer({23: HILL, 61: 8 + WOOD}), tileset=TILESET + second)) == SQUARES


def test_a_tileset_that_has_grown_does_not_take_the_numbers_of_the_next(read):
    grass = '<tileset firstgid="2" name="grass" tilecount="4"><image source="grass.png"/></tileset>'
    assert read(tmx(layer({23: HILL, 61: 2}), tileset=TILESET + grass)) == {"squares": {"23": "hill"}}


def test_class_is_read_as_type_on_objects_and_tiles(read):
    tileset = '<tileset firstgid="1"><tile id="0" class="hill"/><tile id="1" type="Wood"/></tileset>'
    things = objects(RIVER, BRIDGE).replace("type=", "class=")
    assert read(tmx(layer(PAINTED), things, tileset=tileset)) == SQUARES | CROSSING


def test_an_object_with_no_class_goes_by_its_name_or_else_its_layer(read):
    river = objects(edited(RIVER, 'type="river"', 'name="The Eure"'), attributes='name="river"')
    bridge = objects(edited(BRIDGE, 'type="bridge"', ""), attributes='name="Bridges"')
    keep = objects('<object name="fortified" x="0" y="0" width="200" height="100"/>', attributes='name="wall"')
    assert read(tmx(river, bridge, keep)) == CROSSING | {"fortified": ["11", "12"]}


def test_a_template_gives_its_class_and_shape_unless_they_are_overridden(read, tmp_path):
    put(tmp_path / "river.tx", '<template><object type="river"><polyline points="0,0 200,0"/></object></template>')
    plain = '<object template="river.tx" x="200" y="300"/>'
    own = '<object template="river.tx" type="wall" x="100" y="0"><polyline points="0,0 0,100"/></object>'
    assert read(tmx(objects(plain, own))) == {"edges": {"11-12": "wall", **EDGES["edges"]}}


def test_layers_in_groups_are_read(read):
    assert read(tmx(f"<group><group>{layer(PAINTED)}</group>{objects(RIVER)}</group>")) == SQUARES | EDGES


@pytest.mark.parametrize(
    "hidden",
    [
        layer({11: HILL}, 'visible="0"'),
        layer({11: HILL}, 'opacity="0"'),
        objects(RIVER, attributes='visible="0"'),
        objects(edited(RIVER, "x=", 'visible="0" x=')),
        f'<group visible="0"><group>{layer({11: HILL})}{objects(RIVER)}</group></group>',
    ],
    ids=["layer", "transparent", "object layer", "object", "group"],
)
def test_what_tiled_hides_is_not_read(read, hidden):
    assert read(tmx(layer(PAINTED), hidden)) == SQUARES


def test_offsets_add_up_and_may_be_fractions(read):
    tiles = layer({12: HILL}, 'offsety="99.5"')
    river = objects(edited(RIVER, 'x="200" y="300"', 'x="100" y="100"'), attributes='offsety="200.25"')
    assert read(tmx(f'<group offsetx="100.5">{tiles}{river}</group>')) == {"squares": {"23": "hill"}} | EDGES


def test_properties_of_any_name_or_type_are_ignored(read):
    odd = (
        '<property name="name" value="x"/><property name="type" value="wall"/><property name="version" value="b"/>'
        '<property name="lord" type="class" propertytype="Lord"><properties><property name="terrain" value="forest"/>'
        '</properties></property><property name="tags" type="list"><item value="1"/></property>'
    )
    block = f"<properties>{odd}</properties>"
    tiles, river = edited(layer(PAINTED), "<data", f"{block}<data"), edited(RIVER, "<poly", f"{block}<poly")
    tileset = TILESET.replace("<properties>", f"<properties>{odd}")
    assert read(tmx(block, tiles, objects(block, river), tileset=tileset)) == SQUARES | EDGES


def test_pictures_collision_shapes_and_notes_are_ignored(read):
    extras = f'<image source="hill.svg"/>{objects(edited(RIVER, "river", "wall"))}</tile>'
    backdrop = '<imagelayer name="sketch"><image source="absent.png"/></imagelayer><imagelayer/>'
    notes = objects('<object x="5" y="5" width="90" height="20"><text>Ford</text></object><object x="9" y="9"/>')
    assert read(tmx(backdrop, layer(PAINTED), notes, tileset=edited(TILESET, "</tile>", extras))) == SQUARES


@pytest.mark.parametrize(
    "river",
    [
        line("203,296 310,305 394,302"),
        line("400,300 200,300"),
        line("0,0 0,200", 'type="river" x="200" y="300" rotation="-90"'),
        line("0,0 200,0", 'type="river" x="400" y="300" rotation="181"'),
    ],
    ids=["freehand", "backwards", "rotated", "nearly reversed"],
)
def test_a_line_snaps_to_the_grid(read, river):
    assert read(tmx(river)) == EDGES


def test_a_line_may_bend_close_on_itself_or_run_off_the_board(read):
    assert read(tmx(line("-50,100 100,100 100,0 300,0"))) == {"edges": {"11-12": "river", "11-21": "river"}}
    ring = read(tmx(line("100,100 200,100 200,200 100,200", shape="polygon")))
    assert ring == {"edges": dict.fromkeys(["12-22", "21-22", "22-23", "22-32"], "river")}


def test_tiles_need_not_be_square(read):
    assert read(tmx(line("64,48 128,48"), tilewidth=32, tileheight=16)) == EDGES


def test_a_fortified_shape_covers_the_squares_whose_centres_it_holds(read):
    area = '<object type="fortified" x="0" y="0" width="400" height="400">{}</object>'
    box = {f"{row}{column}" for row in range(1, 5) for column in range(1, 5)}
    assert set(read(tmx(objects(area.format(""))))["fortified"]) == box
    assert set(read(tmx(objects(area.format("<ellipse/>"))))["fortified"]) == box - {"11", "14", "41", "44"}


def test_empty_cells_are_open_ground_and_the_top_terrain_counts(read):
    below = layer({23: WOOD, 61: WOOD, 44: HILL})
    assert read(tmx(below, layer({23: HILL, 61: DECORATION, 44: OPEN}))) == SQUARES
    assert read(tmx(layer({}))) == read(tmx()) == {}


REFUSED = {
    "zstd": (tmx(layer({}, data=packed([0] * 36, "zstd"))), "set Tile Layer Format to CSV"),
    "infinite": (tmx(infinite=1), "untick Infinite"),
    "JSON": ('{"type": "map", "width": 6}', "Save As"),
    "hexagonal": (tmx(orientation="hexagonal"), '"hexagonal", but the game is played on squares'),
    "isometric": (tmx(orientation="isometric"), '"isometric", but the game is played on squares'),
    "a tileset": (TSX, "a tileset, not a map"),
    "other XML": ("<svg/>", "not a Tiled map"),
    "cut short": (tmx(layer(PAINTED))[:-30], "not valid XML"),
    "another size": (tmx(width=8), "8 by 6"),
    "unknown tile": (tmx(layer({45: 77})), "unknown tile in square 45"),
    "unknown terrain": (edited(tmx(layer(PAINTED)), '"hill"', '"hil"'), 'square 23: "hil". Did you mean "hill"'),
    "no terrains": (tmx(layer(PAINTED)).replace('"terrain"', '"kind"'), "square 23, but no tile has a terrain"),
    "too few cells": (tmx(layer({}, data=packed([0] * 34))), "stops before square 65"),
    "too many cells": (tmx(layer({}, data=packed([0] * 37, "zlib"))), "too many cells"),
    "garbled cells": (tmx(layer({}, data='<data encoding="csv">1,x</data>')), "cells of this layer are unreadable"),
    "missing tileset": (tmx(tileset=EXTERNAL), '"tiles/ground.tsx" is missing'),
    "missing template": (tmx(objects('<object template="ford.tx"/>')), '"ford.tx" is missing'),
    "offset off the board": (tmx(layer(PAINTED, 'offsety="100"')), "moves square 61 off the board"),
    "slanting line": (tmx(line("100,100 300,300", 'type="river" name="Eure"')), '"Eure" near square 22 follows no'),
    "line through squares": (tmx(line("0,150 600,150")), "follows no grid line"),
    "line ending in doubt": (tmx(line("200,300 350,300")), "ends half way along a side of 44"),
    "line with no class": (tmx(line("0,100 100,100", "")), "has no class"),
    "unknown class": (tmx(objects(edited(RIVER, "river", "rivr"))), 'Did you mean "river"'),
    "two lines on an edge": (tmx(objects(RIVER, edited(RIVER, "river", "wall"))), "shares the edge 33-43"),
    "bridge over nothing": (tmx(objects(BRIDGE)), "bridge at 33-43 crosses nothing"),
    "bridge at a corner": (tmx(objects(RIVER, edited(BRIDGE, "250", "300"))), "not clearly on one edge"),
    "tile as an object": (tmx(objects('<object gid="1" x="0" y="100"/>')), "Paint it on a tile layer"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_map_is_refused_with_the_reason(read, tmp_path, case):
    text, reason = REFUSED[case]
    message = refusal(read, text)
    assert message.startswith(str(tmp_path / "field.tmx"))
    assert reason in message


def test_a_json_tileset_is_named_with_the_cure(read, tmp_path):
    put(tmp_path / "ground.tsj", '{"type": "tileset"}')
    message = refusal(read, tmx(tileset='<tileset firstgid="1" source="ground.tsj"/>'))
    assert "ground.tsj" in message and "Save As" in message


def test_all_of_a_maps_faults_are_reported_with_their_lines(read, tmp_path):
    text = tmx(layer({45: 77}), objects(BRIDGE), line("0,150 600,150"), tileset=TILESET.replace("\n", ""))
    places = [fault.split(": ")[0] for fault in refusal(read, text).splitlines()]
    assert places == [f"{tmp_path / 'field.tmx'}:{number}" for number in (4, 5, 6)]
