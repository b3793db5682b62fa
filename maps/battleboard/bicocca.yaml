title: The Battle of Bicocca
briefing: >-
  27 April 1522. Lautrec's unpaid Swiss will fight today or go home. Before them lie a sunken road, a rampart and
  Colonna's guns, with marsh on one hand and a ditch on the other. The French must break in, over the bank or round by
  the bridge; the Imperial army must hold its line.
ruleset: battleboard
map: bicocca.tmx
attacker:
  name: French
  units:
    - {id: A1, kind: gendarme, at: 51, name: Lescun's gendarmes}
    - {id: A2, kind: gendarme, at: 61, name: Pontdormy's gendarmes}
    - {id: A3, kind: light_horse, at: 52, name: Medici's light horse}
    - {id: A4, kind: elite_foot, at: 53, name: Winkelried's Swiss}
    - {id: A5, kind: elite_foot, at: 54, name: Stein's Swiss}
    - {id: A6, kind: elite_foot, at: 55, name: Montmorency's volunteers}
    - {id: A7, kind: foot, trait: pioneers, at: 63, name: Navarro's pioneers}
    - {id: A8, kind: foot, at: 65, name: Venetian foot}
    - {id: A9, kind: heavy_guns, at: 64, name: The French train}
    - {id: A10, kind: leader, lv: 1, at: 51, name: Lautrec}
defender:
  name: Imperial army
  units:
    - {id: D1, kind: elite_horse, at: 13, name: Leyva's men-at-arms}
    - {id: D2, kind: light_horse, at: 15, name: Spanish light horse}
    - {id: D3, kind: elite_foot, at: 23, name: Frundsberg's landsknechts}
    - {id: D4, kind: elite_foot, at: 24, name: Spanish pikemen}
    - {id: D5, kind: foot, at: 33, name: Pescara's arquebusiers}
    - {id: D6, kind: foot, at: 22, name: Sforza's Milanese}
    - {id: D7, kind: heavy_guns, at: 34, name: Guns on the rampart}
    - {id: D8, kind: heavy_guns, at: 32, name: Guns by the high road}
    - {id: D9, kind: leader, lv: 1, at: 23, name: Prospero Colonna}
