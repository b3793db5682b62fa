scenario:
  title: The assault
  briefing: Shake off disruption, and go in with the bayonet.
  ruleset: brigade-orders
  map:
    size: [10, 8]
    squares: {
      D2: hill, E2: hill, F2: hill, G2: hill, E1: hill, F1: hill, G1: hill, H1: hill, H5: rough, G6: rough, H6: rough,
      I3: wood, J2: wood, J3: wood, J4: wood, I4: wood, J5: wood, A6: marsh, A7: marsh, B7: marsh, A8: marsh, B8: marsh,
      C8: road, C7: road, C6: road, C5: road, C4: road, B4: road, B3: road, B2: road, B1: road, A2: building}
    places: {F1: Chestnut Hill}
  attacker:
    name: British
    colour: red
    units:
      - {id: Gen, kind: commander_in_chief, at: E7, name: Ashby}
      - {id: Brig, kind: brigadier, at: D6, order: engage, object: Col, name: Grey}
      - {id: Gren, kind: foot, at: E5, grade: elite, name: Grenadiers}
      - {id: 33rd, kind: foot, at: F5, name: 33rd Foot}
  defender:
    name: Americans
    colour: blue
    units:
      - {id: Col, kind: brigadier, at: F2, name: Dunn}
      - {id: Va, kind: foot, at: E3, grade: second_line, name: Virginians}
      - {id: Mil, kind: foot, at: G2, grade: militia, name: Militia}
      - {id: Lev, kind: foot, at: D2, grade: levy, name: Levies}
dice: [
  2, 3, 5, 4,  # initiative
  2,  # the 33rd's advance
  5, 5,  # the Virginians' volley
  6, 5,  # the 33rd's
  5, 4, 2, 3,  # initiative
  4, 5,  # the order
  3, 4, 4,  # the grenadiers' test, and their charge
  4, 3, 4,  # the 33rd's
  3, 2, 5, 4, 4, 3, 4, 4,  # the melees
  5, 4, 2, 3]  # the next turn's initiative
stages:
  - say: >-
      The enemy has the initiative, and so goes first in each step of this turn. Click Next.
    enemy: [end]
  - say: >-
      Your order is Engage, which will do until the enemy is disrupted. Click End orders.
    do: [end]
    enemy: [end, end]
  - say: >-
      Marching disrupts too: each movement die that shows 1 or 2 gives a point, and in rough ground so does a 3. The
      33rd must come into range, so drag them from F5 to F4.
    do: [move 33rd F4]
  - say: >-
      They rolled a 2, and that has cost them a point. Leave the grenadiers where they are, and click End movement.
    do: [end]
    enemy: [fire Va Gren]
  - say: >-
      That volley gave the grenadiers two points. But a unit that neither moves, fires nor fights recovers at the end of
      the turn, and elite troops shed two. Click the grenadiers in E5, and then Hold fire.
    do: [hold Gren]
  - say: >-
      Let the 33rd do the shooting. Click them in F4, and then the Virginians in E3.
    do: [fire 33rd Va]
  - say: >-
      Now the grenadiers are fresh, and the Virginians are disrupted. Only an order to Assault lets foot charge formed
      foot. Click Grey, the brigadier in D6, and then Assault.
    do: [order Brig assault]
  - say: >-
      Click the Virginians in E3, to assault their brigade.
    do: [on Brig Va]
    enemy: [end]
  - say: >-
      A charger tests its morale, and then rolls its dice one by one. If it arrives on the first, the enemy has no time
      to fire. Click the grenadiers in E5, and then the Virginians in E3.
    do: [charge Gren Va]
  - say: >-
      An assault leaves no choice: every unit that is near enough must go in. The arrow shows that the 33rd will charge
      the militia. Click the gold button, Assault.
    do: [end]
  - say: >-
      Melees are fought after the moves and the fire. Each side rolls two dice, adds its grade, and takes off its
      disruption. A charger adds 1, and so does a unit that is uphill. Click End movement.
    do: [end]
    enemy: [end]
  - say: >-
      The grenadiers won by a little, and pushed the Virginians back. A bigger margin would have made them run. Keep up
      the pressure: click Follow up.
    do: [follow Gren]
  - say: >-
      Both melees will go on in the next turn. That is the pattern of a battle: disrupt the enemy with fire, rest your
      best troops, and only then assault. The next lesson is about morale, which decides it.
