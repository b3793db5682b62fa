title: The Battle of Turnhout
briefing: >-
  24 January 1597, and a small first battle. Varax is drawing off across the Tielen heath with four blocks of foot, and
  Maurice's horse, some 800, have caught him before he reaches the woods. Pikes are death to horse from the front, so
  ride for flanks and backs while they turn, and let the caracole wear them down. This is a sketch of the battle.
ruleset: pike-and-shot
options: {turns: 30}
map: turnhout.tmx
attacker:
  name: States' horse
  units:
    - {id: Hoh, kind: general, at: C9, quality: good, name: Hohenlohe}
    - {id: Cuir, kind: gendarmes, at: C9, morale: elite, name: Hohenlohe's horse}
    - {id: Solm, kind: reiters, at: D10, caracole: true, disciplined: true, name: Solms' reiters}
    - {id: Vere, kind: general, at: J10, name: Vere}
    - {id: Eng, kind: cavalry, at: J10, weapon: pistols, armour: heavy, name: English horse}
    - {id: Carb, kind: dragoons, at: H10, weapon: arquebus, disciplined: true, name: Carabineers}
defender:
  name: Army of Flanders
  units:
    - {id: Var, kind: general, at: G5, quality: poor, name: Varax}
    - {id: Ger, kind: pike, at: G3, facing: north, morale: levy, name: Sulz's Germans}
    - {id: Wal1, kind: pike_and_shot, at: F4, facing: north, weapon: arquebus, morale: levy, name: La Barlotte's Walloons}
    - {id: Wal2, kind: pike, at: H4, facing: north, morale: levy, name: Achicourt's Walloons}
    - {id: Nap, kind: pike_and_shot, at: G5, pikes: 3, weapon: arquebus, name: Neapolitans}
    - {id: Bag, kind: wagons, at: G2, facing: north, morale: levy, name: The baggage}
