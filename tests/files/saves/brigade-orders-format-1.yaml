# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: captain}
dice: {seed: 117, rolled: 64}
scenario:
  title: The crossroads
  briefing: Take the crossroads before nightfall.
  ruleset: brigade-orders
  options: {turns: 6}
  map:
    size: [10, 12]
    squares: {J3: building, D4: road, F4: earthworks, A5: wood, D5: road, H6: rough, B8: hill}
    edges: {C4-C5: fence, E6-E7: stream}
    bridges: []
    fortified: []
    objectives: [D4]
  attacker:
    name: Crown forces
    units:
      - {id: Earl, kind: commander_in_chief, quality: excellent, at: E9}
      - {id: Div, kind: general, division: 1, at: D9}
      - {id: Webb, kind: brigadier, division: 1, order: assault, object: Otho, at: D7, name: Webster}
      - {id: Gren, kind: foot, grade: elite, at: D7}
      - {id: Hess, kind: foot, figures: 20, at: C7}
      - {id: Gun, kind: guns, at: B8}
      - {id: Ban, kind: brigadier, brigade: 2, division: 1, order: support, object: Webb, side: right, at: G8}
      - {id: Drag, kind: cavalry, brigade: 2, at: G8}
      - {id: Jag, kind: skirmishers, brigade: 2, weapon: rifle, bayonets: false, at: F7, name: Jägers}
      - {id: Late, kind: foot, brigade: 2, formation: column, arrives: 5, at: D12}
  defender:
    name: Americans
    units:
      - {id: Otho, kind: brigadier, object: D4, at: D4}
      - {id: Mary, kind: foot, at: D4}
      - {id: Dela, kind: foot, at: C4}
      - {id: Six, kind: guns, at: F4}
      - {id: Pick, kind: brigadier, brigade: 2, quality: poor, order: engage, object: Ban, at: G4}
      - {id: Mil, kind: foot, brigade: 2, grade: militia, bayonets: false, at: G5}
      - {id: Rif, kind: skirmishers, brigade: 2, grade: second_line, weapon: rifle, at: H5}
      - {id: Levy, kind: foot, brigade: 2, grade: levy, at: H3}
position:
  turn: 2
  first: defender
  phasing: defender
  step: melees
  outcome: []
  units:
    Gren: [F4, north, line, 16, 2, 0, 0, fought]
    Hess: [C5, north, line, 20, 3, 3, 0, fought, moved, stirred]
    Gun: [B8, north, unlimbered, 4, 0, 0, 0]
    Drag: [G7, north, line, 8, 2, 0, 0, fought, victorious]
    Jag: [F7, north, open, 9, 0, 0, 0, fired, shot_at]
    Late: [gone, north, column, 16, 0, 0, 0]
    Mary: [E6, south, line, 16, 1, 0, 0, fired, panic, shot_at]
    Dela: [C3, south, line, 16, 1, 0, 0, fought]
    Six: [F2, south, unlimbered, 4, 2, 0, 0, fought]
    Mil: [G6, south, line, 15, 3, 0, 1, fought, mauled, routing]
    Rif: [H5, south, open, 9, 0, 0, 0, panic]
    Levy: [H3, south, line, 16, 0, 0, 0]
  commanders:
    Earl: [G10]
    Div: [D9]
    Webb: [F4, attached]
    Ban: [D8]
    Otho: [F2, moved, attached]
    Pick: [F6, moved]
  spent: []
  waiting: [Late]
  fights: []
  group: []
  agenda:
    - {step: follow_up, piece: Hess, target: Dela, square: C4}
  taken: []
  broken: []
  orders:
    Webb: [assault, "on", Otho, rear]
    Ban: [engage, "on", Otho, rear]
    Otho: [hold, at, D7, rear]
    Pick: [engage, "on", Ban, rear]
  asked: [Hess, Mary, Otho]
  chases: [[Drag, Mil]]
