# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 76}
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
  turn: 3
  first: attacker
  phasing: attacker
  step: assault
  outcome: []
  units:
    Hope: [D7, north, 4, 0, 0]
    Musk: [E7, north, 4, 0, 0, unloaded]
    Pet: [H5, north, 4, 0, 0, no_petard, sapped]
    Foot: [I6, north, 6, 0, 0, lately, unloaded]
    Hajd: [J5, north, 3, 0, 0, lately, unloaded]
    Sge: [K9, north, 1, 0, 0, unloaded]
    Hvy: [L9, north, 1, 0, 0, unloaded]
    Gall: [F6, north, 1, 1, 0, limbered]
    Crab: [E5, north, 2, 0, 0, unloaded]
    Jan: [G4, south, 4, 0, 0, lately, unloaded]
    Town: [C4, south, 4, 0, 0]
    Azab: [K4, south, 3, 0, 0, lately]
    Gd: [H4, south, 4, 0, 0]
    Sek: [E4, south, 6, 0, 0, lately, unloaded]
    Sip: [I4, south, 4, 1, 0, lately]
    Wall: [J4, south, 1, 0, 0, lately, unloaded]
    Falc: [F4, south, 1, 1, 0, lately, unloaded]
  commanders:
    Gen: [D7, attached]
    Gov: [K4, attached]
  spent: []
  waiting: []
  fights: []
  group: []
  agenda: []
  taken: []
  broken: []
  wind: [west, 2]
  smoke: [[H4, old], [C5, old], [D5, old], [E5, old], [G5, old], [H5, old]]
  declared: []
  battered: [[J4-J5, 1], [K4-K5, 3]]
  opened: [H4-H5]
  tried: []
  gaps: [H4, H5]
  tested: []
