scenario:
  title: The spare horseman
  briefing: >-
    In this phase, destroy the foot in the village (D1, in 33) and capture the wagons (D2, in 35). Remember all that a
    leader can do.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {33: village, 23: village, 11: forest, 16: hill, 51: wood, 66: forest}
  attacker:
    name: Your army
    units:
      - {id: A1, kind: gendarme, at: 55}
      - {id: A2, kind: foot, at: 43}
      - {id: A3, kind: leader, lv: 1, at: 55}
  defender:
    name: The enemy
    units:
      - {id: D1, kind: foot, at: 33}
      - {id: D2, kind: wagon, at: 35}
      - {id: D3, kind: foot, at: 12}
difficulty: hard
goal: {phases: 1, destroy: [D1, D2]}
solution: [move A1 44 alone, light-horse A3, move A3 35, fire A1 D1, fire A2 D1]
obvious: [move A1 35, fire A2 D1]
odds: 0.5833
moral: >-
  A leader with no unit in his square may turn into light horse and move at once. Send the gendarmes in alone, and he
  can take the wagons himself. An extra unit is sometimes worth more than his bonus.
