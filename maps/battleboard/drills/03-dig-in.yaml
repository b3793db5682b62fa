scenario:
  title: Dig in
  briefing: >-
    Your pioneers (A1, in 43) are under the guns on the hill in 23. Keep them alive to the end of the enemy's phase.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {23: hill, 42: wood, 44: hill, 52: forest, 54: village, 16: forest, 15: wood}
    edges: {31-41: river, 32-42: river, 33-43: river, 34-44: river, 35-45: river, 36-46: river}
  attacker:
    name: Your army
    units:
      - {id: A1, kind: foot, trait: pioneers, at: 43}
  defender:
    name: The enemy
    units:
      - {id: D1, kind: heavy_guns, at: 23}
      - {id: D2, kind: light_guns, at: 23}
difficulty: easy
goal: {phases: 2, keep: [A1]}
solution: [dig A1]
obvious: [move A1 42]
odds: 0.8333
moral: >-
  A wood or a village takes 1 off the guns' number, and a hill nothing. Earthworks take off 1 and cancel the light
  guns too. When you cannot get out of range, dig.
