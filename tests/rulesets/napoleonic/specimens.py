"""Sound Napoleonic files, for tests/files/test_tabletop_files.py to open and to spoil."""

from functools import cache

from game.files.saves import save_text
from tests.rulesets.napoleonic.pictures import charge, fight, order, play, skip_to, start

SCENARIO = """\
title: The ford
briefing: Take the farm before nightfall.
ruleset: napoleonic
options: {turns: 6}
map:
  size: [10, 8]
  squares: {B4: wood, E2: hill, G3: building, E7: road, E6: road, E5: road, I5: rough}
  edges: {A4-A5: river, B4-B5: stream, D3-D4: hedge}
  bridges: [A4-A5]
  objectives: [G3, E5]
attacker:
  name: Advance guard
  units:
    - {id: Gen, kind: commander, staff: 9, at: E7, name: Général Morand}
    - {id: Fus, kind: line_infantry, formation: attack_column, at: E5}
    - {id: Gds, kind: guards, size: large, at: F6}
    - {id: Leg, kind: light_infantry, formation: grande_bande, at: D6}
    - {id: Fly, kind: horse_battery, formation: limbered, at: E7}
    - {id: Col, kind: commander, brigade: 2, at: H7}
    - {id: Hus, kind: light_cavalry, brigade: 2, at: H7}
    - {id: Cuir, kind: heavy_cavalry, brigade: 2, facing: west, at: I7}
    - {id: Chas, kind: light_cavalry, brigade: 2, at: J7}
defender:
  name: Rearguard
  units:
    - {id: Duke, kind: commander, staff: 7, at: E1}
    - {id: Musk, kind: line_infantry, at: D3}
    - {id: Mil, kind: militia, size: small, at: G3}
    - {id: Gren, kind: grenadiers, at: F2}
    - {id: 8lb, kind: field_battery, at: E2}
    - {id: Jag, kind: skirmish_company, at: H3}
    - {id: Drg, kind: dragoons, at: I2}
"""

FAMILIES = (
    [f"{column}{row}" for column in "ABCDEFGH" for row in range(1, 9)] + ["gone", "none"],
    [
        *("Gen", "Fus", "Gds", "Leg", "Fly", "Col", "Hus", "Cuir", "Chas", "Duke", "Musk", "Mil", "Gren", "8lb"),
        *("Jag", "Drg", "HA1", "IA1", "IA2", "sC1", "lC1", "iC1", "iD1", "Red1", "Blue1"),
    ],
    ["attacker", "defender"],
    ["initiative", "orders", "commanders", "shoot", "combats", "over"],
    ["face", "stray", "respond", "sweep", "hold", "march", "charge", "order", "blunder", "follow", "sudden"],
    ["true", "false"],
    ["line_infantry", "light_infantry", "skirmish_company", "light_cavalry", "field_battery", "commander"],
    ["line", "attack_column", "march_column", "square", "grande_bande", "skirmish", "limbered", "unlimbered"],
    ["north", "east", "south", "west"],
    ["disordered", "won", "ordered", "charging", "fought", "may_sweep", "swept", "fired_north", "done", "moved"],
    ["hill", "wood", "building", "forest", "road", "rough", "marsh"],
    ["river", "stream", "wall", "hedge"],
    ["0", "1", "2", "3", "6", "9", "99"],
)


@cache
def saves():
    """The text of a save at each step where a battle can rest."""
    battles = [
        start("I> . i<", turns=1),
        play(skip_to(start("I> . i<\nI>", turns=1), "orders"), "muster IA1"),
        play(skip_to(start("I> . . i<\nI>", turns=1), "orders"), "muster IA1", "move IA1 B1", "then IA1 square"),
        order(start("I> . . i<\nI> . . i<", turns=1), "muster IA1", "turn IA1", dice="66 5"),
        charge("H> . s< %", dice="3", turns=1),
        order(start("I> . l<:bande\nI> . i<", turns=1), "muster IA1", "charge IA1 lC1", dice="11 3"),
        charge("I> . i<", turns=1),
        skip_to(start("I> . i<", turns=1), "shoot"),
        fight("H> . s< . i<", turns=1),
        fight("I> . iv", dice="411111 111111 1 66", turns=1),
    ]
    return [save_text(battle.snapshot()) for battle in battles]
