"""A skirmish scenario, and saves at every step, for tests/files/test_tabletop_files.py to open and to spoil."""

from functools import cache

from game.files.saves import save_text
from tests.rulesets.skirmish.pictures import active, charge, draw, fire, handful, holding, order, stack, start
from tests.tabletop.pictures import play

SCENARIO = """\
title: The mill
briefing: Take the mill before nightfall.
ruleset: skirmish
options: {turns: 5, defender_morale: 12}
map:
  size: [10, 10]
  squares: {A5: wood, B8: hill, D4: road, D5: road, F3: building, H6: rough, J3: marsh}
  edges: {C4-C5: fence, G6-G7: stream}
  objectives: [F3]
attacker:
  name: Crown forces
  units:
    - {id: Capt, kind: leader, status: 3, at: D7, name: Captain Hale}
    - {id: One, kind: regulars, formation: line, thin_red_line: true, at: C7}
    - {id: Two, kind: regulars, formation: line, thin_red_line: true, crashing_volley: 1, at: D7}
    - {id: Gun, kind: gun, calibre: medium, support: true, at: B8}
    - {id: Corn, kind: leader, command: 2, status: 2, at: G8}
    - {id: Drag, kind: dragoons, command: 2, tally_ho: true, at: G8}
    - {id: Jag, kind: light_infantry, command: 2, weapon: rifle, name: Jägers}
    - {id: Road, kind: deployment_point, at: E10}
defender:
  name: Americans
  units:
    - {id: Maj, kind: leader, status: 2, at: D4}
    - {id: Mary, kind: conscripts, formation: line, at: D4}
    - {id: Dela, kind: militia, formation: line, no_bayonets: true, at: C4}
    - {id: Rif, kind: skirmishers, quick_fire: true, at: G4}
    - {id: Chief, kind: leader, command: 2}
    - {id: Band, kind: tribe, command: 2, tactical: true}
    - {id: Mill, kind: deployment_point, at: F1}
"""

FAMILIES = (
    [f"{column}{row}" for column in "ABCDEFGH" for row in range(1, 9)] + ["gone", "none"],
    [
        *("Capt", "One", "Two", "Gun", "Corn", "Drag", "Jag", "Road", "Maj", "Mary", "Dela", "Rif", "Chief", "Band"),
        *("Mill", "RA1", "RA2", "RB1", "PA3", "rB1", "rC1", "kB1", "eC1", "Red", "Red2", "Blue"),
    ],
    ["attacker", "defender"],
    ["draw", "leftovers", "over", "play", "interrupt", "lead", "act", "pace", "evade", "spur", "withdraw"],
    ["rouse", "stir", "contact", "blows", "aftermath", "act", "lead", "spur"],
    ["regulars", "militia", "skirmishers", "tribe", "dragoons", "gun", "wagon", "leader", "deployment_point"],
    ["line", "open_column", "closed_column", "attack_column", "square"],
    ["north", "east", "south", "west"],
    ["walk", "canter", "gallop"],
    ["presented", "uncontrolled", "limbered", "broken", "blooded", "merged", "activated", "arrived", "shaken"],
    ["begun", "moved", "wild", "directed", "free_shot", "ambush", "bonus", "quick_fire", "thin_red_line"],
    ["done", "moved", "attached", "out", "successor"],
    ["leader", "command", "end_of_turn"],
    ["ask", "later", "never"],
    ["true", "false"],
    ["hill", "wood", "building", "forest", "earthworks", "rough", "marsh"],
    ["river", "wall", "fence", "stream"],
    ["0", "1", "2", "3", "4", "6", "99"],
)


@cache
def saves():
    """One at each step where a battle can rest."""
    battles = [
        start("R>:line:s2 R:late . r\nR>:line\nP", turns=1),
        holding("R:quick_fire . r", 3, turns=1),
        draw(start("R . r", red=2, turns=1), "Blue"),
        active("R>:line . r<\nR>:line", red=2, turns=1),
        order(active("R> . . . r<", turns=1), "move", "B1"),
        charge("R> k<", turns=1),
        charge("R>:s1 r<", red=1, turns=1),
        fire("R> . e<:x10", handful(8, "4") + "5", turns=1),
        play(stack(start("R . r", red=1, turns=1), "end"), "end"),
    ]
    return tuple(save_text(battle.snapshot()) for battle in battles)
