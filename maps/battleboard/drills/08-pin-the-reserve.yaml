scenario:
  title: Pin the reserve
  briefing: >-
    Destroy the foot (D1, in 32) by the end of the enemy's phase, and keep your elite foot (A1, in 42) alive until
    then. Enemy gendarmes (D2) wait in 25.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {11: forest, 21: wood, 13: village, 56: wood, 66: forest, 61: hill}
  attacker:
    name: Your army
    units:
      - {id: A1, kind: elite_foot, at: 42}
      - {id: A2, kind: reiters, at: 45}
  defender:
    name: The enemy
    units:
      - {id: D1, kind: foot, at: 32}
      - {id: D2, kind: gendarme, at: 25}
difficulty: middling
goal: {phases: 2, destroy: [D1], keep: [A1]}
solution: [move A2 35, fire A1 D1, end]
obvious: [move A2 43, fire A1 D1, fire A2 D1]
odds: 0.3333
moral: >-
  A second attacker adds a little to your chance, but free gendarmes would ride over and take far more away. A cheap
  unit that pins the reserve keeps it out of the fight that matters.
