scenario:
  title: Force the bridge
  briefing: >-
    Elite foot (D1, in 33) hold the only bridge. Destroy them in this phase. Your foot in 44 (A3) are pontoniers.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {12: village, 16: forest, 26: wood, 51: wood, 66: hill}
    edges: {31-41: river, 32-42: river, 33-43: river, 34-44: river, 35-45: river, 36-46: river}
    bridges: [33-43]
  attacker:
    name: Your army
    units:
      - {id: A1, kind: gendarme, at: 54}
      - {id: A2, kind: elite_foot, at: 52}
      - {id: A3, kind: foot, trait: pontoniers, at: 44}
  defender:
    name: The enemy
    units:
      - {id: D1, kind: elite_foot, at: 33}
      - {id: D2, kind: foot, at: 12}
difficulty: middling
goal: {phases: 1, destroy: [D1]}
solution: [bridge A3 34, move A1 34, move A2 43, fire A1 D1, fire A2 D1]
obvious: [move A1 43, end, fire A1 D1]
odds: 0.8333
moral: >-
  A bridge lets only one unit attack, so build another. The pontoniers give up their move, but horse can ride through
  them and over the new bridge at once, leaving the old one to the foot.
