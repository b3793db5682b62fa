title: The Battle of Freeman's Farm
briefing: >-
  19 September 1777. Two armies feel for each other in the woods above the Hudson, and meet in a clearing. Whichever
  holds the rise by the farm for four turns in a row wins, as does one that breaks two enemy brigades. Morgan and
  Hamilton are there first. Poor and Fraser come up in turn 2, Learned in turn 3, and Riedesel from the river road in
  turn 4.
ruleset: brigade-orders
options: {turns: 20}
map: freemans-farm.tmx
attacker:
  name: Americans
  colour: blue
  aims:
    - {hold: H7, turns: 4, place: the rise}
  units:
    - {id: Gate, kind: commander_in_chief, at: H13, quality: poor, name: Gates}
    - {id: Morg, kind: brigadier, brigade: 1, at: H11, quality: excellent, order: move, object: H7, name: Morgan}
    - {id: Dear, kind: foot, brigade: 1, at: H11, grade: elite, name: Dearborn's light infantry}
    - {id: VaR, kind: skirmishers, brigade: 1, at: G11, grade: elite, weapon: rifle, bayonets: false, name: Virginia riflemen}
    - {id: PaR, kind: skirmishers, brigade: 1, at: I11, grade: elite, weapon: rifle, bayonets: false, name: Pennsylvania riflemen}
    - {id: Arno, kind: general, division: 1, at: I13, quality: excellent, arrives: 2, name: Arnold}
    - {id: Poor, kind: brigadier, brigade: 2, division: 1, at: H13, order: move, object: I7, arrives: 2, name: Poor}
    - {id: 1NH, kind: foot, brigade: 2, at: H13, formation: column, arrives: 2, name: 1st New Hampshire}
    - {id: 3NH, kind: foot, brigade: 2, at: I13, formation: column, arrives: 2, name: 3rd New Hampshire}
    - {id: Cook, kind: foot, brigade: 2, at: J13, grade: militia, bayonets: false, formation: column, arrives: 2, name: Cook's militia}
    - {id: Lear, kind: brigadier, brigade: 3, division: 1, at: E13, order: move, object: F8, arrives: 3, name: Learned}
    - {id: 2Ma, kind: foot, brigade: 3, at: E13, formation: column, arrives: 3, name: 2nd Massachusetts}
    - {id: 8Ma, kind: foot, brigade: 3, at: D13, formation: column, arrives: 3, name: 8th Massachusetts}
defender:
  name: British
  colour: red
  aims:
    - {hold: H7, turns: 4, place: the rise}
  units:
    - {id: Burg, kind: commander_in_chief, at: H1, name: Burgoyne}
    - {id: Hami, kind: brigadier, brigade: 1, at: H2, order: move, object: H7, name: Hamilton}
    - {id: 62nd, kind: foot, brigade: 1, at: H2, name: 62nd Foot}
    - {id: 21st, kind: foot, brigade: 1, at: G2, name: 21st Foot}
    - {id: 20th, kind: foot, brigade: 1, at: I2, name: 20th Foot}
    - {id: Fras, kind: brigadier, brigade: 2, at: D2, quality: excellent, order: move, object: F6, arrives: 2, name: Fraser}
    - {id: 24th, kind: foot, brigade: 2, at: D2, grade: elite, arrives: 2, name: 24th Foot}
    - {id: Mark, kind: skirmishers, brigade: 2, at: C3, weapon: rifle, arrives: 2, name: Marksmen}
    - {id: Ried, kind: brigadier, brigade: 3, at: P4, quality: excellent, order: move, object: J7, arrives: 4, name: Riedesel}
    - {id: Brun, kind: foot, brigade: 3, at: P4, figures: 20, formation: column, facing: west, arrives: 4, name: Brunswickers}
    - {id: Paus, kind: guns, brigade: 3, at: P3, formation: limbered, facing: west, arrives: 4, name: Pausch's guns}
