# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 134}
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
  turn: 2
  first: attacker
  phasing: attacker
  step: combats
  outcome: []
  units:
    "1Lg1": [D8, north, attack_column, 0, fired_north]
    "1Lg2": [E8, north, attack_column, 0, ordered]
    42-1: [E6, north, attack_column, 2, fought, ordered, won]
    42-2: [F9, north, attack_column, 0]
    Volt: [gone, north, skirmish, 1, disordered]
    Swis: [I4, north, line, 2, disordered, fired_north]
    Pol1: [J4, east, attack_column, 0, fought, ordered, won]
    Pol2: [gone, north, march_column, 3]
    23-1: [J7, north, line, 0, ordered]
    23-2: [K7, north, grande_bande, 0, ordered]
    Chas: [K5, north, line, 1, fought, ordered, swept, won]
    Guns: [L8, north, limbered, 0, ordered]
    Carb: [J8, north, line, 0, ordered]
    Lt: [C4, south, line, 0]
    Cors: [C3, south, line, 0]
    "35th": [B4, south, line, 0]
    "78th": [D5, west, line, 0]
    "81st": [G4, south, line, 0]
    "4lb": [I3, south, unlimbered, 1]
    "58th": [E5, south, line, 3, fought]
    Wat: [H3, south, line, 0]
    Gren: [gone, south, line, 3, fought]
    "27th": [J2, south, line, 0]
    "20th": [M1, south, attack_column, 0]
  commanders:
    Comp: [E8, done, moved]
    Peyr: [I4, moved]
    Digo: [K7, moved]
    Kemp: [C3]
    Acl: [G4]
    Cole: [K3]
  spent: []
  waiting: []
  fights: [[42-1, "58th"]]
  group: []
  agenda:
    - {step: sweep, piece: Chas}
  taken: []
  broken: []
