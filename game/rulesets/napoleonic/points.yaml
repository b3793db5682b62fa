# The game's own points, for the sheet has none. scripts/fit_points.py wrote this file, from 185 battles.
kinds:
  line_infantry: 20
  light_infantry: 22
  militia: 16
  grenadiers: 28
  guards: 47
  rifles: 24
  skirmish_company: 6
  light_cavalry: 17
  dragoons: 26
  heavy_cavalry: 30
  light_battery: 16
  field_battery: 23
  heavy_battery: 28
  horse_battery: 24
  commander: 8

# Each ladder runs from the worst value to the best. docs/points.md says how a price is worked out.
ladders:
  size:
    setting: size
    factors: {small: 0.533, standard: 1, large: 1.82}
  size of cavalry:
    setting: size
    kinds: [light_cavalry, dragoons, heavy_cavalry]
    factors: {small: 0.602, standard: 1, large: 1.669}
  staff:
    setting: staff
    factors: {7: 0.642, 8: 1, 9: 1.347}

free: [brigade, facing, formation, arrives]
