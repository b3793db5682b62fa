# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 672009602, rolled: 0}
scenario:
  title: A picture
  ruleset: skirmish
  options: {turns: 1, attacker_morale: 10, defender_morale: 10}
  map:
    size: [8, 8]
    squares: {}
    edges: {}
    bridges: []
    fortified: []
  attacker:
    name: Attacker
    units:
      - {id: RA1, kind: regulars, facing: east, first_fire: false, at: A1}
      - {id: Red, kind: leader, command: 1, status: 1, at: A1}
  defender:
    name: Defender
    units:
      - {id: rB1, kind: regulars, facing: west, first_fire: false, at: B1}
      - {id: Blue, kind: leader, status: 4, at: H8}
position:
  turn: 1
  first: attacker
  phasing: attacker
  step: draw
  outcome: []
  units:
    RA1: [A1, east, 8, 0, 0, walk, 3, activated]
    rB1: [B1, west, 8, 0, 0, walk, 3]
  commanders:
    Red: [A1, done, attached]
    Blue: [H8]
  spent: []
  waiting: []
  fights: [[RA1, rB1]]
  group: []
  agenda:
    - {step: spur}
    - {step: spur, side: defender}
    - {step: blows, number: 1}
    - {step: aftermath}
    - {step: act}
    - {step: lead}
  taken: []
  broken: []
  formations: []
  leaders:
    Red: [1, ""]
    Blue: [4, ""]
  forces:
    attacker: [10, 10, 1, 0, ask]
    defender: [10, 10, 0, 0, ask]
  deck: [leader Blue, command attacker, command attacker, command attacker, command defender, command defender, command defender, command defender, end]
  card: leader Red
  command: [Red, 0, ""]
  activation: [RA1, 0, 0, Red, 0, 0, begun, moved]
history:
  - {events: [{began: round, side: attacker, turn: 1}, {rolled: draw leader, side: attacker, dice: [1], needed: 0, success: true, piece: Red}], changes: {turn: 1, first: attacker, phasing: attacker, step: draw, units: {RA1: [A1, east, 8, 0, 0, walk, 3], rB1: [B1, west, 8, 0, 0, walk, 3]}, commanders: {Red: [A1, done, attached], Blue: [H8]}, agenda: [{step: lead}], leaders: {Red: [1, ""], Blue: [4, ""]}, forces: {attacker: [10, 10, 1, 0, ask], defender: [10, 10, 0, 0, ask]}, deck: [leader Blue, command attacker, command attacker, command attacker, command defender, command defender, command defender, command defender, end], card: leader Red, command: [Red, 1, ""]}}
  - {action: activate Red RA1, side: attacker, events: [], changes: {units: {RA1: [A1, east, 8, 0, 0, walk, 3, activated]}, agenda: [{step: act}, {step: lead}], command: [Red, 0, ""], activation: [RA1, 2, 0, Red, 0, 0]}}
  - {action: charge RA1 rB1, side: attacker, events: [{aimed: charge, piece: RA1, target: rB1, squares: [A1, B1]}], changes: {fights: [[RA1, rB1]], agenda: [{step: spur}, {step: spur, side: defender}, {step: blows, number: 1}, {step: aftermath}, {step: act}, {step: lead}], activation: [RA1, 0, 0, Red, 0, 0, begun, moved]}}
end: of save
