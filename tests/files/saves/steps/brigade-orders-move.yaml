# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 12}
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
  phasing: attacker
  step: move
  outcome: []
  units:
    "7th": [G14, north, line, 16, 0, 0, 0]
    Leg: [I14, north, line, 16, 0, 0, 0]
    Guns: [H14, north, limbered, 4, 0, 0, 0]
    Lt: [J14, north, line, 12, 0, 0, 0]
    Flk: [K14, north, open, 9, 0, 0, 0]
    "17LD": [L15, north, line, 6, 0, 0, 0]
    "71st": [F15, north, line, 20, 0, 0, 0]
    LC1: [E15, north, line, 8, 0, 0, 0]
    LC2: [D15, north, line, 8, 0, 0, 0]
    Geo: [F9, south, open, 9, 0, 0, 0]
    Car: [J9, south, open, 9, 0, 0, 0]
    Mil1: [G7, south, line, 16, 0, 0, 0]
    Mil2: [H7, south, line, 16, 0, 0, 0]
    Mil3: [I7, south, line, 16, 0, 0, 0]
    Md: [G4, south, line, 16, 0, 0, 0]
    Del: [I4, south, line, 12, 0, 0, 0]
    Va: [F4, south, line, 16, 0, 0, 0]
    Trip: [J4, south, line, 16, 0, 0, 0]
    Tate: [H4, south, line, 16, 0, 0, 0]
    "3LD": [H1, south, line, 8, 0, 0, 0]
    McC: [I1, south, line, 6, 0, 0, 0]
    Vol: [G1, south, line, 6, 0, 0, 0]
  commanders:
    Tarl: [H15, done]
    Newm: [G14, attached]
    Net: [J14, attached]
    McAr: [F15, done, attached]
    Morg: [H3, done]
    Pick: [H7, done, attached]
    How: [G4, done, attached]
    Wash: [H1, attached]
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
  - {events: [], changes: {turn: 1, first: attacker, phasing: defender, step: command, units: {"7th": [G14, north, line, 16, 0, 0, 0], Leg: [I14, north, line, 16, 0, 0, 0], Guns: [H14, north, limbered, 4, 0, 0, 0], Lt: [J14, north, line, 12, 0, 0, 0], Flk: [K14, north, open, 9, 0, 0, 0], "17LD": [L15, north, line, 6, 0, 0, 0], "71st": [F15, north, line, 20, 0, 0, 0], LC1: [E15, north, line, 8, 0, 0, 0], LC2: [D15, north, line, 8, 0, 0, 0], Geo: [F9, south, open, 9, 0, 0, 0], Car: [J9, south, open, 9, 0, 0, 0], Mil1: [G7, south, line, 16, 0, 0, 0], Mil2: [H7, south, line, 16, 0, 0, 0], Mil3: [I7, south, line, 16, 0, 0, 0], Md: [G4, south, line, 16, 0, 0, 0], Del: [I4, south, line, 12, 0, 0, 0], Va: [F4, south, line, 16, 0, 0, 0], Trip: [J4, south, line, 16, 0, 0, 0], Tate: [H4, south, line, 16, 0, 0, 0], "3LD": [H1, south, line, 8, 0, 0, 0], McC: [I1, south, line, 6, 0, 0, 0], Vol: [G1, south, line, 6, 0, 0, 0]}, commanders: {Tarl: [H15, done], Newm: [G14, attached], Net: [J14, attached], McAr: [F15, done, attached], Morg: [H3, done], Pick: [H7, attached], How: [G4, done, attached], Wash: [H1, attached]}, agenda: [{step: object, piece: Pick, how: engage, formation: rear, cause: Pick}], orders: {Newm: [assault, "on", Pick, rear], Net: [engage, "on", Pick, rear], McAr: [support, "on", Newm, left], Pick: [hold, at, H7, rear], How: [engage, "on", Newm, rear], Wash: [support, "on", How, rear]}}}
  - {action: on Pick Lt, side: defender, events: [{rolled: resolve engage, side: defender, dice: [4, 5], needed: 9, success: true, piece: Pick, squares: [H7]}, {changed: order engage, piece: Pick, squares: [H7]}], changes: {commanders: {Pick: [H7, done, attached]}, agenda: [], orders: {Pick: [engage, "on", Net, rear]}}}
  - {action: end, side: defender, events: [], changes: {phasing: attacker, step: charge}}
  - {action: end, side: attacker, events: [], changes: {phasing: defender}}
  - {action: end, side: defender, events: [], changes: {phasing: attacker, step: move}}
end: of save
