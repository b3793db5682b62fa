scenario:
  title: Leaders
  briefing: A leader strengthens his unit, and shares its danger.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {11: hill, 14: village, 26: wood, 16: forest, 51: wood, 61: forest}
  attacker:
    name: Relief column
    units:
      - {id: A1, kind: gendarme, at: 63, name: The vanguard}
      - {id: A2, kind: foot, at: 44, name: Town pikes}
      - {id: A4, kind: elite_foot, at: 65, name: The Swiss}
      - {id: A7, kind: leader, lv: 2, at: 63, name: Your captain}
      - {id: A10, kind: leader, lv: 1, at: 64, name: Your lieutenant}
  defender:
    name: Besiegers
    units:
      - {id: D3, kind: elite_foot, at: 33, name: The old guard}
      - {id: D5, kind: foot, at: 14, name: Levies}
dice: [5, 4, 2, 3, 4]
stages:
  - say: >-
      More of the old guard stand in 33, and your officers ride forward. A leader is a token who adds his value to the
      unit in his square, and follows it when it moves. Click the gendarmes in 63, then square 43.
    do: [move A1 43]
  - say: >-
      Your captain went along; a button on the unit's card would have left him behind. A leader can also ride by
      himself, up to 2, and nothing pins him. Click your lieutenant's token in 64, then square 44, to join the foot.
    do: [move A10 44]
  - say: >-
      If a leader's unit is destroyed, he dies unless another of your units touches his square. Keep a friend near.
      Click the Swiss in 65, then square 54.
    do: [move A4 54]
  - say: >-
      With your lieutenant's 1, the foot hit on 3 or less. Click the foot in 44, then the old guard in 33.
    do: [fire A2 D3]
  - say: >-
      With your captain's 2, the gendarmes' 4 becomes a 6, and they cannot miss. Click the gendarmes in 43, then the
      old guard in 33.
    do: [fire A1 D3]
    enemy: [fire D3 A2]
  - say: >-
      The old guard fell, but their last volley destroyed your foot. With friends near, your lieutenant rolled two
      dice: 11 or 12 would have killed him. On a 7 he flees. Click his token in 44, then the Swiss in 54 or the
      gendarmes in 43.
    do: [flee A10 54, flee A10 43]
    enemy: [end]
  - say: >-
      He is safe. Only the best leader in a square counts, so spread yours out. Each costs as much as a unit of
      gendarmes, and is also at risk if an enemy rides into his square, so never leave one alone near the enemy.
