title: The Battle of Turnhout
briefing: >-
  24 January 1597, and a small first battle. Varax is drawing off across the Tielen heath with four blocks of foot and
  his baggage, and wins if he brings three of the five to the gap in the woods. Maurice's horse, some 800, have caught
  him in the open. Pikes are death to horse from the front, so ride for flanks and backs, and let the caracole wear
  down any that turn.
ruleset: pike-and-shot
options: {turns: 20}
map: turnhout.tmx
attacker:
  name: States' horse
  colour: orange
  units:
    - {id: Hoh, kind: general, at: B3, quality: good, name: Hohenlohe}
    - {id: Cuir, kind: gendarmes, at: B3, facing: east, morale: elite, name: Cuirassiers}
    - {id: Solm, kind: reiters, at: C9, facing: east, caracole: true, disciplined: true, name: Solms' reiters}
    - {id: Vere, kind: general, at: A6, name: Vere}
    - {id: Eng, kind: cavalry, at: A6, facing: east, weapon: pistols, armour: heavy, name: English horse}
    - {id: Carb, kind: dragoons, at: C11, facing: east, weapon: arquebus, disciplined: true, name: Carabineers}
defender:
  name: Army of Flanders
  colour: purple
  aims:
    - {bring: [Ger, Wal1, Wal2, Nap, Bag], count: 3, to: [T4, T5, T6], place: the gap in the woods}
  units:
    - {id: Var, kind: general, at: J6, quality: poor, name: Varax}
    - {id: Ger, kind: pike, at: L5, facing: east, name: Sulz's Germans}
    - {id: Wal1, kind: pike_and_shot, at: K4, facing: east, weapon: arquebus, morale: levy, name: La Barlotte's Walloons}
    - {id: Wal2, kind: pike, at: J5, facing: east, name: Achicourt's Walloons}
    - {id: Nap, kind: pike_and_shot, at: J6, facing: east, pikes: 3, weapon: arquebus, name: Neapolitans}
    - {id: Bag, kind: wagons, at: K6, facing: east, morale: levy, name: Wagon train}
