scenario:
  title: Moving
  briefing: Select a unit, move it, and end the step.
  ruleset: battleboard
  map:
    squares: {11: forest, 21: wood, 14: hill, 46: wood, 62: village}
  attacker:
    name: Relief column
    units:
      - {id: A1, kind: gendarme, at: 53, name: The vanguard}
      - {id: A2, kind: foot, at: 64, name: Town pikes}
      - {id: A4, kind: elite_foot, at: 62, name: The Swiss}
  defender:
    name: Besiegers
    units:
      - {id: D1, kind: foot, at: 16, name: Pickets}
stages:
  - say: >-
      Dawn. You lead the red squares north to relieve a besieged town; the blue shields bar the way. A square is named
      by row, then column. Click the gendarmes in 53, and green squares show where they can go. Then click 33.
    do: [move A1 33]
  - say: >-
      Horse have a move of 2, and foot 1½. A straight step costs 1 and a diagonal 1½, so anyone can make one diagonal
      step, but no more. Click the foot in 64, then square 55.
    do: [move A2 55]
  - say: >-
      Each unit may move once, and none has to. Leave the Swiss in 62 to their breakfast: click End step, or press
      Enter. Watch the track at the top, which shows the five steps of a phase.
    do: [end]
    enemy: [move D1 26]
  - say: >-
      No one could fight, so your other steps skipped themselves, and the enemy's phase began. Their pickets have
      moved. Your horse may now react, as lesson 3 will show. For now, click End step.
    do: [end]
  - say: >-
      That was one turn: your phase, then theirs. Green chevrons mark the units that can still act, and the blue line
      is the middle of the field. In a real battle, Z undoes your orders back to the last roll or enemy decision, and
      clicking an unlit square tells you why you cannot go there.
