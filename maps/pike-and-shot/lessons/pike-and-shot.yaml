scenario:
  title: Pike and shot
  briefing: Charge a flank, bring up the muskets, and fight.
  ruleset: pike-and-shot
  map:
    size: [10, 8]
    squares: {A1: wood, A2: wood, B1: wood, J1: village, A8: hill, B8: hill}
  attacker:
    name: Vanguard
    units:
      - {id: Gen, kind: general, at: D7, name: The general}
      - {id: Musk, kind: shot, at: D7, disciplined: true, name: Musketeers}
      - {id: Cav, kind: cavalry, at: J3, facing: west, name: Cuirassiers}
  defender:
    name: Rearguard
    units:
      - {id: Pike, kind: pike, at: D3, name: Pikemen}
      - {id: Swd, kind: swordsmen, at: G3, name: Swordsmen}
dice: [5, 5, 2, 5, 4, 2, 6, 1, 3, 2, 5, 5, 4, 6, 4, 2, 1, 2, 1, 3, 5, 4, 2, 5, 3, 1, 4, 2, 5, 3, 6, 4, 1, 5, 2, 4, 3]
stages:
  - say: >-
      Both sides act in each turn, and you have won the roll to go first. Charges come before moves. Horse must keep off
      the front of pikes, but these swordsmen show you a flank. Click the cuirassiers in J3, then the swordsmen in G3.
    do: [charge Cav Swd]
  - say: >-
      The charge is only declared, and can still be taken back. Click the gold button to send it in.
    do: [end]
  - say: >-
      Now the rest move. Foot that use no more than half their move can still load and shoot. Click the musketeers in
      D7, then D6.
    do: [move Musk D6]
    enemy: [end]
  - say: >-
      The arrow shows their target. They roll a die for each base, and the pikemen then roll to save. After the shooting
      comes the melee. Click the gold button.
    do: [end]
  - say: >-
      Four casualties have cost the swordsmen a base, and a morale test. The muskets are now unloaded, until they next
      keep still or make a half move. With half its units gone an army begins to melt, and with a quarter left it is
      beaten. Turnhout is a small battle to try next.
