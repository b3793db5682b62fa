# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 339}
scenario:
  title: The Battle of Maida
  briefing: "4 July 1806. Stuart has landed in Calabria, and Reynier comes down from the heights to drive him into the sea. The armies meet on an open plain: French columns, with a little cavalry, against British lines. Columns take orders well and shoot badly, so close quickly. This is a sketch of the battle."
  ruleset: napoleonic
  options: {turns: 14}
  map:
    size: [16, 12]
    squares:
      A1: marsh
      B1: marsh
      C1: wood
      D1: wood
      I1: road
      O1: rough
      P1: rough
      A2: marsh
      B2: wood
      C2: wood
      I2: road
      P2: rough
      A3: marsh
      B3: marsh
      I3: road
      O3: rough
      A4: marsh
      I4: road
      A5: wood
      I5: road
      P5: rough
      A6: wood
      B6: wood
      I6: road
      O6: rough
      P6: rough
      A7: wood
      I7: road
      P7: rough
      A8: marsh
      I8: road
      A9: marsh
      I9: road
      A10: marsh
      B10: marsh
      I10: road
      J10: road
      O10: building
      A11: marsh
      B11: wood
      C11: wood
      J11: road
      A12: wood
      B12: wood
      C12: hill
      D12: hill
      J12: road
      M12: hill
      N12: hill
      O12: hill
      P12: wood
    edges:
      A1-B1: stream
      A2-B2: stream
      A3-B3: stream
      A4-B4: stream
      A5-B5: stream
      A6-B6: stream
      A7-B7: stream
      A8-B8: stream
      A9-B9: stream
      N9-N10: fence
      O9-O10: fence
      A10-B10: stream
      A11-B11: stream
      A12-B12: stream
    bridges: []
    fortified: []
    objectives: [I3]
  attacker:
    name: French
    units:
      - {id: Comp, kind: commander, brigade: 1, staff: 8, at: E10, name: Compère}
      - {id: "1Lg1", kind: light_infantry, brigade: 1, formation: attack_column, at: D10, name: "1/1st Légère"}
      - {id: "1Lg2", kind: light_infantry, brigade: 1, formation: attack_column, at: E10, name: "2/1st Légère"}
      - {id: 42-1, kind: line_infantry, brigade: 1, formation: attack_column, at: F10, name: "1/42nd Ligne"}
      - {id: 42-2, kind: line_infantry, brigade: 1, formation: attack_column, at: F11, name: "2/42nd Ligne"}
      - {id: Volt, kind: skirmish_company, brigade: 1, at: C9, name: Voltigeurs}
      - {id: Peyr, kind: commander, brigade: 2, staff: 7, at: I10, name: Peyri}
      - {id: Swis, kind: line_infantry, brigade: 2, at: H10, name: Swiss}
      - {id: Pol1, kind: militia, brigade: 2, formation: attack_column, at: I10, name: "1st Polish"}
      - {id: Pol2, kind: militia, brigade: 2, formation: march_column, at: J11, name: "2nd Polish"}
      - {id: Digo, kind: commander, brigade: 3, staff: 8, at: L10, name: Digonet}
      - {id: 23-1, kind: light_infantry, brigade: 3, at: K10, name: "1/23rd Légère"}
      - {id: 23-2, kind: light_infantry, brigade: 3, formation: grande_bande, at: L10, name: "2/23rd Légère"}
      - {id: Chas, kind: light_cavalry, brigade: 3, at: M10, name: "9th Chasseurs"}
      - {id: Guns, kind: horse_battery, brigade: 3, formation: limbered, at: L11, name: Horse artillery}
      - {id: Carb, kind: grenadiers, brigade: 3, size: small, at: K11, name: Carabiniers}
  defender:
    name: British
    units:
      - {id: Kemp, kind: commander, brigade: 1, staff: 9, at: E3, name: Kempt}
      - {id: Lt, kind: light_infantry, brigade: 1, size: large, at: E3, name: Light battalion}
      - {id: Cors, kind: light_infantry, brigade: 1, formation: grande_bande, size: small, at: C3, name: Corsican Rangers}
      - {id: "35th", kind: light_infantry, brigade: 1, size: small, at: D3, name: Flankers of the 35th}
      - {id: Acl, kind: commander, brigade: 2, staff: 8, at: H3, name: Acland}
      - {id: "78th", kind: line_infantry, brigade: 2, at: G3, name: "78th Highlanders"}
      - {id: "81st", kind: line_infantry, brigade: 2, at: H3, name: "81st Foot"}
      - {id: "4lb", kind: light_battery, brigade: 2, at: I3, name: Mountain guns}
      - {id: "58th", kind: line_infantry, brigade: 2, at: H2, name: "58th Foot"}
      - {id: Wat, kind: line_infantry, brigade: 2, size: small, at: G2, name: Watteville's}
      - {id: Cole, kind: commander, brigade: 3, staff: 8, at: K2, name: Cole}
      - {id: Gren, kind: grenadiers, brigade: 3, at: J2, name: Grenadier battalion}
      - {id: "27th", kind: line_infantry, brigade: 3, at: K2, name: "27th Foot"}
      - {id: "20th", kind: line_infantry, brigade: 3, formation: march_column, at: M1, name: "20th Foot"}
position:
  turn: 3
  first: attacker
  phasing: defender
  step: over
  outcome: [defender, broken, ""]
  units:
    "1Lg1": [D8, north, attack_column, 3]
    "1Lg2": [E8, north, attack_column, 0]
    42-1: [E9, north, attack_column, 3]
    42-2: [F8, north, attack_column, 3, disordered]
    Volt: [gone, north, skirmish, 1]
    Swis: [gone, north, line, 3, disordered]
    Pol1: [gone, east, attack_column, 0]
    Pol2: [gone, north, march_column, 3]
    23-1: [J7, north, line, 0]
    23-2: [K7, north, grande_bande, 0]
    Chas: [J6, north, line, 1]
    Guns: [L8, north, limbered, 0]
    Carb: [J8, north, line, 0]
    Lt: [C8, east, line, 0]
    Cors: [D7, south, line, 1]
    "35th": [F5, south, line, 2]
    "78th": [D5, south, line, 0]
    "81st": [H4, east, line, 2]
    "4lb": [I3, south, limbered, 1]
    "58th": [gone, south, line, 3]
    Wat: [H5, south, line, 0]
    Gren: [gone, south, line, 3]
    "27th": [J2, south, square, 3]
    "20th": [M5, south, attack_column, 0]
  commanders:
    Comp: [E7]
    Peyr: [K4]
    Digo: [K7]
    Kemp: [D7]
    Acl: [G5]
    Cole: [K3]
  spent: []
  waiting: []
  fights: [[Lt, "1Lg1"], [Cors, "1Lg1"]]
  group: []
  agenda: []
  taken: []
  broken: [[attacker, 1], [attacker, 2], [defender, 3]]
history:
  - {events: [], changes: {turn: 3, first: attacker, phasing: defender, step: orders, units: {"1Lg1": [D8, north, attack_column, 1], "1Lg2": [E8, north, attack_column, 0], 42-1: [E9, north, attack_column, 3], 42-2: [F8, north, attack_column, 2], Volt: [gone, north, skirmish, 1], Swis: [K4, north, line, 3], Pol1: [gone, east, attack_column, 0], Pol2: [gone, north, march_column, 3], 23-1: [J7, north, line, 0], 23-2: [K7, north, grande_bande, 0], Chas: [J6, north, line, 1], Guns: [L8, north, limbered, 0], Carb: [J8, north, line, 0], Lt: [C8, east, line, 0, charging, ordered], Cors: [D7, south, line, 0, charging, ordered], "35th": [F5, south, line, 2, ordered], "78th": [D5, south, line, 0], "81st": [H4, east, line, 2, ordered], "4lb": [I3, south, limbered, 1], "58th": [gone, south, line, 3], Wat: [H5, south, line, 0, disordered], Gren: [gone, south, line, 3], "27th": [J2, south, square, 3, disordered], "20th": [M3, south, attack_column, 0]}, commanders: {Comp: [E7], Peyr: [K4], Digo: [K7], Kemp: [D7, done], Acl: [H4, done], Cole: [K3]}, fights: [[Lt, "1Lg1"], [Cors, "1Lg1"]], group: ["20th"], agenda: [{step: face, piece: "20th", square: N6, facing: south, how: order, formation: march_column}], broken: [[attacker, 2], [defender, 3]]}}
  - {action: then 20th line, side: defender, events: [], changes: {agenda: [{step: face, piece: "20th", square: N6, facing: south, how: order, formation: line}]}}
  - {action: face 20th south, side: defender, events: [{rolled: command, side: defender, dice: [6, 2], needed: 8, success: true, piece: "20th", squares: [M3], modifiers: [[Staff rating, 8], ["Distance of 12\"", -1], [In column or limbered, 1]]}, {moved: order, piece: "20th", squares: [M3, M4, M5]}], changes: {step: commanders, units: {"20th": [M5, south, attack_column, 0, ordered]}, group: [], agenda: []}}
  - {action: follow, side: defender, events: [{moved: ride, piece: Acl, squares: [H4, G5]}], changes: {step: shoot, commanders: {Acl: [G5, done, moved]}}}
  - {action: end, side: defender, events: [{rolled: volley, side: defender, dice: [2, 6], needed: 5, success: true, piece: "35th", target: 42-2, squares: [F5, F8], modifiers: [[Shaken, -1]]}, {changed: disordered, piece: 42-2, squares: [F8]}, {rolled: save, side: attacker, dice: [1], needed: 3, success: false, piece: 42-2, squares: [F8], modifiers: [[Attack column, 1]]}, {changed: casualties 1, piece: 42-2, squares: [F8]}, {changed: shaken, piece: 42-2, squares: [F8]}, {rolled: volley, side: defender, dice: [5, 5, 2], needed: 4, success: true, piece: "81st", target: Swis, squares: [H4, K4]}, {rolled: save, side: attacker, dice: [4, 1], needed: 4, success: false, piece: Swis, squares: [K4]}, {changed: casualties 1, piece: Swis, squares: [K4]}, {rolled: volley, side: defender, dice: [1, 3], needed: 6, success: false, piece: Wat, target: 23-1, squares: [H5, J7], modifiers: [[Disordered, -1], [At no clear target, -1]]}, {rolled: volley, side: defender, dice: [6], needed: 5, success: true, piece: "27th", target: Swis, squares: [J2, K4], modifiers: [[Shaken, -1]]}, {changed: disordered, piece: Swis, squares: [K4]}, {rolled: save, side: attacker, dice: [2], needed: 4, success: false, piece: Swis, squares: [K4]}, {changed: casualties 1, piece: Swis, squares: [K4]}, {rolled: volley, side: defender, dice: [3], needed: 5, success: false, piece: "20th", target: 23-2, squares: [M5, K7], modifiers: [[At skirmishers, -1]]}, {rolled: test excess, side: attacker, dice: [3, 4], needed: 9, success: false, piece: Swis, squares: [K4], modifiers: [[Excess casualties, -2], [Flanked, -1], [Disordered, -1]]}, {removed: broken, piece: Swis, squares: [K4]}, {rolled: strike, side: defender, dice: [4, 4, 6, 5, 4, 4, 3, 4], needed: 3, success: true, piece: Lt, target: "1Lg1", squares: [C8, D8], modifiers: [[Charging, 1]]}, {rolled: strike, side: attacker, dice: [5, 6, 5, 1, 2, 4], needed: 5, success: true, piece: "1Lg1", target: Cors, squares: [D8, D7], modifiers: [[Engaged in flank or rear, -1]]}, {rolled: strike, side: defender, dice: [3, 1, 1, 2], needed: 3, success: true, piece: Cors, target: "1Lg1", squares: [D7, D8], modifiers: [[Charging, 1]]}, {rolled: save, side: attacker, dice: [5, 1, 4, 2, 5, 4, 4, 5], needed: 3, success: false, piece: "1Lg1", squares: [D8], modifiers: [[Attack column, 1]]}, {changed: casualties 2, piece: "1Lg1", squares: [D8]}, {changed: shaken, piece: "1Lg1", squares: [D8]}, {rolled: save, side: defender, dice: [5, 2, 6], needed: 4, success: false, piece: Cors, squares: [D7]}, {changed: casualties 1, piece: Cors, squares: [D7]}, {rolled: save, side: attacker, dice: [5], needed: 3, success: true, piece: "1Lg1", squares: [D8], modifiers: [[Attack column, 1]]}, {changed: score 2 2, piece: Lt, squares: [C8, D8, D7]}, {rolled: test drawn, side: attacker, dice: [5, 3], needed: 6, success: true, piece: "1Lg1", squares: [D8], modifiers: [[Flanked, -1]]}, {changed: brigade, piece: Comp, squares: [E7]}, {ended: broken, winner: defender}], changes: {step: over, outcome: [defender, broken, ""], units: {"1Lg1": [D8, north, attack_column, 3], 42-2: [F8, north, attack_column, 3, disordered], Swis: [gone, north, line, 3, disordered], Lt: [C8, east, line, 0], Cors: [D7, south, line, 1], "35th": [F5, south, line, 2], "81st": [H4, east, line, 2], Wat: [H5, south, line, 0], "27th": [J2, south, square, 3], "20th": [M5, south, attack_column, 0]}, commanders: {Kemp: [D7], Acl: [G5]}, broken: [[attacker, 1], [attacker, 2], [defender, 3]]}}
end: of save
