scenario:
  title: Napoleonic battalions
  briefing: Give an order, roll for it, and fire a volley.
  ruleset: napoleonic
  map:
    size: [10, 8]
    squares: {A1: wood, B1: wood, A2: wood, I2: village, J7: hill, I8: hill, J8: hill}
  attacker:
    name: Advance guard
    units:
      - {id: Gen, kind: commander, staff: 8, at: E8, name: The general}
      - {id: 1st, kind: line_infantry, at: E7, name: First battalion}
      - {id: 2nd, kind: line_infantry, at: F7, name: Second battalion}
  defender:
    name: Rearguard
    units:
      - {id: Col, kind: commander, staff: 7, at: F1, name: The colonel}
      - {id: Mil, kind: militia, at: E3, name: Militia}
      - {id: Res, kind: line_infantry, at: H1, name: Reserve}
dice: [2, 4, 5, 4, 2, 6, 1, 3, 5, 1, 2, 1, 2, 3, 4]
stages:
  - say: >-
      On this table units face a way, and move only when an order gets through. One order can move a whole line. Click
      the battalion in E7, then Whole chain.
    do: [muster 1st]
  - say: >-
      Now say where the first battalion is to go, and the second will keep station on it. That is one move away, and
      a good roll can give up to three. Click E5, and the general rolls two dice: the lower the better.
    do: [move 1st E5]
  - say: >-
      A 6 is two under his rating of 8, enough for two moves. Had he failed, he would have given no more orders this
      turn. Now bring him up, to stay within 12 inches. Click All follow.
    do: [follow]
  - say: >-
      Both battalions have the militia in range, and the arrows show who will fire at whom. Each die hits on 4 or more,
      and then the target rolls to save. Click the gold button to fire.
    do: [end]
  - say: >-
      The black pips are casualties. With all its pips filled a unit is shaken, and any more bring a break test, so
      shoot before you charge. Break half the enemy's brigades to win. The mill road is a small battle to try next.
