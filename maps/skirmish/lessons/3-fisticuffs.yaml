scenario:
  title: Fisticuffs
  briefing: Form line, fire and charge, and win the day.
  ruleset: skirmish
  options: {attacker_morale: 9, defender_morale: 2}
  map:
    size: [10, 8]
    squares: {
      H2: village, I2: village, I3: village, H1: village, A1: wood, B1: wood, A2: wood, A3: wood, B2: wood,
      A7: hill, B7: hill, A8: hill, B8: hill, C8: hill, I7: rough, J7: rough, J6: rough,
      G8: road, G7: road, G6: road, G5: road, G4: road, G3: road, G2: road, G1: road}
    places: {I2: San Pedro}
  attacker:
    name: British
    colour: red
    units:
      - {id: Cap, kind: leader, status: 2, at: E6, name: Harding}
      - {id: Gren, kind: elite, at: E6, thin_red_line: true, name: Grenadiers}
      - {id: Fus, kind: regulars, at: F6, thin_red_line: true, name: Fusiliers}
  defender:
    name: French
    colour: blue
    units:
      - {id: Lt, kind: leader, at: G2, name: Roche}
      - {id: Con, kind: conscripts, at: E4, name: Conscripts}
      - {id: Res, kind: conscripts, at: H2, name: Garrison}
dice: [
  3, 3, 1,  # two command cards, and Harding's
  1, 2, 5, 1, 3, 2, 6, 1, 4, 1, 2, 1, 5, 2, 1, 1, 4, 2,  # the volley
  3, 6, 1, 4, 2, 5,  # for effect
  3, 4,  # the charge
  6, 2, 5, 1, 3, 6, 4, 2, 1, 3, 4, 5, 2, 1, 3,  # the British blows
  4, 2, 5, 1, 4,  # the French
  3, 5]  # the risk to Harding, and the setback
stages:
  - say: >-
      The French are nearly beaten: their force morale is down to 2. You have drawn two command cards, which could
      activate a group now. But there is a better use for them, so click Keep the cards.
    do: [end]
  - say: >-
      Harding's two groups stand side by side, but each would need an initiative of its own. As a line they would act,
      and fight, as one. Click Form up, and then Fusil joins Gren.
    do: [join Cap Fus Gren]
  - say: >-
      Now one initiative activates them both. Click the grenadiers in E6.
    do: [activate Cap Gren]
  - say: >-
      Some troops have an ability that cards can buy. These can fire and then charge, with three dice, in one
      activation. Click Play cards, and then Thin red line.
    do: [card Gren thin_red_line]
  - say: >-
      First the volley. Shock will cost the enemy dice in the fight. Click the conscripts in E4.
    do: [fire Gren Con]
  - say: >-
      A charge ends in fisticuffs. Both sides roll a handful of dice, each 5 or 6 kills, and the side that kills more
      wins. Click Charge to tick it, and then click the conscripts in E4.
    do: [charge Gren Con]
  - say: >-
      Four kills against one! The worse the defeat, the farther the losers are thrown back, and the conscripts went
      right off the field. That setback took the last of the French force morale, and you have won. Barba del Puerco is a small battle to try next.
