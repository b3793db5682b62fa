# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 3, rolled: 39}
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
  turn: 2
  first: attacker
  phasing: attacker
  step: draw
  outcome: []
  units:
    Gr1: [G10, north, 8, 0, 0, walk, 3]
    Gr2: [G11, north, 8, 0, 0, walk, 3]
    Vo1: [H6, east, 5, 0, 0, walk, 3]
    Vo2: [E8, east, 6, 0, 0, walk, 3, activated]
    Pkt: [L6, west, 3, 2, 0, walk, 3]
    Res: [J4, south, 6, 0, 0, walk, 3]
    Ri1: [gone, south, 6, 0, 0, walk, 3]
    Ri2: [gone, south, 6, 0, 0, walk, 3]
  commanders:
    Fer: [G10, done, attached]
    Lt: [H6, attached]
    Mer: [L7, done]
    OHa: [gone]
  spent: []
  waiting: [OHa, Ri1, Ri2]
  fights: []
  group: []
  agenda:
    - {step: pace, piece: Vo2, square: G8}
    - {step: act}
    - {step: lead}
    - {step: stir, piece: Pkt, side: defender}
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
    attacker: [7, 7, 0, 1, ask]
    defender: [7, 7, 0, 1, ask]
  deck: [leader Fer, leader Lt, leader OHa, command attacker, command defender, command defender, end]
  card: command defender
  command: [Fer, 2, ""]
  activation: [Vo2, 2, 1, Fer, 0, 0]
history:
  - {events: [{rolled: draw command, side: defender, dice: [7], needed: 0, success: true}], changes: {turn: 2, first: attacker, phasing: defender, step: draw, units: {Gr1: [G10, north, 8, 0, 0, walk, 3], Gr2: [G11, north, 8, 0, 0, walk, 3], Vo1: [H6, east, 5, 0, 0, walk, 3], Vo2: [E8, east, 6, 0, 0, walk, 3], Pkt: [L6, west, 3, 2, 0, walk, 3], Res: [J4, south, 6, 0, 0, walk, 3], Ri1: [gone, south, 6, 0, 0, walk, 3], Ri2: [gone, south, 6, 0, 0, walk, 3]}, commanders: {Fer: [G10, attached], Lt: [H6, attached], Mer: [L7, done], OHa: [gone]}, waiting: [OHa, Ri1, Ri2], agenda: [{step: play, side: defender}], leaders: {Fer: [3, ""], Lt: [2, ""], Mer: [2, ""], OHa: [3, ""]}, forces: {attacker: [7, 7, 3, 1, ask], defender: [7, 7, 2, 1, ask]}, deck: [leader Fer, leader Lt, leader OHa, command attacker, command defender, command defender, end], card: command defender}}
  - {action: activate Pkt, side: defender, events: [{changed: played 2 activate, piece: Pkt, squares: [L6]}], changes: {agenda: [{step: interrupt, piece: Pkt}, {step: stir, piece: Pkt, side: defender}, {step: play, side: defender}], forces: {defender: [7, 7, 0, 1, ask]}}}
  - {action: activate Fer, side: attacker, events: [{changed: played 3 activate, piece: Fer, squares: [G10]}], changes: {phasing: attacker, commanders: {Fer: [G10, done, attached]}, agenda: [{step: lead}, {step: stir, piece: Pkt, side: defender}, {step: play, side: defender}], forces: {attacker: [7, 7, 0, 1, ask]}, command: [Fer, 3, ""]}}
  - {action: activate Fer Vo2, side: attacker, events: [], changes: {units: {Vo2: [E8, east, 6, 0, 0, walk, 3, activated]}, agenda: [{step: act}, {step: lead}, {step: stir, piece: Pkt, side: defender}, {step: play, side: defender}], command: [Fer, 2, ""], activation: [Vo2, 2, 1, Fer, 0, 0]}}
  - {action: move Vo2 G8, side: attacker, events: [], changes: {agenda: [{step: pace, piece: Vo2, square: G8}, {step: act}, {step: lead}, {step: stir, piece: Pkt, side: defender}, {step: play, side: defender}]}}
end: of save
