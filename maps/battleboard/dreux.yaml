title: The Battle of Dreux
briefing: >-
  19 December 1562. Condé, marching for Normandy, finds the Constable drawn up between the villages of Épinay and
  Blainville. The Huguenots are far stronger in horse, and must ride the royal army down before dark. The Swiss must
  stand in the centre until Guise sees his moment to strike.
ruleset: battleboard
options: {break_at: 75}
map: dreux.tmx
attacker:
  name: Huguenots
  units:
    - {id: A1, kind: gendarme, at: 53, name: Condé's companies}
    - {id: A2, kind: gendarme, at: 54, name: Mouy's companies}
    - {id: A3, kind: gendarme, at: 65, name: Coligny's companies}
    - {id: A4, kind: reiters, at: 52, name: Reiters of the battle}
    - {id: A5, kind: reiters, at: 56, name: Reiters of the vanguard}
    - {id: A6, kind: reiters, at: 62, name: Rolshausen's reiters}
    - {id: A7, kind: light_horse, at: 51, name: Argoulets}
    - {id: A8, kind: foot, at: 63, name: Landsknechts}
    - {id: A9, kind: foot, at: 64, name: Gramont's foot}
    - {id: A10, kind: light_guns, at: 63, name: Field pieces}
    - {id: A11, kind: leader, lv: 2, at: 53, name: Condé}
    - {id: A12, kind: leader, lv: 1, at: 65, name: Coligny}
defender:
  name: Royal army
  units:
    - {id: D1, kind: elite_foot, at: 23, name: The Swiss}
    - {id: D2, kind: elite_foot, at: 21, name: Spanish foot}
    - {id: D3, kind: gendarme, at: 25, name: The Constable's companies}
    - {id: D4, kind: gendarme, at: 12, name: Guise's companies}
    - {id: D5, kind: foot, at: 22, name: Old bands of Piedmont}
    - {id: D6, kind: foot, at: 26, name: Picard and Breton foot}
    - {id: D7, kind: foot, at: 13, name: Royal landsknechts}
    - {id: D8, kind: heavy_guns, at: 24, name: The royal train}
    - {id: D9, kind: light_horse, at: 15, name: Sansac's light horse}
    - {id: D10, kind: leader, lv: 1, at: 25, name: Montmorency}
    - {id: D11, kind: leader, lv: 2, at: 12, name: Guise}
