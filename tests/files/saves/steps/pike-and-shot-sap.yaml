# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 2}
scenario:
  title: The frontier town
  briefing: "A storm of no real day, on the Hungarian frontier in the 1680s. The besiegers have three ways in: a mine under the western wall, a petard for the gate, and guns to batter a breach. Bring the foot up before you spring anything. The garrison has a wall to shoot from, and horse for whatever comes through."
  ruleset: pike-and-shot
  options: {turns: 40}
  map:
    size: [16, 11]
    squares:
      E1: village
      F1: village
      G1: citadel
      H1: road
      I1: village
      J1: village
      H2: road
      E3: village
      H3: road
      K3: village
      H4: road
      H5: road
      H6: road
      P6: marsh
      A7: wood
      H7: road
      P7: marsh
      A8: wood
      B8: wood
      H8: road
      H9: road
      K9: earthworks
      L9: earthworks
      O9: hill
      P9: hill
      H10: road
      O10: hill
      P10: hill
      H11: road
    edges:
      A1-B1: river
      B1-C1: wall
      N1-O1: wall
      A2-B2: river
      B2-C2: wall
      N2-O2: wall
      A3-B3: river
      B3-C3: wall
      N3-O3: wall
      A4-B4: river
      B4-C4: wall
      C4-C5: wall
      D4-D5: wall
      E4-E5: wall
      F4-F5: wall
      G4-G5: wall
      H4-H5: gate
      I4-I5: wall
      J4-J5: wall
      K4-K5: wall
      L4-L5: wall
      M4-M5: wall
      N4-O4: wall
      N4-N5: wall
      A5-B5: river
      A6-B6: river
    bridges: []
    fortified: []
    objectives: [H2]
  attacker:
    name: Besiegers
    units:
      - {id: Gen, kind: general, quality: good, at: E9, name: The general}
      - {id: Mine, kind: mine, at: E5, name: The mine}
      - {id: Hope, kind: swordsmen, ferocious: true, at: E9, name: Forlorn hope}
      - {id: Musk, kind: shot, weapon: flintlock, disciplined: true, plug_bayonets: true, at: F9, name: Fusiliers}
      - {id: Pet, kind: swordsmen, petard: true, at: H9, name: Petardiers}
      - {id: Foot, kind: pike_and_shot, disciplined: true, at: I10, name: Imperial foot}
      - {id: Hajd, kind: loose_foot, weapon: arquebus, at: J9, name: Hajduks}
      - {id: Sge, kind: siege_guns, quality: good, at: K9, name: Breaching battery}
      - {id: Hvy, kind: heavy_guns, at: L9, name: Demi-cannon}
      - {id: Gall, kind: galloper_guns, limbered: true, at: G11, name: Gallopers}
      - {id: Crab, kind: horse_skirmishers, at: M10, name: Croats}
  defender:
    name: Garrison
    units:
      - {id: Gov, kind: general, at: H3, name: The governor}
      - {id: Jan, kind: shot, weapon: jezzail, morale: elite, disciplined: true, at: G4, name: Janissaries}
      - {id: Town, kind: shot, weapon: crossbow, quality: poor, at: C4, name: Townsmen}
      - {id: Azab, kind: skirmishers, weapon: javelin, at: L4, name: Azabs}
      - {id: Gd, kind: swordsmen, morale: fanatic, at: H3, name: Governor's guard}
      - {id: Sek, kind: pike_and_shot, disciplined: true, at: F2, name: Sekbans}
      - {id: Sip, kind: tribal_horse, weapon: bow, armour: heavy, at: J2, name: Sipahis}
      - {id: Wall, kind: medium_guns, at: J4, name: Wall guns}
      - {id: Falc, kind: light_guns, at: F4, name: Falconets}
position:
  turn: 1
  first: attacker
  phasing: attacker
  step: sap
  outcome: []
  units:
    Hope: [E9, north, 4, 0, 0]
    Musk: [F9, north, 4, 0, 0]
    Pet: [H9, north, 4, 0, 0]
    Foot: [I10, north, 6, 0, 0]
    Hajd: [J9, north, 4, 0, 0]
    Sge: [K9, north, 1, 0, 0]
    Hvy: [L9, north, 1, 0, 0]
    Gall: [G11, north, 1, 0, 0, limbered]
    Crab: [M10, north, 3, 0, 0]
    Jan: [G4, south, 4, 0, 0]
    Town: [C4, south, 4, 0, 0]
    Azab: [L4, south, 3, 0, 0]
    Gd: [H3, south, 4, 0, 0]
    Sek: [F2, south, 6, 0, 0]
    Sip: [J2, south, 4, 0, 0]
    Wall: [J4, south, 1, 0, 0]
    Falc: [F4, south, 1, 0, 0]
  commanders:
    Gen: [E9, attached]
    Gov: [H3, attached]
  spent: []
  waiting: []
  fights: []
  group: []
  agenda: []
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
  - {events: [{rolled: wind to the west, side: attacker, dice: [4], needed: 0, success: true}, {rolled: breeze strong, side: attacker, dice: [5], needed: 5, success: true}, {began: round, side: attacker, turn: 1}], changes: {turn: 1, first: attacker, phasing: attacker, step: sap, units: {Hope: [E9, north, 4, 0, 0], Musk: [F9, north, 4, 0, 0], Pet: [H9, north, 4, 0, 0], Foot: [I10, north, 6, 0, 0], Hajd: [J9, north, 4, 0, 0], Sge: [K9, north, 1, 0, 0], Hvy: [L9, north, 1, 0, 0], Gall: [G11, north, 1, 0, 0, limbered], Crab: [M10, north, 3, 0, 0], Jan: [G4, south, 4, 0, 0], Town: [C4, south, 4, 0, 0], Azab: [L4, south, 3, 0, 0], Gd: [H3, south, 4, 0, 0], Sek: [F2, south, 6, 0, 0], Sip: [J2, south, 4, 0, 0], Wall: [J4, south, 1, 0, 0], Falc: [F4, south, 1, 0, 0]}, commanders: {Gen: [E9, attached], Gov: [H3, attached]}, wind: [west, 2]}}
end: of save
