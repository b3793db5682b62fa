scenario:
  title: Cut off the leader
  briefing: Kill the enemy leader (D3), who is with the foot in 33, in this phase.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {11: forest, 12: wood, 26: hill, 51: wood, 66: village}
  attacker:
    name: Your army
    units:
      - {id: A1, kind: gendarme, at: 43}
      - {id: A2, kind: elite_foot, at: 42}
      - {id: A3, kind: reiters, at: 55}
  defender:
    name: The enemy
    units:
      - {id: D1, kind: foot, at: 33}
      - {id: D2, kind: foot, at: 34}
      - {id: D3, kind: leader, lv: 1, at: 33}
      - {id: D4, kind: foot, at: 15}
difficulty: hard
goal: {phases: 1, destroy: [D3]}
solution: [move A3 44, fire A1 D2, fire A2 D1, fire A3 D1]
obvious: [move A3 44, fire A1 D1, fire A2 D1, fire A3 D1]
odds: 0.463
moral: >-
  A leader with a friend to run to dies only on 11 or 12. With none he dies outright. So destroy his neighbour in the
  same volley, and share out your dice so that both attacks are likely to hit.
