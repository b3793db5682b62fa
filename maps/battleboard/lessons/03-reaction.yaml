scenario:
  title: The horse react
  briefing: Horse move in both phases, theirs as well as yours.
  ruleset: battleboard
  map:
    squares: {11: wood, 15: hill, 16: forest, 41: wood, 51: forest, 64: village}
  attacker:
    name: Relief column
    units:
      - {id: A1, kind: gendarme, at: 66, name: The vanguard}
      - {id: A2, kind: foot, at: 53, name: Town pikes}
  defender:
    name: Besiegers
    units:
      - {id: D2, kind: reiters, at: 13, name: Black riders}
      - {id: D5, kind: foot, at: 26, name: Levies}
stages:
  - say: >-
      The alarm is raised, and enemy reiters wait in 13. The road between looks empty. Click the foot in 53, then
      square 43.
    do: [move A2 43]
  - say: >-
      Keep the gendarmes back. Click End step, and watch the reiters: step 2 of your phase belongs to the enemy's
      horse.
    do: [end]
    enemy: [move D2 33]
  - say: >-
      They rode up in your own phase and pinned your foot. Any unpinned horse may react like this, and still move in
      its own phase. You could attack now, but it is one against one. Click End step to hold your fire.
    do: [end]
    enemy: [move D5 36]
  - say: >-
      Now it is their phase, and the levies are coming round your flank. But step 2 is yours this time. Click the
      gendarmes in 66, then square 46, to stop them there.
    do: [move A1 46]
    enemy: [end]
  - say: >-
      The levies are caught, and the enemy dared not attack. Free horse move twice a turn, and always just after the
      other side has shown its hand. Pinned horse cannot react at all, so pin theirs and keep some of yours free.
