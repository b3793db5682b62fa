title: The convoy
briefing: >-
  Spain, 1811, on no real day. A French escort with horse and a gun must bring its wagon to the inn beyond the stream.
  Guerrillas lie hidden in the hills on both sides. They can wait for two command cards and spring an ambuscade; the
  French can form square, or ride down a deployment point before its men come on.
ruleset: skirmish
map: the-convoy.tmx
attacker:
  name: French
  units:
    - {id: Maj, kind: leader, status: 3, at: E9, name: The major}
    - &foot {id: Fu1, kind: regulars, at: E9, facing: east, formation: closed_column, pas_de_charge: true, name: Fusiliers}
    - {<<: *foot, id: Fu2, kind: conscripts, at: D9, name: Conscripts}
    - {<<: *foot, id: Fu3, kind: conscripts, at: C9, name: Replacements}
    - {id: Sgt, kind: leader, status: 2, command: 3, at: B9, name: The gunner}
    - {id: Gun, kind: gun, command: 3, at: B9, facing: east, calibre: medium, limbered: true, support: true, name: Eight-pounder}
    - {id: Wag, kind: wagon, command: 3, at: A9, facing: east, support: true, name: The pay chest}
    - {id: Cap, kind: leader, status: 2, command: 2, at: D11, name: The captain}
    - {id: Cui, kind: impact_cavalry, command: 2, at: D11, facing: east, tally_ho: true, name: Cuirassiers}
    - {id: Dra, kind: dragoons, command: 2, at: C11, facing: east, name: Dragoons}
    - {id: Hus, kind: scouting_cavalry, command: 2, at: E10, facing: east, name: Hussars}
defender:
  name: Guerrillas
  units:
    - {id: Chf, kind: leader, status: 3, name: The chief}
    - &hidden {id: Smu, kind: clan, weapon: none, tactical: true, name: Smugglers}
    - {<<: *hidden, id: Hil, kind: tribe, weapon: musket, name: Hillmen}
    - {<<: *hidden, id: Pea, kind: wallahs, weedy: true, name: Peasants}
    - {id: Cur, kind: leader, status: 2, command: 2, name: The priest}
    - {id: Sh1, kind: irregular_skirmishers, command: 2, tactical: true, name: Shepherds}
    - {id: Sh2, kind: skirmishers, command: 2, tactical: true, good_shots: true, name: Cazadores}
    - {id: Don, kind: leader, status: 2, command: 3, at: V9, name: The hidalgo}
    - {id: Lan, kind: lancers, command: 3, at: V9, facing: west, formation: line, tally_ho: true, name: Lancers}
    - {id: Rid, kind: irregular_cavalry, command: 3, at: V8, facing: west, formation: line, tally_ho: true, name: Herdsmen}
    - {id: Hill, kind: deployment_point, at: N3, name: The crag}
    - {id: Wood, kind: deployment_point, at: R14, facing: north, name: The wood}
