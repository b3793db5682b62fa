scenario:
  title: Fire and return fire
  briefing: Name your targets, gang up, and answer back.
  ruleset: battleboard
  options: {break_at: 100}
  map:
    squares: {11: forest, 21: wood, 13: village, 61: hill, 65: wood}
  attacker:
    name: Relief column
    units:
      - {id: A2, kind: foot, at: 54, name: Town pikes}
      - {id: A4, kind: elite_foot, at: 42, name: The Swiss}
      - {id: A8, kind: reiters, at: 46, name: Hired pistols}
  defender:
    name: Besiegers
    units:
      - {id: D1, kind: foot, at: 32, name: Pickets}
      - {id: D3, kind: elite_foot, at: 25, name: The old guard}
      - {id: D5, kind: foot, at: 26, name: Levies}
dice: [5, 2, 4, 3, 6, 1]
stages:
  - say: >-
      Time to fight. The Swiss in 42 already touch the pickets, but never attack alone if you can help it. Click the
      foot in 54, then square 43.
    do: [move A2 43]
  - say: >-
      Leave the reiters where they are. Click End step to go on to Fire.
    do: [end]
  - say: >-
      Each unit may attack one enemy that it touches. It rolls one die, and destroys the target on the counter's
      number or less: 1 to 3 for the Swiss. Click the Swiss in 42, then the pickets in 32.
    do: [fire A4 D1]
  - say: >-
      No die is rolled until all targets are named. A second attack lifts your chance from 50% to 67%, and the pickets
      can answer only one of you. Click the foot in 43, then the pickets in 32.
    do: [fire A2 D1]
    enemy: [fire D1 A4]
  - say: >-
      The Swiss missed with a 5, but the foot hit with a 2. The pickets still fired back, and missed: a unit that is
      hit stays until the Losses step. Now the enemy will try the same trick. Click Next.
    enemy: [move D3 35, move D5 36, fire D3 A8, fire D5 A8]
  - say: >-
      Your reiters are hit, but they too get one shot back, and you choose at whom. The old guard are the greater
      prize. Click the reiters in 46, then the old guard in 35, or else the levies in 36.
    do: [fire A8 D3, fire A8 D5]
  - say: >-
      A 1: the reiters took an enemy with them. Every unit that is attacked answers once, hit or not, so gang up:
      three attackers roll three dice and face only one. Before you attack, point at the target to see both sides'
      chances.
