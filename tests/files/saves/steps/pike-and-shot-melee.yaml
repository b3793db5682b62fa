# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 85}
scenario:
  title: The Battle of Auldearn
  briefing: "9 May 1645. Hurry has marched all night to surprise Montrose in his billets. MacColla must hold the yards of the village against the Covenanters' regiments until the Gordon horse come in on both flanks. Hedges and houses spoil the Covenanters' fire, and Highlanders are fiercest in their first charge. This is a sketch of the battle."
  ruleset: pike-and-shot
  options: {turns: 36}
  map:
    size: [18, 12]
    squares:
      L1: hill
      M1: hill
      N1: hill
      O1: hill
      R1: wood
      L2: hill
      M2: hill
      N2: hill
      Q2: wood
      R2: wood
      C3: hill
      R3: wood
      B4: hill
      C4: hill
      F4: village
      G4: village
      H4: road
      I4: road
      J4: village
      H5: road
      H6: road
      A7: marsh
      H7: road
      N7: rough
      O7: rough
      A8: marsh
      B8: marsh
      H8: road
      O8: rough
      H9: road
      H10: road
      H11: road
      N11: hill
      O11: hill
      A12: wood
      H12: road
      N12: hill
    edges:
      D5-E5: hedge
      E5-E6: hedge
      F5-F6: hedge
      G5-G6: hedge
      I5-I6: hedge
      J5-K5: hedge
      J5-J6: hedge
      A7-A8: stream
      B7-B8: stream
      C7-C8: stream
      D7-D8: stream
    bridges: []
    fortified: []
    objectives: [H4]
  attacker:
    name: Covenanters
    units:
      - {id: Hurr, kind: general, at: H9, name: Hurry}
      - {id: Law, kind: pike_and_shot, disciplined: true, last_man_standing: true, at: H9, name: Lawers'}
      - {id: Loth, kind: pike_and_shot, battalion_gun: true, at: G10, name: Lothian's}
      - {id: Loud, kind: pike_and_shot, at: I10, name: Loudoun's}
      - {id: Buch, kind: pike_and_shot, weapon: arquebus, morale: levy, quality: poor, at: J10, name: Buchanan's}
      - {id: Sea, kind: loose_foot, weapon: bow, morale: levy, at: E10, name: Seaforth's men}
      - {id: Suth, kind: halberdiers, armour: light, morale: levy, at: F11, name: Sutherland levies}
      - {id: Halk, kind: cavalry, weapon: pistols, morale: levy, at: L10, name: Halkett's horse}
      - {id: Mor, kind: light_horse, morale: levy, at: D11, name: Moray horse}
  defender:
    name: Royalists
    units:
      - {id: MacC, kind: general, quality: good, at: G5, name: MacColla}
      - {id: Ir1, kind: shot, morale: elite, quality: good, disciplined: true, at: G5, name: MacColla's Irish}
      - {id: Ir2, kind: shot, morale: elite, disciplined: true, at: I5, name: Irish foot}
      - {id: Yard, kind: skirmishers, weapon: musket, at: E5, name: Men in the yards}
      - {id: Mont, kind: general, quality: good, at: L2, name: Montrose}
      - {id: Stra, kind: pike_and_shot, disciplined: true, at: L2, name: Strathbogie regiment}
      - {id: High, kind: loose_foot, morale: fanatic, ferocious: true, woodsman: true, at: J3, name: Highlanders}
      - {id: Bad, kind: loose_foot, weapon: bow, ferocious: true, at: F3, name: Badenoch men}
      - {id: Gord, kind: cavalry, morale: elite, at: B1, name: Lord Gordon's horse}
      - {id: Aboy, kind: cavalry, weapon: pistols, at: P1, name: Aboyne's horse}
position:
  turn: 2
  first: attacker
  phasing: attacker
  step: melee
  outcome: []
  units:
    Law: [H8, north, 4, 2, 2, advanced, blooded, charged, lately, unloaded]
    Loth: [H9, north, 6, 0, 2, advanced, lately, moved, unloaded]
    Loud: [I9, north, 6, 3, 1, fired, lately, moved, unloaded]
    Buch: [J8, north, 6, 0, 2, advanced, moved]
    Sea: [E7, north, 4, 1, 0, fired, lately]
    Suth: [F10, north, 4, 1, 1, moved]
    Halk: [J7, north, 4, 0, 2, advanced, blooded, charged, fired, unloaded]
    Mor: [G7, east, 4, 0, 2, advanced, blooded, charged]
    Ir1: [H7, south, 4, 3, 0, fired, lately, unloaded]
    Ir2: [I7, south, 4, 1, 1, fired, lately, moved, unloaded]
    Yard: [E2, south, 3, 0, 0]
    Stra: [L4, south, 6, 0, 0]
    High: [J6, south, 4, 3, 0]
    Bad: [F6, south, 4, 0, 1, advanced, fired, lately, moved]
    Gord: [E6, south, 4, 2, 2, advanced, blooded, charged]
    Aboy: [O5, south, 4, 0, 0]
  commanders:
    Hurr: [H8, moved, attached]
    MacC: [H7, attached]
    Mont: [J6, attached]
  spent: []
  waiting: []
  fights: [[Halk, High], [Law, Ir1], [Mor, Ir1], [Gord, Sea]]
  group: []
  agenda: []
  taken: []
  broken: []
  wind: [west, 2]
  smoke: [[J6, new], [G7, old], [F8, old], [H8, new], [I8, new], [E9, old], [G9, old]]
  declared: []
  battered: []
  opened: []
  tried: []
  gaps: []
  tested: []
history:
  - {events: [], changes: {turn: 2, first: attacker, phasing: defender, step: move, units: {Law: [H8, north, 4, 2, 2, advanced, blooded, charged, lately, unloaded], Loth: [H9, north, 6, 0, 2, advanced, lately, moved, unloaded], Loud: [I9, north, 6, 0, 1, lately, moved], Buch: [J8, north, 6, 0, 2, advanced, moved], Sea: [E7, north, 4, 1, 0, fired, lately], Suth: [F10, north, 4, 0, 1, moved], Halk: [J7, north, 4, 0, 2, advanced, blooded, charged, fired, unloaded], Mor: [G7, east, 4, 0, 2, advanced, blooded, charged], Ir1: [H7, south, 4, 3, 0, fired, lately, unloaded], Ir2: [I6, south, 4, 1, 0, lately, unloaded], Yard: [E2, south, 3, 0, 0], Stra: [L4, south, 6, 0, 0], High: [J6, south, 4, 3, 0], Bad: [F6, south, 4, 0, 1, advanced, lately, moved], Gord: [E6, south, 4, 2, 2, advanced, blooded, charged], Aboy: [O5, south, 4, 0, 0]}, commanders: {Hurr: [H8, moved, attached], MacC: [H7, attached], Mont: [J6, attached]}, fights: [[Halk, High], [Law, Ir1], [Mor, Ir1], [Gord, Sea]], agenda: [{step: face, piece: Ir2, square: I7}], wind: [west, 2], smoke: [[G7, old], [F8, old], [E9, old], [G9, old]]}}
  - {action: face Ir2 south, side: defender, events: [{moved: move, piece: Ir2, squares: [I6, I7]}], changes: {units: {Ir2: [I7, south, 4, 1, 1, lately, moved, unloaded]}, agenda: []}}
  - {action: end, side: defender, events: [{changed: loaded, piece: Ir2, squares: [I7]}], changes: {phasing: attacker, step: shoot, units: {Ir2: [I7, south, 4, 1, 1, lately, moved]}}}
  - {action: end, side: attacker, events: [{rolled: volley, side: attacker, dice: [3, 4, 4, 4], needed: 5, success: false, piece: Loud, target: Ir2, squares: [I9, I7]}], changes: {phasing: defender, units: {Loud: [I9, north, 6, 0, 1, fired, lately, moved, unloaded]}}}
  - {action: end, side: defender, events: [{rolled: volley, side: defender, dice: [5, 4, 4, 3], needed: 4, success: true, piece: Ir2, target: Loud, squares: [I7, I9]}, {rolled: save 0 of 3 saved, side: attacker, dice: [4, 3, 3], needed: 6, success: false, piece: Loud, squares: [I9]}, {changed: casualties 3, piece: Loud, squares: [I9]}, {rolled: smoke no effect, side: defender, dice: [5], needed: 4, success: true, piece: Bad, squares: [F6]}, {rolled: volley, side: defender, dice: [1, 5, 6, 5], needed: 6, success: true, piece: Bad, target: Suth, squares: [F6, F10], modifiers: [[Long range, -1]]}, {rolled: save 0 of 1 saved, side: attacker, dice: [1], needed: 6, success: false, piece: Suth, squares: [F10]}, {changed: casualties 1, piece: Suth, squares: [F10]}], changes: {phasing: attacker, step: melee, units: {Loud: [I9, north, 6, 3, 1, fired, lately, moved, unloaded], Suth: [F10, north, 4, 1, 1, moved], Ir2: [I7, south, 4, 1, 1, fired, lately, moved, unloaded], Bad: [F6, south, 4, 0, 1, advanced, fired, lately, moved]}, smoke: [[J6, new], [G7, old], [F8, old], [H8, new], [I8, new], [E9, old], [G9, old]]}}
end: of save
