title: The Battle of Roliça
briefing: >-
  17 August 1808. Delaborde, with five battalions, means to delay Wellesley: first on the hill of Roliça, then on the
  steep ridge behind it. The allies are far stronger, and have a column out on each flank, but have only five turns to
  bring two battalions over the ridge to the Lisbon road, or to break the French.
ruleset: napoleonic
options: {turns: 5}
map: rolica.tmx
attacker:
  name: Allies
  colour: red
  aims:
    - bring: [5th, 9th, 29th, 82nd, 36th, 40th, 71st, Por1, Por2]
      count: 2
      to: [E1, F1, G1, H1, I1, J1, K1, L1]
      place: the Lisbon road
  units:
    - {id: Hill, kind: commander, brigade: 1, at: H11, staff: 8, name: Hill}
    - {id: 5th, kind: line_infantry, brigade: 1, at: H12, formation: attack_column, name: 5th Foot}
    - {id: 9th, kind: line_infantry, brigade: 1, at: G11, name: 9th Foot}
    - {id: 29th, kind: line_infantry, brigade: 1, at: H11, name: 29th Foot}
    - {id: 82nd, kind: line_infantry, brigade: 1, at: I11, name: 82nd Foot}
    - {id: RA, kind: field_battery, brigade: 1, at: I12, formation: limbered, name: Royal Artillery}
    - {id: Ferg, kind: commander, brigade: 2, at: O11, staff: 8, name: Ferguson}
    - {id: 36th, kind: line_infantry, brigade: 2, at: P10, formation: march_column, name: 36th Foot}
    - {id: 71st, kind: line_infantry, brigade: 2, at: O11, formation: march_column, name: 71st Foot}
    - {id: 40th, kind: line_infantry, brigade: 2, at: N11, formation: attack_column, name: 40th Foot}
    - {id: 60th, kind: rifles, brigade: 2, at: L11, formation: grande_bande, name: 5/60th Rifles}
    - {id: 95th, kind: rifles, brigade: 2, at: M10, formation: grande_bande, name: 95th Rifles}
    - {id: Tran, kind: commander, brigade: 3, at: B11, staff: 7, name: Trant}
    - {id: Por1, kind: militia, brigade: 3, at: A11, formation: attack_column, name: 12th Portuguese}
    - {id: Por2, kind: militia, brigade: 3, at: B11, formation: attack_column, name: 21st Portuguese}
    - {id: 20LD, kind: light_cavalry, brigade: 3, at: D12, size: small, name: 20th Light Dragoons}
defender:
  name: French
  colour: blue
  units:
    - {id: Dela, kind: commander, at: H5, staff: 9, name: Delaborde}
    - {id: 70-1, kind: line_infantry, at: G6, name: 1/70th Ligne}
    - {id: 70-2, kind: line_infantry, at: I6, name: 2/70th Ligne}
    - {id: Guns, kind: field_battery, at: H6, name: Eight-pounders}
    - {id: Volt, kind: skirmish_company, at: F5, name: Voltigeurs}
    - {id: Chas, kind: light_cavalry, at: K5, name: 26th Chasseurs}
    - {id: 2Lg, kind: light_infantry, at: F2, name: 2nd Légère}
    - {id: 4Lg, kind: light_infantry, at: K2, name: 4th Légère}
    - {id: Swis, kind: line_infantry, at: H2, size: small, name: 4th Swiss}
    - {id: 4lb, kind: light_battery, at: I2, name: Four-pounders}
