# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 885502971, rolled: 0}
scenario:
  title: A picture
  ruleset: brigade-orders
  options: {turns: 1}
  map:
    size: [8, 8]
    squares: {}
    edges: {}
    bridges: []
    fortified: []
  attacker:
    name: Attacker
    units:
      - {id: FA1, kind: foot, grade: second_line, facing: east, at: A1}
      - {id: Red1, kind: brigadier, order: assault, object: A1, at: A4}
  defender:
    name: Defender
    units:
      - {id: fB1, kind: foot, grade: second_line, facing: west, at: B1}
      - {id: Blue1, kind: brigadier, order: assault, object: B1, at: B4}
position:
  turn: 1
  first: attacker
  phasing: attacker
  step: melees
  outcome: []
  units:
    FA1: [A1, east, line, 16, 1, 0, 0, fought]
    fB1: [C1, west, line, 16, 1, 0, 0, fought]
  commanders:
    Red1: [A4]
    Blue1: [B4]
  spent: []
  waiting: []
  fights: []
  group: []
  agenda:
    - {step: follow_up, piece: FA1, target: fB1, square: B1}
  taken: []
  broken: []
  orders:
    Red1: [assault, at, A1, rear]
    Blue1: [assault, at, B1, rear]
  asked: []
  chases: []
history:
  - {events: [{began: round, side: attacker, turn: 1}, {rolled: initiative scores 12, side: attacker, dice: [6, 6], needed: 0, success: false}, {rolled: rival goes second, side: defender, dice: [1, 1], needed: 12, success: false}], changes: {turn: 1, first: attacker, phasing: attacker, step: command, units: {FA1: [A1, east, line, 16, 0, 0, 0], fB1: [B1, west, line, 16, 0, 0, 0]}, commanders: {Red1: [A4], Blue1: [B4]}, fights: [[FA1, fB1]], orders: {Red1: [assault, at, A1, rear], Blue1: [assault, at, B1, rear]}}}
  - {action: end, side: attacker, events: [], changes: {phasing: defender}}
  - {action: end, side: defender, events: [], changes: {phasing: attacker, step: move}}
  - {action: end, side: attacker, events: [], changes: {phasing: defender}}
  - {action: end, side: defender, events: [{rolled: clash scores 3, side: attacker, dice: [1, 2], needed: 0, success: false, piece: FA1, squares: [A1]}, {rolled: answer loses by 1, side: defender, dice: [1, 1], needed: 3, success: false, piece: fB1, squares: [B1]}, {changed: disrupted 1, piece: FA1, squares: [A1]}, {changed: disrupted 1, piece: fB1, squares: [B1]}, {moved: pushed, piece: fB1, squares: [B1, C1]}], changes: {phasing: attacker, step: melees, units: {FA1: [A1, east, line, 16, 1, 0, 0, fought], fB1: [C1, west, line, 16, 1, 0, 0, fought]}, fights: [], agenda: [{step: follow_up, piece: FA1, target: fB1, square: B1}]}}
end: of save
