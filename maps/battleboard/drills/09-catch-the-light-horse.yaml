scenario:
  title: Catch the light horse
  briefing: Destroy the light horse (D1, in 33) in this phase.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {32: forest, 42: forest, 34: village, 16: hill, 21: wood, 52: wood, 56: village, 63: forest, 64: forest, 65: forest, 66: wood}
  attacker:
    name: Your army
    units:
      - {id: A1, kind: gendarme, at: 53}
      - {id: A2, kind: elite_horse, at: 54}
      - {id: A3, kind: light_horse, at: 55}
  defender:
    name: The enemy
    units:
      - {id: D1, kind: light_horse, at: 33}
      - {id: D2, kind: foot, at: 11}
difficulty: middling
goal: {phases: 1, destroy: [D1]}
solution: [move A1 43, move A3 44, end, fire A1 D1, fire A3 D1]
obvious: [move A1 43, move A2 44, end]
odds: 0.7222
moral: >-
  Heavy horse cannot pin light horse, who just ride off in step 2 before a die is rolled. Give one of the two places
  to your own light horse: they hold the quarry still for the gendarmes.
