scenario:
  title: Breaking point
  briefing: Win the battle in this phase. The enemy's army is worth 10 points, and breaks when it has lost 5.
  ruleset: battleboard
  options: {break_at: 50}
  map:
    squares: {11: forest, 12: wood, 32: village, 16: hill, 61: wood}
  attacker:
    name: Your army
    units:
      - {id: A1, kind: elite_foot, at: 43}
      - {id: A2, kind: gendarme, at: 54}
      - {id: A3, kind: light_horse, at: 46}
  defender:
    name: The enemy
    units:
      - {id: D1, kind: elite_foot, at: 33}
      - {id: D2, kind: foot, at: 35}
      - {id: D3, kind: wagon, at: 26}
      - {id: D4, kind: foot, at: 32}
      - {id: D5, kind: heavy_guns, at: 13}
difficulty: hard
goal: {phases: 1, win: true}
solution: [move A3 26, move A2 44, fire A1 D1, fire A2 D1, end]
obvious: [move A2 44, move A3 45, fire A1 D1, fire A2 D2, fire A3 D2]
odds: 0.8333
moral: >-
  Wagons cost nothing to buy but count 2 points when lost, and taking them needs no die. With those in hand, one hit
  on a unit worth 3 breaks the army, so put both your best attacks on it.