history:
  - {events: [{began: round, side: attacker, turn: 1}, {rolled: initiative scores 12, side: attacker, dice: [5, 6], needed: 0, success: false, modifiers: [[Commander's quality, 1]]}, {rolled: rival goes second, side: defender, dice: [4, 3], needed: 12, success: false}], changes: {turn: 1, first: attacker, phasing: attacker, step: command, units: {Gren: [D7, north, line, 16, 0, 0, 0], Hess: [C7, north, line, 20, 0, 0, 0], Gun: [B8, north, unlimbered, 4, 0, 0, 0], Drag: [G8, north, line, 8, 0, 0, 0], Jag: [F7, north, open, 9, 0, 0, 0], Late: [gone, north, column, 16, 0, 0, 0], Mary: [D4, south, line, 16, 0, 0, 0], Dela: [C4, south, line, 16, 0, 0, 0], Six: [F4, south, unlimbered, 4, 0, 0, 0], Mil: [G5, south, line, 16, 0, 0, 0], Rif: [H5, south, open, 9, 0, 0, 0], Levy: [H3, south, line, 16, 0, 0, 0]}, commanders: {Earl: [E9], Div: [D9], Webb: [D7, attached], Ban: [G8, attached], Otho: [D4, attached], Pick: [G4]}, waiting: [Late], orders: {Webb: [assault, "on", Otho, rear], Ban: [support, "on", Webb, right], Otho: [hold, at, D4, rear], Pick: [engage, "on", Ban, rear]}}}
  - {action: order Ban engage, side: attacker, events: [], changes: {agenda: [{step: object, piece: Ban, how: engage, formation: rear, cause: Earl}]}}
  - {action: on Ban Dela, side: attacker, events: [{rolled: dispatch engage, side: attacker, dice: [4, 3], needed: 6, success: true, piece: Earl, squares: [E9], modifiers: [[Earl's quality, 1]]}, {changed: order engage, piece: Ban, squares: [G8]}], changes: {commanders: {Earl: [E9, done], Ban: [G8, done, attached]}, agenda: [], orders: {Ban: [engage, "on", Otho, rear]}}}
  - {action: end, side: attacker, events: [], changes: {phasing: defender}}
  - {action: order Pick engage, side: defender, events: [], changes: {agenda: [{step: object, piece: Pick, how: engage, formation: rear, cause: Pick}]}}
  - {action: on Pick Jag, side: defender, events: [{rolled: resolve no change, side: defender, dice: [4, 4], needed: 10, success: false, piece: Pick, squares: [G4], modifiers: [[Pick's quality, -1]]}], changes: {commanders: {Pick: [G4, done]}, agenda: []}}
  - {action: order Otho hold, side: defender, events: [], changes: {agenda: [{step: object, piece: Otho, how: hold, formation: rear, cause: Otho}]}}
  - {action: at Otho D7, side: defender, events: [{rolled: resolve hold, side: defender, dice: [3, 6], needed: 9, success: true, piece: Otho, squares: [D4]}, {changed: order hold, piece: Otho, squares: [D4]}], changes: {phasing: attacker, step: charge, commanders: {Otho: [D4, done, attached]}, agenda: [], orders: {Otho: [hold, at, D7, rear]}}}
  - {action: charge Hess Mary, side: attacker, events: [{aimed: charge, piece: Hess, target: Mary, squares: [C7, D4]}, {rolled: test_charge passes, side: attacker, dice: [6, 2], needed: 4, success: true, piece: Hess, squares: [C7], modifiers: [[Line, 1]]}, {rolled: "dash 2\"", side: attacker, dice: [2], needed: 7, success: false, piece: Hess, squares: [C7]}, {changed: disrupted 1, piece: Hess, squares: [C7]}, {rolled: "dash 6\"", side: attacker, dice: [4], needed: 7, success: false, piece: Hess, squares: [C7]}, {moved: short, piece: Hess, squares: [C7, C6]}], changes: {units: {Hess: [C6, north, line, 20, 1, 3, 0, moved, stirred]}, asked: [Hess]}}
  - {action: charge Gren Six, side: attacker, events: [{aimed: charge, piece: Gren, target: Six, squares: [D7, F4]}, {rolled: test_charge passes, side: attacker, dice: [6, 3], needed: 2, success: true, piece: Gren, squares: [D7], modifiers: [[Elite, 2], [General, 1]]}, {rolled: "dash 4\"", side: attacker, dice: [4], needed: 9, success: false, piece: Gren, squares: [D7]}, {rolled: "dash 9\"", side: attacker, dice: [5], needed: 9, success: true, piece: Gren, squares: [D7]}, {moved: charge, piece: Gren, squares: [D7, E6, F5]}, {moved: follow, piece: Webb, squares: [D7, E6, F5]}], changes: {units: {Gren: [F5, north, line, 16, 0, 3, 0, charging, moved, stirred]}, commanders: {Webb: [F5, attached]}, agenda: [{step: react, piece: Six, target: Gren}], asked: [Gren, Hess]}}
  - {action: end, side: defender, events: [], changes: {fights: [[Gren, Six]], agenda: []}}
  - {action: charge Drag Mil, side: attacker, events: [{aimed: charge, piece: Drag, target: Mil, squares: [G8, G5]}, {rolled: test_charge passes, side: attacker, dice: [6, 6], needed: 3, success: true, piece: Drag, squares: [G8], modifiers: [[Line, 1], [General, 1]]}, {rolled: "dash 4\"", side: attacker, dice: [4], needed: 6, success: false, piece: Drag, squares: [G8]}, {rolled: "dash 8\"", side: attacker, dice: [4], needed: 6, success: true, piece: Drag, squares: [G8]}, {moved: charge, piece: Drag, squares: [G8, G7, G6]}, {moved: follow, piece: Ban, squares: [G8, G7, G6]}], changes: {units: {Drag: [G6, north, line, 8, 0, 5, 0, charging, moved, stirred]}, commanders: {Ban: [G6, done, attached]}, agenda: [{step: react, piece: Mil, target: Drag}], asked: [Ban, Drag, Gren, Hess]}}
  - {action: end, side: defender, events: [], changes: {phasing: defender, fights: [[Gren, Six], [Drag, Mil]], agenda: []}}
  - {action: charge Mary Hess, side: defender, events: [{rolled: leave no charge, side: defender, dice: [4], needed: 5, success: false, piece: Mary, squares: [D4]}], changes: {phasing: attacker, step: move, asked: [Ban, Drag, Gren, Hess, Mary, Otho]}}
  - {action: move Earl G10, side: attacker, events: [{moved: ride, piece: Earl, squares: [E9, F9, G10]}], changes: {commanders: {Earl: [G10, done, moved]}}}
  - {action: move Ban D8, side: attacker, events: [{moved: ride, piece: Ban, squares: [G6, F6, E7, D8]}], changes: {commanders: {Ban: [D8, done, moved]}}}
  - {action: end, side: attacker, events: [], changes: {phasing: defender}}
  - {action: move Mary E6, side: defender, events: [], changes: {agenda: [{step: face, piece: Mary, square: E6}]}}
  - {action: dice Mary 2, side: defender, events: [], changes: {agenda: [{step: face, piece: Mary, square: E6, number: 2}]}}
  - {action: dice Mary 1, side: defender, events: [], changes: {agenda: [{step: face, piece: Mary, square: E6, number: 1}]}}
  - {action: dice Mary 2, side: defender, events: [], changes: {agenda: [{step: face, piece: Mary, square: E6, number: 2}]}}
  - {action: dice Mary 1, side: defender, events: [], changes: {agenda: [{step: face, piece: Mary, square: E6, number: 1}]}}
  - {action: dice Mary 2, side: defender, events: [], changes: {agenda: [{step: face, piece: Mary, square: E6, number: 2}]}}
  - {action: face Mary south, side: defender, events: [{rolled: "march 8\"", side: defender, dice: [4, 4], needed: 7, success: true, piece: Mary, squares: [D4]}, {moved: move, piece: Mary, squares: [D4, D5, E6]}, {moved: follow, piece: Otho, squares: [D4, D5, E6]}], changes: {units: {Mary: [E6, south, line, 16, 0, 2, 0, moved, stirred]}, commanders: {Otho: [E6, done, attached]}, agenda: []}}
  - {action: end, side: defender, events: [], changes: {phasing: attacker, step: fire}}
  - {action: end, side: attacker, events: [{rolled: skirmish, side: attacker, dice: [5, 3, 4], needed: 5, success: true, piece: Jag, target: Mary, squares: [F7, E6]}, {changed: disrupted 1, piece: Mary, squares: [E6]}], changes: {phasing: defender, units: {Jag: [F7, north, open, 9, 0, 0, 0, fired], Mary: [E6, south, line, 16, 1, 2, 0, moved, shot_at, stirred]}}}
  - {action: end, side: defender, events: [{rolled: volley one hit, side: defender, dice: [5, 3], needed: 6, success: true, piece: Dela, target: Hess, squares: [C4, C6], modifiers: [[Line, 1]]}, {changed: disrupted 1, piece: Hess, squares: [C6]}, {rolled: clash scores 10, side: attacker, dice: [3, 1], needed: 0, success: false, piece: Gren, squares: [F5], modifiers: [[Elite, 2], [Charging, 1], [General, 1], [Two to one, 2]]}, {rolled: answer loses by 1, side: defender, dice: [6, 3], needed: 10, success: false, piece: Six, squares: [F4], modifiers: [[Line, 1], [Guns, -3], [Behind works, 2]]}, {changed: disrupted 1, piece: Gren, squares: [F5]}, {changed: disrupted 1, piece: Six, squares: [F4]}, {moved: pushed, piece: Six, squares: [F4, F3]}], changes: {phasing: attacker, step: melees, units: {Gren: [F5, north, line, 16, 1, 3, 0, fought, moved, stirred], Hess: [C6, north, line, 20, 2, 3, 0, moved, shot_at, stirred], Dela: [C4, south, line, 16, 0, 0, 0, fired], Six: [F3, south, unlimbered, 4, 1, 0, 0, fought]}, fights: [[Drag, Mil]], agenda: [{step: follow_up, piece: Gren, target: Six, square: F4}]}}
  - {action: follow Gren, side: attacker, events: [{moved: press, piece: Gren, squares: [F5, F4]}, {moved: follow, piece: Webb, squares: [F5, F4]}, {rolled: clash scores 7, side: attacker, dice: [1, 2], needed: 0, success: false, piece: Drag, squares: [G6], modifiers: [[Line, 1], [Charging, 1], [Cavalry against foot, 2]]}, {rolled: answer wins by 3, side: defender, dice: [6, 5], needed: 8, success: true, piece: Mil, squares: [G5], modifiers: [[Militia, -1], [No bayonets, -2], [Two to one, 2]]}, {changed: disrupted 1, piece: Mil, squares: [G5]}, {changed: disrupted 1, piece: Drag, squares: [G6]}, {moved: pushed, piece: Drag, squares: [G6, G7]}], changes: {units: {Gren: [F4, north, line, 16, 1, 3, 0, fought, moved, stirred], Drag: [G7, north, line, 8, 1, 5, 0, fought, moved, stirred], Mil: [G5, south, line, 16, 1, 0, 0, fought]}, commanders: {Webb: [F4, attached]}, fights: [[Gren, Six]], agenda: [{step: follow_up, piece: Mil, target: Drag, square: G6}]}}
  - {action: follow Mil, side: defender, events: [{moved: press, piece: Mil, squares: [G5, G6]}, {began: round, side: attacker, turn: 2}, {rolled: initiative scores 6, side: attacker, dice: [2, 3], needed: 0, success: false, modifiers: [[Commander's quality, 1]]}, {rolled: rival goes first, side: defender, dice: [5, 3], needed: 6, success: true}], changes: {turn: 2, first: defender, phasing: defender, step: command, units: {Gren: [F4, north, line, 16, 1, 0, 0], Hess: [C6, north, line, 20, 2, 0, 0], Drag: [G7, north, line, 8, 1, 0, 0], Jag: [F7, north, open, 9, 0, 0, 0], Mary: [E6, south, line, 16, 1, 0, 0], Dela: [C4, south, line, 16, 0, 0, 0], Six: [F3, south, unlimbered, 4, 1, 0, 0], Mil: [G6, south, line, 16, 1, 0, 0]}, commanders: {Earl: [G10], Ban: [D8], Otho: [E6, attached], Pick: [G4]}, fights: [[Gren, Six], [Mil, Drag]], agenda: [], asked: []}}
  - {action: end, side: defender, events: [], changes: {phasing: attacker}}
  - {action: end, side: attacker, events: [], changes: {phasing: defender, step: charge}}
  - {action: charge Mary Gren, side: defender, events: [{rolled: leave no charge, side: defender, dice: [4], needed: 5, success: false, piece: Mary, squares: [E6]}], changes: {phasing: attacker, asked: [Mary, Otho]}}
  - {action: charge Hess Dela, side: attacker, events: [{rolled: leave it will go, side: attacker, dice: [6], needed: 5, success: true, piece: Hess, squares: [C6]}, {aimed: charge, piece: Hess, target: Dela, squares: [C6, C4]}, {rolled: test_charge passes, side: attacker, dice: [6, 1], needed: 6, success: true, piece: Hess, squares: [C6], modifiers: [[Line, 1], [Disruption, -2]]}, {rolled: "dash 5\"", side: attacker, dice: [5], needed: 2, success: true, piece: Hess, squares: [C6]}, {moved: charge, piece: Hess, squares: [C6, C5]}], changes: {units: {Hess: [C5, north, line, 20, 2, 3, 0, charging, moved, stirred]}, agenda: [{step: react, piece: Dela, target: Hess}], asked: [Hess, Mary, Otho]}}
  - {action: end, side: defender, events: [], changes: {phasing: defender, step: move, fights: [[Gren, Six], [Mil, Drag], [Hess, Dela]], agenda: []}}
  - {action: move Pick F6, side: defender, events: [{moved: ride, piece: Pick, squares: [G4, G5, F6]}], changes: {commanders: {Pick: [F6, moved]}}}
  - {action: move Otho F3, side: defender, events: [{moved: ride, piece: Otho, squares: [E6, E5, E4, F3]}], changes: {commanders: {Otho: [F3, moved]}}}
  - {action: end, side: defender, events: [], changes: {phasing: attacker, commanders: {Otho: [F3, moved, attached]}}}
  - {action: end, side: attacker, events: [], changes: {phasing: defender, step: fire}}
  - {action: end, side: defender, events: [{rolled: volley no effect, side: defender, dice: [6, 1], needed: 8, success: false, piece: Mary, target: Jag, squares: [E6, F7], modifiers: [[Line, 1], [Disruption, -1], [Short range, 1], [At skirmishers, -2]]}], changes: {phasing: attacker, units: {Jag: [F7, north, open, 9, 0, 0, 0, shot_at], Mary: [E6, south, line, 16, 1, 0, 0, fired]}}}
  - {action: end, side: attacker, events: [{rolled: skirmish, side: attacker, dice: [1, 1, 3], needed: 5, success: false, piece: Jag, target: Mary, squares: [F7, E6]}, {rolled: clash scores 10, side: attacker, dice: [4, 2], needed: 0, success: false, piece: Gren, squares: [F4], modifiers: [[Elite, 2], [Disruption, -1], [General, 1], [Two to one, 2]]}, {rolled: answer loses by 3, side: defender, dice: [3, 6], needed: 12, success: false, piece: Six, squares: [F3], modifiers: [[Line, 1], [Disruption, -1], [Guns, -3], [General, 1]]}, {changed: disrupted 1, piece: Gren, squares: [F4]}, {changed: disrupted 1, piece: Six, squares: [F3]}, {moved: pushed, piece: Six, squares: [F3, F2]}, {moved: follow, piece: Otho, squares: [F3, F2]}], changes: {phasing: defender, step: melees, units: {Gren: [F4, north, line, 16, 2, 0, 0, fought], Jag: [F7, north, open, 9, 0, 0, 0, fired, shot_at], Mary: [E6, south, line, 16, 1, 0, 0, fired, shot_at], Six: [F2, south, unlimbered, 4, 2, 0, 0, fought]}, commanders: {Otho: [F2, moved, attached]}, fights: [[Mil, Drag], [Hess, Dela]], agenda: [{step: follow_up, piece: Gren, target: Six, square: F3}]}}
  - {action: end, side: attacker, events: [{rolled: clash scores 4, side: defender, dice: [2, 4], needed: 0, success: false, piece: Mil, squares: [G6], modifiers: [[Militia, -1], [Disruption, -1], [No bayonets, -2], [Two to one, 2]]}, {rolled: answer wins by 7, side: attacker, dice: [4, 5], needed: 2, success: true, piece: Drag, squares: [G7], modifiers: [[Line, 1], [Disruption, -1], [Cavalry against foot, 2]]}, {changed: disrupted 1, piece: Drag, squares: [G7]}, {changed: disrupted 2, piece: Mil, squares: [G6]}, {changed: killed 1, piece: Mil, squares: [G6]}, {changed: routing, piece: Mil, squares: [G6]}, {rolled: clash scores 8, side: attacker, dice: [2, 6], needed: 0, success: false, piece: Hess, squares: [C5], modifiers: [[Line, 1], [Disruption, -2], [Charging, 1]]}, {rolled: answer loses by 1, side: defender, dice: [3, 3], needed: 7, success: false, piece: Dela, squares: [C4], modifiers: [[Line, 1]]}, {changed: disrupted 1, piece: Hess, squares: [C5]}, {changed: disrupted 1, piece: Dela, squares: [C4]}, {moved: pushed, piece: Dela, squares: [C4, C3]}], changes: {units: {Hess: [C5, north, line, 20, 3, 3, 0, fought, moved, stirred], Drag: [G7, north, line, 8, 2, 0, 0, fought, victorious], Mary: [E6, south, line, 16, 1, 0, 0, fired, panic, shot_at], Dela: [C3, south, line, 16, 1, 0, 0, fought], Mil: [G6, south, line, 15, 3, 0, 1, fought, mauled, routing], Rif: [H5, south, open, 9, 0, 0, 0, panic]}, fights: [], agenda: [{step: follow_up, piece: Hess, target: Dela, square: C4}], chases: [[Drag, Mil]]}}
end: of save
