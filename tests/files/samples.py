"""Small files to start from, and what it means for a battle to work."""

from pathlib import Path
from random import Random

import pytest

from game import Battle, FileError, IllegalAction
from game.client.screens.battle.journal import Journal
from game.files.saves import save_text

FROZEN = Path(__file__).with_name("saves") / "battleboard-format-1.yaml"

SCENARIO = """\
title: The bridge
briefing: Force the river before nightfall.
ruleset: battleboard
options: {turns: 3, dispensation: false}
map:
  squares: {23: hill, 55: village}
  edges: {33-43: river, 34-44: sunken_road}
  bridges: [33-43]
attacker:
  name: Huguenots
  units:
    - {id: A1, kind: gendarme, at: 53, name: Condé's companies}
    - {id: A2, kind: leader, lv: 2, at: 53}
    - {id: A3, kind: light_horse, at: 54}
    - {id: A4, kind: foot, trait: pontoniers}
defender:
  name: Royal army
  units:
    - {id: D1, kind: heavy_guns, at: 23}
    - {id: D2, kind: foot, at: 24}
"""

TILES = """\
 <tile id="0"><properties><property name="terrain" value="hill"/></properties></tile>
 <tile id="1"><properties><property name="terrain" value="wood"/></properties></tile>
 <tile id="2"><properties><property name="terrain" value="open"/></properties></tile>
 <tile id="3"/>
"""
HILL, WOOD, OPEN, DECORATION = 1, 2, 3, 4
TILESET = f'<tileset firstgid="1" name="ground" tilewidth="100" tileheight="100" tilecount="4">\n{TILES}</tileset>'
RIVER = '<object id="1" type="river" x="200" y="300"><polyline points="0,0 200,0"/></object>'
BRIDGE = '<object id="2" type="bridge" x="250" y="300"><point/></object>'


def cells(tiles):
    """A layer's 36 numbers, from the tiles in squares such as 23."""
    return [tiles.get(10 * row + column, 0) for row in range(1, 7) for column in range(1, 7)]


def layer(tiles, attributes="", data=None):
    data = data or f'<data encoding="csv">{",".join(map(str, cells(tiles)))}</data>'
    return f'<layer name="ground" width="6" height="6" {attributes}>{data}</layer>'


def objects(*things, attributes='name="things"'):
    return f"<objectgroup {attributes}>{''.join(things)}</objectgroup>"


def tmx(*parts, tileset=TILESET, **attributes):
    """A map whose squares are 100 pixels across."""
    given = {"orientation": "orthogonal", "width": 6, "height": 6, "tilewidth": 100, "tileheight": 100} | attributes
    head = " ".join(f'{name}="{value}"' for name, value in given.items())
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', f"<map {head}>", tileset, *parts, "</map>", ""])


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def edited(text, *changes):
    """The text with the first of each pair replaced, once, by the second."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text, f"the sample has no {old!r}"
        text = text.replace(old, new, 1)
    return text


def refusal(read, *arguments):
    with pytest.raises(FileError) as refused:
        read(*arguments)
    return str(refused.value)


def whole(battle):
    """Everything about a battle, past and present, in a form that can be compared."""
    write = battle.ruleset.codec.write
    past = [(record.side, record.action, record.events, write(record.state)) for record in battle.records]
    return battle.scenario, battle.players, battle.generator, past


def play_on(battle, actions, seed=0):
    random = Random(seed)
    for _ in range(actions):
        if battle.to_act:
            battle.play(random.choice(battle.legal_actions()))
    return battle


def retell(battle):
    """Show every past position and every event, as the log and the replay do. Returns the log's lines."""
    display, lines = battle.ruleset.display, []
    for record in battle.records:
        assert display.view(record.state).turn == record.state.turn
        for piece in battle.pieces:
            display.details(record.state, piece.id)
        lines += filter(None, (display.narrate(record.state, event) for event in record.events))
    assert sum(len(passage.lines) for passage in Journal(battle).passages()) == len(lines)
    return lines


def prove(battle, folder):
    """A working battle can be retold, taken back, played to its end, and saved and loaded at any of those points."""
    retell(battle)
    for stage in ("as opened", "undone", "fought"):
        while stage == "undone" and battle.can_undo:
            try:
                battle.undo()
            except IllegalAction:
                break
        if stage == "fought":
            assert play_on(battle, 100_000).outcome
        for action in battle.legal_actions()[:30]:
            battle.ruleset.display.offer(battle.state, action)
            battle.ruleset.display.preview(battle.state, action)
        again = Battle.load(put(folder / "again.yaml", save_text(battle.snapshot())))
        assert whole(again) == whole(battle), stage
    retell(battle)
