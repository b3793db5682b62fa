# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 354}
scenario:
  title: Barba del Puerco
  briefing: "19 March 1810, and a small first battle. Ferey's voltigeurs and grenadiers rush the bridge over the Águeda, and a picket of the 95th Rifles must hold the rocks until its company comes down. Rifles carry farther than muskets, but load slowly. This is a sketch of the fight."
  ruleset: skirmish
  options: {attacker_morale: 7, defender_morale: 7}
  map:
    size: [14, 12]
    squares:
      A1: forest
      B1: forest
      C1: wood
      F1: village
      G1: village
      H1: road
      K1: wood
      L1: wood
      M1: forest
      N1: forest
      A2: forest
      B2: wood
      H2: road
      L2: wood
      M2: wood
      N2: forest
      A3: wood
      D3: hill
      E3: hill
      H3: road
      J3: hill
      K3: hill
      N3: wood
      C4: hill
      D4: hill
      E4: rough
      H4: road
      J4: rough
      K4: hill
      L4: hill
      B5: rough
      C5: rough
      G5: road
      H5: road
      L5: rough
      M5: rough
      A6: rough
      D6: rough
      G6: road
      I6: rough
      M6: rough
      N6: rough
      A7: rough
      G7: road
      N7: rough
      G8: road
      A9: wood
      G9: road
      M9: wood
      N9: wood
      A10: wood
      B10: wood
      G10: road
      H10: road
      M10: wood
      N10: wood
      A11: forest
      B11: wood
      H11: road
      L11: wood
      M11: wood
      N11: forest
      A12: forest
      B12: forest
      C12: wood
      H12: road
      K12: wood
      L12: wood
      M12: forest
      N12: forest
    edges:
      A7-A8: stream
      B7-B8: stream
      C7-C8: stream
      D7-D8: stream
      E7-E8: stream
      F7-F8: stream
      G7-G8: stream
      H7-H8: stream
      I7-I8: stream
      J7-J8: stream
      K7-K8: stream
      L7-L8: stream
      M7-M8: stream
      N7-N8: stream
    bridges: [G7-G8]
    fortified: []
    objectives: [H2]
  attacker:
    name: French
    units:
      - {id: Fer, kind: leader, status: 3, at: G10, name: Ferey}
      - {id: Gr1, kind: elite, formation: open_column, aggressive: true, pas_de_charge: true, at: G10, name: Grenadiers}
      - {id: Gr2, kind: elite, formation: open_column, aggressive: true, pas_de_charge: true, at: G11, name: Carabiniers}
      - {id: Lt, kind: leader, command: 2, status: 2, at: E9, name: The lieutenant}
      - {id: Vo1, kind: skirmishers, command: 2, at: E9, name: Voltigeurs}
      - {id: Vo2, kind: skirmishers, command: 2, at: D9, name: Tirailleurs}
  defender:
    name: "95th Rifles"
    units:
      - {id: Mer, kind: leader, status: 2, at: I6, name: Mercer}
      - {id: Pkt, kind: light_infantry, weapon: rifle, good_shots: true, quick_fire: true, at: I6, name: The picket}
      - {id: Res, kind: light_infantry, weapon: rifle, quick_fire: true, at: J4, name: The supports}
      - {id: OHa, kind: leader, command: 2, status: 3, name: O'Hare}
      - {id: Ri1, kind: light_infantry, command: 2, weapon: rifle, quick_fire: true, stubborn: true, name: O'Hare's company}
      - {id: Ri2, kind: light_infantry, command: 2, weapon: rifle, quick_fire: true, stubborn: true, name: Beckwith's men}
      - {id: Camp, kind: deployment_point, at: H1, name: The village}
position:
  turn: 8
  first: attacker
  phasing: defender
  step: draw
  outcome: []
  units:
    Gr1: [H10, north, 5, 4, 0, walk, 3, blooded, uncontrolled]
    Gr2: [G9, north, 7, 6, 0, walk, 3, blooded, uncontrolled]
    Vo1: [F10, north, 4, 3, 1, walk, 3, blooded]
    Vo2: [H9, north, 4, 1, 1, walk, 3, blooded]
    Pkt: [gone, east, 1, 2, 2, walk, 3, blooded, broken]
    Res: [J7, south, 2, 0, 2, walk, 3, activated, blooded]
    Ri1: [F9, south, 4, 2, 2, walk, 3, activated, blooded]
    Ri2: [E8, south, 6, 2, 2, walk, 3, blooded]
  commanders:
    Fer: [H10, attached]
    Lt: [G12]
    Mer: [J7, attached]
    OHa: [I8, done, moved]
  spent: []
  waiting: []
  fights: []
  group: []
  agenda:
    - {step: evade, piece: Vo1, target: Ri1}
    - {step: contact, piece: Ri1}
    - {step: aftermath}
    - {step: act, side: defender}
    - {step: lead, side: defender}
    - {step: play, side: defender}
  taken: []
  broken: []
  formations: []
  leaders:
    Fer: [3, ""]
    Lt: [2, ""]
    Mer: [2, ""]
    OHa: [3, ""]
  forces:
    attacker: [5, 7, 1, 0, ask]
    defender: [6, 7, 3, 0, ask]
  deck: [leader Fer, leader Lt, leader Mer, command attacker, command attacker, command attacker, command defender, end]
  card: leader OHa
  command: [OHa, 0, ""]
  activation: [Ri1, 0, 0, OHa, 0, 2, begun, moved]
history:
  - {events: [{rolled: volley, side: defender, dice: [5, 2], needed: 3, success: true, piece: Res, target: Vo2, squares: [J7, H9], modifiers: [[Men, 2], ["To hit: light infantry", 1]]}, {rolled: "kills 0 kills, 0 shock", side: defender, dice: [2], needed: 4, success: false, piece: Res, squares: [H9]}], changes: {turn: 8, first: attacker, phasing: defender, step: draw, units: {Gr1: [H10, north, 5, 4, 0, walk, 3, blooded, uncontrolled], Gr2: [G9, north, 7, 6, 0, walk, 3, blooded, uncontrolled], Vo1: [F10, north, 4, 3, 1, walk, 3, blooded], Vo2: [H9, north, 4, 1, 1, walk, 3, blooded], Pkt: [gone, east, 1, 2, 2, walk, 3, blooded, broken], Res: [J7, south, 2, 0, 2, walk, 3, activated, blooded], Ri1: [F8, south, 4, 2, 2, walk, 3, blooded], Ri2: [E8, south, 6, 2, 2, walk, 3, blooded]}, commanders: {Fer: [H10, attached], Lt: [G12], Mer: [J7, attached], OHa: [I8, done, moved]}, agenda: [{step: act, side: defender}, {step: lead, side: defender}, {step: play, side: defender}], leaders: {Fer: [3, ""], Lt: [2, ""], Mer: [2, ""], OHa: [3, ""]}, forces: {attacker: [5, 7, 1, 0, ask], defender: [6, 7, 3, 0, ask]}, deck: [leader Fer, leader Lt, leader Mer, command attacker, command attacker, command attacker, command defender, end], card: leader OHa, command: [OHa, 1, ""], activation: [Res, 0, 0, OHa, 0, 0, begun, moved]}}
  - {action: end, side: defender, events: [], changes: {agenda: [{step: lead, side: defender}, {step: play, side: defender}], activation: []}}
  - {action: activate OHa Ri1, side: defender, events: [], changes: {units: {Ri1: [F8, south, 4, 2, 2, walk, 3, activated, blooded]}, agenda: [{step: act, side: defender}, {step: lead, side: defender}, {step: play, side: defender}], command: [OHa, 0, ""], activation: [Ri1, 2, 1, OHa, 0, 0]}}
  - {action: charge Ri1 Vo1, side: defender, events: [], changes: {agenda: [{step: pace, piece: Ri1, target: Vo1}, {step: act, side: defender}, {step: lead, side: defender}, {step: play, side: defender}]}}
  - {action: pace Ri1 3, side: defender, events: [{aimed: charge, piece: Ri1, target: Vo1, squares: [F8, F10]}, {rolled: "march 6\"", side: defender, dice: [5, 1, 2], needed: 4, success: true, piece: Ri1, squares: [F8], modifiers: [[Shock, -2]]}, {moved: charge, piece: Ri1, squares: [F8, F9]}], changes: {units: {Ri1: [F9, south, 4, 2, 2, walk, 3, activated, blooded]}, agenda: [{step: evade, piece: Vo1, target: Ri1}, {step: contact, piece: Ri1}, {step: aftermath}, {step: act, side: defender}, {step: lead, side: defender}, {step: play, side: defender}], activation: [Ri1, 0, 0, OHa, 0, 2, begun, moved]}}
end: of save
