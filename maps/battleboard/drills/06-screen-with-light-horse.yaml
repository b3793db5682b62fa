scenario:
  title: Screen with light horse
  briefing: >-
    Enemy light horse (D1, in 24) are making for your wagons (A3, in 64). Keep the wagons, and your gendarmes (A1, in
    22) too, to the end of the enemy's phase.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {11: forest, 12: wood, 16: hill, 41: wood, 51: forest, 66: village}
  attacker:
    name: Your army
    units:
      - {id: A1, kind: gendarme, at: 22}
      - {id: A2, kind: light_horse, at: 36}
      - {id: A3, kind: wagon, at: 64}
  defender:
    name: The enemy
    units:
      - {id: D1, kind: light_horse, at: 24}
difficulty: middling
goal: {phases: 2, keep: [A1, A3]}
solution: [move A2 35, end, end, end]
obvious: [move A1 23, end, end]
odds: 1.0
moral: >-
  Light horse ride past gendarmes as if they were not there, and move twice before your next phase. Only your own
  light horse can pin them, so send yours to meet them before they start.
