# The game's own points, for the sheet has none. scripts/fit_points.py wrote this file, from 580 battles.
kinds:
  foot: 20
  skirmishers: 16
  cavalry: 18
  guns: 22
  commander_in_chief: 5
  general: 3
  brigadier: 5

# Each ladder runs from the worst value to the best. docs/points.md says how a price is worked out.
ladders:
  grade:
    setting: grade
    factors: {levy: 0.15, militia: 0.252, second_line: 0.663, line: 1, elite: 1.765}
  grade of skirmishers:
    setting: grade
    kinds: [skirmishers]
    factors: {levy: 0.379, militia: 0.52, second_line: 0.741, line: 1, elite: 1.384}
  figures of foot:
    setting: figures
    kinds: [foot]
    factors: {12: 0.875, 13: 0.906, 14: 0.937, 15: 0.969, 16: 1, 17: 1.031, 18: 1.063, 19: 1.094, 20: 1.125, 21: 1.157, 22: 1.189, 23: 1.22, 24: 1.252}
  figures of skirmishers:
    setting: figures
    kinds: [skirmishers]
    factors: {6: 0.73, 9: 1, 12: 1.287}
  figures of cavalry:
    setting: figures
    kinds: [cavalry]
    factors: {6: 0.866, 7: 0.933, 8: 1, 9: 1.065, 10: 1.13, 11: 1.196, 12: 1.263}
  weapon:
    setting: weapon
    factors: {musket: 1, rifle: 1.229}
  weapon of skirmishers:
    setting: weapon
    kinds: [skirmishers]
    factors: {musket: 1, rifle: 1.732}
  bayonets:
    setting: bayonets
    factors: {false: 0.752, true: 1}
  bayonets of skirmishers:
    setting: bayonets
    kinds: [skirmishers]
    factors: {false: 0.907, true: 1}
  quality:
    setting: quality
    factors: {poor: 0.733, average: 1, excellent: 1.306}

free: [brigade, division, order, object, side, formation, facing, arrives]
