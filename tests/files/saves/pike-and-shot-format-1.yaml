# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: captain}
dice: {seed: 4, rolled: 126}
scenario:
  title: The outwork
  briefing: Storm the outwork before nightfall.
  ruleset: pike-and-shot
  options: {turns: 5}
  map:
    size: [8, 8]
    squares: {C1: building, G3: earthworks, A4: wood, H5: rough, B7: hill}
    edges: {A2-A3: wall, B2-B3: wall, C2-C3: gate, D2-D3: wall, F5-F6: hedge}
    bridges: []
    fortified: []
    objectives: [C1, G3]
  attacker:
    name: Besiegers
    units:
      - {id: Gen, kind: general, quality: good, at: D5, name: Maréchal de Guébriant}
      - {id: Tercio, kind: pike_and_shot, pikes: 3, battalion_gun: true, at: D5}
      - {id: Hope, kind: swordsmen, morale: fanatic, ferocious: true, petard: true, at: C3}
      - {id: Mine, kind: mine, at: D3}
      - {id: Cannon, kind: siege_guns, at: B7}
      - {id: Reit, kind: reiters, caracole: true, at: G7}
      - {id: Horse, kind: cavalry, armour: heavy, at: H8}
  defender:
    name: Garrison
    units:
      - {id: Gov, kind: general, at: C2}
      - {id: Musk, kind: shot, weapon: flintlock, plug_bayonets: true, at: C2}
      - {id: Pike, kind: pike, morale: elite, at: D2}
      - {id: Saker, kind: light_guns, at: G3}
      - {id: Jag, kind: skirmishers, at: F2}
      - {id: Croat, kind: light_horse, weapon: bow, at: H1}
position:
  turn: 3
  first: defender
  phasing: attacker
  step: charges
  outcome: []
  units:
    Tercio: [D5, north, 6, 0, 0, lately, unloaded]
    Hope: [C3, north, 4, 2, 0, blooded, locked, no_petard]
    Cannon: [B7, north, 1, 0, 0, unloaded]
    Reit: [G7, north, 3, 0, 2, advanced, blooded, charged, unloaded]
    Horse: [H8, north, 4, 0, 0]
    Musk: [C2, south, 2, 1, 0, blooded, locked, unloaded]
    Pike: [D2, south, 4, 3, 0]
    Saker: [G3, south, 1, 0, 0]
    Jag: [F2, south, 3, 0, 0, lately, unloaded]
    Croat: [gone, south, 1, 0, 0, blooded, fought, locked]
  commanders:
    Gen: [D5, attached]
    Gov: [D1]
  spent: [Mine]
  waiting: []
  fights: [[Musk, Hope]]
  group: []
  agenda:
    - {step: evade, piece: Jag, target: Reit, square: F3}
  taken: []
  broken: []
  wind: [east, 1]
  smoke: [[E4, old]]
  declared: [[Horse, Saker]]
  battered: [[B2-B3, 2]]
  opened: [C2-C3]
  tried: []
  gaps: []
  tested: []
