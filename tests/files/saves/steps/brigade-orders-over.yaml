# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 524}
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
  turn: 7
  first: defender
  phasing: defender
  step: over
  outcome: [attacker, broken, ""]
  units:
    "7th": [gone, south, line, 13, 3, 2, 0, blown, failed, fled, moved, routing, stirred, tested]
    Leg: [I10, north, line, 16, 3, 0, 0, blown, victorious]
    Guns: [H10, north, unlimbered, 4, 0, 0, 0]
    Lt: [J10, north, line, 12, 3, 0, 0, blown]
    Flk: [K8, west, open, 9, 1, 0, 0]
    "17LD": [G11, west, line, 4, 3, 0, 0, blown, retreating]
    "71st": [G9, north, line, 17, 2, 0, 0]
    LC1: [F11, north, line, 8, 0, 0, 0]
    LC2: [I11, west, line, 8, 3, 0, 0, blown]
    Geo: [gone, south, open, 9, 0, 3, 0, fled, moved, stirred]
    Car: [gone, south, open, 9, 0, 3, 0, fled, moved, stirred]
    Mil1: [gone, south, line, 14, 3, 2, 0, blown, fled, moved, stirred]
    Mil2: [gone, east, line, 10, 3, 2, 0, blown, failed, fled, moved, panic, routing, stirred, tested]
    Mil3: [gone, south, line, 16, 3, 2, 0, blown, fled, moved, stirred]
    Md: [G10, south, line, 16, 3, 0, 0, blown]
    Del: [gone, east, line, 4, 3, 2, 0, blown, failed, fled, moved, routing, stirred, tested]
    Va: [H7, south, line, 14, 3, 0, 0, blown]
    Trip: [J8, south, line, 14, 3, 0, 0, blown]
    Tate: [I8, south, line, 16, 0, 0, 0]
    "3LD": [I9, south, line, 6, 3, 0, 0, blown, retreating]
    McC: [gone, north, line, 6, 3, 4, 0, blown, fled, moved, retreating, stirred]
    Vol: [H8, south, line, 3, 3, 0, 0, blown, retreating]
  commanders:
    Tarl: [I11, attached]
    Newm: [G9, attached]
    Net: [J10, attached]
    McAr: [F11, attached]
    Morg: [D7]
    Pick: [I8, attached]
    How: [I8, attached]
    Wash: [H7, attached]
  spent: []
  waiting: []
  fights: []
  group: []
  agenda: []
  taken: []
  broken: [[defender, 1], [defender, 3]]
  orders:
    Newm: [engage, "on", How, rear]
    Net: [engage, "on", How, rear]
    McAr: [assault, "on", Wash, rear]
    Pick: [engage, "on", Net, rear]
    How: [assault, "on", Net, rear]
    Wash: [engage, "on", Newm, rear]
  asked: []
  chases: []
