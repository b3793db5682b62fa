title: The mill road
briefing: >-
  A small first battle, of no real day. An advance guard of horse and guns, with two battalions coming up, finds the
  road held behind the mill stream. Gall the enemy with your guns, charge what is shaken or shows a flank, and keep
  your cavalry off steady squares. Each side has seven units, and wins as soon as a turn ends with four of the other's
  shaken or gone.
ruleset: napoleonic
options: {turns: 12}
map: the-mill-road.tmx
attacker:
  name: Advance guard
  colour: blue
  units:
    - {id: Gen, kind: commander, staff: 8, at: G11, name: The general}
    - {id: Cuir, kind: heavy_cavalry, at: H11, name: Cuirassiers}
    - {id: Hus, kind: light_cavalry, at: I11, name: Hussars}
    - {id: Chas, kind: light_cavalry, at: J11, name: Chasseurs}
    - {id: Fly, kind: horse_battery, at: G11, formation: limbered, name: Horse six-pounders}
    - {id: Gds, kind: guards, at: E11, name: Guard battalion}
    - {id: Fus, kind: line_infantry, at: F11, formation: attack_column, name: Fusiliers}
    - {id: 12lb, kind: heavy_battery, at: D10, name: Twelve-pounders}
defender:
  name: Rearguard
  colour: green
  units:
    - {id: Col, kind: commander, staff: 8, at: H2, name: The colonel}
    - {id: Drg, kind: dragoons, at: J1, size: large, name: Dragoons}
    - {id: Uhl, kind: light_cavalry, at: K1, name: Lancers}
    - {id: 8lb, kind: field_battery, at: H3, name: Eight-pounders}
    - {id: 4lb, kind: light_battery, at: E3, name: Four-pounders}
    - {id: Gren, kind: grenadiers, at: G3, name: Grenadiers}
    - {id: Musk, kind: line_infantry, at: F3, name: Musketeers}
    - {id: Mil, kind: militia, at: D5, name: Mill militia}
