# Prices reasoned from the rule book. scripts/fit_points.py starts from these, and is drawn back towards them.
kinds:
  line_infantry: 20
  light_infantry: 21
  militia: 13
  grenadiers: 22
  guards: 33
  rifles: 19
  skirmish_company: 7
  light_cavalry: 17
  dragoons: 20
  heavy_cavalry: 26
  light_battery: 14
  field_battery: 18
  heavy_battery: 20
  horse_battery: 19
  commander: 10

ladders:
  size: {setting: size, factors: {small: 0.68, standard: 1, large: 1.33}}
  size of cavalry: {setting: size, kinds: [light_cavalry, dragoons, heavy_cavalry], factors: {small: 0.74, standard: 1, large: 1.26}}
  staff: {setting: staff, factors: {7: 0.6, 8: 1, 9: 1.4}}

free: [brigade, facing, formation, arrives]

# The kind whose price is fixed.
plain: line_infantry

# Kinds whose priors are likely to be wrong together. Those that are supporting cannot fight a battle alone.
arms:
  foot: [line_infantry, light_infantry, militia, grenadiers, guards, rifles]
  horse: [light_cavalry, dragoons, heavy_cavalry]
  supporting: [light_battery, field_battery, heavy_battery, horse_battery]
  leaders: [commander]

# In each row, a kind is better in every way than the one before it.
ranks:
  - [militia, line_infantry, grenadiers, guards]
  - [line_infantry, light_infantry]
  - [light_cavalry, dragoons, heavy_cavalry]
  - [light_battery, field_battery, heavy_battery]
  - [field_battery, horse_battery]

# The least that a kind may cost, or that a ladder's lowest factor may be, whatever the fit says.
floors:
  # At their fitted prices, armies of these alone won too often.
  heavy_cavalry: 34
  light_battery: 20
