title: The Battle of Hubbardton
briefing: >-
  7 July 1777, and a small first battle. Fraser's advance corps has caught the American rearguard, which stands behind
  a log fence on Monument Hill. Engage it until it is disrupted, then change the order to Assault. Riedesel's Germans
  come up the road in turn 4. Each army is one brigade: put half the enemy's units to flight, and you win.
ruleset: brigade-orders
options: {turns: 20}
map: hubbardton.tmx
attacker:
  name: British
  colour: red
  units:
    - {id: Fras, kind: brigadier, at: F9, quality: excellent, order: engage, object: Warn, name: Fraser}
    - {id: Lt, kind: foot, at: F9, grade: line, figures: 12, name: Light infantry}
    - {id: 24th, kind: foot, at: E9, figures: 12, name: 24th Foot}
    - {id: Gren, kind: foot, at: G9, grade: elite, figures: 12, name: Grenadiers}
    - {id: Ried, kind: commander_in_chief, at: E10, arrives: 4, name: Riedesel}
    - {id: Jag, kind: skirmishers, at: F10, weapon: rifle, bayonets: false, figures: 6, arrives: 4, name: Jägers}
    - {id: Brun, kind: foot, at: E10, figures: 12, formation: column, arrives: 4, name: Brunswickers}
defender:
  name: Americans
  colour: blue
  units:
    - {id: Warn, kind: brigadier, at: F3, quality: excellent, name: Warner}
    - {id: GMB, kind: foot, at: E3, name: Green Mountain Boys}
    - {id: Mass, kind: foot, at: F3, figures: 20, name: 11th Massachusetts}
    - {id: NH, kind: foot, at: G3, figures: 20, name: 2nd New Hampshire}
    - {id: Pick, kind: skirmishers, at: F5, weapon: rifle, figures: 12, name: Pickets}
    - {id: Sick, kind: foot, at: H3, grade: second_line, name: Stragglers}
