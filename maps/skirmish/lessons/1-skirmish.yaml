scenario:
  title: Cards and leaders
  briefing: Activate a line, fire a volley, and move.
  ruleset: skirmish
  options: {attacker_morale: 9, defender_morale: 9}
  map:
    size: [10, 8]
    squares: {
      A1: wood, B1: wood, A2: wood, B2: wood, A3: wood, A4: wood, B4: wood, B5: wood, A5: wood, I2: building,
      I7: hill, J7: hill, H8: hill, I8: hill, J8: hill, J6: hill,
      G8: road, G7: road, G6: road, G5: road, G4: road, H4: road, H3: road, H2: road, H1: road}
    edges: {I3-I4: hedge, J3-J4: hedge}
    places: {I1: The tavern}
  attacker:
    name: Redcoats
    colour: red
    units:
      - {id: Cap, kind: leader, status: 2, at: E6, name: Harding}
      - {id: Left, kind: regulars, at: E6, formation: line, name: Left section}
      - {id: Right, kind: regulars, at: F6, formation: line, name: Right section}
      - {id: Lt, kind: light_infantry, at: C6, name: Light bobs}
  defender:
    name: Rebels
    colour: blue
    units:
      - {id: Sgt, kind: leader, at: G1, name: Tucker}
      - {id: Mil, kind: militia, at: E3, name: Militia}
dice: [
  3, 1,  # a command card, and Harding's
  1, 2, 5, 1, 3, 2, 6, 1, 4, 1, 3, 1, 5, 2, 1, 1, 4, 1, 1,  # to hit
  3, 6, 1, 4, 2, 5, 3, 1, 4, 2,  # for effect
  4]  # the move
stages:
  - say: >-
      Here a deck of cards says who acts. You have drawn a command card, which goes to your hand, and then Harding's
      card. He has two initiatives, and each can activate a group within the dashed line. Click the section in E6.
    do: [activate Cap Left]
  - say: >-
      The two sections are a line, so they act as one, with two actions. Spend the first on making ready: click Present.
      That gives a controlled volley, which hits more often.
    do: [present Left]
  - say: >-
      Command cards buy all sorts of help. Click Play cards, and then One more die.
    do: [card Left shooting]
  - say: >-
      They roll a die for each man, two more for Harding, and one for the card. Each hit is rolled again, to kill a man
      or to give a shock. Click the militia in E3.
    do: [fire Left Mil]
  - say: >-
      The line has used both its actions, and must load before it fires again. Harding has one initiative left. Click
      the light bobs in C6.
    do: [activate Cap Lt]
  - say: >-
      A group moves one die of inches for each action that it spends, and a square is 3 inches. In the band marked "action
      left", one action should do. Point at a square to see its own chance. Then click B5, to take cover in the wood.
    do: [move Lt B5]
  - say: >-
      The light bobs have actions left, but that is the round of it: a card, a leader, and the groups that he activates.
      The turn goes on until the end-of-turn card is drawn, so some leaders may not act at all. The next lesson is about
      shock, which is the amber number by the militia.
