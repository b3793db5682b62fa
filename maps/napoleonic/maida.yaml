title: The Battle of Maida
briefing: >-
  4 July 1806. Stuart has landed in Calabria, and Reynier comes down from the heights to drive him into the sea. The
  armies meet on an open plain: French columns, with a little cavalry, against British lines. Columns take orders well
  and shoot badly, so close quickly. Each army has three brigades, and wins by breaking two of the other's.
ruleset: napoleonic
options: {turns: 14}
map: maida.tmx
attacker:
  name: French
  colour: blue
  units:
    - {id: Comp, kind: commander, brigade: 1, at: E10, staff: 8, name: Compère}
    - {id: 1Lg1, kind: light_infantry, brigade: 1, at: D10, formation: attack_column, name: 1/1st Légère}
    - {id: 1Lg2, kind: light_infantry, brigade: 1, at: E10, formation: attack_column, name: 2/1st Légère}
    - {id: 42-1, kind: line_infantry, brigade: 1, at: F10, formation: attack_column, name: 1/42nd Ligne}
    - {id: 42-2, kind: line_infantry, brigade: 1, at: F11, formation: attack_column, name: 2/42nd Ligne}
    - {id: Volt, kind: skirmish_company, brigade: 1, at: C9, name: Voltigeurs}
    - {id: Peyr, kind: commander, brigade: 2, at: I10, staff: 7, name: Peyri}
    - {id: Swis, kind: line_infantry, brigade: 2, at: H10, name: Swiss}
    - {id: Pol1, kind: militia, brigade: 2, at: I10, formation: attack_column, name: 1st Polish}
    - {id: Pol2, kind: militia, brigade: 2, at: J11, formation: march_column, name: 2nd Polish}
    - {id: Digo, kind: commander, brigade: 3, at: L10, staff: 8, name: Digonet}
    - {id: 23-1, kind: light_infantry, brigade: 3, at: K10, name: 1/23rd Légère}
    - {id: 23-2, kind: light_infantry, brigade: 3, at: L10, formation: grande_bande, name: 2/23rd Légère}
    - {id: Chas, kind: light_cavalry, brigade: 3, at: M10, name: 9th Chasseurs}
    - {id: Guns, kind: horse_battery, brigade: 3, at: L11, formation: limbered, name: Horse six-pounders}
    - {id: Carb, kind: grenadiers, brigade: 3, at: K11, size: small, name: Carabiniers}
defender:
  name: British
  colour: red
  units:
    - {id: Kemp, kind: commander, brigade: 1, at: E3, staff: 9, name: Kempt}
    - {id: Lt, kind: light_infantry, brigade: 1, at: E3, size: large, name: Light battalion}
    - {id: Cors, kind: light_infantry, brigade: 1, at: C3, size: small, formation: grande_bande, name: Corsican Rangers}
    - {id: 35th, kind: light_infantry, brigade: 1, at: D3, size: small, name: 35th Foot}
    - {id: Acl, kind: commander, brigade: 2, at: H3, staff: 8, name: Acland}
    - {id: 78th, kind: line_infantry, brigade: 2, at: G3, size: large, name: 78th Highlanders}
    - {id: 81st, kind: line_infantry, brigade: 2, at: H3, name: 81st Foot}
    - {id: 4lb, kind: light_battery, brigade: 2, at: I3, name: Four-pounders}
    - {id: 58th, kind: line_infantry, brigade: 2, at: H2, name: 58th Foot}
    - {id: Wat, kind: line_infantry, brigade: 2, at: G2, name: Watteville's}
    - {id: Cole, kind: commander, brigade: 3, at: K2, staff: 8, name: Cole}
    - {id: Gren, kind: grenadiers, brigade: 3, at: J2, name: Grenadier battalion}
    - {id: 27th, kind: line_infantry, brigade: 3, at: K2, name: 27th Foot}
    - {id: 20th, kind: line_infantry, brigade: 3, at: M1, formation: march_column, name: 20th Foot}
