# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 235}
scenario:
  title: The Battle of Cowpens
  briefing: "17 January 1781. Morgan waits in open woods in three lines: riflemen, then militia, then Continentals, with his cavalry behind the rise. Tarleton, with about 1,050 men, comes straight on. The first two lines need only disrupt him, for the third to finish. This is a sketch of the battle."
  ruleset: brigade-orders
  options: {turns: 24}
  map:
    size: [16, 15]
    squares:
      A1: wood
      H1: road
      P1: wood
      A2: wood
      F2: hill
      G2: hill
      H2: road
      I2: hill
      P2: wood
      A3: marsh
      H3: road
      P3: wood
      A4: marsh
      F4: hill
      G4: hill
      H4: road
      I4: hill
      J4: hill
      P4: marsh
      A5: wood
      H5: road
      P5: marsh
      A6: wood
      H6: road
      P6: wood
      A7: wood
      H7: road
      O7: wood
      P7: wood
      A8: wood
      B8: wood
      H8: road
      P8: wood
      A9: wood
      H9: road
      P9: wood
      A10: wood
      H10: road
      P10: wood
      A11: wood
      B11: wood
      H11: road
      O11: wood
      P11: wood
      A12: wood
      H12: road
      P12: wood
      A13: wood
      B13: wood
      H13: road
      O13: wood
      P13: wood
      A14: wood
      B14: wood
      C14: wood
      H14: road
      O14: wood
      P14: wood
      A15: wood
      B15: wood
      C15: wood
      H15: road
      N15: wood
      O15: wood
      P15: wood
    edges: {}
    bridges: []
    fortified: []
  attacker:
    name: British
    units:
      - {id: Tarl, kind: commander_in_chief, at: H15, name: Tarleton}
      - {id: Newm, kind: brigadier, brigade: 1, order: assault, object: Pick, at: G14, name: Newmarsh}
      - {id: "7th", kind: foot, brigade: 1, at: G14, name: "7th Fusiliers"}
      - {id: Leg, kind: foot, brigade: 1, at: I14, name: Legion infantry}
      - {id: Guns, kind: guns, brigade: 1, formation: limbered, at: H14, name: Three-pounders}
      - {id: Net, kind: brigadier, brigade: 3, order: engage, object: Pick, at: J14, name: Nettles}
      - {id: Lt, kind: foot, brigade: 3, grade: elite, figures: 12, at: J14, name: Light infantry}
      - {id: Flk, kind: skirmishers, brigade: 3, at: K14, name: Flankers}
      - {id: "17LD", kind: cavalry, brigade: 3, figures: 6, at: L15, name: "17th Light Dragoons"}
      - {id: McAr, kind: brigadier, brigade: 2, order: support, object: Newm, side: left, at: F15, name: McArthur}
      - {id: "71st", kind: foot, brigade: 2, figures: 20, at: F15, name: "71st Highlanders"}
      - {id: LC1, kind: cavalry, brigade: 2, grade: second_line, at: E15, name: Legion horse}
      - {id: LC2, kind: cavalry, brigade: 2, grade: second_line, at: D15, name: Legion reserve}
  defender:
    name: Americans
    units:
      - {id: Morg, kind: commander_in_chief, quality: excellent, at: H3, name: Morgan}
      - {id: Pick, kind: brigadier, brigade: 1, at: H7, name: Pickens}
      - {id: Geo, kind: skirmishers, brigade: 1, grade: militia, weapon: rifle, bayonets: false, at: F9, name: Georgia riflemen}
      - {id: Car, kind: skirmishers, brigade: 1, grade: militia, weapon: rifle, bayonets: false, at: J9, name: Carolina riflemen}
      - {id: Mil1, kind: foot, brigade: 1, grade: militia, bayonets: false, at: G7, name: Brandon's militia}
      - {id: Mil2, kind: foot, brigade: 1, grade: militia, bayonets: false, at: H7, name: Thomas's militia}
      - {id: Mil3, kind: foot, brigade: 1, grade: militia, weapon: rifle, bayonets: false, at: I7, name: Roebuck's militia}
      - {id: How, kind: brigadier, brigade: 2, quality: excellent, at: G4, name: Howard}
      - {id: Md, kind: foot, brigade: 2, grade: elite, at: G4, name: Maryland line}
      - {id: Del, kind: foot, brigade: 2, grade: elite, figures: 12, at: I4, name: Delaware company}
      - {id: Va, kind: foot, brigade: 2, grade: second_line, at: F4, name: Virginians}
      - {id: Trip, kind: foot, brigade: 2, grade: second_line, weapon: rifle, bayonets: false, at: J4, name: Triplett's}
      - {id: Tate, kind: foot, brigade: 2, grade: second_line, at: H4, name: Tate's company}
      - {id: Wash, kind: brigadier, brigade: 3, quality: excellent, order: support, object: How, at: H1, name: Washington}
      - {id: "3LD", kind: cavalry, brigade: 3, at: H1, name: "3rd Light Dragoons"}
      - {id: McC, kind: cavalry, brigade: 3, grade: militia, figures: 6, at: I1, name: McCall's horse}
      - {id: Vol, kind: cavalry, brigade: 3, grade: militia, figures: 6, at: G1, name: Mounted volunteers}
position:
  turn: 3
  first: defender
  phasing: defender
  step: melees
  outcome: []
  units:
    "7th": [G10, north, line, 16, 2, 3, 0, charging, moved, stirred]
    Leg: [I10, east, line, 16, 2, 3, 0, fought, moved, stirred]
    Guns: [H11, north, limbered, 4, 1, 2, 0, moved, stirred]
    Lt: [K11, north, line, 12, 3, 1, 0, moved, shot_at, stirred]
    Flk: [J14, north, open, 9, 1, 3, 0, fled, moved, stirred]
    "17LD": [J11, north, line, 6, 2, 5, 0, fought, moved, stirred]
    "71st": [F10, north, line, 20, 3, 2, 0, moved, shot_at, stirred]
    LC1: [F11, north, line, 8, 2, 1, 0, moved, stirred]
    LC2: [H10, north, line, 8, 3, 4, 0, blown, moved, stirred]
    Geo: [A10, south, open, 9, 0, 3, 0, fled, moved, stirred]
    Car: [M9, south, open, 9, 0, 3, 0, fired, fled, moved, stirred]
    Mil1: [G9, north, line, 16, 3, 2, 0, fled, moved, retreating, stirred]
    Mil2: [H9, north, line, 10, 3, 2, 6, blown, fled, mauled, moved, routing, stirred]
    Mil3: [I7, north, line, 16, 3, 2, 0, blown, fled, moved, routing, stirred]
    Md: [F8, south, line, 16, 0, 1, 0, fired, moved, stirred]
    Del: [K9, south, line, 12, 2, 3, 0, fought, moved, stirred]
    Va: [G8, south, line, 16, 0, 0, 0]
    Trip: [I9, south, line, 16, 2, 1, 0, moved, stirred]
    Tate: [H6, south, line, 16, 1, 2, 0, moved, stirred]
    "3LD": [H7, south, line, 8, 1, 0, 0]
    McC: [I4, north, line, 6, 3, 4, 0, fled, moved, retreating, stirred]
    Vol: [H8, south, line, 6, 1, 0, 0]
  commanders:
    Tarl: [G10, done, moved, attached]
    Newm: [H10, done, moved, attached]
    Net: [J14, done, moved, attached]
    McAr: [F10, done, moved, attached]
    Morg: [H9, done, moved, attached]
    Pick: [H7, moved, attached]
    How: [H8, done, attached]
    Wash: [H6, moved, attached]
  spent: []
  waiting: []
  fights: [["7th", Mil1]]
  group: []
  agenda:
    - {step: follow_up, piece: "17LD", target: Del, square: J10}
    - {step: follow_up, piece: Leg, target: Del, square: J10}
  taken: []
  broken: [[defender, 1]]
  orders:
    Newm: [assault, "on", Pick, rear]
    Net: [engage, "on", Pick, rear]
    McAr: [assault, "on", Wash, rear]
    Pick: [engage, "on", Net, rear]
    How: [engage, "on", Newm, rear]
    Wash: [engage, "on", Newm, rear]
  asked: ["17LD", "7th", Del, Leg, Net]
  chases: []
history:
  - {events: [{moved: ride, piece: Net, squares: [H11, H12, I13, J14]}], changes: {turn: 3, first: defender, phasing: attacker, step: move, units: {"7th": [G10, north, line, 16, 2, 3, 0, charging, moved, stirred], Leg: [I10, east, line, 16, 1, 3, 0, charging, moved, stirred], Guns: [H11, north, limbered, 4, 1, 2, 0, moved, stirred], Lt: [K11, north, line, 12, 1, 1, 0, moved, stirred], Flk: [J14, north, open, 9, 1, 3, 0, fled, moved, stirred], "17LD": [J11, north, line, 6, 1, 5, 0, charging, moved, stirred], "71st": [F10, north, line, 20, 1, 2, 0, moved, stirred], LC1: [F11, north, line, 8, 2, 1, 0, moved, stirred], LC2: [H10, north, line, 8, 3, 4, 0, blown, moved, stirred], Geo: [A10, south, open, 9, 0, 3, 0, fled, moved, stirred], Car: [M9, south, open, 9, 0, 3, 0, fled, moved, stirred], Mil1: [G9, north, line, 16, 3, 2, 0, fled, moved, retreating, stirred], Mil2: [H9, north, line, 10, 3, 2, 6, blown, fled, mauled, moved, routing, stirred], Mil3: [I7, north, line, 16, 3, 2, 0, blown, fled, moved, routing, stirred], Md: [F8, south, line, 16, 0, 1, 0, moved, stirred], Del: [J10, south, line, 12, 1, 3, 0, moved, stirred], Va: [G8, south, line, 16, 0, 0, 0], Trip: [I9, south, line, 16, 2, 1, 0, moved, stirred], Tate: [H6, south, line, 16, 1, 2, 0, moved, stirred], "3LD": [H7, south, line, 8, 1, 0, 0], McC: [I4, north, line, 6, 3, 4, 0, fled, moved, retreating, stirred], Vol: [H8, south, line, 6, 1, 0, 0]}, commanders: {Tarl: [H10, done, attached], Newm: [I10, done, attached], Net: [J14, done, moved], McAr: [F10, done, moved], Morg: [H9, done, moved, attached], Pick: [H7, moved, attached], How: [H8, done, attached], Wash: [H6, moved, attached]}, fights: [[Leg, Del], ["7th", Mil1], ["17LD", Del]], broken: [[defender, 1]], orders: {Newm: [assault, "on", Pick, rear], Net: [engage, "on", Pick, rear], McAr: [assault, "on", Wash, rear], Pick: [engage, "on", Net, rear], How: [engage, "on", Newm, rear], Wash: [engage, "on", Newm, rear]}, asked: ["17LD", "7th", Del, Leg, Net]}}
  - {action: move Tarl G10, side: attacker, events: [{moved: ride, piece: Tarl, squares: [H10, G10]}], changes: {commanders: {Tarl: [G10, done, moved]}}}
  - {action: move Newm H10, side: attacker, events: [{moved: ride, piece: Newm, squares: [I10, H10]}], changes: {commanders: {Newm: [H10, done, moved]}}}
  - {action: end, side: attacker, events: [], changes: {phasing: defender, step: fire, commanders: {Tarl: [G10, done, moved, attached], Newm: [H10, done, moved, attached], Net: [J14, done, moved, attached], McAr: [F10, done, moved, attached]}}}
  - {action: end, side: defender, events: [{rolled: skirmish, side: defender, dice: [5, 6, 3], needed: 5, success: true, piece: Car, target: Lt, squares: [M9, K11]}, {changed: disrupted 2, piece: Lt, squares: [K11]}, {rolled: volley two hits, side: defender, dice: [5, 4], needed: 6, success: true, piece: Md, target: "71st", squares: [F8, F10], modifiers: [[Elite, 2], [It has moved, -1]]}, {changed: disrupted 2, piece: "71st", squares: [F10]}, {rolled: clash scores 8, side: attacker, dice: [1, 4], needed: 0, success: false, piece: "17LD", squares: [J11], modifiers: [[Line, 1], [Disruption, -1], [Charging, 1], [Cavalry against foot, 2]]}, {rolled: answer loses by 2, side: defender, dice: [5, 4], needed: 11, success: false, piece: Del, squares: [J10], modifiers: [[Elite, 2], [Disruption, -1], [Flanked, -4]]}, {changed: disrupted 1, piece: Leg, squares: [I10]}, {changed: disrupted 1, piece: "17LD", squares: [J11]}, {changed: disrupted 1, piece: Del, squares: [J10]}, {moved: pushed, piece: Del, squares: [J10, K9]}], changes: {step: melees, units: {Leg: [I10, east, line, 16, 2, 3, 0, fought, moved, stirred], Lt: [K11, north, line, 12, 3, 1, 0, moved, shot_at, stirred], "17LD": [J11, north, line, 6, 2, 5, 0, fought, moved, stirred], "71st": [F10, north, line, 20, 3, 2, 0, moved, shot_at, stirred], Car: [M9, south, open, 9, 0, 3, 0, fired, fled, moved, stirred], Md: [F8, south, line, 16, 0, 1, 0, fired, moved, stirred], Del: [K9, south, line, 12, 2, 3, 0, fought, moved, stirred]}, fights: [["7th", Mil1]], agenda: [{step: follow_up, piece: "17LD", target: Del, square: J10}, {step: follow_up, piece: Leg, target: Del, square: J10}]}}
end: of save
