# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 66}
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
  turn: 1
  first: attacker
  phasing: defender
  step: fire
  outcome: []
  units:
    "7th": [G12, north, line, 16, 0, 2, 0, moved, stirred]
    Leg: [I12, north, line, 16, 0, 2, 0, moved, stirred]
    Guns: [H12, north, limbered, 4, 1, 2, 0, moved, stirred]
    Lt: [J13, north, line, 12, 0, 1, 0, moved, stirred]
    Flk: [K12, north, open, 9, 0, 3, 0, moved, stirred]
    "17LD": [J12, north, line, 6, 1, 4, 0, moved, stirred]
    "71st": [F14, north, line, 20, 1, 2, 0, moved, stirred]
    LC1: [E12, north, line, 8, 2, 4, 0, moved, stirred]
    LC2: [F12, north, line, 8, 0, 4, 0, moved, stirred]
    Geo: [F10, south, open, 9, 0, 1, 0, moved, stirred]
    Car: [J10, south, open, 9, 0, 1, 0, moved, stirred]
    Mil1: [G9, south, line, 16, 0, 2, 0, moved, stirred]
    Mil2: [H9, south, line, 16, 0, 2, 0, moved, stirred]
    Mil3: [I9, south, line, 16, 0, 2, 0, moved, stirred]
    Md: [G6, south, line, 16, 0, 2, 0, moved, stirred]
    Del: [I6, south, line, 12, 1, 2, 0, moved, stirred]
    Va: [F6, south, line, 16, 0, 2, 0, moved, stirred]
    Trip: [J6, south, line, 16, 1, 2, 0, moved, stirred]
    Tate: [H6, south, line, 16, 0, 2, 0, moved, stirred]
    "3LD": [I5, south, line, 8, 1, 4, 0, moved, stirred]
    McC: [I4, south, line, 6, 1, 4, 0, moved, stirred]
    Vol: [H4, south, line, 6, 1, 4, 0, moved, stirred]
  commanders:
    Tarl: [K12, done, moved, attached]
    Newm: [I12, moved, attached]
    Net: [J13, attached]
    McAr: [E12, done, moved, attached]
    Morg: [I6, done, moved, attached]
    Pick: [G9, done, moved, attached]
    How: [J7, done, moved]
    Wash: [H6, moved, attached]
  spent: []
  waiting: []
  fights: []
  group: []
  agenda: []
  taken: []
  broken: []
  orders:
    Newm: [assault, "on", Pick, rear]
    Net: [engage, "on", Pick, rear]
    McAr: [support, "on", Newm, left]
    Pick: [engage, "on", Net, rear]
    How: [engage, "on", Newm, rear]
    Wash: [support, "on", How, rear]
  asked: []
  chases: []
history:
  - {events: [], changes: {turn: 1, first: attacker, phasing: defender, step: move, units: {"7th": [G12, north, line, 16, 0, 2, 0, moved, stirred], Leg: [I12, north, line, 16, 0, 2, 0, moved, stirred], Guns: [H12, north, limbered, 4, 1, 2, 0, moved, stirred], Lt: [J13, north, line, 12, 0, 1, 0, moved, stirred], Flk: [K12, north, open, 9, 0, 3, 0, moved, stirred], "17LD": [J12, north, line, 6, 1, 4, 0, moved, stirred], "71st": [F14, north, line, 20, 1, 2, 0, moved, stirred], LC1: [E12, north, line, 8, 2, 4, 0, moved, stirred], LC2: [F12, north, line, 8, 0, 4, 0, moved, stirred], Geo: [F10, south, open, 9, 0, 1, 0, moved, stirred], Car: [J9, south, open, 9, 0, 0, 0], Mil1: [G9, south, line, 16, 0, 2, 0, moved, stirred], Mil2: [H9, south, line, 16, 0, 2, 0, moved, stirred], Mil3: [I9, south, line, 16, 0, 2, 0, moved, stirred], Md: [G6, south, line, 16, 0, 2, 0, moved, stirred], Del: [I6, south, line, 12, 1, 2, 0, moved, stirred], Va: [F6, south, line, 16, 0, 2, 0, moved, stirred], Trip: [J6, south, line, 16, 1, 2, 0, moved, stirred], Tate: [H6, south, line, 16, 0, 2, 0, moved, stirred], "3LD": [I5, south, line, 8, 1, 4, 0, moved, stirred], McC: [I4, south, line, 6, 1, 4, 0, moved, stirred], Vol: [H4, south, line, 6, 1, 4, 0, moved, stirred]}, commanders: {Tarl: [K12, done, moved, attached], Newm: [I12, moved, attached], Net: [J13, attached], McAr: [E12, done, moved, attached], Morg: [H3, done], Pick: [H9, done, attached], How: [J7, done, moved], Wash: [I5, attached]}, agenda: [{step: face, piece: Car, square: J10}], orders: {Newm: [assault, "on", Pick, rear], Net: [engage, "on", Pick, rear], McAr: [support, "on", Newm, left], Pick: [engage, "on", Net, rear], How: [engage, "on", Newm, rear], Wash: [support, "on", How, rear]}}}
  - {action: face Car south, side: defender, events: [{rolled: "march 4\"", side: defender, dice: [4], needed: 2, success: true, piece: Car, squares: [J9]}, {moved: move, piece: Car, squares: [J9, J10]}], changes: {units: {Car: [J10, south, open, 9, 0, 1, 0, moved, stirred]}, agenda: []}}
  - {action: move Morg I6, side: defender, events: [{moved: ride, piece: Morg, squares: [H3, H4, H5, I6]}], changes: {commanders: {Morg: [I6, done, moved]}}}
  - {action: move Pick G9, side: defender, events: [{moved: ride, piece: Pick, squares: [H9, G9]}], changes: {commanders: {Pick: [G9, done, moved]}}}
  - {action: move Wash H6, side: defender, events: [{moved: ride, piece: Wash, squares: [I5, H6]}], changes: {step: fire, commanders: {Morg: [I6, done, moved, attached], Pick: [G9, done, moved, attached], Wash: [H6, moved, attached]}}}
end: of save
