"""Sound pike-and-shot files, for tests/files/test_tabletop_files.py to spoil."""

from functools import cache

from game.files.saves import save_text
from tests.rulesets.pike_and_shot.pictures import charge, skip_to, start
from tests.tabletop.pictures import play

SCENARIO = """\
title: The outwork
briefing: Storm the outwork before nightfall.
ruleset: pike-and-shot
options: {turns: 5}
map:
  size: [8, 8]
  squares: {A4: wood, B7: hill, C1: building, G3: earthworks, H5: rough}
  edges: {A2-A3: wall, B2-B3: wall, C2-C3: gate, D2-D3: wall, F5-F6: hedge}
  objectives: [C1, G3]
attacker:
  name: Besiegers
  units:
    - {id: Gen, kind: general, quality: good, at: D5, name: Maréchal de Guébriant}
    - {id: Tercio, kind: pike_and_shot, pikes: 3, battalion_gun: true, at: D5}
    - {id: Hope, kind: swordsmen, petard: true, ferocious: true, morale: fanatic, at: C3}
    - {id: Mine, kind: mine, at: D3}
    - {id: Cannon, kind: siege_guns, at: B7}
    - {id: Reit, kind: reiters, caracole: true, at: G7}
    - {id: Horse, kind: cavalry, armour: heavy, at: H8}
defender:
  name: Garrison
  units:
    - {id: Gov, kind: general, at: C2}
    - {id: Musk, kind: shot, plug_bayonets: true, weapon: flintlock, at: C2}
    - {id: Pike, kind: pike, morale: elite, at: D2}
    - {id: Saker, kind: light_guns, at: G3}
    - {id: Jag, kind: skirmishers, at: F2}
    - {id: Croat, kind: light_horse, weapon: bow, at: H1}
"""

FAMILIES = (
    [f"{column}{row}" for column in "ABCDEFGH" for row in range(1, 9)] + ["gone", "none"],
    [
        *("Gen", "Tercio", "Hope", "Mine", "Cannon", "Reit", "Horse", "Gov", "Musk", "Pike", "Saker", "Jag", "Croat"),
        *("SA1", "SA2", "CA1", "MA1", "XB1", "sC1", "sB1", "sB2", "kC1", "Red", "Blue"),
    ],
    ["attacker", "defender"],
    ["sap", "assault", "charge", "charges", "move", "shoot", "melee", "over", "face", "evade", "chase"],
    ["pike_and_shot", "shot", "swordsmen", "skirmishers", "cavalry", "siege_guns", "light_guns", "general", "mine"],
    ["flintlock", "bow", "pistols", "javelin", "none"],
    ["north", "east", "south", "west"],
    ["unloaded", "limbered", "bayonets", "blooded", "lately", "locked", "moved", "advanced", "charged", "fired"],
    ["hill", "wood", "building", "forest", "earthworks", "rough", "marsh"],
    ["river", "wall", "gate", "breach", "hedge"],
    ["0", "1", "2", "3", "4", "6", "99"],
)


@cache
def saves():
    """One at each step where a battle can rest."""

    def mined():
        return start("S> X> s<\nS>", opening="5", wall="B1-C1")

    battles = [
        mined(),
        play(mined(), "spring XB1", dice="4 11"),
        play(mined(), "spring XB1", "move SA2 B2", dice="4 11"),
        play(start("C>:gen . k<"), "charge CA1 kC1"),
        charge("C>:gen . k<:gen"),
        play(charge("C> . k<"), "evade kC1"),
        skip_to(start("M> . s<", smoke="B1"), "move"),
        play(skip_to(start("C> . . . s<"), "move"), "move CA1 B1"),
        skip_to(start("M> . s<\nY>", smoke="B1", wall="C2-D2"), "shoot"),
        play(start("S> s<\nS> s<"), "charge SA1 sB1", "charge SA2 sB2", "end"),
    ]
    return [save_text(battle.snapshot()) for battle in battles]
