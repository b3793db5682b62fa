scenario:
  title: Horse and morale
  briefing: Charge a flank, caracole, and break an army.
  ruleset: pike-and-shot
  map:
    size: [10, 8]
    squares:
      {A1: wood, B1: wood, A2: wood, A3: wood, I1: marsh, J1: marsh, H1: marsh, H7: hill, I7: hill, J7: hill, H8: hill,
       I8: hill, J8: hill, I6: hill, A7: village, A8: village, E1: rough,
       B5: road, B6: road, B7: road, B8: road, A5: road}
    places: {I7: The sand hills, A7: Weelde, I1: The fen}
  attacker:
    name: Dutch
    colour: orange
    units:
      - {id: Gen, kind: general, at: G6, name: The general}
      - {id: Cuir, kind: cavalry, at: J3, facing: west, name: Cuirassiers}
      - {id: Reit, kind: reiters, at: D6, caracole: true, disciplined: true, name: Reiters}
      - {id: Drag, kind: dragoons, at: C6, disciplined: true, name: Dragoons}
  defender:
    name: Spaniards
    colour: purple
    units:
      - {id: Pike, kind: pike, at: D3, morale: levy, name: Pike block}
      - {id: Shot, kind: shot, at: G3, weapon: arquebus, name: Arquebusiers}
dice: [
  5,                                      # a calm
  6, 2,                                   # the initiative
  5, 2, 6, 3,  1, 4,                      # the reiters' fire, and the saves
  1, 5, 4, 6,  2, 3,                      # the dragoons' fire, and the saves
  4,                                      # the pikemen's morale die
  4, 2, 6, 5, 1, 3, 4, 5, 4, 1, 6, 5, 4,  # the cuirassiers' blows
  2, 4, 5, 1, 3, 6, 2, 1, 4,              # the saves
  3, 5, 1, 2,  5,                         # the arquebusiers' blows, and the save
  5, 2,                                   # the arquebusiers' morale dice
  3,                                      # the army's test
]
stages:
  - say: >-
      Keep horse off the front of pikes, and ride for shot and flanks. The arquebusiers show you theirs, and cannot fire
      that way. Click the cuirassiers in J3, and then the arquebusiers in G3.
    do: [charge Cuir Shot]
  - say: >-
      Press the gold button to send the charge in.
    do: [end]
  - say: >-
      A general adds a die to his unit's melee, and steadies its morale, but he dies with it. Click the general in G6,
      and then the cuirassiers in H3, to join them.
    do: [move Gen H3]
  - say: >-
      Reiters need not charge pikes. If they ride only one square, straight ahead, they can caracole: fire their pistols
      and reload, turn after turn. Click the reiters in D6, and then D5.
    do: [move Reit D5]
  - say: >-
      The dragoons' muskets are in range already. Press the gold button to end your moves.
    do: [end]
    enemy: [end]
  - say: >-
      Press the gold button again. The reiters and dragoons fire, the cuirassiers fight, and then the turn ends.
    do: [end]
  - say: >-
      The pikemen are levies, who pass a morale die only on a 6, so they lost two bases to your fire. When the
      arquebusiers fell, half the army was gone, and all the rest had to test: that finished them. With a quarter of its
      units left or fewer, an army is beaten. Turnhout is a small battle to try next.
