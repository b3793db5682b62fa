# The game's own points, for the sheet has none. scripts/fit_points.py wrote this file, from 364 battles.
kinds:
  gendarmes: 33
  cavalry: 21
  reiters: 21
  tribal_horse: 19
  dragoons: 20
  light_horse: 13
  horse_skirmishers: 8
  pike: 20
  pike_and_shot: 30
  shot: 13
  swordsmen: 24
  halberdiers: 18
  loose_foot: 22
  skirmishers: 9
  wagons: 2
  galloper_guns: 6
  light_guns: 6
  medium_guns: 9
  heavy_guns: 12
  siege_guns: 9
  general: 7
  mine: 7

# Each ladder runs from the worst value to the best. docs/points.md says how a price is worked out.
ladders:
  weapon:
    setting: weapon
    factors: {none: 1, pistols: 1, javelin: 1.066, arquebus: 1.114, musket: 1.16, crossbow: 1.183, bow: 1.206, jezzail: 1.245, flintlock: 1.311}
  weapon of shot:
    setting: weapon
    kinds: [shot, pike_and_shot, skirmishers]
    factors: {none: 0.768, pistols: 0.768, javelin: 0.848, arquebus: 0.948, musket: 1, crossbow: 1.03, bow: 1.059, jezzail: 1.131, flintlock: 1.213}
  weapon of horse:
    setting: weapon
    kinds: [gendarmes, cavalry, reiters, tribal_horse, dragoons, light_horse, horse_skirmishers]
    factors: {none: 1, pistols: 1.031, arquebus: 1.049, javelin: 1.067, musket: 1.102, crossbow: 1.132, bow: 1.149, jezzail: 1.166, flintlock: 1.184}
  armour:
    setting: armour
    factors: {light: 1, medium: 1.139, heavy: 1.311, extra_heavy: 1.587}
  morale:
    setting: morale
    factors: {levy: 0.85, average: 1, elite: 1.165, fanatic: 1.207}
  morale of guns:
    setting: morale
    kinds: [galloper_guns, light_guns, medium_guns, heavy_guns, siege_guns, wagons]
    factors: {levy: 0.971, average: 1, elite: 1.019, fanatic: 1.038}
  quality:
    setting: quality
    factors: {poor: 0.912, normal: 1, good: 1.118}
  quality of shot:
    setting: quality
    kinds: [shot, pike_and_shot, galloper_guns, light_guns, medium_guns, heavy_guns, siege_guns]
    factors: {poor: 0.827, normal: 1, good: 1.221}
  quality of skirmishers:
    setting: quality
    kinds: [skirmishers, horse_skirmishers]
    factors: {poor: 1, normal: 1, good: 1.339}
  quality of generals:
    setting: quality
    kinds: [general]
    factors: {poor: 0.422, normal: 1, good: 1.306}
  pikes:
    setting: pikes
    factors: {2: 1, 3: 1.016}
  disciplined:
    setting: disciplined
    factors: {false: 1, true: 1.055}
  disciplined shot:
    setting: disciplined
    kinds: [shot, pike_and_shot]
    factors: {false: 1, true: 1.154}
  ferocious:
    setting: ferocious
    factors: {false: 1, true: 1.083}
  woodsman:
    setting: woodsman
    factors: {false: 1, true: 1.021}
  last man standing:
    setting: last_man_standing
    factors: {false: 1, true: 1.084}
  plug bayonets:
    setting: plug_bayonets
    factors: {false: 1, true: 1.029}
  battalion gun:
    setting: battalion_gun
    factors: {false: 1, true: 1.1}
  caracole:
    setting: caracole
    factors: {false: 1, true: 1.031}
  petard:
    setting: petard
    factors: {false: 1, true: 1.016}

free: [facing, limbered, arrives]
