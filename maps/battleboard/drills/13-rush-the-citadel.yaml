scenario:
  title: Rush the citadel
  briefing: >-
    Get a fighting unit into the citadel in 13, and so win, by the end of the enemy's phase. The wall has gates north
    of 33 and 35.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {13: citadel, 11: village, 16: village, 41: wood, 51: forest, 66: hill}
    edges: {21-31: wall, 22-32: wall, 23-33: wall, 24-34: wall, 25-35: wall, 26-36: wall}
    bridges: [23-33, 25-35]
  attacker:
    name: Your army
    units:
      - {id: A1, kind: light_horse, at: 53}
      - {id: A2, kind: gendarme, at: 45}
  defender:
    name: The enemy
    units:
      - {id: D1, kind: elite_foot, at: 14}
difficulty: hard
goal: {phases: 2, win: true}
solution: [move A1 33, move A2 25, end, move A1 13]
obvious: [move A1 33, move A2 34, end]
odds: 1.0
moral: >-
  Horse move again in the enemy's phase, but only after the guard has had its chance to shut the door. Pin the guard
  with the gendarmes and hold your fire. The light horse, whom foot cannot pin, ride in.
