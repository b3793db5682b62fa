"""The editor changes a Tiled map's ground, and nothing else in it."""

import shutil
from dataclasses import replace
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from game.core.ground import OPEN
from game.files.lone_maps import lone_map
from game.files.tiled import load_map
from game.files.tiled.writing import write_map

CASES = Path(__file__).with_name("cases") / "tiled"
OWN = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="10" height="10" tilewidth="32" tileheight="16" nextobjectid="9">
 <properties><property name="author" value="me"/></properties>
 <!-- my comment -->
 <tileset firstgid="1" name="mine" tilewidth="32" tileheight="16" tilecount="2" columns="0">
  <tile id="0" type="hill"><image width="32" height="16" source="hill.png"/></tile>
  <tile id="1"><image width="32" height="16" source="flower.png"/></tile>
 </tileset>
 <imagelayer id="1" name="photograph"><image source="photo.png"/></imagelayer>
 <layer id="2" name="flowers" width="10" height="10"><data encoding="csv">{flowers}</data></layer>
 <group id="3" name="shifted" offsetx="32" offsety="16">
  <layer id="4" name="hills" width="10" height="10"><data encoding="csv">{hills}</data></layer>
  <objectgroup id="5" name="water">
   <object id="1" name="The Eure" type="river" x="-32" y="48">
    <properties><property name="depth" value="3"/></properties><polyline points="0,0 320,0"/>
   </object>
   <object id="2" type="bridge" x="48" y="48"><point/></object>
   <object id="3" type="objectives" x="192" y="96" width="96" height="48"><ellipse/></object>
   <object id="4" x="0" y="0" width="90" height="20"><text>MY NOTES</text></object>
  </objectgroup>
 </group>
 <layer id="6" name="spare" visible="0" width="10" height="10"><data encoding="csv">{hills}</data></layer>
</map>
"""


@pytest.fixture
def own(tmp_path):
    cells = {"flowers": ["2"] * 100, "hills": ["1" if square in (0, 11, 12) else "0" for square in range(100)]}
    path = tmp_path / "own.tmx"
    path.write_text(OWN.format(**{name: ",".join(each) for name, each in cells.items()}))
    return path


def scribble(ground, schema, random):
    """What a few strokes in the editor might do."""
    grid = ground.grid
    for _ in range(random.randint(1, 8)):
        square = random.choice([*ground.squares, *ground.area(schema.area), random.choice(grid.squares)])
        edge = random.choice([*ground.edges, random.choice(grid.edges)])
        others = {each: line for each, line in ground.edges.items() if each != edge}
        ground = random.choice(
            [
                ground.with_terrain(square, random.choice([OPEN, *schema.terrains])),
                ground.with_area(schema.area, ground.area(schema.area) ^ {square}),
                ground.with_line([edge], random.choice(schema.lines)),
                replace(ground, edges=others, bridges=ground.bridges - {edge}),
                replace(ground, bridges=ground.bridges ^ {edge}) if edge in ground.edges else ground,
            ]
        )
    if random.random() < 0.3:
        ground = ground.on(grid.resized(random.choice(schema.sides[:6]), random.choice(schema.sides[:6])))
    return ground


def revise_at_random(path, seed):
    (ruleset, ground), random = lone_map(path), Random(seed)
    for _ in range(3):
        ground = scribble(ground, ruleset.schema, random)
        write_map(path, ground, ruleset, path)
        assert load_map(path, ruleset.schema) == ground


@pytest.mark.parametrize("seed", range(12))
def test_any_change_is_made_and_all_that_is_the_authors_own_stays(own, seed):
    revise_at_random(own, seed)
    text, root = own.read_text(), ElementTree.parse(own).getroot()
    for kept in ("my comment", 'name="author"', "photo.png", "flower.png", "MY NOTES", 'name="spare" visible="0"'):
        assert kept in text
    assert root.find("layer[@name='flowers']/data").text.count("2") >= 64, "on a board cut down to 8 by 8 or more"
    ids = [each.get("id") for each in root.iter("object")]
    assert len(ids) == len(set(ids)) and "_line" not in text


@pytest.mark.parametrize("name", ["big-tile", "tile-offset", "no-tilecount", "capsule", "bridge-aligned-centre"])
def test_so_it_is_for_maps_whose_tiles_and_shapes_are_odd(name, tmp_path):
    revise_at_random(Path(shutil.copy(CASES / f"{name}.tmx", tmp_path)), name)


def test_a_river_that_is_shortened_keeps_its_name_and_properties(own):
    ruleset, ground = lone_map(own)
    write_map(own, replace(ground, edges=dict(sorted(ground.edges.items())[:-1])), ruleset, own)
    (river,) = ElementTree.parse(own).getroot().iterfind(".//object[@type='river']")
    assert (river.get("name"), river.find("properties/property").get("value")) == ("The Eure", "3")


def test_the_maps_own_tile_is_used_where_it_has_one(own):
    ruleset, ground = lone_map(own)
    write_map(own, ground.with_terrain(55, "hill"), ruleset, own)
    assert len(ElementTree.parse(own).getroot().findall("tileset")) == 1 and not (own.parent / "tiles").exists()
