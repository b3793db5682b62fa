title: The Battle of Ivry
briefing: >-
  14 March 1590. Mayenne has crossed the Eure to relieve Dreux, and meets Henry IV on a bare plain. In both lines,
  squadrons stand between blocks of foot. The League must break the King with the weight of its lances; the royal army
  must outlast the shock and follow his white plume.
ruleset: battleboard
options: {break_at: 80}
map: ivry.tmx
attacker:
  name: League
  units:
    - {id: A1, kind: gendarme, at: 53, name: Egmont's lances}
    - {id: A2, kind: gendarme, at: 55, name: Mayenne's gendarmes}
    - {id: A3, kind: gendarme, at: 51, name: Aumale's gendarmes}
    - {id: A4, kind: reiters, at: 64, name: Brunswick's reiters}
    - {id: A5, kind: reiters, at: 65, name: Reiters of the right}
    - {id: A6, kind: elite_foot, at: 54, name: Swiss of the League}
    - {id: A7, kind: elite_foot, at: 52, name: Landsknechts}
    - {id: A8, kind: foot, at: 56, name: Lorraine foot}
    - {id: A9, kind: foot, at: 63, name: French foot of the League}
    - {id: A10, kind: light_guns, at: 54, name: Field pieces}
    - {id: A11, kind: leader, lv: 2, at: 55, name: Mayenne}
defender:
  name: Royal army
  units:
    - {id: D1, kind: elite_horse, at: 23, name: The King's squadron}
    - {id: D2, kind: elite_horse, at: 25, name: Aumont's squadron}
    - {id: D3, kind: elite_horse, at: 14, name: Biron's reserve}
    - {id: D4, kind: reiters, at: 21, name: Schomberg's reiters}
    - {id: D5, kind: light_horse, at: 15, name: Givry's light horse}
    - {id: D6, kind: elite_foot, at: 22, name: The King's Swiss}
    - {id: D7, kind: foot, at: 26, name: French regiments}
    - {id: D8, kind: foot, at: 13, name: French Guards}
    - {id: D9, kind: heavy_guns, at: 24, name: La Guiche's guns}
    - {id: D10, kind: leader, lv: 3, at: 23, name: Henry IV}
    - {id: D11, kind: leader, lv: 1, at: 14, name: Marshal Biron}
