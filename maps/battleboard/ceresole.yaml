title: The Battle of Ceresole
briefing: >-
  14 April 1544. Marching to relieve Carignano, Del Vasto finds young Enghien across his road. The armies watch each
  other from two low ridges, with light horse on every wing. The Imperial pikes must cross the hollow and break the
  French, who must hold the crest and time their gendarmes' charge.
ruleset: battleboard
map: ceresole.tmx
attacker:
  name: Imperial army
  units:
    - {id: A1, kind: elite_horse, at: 64, name: Gonzaga's men-at-arms}
    - {id: A2, kind: light_horse, at: 51, name: Baglioni's Florentines}
    - {id: A3, kind: light_horse, at: 56, name: Sulmona's Neapolitans}
    - {id: A4, kind: elite_foot, at: 53, name: Madruzzo's landsknechts}
    - {id: A5, kind: elite_foot, at: 55, name: Cardona's Spaniards}
    - {id: A6, kind: foot, at: 52, name: Salerno's Italians}
    - {id: A7, kind: foot, at: 65, name: Seisneck's Germans}
    - {id: A8, kind: foot, at: 62, name: Italian arquebusiers}
    - {id: A9, kind: heavy_guns, at: 54, name: The Imperial guns}
    - {id: A10, kind: leader, lv: 2, at: 53, name: Del Vasto}
defender:
  name: French
  units:
    - {id: D1, kind: gendarme, at: 14, name: Enghien's gendarmes}
    - {id: D2, kind: gendarme, at: 12, name: Boutières's gendarmes}
    - {id: D3, kind: light_horse, at: 21, name: Termes's light horse}
    - {id: D4, kind: light_horse, at: 26, name: Dampierre's light horse}
    - {id: D5, kind: elite_foot, at: 22, name: Tais's French bands}
    - {id: D6, kind: elite_foot, at: 23, name: Frölich's Swiss}
    - {id: D7, kind: foot, at: 25, name: Gruyère foot}
    - {id: D8, kind: foot, at: 15, name: Italian foot}
    - {id: D9, kind: heavy_guns, at: 24, name: The French guns}
    - {id: D10, kind: leader, lv: 1, at: 14, name: Enghien}
