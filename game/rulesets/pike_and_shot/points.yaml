# The game's own points, for the sheet has none. scripts/fit_points.py wrote this file, from 364 battles.
kinds:
  gendarmes: 33
  cavalry: 21
  reiters: 24
  tribal_horse: 21
  dragoons: 20
  light_horse: 15
  horse_skirmishers: 8
  pike: 20
  pike_and_shot: 29
  shot: 13
  swordsmen: 23
  halberdiers: 20
  loose_foot: 22
  skirmishers: 9
  wagons: 2
  galloper_guns: 6
  light_guns: 6
  medium_guns: 9
  heavy_guns: 11
  siege_guns: 10
  general: 7
  mine: 10

# Each ladder runs from the worst value to the best. docs/points.md says how a price is worked out.
ladders:
  weapon:
    setting: weapon
    factors: {none: 1, pistols: 1, javelin: 1.064, arquebus: 1.111, musket: 1.158, crossbow: 1.18, bow: 1.203, jezzail: 1.241, flintlock: 1.307}
  weapon of shot:
    setting: weapon
    kinds: [shot, pike_and_shot, skirmishers]
    factors: {none: 0.763, pistols: 0.763, javelin: 0.845, arquebus: 0.947, musket: 1, crossbow: 1.03, bow: 1.06, jezzail: 1.133, flintlock: 1.218}
  weapon of horse:
    setting: weapon
    kinds: [gendarmes, cavalry, reiters, tribal_horse, dragoons, light_horse, horse_skirmishers]
    factors: {none: 1, pistols: 1.035, arquebus: 1.057, javelin: 1.078, musket: 1.119, crossbow: 1.153, bow: 1.173, jezzail: 1.193, flintlock: 1.214}
  armour:
    setting: armour
    factors: {light: 1, medium: 1.131, heavy: 1.305, extra_heavy: 1.583}
  morale:
    setting: morale
    factors: {levy: 0.847, average: 1, elite: 1.153, fanatic: 1.193}
  morale of guns:
    setting: morale
    kinds: [galloper_guns, light_guns, medium_guns, heavy_guns, siege_guns, wagons]
    factors: {levy: 0.971, average: 1, elite: 1.019, fanatic: 1.038}
  quality:
    setting: quality
    factors: {poor: 0.923, normal: 1, good: 1.098}
  quality of shot:
    setting: quality
    kinds: [shot, pike_and_shot, galloper_guns, light_guns, medium_guns, heavy_guns, siege_guns]
    factors: {poor: 0.81, normal: 1, good: 1.22}
  quality of skirmishers:
    setting: quality
    kinds: [skirmishers, horse_skirmishers]
    factors: {poor: 1, normal: 1, good: 1.286}
  quality of generals:
    setting: quality
    kinds: [general]
    factors: {poor: 0.493, normal: 1, good: 1.247}
  pikes:
    setting: pikes
    factors: {2: 1, 3: 1.017}
  disciplined:
    setting: disciplined
    factors: {false: 1, true: 1.067}
  disciplined shot:
    setting: disciplined
    kinds: [shot, pike_and_shot]
    factors: {false: 1, true: 1.174}
  ferocious:
    setting: ferocious
    factors: {false: 1, true: 1.096}
  woodsman:
    setting: woodsman
    factors: {false: 1, true: 1.024}
  last man standing:
    setting: last_man_standing
    factors: {false: 1, true: 1.096}
  plug bayonets:
    setting: plug_bayonets
    factors: {false: 1, true: 1.032}
  battalion gun:
    setting: battalion_gun
    factors: {false: 1, true: 1.113}
  caracole:
    setting: caracole
    factors: {false: 1, true: 1.033}
  petard:
    setting: petard
    factors: {false: 1, true: 1.017}

free: [facing, limbered, arrives]
