# Prices reasoned from the rule book. scripts/fit_points.py starts from these, and is drawn back towards them.
kinds:
  gendarmes: 44
  cavalry: 27
  reiters: 29
  tribal_horse: 26
  dragoons: 28
  light_horse: 17
  horse_skirmishers: 11
  pike: 20
  pike_and_shot: 32
  shot: 20
  swordsmen: 20
  halberdiers: 19
  loose_foot: 18
  skirmishers: 11
  wagons: 4
  galloper_guns: 9
  light_guns: 10
  medium_guns: 15
  heavy_guns: 16
  siege_guns: 15
  general: 10
  mine: 10

ladders:
  weapon: {setting: weapon, factors: {none: 1, pistols: 1, javelin: 1.08, arquebus: 1.14, musket: 1.2, crossbow: 1.23, bow: 1.26, jezzail: 1.31, flintlock: 1.4}}
  weapon of shot: {setting: weapon, kinds: [shot, pike_and_shot, skirmishers], factors: {none: 0.7, pistols: 0.7, javelin: 0.8, arquebus: 0.93, musket: 1, crossbow: 1.04, bow: 1.08, jezzail: 1.18, flintlock: 1.3}}
  weapon of horse: {setting: weapon, kinds: [gendarmes, cavalry, reiters, tribal_horse, dragoons, light_horse, horse_skirmishers], factors: {none: 1, pistols: 1.05, arquebus: 1.08, javelin: 1.11, musket: 1.17, crossbow: 1.22, bow: 1.25, jezzail: 1.28, flintlock: 1.31}}
  armour: {setting: armour, factors: {light: 1, medium: 1.13, heavy: 1.32, extra_heavy: 1.62}}
  morale: {setting: morale, factors: {levy: 0.84, average: 1, elite: 1.14, fanatic: 1.18}}
  morale of guns: {setting: morale, kinds: [galloper_guns, light_guns, medium_guns, heavy_guns, siege_guns, wagons], factors: {levy: 0.97, average: 1, elite: 1.02, fanatic: 1.04}}
  quality: {setting: quality, factors: {poor: 0.92, normal: 1, good: 1.1}}
  quality of shot: {setting: quality, kinds: [shot, pike_and_shot, galloper_guns, light_guns, medium_guns, heavy_guns, siege_guns], factors: {poor: 0.76, normal: 1, good: 1.25}}
  quality of skirmishers: {setting: quality, kinds: [skirmishers, horse_skirmishers], factors: {poor: 1, normal: 1, good: 1.3}}
  quality of generals: {setting: quality, kinds: [general], factors: {poor: 0.5, normal: 1, good: 1.25}}
  pikes: {setting: pikes, factors: {2: 1, 3: 1.02}}
  disciplined: {setting: disciplined, factors: {false: 1, true: 1.1}}
  disciplined shot: {setting: disciplined, kinds: [shot, pike_and_shot], factors: {false: 1, true: 1.25}}
  ferocious: {setting: ferocious, factors: {false: 1, true: 1.12}}
  woodsman: {setting: woodsman, factors: {false: 1, true: 1.03}}
  last man standing: {setting: last_man_standing, factors: {false: 1, true: 1.14}}
  plug bayonets: {setting: plug_bayonets, factors: {false: 1, true: 1.04}}
  battalion gun: {setting: battalion_gun, factors: {false: 1, true: 1.15}}
  caracole: {setting: caracole, factors: {false: 1, true: 1.04}}
  petard: {setting: petard, factors: {false: 1, true: 1.02}}

free: [facing, limbered, arrives]

# The kind whose price is fixed.
plain: pike

# Kinds whose priors are likely to be wrong together. Those that are supporting cannot fight a battle alone.
arms:
  horse: [gendarmes, cavalry, reiters, tribal_horse, dragoons, light_horse]
  hand to hand: [pike, swordsmen, halberdiers, loose_foot]
  shooting: [pike_and_shot, shot, dragoons]
  skirmishing: [skirmishers, horse_skirmishers]
  supporting: [wagons, galloper_guns, light_guns, medium_guns, heavy_guns, siege_guns]
  leaders: [general]

# In each row, a kind is better in every way than the one before it.
ranks:
  - [halberdiers, swordsmen]
  - [siege_guns, heavy_guns]

# The least that a kind may cost, or that a ladder's lowest factor may be, whatever the fit says.
floors:
  mine: 10  # A meeting has no walls, so no battle bears on it.
  gendarmes: 39  # At less, the French list won too often.
  # At their fitted prices, armies of these alone won too often.
  reiters: 24
  tribal_horse: 21
  light_horse: 16
  shot: 15
  halberdiers: 20
