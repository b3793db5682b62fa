scenario:
  title: Winning
  briefing: Break the enemy before nightfall.
  ruleset: battleboard
  options: {turns: 8}
  map:
    squares: {11: forest, 13: village, 14: village, 21: wood, 46: wood, 54: hill, 66: forest}
    edges: {51-61: stream, 52-62: stream, 62-63: stream}
  attacker:
    name: Relief column
    units:
      - {id: A1, kind: gendarme, at: 43, name: The vanguard}
      - {id: A2, kind: foot, at: 52, name: Town pikes}
      - {id: A3, kind: light_horse, at: 56, name: Scouts}
      - {id: A4, kind: elite_foot, at: 53, name: The Swiss}
      - {id: A5, kind: heavy_guns, at: 54, name: The great battery}
      - {id: A6, kind: light_guns, at: 52, name: Falconets}
      - {id: A7, kind: leader, lv: 2, at: 43, name: Your captain}
      - {id: A8, kind: reiters, at: 55, name: Hired pistols}
  defender:
    name: Besiegers
    units:
      - {id: D1, kind: foot, at: 33, name: Pickets}
      - {id: D2, kind: reiters, at: 25, name: Black riders}
      - {id: D4, kind: light_horse, at: 16, name: Foragers}
      - {id: D5, kind: foot, at: 23, name: Levies}
      - {id: D3, kind: elite_foot, at: 22, name: The old guard}
dice: [3, 5, 4]
stages:
  - say: >-
      The town is in sight. Every piece is worth points, and the bars beside the map count what each army has lost. At
      the gold mark, two thirds of the way along, an army breaks and is beaten. Click End step, and strike the first
      blow.
    do: [end]
    enemy: [end]
  - say: >-
      Your captain's gendarmes cannot miss. Click the gendarmes in 43, then the pickets in 33.
    do: [fire A1 D1]
  - say: >-
      Your guns have a shot too. Click the guns in 54, then the reiters in 25, and watch the enemy's bar as the dice
      fall.
    do: [fire A5 D2]
    enemy: [end]
  - say: >-
      The guns missed, but the pickets are gone: 2 points lost, and at 8 they break. Your horse then pursue, each with
      one free attack on any enemy, to make the victory decisive. If night falls first, after turn 8 here, you win
      only if you have lost the smaller share of your army.
  - say: >-
      Now take command. The enemy stood still, and your horse may react; then a new turn begins. Gang up, let the guns
      fire from their hill, and keep a friend beside your captain. Break the besiegers before nightfall!
    against: recruit
  - say: >-
      Won or lost, you have fought a battle, and know enough for Dreux. Move, let the horse react, name targets, take
      the answer, count the losses. Pin what you fear, and gang up on what you can reach. The drills will sharpen the
      rest.
