scenario:
  title: Horse, foot and guns
  briefing: Form square, take a flank, and break a brigade.
  ruleset: napoleonic
  map:
    size: [10, 8]
    squares:
      {A6: hill, B6: hill, C6: hill, A7: hill, B7: hill, C7: hill, B8: hill, I1: wood, J1: wood, I2: wood, J2: wood,
       J3: wood, A1: wood, A2: wood, B1: wood, I7: building, I8: rough, J8: rough,
       G1: road, G2: road, G3: road, G4: road, G5: road, G6: road, G7: road, G8: road}
    places: {B7: The ridge, I7: La Ferme, J1: Bois du Roi}
  attacker:
    name: British
    colour: red
    units:
      - {id: Gen, kind: commander, staff: 8, at: E7, name: The general}
      - {id: 28th, kind: line_infantry, at: E6, name: 28th Foot}
      - {id: Guns, kind: field_battery, at: C6, name: Royal Artillery}
      - {id: Drg, kind: dragoons, at: J4, facing: west, name: Dragoons}
  defender:
    name: French
    colour: blue
    units:
      - {id: Col, kind: commander, staff: 8, at: F1, name: The colonel}
      - {id: Cuir, kind: heavy_cavalry, at: E2, name: Cuirassiers}
      - {id: Fus, kind: line_infantry, at: H1, name: Fusiliers}
dice: [
  4, 3,                       # the order to form square
  2,                          # the guns
  3, 2,                       # the order to the cuirassiers
  2,                          # the square's closing fire
  1, 4,                       # the order to the fusiliers
  5, 3, 1, 4, 6, 2, 2, 1, 1,  # the cuirassiers' blows
  4, 2,                       # the square's blows
  4, 2, 1, 5,  2,             # the saves
  3, 4,                       # the break test
  2,                          # the fusiliers' roll to form square
  3,                          # the guns
  5, 3, 4, 1, 6, 2, 4, 2,     # the dragoons' blows
  6, 2, 4, 1, 3, 2,           # the fusiliers' blows
  1, 5, 3, 4, 2,  5,          # the saves
  3, 3,                       # the break test
]
stages:
  - say: >-
      Those cuirassiers can reach the 28th in one turn. Infantry who are charged try to form square, but may fail, so do
      it in good time. Click the 28th in E6, and then the button Square.
    do: [form 28th square]
  - say: >-
      A square cannot move and shoots little, but it has no flank, and counts 3 more against cavalry. Leave your dragoons
      behind the wood for now. Press the gold button to end your orders.
    do: [end]
  - say: >-
      Your general is well placed. Press the gold button again.
    do: [end]
  - say: >-
      Guns reach far, roll more dice the nearer the target is, and their hits are hard to save. Click the battery in C6,
      and then the cuirassiers in E2. Then the French have their turn.
    do: [fire Guns Cuir]
    enemy: [charge Cuir 28th, move Fus H4, face Fus south, end]
  - say: >-
      The square has thrown the horse back, and the fusiliers have shown you a flank. A unit within 12 inches of the
      enemy may act on its own initiative, with no roll. They may yet form square, but take the risk: click the dragoons
      in J4, and then the fusiliers in H4.
    do: [charge Drg Fus]
  - say: >-
      The charge was too sudden for them: they failed to form square, and are disordered. No order is needed now. Press
      the gold button.
    do: [end]
  - say: >-
      Press the gold button again, to leave your general where he is.
    do: [end]
  - say: >-
      Press the gold button once more. Your guns fire, and then the dragoons fight.
    do: [end]
  - say: >-
      The fusiliers lost. Disorder and the flank each took 1 from their break test, and they are gone. Cavalry who
      win may sweep on, even into another charge. There is no need today: press the gold button.
    do: [end]
  - say: >-
      A brigade breaks when half its units are shaken or gone, and an army when half its brigades have. The French had
      only this one, so you have won. The roster shows how near each is. The mill road is a small battle to try next.
