# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 10}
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
  phasing: defender
  steps: [storm, flee]
  outcome: []
  pieces:
    A1: destroyed
    A2: 64
    A3: 63
    A4: 55
    A5: 42
    A6: 52
    A7: 54
    A8: 53
    A9: 66
    A10: 43
    D1: destroyed
    D2: 25
    D3: 24
    D4: 33
    D5: 23
    D6: 16
    D7: 34
  turned_light_horse: []
  bridges_built: []
  earthworks_dug: []
  spent: []
  moved: []
  working: []
  hit: []
  attacks: []
  supports: []
  hinders: []
  returns: []
  fleeing: [A10, D7]
history:
  - {events: [], changes: {turn: 1, phasing: defender, steps: [react], pieces: {A1: 43, A2: 64, A3: 63, A4: 55, A5: 42, A6: 52, A7: 54, A8: 53, A9: 66, A10: 43, D1: 34, D2: 25, D3: 24, D4: 33, D5: 23, D6: 16, D7: 34}, moved: [D5]}}
  - {action: end, side: attacker, events: [], changes: {steps: [allocate]}}
  - {action: fire D1 A1, side: defender, events: [{aimed: fire, piece: D1, target: A1, squares: [34, 43]}], changes: {attacks: [[D1, A1]]}}
  - {action: fire D4 A1, side: defender, events: [{aimed: fire, piece: D4, target: A1, squares: [33, 43]}, {rolled: attack, side: defender, dice: [4], needed: 5, success: true, piece: D1, target: A1, squares: [34, 43], modifiers: [[Elite horse, 3], [Leader, 3], [Across a sunken road, -1]]}, {rolled: attack, side: defender, dice: [1], needed: 1, success: true, piece: D4, target: A1, squares: [33, 43], modifiers: [[Foot, 2], [Across a sunken road, -1]]}], changes: {steps: [return], hit: [A1], attacks: [[D1, A1], [D4, A1]]}}
  - {action: fire A1 D1, side: attacker, events: [{aimed: return, piece: A1, target: D1, squares: [43, 34]}, {rolled: return, side: attacker, dice: [3], needed: 4, success: true, piece: A1, target: D1, squares: [43, 34], modifiers: [[Gendarmes, 4], [Leader, 1], [Across a sunken road, -1]]}, {removed: destroyed, piece: A1, squares: [43]}, {removed: destroyed, piece: D1, squares: [34]}, {rolled: risk, side: attacker, dice: [1, 2], needed: 10, success: true, piece: A10, squares: [43]}, {rolled: risk, side: defender, dice: [5, 5], needed: 10, success: true, piece: D7, squares: [34]}], changes: {steps: [storm, flee], pieces: {A1: destroyed, D1: destroyed}, moved: [], hit: [], attacks: [], fleeing: [A10, D7]}}
end: of save
