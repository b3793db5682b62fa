scenario:
  title: Save the wagons
  briefing: >-
    Two units of enemy horse (D1 in 32, D2 in 34) are after your wagons (A2 in 52, A3 in 54). Keep both wagons to the
    end of the enemy's phase.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {11: wood, 21: forest, 15: hill, 16: hill, 46: wood, 61: village}
    edges: {15-16: stream, 25-26: stream, 26-36: stream}
  attacker:
    name: Your army
    units:
      - {id: A1, kind: foot, at: 53}
      - {id: A2, kind: wagon, at: 52}
      - {id: A3, kind: wagon, at: 54}
      - {id: A4, kind: foot, at: 16}
  defender:
    name: The enemy
    units:
      - {id: D1, kind: gendarme, at: 32}
      - {id: D2, kind: reiters, at: 34}
      - {id: D3, kind: foot, at: 15}
difficulty: middling
goal: {phases: 2, keep: [A2, A3]}
solution: [move A1 43, end]
obvious: [move A1 43, fire A1 D2]
odds: 1.0
moral: >-
  Sitting on one wagon gives up the other. From 43 one unit pins both raiders. Then hold your fire: the answer could
  destroy your guard before their move, while their own attack comes only after it.
