scenario:
  title: Brigade orders
  briefing: Change an order, advance a brigade, and fire.
  ruleset: brigade-orders
  map:
    size: [10, 8]
    squares: {A1: wood, A2: wood, B1: wood, J1: wood, J2: wood, I8: hill, J8: hill}
  attacker:
    name: British
    units:
      - {id: Gen, kind: commander_in_chief, at: F7, name: The general}
      - {id: Brig, kind: brigadier, at: E6, order: hold, object: E8, name: The brigadier}
      - {id: 1st, kind: foot, at: E6, name: First regiment}
      - {id: 2nd, kind: foot, at: F6, name: Second regiment}
  defender:
    name: Americans
    units:
      - {id: Col, kind: brigadier, at: E3, quality: poor, name: The colonel}
      - {id: Mil, kind: foot, at: E3, grade: militia, name: Militia}
      - {id: Lev, kind: foot, at: F3, grade: levy, name: Levies}
dice: [5, 4, 2, 3, 4, 4, 4, 5, 5, 5, 3, 4, 2, 1, 1, 3, 5, 4, 2, 3]
stages:
  - say: >-
      A brigade does only what its order allows. Yours is to Hold, which keeps it near its post, so the general must
      send another. Click the brigadier's token in E6, then Engage.
    do: [order Brig engage]
  - say: >-
      An order needs an object. Click the militia in E3, to engage their brigade. The general then needs 7 or more on
      two dice.
    do: [on Brig Mil]
    enemy: [end]
  - say: >-
      The order got through, and is drawn on the map. Under Engage your foot must close to musket range, and may not
      charge other foot. Click the regiment in E6, then Whole brigade.
    do: [muster 1st]
  - say: >-
      Each unit rolls for its distance, and a low die disrupts it. A short move needs only one die, which leaves it able
      to fire. Click E5.
    do: [move 1st E5]
  - say: >-
      Both regiments are in range. Click the gold button to end your moves.
    do: [end]
    enemy: [end]
  - say: >-
      You won the initiative, so you fire first, and the harm that you do will spoil the answer. Click All fire.
    do: [end]
    enemy: [end]
  - say: >-
      The black pips are disruption points. Each takes 1 off a unit's rolls, and at three, hits begin to kill. When the
      enemy is disrupted, change the order to Assault and charge. Hubbardton is a small battle to try next.
