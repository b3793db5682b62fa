# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 201}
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
  phasing: attacker
  step: bonus
  outcome: []
  units:
    "7th": [G10, north, line, 16, 2, 0, 0, victorious]
    Leg: [I10, north, line, 16, 1, 0, 0, victorious]
    Guns: [I12, east, limbered, 4, 1, 0, 0]
    Lt: [K11, north, line, 12, 0, 0, 0]
    Flk: [J11, north, open, 9, 1, 0, 0]
    "17LD": [J12, north, line, 6, 0, 0, 0]
    "71st": [F12, north, line, 20, 1, 0, 0]
    LC1: [E12, north, line, 8, 2, 0, 0]
    LC2: [H10, north, line, 8, 3, 4, 0, blown, moved, stirred]
    Geo: [A10, south, open, 9, 0, 3, 0, fled, moved, stirred]
    Car: [M9, south, open, 9, 0, 3, 0, fled, moved, stirred]
    Mil1: [G9, north, line, 16, 3, 2, 0, fled, moved, retreating, stirred]
    Mil2: [H9, north, line, 10, 3, 2, 6, blown, fled, mauled, moved, routing, stirred]
    Mil3: [I7, north, line, 16, 3, 2, 0, blown, fled, moved, routing, stirred]
    Md: [G7, south, line, 16, 0, 0, 0]
    Del: [J8, south, line, 12, 1, 0, 0]
    Va: [G8, south, line, 16, 0, 0, 0]
    Trip: [I8, south, line, 16, 2, 0, 0]
    Tate: [H6, south, line, 16, 0, 0, 0]
    "3LD": [H7, south, line, 8, 1, 0, 0]
    McC: [I4, north, line, 6, 3, 4, 0, fled, moved, retreating, stirred]
    Vol: [H8, south, line, 6, 1, 0, 0]
  commanders:
    Tarl: [H10, done, attached]
    Newm: [I10, done, attached]
    Net: [I12, done, attached]
    McAr: [G10, done, attached]
    Morg: [G8, done, attached]
    Pick: [H9, attached]
    How: [H8, done, attached]
    Wash: [I4, attached]
  spent: []
  waiting: []
  fights: []
  group: []
  agenda: []
  taken: []
  broken: [[defender, 1]]
  orders:
    Newm: [assault, "on", Pick, rear]
    Net: [engage, "on", Pick, rear]
    McAr: [assault, "on", Wash, rear]
    Pick: [engage, "on", Net, rear]
    How: [engage, "on", Newm, rear]
    Wash: [engage, "on", Newm, rear]
  asked: []
  chases: []
