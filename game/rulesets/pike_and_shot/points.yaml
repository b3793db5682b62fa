# The game's own points, for the sheet has none. scripts/fit_points.py wrote this file, from 895 battles.
kinds:
  gendarmes: 39
  cavalry: 22
  reiters: 24
  tribal_horse: 21
  dragoons: 21
  light_horse: 16
  horse_skirmishers: 8
  pike: 20
  pike_and_shot: 28
  shot: 15
  swordsmen: 23
  halberdiers: 20
  loose_foot: 21
  skirmishers: 9
  wagons: 2
  galloper_guns: 6
  light_guns: 6
  medium_guns: 10
  heavy_guns: 11
  siege_guns: 10
  general: 7
  mine: 10

# Each ladder runs from the worst value to the best. docs/points.md says how a price is worked out.
ladders:
  weapon:
    setting: weapon
    factors: {none: 1, pistols: 1, javelin: 1.064, arquebus: 1.111, musket: 1.157, crossbow: 1.179, bow: 1.202, jezzail: 1.24, flintlock: 1.307}
  weapon of shot:
    setting: weapon
    kinds: [shot, pike_and_shot, skirmishers]
    factors: {none: 0.777, pistols: 0.777, javelin: 0.855, arquebus: 0.95, musket: 1, crossbow: 1.029, bow: 1.057, jezzail: 1.123, flintlock: 1.2}
  weapon of horse:
    setting: weapon
    kinds: [gendarmes, cavalry, reiters, tribal_horse, dragoons, light_horse, horse_skirmishers]
    factors: {none: 1, pistols: 1.035, arquebus: 1.057, javelin: 1.078, musket: 1.12, crossbow: 1.155, bow: 1.176, jezzail: 1.197, flintlock: 1.217}
  armour:
    setting: armour
    factors: {light: 1, medium: 1.136, heavy: 1.319, extra_heavy: 1.618}
  morale:
    setting: morale
    factors: {levy: 0.857, average: 1, elite: 1.177, fanatic: 1.22}
  morale of guns:
    setting: morale
    kinds: [galloper_guns, light_guns, medium_guns, heavy_guns, siege_guns, wagons]
    factors: {levy: 0.972, average: 1, elite: 1.019, fanatic: 1.037}
  quality:
    setting: quality
    factors: {poor: 0.935, normal: 1, good: 1.084}
  quality of shot:
    setting: quality
    kinds: [shot, pike_and_shot, galloper_guns, light_guns, medium_guns, heavy_guns, siege_guns]
    factors: {poor: 0.855, normal: 1, good: 1.186}
  quality of skirmishers:
    setting: quality
    kinds: [skirmishers, horse_skirmishers]
    factors: {poor: 1, normal: 1, good: 1.269}
  quality of generals:
    setting: quality
    kinds: [general]
    factors: {poor: 0.516, normal: 1, good: 1.2}
  pikes:
    setting: pikes
    factors: {2: 1, 3: 1.016}
  disciplined:
    setting: disciplined
    factors: {false: 1, true: 1.064}
  disciplined shot:
    setting: disciplined
    kinds: [shot, pike_and_shot]
    factors: {false: 1, true: 1.17}
  ferocious:
    setting: ferocious
    factors: {false: 1, true: 1.079}
  woodsman:
    setting: woodsman
    factors: {false: 1, true: 1.023}
  last man standing:
    setting: last_man_standing
    factors: {false: 1, true: 1.082}
  plug bayonets:
    setting: plug_bayonets
    factors: {false: 1, true: 1.029}
  battalion gun:
    setting: battalion_gun
    factors: {false: 1, true: 1.082}
  caracole:
    setting: caracole
    factors: {false: 1, true: 1.031}
  petard:
    setting: petard
    factors: {false: 1, true: 1.016}

free: [facing, limbered, arrives]
