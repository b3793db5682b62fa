title: The sortie from Fort Erie
briefing: >-
  17 September 1814, in heavy rain. The Americans steal out through the woods to raid a siege battery. They win if they
  hold its two gun pits for three turns in a row, which is time to spike the guns. The British win by stopping them,
  and their relief arrives from the camp in turn 7.
ruleset: skirmish
options: {turns: 24, attacker_morale: 12, defender_morale: 14}
map: fort-erie.tmx
attacker:
  name: Americans
  colour: blue
  aims:
    - {hold: [I7, J7], turns: 3, place: the gun pits}
  units:
    - {id: Mil, kind: leader, status: 4, at: F11, name: Miller}
    - &regulars {id: 9th, kind: regulars, at: F11, formation: line, aggressive: true, stepping_out: 1, name: 9th Infantry}
    - {<<: *regulars, id: 11th, at: G11, name: 11th Infantry}
    - {<<: *regulars, id: 19th, at: E11, name: 19th Infantry}
    - {id: Por, kind: leader, status: 3, command: 2, at: C8, name: Porter}
    - {id: Vol, kind: conscripts, command: 2, at: C8, facing: east, name: New York volunteers}
    - {id: Rif, kind: skirmishers, command: 2, at: C7, facing: east, weapon: rifle, no_bayonets: true, name: Gibson's riflemen}
    - {id: Sen, kind: tribe, command: 2, at: C6, facing: east, name: Senecas}
defender:
  name: British
  colour: red
  units:
    - {id: Off, kind: leader, status: 2, at: I7, name: Field officer}
    - {id: Hvy, kind: gun, at: J7, calibre: heavy, name: Twenty-four-pounder}
    - {id: Lgt, kind: gun, at: I7, calibre: light, name: Six-pounder}
    - {id: Wat, kind: conscripts, at: H7, name: De Watteville's}
    - {id: Gor, kind: leader, status: 3, command: 2, at: L1, arrives: 7, name: Gordon}
    - &relief {id: RS1, kind: regulars, command: 2, at: L1, arrives: 7, formation: line, crashing_volley: 1, name: Royal Scots}
    - {<<: *relief, id: 89th, at: K1, name: 89th Foot}
    - {id: Gle, kind: light_infantry, command: 2, at: J1, arrives: 7, name: Glengarries}
