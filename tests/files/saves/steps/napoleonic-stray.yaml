# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 948109265, rolled: 0}
scenario:
  title: A picture
  ruleset: napoleonic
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
      - {id: IA1, kind: line_infantry, facing: east, at: A1}
      - {id: IA2, kind: line_infantry, facing: east, at: A2}
      - {id: Red1, kind: commander, brigade: 1, staff: 8, at: A1}
  defender:
    name: Defender
    units:
      - {id: iD1, kind: line_infantry, facing: west, at: D1}
      - {id: iD2, kind: line_infantry, facing: west, at: D2}
      - {id: Blue1, kind: commander, brigade: 1, staff: 8, at: D1}
position:
  turn: 1
  first: attacker
  phasing: attacker
  step: orders
  outcome: []
  units:
    IA1: [A1, east, line, 0, ordered]
    IA2: [A2, east, line, 0, ordered]
    iD1: [D1, west, line, 0]
    iD2: [D2, west, line, 0]
  commanders:
    Red1: [A1, done]
    Blue1: [D1]
  spent: []
  waiting: []
  fights: []
  group: []
  agenda:
    - {step: stray, piece: IA1, facing: east, number: 1}
    - {step: stray, piece: IA2, facing: east, number: 1}
  taken: []
  broken: []
history:
  - {events: [{began: turn, side: attacker, turn: 1}], changes: {turn: 1, first: attacker, phasing: attacker, step: orders, units: {IA1: [A1, east, line, 0], IA2: [A2, east, line, 0], iD1: [D1, west, line, 0], iD2: [D2, west, line, 0]}, commanders: {Red1: [A1], Blue1: [D1]}}}
  - {action: muster IA1, side: attacker, events: [], changes: {group: [IA1, IA2]}}
  - {action: turn IA1, side: attacker, events: [], changes: {agenda: [{step: face, piece: IA1, square: A1, facing: east, how: order}]}}
  - {action: face IA1 east, side: attacker, events: [{rolled: command, side: attacker, dice: [6, 6], needed: 8, success: false, piece: IA1, squares: [A1], modifiers: [[Staff rating, 8]]}, {rolled: blunder, side: attacker, dice: [5], needed: 0, success: false, piece: IA1, squares: [A1]}], changes: {units: {IA1: [A1, east, line, 0, ordered], IA2: [A2, east, line, 0, ordered]}, commanders: {Red1: [A1, done]}, group: [], agenda: [{step: stray, piece: IA1, facing: east, number: 1}, {step: stray, piece: IA2, facing: east, number: 1}]}}
end: of save
