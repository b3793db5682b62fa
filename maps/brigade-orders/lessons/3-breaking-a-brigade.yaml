scenario:
  title: Breaking a brigade
  briefing: Meet a charge, steady the militia, and win.
  ruleset: brigade-orders
  map:
    size: [10, 8]
    squares: {
      A1: wood, B1: wood, A2: wood, B2: wood, A3: wood, B3: wood, A4: wood, I1: marsh, J1: marsh, J2: marsh,
      C7: hill, D7: hill, E7: hill, C8: hill, D8: hill, E8: hill, F8: hill, H7: building, J7: wood, J8: wood, I8: wood,
      G1: road, G2: road, G3: road, G4: road, G5: road, G6: road, G7: road, G8: road}
    edges: {B5-B6: fence, C5-C6: fence, D5-D6: fence}
    places: {D8: Meeting Hill}
  attacker:
    name: Americans
    colour: blue
    units:
      - {id: Brig, kind: brigadier, at: F7, quality: excellent, order: hold, object: E6, name: Dunn}
      - {id: Con, kind: foot, at: E6, name: Continentals}
      - {id: Mil, kind: foot, at: C6, grade: militia, name: Militia}
      - {id: Dra, kind: cavalry, at: H5, facing: west, name: 3rd Light Dragoons}
  defender:
    name: British
    colour: red
    units:
      - {id: Col, kind: brigadier, at: E2, order: assault, object: Brig, name: Grey}
      - {id: 7th, kind: foot, at: E3, name: 7th Foot}
      - {id: Loy, kind: foot, at: F1, grade: second_line, name: Loyalists}
      - {id: Jag, kind: skirmishers, at: C3, figures: 12, weapon: rifle, name: Jägers}
dice: [
  2, 3, 5, 4,  # initiative
  4, 4, 3, 4,  # the 7th's test, and their charge
  4, 4,  # the Continentals' volley
  4, 3, 4, 5,  # the dragoons' test, and their charge
  4, 4,  # the Loyalists' advance
  5, 6, 5, 6,  # the Jägers' rifles
  2, 2, 4, 3, 5, 4,  # the melee
  1, 1, 4, 4, 4, 4]  # the tests of morale
stages:
  - say: >-
      This time you have the Americans, and the British are coming on under an order to Assault. They have the
      initiative. Click Next.
    enemy: [end]
  - say: >-
      Your order is Hold. Under it an excellent brigadier, such as Dunn, may still order one charge in a turn. That will
      do, so click End orders.
    do: [end]
    enemy: [charge 7th Con]
  - say: >-
      The 7th needed two dice to arrive, so the Continentals have time to react. A volley at short range will disrupt
      the charge before the melee. Click Fire.
    do: [fire Con]
  - say: >-
      Now it is your turn to charge, and the 7th have shown you their flank, which will take 4 off their score. Click
      the dragoons in H5, and then the 7th in E5.
    do: [charge Dra 7th]
  - say: >-
      The melee is fought after the moves and the fire. Your militia are best left behind their fence, so click End
      charges.
    do: [end]
    enemy: [end]
  - say: >-
      The Jägers' rifles are aimed at your militia. A unit that is badly hurt must test its morale, and a general who
      is with it adds 1. Drag Dunn from F7 to the militia in C6.
    do: [move Brig C6]
  - say: >-
      Click End movement, and watch the log: the rifles, then the melee, and then the tests of morale.
    do: [end]
    enemy: [end]
  - say: >-
      Your militia passed their test, but only thanks to Dunn. The 7th routed, and the Loyalists, who saw it, failed
      theirs. A brigade with half its units running or gone is broken, and an army with half its brigades broken is
      beaten. You have won. Hubbardton is a small battle to try next.
