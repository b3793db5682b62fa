# The game's own points, for the sheet has none. scripts/fit_points.py wrote this file, from 224 battles.
kinds:
  gendarmes: 29
  cavalry: 20
  reiters: 21
  tribal_horse: 20
  dragoons: 21
  light_horse: 12
  horse_skirmishers: 7
  pike: 20
  pike_and_shot: 31
  shot: 14
  swordsmen: 24
  halberdiers: 18
  loose_foot: 22
  skirmishers: 9
  wagons: 3
  galloper_guns: 7
  light_guns: 7
  medium_guns: 11
  heavy_guns: 20
  siege_guns: 12
  general: 7
  mine: 8

# Each ladder runs from the worst value to the best. docs/points.md says how a price is worked out.
ladders:
  weapon:
    setting: weapon
    factors: {none: 1, pistols: 1, javelin: 1.076, arquebus: 1.132, musket: 1.186, crossbow: 1.214, bow: 1.24, jezzail: 1.285, flintlock: 1.362}
  weapon of shot:
    setting: weapon
    kinds: [shot, pike_and_shot, skirmishers]
    factors: {none: 0.732, pistols: 0.732, javelin: 0.822, arquebus: 0.939, musket: 1, crossbow: 1.035, bow: 1.071, jezzail: 1.158, flintlock: 1.261}
  weapon of horse:
    setting: weapon
    kinds: [gendarmes, cavalry, reiters, tribal_horse, dragoons, light_horse, horse_skirmishers]
    factors: {none: 1, pistols: 1.036, arquebus: 1.058, javelin: 1.08, musket: 1.121, crossbow: 1.156, bow: 1.177, jezzail: 1.198, flintlock: 1.219}
  armour:
    setting: armour
    factors: {light: 1, medium: 1.118, heavy: 1.293, extra_heavy: 1.543}
  morale:
    setting: morale
    factors: {levy: 0.824, average: 1, elite: 1.207, fanatic: 1.26}
  morale of guns:
    setting: morale
    kinds: [galloper_guns, light_guns, medium_guns, heavy_guns, siege_guns, wagons]
    factors: {levy: 0.967, average: 1, elite: 1.022, fanatic: 1.044}
  quality:
    setting: quality
    factors: {poor: 0.905, normal: 1, good: 1.111}
  quality of shot:
    setting: quality
    kinds: [shot, pike_and_shot, galloper_guns, light_guns, medium_guns, heavy_guns, siege_guns]
    factors: {poor: 0.776, normal: 1, good: 1.308}
  quality of skirmishers:
    setting: quality
    kinds: [skirmishers, horse_skirmishers]
    factors: {poor: 1, normal: 1, good: 1.334}
  quality of generals:
    setting: quality
    kinds: [general]
    factors: {poor: 0.356, normal: 1, good: 1.403}
  pikes:
    setting: pikes
    factors: {2: 1, 3: 1.018}
  disciplined:
    setting: disciplined
    factors: {false: 1, true: 1.094}
  disciplined shot:
    setting: disciplined
    kinds: [shot, pike_and_shot]
    factors: {false: 1, true: 1.194}
  ferocious:
    setting: ferocious
    factors: {false: 1, true: 1.078}
  woodsman:
    setting: woodsman
    factors: {false: 1, true: 1.026}
  last man standing:
    setting: last_man_standing
    factors: {false: 1, true: 1.103}
  plug bayonets:
    setting: plug_bayonets
    factors: {false: 1, true: 1.032}
  battalion gun:
    setting: battalion_gun
    factors: {false: 1, true: 1.112}
  caracole:
    setting: caracole
    factors: {false: 1, true: 1.035}
  petard:
    setting: petard
    factors: {false: 1, true: 1.017}

free: [facing, limbered, arrives]
