"""A scenario and saves of brigade orders, for tests/files/test_tabletop_files.py to prove and to spoil."""

from functools import cache

from game.files.saves import save_text
from tests.rulesets.brigade_orders.pictures import (
    ATTACKER_FIRST,
    BEATEN,
    PUSHED,
    at,
    by,
    charge,
    fought,
    locked,
    orders_given,
    start,
)
from tests.tabletop.pictures import play

SCENARIO = """\
title: The crossroads
briefing: Take the crossroads before nightfall.
ruleset: brigade-orders
options: {turns: 6}
map:
  size: [10, 12]
  squares: {A5: wood, B8: hill, D4: road, D5: road, F4: earthworks, H6: rough, J3: building}
  edges: {C4-C5: fence, E6-E7: stream}
  objectives: [D4]
attacker:
  name: Crown forces
  units:
    - {id: Earl, kind: commander_in_chief, quality: excellent, at: E9}
    - {id: Div, kind: general, division: 1, at: D9}
    - {id: Webb, kind: brigadier, division: 1, order: assault, object: Otho, at: D7, name: Webster}
    - {id: Gren, kind: foot, grade: elite, at: D7}
    - {id: Hess, kind: foot, figures: 20, at: C7}
    - {id: Gun, kind: guns, at: B8}
    - {id: Ban, kind: brigadier, brigade: 2, division: 1, order: support, object: Webb, side: right, at: G8}
    - {id: Drag, kind: cavalry, brigade: 2, at: G8}
    - {id: Jag, kind: skirmishers, brigade: 2, weapon: rifle, bayonets: false, at: F7, name: Jägers}
    - {id: Late, kind: foot, brigade: 2, formation: column, arrives: 5, at: D12}
defender:
  name: Americans
  units:
    - {id: Otho, kind: brigadier, object: D4, at: D4}
    - {id: Mary, kind: foot, at: D4}
    - {id: Dela, kind: foot, at: C4}
    - {id: Six, kind: guns, at: F4}
    - {id: Pick, kind: brigadier, brigade: 2, quality: poor, order: engage, object: Ban, at: G4}
    - {id: Mil, kind: foot, brigade: 2, grade: militia, bayonets: false, at: G5}
    - {id: Rif, kind: skirmishers, brigade: 2, grade: second_line, weapon: rifle, at: H5}
    - {id: Levy, kind: foot, brigade: 2, grade: levy, at: H3}
"""

FAMILIES = (
    [f"{column}{row}" for column in "ABCDEFGH" for row in range(1, 9)] + ["gone", "none"],
    [
        *("Earl", "Div", "Webb", "Gren", "Hess", "Gun", "Ban", "Drag", "Jag", "Late", "Otho", "Mary", "Dela", "Six"),
        *("Pick", "Mil", "Rif", "Levy", "FA1", "FA2", "CA1", "fB1", "fC1", "kC1", "NB1", "Red1", "Red2", "Blue1"),
    ],
    ["attacker", "defender"],
    ["command", "object", "bonus", "charge", "react", "move", "face", "fire", "melees", "follow_up", "over"],
    ["foot", "skirmishers", "cavalry", "guns", "brigadier", "general", "commander_in_chief"],
    ["assault", "engage", "support", "move", "hold"],
    ["line", "column", "open", "limbered", "unlimbered"],
    ["north", "east", "south", "west"],
    ["retreating", "routing", "failed", "victorious", "blown", "charging", "moved", "fled", "fired", "fought"],
    ["hill", "wood", "building", "forest", "earthworks", "rough", "marsh"],
    ["river", "wall", "fence", "stream"],
    ["0", "1", "2", "3", "4", "6", "99"],
)


@cache
def saves():
    """The text of a save at each step where a battle can rest."""
    battles = [
        start("F N . f"),
        play(start("F N . f\nF:b2"), "order Red1 support"),
        orders_given(fought(locked("F> f<", turns=2), by(BEATEN) + ATTACKER_FIRST), "44"),
        at("charge", "C>:gen . f<", red="hold"),
        charge("C^:gen . k<:gen"),
        play(at("move", "F> . . . f\nF>"), "muster FA1"),
        play(at("move", "F> . . . f\nF>"), "muster FA1", "move FA1 B1"),
        at("fire", "F>:x . f<"),
        fought(locked("F> f<"), by(PUSHED)),
    ]
    return [save_text(battle.snapshot()) for battle in battles]
