scenario:
  title: Column and charge
  briefing: Form column, charge home, and see a break test.
  ruleset: napoleonic
  map:
    size: [10, 8]
    squares:
      {A1: hill, B1: hill, C1: hill, A2: hill, B2: hill, C2: hill, B3: hill, I1: wood, J1: wood, J2: wood, J3: wood,
       B7: village, B8: village, I7: wood, J7: wood, I8: wood, J8: wood,
       H1: road, H2: road, H3: road, H4: road, H5: road, H6: road, H7: road, H8: road}
    edges: {A5-A6: hedge, B5-B6: hedge, C5-C6: hedge}
    places: {B2: Galgenberg, B7: Au}
  attacker:
    name: French
    colour: blue
    units:
      - {id: Gen, kind: commander, staff: 8, at: E8, name: The general}
      - {id: 57th, kind: line_infantry, at: E7, name: 57th Ligne}
      - {id: 72nd, kind: line_infantry, at: F7, name: 72nd Ligne}
  defender:
    name: Austrians
    colour: white
    units:
      - {id: Col, kind: commander, staff: 7, at: D1, name: The colonel}
      - {id: Mus, kind: line_infantry, at: E3, name: Musketeers}
      - {id: Gren, kind: grenadiers, at: B2, name: Grenadiers}
      - {id: Res, kind: militia, at: H1, name: Landwehr}
dice: [
  3, 4,               # the order to form column
  2, 4,               # the order to charge
  5, 3, 1,  2, 4,     # closing fire, and the saves
  5, 3, 4, 1, 6, 2,   # the French blows
  4, 2, 5, 1, 3, 2,   # the Austrian blows
  1, 5, 3, 2,  4, 1,  # the saves
  1, 3,               # the break test
]
stages:
  - say: >-
      A line shoots best. An attack column hardly shoots at all, but it takes orders more readily and stands musketry
      better. Put both battalions into column. Click the 57th in E7, and then Whole chain.
    do: [muster 57th]
  - say: >-
      A change of formation is an order like any other, and takes one move. Click Attack column.
    do: [form 57th attack_column]
  - say: >-
      Each unit has one order in a turn, so the charge must wait for the next. Your general is well placed where he is.
      Press the gold button, and the Austrians have their turn.
    do: [end]
    enemy: [end, end]
  - say: >-
      They stand their ground. A friend at a unit's side adds to its score in a fight, so take both battalions in. Click
      the 57th in E7, and then Whole chain again.
    do: [muster 57th]
  - say: >-
      The musketeers in E3 are two moves away. Point at them to see the chance of getting there, and of winning. Then
      click them to charge. They will fire as you close.
    do: [charge 57th Mus]
  - say: >-
      Their closing fire cost you a pip, but the charge is home. Both sides fight as the turn ends, and chargers hit on
      3 instead of 4. Click All follow their brigades, and watch the fight.
    do: [follow]
  - say: >-
      You caused three casualties to their one, and the 72nd's support added a point. The loser takes a break test on
      two dice: on 7 or more infantry hold, on 5 or 6 they retire, and on less they break. These rolled 4, and are gone.
      Click the fight in the log to see every roll.
