# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 0}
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
  turn: 1
  first: attacker
  phasing: attacker
  step: orders
  outcome: []
  units:
    "1Lg1": [D10, north, attack_column, 0]
    "1Lg2": [E10, north, attack_column, 0]
    42-1: [F10, north, attack_column, 0]
    42-2: [F11, north, attack_column, 0]
    Volt: [C9, north, skirmish, 0]
    Swis: [H10, north, line, 0]
    Pol1: [I10, north, attack_column, 0]
    Pol2: [J11, north, march_column, 0]
    23-1: [K10, north, line, 0]
    23-2: [L10, north, grande_bande, 0]
    Chas: [M10, north, line, 0]
    Guns: [L11, north, limbered, 0]
    Carb: [K11, north, line, 0]
    Lt: [E3, south, line, 0]
    Cors: [C3, south, grande_bande, 0]
    "35th": [D3, south, line, 0]
    "78th": [G3, south, line, 0]
    "81st": [H3, south, line, 0]
    "4lb": [I3, south, unlimbered, 0]
    "58th": [H2, south, line, 0]
    Wat: [G2, south, line, 0]
    Gren: [J2, south, line, 0]
    "27th": [K2, south, line, 0]
    "20th": [M1, south, march_column, 0]
  commanders:
    Comp: [E10]
    Peyr: [I10]
    Digo: [L10]
    Kemp: [E3]
    Acl: [H3]
    Cole: [K2]
  spent: []
  waiting: []
  fights: []
  group: [42-2, "1Lg2", "1Lg1", 42-1]
  agenda:
    - {step: face, piece: 42-2, square: D6, how: order}
  taken: []
  broken: []
history:
  - {events: [{began: turn, side: attacker, turn: 1}], changes: {turn: 1, first: attacker, phasing: attacker, step: orders, units: {"1Lg1": [D10, north, attack_column, 0], "1Lg2": [E10, north, attack_column, 0], 42-1: [F10, north, attack_column, 0], 42-2: [F11, north, attack_column, 0], Volt: [C9, north, skirmish, 0], Swis: [H10, north, line, 0], Pol1: [I10, north, attack_column, 0], Pol2: [J11, north, march_column, 0], 23-1: [K10, north, line, 0], 23-2: [L10, north, grande_bande, 0], Chas: [M10, north, line, 0], Guns: [L11, north, limbered, 0], Carb: [K11, north, line, 0], Lt: [E3, south, line, 0], Cors: [C3, south, grande_bande, 0], "35th": [D3, south, line, 0], "78th": [G3, south, line, 0], "81st": [H3, south, line, 0], "4lb": [I3, south, unlimbered, 0], "58th": [H2, south, line, 0], Wat: [G2, south, line, 0], Gren: [J2, south, line, 0], "27th": [K2, south, line, 0], "20th": [M1, south, march_column, 0]}, commanders: {Comp: [E10], Peyr: [I10], Digo: [L10], Kemp: [E3], Acl: [H3], Cole: [K2]}}}
  - {action: join 42-2 1Lg2, side: attacker, events: [], changes: {group: [42-2, "1Lg2"]}}
  - {action: join 42-2 1Lg1, side: attacker, events: [], changes: {group: [42-2, "1Lg2", "1Lg1"]}}
  - {action: join 1Lg2 42-1, side: attacker, events: [], changes: {group: [42-2, "1Lg2", "1Lg1", 42-1]}}
  - {action: move 42-2 D6, side: attacker, events: [], changes: {agenda: [{step: face, piece: 42-2, square: D6, how: order}]}}
end: of save
