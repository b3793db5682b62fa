title: The Battle of Auldearn
briefing: >-
  9 May 1645. Hurry has marched all night to surprise Montrose in his billets, and wins if he holds the village street
  for three turns in a row. MacColla must keep him out of it until the Gordon horse come in on both flanks, in turn 4.
  Hedges and houses spoil the Covenanters' fire, and Highlanders are fiercest in their first charge.
ruleset: pike-and-shot
options: {turns: 36}
map: auldearn.tmx
attacker:
  name: Covenanters
  colour: blue
  aims:
    - {hold: [H4], turns: 3, place: the village street}
  units:
    - {id: Hurr, kind: general, at: H9, name: Hurry}
    - {id: Law, kind: pike_and_shot, at: H9, disciplined: true, last_man_standing: true, name: Lawers'}
    - {id: Loth, kind: pike_and_shot, at: G10, battalion_gun: true, name: Lothian's}
    - {id: Loud, kind: pike_and_shot, at: I10, name: Loudoun's}
    - {id: Buch, kind: pike_and_shot, at: J10, morale: levy, weapon: arquebus, quality: poor, name: Buchanan's}
    - {id: Sea, kind: loose_foot, at: E10, weapon: bow, morale: levy, name: Seaforth's men}
    - {id: Suth, kind: halberdiers, at: F11, morale: levy, armour: light, name: Sutherland levies}
    - {id: Halk, kind: cavalry, at: L10, weapon: pistols, morale: levy, name: Halkett's horse}
    - {id: Mor, kind: light_horse, at: D11, morale: levy, name: Moray horse}
defender:
  name: Royalists
  colour: red
  units:
    - {id: MacC, kind: general, at: G5, quality: good, name: MacColla}
    - {id: Ir1, kind: shot, at: G5, disciplined: true, quality: good, morale: elite, name: Ulstermen}
    - {id: Ir2, kind: shot, at: I5, disciplined: true, morale: elite, name: Irish foot}
    - {id: Yard, kind: skirmishers, at: E5, weapon: musket, name: Yard musketeers}
    - {id: Mont, kind: general, at: L2, quality: good, name: Montrose}
    - {id: Stra, kind: pike_and_shot, at: L2, disciplined: true, name: Strathbogie regiment}
    - {id: High, kind: loose_foot, at: J3, ferocious: true, woodsman: true, morale: fanatic, name: Highlanders}
    - {id: Bad, kind: loose_foot, at: F3, weapon: bow, ferocious: true, name: Badenoch men}
    - {id: Gord, kind: cavalry, at: A4, facing: east, arrives: 4, morale: elite, name: Lord Gordon's horse}
    - {id: Aboy, kind: cavalry, at: R6, facing: west, arrives: 4, weapon: pistols, name: Aboyne's horse}
