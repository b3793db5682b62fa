scenario:
  title: Powder and smoke
  briefing: Advance, fire, reload, and fire again.
  ruleset: pike-and-shot
  map:
    size: [10, 8]
    squares:
      {A1: wood, B1: wood, A2: wood, B2: wood, A3: wood, H2: village, I2: village, A7: hill, B7: hill, A8: hill,
       B8: hill, C8: hill, I7: marsh, J7: marsh, J6: marsh, J8: marsh,
       H1: road, H3: road, H4: road, H5: road, H6: road, H7: road, H8: road}
    edges: {I4-I5: hedge, J4-J5: hedge}
    roads: [H2]
    places: {H2: Long Ashby, A8: Beacon Hill, J7: The moss}
  attacker:
    name: Parliamentarians
    colour: orange
    units:
      - {id: Musk, kind: shot, at: E7, disciplined: true, name: Musketeers}
  defender:
    name: Royalists
    colour: blue
    units:
      - {id: Pike, kind: pike, at: E1, name: Pike block}
dice: [
  2, 3,                  # the wind, and its strength
  5, 2,                  # the initiative
  5, 2, 4, 1,  3,        # the first volley, and the save
  6, 3,                  # the initiative
  4, 6, 2, 5,  1, 4, 2,  # the second volley, and the saves
  2,                     # the morale die
  4, 1,                  # the initiative
]
stages:
  - say: >-
      Both sides act in every step, and you have won the roll to go first. Muskets reach five squares, and those pikemen
      are six away. Click your musketeers in E7, and then E6.
    do: [move Musk E6]
    enemy: [move Pike E2, face Pike south]
  - say: >-
      Now they are in range. Each of your four bases rolls a die. These men hit on 4, but need 5 at long range. Click
      the musketeers in E6, point at the pikemen in E2 to see the odds, and click them.
    do: [fire Musk Pike]
  - say: >-
      One casualty. Your muskets are empty now, and their smoke has drifted east on the wind. Foot reload if they use no
      more than a half move, as the green squares show. Stand still this time. Press the gold button.
    do: [end]
    enemy: [move Pike E4]
  - say: >-
      You have reloaded, and they have come into short range. Smoke in the way could halve your hits, but yours has
      blown clear. Press the gold button, and everyone with a target fires.
    do: [end]
  - say: >-
      Every four casualties cost a base, and each base lost calls for a morale die. The pikemen needed 4 and rolled 2,
      so a second base has run. A unit that is down to one base is gone. Next: what pikes are for.
