# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 3, rolled: 17}
scenario:
  title: The Battle of Bicocca
  briefing: "27 April 1522. Lautrec's unpaid Swiss will fight today or go home. Before them lie a sunken road, a rampart and Colonna's guns, with marsh on one hand and a ditch on the other. The French must break in, over the bank or round by the bridge; the Imperial army must hold its line. This is a sketch of the battle."
  ruleset: battleboard
  map:
    size: [6, 6]
    squares:
      14: village
      16: wood
      26: forest
      32: earthworks
      33: earthworks
      34: earthworks
      36: forest
      46: wood
      66: village
    edges:
      11-12: stream
      21-22: stream
      31-32: stream
      32-42: sunken_road
      33-43: sunken_road
      34-44: sunken_road
      35-45: sunken_road
      41-42: stream
      41-51: stream
    bridges: [21-22]
    fortified: []
  attacker:
    name: French
    units:
      - {id: A1, kind: gendarme, at: 51, name: Lescun's gendarmes}
      - {id: A2, kind: gendarme, at: 61, name: Pontdormy's gendarmes}
      - {id: A3, kind: light_horse, at: 52, name: Medici's light horse}
      - {id: A4, kind: elite_foot, at: 53, name: Winkelried's Swiss}
      - {id: A5, kind: elite_foot, at: 54, name: Stein's Swiss}
      - {id: A6, kind: elite_foot, at: 55, name: Montmorency's volunteers}
      - {id: A7, kind: foot, trait: pioneers, at: 63, name: Navarro's pioneers}
      - {id: A8, kind: foot, at: 65, name: Venetian foot}
      - {id: A9, kind: heavy_guns, at: 64, name: The French train}
      - {id: A10, kind: leader, lv: 1, at: 51, name: Lautrec}
  defender:
    name: Imperial army
    units:
      - {id: D1, kind: elite_horse, at: 13, name: Leyva's men-at-arms}
      - {id: D2, kind: light_horse, at: 15, name: Spanish light horse}
      - {id: D3, kind: elite_foot, at: 23, name: Frundsberg's landsknechts}
      - {id: D4, kind: elite_foot, at: 24, name: Spanish pikemen}
      - {id: D5, kind: foot, at: 33, name: Pescara's arquebusiers}
      - {id: D6, kind: foot, at: 22, name: Sforza's Milanese}
      - {id: D7, kind: heavy_guns, at: 34, name: Guns on the rampart}
      - {id: D8, kind: heavy_guns, at: 32, name: Guns by the high road}
      - {id: D9, kind: leader, lv: 1, at: 23, name: Prospero Colonna}
position:
  turn: 5
  phasing: defender
  steps: [move, flee]
  outcome: []
  pieces:
    A1: destroyed
    A2: 52
    A3: 51
    A4: 64
    A5: destroyed
    A6: 66
    A7: 54
    A8: 56
    A9: 55
    A10: 44
    D1: left
    D2: 35
    D3: 23
    D4: 44
    D5: destroyed
    D6: 42
    D7: 34
    D8: destroyed
    D9: killed
  turned_light_horse: []
  bridges_built: []
  earthworks_dug: [54]
  spent: [A7]
  moved: [D4, D6]
  working: []
  hit: []
  attacks: []
  supports: []
  hinders: []
  returns: []
  fleeing: [A10]
history:
  - {events: [{moved: move, piece: D2, squares: [25, 35]}], changes: {turn: 5, phasing: attacker, steps: [allocate], pieces: {A1: destroyed, A2: 52, A3: 51, A4: 64, A5: 43, A6: 66, A7: 54, A8: 56, A9: 55, A10: 44, D1: left, D2: 35, D3: 23, D4: 33, D5: destroyed, D6: 32, D7: 34, D8: destroyed, D9: killed}, earthworks_dug: [54], spent: [A7], moved: [A10, D2]}}
  - {action: fire A5 D4, side: attacker, events: [{aimed: fire, piece: A5, target: D4, squares: [43, 33]}], changes: {steps: [hinder], attacks: [[A5, D4]]}}
  - {action: end, side: defender, events: [{rolled: attack, side: attacker, dice: [3], needed: 1, success: false, piece: A5, target: D4, squares: [43, 33], modifiers: [[Elite foot, 3], [Earthworks, -1], [Across a sunken road, -1]]}, {rolled: return, side: defender, dice: [1], needed: 2, success: true, piece: D4, target: A5, squares: [33, 43], modifiers: [[Elite foot, 3], [Across a sunken road, -1]]}, {removed: destroyed, piece: A5, squares: [43]}, {began: phase, side: defender, turn: 5}], changes: {phasing: defender, steps: [move], pieces: {A5: destroyed}, moved: [], attacks: []}}
  - {action: move D6 42, side: defender, events: [{moved: move, piece: D6, squares: [32, 42]}], changes: {pieces: {D6: 42}, moved: [D6]}}
  - {action: move D4 44, side: defender, events: [{moved: move, piece: D4, squares: [33, 44]}, {rolled: risk, side: attacker, dice: [1, 3], needed: 10, success: true, piece: A10, squares: [44]}], changes: {steps: [move, flee], pieces: {D4: 44}, moved: [D4, D6], fleeing: [A10]}}
end: of save
