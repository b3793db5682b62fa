title: Barba del Puerco
briefing: >-
  19 March 1810, and a small first battle. Ferey's voltigeurs and grenadiers rush the bridge over the Águeda by night. A
  picket of the 95th Rifles lies hidden in the rocks, and its company comes down in turn 3. Rifles carry farther than
  muskets, but load slowly.
ruleset: skirmish
options: {attacker_morale: 8, defender_morale: 7, leaders_first: true}
map: barba-del-puerco.tmx
attacker:
  name: French
  colour: blue
  units:
    - {id: Fer, kind: leader, status: 3, at: G10, name: Ferey}
    - {id: Gr1, kind: elite, at: G10, formation: open_column, aggressive: true, pas_de_charge: true, name: Grenadiers}
    - {id: Gr2, kind: elite, at: G11, formation: open_column, aggressive: true, pas_de_charge: true, name: Carabiniers}
    - {id: Lt, kind: leader, status: 2, command: 2, at: E9, name: Ferey's lieutenant}
    - {id: Vo1, kind: skirmishers, command: 2, at: E9, name: Voltigeurs}
    - {id: Vo2, kind: skirmishers, command: 2, at: D9, name: Tirailleurs}
defender:
  name: 95th Rifles
  colour: green
  units:
    - {id: Mer, kind: leader, status: 2, name: Mercer}
    - {id: Pkt, kind: light_infantry, weapon: rifle, good_shots: true, quick_fire: true, name: Picket}
    - {id: Res, kind: light_infantry, weapon: rifle, quick_fire: true, name: Supports}
    - {id: Post, kind: deployment_point, at: K3, name: Picket post}
    - {id: OHa, kind: leader, status: 3, command: 2, at: H1, arrives: 3, name: O'Hare}
    - &company {id: Ri1, kind: light_infantry, command: 2, at: H1, arrives: 3, weapon: rifle, stubborn: true, quick_fire: true, name: O'Hare's company}
    - {<<: *company, id: Ri2, at: I1, name: Beckwith's men}
