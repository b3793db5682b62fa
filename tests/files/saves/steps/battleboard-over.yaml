# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 33}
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
  turn: 4
  phasing: attacker
  steps: [over]
  outcome: [attacker, broken, narrow]
  pieces:
    A1: destroyed
    A2: destroyed
    A3: 52
    A4: 42
    A5: destroyed
    A6: destroyed
    A7: 54
    A8: destroyed
    A9: 65
    A10: 42
    D1: destroyed
    D2: destroyed
    D3: destroyed
    D4: destroyed
    D5: destroyed
    D6: 16
    D7: killed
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
  fleeing: []
history:
  - {events: [{moved: move, piece: A3, squares: [63, 52]}], changes: {turn: 4, phasing: defender, steps: [allocate], pieces: {A1: destroyed, A2: 55, A3: 52, A4: 42, A5: destroyed, A6: destroyed, A7: 54, A8: destroyed, A9: 65, A10: 42, D1: destroyed, D2: 43, D3: 44, D4: destroyed, D5: destroyed, D6: 16, D7: killed}, moved: [A10, A2, A3, A4, D3]}}
  - {action: fire D2 A7, side: defender, events: [{aimed: fire, piece: D2, target: A7, squares: [43, 54]}], changes: {attacks: [[D2, A7]]}}
  - {action: fire D3 A2, side: defender, events: [{aimed: fire, piece: D3, target: A2, squares: [44, 55]}, {rolled: attack, side: defender, dice: [5], needed: 3, success: false, piece: D2, target: A7, squares: [43, 54], modifiers: [[Elite horse, 3]]}, {rolled: attack, side: defender, dice: [1], needed: 3, success: true, piece: D3, target: A2, squares: [44, 55], modifiers: [[Elite foot, 3]]}, {rolled: return, side: attacker, dice: [6], needed: 2, success: false, piece: A7, target: D2, squares: [54, 43], modifiers: [[Foot, 2]]}, {rolled: return, side: attacker, dice: [2], needed: 4, success: true, piece: A2, target: D3, squares: [55, 44], modifiers: [[Gendarmes, 4]]}, {removed: destroyed, piece: A2, squares: [55]}, {removed: destroyed, piece: D3, squares: [44]}, {began: pursuit, side: attacker, turn: 4}], changes: {phasing: attacker, steps: [pursue], pieces: {A2: destroyed, D3: destroyed}, moved: [], attacks: []}}
  - {action: fire A4 D2, side: attacker, events: [{aimed: pursuit, piece: A4, target: D2, squares: [42, 43]}], changes: {attacks: [[A4, D2]]}}
  - {action: fire A3 D6, side: attacker, events: [{aimed: pursuit, piece: A3, target: D6, squares: [52, 16]}, {rolled: pursuit, side: attacker, dice: [4], needed: 4, success: true, piece: A4, target: D2, squares: [42, 43], modifiers: [[Light horse, 3], [Leader, 1]]}, {rolled: pursuit, side: attacker, dice: [3], needed: 2, success: false, piece: A3, target: D6, squares: [52, 16], modifiers: [[Reiters, 2]]}, {removed: destroyed, piece: D2, squares: [43]}, {ended: broken, winner: attacker}], changes: {steps: [over], outcome: [attacker, broken, narrow], pieces: {D2: destroyed}, attacks: []}}
end: of save
