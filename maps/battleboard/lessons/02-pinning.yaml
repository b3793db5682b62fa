scenario:
  title: Pinning
  briefing: Touch an enemy, and neither of you can move.
  ruleset: battleboard
  map:
    squares: {11: forest, 12: wood, 15: village, 41: wood, 66: hill}
  attacker:
    name: Relief column
    units:
      - {id: A1, kind: gendarme, at: 52, name: The vanguard}
      - {id: A2, kind: foot, at: 46, name: Town pikes}
      - {id: A3, kind: light_horse, at: 44, name: Scouts}
      - {id: A4, kind: elite_foot, at: 63, name: The Swiss}
  defender:
    name: Besiegers
    units:
      - {id: D1, kind: foot, at: 33, name: Pickets}
      - {id: D5, kind: foot, at: 26, name: Levies}
      - {id: D6, kind: wagon, at: 24, name: Siege stores}
stages:
  - say: >-
      Enemy pickets hold 33. A unit that touches an enemy, even at a corner, is pinned: it halts and cannot move
      again. Click the gendarmes in 52. They cannot ride through to 32, and hatching warns of the pin. Click 42.
    do: [move A1 42]
  - say: >-
      Both now wear a pin, for it works both ways, and it lasts until one of them is gone. Use that to hold an enemy
      where you want it. Click the foot in 46, then square 36, to pin the levies.
    do: [move A2 36]
  - say: >-
      Light horse are the exception: only other light horse can pin them. Your scouts touch the pickets, yet are free.
      Click the light horse in 44, then square 24, to slip past and seize the unguarded wagons.
    do: [move A3 24]
  - say: >-
      The siege stores are yours, and neither enemy can stir. Think before you step on a hatched square: you are
      choosing that unit's fight, and it cannot back out.
