# The game's own points, for the sheet has none. scripts/fit_points.py wrote this file, from 349 battles.
kinds:
  line_infantry: 20
  light_infantry: 25
  militia: 14
  grenadiers: 26
  guards: 48
  rifles: 22
  skirmish_company: 7
  light_cavalry: 22
  dragoons: 31
  heavy_cavalry: 34
  light_battery: 17
  field_battery: 27
  heavy_battery: 30
  horse_battery: 30
  commander: 9

# Each ladder runs from the worst value to the best. docs/points.md says how a price is worked out.
ladders:
  size:
    setting: size
    factors: {small: 0.547, standard: 1, large: 1.592}
  size of cavalry:
    setting: size
    kinds: [light_cavalry, dragoons, heavy_cavalry]
    factors: {small: 0.659, standard: 1, large: 1.495}
  staff:
    setting: staff
    factors: {7: 0.595, 8: 1, 9: 1.411}

free: [brigade, facing, formation, arrives]
