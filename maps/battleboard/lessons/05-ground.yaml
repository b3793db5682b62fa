scenario:
  title: The ground
  briefing: Woods, villages, hills and water slow you and shelter you.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {12: forest, 13: wood, 26: village, 43: hill, 52: wood, 66: forest}
    edges: {31-41: stream, 32-42: stream, 33-43: stream, 34-44: river, 35-45: river, 36-46: river}
    bridges: [35-45]
  attacker:
    name: Relief column
    units:
      - {id: A1, kind: gendarme, at: 55, name: The vanguard}
      - {id: A2, kind: foot, at: 54, name: Town pikes}
      - {id: A3, kind: light_horse, at: 61, name: Scouts}
      - {id: A4, kind: elite_foot, at: 41, name: The Swiss}
  defender:
    name: Besiegers
    units:
      - {id: D1, kind: foot, at: 26, name: Pickets}
      - {id: D5, kind: foot, at: 11, name: Levies}
dice: [4, 5]
stages:
  - say: >-
      You reach the river. Woods and villages give cover: 1 off the number of any attack on a unit there. Woods admit
      only foot, light horse and leaders; villages, all but horse; forests, no one. Click the light horse in 61, then
      the wood in 52.
    do: [move A3 52]
  - say: >-
      A hill gives the same cover, except from heavy guns. Anyone may climb one, but that step is the whole move, so
      you must start beside it. Click the foot in 54, then the hill in 43.
    do: [move A2 43]
  - say: >-
      Here in the west the water is only a stream. Wading it takes the whole move, guns cannot cross, and horse and
      foot attack over it at 1 less. Click the Swiss in 41, then square 31.
    do: [move A4 31]
  - say: >-
      In the east it is a river. Units cannot cross it, or pin or strike over it, except straight across a bridge.
      Click the gendarmes in 55, then square 35, to ride over.
    do: [move A1 35]
  - say: >-
      Everyone has moved, so the step ended by itself. Horse cannot enter the village, but may attack it: your 4
      becomes a 3. Click the gendarmes in 35, then the pickets in 26.
    do: [fire A1 D1]
    enemy: [end]
  - say: >-
      A 4 would have hit in the open; the village saved them. Stand in cover and make the enemy fight without it.
      Penalties add up, and a unit whose number falls to 0 cannot attack. Sunken roads are like streams, but do not
      slow horse or foot.
