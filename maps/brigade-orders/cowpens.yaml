title: The Battle of Cowpens
briefing: >-
  17 January 1781. Morgan waits in open woods in three lines: riflemen, then militia, then Continentals, with his
  cavalry behind the rise. Tarleton, with about 1,050 men, comes straight on. The first two lines need only disrupt
  him, for the third to finish. Break two of the enemy's three brigades to win.
ruleset: brigade-orders
options: {turns: 24}
map: cowpens.tmx
attacker:
  name: British
  colour: red
  units:
    - {id: Tarl, kind: commander_in_chief, at: H15, name: Tarleton}
    - {id: Newm, kind: brigadier, brigade: 1, at: G14, order: assault, object: Pick, name: Newmarsh}
    - {id: 7th, kind: foot, brigade: 1, at: G14, name: 7th Fusiliers}
    - {id: Leg, kind: foot, brigade: 1, at: I14, name: Legion infantry}
    - {id: Guns, kind: guns, brigade: 1, at: H14, formation: limbered, name: Three-pounders}
    - {id: Net, kind: brigadier, brigade: 3, at: J14, order: engage, object: Pick, name: Nettles}
    - {id: Lt, kind: foot, brigade: 3, at: J14, grade: elite, figures: 12, name: Light infantry}
    - {id: Flk, kind: skirmishers, brigade: 3, at: K14, name: Flankers}
    - {id: 17LD, kind: cavalry, brigade: 3, at: L15, figures: 6, name: 17th Light Dragoons}
    - {id: McAr, kind: brigadier, brigade: 2, at: F15, order: support, object: Newm, side: left, name: McArthur}
    - {id: 71st, kind: foot, brigade: 2, at: F15, grade: elite, figures: 20, name: 71st Highlanders}
    - {id: LC1, kind: cavalry, brigade: 2, at: E15, name: Ogilvie's dragoons}
    - {id: LC2, kind: cavalry, brigade: 2, at: D15, grade: second_line, name: Hovenden's dragoons}
defender:
  name: Americans
  colour: blue
  units:
    - {id: Morg, kind: commander_in_chief, at: H3, quality: excellent, name: Morgan}
    - {id: Pick, kind: brigadier, brigade: 1, at: H7, name: Pickens}
    - {id: Geo, kind: skirmishers, brigade: 1, at: F9, grade: militia, weapon: rifle, bayonets: false, name: Georgia riflemen}
    - {id: Car, kind: skirmishers, brigade: 1, at: J9, grade: militia, weapon: rifle, bayonets: false, name: North Carolina riflemen}
    - {id: Mil1, kind: foot, brigade: 1, at: G7, grade: militia, bayonets: false, name: Brandon's militia}
    - {id: Mil2, kind: foot, brigade: 1, at: H7, grade: militia, bayonets: false, name: Thomas's militia}
    - {id: Mil3, kind: foot, brigade: 1, at: I7, grade: militia, weapon: rifle, bayonets: false, name: Roebuck's militia}
    - {id: How, kind: brigadier, brigade: 2, at: G4, quality: excellent, name: Howard}
    - {id: Md, kind: foot, brigade: 2, at: G4, grade: elite, name: Maryland line}
    - {id: Del, kind: foot, brigade: 2, at: I4, grade: elite, figures: 12, name: Delaware company}
    - {id: Va, kind: foot, brigade: 2, at: F4, grade: second_line, name: Virginians}
    - {id: Trip, kind: foot, brigade: 2, at: J4, grade: militia, weapon: rifle, bayonets: false, name: Triplett's riflemen}
    - {id: Tate, kind: foot, brigade: 2, at: H4, grade: militia, name: Tate's company}
    - {id: Wash, kind: brigadier, brigade: 3, at: H1, quality: excellent, order: support, object: How, name: Washington}
    - {id: 3LD, kind: cavalry, brigade: 3, at: H1, name: 3rd Light Dragoons}
    - {id: McC, kind: cavalry, brigade: 3, at: I1, grade: militia, figures: 6, name: McCall's horse}
    - {id: Vol, kind: cavalry, brigade: 3, at: G1, grade: militia, figures: 6, name: Mounted volunteers}
