# The game's own points, for the sheet has none. scripts/fit_points.py wrote this file, from 292 battles.
kinds:
  line_infantry: 20
  light_infantry: 21
  militia: 12
  grenadiers: 21
  guards: 40
  rifles: 17
  skirmish_company: 5
  light_cavalry: 18
  dragoons: 21
  heavy_cavalry: 34
  light_battery: 20
  field_battery: 24
  heavy_battery: 28
  horse_battery: 27
  commander: 7

# Each ladder runs from the worst value to the best. docs/points.md says how a price is worked out.
ladders:
  size:
    setting: size
    factors: {small: 0.502, standard: 1, large: 1.623}
  size of cavalry:
    setting: size
    kinds: [light_cavalry, dragoons, heavy_cavalry]
    factors: {small: 0.642, standard: 1, large: 1.454}
  staff:
    setting: staff
    factors: {7: 0.575, 8: 1, 9: 1.409}

free: [brigade, facing, formation, arrives]
