title: The Battle of Pavia
briefing: >-
  24 February 1525. The Imperial army has breached the park wall by night, and gathers in the misty woods near
  Mirabello. It must break the besiegers, using trees where no gendarme can follow. King Francis must catch it on open
  grass, while his Swiss hurry over the Vernavola brook.
ruleset: battleboard
map: pavia.tmx
attacker:
  name: Imperial army
  units:
    - {id: A1, kind: elite_horse, at: 54, name: Lannoy's men-at-arms}
    - {id: A2, kind: light_horse, at: 56, name: Spanish light horse}
    - {id: A3, kind: elite_foot, at: 52, name: Frundsberg's landsknechts}
    - {id: A4, kind: elite_foot, at: 63, name: Sittich's landsknechts}
    - {id: A5, kind: elite_foot, at: 53, name: Spanish pikemen}
    - {id: A6, kind: foot, at: 55, name: Pescara's arquebusiers}
    - {id: A7, kind: foot, at: 51, name: Del Vasto's arquebusiers}
    - {id: A8, kind: foot, trait: pioneers, at: 64, name: Sappers of the breach}
    - {id: A9, kind: light_guns, at: 63, name: Field pieces}
    - {id: A10, kind: leader, lv: 1, at: 55, name: Pescara}
    - {id: A11, kind: leader, lv: 1, at: 54, name: Lannoy}
defender:
  name: French
  units:
    - {id: D1, kind: gendarme, at: 24, name: The King's gendarmes}
    - {id: D2, kind: gendarme, at: 25, name: La Palice's gendarmes}
    - {id: D3, kind: gendarme, at: 16, name: Alençon's gendarmes}
    - {id: D4, kind: elite_foot, at: 14, name: The Black Band}
    - {id: D5, kind: elite_foot, at: 21, name: Floranges's Swiss}
    - {id: D6, kind: foot, at: 15, name: Gascon foot}
    - {id: D7, kind: foot, at: 12, name: Italian foot}
    - {id: D8, kind: heavy_guns, at: 23, name: Galiot's guns}
    - {id: D9, kind: heavy_guns, at: 11, name: Siege guns}
    - {id: D10, kind: leader, lv: 1, at: 24, name: Francis I}
