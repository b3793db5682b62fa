# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 0, rolled: 0}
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
  turn: 1
  phasing: defender
  steps: [deploy]
  outcome: []
  pieces:
    A1: 53
    A2: 53
    A3: 46
    A4: 42
    A5: 54
    A6: 44
    A7: 65
    A8: 45
    A9: 66
    D1: 23
    D2: 24
    D3: 25
    D4: 24
    D5: 24
    D6: waiting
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
  fleeing: []
history:
  - {events: [{began: deployment, side: attacker, turn: 1}], changes: {turn: 1, phasing: attacker, steps: [deploy], pieces: {A1: 53, A2: 53, A3: 46, A4: 42, A5: waiting, A6: 44, A7: 65, A8: 45, A9: 66, D1: 23, D2: 24, D3: 25, D4: 24, D5: 24, D6: waiting, D7: 34}}}
  - {action: deploy A5 54, side: attacker, events: [{moved: deploy, piece: A5, squares: [54]}, {began: deployment, side: defender, turn: 1}], changes: {phasing: defender, pieces: {A5: 54}}}
end: of save
