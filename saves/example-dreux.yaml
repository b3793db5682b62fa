# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: captain}
dice: {seed: 3, rolled: 25}
scenario:
  title: The Battle of Dreux
  briefing: "19 December 1562. Condé, marching for Normandy, finds the Constable drawn up between the villages of Épinay and Blainville. The Huguenots are far stronger in horse, and must ride the royal army down before dark. The Swiss must stand in the centre until Guise sees his moment to strike. This is a sketch of the battle."
  ruleset: battleboard
  options: {break_at: 75}
  map:
    size: [6, 6]
    squares: {11: wood, 16: wood, 21: village, 26: village, 61: wood, 65: hill, 66: wood}
    edges: {}
    bridges: []
    fortified: []
  attacker:
    name: Huguenots
    units:
      - {id: A1, kind: gendarme, at: 53, name: Condé's companies}
      - {id: A2, kind: gendarme, at: 54, name: Mouy's companies}
      - {id: A3, kind: gendarme, at: 65, name: Coligny's companies}
      - {id: A4, kind: reiters, at: 52, name: Reiters of the battle}
      - {id: A5, kind: reiters, at: 56, name: Reiters of the vanguard}
      - {id: A6, kind: reiters, at: 62, name: Rolshausen's reiters}
      - {id: A7, kind: light_horse, at: 51, name: Argoulets}
      - {id: A8, kind: foot, at: 63, name: Landsknechts}
      - {id: A9, kind: foot, at: 64, name: Gramont's foot}
      - {id: A10, kind: light_guns, at: 63, name: Field pieces}
      - {id: A11, kind: leader, lv: 2, at: 53, name: Condé}
      - {id: A12, kind: leader, lv: 1, at: 65, name: Coligny}
  defender:
    name: Royal army
    units:
      - {id: D1, kind: elite_foot, at: 23, name: The Swiss}
      - {id: D2, kind: elite_foot, at: 21, name: Spanish foot}
      - {id: D3, kind: gendarme, at: 25, name: The Constable's companies}
      - {id: D4, kind: gendarme, at: 12, name: Guise's companies}
      - {id: D5, kind: foot, at: 22, name: Old bands of Piedmont}
      - {id: D6, kind: foot, at: 26, name: Picard and Breton foot}
      - {id: D7, kind: foot, at: 13, name: Royal landsknechts}
      - {id: D8, kind: heavy_guns, at: 24, name: The royal train}
      - {id: D9, kind: light_horse, at: 15, name: Sansac's light horse}
      - {id: D10, kind: leader, lv: 1, at: 25, name: Montmorency}
      - {id: D11, kind: leader, lv: 2, at: 12, name: Guise}
position:
  turn: 2
  phasing: attacker
  steps: [move]
  outcome: []
  pieces:
    A1: destroyed
    A2: destroyed
    A3: destroyed
    A4: destroyed
    A5: 36
    A6: 43
    A7: 41
    A8: 54
    A9: 53
    A10: 54
    A11: 43
    A12: 43
    D1: destroyed
    D2: 21
    D3: destroyed
    D4: destroyed
    D5: destroyed
    D6: 26
    D7: destroyed
    D8: 24
    D9: 25
    D10: 26
    D11: killed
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
  - {events: [{began: phase, side: attacker, turn: 1}], changes: {turn: 1, phasing: attacker, steps: [move], pieces: {A1: 53, A2: 54, A3: 65, A4: 52, A5: 56, A6: 62, A7: 51, A8: 63, A9: 64, A10: 63, A11: 53, A12: 65, D1: 23, D2: 21, D3: 25, D4: 12, D5: 22, D6: 26, D7: 13, D8: 24, D9: 15, D10: 25, D11: 12}}}
  - {action: move A1 33, side: attacker, events: [{moved: move, piece: A1, squares: [53, 43, 33]}, {moved: follow, piece: A11, squares: [53, 43, 33]}], changes: {pieces: {A1: 33, A11: 33}, moved: [A1, A11]}}
  - {action: move A9 53, side: attacker, events: [{moved: move, piece: A9, squares: [64, 53]}], changes: {pieces: {A9: 53}, moved: [A1, A11, A9]}}
  - {action: move A2 34, side: attacker, events: [{moved: move, piece: A2, squares: [54, 44, 34]}], changes: {pieces: {A2: 34}, moved: [A1, A11, A2, A9]}}
  - {action: move A8 54, side: attacker, events: [{moved: move, piece: A8, squares: [63, 54]}, {moved: follow, piece: A10, squares: [63, 54]}], changes: {pieces: {A8: 54, A10: 54}, moved: [A1, A10, A11, A2, A8, A9]}}
  - {action: move A3 45, side: attacker, events: [{moved: move, piece: A3, squares: [65, 55, 45]}, {moved: follow, piece: A12, squares: [65, 55, 45]}], changes: {pieces: {A3: 45, A12: 45}, moved: [A1, A10, A11, A12, A2, A3, A8, A9]}}
  - {action: move A6 42, side: attacker, events: [{moved: move, piece: A6, squares: [62, 52, 42]}], changes: {pieces: {A6: 42}, moved: [A1, A10, A11, A12, A2, A3, A6, A8, A9]}}
  - {action: move A5 36, side: attacker, events: [{moved: move, piece: A5, squares: [56, 46, 36]}], changes: {pieces: {A5: 36}, moved: [A1, A10, A11, A12, A2, A3, A5, A6, A8, A9]}}
  - {action: move A4 32, side: attacker, events: [{moved: move, piece: A4, squares: [52, 42, 32]}], changes: {pieces: {A4: 32}, moved: [A1, A10, A11, A12, A2, A3, A4, A5, A6, A8, A9]}}
  - {action: move A7 31, side: attacker, events: [{moved: move, piece: A7, squares: [51, 41, 31]}], changes: {steps: [react], pieces: {A7: 31}, moved: [A1, A10, A11, A12, A2, A3, A4, A5, A6, A7, A8, A9]}}
  - {action: end, side: defender, events: [], changes: {steps: [allocate]}}
  - {action: fire A1 D1, side: attacker, events: [{aimed: fire, piece: A1, target: D1, squares: [33, 23]}], changes: {attacks: [[A1, D1]]}}
  - {action: fire A2 D3, side: attacker, events: [{aimed: fire, piece: A2, target: D3, squares: [34, 25]}], changes: {attacks: [[A1, D1], [A2, D3]]}}
  - {action: fire A5 D3, side: attacker, events: [{aimed: fire, piece: A5, target: D3, squares: [36, 25]}], changes: {attacks: [[A1, D1], [A2, D3], [A5, D3]]}}
  - {action: fire A4 D5, side: attacker, events: [{aimed: fire, piece: A4, target: D5, squares: [32, 22]}], changes: {attacks: [[A1, D1], [A2, D3], [A5, D3], [A4, D5]]}}
  - {action: fire A7 D5, side: attacker, events: [{aimed: fire, piece: A7, target: D5, squares: [31, 22]}], changes: {steps: [hinder], attacks: [[A1, D1], [A2, D3], [A5, D3], [A4, D5], [A7, D5]]}}
  - {action: hinder D8 A1, side: defender, events: [{aimed: hinder, piece: D8, target: A1, squares: [24, 33]}, {rolled: attack, side: attacker, dice: [4], needed: 5, success: true, piece: A1, target: D1, squares: [33, 23], modifiers: [[Gendarmes, 4], [Leader, 2], [Hindered by D8, -1]]}, {rolled: attack, side: attacker, dice: [3], needed: 4, success: true, piece: A2, target: D3, squares: [34, 25], modifiers: [[Gendarmes, 4]]}, {rolled: attack, side: attacker, dice: [1], needed: 2, success: true, piece: A5, target: D3, squares: [36, 25], modifiers: [[Reiters, 2]]}, {rolled: attack, side: attacker, dice: [1], needed: 2, success: true, piece: A4, target: D5, squares: [32, 22], modifiers: [[Reiters, 2]]}, {rolled: attack, side: attacker, dice: [4], needed: 1, success: false, piece: A7, target: D5, squares: [31, 22], modifiers: [[Light horse, 1]]}], changes: {steps: [return], hit: [D1, D3, D5], hinders: [[D8, A1]], returns: [[D1, A1]]}}
  - {action: fire D3 A2, side: defender, events: [{aimed: return, piece: D3, target: A2, squares: [25, 34]}], changes: {returns: [[D1, A1], [D3, A2]]}}
  - {action: fire D5 A4, side: defender, events: [{aimed: return, piece: D5, target: A4, squares: [22, 32]}, {rolled: return, side: defender, dice: [4], needed: 3, success: false, piece: D1, target: A1, squares: [23, 33], modifiers: [[Elite foot, 3]]}, {rolled: return, side: defender, dice: [5], needed: 5, success: true, piece: D3, target: A2, squares: [25, 34], modifiers: [[Gendarmes, 4], [Leader, 1]]}, {rolled: return, side: defender, dice: [6], needed: 2, success: false, piece: D5, target: A4, squares: [22, 32], modifiers: [[Foot, 2]]}, {removed: destroyed, piece: A2, squares: [34]}, {removed: destroyed, piece: D1, squares: [23]}, {removed: destroyed, piece: D3, squares: [25]}, {removed: destroyed, piece: D5, squares: [22]}, {rolled: risk, side: defender, dice: [5, 5], needed: 10, success: true, piece: D10, squares: [25]}], changes: {steps: [storm, flee], pieces: {A2: destroyed, D1: destroyed, D3: destroyed, D5: destroyed}, moved: [], hit: [], attacks: [], hinders: [], returns: [], fleeing: [D10]}}
  - {action: flee D10 24, side: defender, events: [{moved: flee, piece: D10, squares: [25, 24]}, {began: phase, side: defender, turn: 1}], changes: {phasing: defender, steps: [move], pieces: {D10: 24}, fleeing: []}}
  - {action: move D4 22, side: defender, events: [{moved: move, piece: D4, squares: [12, 22]}, {moved: follow, piece: D11, squares: [12, 22]}], changes: {pieces: {D4: 22, D11: 22}, moved: [D11, D4]}}
  - {action: move D7 23, side: defender, events: [{moved: move, piece: D7, squares: [13, 23]}], changes: {pieces: {D7: 23}, moved: [D11, D4, D7]}}
  - {action: move D10 26, side: defender, events: [{moved: move, piece: D10, squares: [24, 25, 26]}], changes: {pieces: {D10: 26}, moved: [D10, D11, D4, D7]}}
  - {action: move D9 25, side: defender, events: [{moved: move, piece: D9, squares: [15, 25]}], changes: {steps: [react], pieces: {D9: 25}, moved: [D10, D11, D4, D7, D9]}}
  - {action: move A3 34, side: attacker, events: [{moved: move, piece: A3, squares: [45, 34]}, {moved: follow, piece: A12, squares: [45, 34]}], changes: {pieces: {A3: 34, A12: 34}, moved: [A12, A3, D10, D11, D4, D7, D9]}}
  - {action: move A7 41, side: attacker, events: [{moved: move, piece: A7, squares: [31, 41]}], changes: {pieces: {A7: 41}, moved: [A12, A3, A7, D10, D11, D4, D7, D9]}}
  - {action: move A6 43, side: attacker, events: [{moved: move, piece: A6, squares: [42, 43]}], changes: {steps: [allocate], pieces: {A6: 43}, moved: [A12, A3, A6, A7, D10, D11, D4, D7, D9]}}
  - {action: fire D4 A1, side: defender, events: [{aimed: fire, piece: D4, target: A1, squares: [22, 33]}], changes: {attacks: [[D4, A1]]}}
  - {action: fire D7 A3, side: defender, events: [{aimed: fire, piece: D7, target: A3, squares: [23, 34]}], changes: {attacks: [[D4, A1], [D7, A3]]}}
  - {action: fire D6 A5, side: defender, events: [{aimed: fire, piece: D6, target: A5, squares: [26, 36]}], changes: {attacks: [[D4, A1], [D7, A3], [D6, A5]]}}
  - {action: fire D2 A4, side: defender, events: [{aimed: fire, piece: D2, target: A4, squares: [21, 32]}], changes: {attacks: [[D4, A1], [D7, A3], [D6, A5], [D2, A4]]}}
  - {action: support D8 D7, side: defender, events: [{aimed: support, piece: D8, target: D7, squares: [24, 23]}], changes: {supports: [[D8, D7]]}}
  - {action: fire D9 A3, side: defender, events: [{aimed: fire, piece: D9, target: A3, squares: [25, 34]}, {rolled: attack, side: defender, dice: [3], needed: 6, success: true, piece: D4, target: A1, squares: [22, 33], modifiers: [[Gendarmes, 4], [Leader, 2]]}, {rolled: attack, side: defender, dice: [1], needed: 3, success: true, piece: D7, target: A3, squares: [23, 34], modifiers: [[Foot, 2], [Support from D8, 1]]}, {rolled: attack, side: defender, dice: [5], needed: 3, success: false, piece: D6, target: A5, squares: [26, 36], modifiers: [[Foot, 2], [Leader, 1]]}, {rolled: attack, side: defender, dice: [3], needed: 3, success: true, piece: D2, target: A4, squares: [21, 32], modifiers: [[Elite foot, 3]]}, {rolled: attack, side: defender, dice: [1], needed: 1, success: true, piece: D9, target: A3, squares: [25, 34], modifiers: [[Light horse, 1]]}], changes: {steps: [return], hit: [A1, A3, A4], attacks: [[D4, A1], [D7, A3], [D6, A5], [D2, A4], [D9, A3]], returns: [[A1, D4], [A5, D6], [A4, D2]]}}
  - {action: fire A3 D7, side: attacker, events: [{aimed: return, piece: A3, target: D7, squares: [34, 23]}, {rolled: return, side: attacker, dice: [1], needed: 6, success: true, piece: A1, target: D4, squares: [33, 22], modifiers: [[Gendarmes, 4], [Leader, 2]]}, {rolled: return, side: attacker, dice: [3], needed: 5, success: true, piece: A3, target: D7, squares: [34, 23], modifiers: [[Gendarmes, 4], [Leader, 1]]}, {rolled: return, side: attacker, dice: [5], needed: 1, success: false, piece: A5, target: D6, squares: [36, 26], modifiers: [[Reiters, 2], [Village, -1]]}, {rolled: return, side: attacker, dice: [4], needed: 1, success: false, piece: A4, target: D2, squares: [32, 21], modifiers: [[Reiters, 2], [Village, -1]]}, {removed: destroyed, piece: A1, squares: [33]}, {removed: destroyed, piece: A3, squares: [34]}, {removed: destroyed, piece: A4, squares: [32]}, {removed: destroyed, piece: D4, squares: [22]}, {removed: destroyed, piece: D7, squares: [23]}, {rolled: risk, side: attacker, dice: [5, 3], needed: 10, success: true, piece: A11, squares: [33]}, {rolled: risk, side: attacker, dice: [4, 4], needed: 10, success: true, piece: A12, squares: [34]}, {rolled: risk, side: defender, dice: [6, 6], needed: 10, success: false, piece: D11, squares: [22]}, {removed: killed, piece: D11, squares: [22]}, {moved: flee, piece: A11, squares: [33, 43]}, {moved: flee, piece: A12, squares: [34, 43]}, {began: phase, side: attacker, turn: 2}], changes: {turn: 2, phasing: attacker, steps: [move], pieces: {A1: destroyed, A3: destroyed, A4: destroyed, A11: 43, A12: 43, D4: destroyed, D7: destroyed, D11: killed}, moved: [], hit: [], attacks: [], supports: [], returns: []}}
end: of save
