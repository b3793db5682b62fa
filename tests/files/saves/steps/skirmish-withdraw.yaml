# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 513}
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
  turn: 14
  first: attacker
  phasing: attacker
  step: draw
  outcome: []
  units:
    Gr1: [H10, north, 4, 1, 0, walk, 3, blooded]
    Gr2: [F8, east, 5, 7, 1, walk, 3, activated, blooded]
    Vo1: [gone, north, 4, 3, 0, walk, 3, blooded]
    Vo2: [F9, east, 4, 1, 0, walk, 3, activated, blooded]
    Pkt: [gone, east, 1, 2, 0, walk, 3, blooded, broken]
    Res: [J7, south, 2, 0, 0, walk, 3, activated, blooded]
    Ri1: [gone, south, 2, 7, 0, walk, 3, blooded, broken]
    Ri2: [gone, east, 0, 3, 2, walk, 3, blooded]
  commanders:
    Fer: [G7, done, moved]
    Lt: [F8, attached]
    Mer: [J7, attached]
    OHa: [J7, done, moved, attached]
  spent: []
  waiting: []
  fights: []
  group: []
  agenda:
    - {step: withdraw, piece: Gr2}
    - {step: aftermath}
    - {step: act}
    - {step: lead}
  taken: []
  broken: []
  formations: []
  leaders:
    Fer: [3, ""]
    Lt: [1, ""]
    Mer: [2, ""]
    OHa: [3, ""]
  forces:
    attacker: [1, 7, 0, 0, ask]
    defender: [2, 7, 0, 0, ask]
  deck: [leader Lt, leader Mer, command defender, end]
  card: leader Fer
  command: [Fer, 0, ""]
  activation: [Gr2, 0, 0, Fer, 0, 6, begun, moved]
history:
  - {events: [{rolled: "march 7\"", side: attacker, dice: [4, 3], needed: 8, success: false, piece: Vo2, squares: [D9]}, {moved: move, piece: Vo2, squares: [D9, E9, F9]}, {changed: face east, piece: Vo2, squares: [F9]}], changes: {turn: 14, first: attacker, phasing: attacker, step: draw, units: {Gr1: [H10, north, 4, 1, 0, walk, 3, blooded], Gr2: [E9, west, 5, 6, 1, walk, 3, blooded], Vo1: [gone, north, 4, 3, 0, walk, 3, blooded], Vo2: [F9, east, 4, 1, 0, walk, 3, activated, blooded], Pkt: [gone, east, 1, 2, 0, walk, 3, blooded, broken], Res: [J7, south, 2, 0, 0, walk, 3, activated, blooded], Ri1: [gone, south, 2, 7, 0, walk, 3, blooded, broken], Ri2: [gone, east, 0, 3, 2, walk, 3, blooded]}, commanders: {Fer: [H10, done, attached], Lt: [E9, attached], Mer: [J7, attached], OHa: [J7, done, moved, attached]}, agenda: [{step: lead}], leaders: {Fer: [3, ""], Lt: [1, ""], Mer: [2, ""], OHa: [3, ""]}, forces: {attacker: [2, 7, 0, 0, ask], defender: [2, 7, 0, 0, ask]}, deck: [leader Lt, leader Mer, command attacker, command defender, end], card: leader Fer, command: [Fer, 2, ""]}}
  - {action: move Fer G6, side: attacker, events: [{rolled: "march 10\"", side: attacker, dice: [6, 4], needed: 12, success: false, piece: Fer, squares: [H10]}, {moved: ride, piece: Fer, squares: [H10, H9, G8, G7]}], changes: {commanders: {Fer: [G7, done, moved]}, command: [Fer, 1, ""]}}
  - {action: activate Fer Gr2, side: attacker, events: [], changes: {units: {Gr2: [E9, west, 5, 6, 1, walk, 3, activated, blooded]}, agenda: [{step: act}, {step: lead}], command: [Fer, 0, ""], activation: [Gr2, 2, 0, Fer, 0, 0]}}
  - {action: move Gr2 F8, side: attacker, events: [], changes: {agenda: [{step: pace, piece: Gr2, square: F8}, {step: act}, {step: lead}]}}
  - {action: pace Gr2 run, side: attacker, events: [{rolled: "march 4\"", side: attacker, dice: [5, 2, 3], needed: 9, success: true, piece: Gr2, squares: [E9], modifiers: [[Shock, -6]]}, {moved: move, piece: Gr2, squares: [E9, F8]}, {moved: follow, piece: Lt, squares: [E9, F8]}, {changed: face east, piece: Gr2, squares: [F8]}, {changed: shock 1, piece: Gr2, squares: [F8]}, {rolled: setback withdrawal 1 1, side: attacker, dice: [5], needed: 0, success: false}], changes: {units: {Gr2: [F8, east, 5, 7, 1, walk, 3, activated, blooded]}, commanders: {Lt: [F8, attached]}, agenda: [{step: withdraw, piece: Gr2}, {step: aftermath}, {step: act}, {step: lead}], forces: {attacker: [1, 7, 0, 0, ask]}, deck: [leader Lt, leader Mer, command defender, end], activation: [Gr2, 0, 0, Fer, 0, 6, begun, moved]}}
end: of save
