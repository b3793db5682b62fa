title: The Battle of Saint-Denis
briefing: >-
  10 November 1567. The Constable marches out of Paris, late in the day, against Condé's thin line between Saint-Ouen
  and Aubervilliers. He has four turns of daylight in which to crush it. The Huguenots must cling to their ditches and
  villages, and reach nightfall having lost no greater share of their army than he has.
ruleset: battleboard
options: {turns: 4, break_at: 90}
map: saint-denis.tmx
attacker:
  name: Royal army
  units:
    - {id: A1, kind: gendarme, at: 53, name: The Constable's companies}
    - {id: A2, kind: gendarme, at: 52, name: Cossé's companies}
    - {id: A3, kind: light_horse, at: 56, name: Royal light horse}
    - {id: A4, kind: elite_foot, at: 54, name: Pfyffer's Swiss}
    - {id: A5, kind: elite_foot, at: 65, name: Strozzi's foot}
    - {id: A6, kind: foot, at: 62, name: Paris militia}
    - {id: A7, kind: foot, at: 63, name: Brissac's foot}
    - {id: A8, kind: foot, at: 64, name: Paris volunteers}
    - {id: A9, kind: heavy_guns, at: 61, name: The royal train}
    - {id: A10, kind: leader, lv: 2, at: 53, name: The Constable}
defender:
  name: Huguenots
  units:
    - {id: D1, kind: gendarme, at: 23, name: Coligny's companies}
    - {id: D2, kind: gendarme, at: 24, name: Condé's companies}
    - {id: D3, kind: gendarme, at: 25, name: Genlis's companies}
    - {id: D4, kind: foot, at: 22, name: Foot in Saint-Ouen}
    - {id: D5, kind: foot, at: 26, name: Foot in Aubervilliers}
    - {id: D6, kind: leader, lv: 2, at: 24, name: Condé}
    - {id: D7, kind: leader, lv: 2, at: 23, name: Coligny}
    - {id: D8, kind: leader, lv: 2, at: 25, name: Genlis}