history:
  - {events: [{rolled: command, side: attacker, dice: [4, 4], needed: 8, success: true, piece: 42-1, squares: [F8], modifiers: [[Staff rating, 8], ["Distance of 15\"", -1], [In column or limbered, 1]]}, {moved: charge, piece: 42-1, squares: [F8, F7, E6]}, {aimed: charge, piece: 42-1, target: "58th", squares: [E6, E5]}], changes: {turn: 2, first: attacker, phasing: attacker, step: orders, units: {"1Lg1": [D8, north, attack_column, 0], "1Lg2": [E8, north, attack_column, 0], 42-1: [E6, north, attack_column, 0, charging, ordered], 42-2: [F9, north, attack_column, 0], Volt: [gone, north, skirmish, 1, disordered], Swis: [I4, north, line, 2, disordered], Pol1: [J4, east, attack_column, 0, charging, ordered], Pol2: [gone, north, march_column, 3], 23-1: [J7, north, line, 0, ordered], 23-2: [K7, north, grande_bande, 0, ordered], Chas: [K5, north, line, 0, charging, ordered], Guns: [L8, north, limbered, 0, ordered], Carb: [J8, north, line, 0, ordered], Lt: [C4, south, line, 0], Cors: [C3, south, line, 0], "35th": [B4, south, line, 0], "78th": [D5, west, line, 0], "81st": [G4, south, line, 0], "4lb": [I3, south, unlimbered, 1], "58th": [E5, west, line, 0], Wat: [H3, south, line, 0], Gren: [K4, south, line, 0], "27th": [J2, south, line, 0], "20th": [M1, south, attack_column, 0]}, commanders: {Comp: [E10], Peyr: [I10], Digo: [L10], Kemp: [C3], Acl: [G4], Cole: [K3]}, fights: [[Pol1, Gren], [Chas, Gren], [42-1, "58th"]]}}
  - {action: charge 1Lg2 78th, side: attacker, events: [{rolled: command, side: attacker, dice: [5, 4], needed: 8, success: false, piece: "1Lg2", squares: [E8], modifiers: [[Staff rating, 8], ["Distance of 12\"", -1], [In column or limbered, 1]]}], changes: {step: commanders, units: {"1Lg2": [E8, north, attack_column, 0, ordered]}, commanders: {Comp: [E10, done]}}}
  - {action: follow, side: attacker, events: [{moved: ride, piece: Comp, squares: [E10, E9, E8]}, {moved: ride, piece: Peyr, squares: [I10, I9, I8, I7, I6, I5, I4]}, {moved: ride, piece: Digo, squares: [L10, L9, L8, K7]}], changes: {step: shoot, commanders: {Comp: [E8, done, moved], Peyr: [I4, moved], Digo: [K7, moved]}}}
  - {action: fire Swis 4lb, side: attacker, events: [{rolled: volley, side: attacker, dice: [4, 3, 4], needed: 5, success: false, piece: Swis, target: "4lb", squares: [I4, I3], modifiers: [[Close range, 1], [Disordered, -1], [At deployed guns, -1]]}], changes: {units: {Swis: [I4, north, line, 2, disordered, fired_north]}}}
  - {action: end, side: attacker, events: [{rolled: volley, side: attacker, dice: [3], needed: 4, success: false, piece: "1Lg1", target: "78th", squares: [D8, D5]}, {rolled: strike, side: attacker, dice: [3, 5, 1, 5, 6], needed: 3, success: true, piece: Pol1, target: Gren, squares: [J4, K4], modifiers: [[Charging, 1]]}, {rolled: strike, side: defender, dice: [5, 1, 5, 6, 3, 6, 1], needed: 5, success: true, piece: Gren, target: Chas, squares: [K4, K5], modifiers: [[Engaged in flank or rear, -1]]}, {rolled: strike, side: attacker, dice: [2, 6, 4, 4, 3, 4], needed: 3, success: true, piece: Chas, target: Gren, squares: [K5, K4], modifiers: [[Charging, 1]]}, {rolled: save, side: defender, dice: [4, 6, 6, 1], needed: 4, success: false, piece: Gren, squares: [K4]}, {changed: casualties 1, piece: Gren, squares: [K4]}, {rolled: save, side: attacker, dice: [6, 5, 1, 6], needed: 4, success: false, piece: Chas, squares: [K5]}, {changed: casualties 1, piece: Chas, squares: [K5]}, {rolled: save, side: defender, dice: [3, 1, 6, 2, 5], needed: 4, success: false, piece: Gren, squares: [K4]}, {changed: casualties 3, piece: Gren, squares: [K4]}, {changed: shaken, piece: Gren, squares: [K4]}, {changed: score 5 1, piece: Pol1, squares: [J4, K4, K5]}, {rolled: test lost, side: defender, dice: [5, 1], needed: 7, success: false, piece: Gren, squares: [K4], modifiers: [[Excess casualties, -1], [Flanked, -1]]}, {removed: broken, piece: Gren, squares: [K4]}, {rolled: strike, side: attacker, dice: [4, 6, 6, 3, 3, 6], needed: 3, success: true, piece: 42-1, target: "58th", squares: [E6, E5], modifiers: [[Charging, 1]]}, {rolled: strike, side: defender, dice: [1, 5, 5, 3, 6, 4], needed: 5, success: true, piece: "58th", target: 42-1, squares: [E5, E6], modifiers: [[Engaged in flank or rear, -1]]}, {rolled: save, side: defender, dice: [4, 5, 1, 1, 5, 3], needed: 4, success: false, piece: "58th", squares: [E5]}, {changed: casualties 3, piece: "58th", squares: [E5]}, {changed: shaken, piece: "58th", squares: [E5]}, {rolled: save, side: attacker, dice: [1, 1, 5], needed: 3, success: false, piece: 42-1, squares: [E6], modifiers: [[Attack column, 1]]}, {changed: casualties 2, piece: 42-1, squares: [E6]}, {changed: score 3 2, piece: 42-1, squares: [E6, E5]}, {rolled: test lost, side: defender, dice: [4, 4], needed: 6, success: true, piece: "58th", squares: [E5], modifiers: [[Flanked, -1]]}, {changed: face south, piece: "58th", squares: [E5]}], changes: {step: combats, units: {"1Lg1": [D8, north, attack_column, 0, fired_north], 42-1: [E6, north, attack_column, 2, fought, ordered, won], Pol1: [J4, east, attack_column, 0, fought, ordered, won], Chas: [K5, north, line, 1, fought, ordered, swept, won], "58th": [E5, south, line, 3, fought], Gren: [gone, south, line, 3, fought]}, fights: [[42-1, "58th"]], agenda: [{step: sweep, piece: Chas}]}}
end: of save
