# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 50}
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
  turn: 1
  first: attacker
  phasing: defender
  step: draw
  outcome: []
  units:
    Gr1: [H9, north, 7, 1, 0, walk, 3, activated]
    Gr2: [G9, north, 8, 1, 0, walk, 3, activated]
    Vo1: [E9, north, 4, 3, 0, walk, 3]
    Vo2: [D9, north, 6, 0, 0, walk, 3]
    Pkt: [I6, south, 6, 0, 1, walk, 3, activated, blooded]
    Res: [J6, south, 6, 0, 0, walk, 3, activated]
    Ri1: [H3, south, 6, 0, 1, walk, 3, activated, arrived, blooded]
    Ri2: [I3, south, 6, 0, 1, walk, 3, activated, arrived, blooded]
  commanders:
    Fer: [H9, done, attached]
    Lt: [E9, attached]
    Mer: [I6, done, attached]
    OHa: [H3, done, attached]
  spent: []
  waiting: []
  fights: []
  group: []
  agenda:
    - {step: play, side: defender}
  taken: []
  broken: []
  formations: [[line, 0, Gr2, Gr1]]
  leaders:
    Fer: [3, ""]
    Lt: [2, ""]
    Mer: [2, ""]
    OHa: [3, ""]
  forces:
    attacker: [7, 7, 1, 0, ask]
    defender: [7, 7, 2, 0, ask]
  deck: [leader Lt, command attacker, command attacker, command attacker, command defender, command defender, end]
  card: command defender
  command: []
  activation: []
history:
  - {events: [], changes: {turn: 1, first: attacker, phasing: defender, step: draw, units: {Gr1: [H9, north, 8, 0, 0, walk, 3, activated], Gr2: [G9, north, 8, 0, 0, walk, 3, activated], Vo1: [E9, north, 4, 3, 0, walk, 3], Vo2: [D9, north, 6, 0, 0, walk, 3], Pkt: [I6, south, 6, 0, 0, walk, 3, activated], Res: [J6, south, 6, 0, 0, walk, 3, activated], Ri1: [H3, south, 6, 0, 1, walk, 3, activated, arrived, blooded], Ri2: [I3, south, 6, 0, 1, walk, 3, activated, arrived, blooded]}, commanders: {Fer: [H9, done, attached], Lt: [E9, attached], Mer: [I6, done, attached], OHa: [H3, done, attached]}, agenda: [{step: act, side: defender}, {step: lead, side: defender}], formations: [[line, 0, Gr2, Gr1]], leaders: {Fer: [3, ""], Lt: [2, ""], Mer: [2, ""], OHa: [3, ""]}, forces: {attacker: [7, 7, 0, 0, ask], defender: [7, 7, 1, 0, ask]}, deck: [leader Lt, command attacker, command attacker, command attacker, command attacker, command defender, command defender, command defender, end], card: leader Mer, command: [Mer, 1, ""], activation: [Pkt, 2, 1, Mer, 0, 0]}}
  - {action: fire Pkt Gr1, side: defender, events: [{rolled: volley, side: defender, dice: [3, 1, 2, 3, 3, 6, 1, 4, 1], needed: 3, success: true, piece: Pkt, target: Gr1, squares: [I6, H9], modifiers: [[Men, 6], [Good shots, 1], [Leader, 2], ["To hit: light infantry", 1]]}, {rolled: "kills 1 kill, 2 shock", side: defender, dice: [3, 2, 5, 2, 6], needed: 3, success: true, piece: Pkt, squares: [H9]}, {changed: killed 1, piece: Gr1, squares: [H9]}, {changed: shock 1, piece: Gr1, squares: [H9]}, {changed: shock 1, piece: Gr2, squares: [G9]}, {rolled: risk unhurt, side: attacker, dice: [5], needed: 2, success: true, piece: Fer, squares: [H9]}], changes: {units: {Gr1: [H9, north, 7, 1, 0, walk, 3, activated], Gr2: [G9, north, 8, 1, 0, walk, 3, activated], Pkt: [I6, south, 6, 0, 2, walk, 3, activated, blooded]}, activation: [Pkt, 1, 1, Mer, 0, 0, begun]}}
  - {action: load Pkt, side: defender, events: [{changed: half_loaded, piece: Pkt, squares: [I6]}], changes: {units: {Pkt: [I6, south, 6, 0, 1, walk, 3, activated, blooded]}, activation: [Pkt, 0, 1, Mer, 0, 0, begun]}}
  - {action: move Pkt K6, side: defender, events: [{rolled: "march 4\"", side: defender, dice: [4], needed: 5, success: false, piece: Pkt, squares: [I6]}], changes: {agenda: [{step: lead, side: defender}], activation: []}}
  - {action: end, side: defender, events: [{rolled: draw command, side: attacker, dice: [5], needed: 0, success: true}, {rolled: draw command, side: defender, dice: [6], needed: 0, success: true}], changes: {agenda: [{step: play, side: defender}], forces: {attacker: [7, 7, 1, 0, ask], defender: [7, 7, 2, 0, ask]}, deck: [leader Lt, command attacker, command attacker, command attacker, command defender, command defender, end], card: command defender, command: []}}
end: of save
