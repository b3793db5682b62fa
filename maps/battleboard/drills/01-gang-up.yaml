scenario:
  title: Gang up
  briefing: Destroy the Swiss (D1, in 33) in this phase.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {12: wood, 16: forest, 26: wood, 61: village}
  attacker:
    name: Your army
    units:
      - {id: A1, kind: foot, at: 43}
      - {id: A2, kind: reiters, at: 55}
  defender:
    name: The enemy
    units:
      - {id: D1, kind: elite_foot, at: 33, name: The Swiss}
      - {id: D2, kind: foot, at: 11}
difficulty: easy
goal: {phases: 1, destroy: [D1]}
solution: [move A2 44, fire A1 D1, fire A2 D1]
obvious: [end, fire A1 D1]
odds: 0.5556
moral: Two attacks on one target are two dice for you, and still only one for the enemy.
