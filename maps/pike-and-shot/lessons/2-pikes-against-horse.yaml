scenario:
  title: Pikes against horse
  briefing: Turn to meet a charge, and strike its flank.
  ruleset: pike-and-shot
  map:
    size: [10, 8]
    squares:
      {A1: wood, B1: wood, C1: wood, A2: wood, B2: wood, G1: hill, H1: hill, I1: hill, G2: hill, H2: hill, I2: hill,
       G7: village, H7: village, I8: wood, J8: wood, J7: wood,
       A4: road, B4: road, C4: road, D4: road, E4: road, F4: road, G4: road, H4: road, I4: road, J4: road}
    edges: {F6-F7: hedge, G6-G7: hedge, H6-H7: hedge}
    places: {H1: Gallows Hill, G7: Meuchen}
  attacker:
    name: Swedes
    colour: blue
    units:
      - {id: Foot, kind: pike_and_shot, at: B4, disciplined: true, name: Blue regiment}
      - {id: Pike, kind: pike, at: C7, name: Pike block}
  defender:
    name: Imperialists
    colour: yellow
    units:
      - {id: Cav, kind: cavalry, at: J4, facing: west, name: Cuirassiers}
dice: [
  5,                                   # a calm
  6, 2,                                # the initiative
  1, 4,                                # the initiative
  2,                                   # the horse face the pikes
  5,  4, 2, 6, 1,  3, 5,               # the range, the defensive fire and the saves
  4, 1, 2,                             # the cuirassiers' blows
  5,                                   # the save
  5, 2, 4, 1, 6, 3, 2, 4,              # the regiment's blows
  1, 3, 6, 2,                          # the saves
  4, 2, 6, 5, 1, 3, 4, 5, 2, 1, 6, 3,  # the pikemen's blows
  2, 4, 5, 1, 3, 6,                    # the saves
]
stages:
  - say: >-
      Horse are coming down the road at your regiment's flank, where it cannot fire. Turn to meet them. Click the
      regiment in B4, and then the button Turn. Then click C4, which is the way that it is to face.
    do: [turn Foot]
    then: [face Foot east]
  - say: >-
      A quarter turn takes half a move. Foot may not charge the front of horse, so let your pikemen in C7 wait for a
      flank. Press the gold button. The horse will come on, and charge in the next turn.
    do: [end]
    enemy: [move Cav H4, face Cav west, charge Cav Foot, end]
  - say: >-
      Loaded muskets fire at a charge from the front, and horse must pass a morale die to face pikes. These failed, and
      lost a base. Now they are locked in melee. Click your pikemen in C7, and then the horse in C4.
    do: [charge Pike Cav]
  - say: >-
      Charges are only declared at first, so that you can plan them all. Press the gold button to send this one in. With
      nobody left to move or shoot, the melee follows at once.
    do: [end]
  - say: >-
      Each base of pikes rolls two dice against horse, and one more against a flank, so the cuirassiers were cut to
      pieces. A melee goes on from turn to turn until one side is gone. Next, you lead the horse yourself.
