# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: captain}
dice: {seed: 67, rolled: 179}
scenario:
  title: The ford
  briefing: Take the farm before nightfall.
  ruleset: napoleonic
  options: {turns: 6}
  map:
    size: [10, 8]
    squares: {E2: hill, G3: building, B4: wood, E5: road, I5: rough, E6: road, E7: road}
    edges: {D3-D4: hedge, A4-A5: river, B4-B5: stream}
    bridges: [A4-A5]
    fortified: []
    objectives: [G3, E5]
  attacker:
    name: Advance guard
    units:
      - {id: Gen, kind: commander, staff: 9, at: E7, name: Général Morand}
      - {id: Fus, kind: line_infantry, formation: attack_column, at: E5}
      - {id: Gds, kind: guards, size: large, at: F6}
      - {id: Leg, kind: light_infantry, formation: grande_bande, at: D6}
      - {id: Fly, kind: horse_battery, formation: limbered, at: E7}
      - {id: Col, kind: commander, brigade: 2, at: H7}
      - {id: Hus, kind: light_cavalry, brigade: 2, at: H7}
      - {id: Cuir, kind: heavy_cavalry, brigade: 2, facing: west, at: I7}
      - {id: Chas, kind: light_cavalry, brigade: 2, at: J7}
  defender:
    name: Rearguard
    units:
      - {id: Duke, kind: commander, staff: 7, at: E1}
      - {id: Musk, kind: line_infantry, at: D3}
      - {id: Mil, kind: militia, size: small, at: G3}
      - {id: Gren, kind: grenadiers, at: F2}
      - {id: "8lb", kind: field_battery, at: E2}
      - {id: Jag, kind: skirmish_company, at: H3}
      - {id: Drg, kind: dragoons, at: I2}
position:
  turn: 3
  phasing: attacker
  step: orders
  outcome: []
  units:
    Fus: [F6, north, attack_column, 2]
    Gds: [I3, north, line, 2, charging, ordered]
    Leg: [gone, north, grande_bande, 1]
    Fly: [F5, north, limbered, 1]
    Hus: [H7, north, line, 0]
    Cuir: [H2, east, line, 0, charging, ordered]
    Chas: [J7, north, line, 0]
    Musk: [D2, south, line, 1]
    Mil: [gone, south, line, 2]
    Gren: [F2, south, line, 3]
    "8lb": [E2, south, limbered, 0]
    Jag: [J2, north, skirmish, 0]
    Drg: [I2, south, line, 0, charging]
  commanders:
    Gen: [E7]
    Col: [H7]
    Duke: [G2]
  fights: [[Gds, Drg], [Cuir, Drg]]
  group: [Fus, Fly]
  agenda:
    - {step: face, piece: Fly, square: G8, how: order}
  taken: [E5]
  broken: []
