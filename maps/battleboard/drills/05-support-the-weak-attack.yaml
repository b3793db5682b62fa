scenario:
  title: Support the weak attack
  briefing: Destroy both the reiters (D1, in 32) and the foot in the village (D2, in 35) in this phase.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {35: village, 25: village, 11: hill, 21: wood, 56: wood, 66: forest}
  attacker:
    name: Your army
    units:
      - {id: A1, kind: gendarme, at: 42}
      - {id: A2, kind: foot, at: 44}
      - {id: A3, kind: heavy_guns, at: 43}
  defender:
    name: The enemy
    units:
      - {id: D1, kind: reiters, at: 32}
      - {id: D2, kind: foot, at: 35}
      - {id: D3, kind: foot, at: 13}
difficulty: easy
goal: {phases: 1, destroy: [D1, D2]}
solution: [support A3 A2, fire A1 D1, fire A2 D2]
obvious: [fire A1 D1, fire A2 D2, fire A3 D1]
odds: 0.2222
moral: >-
  When two attacks must both succeed, help the weaker. Support turns the foot's 1 into a 2 and doubles your chance,
  while the same guns add little to gendarmes who already hit on 4.
