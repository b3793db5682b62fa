# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 565}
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
  turn: 18
  first: defender
  phasing: attacker
  step: draw
  outcome: []
  units:
    Gr1: [H9, north, 4, 3, 0, walk, 3, activated, blooded, shaken]
    Gr2: [E8, east, 5, 6, 1, walk, 3, blooded]
    Vo1: [gone, north, 4, 3, 0, walk, 3, blooded]
    Vo2: [F8, east, 4, 0, 1, walk, 3, blooded]
    Pkt: [gone, east, 1, 2, 0, walk, 3, blooded, broken]
    Res: [H8, west, 2, 0, 1, walk, 3, activated, blooded]
    Ri1: [gone, south, 2, 7, 0, walk, 3, blooded, broken]
    Ri2: [gone, east, 0, 3, 2, walk, 3, blooded]
  commanders:
    Fer: [F8, done, attached]
    Lt: [E8, done, attached]
    Mer: [H8, done, attached]
    OHa: [H8, done, attached]
  spent: []
  waiting: []
  fights: [[Gr1, Res]]
  group: []
  agenda:
    - {step: spur, side: defender}
    - {step: blows, number: 1}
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
    defender: [2, 7, 1, 0, ask]
  deck: [end]
  card: leader Fer
  command: [Fer, 2, ""]
  activation: [Gr1, 0, 0, Fer, 0, 2, begun, moved]
history:
  - {events: [{rolled: draw leader, side: attacker, dice: [1], needed: 0, success: true, piece: Fer}], changes: {turn: 18, first: defender, phasing: attacker, step: draw, units: {Gr1: [H10, north, 4, 2, 0, walk, 3, blooded], Gr2: [E8, east, 5, 6, 1, walk, 3, blooded], Vo1: [gone, north, 4, 3, 0, walk, 3, blooded], Vo2: [F8, east, 4, 0, 1, walk, 3, blooded], Pkt: [gone, east, 1, 2, 0, walk, 3, blooded, broken], Res: [H8, west, 2, 0, 1, walk, 3, activated, blooded], Ri1: [gone, south, 2, 7, 0, walk, 3, blooded, broken], Ri2: [gone, east, 0, 3, 2, walk, 3, blooded]}, commanders: {Fer: [F8, done, attached], Lt: [E8, done, attached], Mer: [H8, done, attached], OHa: [H8, done, attached]}, agenda: [{step: lead}], leaders: {Fer: [3, ""], Lt: [1, ""], Mer: [2, ""], OHa: [3, ""]}, forces: {attacker: [1, 7, 0, 0, ask], defender: [2, 7, 1, 0, ask]}, deck: [end], card: leader Fer, command: [Fer, 3, ""]}}
  - {action: activate Fer Gr1, side: attacker, events: [], changes: {units: {Gr1: [H10, north, 4, 2, 0, walk, 3, activated, blooded]}, agenda: [{step: act}, {step: lead}], command: [Fer, 2, ""], activation: [Gr1, 2, 0, Fer, 0, 0]}}
  - {action: charge Gr1 Res, side: attacker, events: [], changes: {agenda: [{step: pace, piece: Gr1, target: Res}, {step: act}, {step: lead}]}}
  - {action: pace Gr1 run, side: attacker, events: [{aimed: charge, piece: Gr1, target: Res, squares: [H10, H8]}, {rolled: "march 8\"", side: attacker, dice: [1, 3, 6], needed: 4, success: true, piece: Gr1, squares: [H10], modifiers: [[Shock, -2]]}, {moved: charge, piece: Gr1, squares: [H10, H9]}, {changed: shock 1, piece: Gr1, squares: [H9]}], changes: {units: {Gr1: [H9, north, 4, 3, 0, walk, 3, activated, blooded, shaken]}, agenda: [{step: evade, piece: Res, target: Gr1}, {step: contact, piece: Gr1}, {step: aftermath}, {step: act}, {step: lead}], activation: [Gr1, 0, 0, Fer, 0, 2, begun, moved]}}
  - {action: end, side: defender, events: [], changes: {fights: [[Gr1, Res]], agenda: [{step: spur, side: defender}, {step: blows, number: 1}, {step: aftermath}, {step: act}, {step: lead}]}}
end: of save
