title: The Battle of Arques
briefing: >-
  21 September 1589. Mayenne's great army must reach Dieppe through a gap between the forest and the marshes of the
  Béthune. The League must carry two lines of trenches and break the defenders. Henry IV must keep the defile stopped
  while the fog lifts and the castle's guns find their mark.
ruleset: battleboard
map: arques.tmx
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
