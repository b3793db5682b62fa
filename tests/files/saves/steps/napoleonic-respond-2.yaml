# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 383032155, rolled: 0}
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
      - {id: lC1, kind: light_infantry, facing: west, formation: grande_bande, at: C1}
      - {id: iC2, kind: line_infantry, facing: west, at: C2}
      - {id: Blue1, kind: commander, brigade: 1, staff: 8, at: C1}
position:
  turn: 1
  first: attacker
  phasing: attacker
  step: orders
  outcome: []
  units:
    IA1: [B1, east, line, 0, charging, ordered]
    IA2: [A2, east, line, 0, ordered]
    lC1: [C1, west, grande_bande, 0]
    iC2: [C2, west, line, 0]
  commanders:
    Red1: [A1]
    Blue1: [C1]
  spent: []
  waiting: []
  fights: [[IA1, lC1]]
  group: []
  agenda:
    - {step: respond, piece: lC1, target: IA1, cause: sudden, number: 3}
    - {step: charge, piece: IA2, target: iC2, how: order, number: 3}
  taken: []
  broken: []
history:
  - {events: [{began: turn, side: attacker, turn: 1}], changes: {turn: 1, first: attacker, phasing: attacker, step: initiative, units: {IA1: [A1, east, line, 0], IA2: [A2, east, line, 0], lC1: [C1, west, grande_bande, 0], iC2: [C2, west, line, 0]}, commanders: {Red1: [A1], Blue1: [C1]}}}
  - {action: end, side: attacker, events: [], changes: {step: orders}}
  - {action: muster IA1, side: attacker, events: [], changes: {group: [IA1, IA2]}}
  - {action: charge IA1 lC1, side: attacker, events: [{rolled: command, side: attacker, dice: [1, 1], needed: 7, success: true, piece: IA1, squares: [A1], modifiers: [[Staff rating, 8], ["Enemy within 12\"", -1]]}, {moved: charge, piece: IA1, squares: [A1, B1]}, {aimed: charge, piece: IA1, target: lC1, squares: [B1, C1]}, {rolled: evade, side: defender, dice: [3], needed: 3, success: true, piece: lC1, squares: [C1]}], changes: {units: {IA1: [B1, east, line, 0, charging, ordered], IA2: [A2, east, line, 0, ordered]}, fights: [[IA1, lC1]], group: [], agenda: [{step: respond, piece: lC1, target: IA1, cause: sudden, number: 3}, {step: charge, piece: IA2, target: iC2, how: order, number: 3}]}}
end: of save