history:
  - {events: [{moved: ride, piece: Newm, squares: [I10, H10, G9]}], changes: {turn: 7, first: defender, phasing: attacker, step: move, units: {"7th": [G14, south, line, 13, 3, 2, 0, blown, failed, fled, moved, routing, stirred], Leg: [I10, north, line, 16, 2, 3, 0, charging, moved, stirred], Guns: [H10, north, unlimbered, 4, 0, 1, 0, moved, stirred], Lt: [J10, north, line, 12, 3, 0, 0, blown], Flk: [K8, west, open, 9, 1, 3, 0, moved, stirred], "17LD": [G11, west, line, 4, 3, 4, 0, blown, fled, moved, retreating, stirred], "71st": [G9, north, line, 17, 2, 1, 0, moved, stirred], LC1: [F11, north, line, 8, 0, 0, 0], LC2: [I11, west, line, 8, 3, 4, 0, blown, moved, stirred], Geo: [gone, south, open, 9, 0, 3, 0, fled, moved, stirred], Car: [gone, south, open, 9, 0, 3, 0, fled, moved, stirred], Mil1: [gone, south, line, 14, 3, 2, 0, blown, fled, moved, stirred], Mil2: [gone, east, line, 10, 3, 2, 0, blown, failed, fled, moved, panic, routing, stirred, tested], Mil3: [gone, south, line, 16, 3, 2, 0, blown, fled, moved, stirred], Md: [G10, south, line, 16, 3, 1, 0, blown, moved, stirred], Del: [M8, east, line, 4, 3, 2, 0, blown, failed, fled, moved, routing, stirred], Va: [H7, north, line, 14, 3, 2, 0, blown, fled, moved, routing, stirred], Trip: [J8, south, line, 14, 3, 1, 0, blown, moved, stirred], Tate: [I8, south, line, 16, 0, 2, 0, moved, stirred], "3LD": [I9, south, line, 8, 3, 4, 0, moved, stirred], McC: [gone, north, line, 6, 3, 4, 0, blown, fled, moved, retreating, stirred], Vol: [H8, south, line, 6, 3, 0, 0, moved]}, commanders: {Tarl: [I11, moved], Newm: [G9, moved], Net: [J10, moved], McAr: [F11, attached], Morg: [D7, moved], Pick: [I8, moved, attached], How: [I8, moved, attached], Wash: [H7, moved, attached]}, fights: [[Leg, "3LD"]], broken: [[defender, 1]], orders: {Newm: [engage, "on", How, rear], Net: [engage, "on", How, rear], McAr: [assault, "on", Wash, rear], Pick: [engage, "on", Net, rear], How: [assault, "on", Net, rear], Wash: [engage, "on", Newm, rear]}, asked: [Leg, Vol, Wash]}}
  - {action: end, side: attacker, events: [], changes: {phasing: defender, step: fire, commanders: {Tarl: [I11, moved, attached], Newm: [G9, moved, attached], Net: [J10, moved, attached]}}}
  - {action: fire Trip Lt, side: defender, events: [{rolled: volley no effect, side: defender, dice: [1, 6], needed: 11, success: false, piece: Trip, target: Lt, squares: [J8, J10], modifiers: [[Disruption, -3], [It has moved, -1]]}], changes: {units: {Lt: [J10, north, line, 12, 3, 0, 0, blown, shot_at], Trip: [J8, south, line, 14, 3, 1, 0, blown, fired, moved, stirred]}}}
  - {action: end, side: defender, events: [{rolled: volley no effect, side: defender, dice: [5, 1], needed: 8, success: false, piece: Md, target: LC1, squares: [G10, F11], modifiers: [[Elite, 2], [Disruption, -3], [Short range, 1], [It has moved, -1]]}], changes: {phasing: attacker, units: {LC1: [F11, north, line, 8, 0, 0, 0, shot_at], Md: [G10, south, line, 16, 3, 1, 0, blown, fired, moved, stirred]}}}
  - {action: end, side: attacker, events: [{rolled: volley two hits, side: attacker, dice: [5, 4], needed: 6, success: true, piece: Guns, target: Vol, squares: [H10, H8], modifiers: [[Line, 1], [Canister, 1], [It has moved, -1]]}, {changed: killed 2, piece: Vol, squares: [H8]}, {rolled: volley no effect, side: attacker, dice: [5, 1], needed: 8, success: false, piece: Lt, target: Trip, squares: [J10, J8], modifiers: [[Elite, 2], [Disruption, -3]]}, {rolled: skirmish, side: attacker, dice: [1, 5, 4], needed: 6, success: false, piece: Flk, target: Trip, squares: [K8, J8]}, {rolled: volley one hit, side: attacker, dice: [3, 6], needed: 8, success: true, piece: "71st", target: Vol, squares: [G9, H8], modifiers: [[Line, 1], [Disruption, -2], [Short range, 1], [It has moved, -1]]}, {changed: killed 1, piece: Vol, squares: [H8]}, {rolled: clash scores 11, side: attacker, dice: [4, 5], needed: 0, success: false, piece: Leg, squares: [I10], modifiers: [[Line, 1], [Disruption, -2], [Charging, 1], [Two to one, 2]]}, {rolled: answer loses by 6, side: defender, dice: [2, 3], needed: 11, success: false, piece: "3LD", squares: [I9], modifiers: [[Line, 1], [Disruption, -3], [Cavalry against foot, 2]]}, {changed: disrupted 1, piece: Leg, squares: [I10]}, {changed: killed 2, piece: "3LD", squares: [I9]}, {changed: retreating, piece: "3LD", squares: [I9]}, {rolled: test_rally runs on, side: defender, dice: [5, 1], needed: 8, success: false, piece: Del, squares: [M8], modifiers: [[Elite, 2], [Disruption, -3], [Losses, -2]]}, {removed: dispersed, piece: Del, squares: [M8]}, {rolled: test_rally rallies, side: defender, dice: [5, 2], needed: 7, success: true, piece: Va, squares: [H7], modifiers: [[Disruption, -3], [General, 1]]}, {changed: rallied, piece: Va, squares: [H7]}, {changed: face south, piece: Va, squares: [H7]}, {rolled: test_panic halts, side: defender, dice: [2, 4], needed: 8, success: false, piece: Trip, squares: [J8], modifiers: [[Disruption, -3]]}, {rolled: test_losses retreats, side: defender, dice: [2, 5], needed: 11, success: false, piece: Vol, squares: [H8], modifiers: [[Militia, -1], [Disruption, -3], [Losses, -2]]}, {changed: retreating, piece: Vol, squares: [H8]}, {rolled: test_rally runs on, side: attacker, dice: [4, 2], needed: 7, success: false, piece: "7th", squares: [G14], modifiers: [[Line, 1], [Disruption, -3]]}, {removed: dispersed, piece: "7th", squares: [G14]}, {rolled: test_rally runs on, side: attacker, dice: [4, 1], needed: 8, success: false, piece: "17LD", squares: [G11], modifiers: [[Line, 1], [Disruption, -3], [Losses, -1]]}, {changed: brigade, piece: Wash, squares: [H7]}, {ended: broken, winner: attacker}], changes: {phasing: defender, step: over, outcome: [attacker, broken, ""], units: {"7th": [gone, south, line, 13, 3, 2, 0, blown, failed, fled, moved, routing, stirred, tested], Leg: [I10, north, line, 16, 3, 0, 0, blown, victorious], Guns: [H10, north, unlimbered, 4, 0, 0, 0], Lt: [J10, north, line, 12, 3, 0, 0, blown], Flk: [K8, west, open, 9, 1, 0, 0], "17LD": [G11, west, line, 4, 3, 0, 0, blown, retreating], "71st": [G9, north, line, 17, 2, 0, 0], LC1: [F11, north, line, 8, 0, 0, 0], LC2: [I11, west, line, 8, 3, 0, 0, blown], Md: [G10, south, line, 16, 3, 0, 0, blown], Del: [gone, east, line, 4, 3, 2, 0, blown, failed, fled, moved, routing, stirred, tested], Va: [H7, south, line, 14, 3, 0, 0, blown], Trip: [J8, south, line, 14, 3, 0, 0, blown], Tate: [I8, south, line, 16, 0, 0, 0], "3LD": [I9, south, line, 6, 3, 0, 0, blown, retreating], Vol: [H8, south, line, 3, 3, 0, 0, blown, retreating]}, commanders: {Tarl: [I11, attached], Newm: [G9, attached], Net: [J10, attached], Morg: [D7], Pick: [I8, attached], How: [I8, attached], Wash: [H7, attached]}, fights: [], broken: [[defender, 1], [defender, 3]], asked: []}}
end: of save
