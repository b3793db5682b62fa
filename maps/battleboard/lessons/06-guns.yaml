scenario:
  title: Guns
  briefing: Fire from a hill, support a friend, and hinder an enemy.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {14: wood, 15: forest, 35: village, 52: hill, 61: hill, 31: wood}
    edges: {54-64: stream, 55-65: stream, 56-66: stream, 63-64: stream}
  attacker:
    name: Relief column
    units:
      - {id: A2, kind: foot, at: 45, name: Town pikes}
      - {id: A5, kind: heavy_guns, at: 52, name: The great battery}
      - {id: A6, kind: light_guns, at: 56, name: Falconets}
      - {id: A9, kind: heavy_guns, at: 55, name: The second battery}
  defender:
    name: Besiegers
    units:
      - {id: D1, kind: foot, at: 12, name: Pickets}
      - {id: D3, kind: elite_foot, at: 35, name: The old guard}
      - {id: D5, kind: foot, at: 33, name: Levies}
dice: [3, 2, 5, 2, 6]
stages:
  - say: >-
      The old guard hold the village, and your foot need a 1 to hit them. Bring up the guns. Light guns are a token
      that adds 1 to the unit in its square, and follows it. Click the light guns in 56, then square 45.
    do: [move A6 45]
  - say: >-
      Heavy guns fight as units, but in one phase they may move or fire, never both. Yours, in 52 and 55, are well
      placed already. Click End step.
    do: [end]
  - say: >-
      Instead of firing, heavy guns may support a friend that they touch, adding 1 to its number. Click the guns in
      55, then your foot in 45.
    do: [support A9 A2]
  - say: >-
      The foot now hit on 3 or less: their own 2, less 1 for the village, plus 1 for light guns and 1 for support.
      Click the foot in 45, then the old guard in 35.
    do: [fire A2 D3]
  - say: >-
      On level ground heavy guns reach only what they touch. From a hill they reach a distance of 4, over anything,
      and a far target cannot answer unless it too is guns on a hill. Click the guns in 52, then the pickets in 12.
    do: [fire A5 D1]
    enemy: [move D5 44, fire D5 A2]
  - say: >-
      Two hits! But now the levies attack your foot. In the enemy's phase, heavy guns may give up their return fire to
      hinder an attacker that they touch, taking 1 off its number. Click the guns in 55, then the levies in 44.
    do: [hinder A9 D5]
  - say: >-
      The levies rolled a 2, which would have hit but for your guns. Get heavy guns on a hill early and leave them
      there, or keep them just behind the line to support and hinder.
