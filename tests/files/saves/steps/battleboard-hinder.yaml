# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 0}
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
  turn: 1
  phasing: attacker
  steps: [hinder]
  outcome: []
  pieces:
    A1: 42
    A2: 51
    A3: 41
    A4: 44
    A5: 43
    A6: 45
    A7: 53
    A8: 56
    A9: 54
    A10: 42
    D1: 13
    D2: 25
    D3: 23
    D4: 24
    D5: 33
    D6: 22
    D7: 34
    D8: 32
    D9: 23
  turned_light_horse: []
  bridges_built: []
  earthworks_dug: []
  spent: []
  moved: [A1, A10, A2, A3, A4, A5, A6, A7, A8, A9, D2]
  working: []
  hit: []
  attacks: [[A1, D5], [A5, D5], [A4, D5]]
  supports: []
  hinders: []
  returns: []
  fleeing: []
history:
  - {events: [], changes: {turn: 1, phasing: attacker, steps: [allocate], pieces: {A1: 42, A2: 51, A3: 41, A4: 44, A5: 43, A6: 45, A7: 53, A8: 56, A9: 54, A10: 42, D1: 13, D2: 25, D3: 23, D4: 24, D5: 33, D6: 22, D7: 34, D8: 32, D9: 23}, moved: [A1, A10, A2, A3, A4, A5, A6, A7, A8, A9, D2]}}
  - {action: fire A1 D5, side: attacker, events: [{aimed: fire, piece: A1, target: D5, squares: [42, 33]}], changes: {attacks: [[A1, D5]]}}
  - {action: fire A5 D5, side: attacker, events: [{aimed: fire, piece: A5, target: D5, squares: [43, 33]}], changes: {attacks: [[A1, D5], [A5, D5]]}}
  - {action: fire A4 D5, side: attacker, events: [{aimed: fire, piece: A4, target: D5, squares: [44, 33]}], changes: {attacks: [[A1, D5], [A5, D5], [A4, D5]]}}
  - {action: end, side: attacker, events: [], changes: {steps: [hinder]}}
end: of save
