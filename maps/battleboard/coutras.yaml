title: The Battle of Coutras
briefing: >-
  20 October 1587. Joyeuse has marched all night to trap Henry of Navarre with the river at his back. His glittering
  gendarmes must break the Huguenots before dark. Navarre has guns on a mound, veterans in the warren and three hard
  squadrons between them: he must meet the charge and destroy it.
ruleset: battleboard
options: {break_at: 80}
map: coutras.tmx
attacker:
  name: Royal army
  units:
    - {id: A1, kind: gendarme, at: 54, name: Joyeuse's gendarmes}
    - {id: A2, kind: gendarme, at: 53, name: Montigny's gendarmes}
    - {id: A3, kind: gendarme, at: 64, name: Gentlemen of the court}
    - {id: A4, kind: light_horse, at: 52, name: Lavardin's light horse}
    - {id: A5, kind: elite_foot, at: 62, name: Picardy regiment}
    - {id: A6, kind: foot, at: 63, name: Tiercelin's regiment}
    - {id: A7, kind: foot, at: 56, name: Cluseau's regiment}
    - {id: A8, kind: light_guns, at: 56, name: Field pieces}
    - {id: A9, kind: leader, lv: 1, at: 54, name: Joyeuse}
    - {id: A10, kind: leader, lv: 1, at: 53, name: Lavardin}
defender:
  name: Huguenots
  units:
    - {id: D1, kind: elite_horse, at: 24, name: Navarre's squadron}
    - {id: D2, kind: elite_horse, at: 23, name: Condé's squadron}
    - {id: D3, kind: elite_horse, at: 25, name: Soissons's squadron}
    - {id: D4, kind: light_horse, at: 32, name: La Trémoille's light horse}
    - {id: D5, kind: elite_foot, at: 31, name: Veterans in the warren}
    - {id: D6, kind: foot, at: 22, name: Gascon arquebusiers}
    - {id: D7, kind: foot, at: 36, name: Arquebusiers of the left}
    - {id: D8, kind: heavy_guns, at: 26, name: Clermont's guns}
    - {id: D9, kind: leader, lv: 3, at: 24, name: Henry of Navarre}
