scenario:
  title: Take the hill
  briefing: Destroy the foot (D1, in 24) by the end of your second phase. They will not stand still for it.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {42: hill, 44: hill, 11: forest, 21: wood, 66: village}
    edges: {31-41: river, 32-42: river, 33-43: river, 34-44: river, 35-45: river, 36-46: river}
    bridges: [33-43]
  attacker:
    name: Your army
    units:
      - {id: A1, kind: heavy_guns, at: 53}
      - {id: A2, kind: light_guns, at: 53}
  defender:
    name: The enemy
    units:
      - {id: D1, kind: foot, at: 24}
difficulty: easy
goal: {phases: 3, destroy: [D1]}
solution: [move A1 44, end, fire A1 D1]
obvious: [move A1 43, end, end]
odds: 0.5
moral: >-
  Guns cannot move and fire, so a target that is free to move just walks away. From a hill they reach a distance of 4.
  The hill in 44 covers every square that the foot can run to; the one in 42 does not.