history:
  - {events: [{changed: loaded, piece: Jan, squares: [G4]}, {changed: loaded, piece: Wall, squares: [J4]}, {changed: loaded, piece: Falc, squares: [F4]}], changes: {turn: 2, first: attacker, phasing: attacker, step: shoot, units: {Hope: [D7, north, 4, 0, 2, advanced, moved], Musk: [E7, north, 4, 0, 2, advanced, lately, moved, unloaded], Pet: [H5, north, 4, 0, 2, advanced, moved], Foot: [I6, north, 6, 0, 2, advanced, moved], Hajd: [J5, north, 4, 2, 1, advanced, lately, moved], Sge: [K9, north, 1, 0, 0, lately, unloaded], Hvy: [L9, north, 1, 0, 0, lately, unloaded], Gall: [F6, north, 1, 0, 2, advanced, limbered, moved], Crab: [E5, north, 3, 2, 2, advanced, lately, moved, unloaded], Jan: [G4, south, 4, 0, 0, lately], Town: [C4, south, 4, 0, 0], Azab: [K4, south, 3, 0, 2, advanced, moved], Gd: [H4, south, 4, 0, 0], Sek: [E4, south, 6, 0, 2, advanced, moved], Sip: [I4, south, 4, 1, 0, fired, lately], Wall: [J4, south, 1, 0, 0, lately], Falc: [F4, south, 1, 1, 0, lately]}, commanders: {Gen: [D7, moved, attached], Gov: [K4, moved, attached]}, wind: [west, 2], smoke: [[D5, old], [E5, old], [G5, old], [H5, old], [D8, old], [I8, old], [J8, old]], battered: [[J4-J5, 1], [K4-K5, 3]]}}
  - {action: end, side: attacker, events: [{rolled: "volley 3 hits, halved by defences to 2", side: attacker, dice: [5, 2, 6, 5], needed: 4, success: true, piece: Foot, target: Sip, squares: [I6, I4]}, {rolled: save 2 of 2 saved, side: defender, dice: [4, 5], needed: 4, success: true, piece: Sip, squares: [I4]}, {rolled: volley, side: attacker, dice: [2, 2, 3, 3], needed: 6, success: false, piece: Hajd, target: Wall, squares: [J5, J4], modifiers: [[At skirmishers or guns, -1]]}], changes: {phasing: defender, units: {Foot: [I6, north, 6, 0, 2, advanced, fired, moved, unloaded], Hajd: [J5, north, 4, 2, 1, advanced, fired, lately, moved, unloaded]}}}
  - {action: end, side: defender, events: [{rolled: smoke no effect, side: defender, dice: [4], needed: 4, success: true, piece: Jan, squares: [G4]}, {rolled: volley, side: defender, dice: [5, 3, 4, 2], needed: 5, success: true, piece: Jan, target: Gall, squares: [G4, F6], modifiers: [[Jezzails, 1], [Long range, -1], [At skirmishers or guns, -1]]}, {rolled: save 0 of 1 saved, side: attacker, dice: [1], needed: 6, success: false, piece: Gall, squares: [F6]}, {changed: casualties 1, piece: Gall, squares: [F6]}, {rolled: volley, side: defender, dice: [4, 1, 6], needed: 6, success: true, piece: Azab, target: Hajd, squares: [K4, J5]}, {rolled: save 0 of 1 saved, side: attacker, dice: [4], needed: 6, success: false, piece: Hajd, squares: [J5]}, {changed: casualties 1, piece: Hajd, squares: [J5]}, {rolled: "volley 3 hits, halved by defences to 2", side: defender, dice: [6, 4, 6, 2], needed: 4, success: true, piece: Sek, target: Crab, squares: [E4, E5]}, {rolled: save 0 of 2 saved, side: attacker, dice: [2, 3], needed: 6, success: false, piece: Crab, squares: [E5]}, {changed: casualties 2, piece: Crab, squares: [E5]}, {changed: bases 1, piece: Crab, squares: [E5]}, {rolled: test_losses passed, side: attacker, dice: [4], needed: 4, success: true, piece: Crab, squares: [E5]}, {rolled: "volley 2 hits, halved by defences to 1", side: defender, dice: [4, 4], needed: 4, success: true, piece: Wall, target: Hajd, squares: [J4, J5]}, {changed: casualties 1, piece: Hajd, squares: [J5]}, {changed: bases 1, piece: Hajd, squares: [J5]}, {rolled: test_losses passed, side: attacker, dice: [5], needed: 4, success: true, piece: Hajd, squares: [J5]}, {rolled: volley, side: defender, dice: [4], needed: 5, success: false, piece: Falc, target: Gall, squares: [F4, F6], modifiers: [[At skirmishers or guns, -1]]}, {began: round, side: attacker, turn: 3}], changes: {turn: 3, phasing: attacker, step: sap, units: {Hope: [D7, north, 4, 0, 0], Musk: [E7, north, 4, 0, 0, unloaded], Pet: [H5, north, 4, 0, 0], Foot: [I6, north, 6, 0, 0, lately, unloaded], Hajd: [J5, north, 3, 0, 0, lately, unloaded], Sge: [K9, north, 1, 0, 0, unloaded], Hvy: [L9, north, 1, 0, 0, unloaded], Gall: [F6, north, 1, 1, 0, limbered], Crab: [E5, north, 2, 0, 0, unloaded], Jan: [G4, south, 4, 0, 0, lately, unloaded], Azab: [K4, south, 3, 0, 0, lately], Sek: [E4, south, 6, 0, 0, lately, unloaded], Sip: [I4, south, 4, 1, 0, lately], Wall: [J4, south, 1, 0, 0, lately, unloaded], Falc: [F4, south, 1, 1, 0, lately, unloaded]}, commanders: {Gen: [D7, attached], Gov: [K4, attached]}, smoke: [[H4, old], [C5, old], [D5, old], [E5, old], [G5, old], [H5, old]]}}
  - {action: petard Pet, side: attacker, events: [{rolled: petard the gate is blown in, side: attacker, dice: [4], needed: 4, success: true, piece: Pet, squares: [H5]}], changes: {units: {Pet: [H5, north, 4, 0, 0, no_petard, sapped]}, opened: [H4-H5], gaps: [H4, H5]}}
  - {action: spring Mine, side: attacker, events: [{rolled: mine not yet, side: attacker, dice: [3], needed: 4, success: false, piece: Mine, squares: [E5]}], changes: {step: assault}}
end: of save
