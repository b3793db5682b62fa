# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 827778449, rolled: 0}
scenario:
  title: A picture
  ruleset: napoleonic
  options: {turns: 1}
  map:
    size: [8, 8]
    squares: {D1: wood}
    edges: {}
    bridges: []
    fortified: []
  attacker:
    name: Attacker
    units:
      - {id: HA1, kind: light_cavalry, facing: east, at: A1}
      - {id: Red1, kind: commander, brigade: 1, staff: 8, at: A1}
  defender:
    name: Defender
    units:
      - {id: sC1, kind: skirmish_company, facing: west, at: C1}
      - {id: Blue1, kind: commander, brigade: 1, staff: 8, at: C1}
position:
  turn: 1
  first: attacker
  phasing: attacker
  step: orders
  outcome: []
  units:
    HA1: [B1, east, line, 0, charging, ordered]
    sC1: [C1, west, skirmish, 0]
  commanders:
    Red1: [A1]
    Blue1: [C1]
  spent: []
  waiting: []
  fights: [[HA1, sC1]]
  group: []
  agenda:
    - {step: respond, piece: sC1, target: HA1, cause: sudden, number: 3}
  taken: []
  broken: []
history:
  - {events: [{began: turn, side: attacker, turn: 1}], changes: {turn: 1, first: attacker, phasing: attacker, step: initiative, units: {HA1: [A1, east, line, 0], sC1: [C1, west, skirmish, 0]}, commanders: {Red1: [A1], Blue1: [C1]}}}
  - {action: end, side: attacker, events: [], changes: {step: orders}}
  - {action: charge HA1 sC1, side: attacker, events: [{rolled: command, side: attacker, dice: [1, 1], needed: 7, success: true, piece: HA1, squares: [A1], modifiers: [[Staff rating, 8], ["Enemy within 12\"", -1]]}, {moved: charge, piece: HA1, squares: [A1, B1]}, {aimed: charge, piece: HA1, target: sC1, squares: [B1, C1]}, {rolled: evade, side: defender, dice: [3], needed: 3, success: true, piece: sC1, squares: [C1]}], changes: {units: {HA1: [B1, east, line, 0, charging, ordered]}, fights: [[HA1, sC1]], agenda: [{step: respond, piece: sC1, target: HA1, cause: sudden, number: 3}]}}
end: of save
