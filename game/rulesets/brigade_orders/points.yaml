# The game's own points, for the sheet has none. scripts/fit_points.py wrote this file, from 102 battles.
kinds:
  foot: 20
  skirmishers: 13
  cavalry: 12
  guns: 28
  commander_in_chief: 6
  general: 4
  brigadier: 6

# Each ladder runs from the worst value to the best. docs/points.md says how a price is worked out.
ladders:
  grade:
    setting: grade
    factors: {levy: 0.124, militia: 0.225, second_line: 0.574, line: 1, elite: 1.917}
  grade of skirmishers:
    setting: grade
    kinds: [skirmishers]
    factors: {levy: 0.401, militia: 0.539, second_line: 0.753, line: 1, elite: 1.361}
  figures of foot:
    setting: figures
    kinds: [foot]
    factors: {12: 0.858, 13: 0.894, 14: 0.929, 15: 0.965, 16: 1, 17: 1.038, 18: 1.075, 19: 1.112, 20: 1.15, 21: 1.187, 22: 1.225, 23: 1.263, 24: 1.3}
  figures of skirmishers:
    setting: figures
    kinds: [skirmishers]
    factors: {6: 0.68, 9: 1, 12: 1.353}
  figures of cavalry:
    setting: figures
    kinds: [cavalry]
    factors: {6: 0.86, 7: 0.93, 8: 1, 9: 1.069, 10: 1.138, 11: 1.21, 12: 1.282}
  weapon:
    setting: weapon
    factors: {musket: 1, rifle: 1.253}
  weapon of skirmishers:
    setting: weapon
    kinds: [skirmishers]
    factors: {musket: 1, rifle: 2.026}
  bayonets:
    setting: bayonets
    factors: {false: 0.835, true: 1}
  bayonets of skirmishers:
    setting: bayonets
    kinds: [skirmishers]
    factors: {false: 0.93, true: 1}
  quality:
    setting: quality
    factors: {poor: 0.756, average: 1, excellent: 1.269}

free: [brigade, division, order, object, side, formation, facing, arrives]