history:
  - {events: [{began: turn, side: attacker, turn: 1}], changes: {turn: 1, phasing: attacker, step: orders, units: {Fus: [E5, north, attack_column, 0], Gds: [F6, north, line, 0], Leg: [D6, north, grande_bande, 0], Fly: [E7, north, limbered, 0], Hus: [H7, north, line, 0], Cuir: [I7, west, line, 0], Chas: [J7, north, line, 0], Musk: [D3, south, line, 0], Mil: [G3, south, line, 0], Gren: [F2, south, line, 0], "8lb": [E2, south, unlimbered, 0], Jag: [H3, south, skirmish, 0], Drg: [I2, south, line, 0]}, commanders: {Gen: [E7], Col: [H7], Duke: [E1]}, taken: [E5]}}
  - {action: charge Fus Gren, side: attacker, events: [{rolled: command, side: attacker, dice: [3, 1], needed: 9, success: true, piece: Fus, squares: [E5], modifiers: [[Staff rating, 9], ["Distance of 12\"", -1], [In column or limbered, 1]]}, {moved: charge, piece: Fus, squares: [E5, E4, F3]}, {aimed: charge, piece: Fus, target: Gren, squares: [F3, F2]}, {rolled: closing, side: defender, dice: [6, 1, 1], needed: 3, success: true, piece: Gren, target: Fus, squares: [F2, F3], modifiers: [[Close range, 1]]}, {changed: disordered, piece: Fus, squares: [F3]}, {rolled: save, side: attacker, dice: [2], needed: 3, success: false, piece: Fus, squares: [F3], modifiers: [[Attack column, 1]]}, {changed: casualties 1, piece: Fus, squares: [F3]}], changes: {units: {Fus: [F3, north, attack_column, 1, charging, disordered, ordered]}, fights: [[Fus, Gren]]}}
  - {action: charge Chas Drg, side: attacker, events: [{rolled: command, side: attacker, dice: [3, 5], needed: 7, success: false, piece: Chas, squares: [J7], modifiers: [[Staff rating, 8], ["Distance of 12\"", -1]]}], changes: {units: {Chas: [J7, north, line, 0, ordered]}, commanders: {Col: [H7, done]}}}
  - {action: muster Fly, side: attacker, events: [], changes: {group: [Fly, Gds, Leg]}}
  - {action: charge Gds Mil, side: attacker, events: [{rolled: command, side: attacker, dice: [3, 4], needed: 9, success: true, piece: Gds, squares: [F6], modifiers: [[Staff rating, 9]]}, {moved: charge, piece: Gds, squares: [F6, F5, G4]}, {aimed: charge, piece: Gds, target: Mil, squares: [G4, G3]}, {rolled: closing, side: defender, dice: [1], needed: 3, success: false, piece: Mil, target: Gds, squares: [G3, G4], modifiers: [[Close range, 1]]}, {moved: order, piece: Leg, squares: [D6, D5, E4]}, {moved: order, piece: Fly, squares: [E7, E6, F5]}], changes: {step: commanders, units: {Gds: [G4, north, line, 0, charging, ordered], Leg: [E4, north, grande_bande, 0, ordered], Fly: [F5, north, limbered, 0, ordered]}, fights: [[Fus, Gren], [Gds, Mil]], group: []}}
  - {action: end, side: attacker, events: [], changes: {step: shoot}}
  - {action: end, side: attacker, events: [{rolled: volley, side: attacker, dice: [1, 2, 4], needed: 3, success: true, piece: Leg, target: Musk, squares: [E4, D3], modifiers: [[Close range, 1]]}, {rolled: save, side: defender, dice: [1], needed: 3, success: false, piece: Musk, squares: [D3], modifiers: [[Light cover, 1]]}, {changed: casualties 1, piece: Musk, squares: [D3]}, {rolled: strike, side: attacker, dice: [2, 5, 5, 3, 6, 2], needed: 4, success: true, piece: Fus, target: Gren, squares: [F3, F2], modifiers: [[Charging, 1], [Disordered, -1]]}, {rolled: strike, side: defender, dice: [2, 3, 3, 3, 5, 6, 3], needed: 4, success: true, piece: Gren, target: Fus, squares: [F2, F3]}, {rolled: save, side: defender, dice: [4, 5, 1], needed: 4, success: false, piece: Gren, squares: [F2]}, {changed: casualties 1, piece: Gren, squares: [F2]}, {rolled: save, side: attacker, dice: [3, 4], needed: 3, success: true, piece: Fus, squares: [F3], modifiers: [[Attack column, 1]]}, {changed: score 1 1, piece: Fus, squares: [F3, F2]}, {rolled: strike, side: attacker, dice: [4, 1, 4, 2, 5, 1, 4, 4, 2], needed: 3, success: true, piece: Gds, target: Mil, squares: [G4, G3], modifiers: [[Charging, 1]]}, {rolled: strike, side: defender, dice: [6, 6, 1], needed: 4, success: true, piece: Mil, target: Gds, squares: [G3, G4]}, {rolled: save, side: defender, dice: [4, 2, 6, 6, 2], needed: 3, success: false, piece: Mil, squares: [G3], modifiers: [[In a building, 2]]}, {changed: casualties 2, piece: Mil, squares: [G3]}, {changed: shaken, piece: Mil, squares: [G3]}, {rolled: save, side: attacker, dice: [4, 4], needed: 3, success: true, piece: Gds, squares: [G4]}, {changed: score 3 2, piece: Mil, squares: [G4, G3]}, {rolled: test lost, side: attacker, dice: [5, 5], needed: 5, success: true, piece: Gds, squares: [G4]}, {began: turn, side: defender, turn: 1}], changes: {phasing: defender, step: initiative, units: {Fus: [F3, north, attack_column, 1], Gds: [G4, north, line, 0], Leg: [E4, north, grande_bande, 0], Fly: [F5, north, limbered, 0], Chas: [J7, north, line, 0], Musk: [D3, south, line, 1], Mil: [G3, south, line, 2, won], Gren: [F2, south, line, 1]}, commanders: {Col: [H7]}}}
  - {action: charge Musk Leg, side: defender, events: [{moved: charge, piece: Musk, squares: [D3, E3]}, {aimed: charge, piece: Musk, target: Leg, squares: [E3, E4]}, {rolled: evade, side: attacker, dice: [4], needed: 3, success: true, piece: Leg, squares: [E4]}], changes: {units: {Musk: [E3, south, line, 1, charging, ordered]}, fights: [[Fus, Gren], [Gds, Mil], [Musk, Leg]], agenda: [{step: respond, piece: Leg, target: Musk, cause: sudden, number: 4}]}}
  - {action: end, side: attacker, events: [{rolled: normal, side: attacker, dice: [2, 2, 2], needed: 3, success: false, piece: Leg, target: Musk, squares: [E4, E3], modifiers: [[Close range, 1]]}, {moved: retire, piece: Leg, squares: [E4, E5, E6]}], changes: {units: {Leg: [E6, north, grande_bande, 0]}, fights: [[Fus, Gren], [Gds, Mil]], agenda: []}}
  - {action: form 8lb limbered, side: defender, events: [{changed: form limbered, piece: "8lb", squares: [E2]}], changes: {units: {"8lb": [E2, south, limbered, 0, ordered]}}}
  - {action: move Jag H1, side: defender, events: [], changes: {agenda: [{step: face, piece: Jag, square: H1, facing: south, how: initiative}]}}
  - {action: face Jag north, side: defender, events: [{moved: initiative, piece: Jag, squares: [H3, H2, H1]}, {changed: face north, piece: Jag, squares: [H1]}], changes: {step: orders, units: {Jag: [H1, north, skirmish, 0, ordered]}, agenda: []}}
  - {action: move Drg B3, side: defender, events: [], changes: {group: [Drg], agenda: [{step: face, piece: Drg, square: B3, facing: south, how: order}]}}
  - {action: face Drg east, side: defender, events: [{rolled: command, side: defender, dice: [3, 6], needed: 5, success: false, piece: Drg, squares: [I2], modifiers: [[Staff rating, 7], ["Distance of 27\"", -2]]}], changes: {step: commanders, units: {Drg: [I2, south, line, 0, ordered]}, commanders: {Duke: [E1, done]}, group: [], agenda: []}}
  - {action: move Duke C2, side: defender, events: [{moved: ride, piece: Duke, squares: [E1, D1, C2]}], changes: {step: shoot, commanders: {Duke: [C2, done, moved]}}}
  - {action: fire Musk Fly, side: defender, events: [{rolled: volley, side: defender, dice: [1, 2, 6], needed: 4, success: true, piece: Musk, target: Fly, squares: [E3, F5]}, {changed: disordered, piece: Fly, squares: [F5]}, {rolled: save, side: attacker, dice: [1], needed: 4, success: false, piece: Fly, squares: [F5]}, {changed: casualties 1, piece: Fly, squares: [F5]}, {rolled: strike, side: attacker, dice: [1, 1, 6, 1, 3, 4], needed: 4, success: true, piece: Fus, target: Gren, squares: [F3, F2]}, {rolled: strike, side: defender, dice: [2, 5, 3, 5, 2, 3, 3], needed: 4, success: true, piece: Gren, target: Fus, squares: [F2, F3]}, {rolled: save, side: defender, dice: [5, 1], needed: 4, success: false, piece: Gren, squares: [F2]}, {changed: casualties 1, piece: Gren, squares: [F2]}, {rolled: save, side: attacker, dice: [3, 2], needed: 3, success: false, piece: Fus, squares: [F3], modifiers: [[Attack column, 1]]}, {changed: casualties 1, piece: Fus, squares: [F3]}, {changed: score 2 1, piece: Gren, squares: [F3, F2]}, {rolled: test lost, side: attacker, dice: [4, 2], needed: 5, success: false, piece: Fus, squares: [F3]}, {changed: disordered, piece: Fus, squares: [F3]}, {moved: retire, piece: Fus, squares: [F3, F4, F5, F6]}, {rolled: strike, side: attacker, dice: [1, 6, 4, 2, 3, 4, 3, 5, 1], needed: 4, success: true, piece: Gds, target: Mil, squares: [G4, G3]}, {rolled: strike, side: defender, dice: [3, 6, 4], needed: 4, success: true, piece: Mil, target: Gds, squares: [G3, G4], modifiers: [[Won the last round, 1], [Shaken, -1]]}, {rolled: save, side: defender, dice: [2, 2, 6, 3], needed: 3, success: false, piece: Mil, squares: [G3], modifiers: [[In a building, 2]]}, {changed: casualties 2, piece: Mil, squares: [G3]}, {rolled: save, side: attacker, dice: [2, 3], needed: 3, success: false, piece: Gds, squares: [G4]}, {changed: casualties 1, piece: Gds, squares: [G4]}, {changed: score 3 2, piece: Mil, squares: [G4, G3]}, {rolled: test lost, side: attacker, dice: [5, 5], needed: 5, success: true, piece: Gds, squares: [G4]}, {began: turn, side: attacker, turn: 2}], changes: {turn: 2, phasing: attacker, step: orders, units: {Fus: [F6, north, attack_column, 2, disordered], Gds: [G4, north, line, 1], Fly: [F5, north, limbered, 1, disordered], Musk: [E3, south, line, 1], Gren: [F2, south, line, 2], "8lb": [E2, south, limbered, 0], Jag: [H1, north, skirmish, 0], Drg: [I2, south, line, 0]}, commanders: {Duke: [C2]}, fights: [[Gds, Mil]]}}
  - {action: charge Hus Jag, side: attacker, events: [{rolled: command, side: attacker, dice: [6, 4], needed: 8, success: false, piece: Hus, squares: [H7], modifiers: [[Staff rating, 8]]}], changes: {units: {Hus: [H7, north, line, 0, ordered]}, commanders: {Col: [H7, done]}}}
  - {action: charge Leg Gren, side: attacker, events: [{rolled: command, side: attacker, dice: [5, 2], needed: 9, success: true, piece: Leg, squares: [E6], modifiers: [[Staff rating, 9]]}, {moved: charge, piece: Leg, squares: [E6, E5, F4, F3]}, {aimed: charge, piece: Leg, target: Gren, squares: [F3, F2]}, {rolled: closing, side: defender, dice: [2, 1, 3], needed: 4, success: false, piece: Gren, target: Leg, squares: [F2, F3], modifiers: [[Close range, 1], [At skirmishers, -1]]}], changes: {step: commanders, units: {Leg: [F3, north, grande_bande, 0, charging, ordered]}, fights: [[Gds, Mil], [Leg, Gren]]}}
  - {action: end, side: attacker, events: [{rolled: strike, side: attacker, dice: [4, 4, 4, 4, 4, 5, 3, 4, 5], needed: 4, success: true, piece: Gds, target: Mil, squares: [G4, G3]}, {rolled: strike, side: defender, dice: [1, 3, 5], needed: 4, success: true, piece: Mil, target: Gds, squares: [G3, G4], modifiers: [[Won the last round, 1], [Shaken, -1]]}, {rolled: save, side: defender, dice: [3, 5, 5, 1, 5, 4, 2, 1], needed: 3, success: false, piece: Mil, squares: [G3], modifiers: [[In a building, 2]]}, {changed: casualties 3, piece: Mil, squares: [G3]}, {rolled: save, side: attacker, dice: [2], needed: 3, success: false, piece: Gds, squares: [G4]}, {changed: casualties 1, piece: Gds, squares: [G4]}, {changed: score 3 3, piece: Gds, squares: [G4, G3]}, {rolled: test drawn, side: defender, dice: [3, 4], needed: 8, success: false, piece: Mil, squares: [G3], modifiers: [[Excess casualties, -3]]}, {removed: broken, piece: Mil, squares: [G3]}, {rolled: strike, side: attacker, dice: [5, 1, 2, 4, 2, 1], needed: 4, success: true, piece: Leg, target: Gren, squares: [F3, F2], modifiers: [[Charging, 1], [Skirmishers, -1]]}, {rolled: strike, side: defender, dice: [1, 4, 6, 3, 6, 4, 3], needed: 4, success: true, piece: Gren, target: Leg, squares: [F2, F3]}, {rolled: save, side: defender, dice: [2, 3], needed: 4, success: false, piece: Gren, squares: [F2]}, {changed: casualties 2, piece: Gren, squares: [F2]}, {changed: shaken, piece: Gren, squares: [F2]}, {rolled: save, side: attacker, dice: [4, 6, 6, 3], needed: 4, success: false, piece: Leg, squares: [F3]}, {changed: casualties 1, piece: Leg, squares: [F3]}, {changed: score 2 2, piece: Leg, squares: [F3, F2]}, {rolled: test drawn, side: defender, dice: [4, 5], needed: 6, success: true, piece: Gren, squares: [F2], modifiers: [[Excess casualties, -1]]}, {began: turn, side: defender, turn: 2}], changes: {phasing: defender, step: initiative, units: {Fus: [F6, north, attack_column, 2], Gds: [G4, north, line, 2], Leg: [F3, north, grande_bande, 1], Fly: [F5, north, limbered, 1], Hus: [H7, north, line, 0], Mil: [gone, south, line, 2], Gren: [F2, south, line, 3]}, commanders: {Col: [H7]}, fights: [[Leg, Gren]]}}
  - {action: move Musk D2, side: defender, events: [], changes: {agenda: [{step: face, piece: Musk, square: D2, facing: south, how: initiative}]}}
  - {action: face Musk south, side: defender, events: [{moved: initiative, piece: Musk, squares: [E3, D2]}], changes: {units: {Musk: [D2, south, line, 1, ordered]}, agenda: []}}
  - {action: end, side: defender, events: [], changes: {step: orders}}
  - {action: charge Drg Cuir, side: defender, events: [{rolled: command, side: defender, dice: [3, 3], needed: 5, success: false, piece: Drg, squares: [I2], modifiers: [[Staff rating, 7], ["Distance of 36\"", -3], [Kept within 5 to 10, 1]]}], changes: {step: commanders, units: {Drg: [I2, south, line, 0, ordered]}, commanders: {Duke: [C2, done]}}}
  - {action: move Duke G2, side: defender, events: [{moved: ride, piece: Duke, squares: [C2, D2, E2, F2, G2]}, {rolled: strike, side: attacker, dice: [5, 1, 2, 2, 6, 1], needed: 5, success: true, piece: Leg, target: Gren, squares: [F3, F2], modifiers: [[Skirmishers, -1]]}, {rolled: strike, side: defender, dice: [5, 2, 3, 3, 1, 3, 2], needed: 5, success: true, piece: Gren, target: Leg, squares: [F2, F3], modifiers: [[Shaken, -1]]}, {rolled: save, side: defender, dice: [4, 4], needed: 4, success: true, piece: Gren, squares: [F2]}, {rolled: save, side: attacker, dice: [4], needed: 4, success: true, piece: Leg, squares: [F3]}, {changed: score 1 0, piece: Gren, squares: [F3, F2]}, {rolled: test lost, side: attacker, dice: [3, 1], needed: 5, success: false, piece: Leg, squares: [F3]}, {removed: broken, piece: Leg, squares: [F3]}, {began: turn, side: attacker, turn: 3}], changes: {turn: 3, phasing: attacker, step: orders, units: {Leg: [gone, north, grande_bande, 1], Musk: [D2, south, line, 1], Drg: [I2, south, line, 0]}, commanders: {Duke: [G2]}, fights: []}}
  - {action: charge Gds Drg, side: attacker, events: [{rolled: command, side: attacker, dice: [4, 1], needed: 8, success: true, piece: Gds, squares: [G4], modifiers: [[Staff rating, 9], ["Distance of 24\"", -2], [Reliable, 1]]}, {moved: charge, piece: Gds, squares: [G4, H4, I3]}, {aimed: charge, piece: Gds, target: Drg, squares: [I3, I2]}, {aimed: countercharge, piece: Drg, target: Gds, squares: [I2, I3]}], changes: {units: {Gds: [I3, north, line, 2, charging, ordered], Drg: [I2, south, line, 0, charging]}, fights: [[Gds, Drg]]}}
  - {action: charge Cuir Jag, side: attacker, events: [{rolled: command, side: attacker, dice: [3, 2], needed: 8, success: true, piece: Cuir, squares: [I7], modifiers: [[Staff rating, 8]]}, {moved: charge, piece: Cuir, squares: [I7, I6, H5, H4, H3, H2]}, {changed: face north, piece: Cuir, squares: [H2]}, {aimed: charge, piece: Cuir, target: Jag, squares: [H2, H1]}, {rolled: evade, side: defender, dice: [4], needed: 3, success: true, piece: Jag, squares: [H1]}], changes: {units: {Cuir: [H2, north, line, 0, charging, ordered]}, fights: [[Gds, Drg], [Cuir, Jag]], agenda: [{step: respond, piece: Jag, target: Cuir, cause: sudden, number: 4}]}}
  - {action: shelter Jag J2, side: defender, events: [{moved: shelter, piece: Jag, squares: [H1, I1, J2]}, {changed: face east, piece: Cuir, squares: [H2]}, {aimed: charge, piece: Cuir, target: Drg, squares: [H2, I2]}], changes: {units: {Cuir: [H2, east, line, 0, charging, ordered], Jag: [J2, north, skirmish, 0]}, fights: [[Gds, Drg], [Cuir, Drg]], agenda: []}}
  - {action: muster Fly, side: attacker, events: [], changes: {group: [Fly, Fus]}}
  - {action: dismiss Fly, side: attacker, events: [], changes: {group: []}}
  - {action: join Fus Fly, side: attacker, events: [], changes: {group: [Fus, Fly]}}
  - {action: move Fly G8, side: attacker, events: [], changes: {agenda: [{step: face, piece: Fly, square: G8, how: order}]}}
end: of save