history:
  - {events: [{rolled: dispatch assault, side: attacker, dice: [5, 2], needed: 7, success: true, piece: Tarl, squares: [H10]}, {changed: order assault, piece: McAr, squares: [G10]}], changes: {turn: 3, first: defender, phasing: attacker, step: command, units: {"7th": [G10, north, line, 16, 2, 0, 0, victorious], Leg: [I10, north, line, 16, 1, 0, 0, victorious], Guns: [I12, east, limbered, 4, 1, 0, 0], Lt: [K11, north, line, 12, 0, 0, 0], Flk: [J11, north, open, 9, 1, 0, 0], "17LD": [J12, north, line, 6, 0, 0, 0], "71st": [F12, north, line, 20, 1, 0, 0], LC1: [E12, north, line, 8, 2, 0, 0], LC2: [H10, north, line, 8, 3, 0, 0, blown, victorious], Geo: [F10, south, open, 9, 0, 0, 0], Car: [J10, south, open, 9, 0, 0, 0], Mil1: [G9, south, line, 16, 2, 0, 0, retreating], Mil2: [H9, south, line, 16, 3, 0, 0, blown, routing], Mil3: [I9, south, line, 16, 3, 0, 0, blown, routing], Md: [G7, south, line, 16, 0, 0, 0], Del: [J8, south, line, 12, 1, 0, 0], Va: [G8, south, line, 16, 0, 0, 0], Trip: [I8, south, line, 16, 2, 0, 0], Tate: [H6, south, line, 16, 0, 0, 0], "3LD": [H7, south, line, 8, 1, 0, 0], McC: [I7, south, line, 6, 2, 0, 0, retreating], Vol: [H8, south, line, 6, 1, 0, 0]}, commanders: {Tarl: [H10, done, attached], Newm: [I10, attached], Net: [I12, attached], McAr: [G10, done, attached], Morg: [G8, done, attached], Pick: [H9, attached], How: [H8, done, attached], Wash: [I7, attached]}, broken: [[defender, 1]], orders: {Newm: [assault, "on", Pick, rear], Net: [engage, "on", Pick, rear], McAr: [assault, "on", Wash, rear], Pick: [engage, "on", Net, rear], How: [engage, "on", Newm, rear], Wash: [engage, "on", Newm, rear]}, chases: [[LC2, Mil2]]}}
  - {action: order Newm engage, side: attacker, events: [], changes: {agenda: [{step: object, piece: Newm, how: engage, formation: rear, cause: Newm}]}}
  - {action: on Newm Tate, side: attacker, events: [{rolled: resolve no change, side: attacker, dice: [3, 1], needed: 9, success: false, piece: Newm, squares: [I10]}], changes: {commanders: {Newm: [I10, done, attached]}, agenda: []}}
  - {action: order Net engage, side: attacker, events: [], changes: {agenda: [{step: object, piece: Net, how: engage, formation: rear, cause: Net}]}}
  - {action: on Net Md, side: attacker, events: [{rolled: resolve no change, side: attacker, dice: [2, 3], needed: 9, success: false, piece: Net, squares: [I12]}, {rolled: "retire 12\"", side: defender, dice: [2, 1, 5, 4], needed: 0, success: true, piece: Car, squares: [J10]}, {moved: retire, piece: Car, squares: [J10, K9, L9, M9]}, {rolled: "retire 18\"", side: defender, dice: [4, 5, 5, 4], needed: 0, success: true, piece: Geo, squares: [F10]}, {moved: retire, piece: Geo, squares: [F10, E10, D10, C10, B10, A10]}, {rolled: "flee 12\"", side: defender, dice: [3, 5, 3, 1], needed: 0, success: true, piece: McC, squares: [I7]}, {changed: disrupted 1, piece: McC, squares: [I7]}, {moved: flee, piece: McC, squares: [I7, I6, I5, I4]}, {moved: follow, piece: Wash, squares: [I7, I6, I5, I4]}, {changed: face north, piece: McC, squares: [I4]}, {rolled: "flee 5\"", side: defender, dice: [3, 2], needed: 0, success: true, piece: Mil1, squares: [G9]}, {changed: disrupted 1, piece: Mil1, squares: [G9]}, {changed: face north, piece: Mil1, squares: [G9]}, {rolled: "flee 7\"", side: defender, dice: [4, 3], needed: 0, success: true, piece: Mil2, squares: [H9]}, {changed: face north, piece: Mil2, squares: [H9]}, {rolled: "flee 8\"", side: defender, dice: [3, 5], needed: 0, success: true, piece: Mil3, squares: [I9]}, {moved: flee, piece: Mil3, squares: [I9, I8, I7]}, {changed: face north, piece: Mil3, squares: [I7]}, {rolled: "pursue 14\"", side: attacker, dice: [2, 4, 3, 5], needed: 0, success: true, piece: LC2, squares: [H10]}, {rolled: sabres 6 cut down, side: attacker, dice: [6], needed: 0, success: true, piece: LC2, target: Mil2, squares: [H10, H9]}, {changed: killed 6, piece: Mil2, squares: [H9]}], changes: {step: bonus, units: {LC2: [H10, north, line, 8, 3, 4, 0, blown, moved, stirred], Geo: [A10, south, open, 9, 0, 3, 0, fled, moved, stirred], Car: [M9, south, open, 9, 0, 3, 0, fled, moved, stirred], Mil1: [G9, north, line, 16, 3, 2, 0, fled, moved, retreating, stirred], Mil2: [H9, north, line, 10, 3, 2, 6, blown, fled, mauled, moved, routing, stirred], Mil3: [I7, north, line, 16, 3, 2, 0, blown, fled, moved, routing, stirred], McC: [I4, north, line, 6, 3, 4, 0, fled, moved, retreating, stirred]}, commanders: {Net: [I12, done, attached], Wash: [I4, attached]}, agenda: [], chases: []}}
end: of save
