scenario:
  title: Orders
  briefing: Send a new order, advance a brigade, and fire.
  ruleset: brigade-orders
  map:
    size: [10, 8]
    squares: {
      A1: wood, B1: wood, C1: wood, A2: wood, B2: wood, A3: wood, J5: wood, J6: wood, I6: wood, J7: wood, H2: building,
      E1: hill, F1: hill, A7: hill, B7: hill, A8: hill, B8: hill, C8: hill,
      G8: road, G7: road, G6: road, G5: road, G4: road, G3: road, G2: road, G1: road}
    edges: {H3-H4: fence, I3-I4: fence, J3-J4: fence}
    places: {I2: Hale's farm}
  attacker:
    name: British
    colour: red
    units:
      - {id: Gen, kind: commander_in_chief, at: G7, name: Ashby}
      - {id: Brig, kind: brigadier, at: E6, order: hold, object: E8, name: Grey}
      - {id: 23rd, kind: foot, at: E6, name: 23rd Foot}
      - {id: 33rd, kind: foot, at: F6, name: 33rd Foot}
  defender:
    name: Americans
    colour: blue
    units:
      - {id: Col, kind: brigadier, at: E3, quality: poor, name: Dunn}
      - {id: Mil, kind: foot, at: E3, grade: militia, name: Militia}
      - {id: Lev, kind: foot, at: F3, grade: levy, name: Levies}
dice: [
  5, 4, 2, 3,  # initiative
  4, 4,  # the order
  4, 5,  # the advance
  5, 5, 3, 4,  # the British fire
  2, 1, 5, 6,  # the answer
  5, 4, 2, 3]  # the next turn's initiative
stages:
  - say: >-
      A brigade does only what its order allows. Yours is to Hold, which keeps it near its post, so the general must
      send another. Click Grey, the brigadier in E6, and then Engage.
    do: [order Brig engage]
  - say: >-
      An order names a square or a brigade. Click the militia in E3, to engage their brigade. The general then needs 7
      or more on two dice.
    do: [on Brig Mil]
    enemy: [end]
  - say: >-
      The order got through, and is drawn on the map. Under Engage your foot must close to musket range, and may not
      charge formed foot. To move them together, click the 23rd in E6, and then Whole brigade.
    do: [muster 23rd]
  - say: >-
      Each unit rolls for its distance. A short move takes only one of its two dice, which leaves it able to fire. Click
      E5, and the 33rd will keep their place beside the 23rd.
    do: [move 23rd E5]
  - say: >-
      Both regiments are in range. Click End movement.
    do: [end]
    enemy: [end]
  - say: >-
      You won the initiative, so you fire first, and the harm that you do will spoil the answer. Each regiment rolls two
      dice, and the arrows show its chance of a hit. Click All fire.
    do: [end]
    enemy: [end]
  - say: >-
      Each hit gave a point of disruption, which is the amber number by a unit. Each point takes 1 off its rolls. It
      can have three, and after that hits kill. The next lesson shows how to be rid of yours, and to use the enemy's.
