# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 0}
scenario:
  title: The Battle of Arques
  briefing: "21 September 1589. Mayenne's great army must reach Dieppe through a gap between the forest and the marshes of the Béthune. The League must carry two lines of trenches and break the defenders. Henry IV must keep the defile stopped while the fog lifts and the castle's guns find their mark. This is a sketch of the battle."
  ruleset: battleboard
  map:
    size: [6, 6]
    squares:
      11: wood
      15: village
      16: hill
      21: forest
      24: earthworks
      31: forest
      32: wood
      33: earthworks
      35: wood
      41: forest
      42: wood
      45: forest
      51: wood
      66: village
    edges:
      15-16: river
      25-26: river
      33-43: sunken_road
      34-44: sunken_road
      35-36: river
      45-46: river
      46-56: river
    bridges: []
    fortified: []
  attacker:
    name: League
    units:
      - {id: A1, kind: gendarme, at: 63, name: Nemours's gendarmes}
      - {id: A2, kind: gendarme, at: 64, name: Aumale's gendarmes}
      - {id: A3, kind: reiters, at: 65, name: German reiters}
      - {id: A4, kind: light_horse, at: 55, name: Sagonne's light horse}
      - {id: A5, kind: elite_foot, at: 53, name: League landsknechts}
      - {id: A6, kind: foot, at: 52, name: Tremblecourt's Lorrainers}
      - {id: A7, kind: foot, at: 54, name: Walloon foot}
      - {id: A8, kind: foot, at: 62, name: Paris foot}
      - {id: A9, kind: foot, at: 56, name: Picard foot}
      - {id: A10, kind: leader, lv: 1, at: 63, name: Mayenne}
  defender:
    name: Royal army
    units:
      - {id: D1, kind: elite_horse, at: 23, name: The King's squadron}
      - {id: D2, kind: elite_horse, at: 25, name: Auvergne's squadron}
      - {id: D3, kind: elite_foot, at: 24, name: Galatti's Swiss}
      - {id: D4, kind: foot, at: 33, name: Brigneux's arquebusiers}
      - {id: D5, kind: foot, at: 13, name: Châtillon's arquebusiers}
      - {id: D6, kind: heavy_guns, at: 16, name: The castle's guns}
      - {id: D7, kind: leader, lv: 3, at: 23, name: Henry IV}
position:
  turn: 1
  phasing: attacker
  steps: [allocate]
  outcome: []
  pieces:
    A1: 43
    A2: 64
    A3: 63
    A4: 55
    A5: 42
    A6: 52
    A7: 54
    A8: 53
    A9: 66
    A10: 43
    D1: 34
    D2: 25
    D3: 24
    D4: 33
    D5: 13
    D6: 16
    D7: 34
  turned_light_horse: []
  bridges_built: []
  earthworks_dug: []
  spent: []
  moved: [A1, A10, A3, A5, A8, A9, D1, D7]
  working: []
  hit: []
  attacks: []
  supports: []
  hinders: []
  returns: []
  fleeing: []
history:
  - {events: [{moved: move, piece: A9, squares: [56, 66]}], changes: {turn: 1, phasing: attacker, steps: [move], pieces: {A1: 43, A2: 64, A3: 65, A4: 55, A5: 42, A6: 52, A7: 54, A8: 53, A9: 66, A10: 43, D1: 23, D2: 25, D3: 24, D4: 33, D5: 13, D6: 16, D7: 23}, moved: [A1, A10, A5, A8, A9]}}
  - {action: move A3 63, side: attacker, events: [{moved: move, piece: A3, squares: [65, 64, 63]}], changes: {pieces: {A3: 63}, moved: [A1, A10, A3, A5, A8, A9]}}
  - {action: end, side: attacker, events: [], changes: {steps: [react]}}
  - {action: move D1 34, side: defender, events: [{moved: move, piece: D1, squares: [23, 34]}, {moved: follow, piece: D7, squares: [23, 34]}], changes: {pieces: {D1: 34, D7: 34}, moved: [A1, A10, A3, A5, A8, A9, D1, D7]}}
  - {action: end, side: defender, events: [], changes: {steps: [allocate]}}
end: of save
