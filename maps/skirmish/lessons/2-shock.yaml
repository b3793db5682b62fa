scenario:
  title: Shock
  briefing: Rally your men, and make the enemy give way.
  ruleset: skirmish
  options: {attacker_morale: 9, defender_morale: 9}
  map:
    size: [10, 8]
    squares: {
      I3: wood, J3: wood, I4: wood, J4: wood, J5: wood, I5: wood, J2: wood, A1: hill, B1: hill, A2: hill, B2: hill, A3: hill,
      B6: building, I8: marsh, J8: marsh, J7: marsh,
      C8: road, C7: road, C6: road, C5: road, C4: road, C3: road, C2: road, C1: road}
    edges: {D6-D7: fence, E6-E7: fence, F6-F7: fence, G6-G7: fence}
    places: {J3: Cork wood}
  attacker:
    name: British
    colour: red
    units:
      - {id: Cap, kind: leader, status: 3, at: E7, name: Harding}
      - {id: Fus, kind: regulars, at: E7, name: Fusiliers}
      - {id: Rif, kind: light_infantry, at: I4, facing: west, weapon: rifle, name: 95th Rifles}
  defender:
    name: French
    colour: blue
    units:
      - {id: Lt, kind: leader, at: F3, name: Roche}
      - {id: Con, kind: conscripts, at: E4, name: Conscripts}
      - {id: Res, kind: regulars, at: D1, name: Reserve}
dice: [
  2,  # Roche's card
  4, 1, 5, 2, 6, 1, 3, 2,  # the conscripts' fire
  4, 5, 2, 4,  # for effect
  1,  # Harding's card
  4, 1, 5, 2, 6, 1, 3, 2, 5, 1, 4,  # the fusiliers' fire
  3, 6, 4, 2, 5, 3,  # for effect
  1, 8,  # a command card, and the end of the turn
  4, 1, 5, 1, 6, 3,  # the rifles' fire
  3, 5, 1, 4,  # for effect
  5]  # the setback
stages:
  - say: >-
      Fire kills few men, but it shakes many, and that is what wins a skirmish. The enemy's leader has drawn the first
      card. Click Next.
    enemy: [activate Lt Con, fire Con Fus, end]
  - say: >-
      The fusiliers took 3 shock. Each point takes an inch off a group's move, and every two take a die off its fire.
      Harding is with them, and can rally one point for each initiative. Click Rally.
    do: [rally Cap Fus]
  - say: >-
      He has two initiatives left. Click Rally again, and the fusiliers will fire with all their dice.
    do: [rally Cap Fus]
  - say: >-
      Spend his last initiative on activating them. Click the fusiliers in E7.
    do: [activate Cap Fus]
  - say: >-
      This time, fire without presenting, which saves an action for loading. Click the conscripts in E4.
    do: [fire Fus Con]
  - say: >-
      There is a price: men who do not present go on firing at will, and must roll before they will do anything but load
      and fire. Click Load.
    do: [load Fus]
  - say: >-
      You drew a command card, and then the end-of-turn card. Each card that is left in your hand can now activate a
      group that has not acted, with no leader. Click the rifles in I4.
    do: [activate Rif]
  - say: >-
      They are on the enemy's flank, and fire from a flank gives double shock. Click the conscripts in E4.
    do: [fire Rif Con]
  - say: >-
      With more shock than men, the conscripts had to withdraw, and with twice as much they would break. Each such
      setback is a roll that may cost force morale, and the bar under an army's name fills as that is lost. The French
      have lost a point, and at nothing they are beaten.
