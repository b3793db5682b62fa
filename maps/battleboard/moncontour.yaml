title: The Battle of Moncontour
briefing: >-
  3 October 1569. Anjou has overtaken Coligny on the open plain beyond the Dive, where there is nowhere to shelter and
  both sides have hired German reiters. The royal army must break the Huguenots before they slip away. Coligny must
  win the cavalry fight, or leave his landsknechts to the Swiss.
ruleset: battleboard
options: {break_at: 75}
map: moncontour.tmx
attacker:
  name: Royal army
  units:
    - {id: A1, kind: gendarme, at: 55, name: Montpensier's companies}
    - {id: A2, kind: gendarme, at: 63, name: Anjou's companies}
    - {id: A3, kind: reiters, at: 52, name: Baden's reiters}
    - {id: A4, kind: reiters, at: 65, name: The Rhinegrave's reiters}
    - {id: A5, kind: light_horse, at: 56, name: Santa Fiora's Italians}
    - {id: A6, kind: elite_foot, at: 53, name: Pfyffer's Swiss}
    - {id: A7, kind: elite_foot, at: 54, name: Cléry's Swiss}
    - {id: A8, kind: foot, at: 62, name: French regiments}
    - {id: A9, kind: foot, at: 64, name: Walloon foot}
    - {id: A10, kind: heavy_guns, at: 61, name: The royal train}
    - {id: A11, kind: leader, lv: 1, at: 63, name: Anjou}
    - {id: A12, kind: leader, lv: 1, at: 55, name: Tavannes}
defender:
  name: Huguenots
  units:
    - {id: D1, kind: gendarme, at: 15, name: Coligny's companies}
    - {id: D2, kind: gendarme, at: 12, name: Nassau's companies}
    - {id: D3, kind: reiters, at: 26, name: Mansfeld's reiters}
    - {id: D4, kind: reiters, at: 21, name: Reiters of the battle}
    - {id: D5, kind: reiters, at: 14, name: Reiters of the vanguard}
    - {id: D6, kind: elite_foot, at: 24, name: Landsknechts}
    - {id: D7, kind: foot, at: 25, name: Piles's arquebusiers}
    - {id: D8, kind: foot, at: 23, name: Rouvray's arquebusiers}
    - {id: D9, kind: foot, at: 22, name: Baudiné's foot}
    - {id: D10, kind: light_guns, at: 24, name: Field pieces}
    - {id: D11, kind: leader, lv: 2, at: 15, name: Coligny}
    - {id: D12, kind: leader, lv: 2, at: 12, name: Louis of Nassau}
