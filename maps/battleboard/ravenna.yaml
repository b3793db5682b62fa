title: The Battle of Ravenna
briefing: >-
  11 April 1512. The Holy League waits in a ditched camp beside the Ronco, and Ferrara's guns have found the range.
  Gaston de Foix must goad its horse into the open, then break the Spanish foot. The League must keep its temper and
  make him pay for the ditch.
ruleset: battleboard
map: ravenna.tmx
attacker:
  name: French
  units:
    - {id: A1, kind: gendarme, at: 55, name: La Palice's gendarmes}
    - {id: A2, kind: gendarme, at: 52, name: Lautrec's gendarmes}
    - {id: A3, kind: gendarme, at: 64, name: Alègre's rearguard}
    - {id: A4, kind: light_horse, at: 62, name: Caracciolo's light horse}
    - {id: A5, kind: elite_foot, at: 54, name: Empser's landsknechts}
    - {id: A6, kind: foot, at: 53, name: Molard's Gascons}
    - {id: A7, kind: foot, at: 63, name: Bozzolo's Italians}
    - {id: A8, kind: heavy_guns, at: 41, name: The Duke of Ferrara's guns}
    - {id: A9, kind: light_guns, at: 53, name: The French train}
    - {id: A10, kind: leader, lv: 2, at: 54, name: Gaston de Foix}
    - {id: A11, kind: leader, lv: 1, at: 55, name: La Palice}
defender:
  name: Holy League
  units:
    - {id: D1, kind: elite_horse, at: 25, name: Colonna's men-at-arms}
    - {id: D2, kind: elite_horse, at: 13, name: Carvajal's men-at-arms}
    - {id: D3, kind: light_horse, at: 12, name: Pescara's light horse}
    - {id: D4, kind: elite_foot, at: 23, name: Navarro's Spaniards}
    - {id: D5, kind: elite_foot, at: 24, name: Zamudio's Spaniards}
    - {id: D6, kind: foot, at: 14, name: Papal foot}
    - {id: D7, kind: heavy_guns, at: 22, name: The Viceroy's guns}
    - {id: D8, kind: light_guns, at: 23, name: Navarro's gun carts}
    - {id: D9, kind: leader, lv: 3, at: 24, name: Pedro Navarro}
    - {id: D10, kind: leader, lv: 3, at: 25, name: Fabrizio Colonna}
