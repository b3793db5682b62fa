scenario:
  title: Make room
  briefing: Destroy the foot (D1, in 33) in this phase.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {42: forest, 32: wood, 45: wood, 15: village, 21: wood, 66: hill}
  attacker:
    name: Your army
    units:
      - {id: A1, kind: gendarme, at: 53}
      - {id: A2, kind: elite_foot, at: 52}
  defender:
    name: The enemy
    units:
      - {id: D1, kind: foot, at: 33}
      - {id: D2, kind: foot, at: 11}
difficulty: easy
goal: {phases: 1, destroy: [D1]}
solution: [move A1 44, move A2 43, fire A1 D1, fire A2 D1]
obvious: [move A1 43, end, fire A1 D1]
odds: 0.8333
moral: >-
  The gendarmes could reach two squares beside the enemy, and the foot only one. Find a place for the unit with the
  fewest choices first, and let the horse go round.
