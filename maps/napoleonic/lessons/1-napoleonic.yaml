scenario:
  title: Orders and volleys
  briefing: Roll for your orders, advance a line, and fire.
  ruleset: napoleonic
  map:
    size: [10, 8]
    squares:
      {A1: wood, B1: wood, A2: wood, B2: wood, A3: wood, G1: village, H1: village, I6: hill, J6: hill, H7: hill,
       I7: hill, J7: hill, I8: hill, J8: hill, A7: marsh, A8: marsh, B8: marsh,
       G2: road, G3: road, G4: road, G5: road, G6: road, G7: road, G8: road}
    roads: [G1]
    places: {G1: Vale Longo, I8: Windmill Hill, A2: The cork wood}
  attacker:
    name: British
    colour: red
    units:
      - {id: Gen, kind: commander, staff: 8, at: E8, name: The general}
      - {id: 5th, kind: line_infantry, at: E7, name: 5th Foot}
      - {id: 9th, kind: line_infantry, at: F7, name: 9th Foot}
      - {id: 29th, kind: line_infantry, at: I7, name: 29th Foot}
  defender:
    name: French
    colour: blue
    units:
      - {id: Col, kind: commander, staff: 7, at: E1, name: The colonel}
      - {id: Fus, kind: line_infantry, at: E3, name: Fusiliers}
      - {id: Gren, kind: grenadiers, at: H1, name: Grenadiers}
      - {id: Res, kind: line_infantry, at: C1, name: Reserve}
dice: [
  2, 4,              # the order to the line
  5, 3,              # the order to the 29th
  5, 4, 2,  1, 5,    # the 5th's volley, and the saves
  4, 1, 5,  2, 3,    # the 9th's volley, and the saves
  5, 4, 1,  2,       # the reply, and the save
]
stages:
  - say: >-
      Here a unit moves only if its order gets through. One order can move a whole line, so gather yours first. Click
      the 5th Foot in E7, and then the button Whole chain.
    do: [muster 5th]
  - say: >-
      Now send the 5th forward, and the 9th will keep station on it. Point at E5: a ghost shows how they would stand,
      and the chance that they get there. Click, and your general rolls two dice against his staff rating of 8.
    do: [move 5th E5]
  - say: >-
      Low dice are good. He rolled 6, which would have done for two moves. But every 12 inches between him and a unit
      takes 1 from his rating, and the 29th are far off. Try them: click I7, and then I5.
    do: [move 29th I5]
  - say: >-
      He needed 6 and rolled 8. The 29th stand still, and he can give no more orders this turn, so always give the most
      pressing one first. Now bring him up to his men. Click All follow their brigades.
    do: [follow]
  - say: >-
      Muskets reach 18 inches, which is three squares. Each die hits on 4 or more, and the target then rolls to save
      each hit. Click the 5th in E5, point at the fusiliers in E3 to see the odds, and click them.
    do: [fire 5th Fus]
  - say: >-
      Two hits, and one was saved: the fusiliers have lost one of their three pips. An arrow shows whom the 9th will
      fire at. Press the gold button, and they fire. Then the French have their turn.
    do: [end]
    enemy: [end, end, end, end]
  - say: >-
      With no pips left the fusiliers are shaken. They shoot worse and cannot charge, and any more casualties will bring
      a break test. Their reply cost the 5th one pip. A shaken enemy is ripe for the bayonet, which is the next lesson.
