# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 4}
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
  turn: 1
  first: defender
  phasing: attacker
  step: charges
  outcome: []
  units:
    Law: [H9, north, 6, 0, 0]
    Loth: [G10, north, 6, 0, 0]
    Loud: [I10, north, 6, 0, 0]
    Buch: [J10, north, 6, 0, 0]
    Sea: [E10, north, 4, 0, 0]
    Suth: [F11, north, 4, 0, 0]
    Halk: [L10, north, 4, 0, 0]
    Mor: [D11, north, 4, 0, 2, advanced, charged]
    Ir1: [G5, south, 4, 0, 0]
    Ir2: [I5, south, 4, 0, 0]
    Yard: [E5, south, 3, 0, 0]
    Stra: [L2, south, 6, 0, 0]
    High: [J3, south, 4, 0, 0]
    Bad: [F3, south, 4, 0, 0]
    Gord: [B1, south, 4, 0, 0]
    Aboy: [P1, south, 4, 0, 0]
  commanders:
    Hurr: [H9, attached]
    MacC: [G5, attached]
    Mont: [L2, attached]
  spent: []
  waiting: []
  fights: []
  group: []
  agenda:
    - {step: evade, piece: Yard, target: Mor, square: E6}
  taken: []
  broken: []
  wind: [west, 2]
  smoke: []
  declared: []
  battered: []
  opened: []
  tried: []
  gaps: []
  tested: []
history:
  - {events: [{rolled: wind to the west, side: attacker, dice: [4], needed: 0, success: true}, {rolled: breeze strong, side: attacker, dice: [5], needed: 5, success: true}, {began: round, side: attacker, turn: 1}, {rolled: initiative scores 3, side: attacker, dice: [3], needed: 0, success: false}, {rolled: rival goes first, side: defender, dice: [4], needed: 3, success: true}], changes: {turn: 1, first: defender, phasing: attacker, step: charge, units: {Law: [H9, north, 6, 0, 0], Loth: [G10, north, 6, 0, 0], Loud: [I10, north, 6, 0, 0], Buch: [J10, north, 6, 0, 0], Sea: [E10, north, 4, 0, 0], Suth: [F11, north, 4, 0, 0], Halk: [L10, north, 4, 0, 0], Mor: [D11, north, 4, 0, 0], Ir1: [G5, south, 4, 0, 0], Ir2: [I5, south, 4, 0, 0], Yard: [E5, south, 3, 0, 0], Stra: [L2, south, 6, 0, 0], High: [J3, south, 4, 0, 0], Bad: [F3, south, 4, 0, 0], Gord: [B1, south, 4, 0, 0], Aboy: [P1, south, 4, 0, 0]}, commanders: {Hurr: [H9, attached], MacC: [G5, attached], Mont: [L2, attached]}, wind: [west, 2]}}
  - {action: charge Mor Yard, side: attacker, events: [], changes: {declared: [[Mor, Yard]]}}
  - {action: end, side: attacker, events: [{aimed: charge, piece: Mor, target: Yard, squares: [D11, E5]}], changes: {step: charges, units: {Mor: [D11, north, 4, 0, 2, advanced, charged]}, agenda: [{step: evade, piece: Yard, target: Mor, square: E6}], declared: []}}
end: of save
