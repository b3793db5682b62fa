# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: captain}
dice: {seed: 151, rolled: 11}
scenario:
  title: "Le gué d'Épinay: 1562"
  briefing: "Force the river before nightfall.\nΚαλή τύχη, \"mes amis\"."
  ruleset: battleboard
  options: {turns: 8, break_at: 90}
  map:
    size: [6, 6]
    squares: {11: citadel, 16: wood, 23: hill, 55: village, 61: forest}
    edges: {11-21: wall, 31-41: river, 32-42: river, 33-43: river, 34-44: stream, 35-45: sunken_road}
    bridges: [33-43]
    fortified: [11, 12]
  attacker:
    name: Huguenots
    units:
      - {id: A1, kind: gendarme, at: 53, name: Condé's companies}
      - {id: A2, kind: leader, lv: 2, at: 53, name: Condé}
      - {id: A3, kind: light_horse, at: 46}
      - {id: A4, kind: foot, trait: pontoniers, at: 42}
      - {id: A5, kind: elite_foot, trait: pioneers}
      - {id: A6, kind: heavy_guns, at: 44}
      - {id: A7, kind: leader, at: 65, name: "no"}
      - {id: A8, kind: reiters, at: 45}
      - {id: A9, kind: wagon, at: 66}
  defender:
    name: Royal army
    units:
      - {id: D1, kind: heavy_guns, at: 23}
      - {id: D2, kind: foot, at: 24}
      - {id: D3, kind: elite_horse, at: 25}
      - {id: D4, kind: leader, lv: 3, at: 24, name: Guise}
      - {id: D5, kind: light_guns, at: 24}
      - {id: D6, kind: elite_foot}
      - {id: D7, kind: foot, at: 34}
position:
  turn: 3
  phasing: defender
  steps: [allocate]
  outcome: []
  pieces:
    A1: 43
    A2: 12
    A3: destroyed
    A4: 51
    A5: 54
    A6: 44
    A7: left
    A8: 45
    A9: 66
    D1: 25
    D2: 35
    D3: destroyed
    D4: 25
    D5: captured
    D6: 11
    D7: destroyed
  turned_light_horse: [A2, A7]
  bridges_built: [32-42]
  earthworks_dug: [54]
  spent: [A4, A5]
  moved: [A1, A2]
  working: []
  hit: []
  attacks: [[D2, A8]]
  supports: [[D1, D2]]
  hinders: []
  returns: []
  fleeing: []
history:
  - {events: [{began: deployment, side: attacker, turn: 1}], changes: {turn: 1, phasing: attacker, steps: [deploy], pieces: {A1: 53, A2: 53, A3: 46, A4: 42, A5: waiting, A6: 44, A7: 65, A8: 45, A9: 66, D1: 23, D2: 24, D3: 25, D4: 24, D5: 24, D6: waiting, D7: 34}}}
  - {action: deploy A5 64, side: attacker, events: [{moved: deploy, piece: A5, squares: [64]}, {began: deployment, side: defender, turn: 1}], changes: {phasing: defender, pieces: {A5: 64}}}
  - {action: deploy D6 22, side: defender, events: [{moved: deploy, piece: D6, squares: [22]}, {began: phase, side: attacker, turn: 1}], changes: {phasing: attacker, steps: [move], pieces: {D6: 22}}}
  - {action: light-horse A7, side: attacker, events: [{changed: light-horse, piece: A7, squares: [65]}], changes: {turned_light_horse: [A7]}}
  - {action: move A5 55, side: attacker, events: [{moved: move, piece: A5, squares: [64, 55]}], changes: {pieces: {A5: 55}, moved: [A5]}}
  - {action: move A2 33, side: attacker, events: [{moved: move, piece: A2, squares: [53, 43, 33]}], changes: {pieces: {A2: 33}, moved: [A2, A5]}}
  - {action: move A7 66, side: attacker, events: [{moved: move, piece: A7, squares: [65, 66]}], changes: {pieces: {A7: 66}, moved: [A2, A5, A7]}}
  - {action: bridge A4 32, side: attacker, events: [{changed: bridge, piece: A4, squares: [42, 32]}], changes: {bridges_built: [32-42], spent: [A4], moved: [A2, A4, A5, A7], working: [A4]}}
  - {action: move A1 64, side: attacker, events: [{moved: move, piece: A1, squares: [53, 64]}], changes: {pieces: {A1: 64}, moved: [A1, A2, A4, A5, A7]}}
  - {action: move A3 36, side: attacker, events: [{moved: move, piece: A3, squares: [46, 36]}], changes: {steps: [allocate], pieces: {A3: 36}, moved: [A1, A2, A3, A4, A5, A7]}}
  - {action: support A6 A8, side: attacker, events: [{aimed: support, piece: A6, target: A8, squares: [44, 45]}], changes: {supports: [[A6, A8]]}}
  - {action: fire A3 D3, side: attacker, events: [{aimed: fire, piece: A3, target: D3, squares: [36, 25]}], changes: {attacks: [[A3, D3]]}}
  - {action: fire A8 D7, side: attacker, events: [{aimed: fire, piece: A8, target: D7, squares: [45, 34]}, {rolled: attack, side: attacker, dice: [5], needed: 1, success: false, piece: A3, target: D3, squares: [36, 25], modifiers: [[Light horse, 1]]}, {rolled: attack, side: attacker, dice: [2], needed: 2, success: true, piece: A8, target: D7, squares: [45, 34], modifiers: [[Reiters, 2], [Support from A6, 1], [Across a sunken road, -1]]}, {rolled: return, side: defender, dice: [6], needed: 3, success: false, piece: D3, target: A3, squares: [25, 36], modifiers: [[Elite horse, 3]]}, {rolled: return, side: defender, dice: [2], needed: 1, success: false, piece: D7, target: A8, squares: [34, 45], modifiers: [[Foot, 2], [Across a sunken road, -1]]}, {removed: destroyed, piece: D7, squares: [34]}, {began: phase, side: defender, turn: 1}], changes: {phasing: defender, steps: [move], pieces: {D7: destroyed}, moved: [], working: [], attacks: [], supports: []}}
  - {action: move D5 23, side: defender, events: [{moved: move, piece: D5, squares: [24, 23]}], changes: {pieces: {D5: 23}, moved: [D5]}}
  - {action: move D4 25, side: defender, events: [{moved: move, piece: D4, squares: [24, 25]}], changes: {pieces: {D4: 25}, moved: [D4, D5]}}
  - {action: move D2 35, side: defender, events: [{moved: move, piece: D2, squares: [24, 35]}], changes: {pieces: {D2: 35}, moved: [D2, D4, D5]}}
  - {action: move D6 12, side: defender, events: [{moved: move, piece: D6, squares: [22, 12]}], changes: {pieces: {D6: 12}, moved: [D2, D4, D5, D6]}}
  - {action: move D1 14, side: defender, events: [{moved: move, piece: D1, squares: [23, 14]}], changes: {steps: [react], pieces: {D1: 14}, moved: [D1, D2, D4, D5, D6]}}
  - {action: move A1 63, side: attacker, events: [{moved: move, piece: A1, squares: [64, 63]}], changes: {pieces: {A1: 63}, moved: [A1, D1, D2, D4, D5, D6]}}
  - {action: move A3 26, side: attacker, events: [{moved: move, piece: A3, squares: [36, 26]}], changes: {pieces: {A3: 26}, moved: [A1, A3, D1, D2, D4, D5, D6]}}
  - {action: leave A7, side: attacker, events: [{removed: left, piece: A7, squares: [66]}], changes: {steps: [allocate], pieces: {A7: left}}}
  - {action: fire D3 A3, side: defender, events: [{aimed: fire, piece: D3, target: A3, squares: [25, 26]}], changes: {attacks: [[D3, A3]]}}
  - {action: fire D2 A6, side: defender, events: [{aimed: fire, piece: D2, target: A6, squares: [35, 44]}], changes: {steps: [hinder], attacks: [[D3, A3], [D2, A6]]}}
  - {action: hinder A6 D2, side: attacker, events: [{aimed: hinder, piece: A6, target: D2, squares: [44, 35]}, {rolled: attack, side: defender, dice: [3], needed: 6, success: true, piece: D3, target: A3, squares: [25, 26], modifiers: [[Elite horse, 3], [Leader, 3]]}, {rolled: attack, side: defender, dice: [5], needed: 0, success: false, piece: D2, target: A6, squares: [35, 44], modifiers: [[Foot, 2], [Hindered by A6, -1], [Across a sunken road, -1]]}, {rolled: return, side: attacker, dice: [1], needed: 1, success: true, piece: A3, target: D3, squares: [26, 25], modifiers: [[Light horse, 1]]}, {removed: destroyed, piece: A3, squares: [26]}, {removed: destroyed, piece: D3, squares: [25]}, {rolled: risk, side: defender, dice: [2, 6], needed: 10, success: true, piece: D4, squares: [25]}], changes: {steps: [storm, flee], pieces: {A3: destroyed, D3: destroyed}, moved: [], attacks: [], fleeing: [D4]}}
  - {action: flee D4 14, side: defender, events: [{moved: flee, piece: D4, squares: [25, 14]}, {began: phase, side: attacker, turn: 2}], changes: {turn: 2, phasing: attacker, steps: [move], pieces: {D4: 14}, fleeing: []}}
  - {action: move A2 34, side: attacker, events: [{moved: move, piece: A2, squares: [33, 34]}], changes: {pieces: {A2: 34}, moved: [A2]}}
  - {action: move A5 54, side: attacker, events: [{moved: move, piece: A5, squares: [55, 54]}], changes: {pieces: {A5: 54}, moved: [A2, A5]}}
  - {action: move A1 53, side: attacker, events: [{moved: move, piece: A1, squares: [63, 53]}], changes: {pieces: {A1: 53}, moved: [A1, A2, A5]}}
  - {action: move A4 52, side: attacker, events: [{moved: move, piece: A4, squares: [42, 52]}], changes: {steps: [allocate], pieces: {A4: 52}, moved: [A1, A2, A4, A5]}}
  - {action: end, side: attacker, events: [{began: phase, side: defender, turn: 2}], changes: {phasing: defender, steps: [move], moved: []}}
  - {action: move D5 14, side: defender, events: [{moved: move, piece: D5, squares: [23, 14]}], changes: {pieces: {D5: 14}, moved: [D5]}}
  - {action: move D1 25, side: defender, events: [{moved: move, piece: D1, squares: [14, 25]}, {moved: follow, piece: D4, squares: [14, 25]}], changes: {pieces: {D1: 25, D4: 25}, moved: [D1, D4, D5]}}
  - {action: move D6 11, side: defender, events: [{moved: move, piece: D6, squares: [12, 11]}], changes: {steps: [react], pieces: {D6: 11}, moved: [D1, D4, D5, D6]}}
  - {action: move A1 63, side: attacker, events: [{moved: move, piece: A1, squares: [53, 63]}], changes: {steps: [allocate], pieces: {A1: 63}, moved: [A1, D1, D4, D5, D6]}}
  - {action: fire D2 A8, side: defender, events: [{aimed: fire, piece: D2, target: A8, squares: [35, 45]}], changes: {steps: [hinder], attacks: [[D2, A8]]}}
  - {action: hinder A6 D2, side: attacker, events: [{aimed: hinder, piece: A6, target: D2, squares: [44, 35]}, {rolled: attack, side: defender, dice: [4], needed: 0, success: false, piece: D2, target: A8, squares: [35, 45], modifiers: [[Foot, 2], [Hindered by A6, -1], [Across a sunken road, -1]]}, {rolled: return, side: attacker, dice: [6], needed: 1, success: false, piece: A8, target: D2, squares: [45, 35], modifiers: [[Reiters, 2], [Across a sunken road, -1]]}, {began: phase, side: attacker, turn: 3}], changes: {turn: 3, phasing: attacker, steps: [move], moved: [], attacks: []}}
  - {action: move A4 51, side: attacker, events: [{moved: move, piece: A4, squares: [52, 51]}], changes: {pieces: {A4: 51}, moved: [A4]}}
  - {action: dig A5, side: attacker, events: [{changed: dig, piece: A5, squares: [54]}], changes: {earthworks_dug: [54], spent: [A4, A5], moved: [A4, A5], working: [A5]}}
  - {action: light-horse A2, side: attacker, events: [{changed: light-horse, piece: A2, squares: [34]}], changes: {turned_light_horse: [A2, A7]}}
  - {action: move A2 14, side: attacker, events: [{moved: move, piece: A2, squares: [34, 24, 14]}, {removed: captured, piece: D5, squares: [14]}], changes: {pieces: {A2: 14, D5: captured}, moved: [A2, A4, A5]}}
  - {action: move A1 52, side: attacker, events: [{moved: move, piece: A1, squares: [63, 52]}], changes: {steps: [allocate], pieces: {A1: 52}, moved: [A1, A2, A4, A5]}}
  - {action: support A6 A8, side: attacker, events: [{aimed: support, piece: A6, target: A8, squares: [44, 45]}], changes: {supports: [[A6, A8]]}}
  - {action: end, side: attacker, events: [{began: phase, side: defender, turn: 3}], changes: {phasing: defender, steps: [move], moved: [], working: [], supports: []}}
  - {action: end, side: defender, events: [], changes: {steps: [react]}}
  - {action: move A1 43, side: attacker, events: [{moved: move, piece: A1, squares: [52, 43]}], changes: {pieces: {A1: 43}, moved: [A1]}}
  - {action: move A2 12, side: attacker, events: [{moved: move, piece: A2, squares: [14, 13, 12]}], changes: {steps: [allocate], pieces: {A2: 12}, moved: [A1, A2]}}
  - {action: fire D2 A8, side: defender, events: [{aimed: fire, piece: D2, target: A8, squares: [35, 45]}], changes: {attacks: [[D2, A8]]}}
  - {action: support D1 D2, side: defender, events: [{aimed: support, piece: D1, target: D2, squares: [25, 35]}], changes: {supports: [[D1, D2]]}}
end: of save
