# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 591}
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
  turn: 8
  first: attacker
  phasing: attacker
  step: over
  outcome: [attacker, broken, ""]
  units:
    Law: [gone, west, 0, 0, 0, blooded, fought, lately, locked, unloaded]
    Loth: [I8, north, 5, 0, 0, blooded]
    Loud: [I6, east, 3, 0, 2, advanced, blooded, charged, fought]
    Buch: [J8, north, 3, 3, 0, blooded, lately]
    Sea: [gone, north, 1, 0, 0, blooded, fought, lately, locked]
    Suth: [G7, north, 3, 2, 2, advanced, blooded, moved]
    Halk: [gone, north, 1, 0, 0, blooded, fought]
    Mor: [gone, east, 1, 0, 0, blooded, fought, locked]
    Ir1: [gone, south, 1, 0, 0, blooded, fired, fought, lately, unloaded]
    Ir2: [gone, east, 1, 0, 2, advanced, blooded, charged, fought, lately, unloaded]
    Yard: [F6, south, 2, 0, 0, fired, lately, unloaded]
    Stra: [K8, west, 6, 0, 2, advanced, blooded, fired, moved, unloaded]
    High: [gone, south, 1, 0, 0, blooded, fought, locked]
    Bad: [gone, east, 1, 0, 2, advanced, blooded, charged, fought]
    Gord: [gone, east, 1, 0, 0, blooded, fought, locked]
    Aboy: [gone, south, 0, 0, 0, blooded, fought]
  commanders:
    Hurr: [gone]
    MacC: [gone]
    Mont: [gone]
  spent: []
  waiting: []
  fights: []
  group: []
  agenda: []
  taken: []
  broken: []
  wind: [west, 2]
  smoke: [[H8, old]]
  declared: []
  battered: []
  opened: []
  tried: []
  gaps: []
  tested: [attacker, defender]
history:
  - {events: [{changed: loaded, piece: Buch, squares: [J8]}], changes: {turn: 8, first: attacker, phasing: defender, step: move, units: {Law: [gone, west, 0, 0, 0, blooded, fought, lately, locked, unloaded], Loth: [I8, north, 5, 0, 0, blooded], Loud: [I6, east, 5, 3, 2, advanced, blooded, charged], Buch: [J8, north, 3, 1, 0, blooded, lately], Sea: [gone, north, 1, 0, 0, blooded, fought, lately, locked], Suth: [G7, north, 3, 2, 2, advanced, blooded, moved], Halk: [gone, north, 1, 0, 0, blooded, fought], Mor: [gone, east, 1, 0, 0, blooded, fought, locked], Ir1: [gone, south, 1, 0, 0, blooded, fired, fought, lately, unloaded], Ir2: [gone, east, 1, 0, 2, advanced, blooded, charged, fought, lately, unloaded], Yard: [F6, south, 2, 0, 0, lately, unloaded], Stra: [K7, south, 6, 0, 0, blooded], High: [gone, south, 1, 0, 0, blooded, fought, locked], Bad: [gone, east, 1, 0, 2, advanced, blooded, charged, fought], Gord: [gone, east, 1, 0, 0, blooded, fought, locked], Aboy: [J6, south, 4, 2, 0, blooded]}, commanders: {Hurr: [gone], MacC: [gone], Mont: [gone]}, fights: [[Loud, Aboy]], wind: [west, 2], smoke: [[H7, old]], tested: [attacker, defender]}}
  - {action: move Stra K8, side: defender, events: [], changes: {agenda: [{step: face, piece: Stra, square: K8}]}}
  - {action: face Stra west, side: defender, events: [{moved: move, piece: Stra, squares: [K7, K8]}, {changed: face west, piece: Stra, squares: [K8]}], changes: {units: {Stra: [K8, west, 6, 0, 2, advanced, blooded, moved]}, agenda: []}}
  - {action: end, side: defender, events: [{changed: loaded, piece: Yard, squares: [F6]}], changes: {step: shoot, units: {Yard: [F6, south, 2, 0, 0, lately]}}}
  - {action: end, side: defender, events: [{rolled: volley, side: defender, dice: [2, 4], needed: 6, success: false, piece: Yard, target: Suth, squares: [F6, G7]}, {rolled: volley, side: defender, dice: [6, 1, 2, 5], needed: 4, success: true, piece: Stra, target: Buch, squares: [K8, J8]}, {rolled: save 0 of 2 saved, side: attacker, dice: [1, 3], needed: 6, success: false, piece: Buch, squares: [J8]}, {changed: casualties 2, piece: Buch, squares: [J8]}, {rolled: strike, side: attacker, dice: [6, 1, 3, 5, 5, 2, 5, 3, 5, 5, 1, 5], needed: 4, success: true, piece: Loud, target: Aboy, squares: [I6, J6], modifiers: [[Dice for its bases, 7], [Against its flank, 5]]}, {rolled: save 1 of 7 saved, side: defender, dice: [2, 4, 2, 1, 5, 1, 2], needed: 5, success: false, piece: Aboy, squares: [J6]}, {changed: casualties 6, piece: Aboy, squares: [J6]}, {rolled: strike, side: defender, dice: [2, 1, 5, 2], needed: 4, success: true, piece: Aboy, target: Loud, squares: [J6, I6], modifiers: [[Dice for its bases, 4]]}, {rolled: save 0 of 1 saved, side: attacker, dice: [3], needed: 6, success: false, piece: Loud, squares: [I6]}, {changed: casualties 1, piece: Loud, squares: [I6]}, {changed: bases 1, piece: Loud, squares: [I6]}, {changed: bases 2, piece: Aboy, squares: [J6]}, {rolled: test_losses 1 failed, side: attacker, dice: [1], needed: 4, success: false, piece: Loud, squares: [I6]}, {changed: bases 1, piece: Loud, squares: [I6]}, {rolled: test_losses 2 failed, side: defender, dice: [1, 2], needed: 4, success: false, piece: Aboy, squares: [J6]}, {changed: bases 2, piece: Aboy, squares: [J6]}, {removed: eliminated, piece: Aboy, squares: [J6]}, {ended: broken, winner: attacker}], changes: {phasing: attacker, step: over, outcome: [attacker, broken, ""], units: {Loud: [I6, east, 3, 0, 2, advanced, blooded, charged, fought], Buch: [J8, north, 3, 3, 0, blooded, lately], Yard: [F6, south, 2, 0, 0, fired, lately, unloaded], Stra: [K8, west, 6, 0, 2, advanced, blooded, fired, moved, unloaded], Aboy: [gone, south, 0, 0, 0, blooded, fought]}, fights: [], smoke: [[H8, old]]}}
end: of save
