# A saved battle. Open it with: battleboard play FILE
format: 1
players: {attacker: human, defender: human}
dice: {seed: 1, rolled: 0}
scenario:
  title: The Battle of Arques
  briefing: "21 September 1589. Mayenne's great army must reach Dieppe through a gap between the forest and the marshes of the Béthune. The League must carry two lines of trenches and break the defenders. Henry IV must keep the defile stopped while the fog lifts and the castle's guns find their mark. This is a sketch of the battle."
  ruleset: battleboard
  map:
    size: [6, 6]
    squares:
      11: wood
      15: village
      16: hill
      21: forest
      24: earthworks
      31: forest
      32: wood
      33: earthworks
      35: wood
      41: forest
      42: wood
      45: forest
      51: wood
      66: village
    edges:
      15-16: river
      25-26: river
      33-43: sunken_road
      34-44: sunken_road
      35-36: river
      45-46: river
      46-56: river
    bridges: []
    fortified: []
  attacker:
    name: League
    units:
      - {id: A1, kind: gendarme, at: 63, name: Nemours's gendarmes}
      - {id: A2, kind: gendarme, at: 64, name: Aumale's gendarmes}
      - {id: A3, kind: reiters, at: 65, name: German reiters}
      - {id: A4, kind: light_horse, at: 55, name: Sagonne's light horse}
      - {id: A5, kind: elite_foot, at: 53, name: League landsknechts}
      - {id: A6, kind: foot, at: 52, name: Tremblecourt's Lorrainers}
      - {id: A7, kind: foot, at: 54, name: Walloon foot}
      - {id: A8, kind: foot, at: 62, name: Paris foot}
      - {id: A9, kind: foot, at: 56, name: Picard foot}
      - {id: A10, kind: leader, lv: 1, at: 63, name: Mayenne}
  defender:
    name: Royal army
    units:
      - {id: D1, kind: elite_horse, at: 23, name: The King's squadron}
      - {id: D2, kind: elite_horse, at: 25, name: Auvergne's squadron}
      - {id: D3, kind: elite_foot, at: 24, name: Galatti's Swiss}
      - {id: D4, kind: foot, at: 33, name: Brigneux's arquebusiers}
      - {id: D5, kind: foot, at: 13, name: Châtillon's arquebusiers}
      - {id: D6, kind: heavy_guns, at: 16, name: The castle's guns}
      - {id: D7, kind: leader, lv: 3, at: 23, name: Henry IV}
position:
  turn: 1
  phasing: attacker
  steps: [move]
  outcome: []
  pieces:
    A1: 63
    A2: 64
    A3: 65
    A4: 55
    A5: 53
    A6: 52
    A7: 54
    A8: 62
    A9: 56
    A10: 63
    D1: 23
    D2: 25
    D3: 24
    D4: 33
    D5: 13
    D6: 16
    D7: 23
  turned_light_horse: []
  bridges_built: []
  earthworks_dug: []
  spent: []
  moved: []
  working: []
  hit: []
  attacks: []
  supports: []
  hinders: []
  returns: []
  fleeing: []
history:
  - {events: [{began: phase, side: attacker, turn: 1}], changes: {turn: 1, phasing: attacker, steps: [move], pieces: {A1: 63, A2: 64, A3: 65, A4: 55, A5: 53, A6: 52, A7: 54, A8: 62, A9: 56, A10: 63, D1: 23, D2: 25, D3: 24, D4: 33, D5: 13, D6: 16, D7: 23}}}
end: of save