history:
  - {events: [{rolled: wind to the east, side: attacker, dice: [2], needed: 0, success: true}, {rolled: breeze light, side: attacker, dice: [4], needed: 5, success: true}, {began: round, side: attacker, turn: 1}], changes: {turn: 1, first: attacker, phasing: attacker, step: sap, units: {Tercio: [D5, north, 6, 0, 0], Hope: [C3, north, 4, 0, 0], Cannon: [B7, north, 1, 0, 0], Reit: [G7, north, 4, 0, 0], Horse: [H8, north, 4, 0, 0], Musk: [C2, south, 4, 0, 0], Pike: [D2, south, 4, 0, 0], Saker: [G3, south, 1, 0, 0], Jag: [F2, south, 3, 0, 0], Croat: [H1, south, 4, 0, 0]}, commanders: {Gen: [D5, attached], Gov: [C2, attached]}, wind: [east, 1]}}
  - {action: spring Mine, side: attacker, events: [{rolled: mine it has failed for good, side: attacker, dice: [1], needed: 4, success: false, piece: Mine, squares: [D3]}], changes: {spent: [Mine], tried: [Mine]}}
  - {action: petard Hope, side: attacker, events: [{rolled: petard the gate is blown in, side: attacker, dice: [5], needed: 4, success: true, piece: Hope, squares: [C3]}], changes: {step: assault, units: {Hope: [C3, north, 4, 0, 0, no_petard, sapped]}, opened: [C2-C3], tried: [], gaps: [C2, C3]}}
  - {action: end, side: attacker, events: [{rolled: initiative scores 4, side: attacker, dice: [4], needed: 0, success: false}, {rolled: answer goes first, side: defender, dice: [5], needed: 5, success: true}], changes: {first: defender, phasing: defender, step: charge, gaps: []}}
  - {action: charge Musk Hope, side: defender, events: [], changes: {declared: [[Musk, Hope]]}}
  - {action: charge Croat Reit, side: defender, events: [], changes: {declared: [[Musk, Hope], [Croat, Reit]]}}
  - {action: end, side: defender, events: [{aimed: charge, piece: Musk, target: Hope, squares: [C2, C3]}, {rolled: "offensive 3 hits, halved by defences to 2", side: defender, dice: [2, 4, 4, 5], needed: 4, success: true, piece: Musk, target: Hope, squares: [C2, C3], modifiers: [[Flintlocks, 1]]}, {rolled: save 1 of 2 saved, side: attacker, dice: [5, 1], needed: 5, success: false, piece: Hope, squares: [C3]}, {changed: casualties 1, piece: Hope, squares: [C3]}, {aimed: charge, piece: Croat, target: Reit, squares: [H1, G7]}, {moved: charge, piece: Croat, squares: [H1, H2, H3, H4, G5, G6]}, {rolled: panic at long range, side: attacker, dice: [1], needed: 4, success: false, piece: Reit, squares: [G7]}, {rolled: long, side: attacker, dice: [4, 5, 6, 3], needed: 6, success: true, piece: Reit, target: Croat, squares: [G7, G6], modifiers: [[Long range, -1]]}, {rolled: save 0 of 1 saved, side: defender, dice: [3], needed: 6, success: false, piece: Croat, squares: [G6]}, {changed: casualties 1, piece: Croat, squares: [G6]}], changes: {step: move, units: {Hope: [C3, north, 4, 1, 0, no_petard, sapped], Reit: [G7, north, 4, 0, 0, fired, unloaded], Musk: [C2, south, 4, 0, 2, advanced, blooded, charged, fired, unloaded], Croat: [G6, south, 4, 1, 2, advanced, blooded, charged]}, fights: [[Musk, Hope], [Croat, Reit]], declared: []}}
  - {action: end, side: defender, events: [], changes: {phasing: attacker}}
  - {action: end, side: attacker, events: [], changes: {phasing: defender, step: shoot}}
  - {action: end, side: defender, events: [{rolled: volley, side: defender, dice: [1, 4, 4], needed: 6, success: false, piece: Jag, target: Tercio, squares: [F2, D5]}], changes: {phasing: attacker, units: {Jag: [F2, south, 3, 0, 0, fired, unloaded]}}}
  - {action: batter Cannon B2, side: attacker, events: [{rolled: batter, side: attacker, dice: [4, 5, 2], needed: 4, success: true, piece: Cannon, squares: [B7]}], changes: {units: {Cannon: [B7, north, 1, 0, 0, fired, unloaded]}, battered: [[B2-B3, 2]]}}
  - {action: end, side: attacker, events: [{rolled: volley, side: attacker, dice: [2, 3, 1], needed: 6, success: false, piece: Tercio, target: Pike, squares: [D5, D2], modifiers: [[Long range, -1]]}, {rolled: gun, side: attacker, dice: [5], needed: 5, success: true, piece: Tercio, target: Pike, squares: [D5, D2], modifiers: [[Long range, -1]]}, {rolled: save 0 of 1 saved, side: defender, dice: [2], needed: 6, success: false, piece: Pike, squares: [D2], modifiers: [[Shot by guns, -1]]}, {changed: casualties 1, piece: Pike, squares: [D2]}], changes: {phasing: defender, step: melee, units: {Tercio: [D5, north, 6, 0, 0, fired, unloaded], Pike: [D2, south, 4, 1, 0]}, smoke: [[C3, new], [D4, new], [B6, new], [G6, new]]}}
  - {action: fight Musk, side: defender, events: [{rolled: strike, side: defender, dice: [4, 2, 1, 1, 1], needed: 4, success: true, piece: Musk, target: Hope, squares: [C2, C3], modifiers: [[Dice for its bases, 4], [General, 1]]}, {rolled: save 1 of 1 saved, side: attacker, dice: [5], needed: 5, success: true, piece: Hope, squares: [C3]}, {rolled: strike, side: attacker, dice: [2, 3, 2, 6, 2, 1, 3, 4, 1, 2, 5, 6], needed: 4, success: true, piece: Hope, target: Musk, squares: [C3, C2], modifiers: [[Dice for its bases, 8], [Behind defences, 4]]}, {rolled: save 1 of 4 saved, side: defender, dice: [6, 2, 3, 5], needed: 6, success: false, piece: Musk, squares: [C2]}, {changed: casualties 3, piece: Musk, squares: [C2]}, {rolled: strike, side: defender, dice: [4, 6, 5, 6], needed: 4, success: true, piece: Croat, target: Reit, squares: [G6, G7], modifiers: [[Dice for its bases, 4]]}, {rolled: save 1 of 4 saved, side: attacker, dice: [2, 1, 5, 2], needed: 4, success: false, piece: Reit, squares: [G7]}, {changed: casualties 3, piece: Reit, squares: [G7]}, {rolled: strike, side: attacker, dice: [4, 6, 2, 1, 5, 2, 1, 5], needed: 4, success: true, piece: Reit, target: Croat, squares: [G7, G6], modifiers: [[Dice for its bases, 8]]}, {rolled: save 0 of 4 saved, side: defender, dice: [5, 3, 1, 3], needed: 6, success: false, piece: Croat, squares: [G6]}, {changed: casualties 4, piece: Croat, squares: [G6]}, {changed: bases 1, piece: Croat, squares: [G6]}, {rolled: test_losses passed, side: defender, dice: [6], needed: 4, success: true, piece: Croat, squares: [G6]}, {began: round, side: attacker, turn: 2}, {rolled: initiative scores 6, side: attacker, dice: [6], needed: 0, success: false}, {rolled: answer a tie, side: defender, dice: [6], needed: 7, success: false}, {rolled: initiative scores 2, side: attacker, dice: [2], needed: 0, success: false}, {rolled: answer goes first, side: defender, dice: [3], needed: 3, success: true}], changes: {turn: 2, step: move, units: {Tercio: [D5, north, 6, 0, 0, lately, unloaded], Hope: [C3, north, 4, 1, 0, blooded, locked, no_petard], Cannon: [B7, north, 1, 0, 0, lately, unloaded], Reit: [G7, north, 4, 3, 0, blooded, lately, locked, unloaded], Musk: [C2, south, 4, 3, 0, blooded, lately, locked, unloaded], Jag: [F2, south, 3, 0, 0, lately, unloaded], Croat: [G6, south, 3, 1, 0, blooded, locked]}, smoke: [[D3, old], [E4, old], [C6, old], [H6, old]]}}
  - {action: limber Saker, side: defender, events: [{changed: limber, piece: Saker, squares: [G3]}], changes: {units: {Saker: [G3, south, 1, 0, 1, limbered]}}}
  - {action: unlimber Saker, side: defender, events: [{changed: unlimber, piece: Saker, squares: [G3]}], changes: {units: {Saker: [G3, south, 1, 0, 2]}}}
  - {action: move Gov D1, side: defender, events: [{moved: ride, piece: Gov, squares: [C2, D1]}], changes: {commanders: {Gov: [D1, moved]}}}
  - {action: end, side: defender, events: [{changed: loaded, piece: Jag, squares: [F2]}], changes: {phasing: attacker, units: {Jag: [F2, south, 3, 0, 0, lately]}}}
  - {action: end, side: attacker, events: [{changed: loaded, piece: Tercio, squares: [D5]}], changes: {phasing: defender, step: shoot, units: {Tercio: [D5, north, 6, 0, 0, lately]}}}
  - {action: end, side: defender, events: [{rolled: volley, side: defender, dice: [5, 3, 4], needed: 6, success: false, piece: Jag, target: Tercio, squares: [F2, D5]}], changes: {phasing: attacker, units: {Jag: [F2, south, 3, 0, 0, fired, lately, unloaded]}}}
  - {action: end, side: attacker, events: [{rolled: "volley 2 hits, halved by defences to 1", side: attacker, dice: [6, 6, 2], needed: 6, success: true, piece: Tercio, target: Pike, squares: [D5, D2], modifiers: [[Long range, -1]]}, {rolled: save 0 of 1 saved, side: defender, dice: [4], needed: 5, success: false, piece: Pike, squares: [D2]}, {changed: casualties 1, piece: Pike, squares: [D2]}, {rolled: gun, side: attacker, dice: [6], needed: 5, success: true, piece: Tercio, target: Pike, squares: [D5, D2], modifiers: [[Long range, -1]]}, {rolled: save 0 of 1 saved, side: defender, dice: [5], needed: 6, success: false, piece: Pike, squares: [D2], modifiers: [[Shot by guns, -1]]}, {changed: casualties 1, piece: Pike, squares: [D2]}], changes: {phasing: defender, step: melee, units: {Tercio: [D5, north, 6, 0, 0, fired, lately, unloaded], Pike: [D2, south, 4, 3, 0]}, smoke: [[D3, old], [D4, new], [E4, old], [C6, old], [H6, old]]}}
  - {action: fight Musk, side: defender, events: [{rolled: strike, side: defender, dice: [4, 4, 6, 5], needed: 4, success: true, piece: Musk, target: Hope, squares: [C2, C3], modifiers: [[Dice for its bases, 4]]}, {rolled: save 3 of 4 saved, side: attacker, dice: [5, 5, 4, 6], needed: 5, success: false, piece: Hope, squares: [C3]}, {changed: casualties 1, piece: Hope, squares: [C3]}, {rolled: strike, side: attacker, dice: [3, 5, 5, 1, 1, 6, 4, 2], needed: 4, success: true, piece: Hope, target: Musk, squares: [C3, C2], modifiers: [[Dice for its bases, 8]]}, {rolled: save 2 of 4 saved, side: defender, dice: [3, 3, 6, 6], needed: 6, success: false, piece: Musk, squares: [C2]}, {changed: casualties 2, piece: Musk, squares: [C2]}, {changed: bases 1, piece: Musk, squares: [C2]}, {rolled: test_losses 1 failed, side: defender, dice: [3], needed: 4, success: false, piece: Musk, squares: [C2]}, {changed: bases 1, piece: Musk, squares: [C2]}, {rolled: strike, side: defender, dice: [1, 5, 5], needed: 4, success: true, piece: Croat, target: Reit, squares: [G6, G7], modifiers: [[Dice for its bases, 3]]}, {rolled: save 1 of 2 saved, side: attacker, dice: [6, 1], needed: 4, success: false, piece: Reit, squares: [G7]}, {changed: casualties 1, piece: Reit, squares: [G7]}, {rolled: strike, side: attacker, dice: [2, 3, 2, 5, 5, 1, 4, 3], needed: 4, success: true, piece: Reit, target: Croat, squares: [G7, G6], modifiers: [[Dice for its bases, 8]]}, {rolled: save 0 of 3 saved, side: defender, dice: [1, 3, 2], needed: 6, success: false, piece: Croat, squares: [G6]}, {changed: casualties 3, piece: Croat, squares: [G6]}, {changed: bases 1, piece: Croat, squares: [G6]}, {changed: bases 1, piece: Reit, squares: [G7]}, {rolled: test_losses 1 failed, side: defender, dice: [2], needed: 4, success: false, piece: Croat, squares: [G6]}, {changed: bases 1, piece: Croat, squares: [G6]}, {removed: eliminated, piece: Croat, squares: [G6]}, {rolled: test_losses passed, side: attacker, dice: [4], needed: 4, success: true, piece: Reit, squares: [G7]}, {began: round, side: attacker, turn: 3}, {rolled: initiative scores 2, side: attacker, dice: [2], needed: 0, success: false}, {rolled: answer goes first, side: defender, dice: [6], needed: 3, success: true}], changes: {turn: 3, phasing: attacker, step: charge, units: {Tercio: [D5, north, 6, 0, 0, lately, unloaded], Hope: [C3, north, 4, 2, 0, blooded, locked, no_petard], Cannon: [B7, north, 1, 0, 0, unloaded], Reit: [G7, north, 3, 0, 0, blooded, unloaded], Musk: [C2, south, 2, 1, 0, blooded, locked, unloaded], Saker: [G3, south, 1, 0, 0], Jag: [F2, south, 3, 0, 0, lately, unloaded], Croat: [gone, south, 1, 0, 0, blooded, fought, locked]}, commanders: {Gov: [D1]}, fights: [[Musk, Hope]], smoke: [[E4, old]]}}
  - {action: charge Reit Jag, side: attacker, events: [], changes: {declared: [[Reit, Jag]]}}
  - {action: charge Horse Saker, side: attacker, events: [], changes: {declared: [[Reit, Jag], [Horse, Saker]]}}
  - {action: end, side: attacker, events: [{aimed: charge, piece: Reit, target: Jag, squares: [G7, F2]}], changes: {step: charges, units: {Reit: [G7, north, 3, 0, 2, advanced, blooded, charged, unloaded]}, agenda: [{step: evade, piece: Jag, target: Reit, square: F3}], declared: [[Horse, Saker]]}}
end: of save
