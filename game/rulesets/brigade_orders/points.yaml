# The game's own points, for the sheet has none. scripts/fit_points.py wrote this file, from 161 battles.
kinds:
  foot: 20
  skirmishers: 12
  cavalry: 15
  guns: 29
  commander_in_chief: 5
  general: 4
  brigadier: 6

# Each ladder runs from the worst value to the best. docs/points.md says how a price is worked out.
ladders:
  grade:
    setting: grade
    factors: {levy: 0.25, militia: 0.37, second_line: 0.701, line: 1, elite: 1.948}
  grade of skirmishers:
    setting: grade
    kinds: [skirmishers]
    factors: {levy: 0.406, militia: 0.545, second_line: 0.761, line: 1, elite: 1.344}
  figures of foot:
    setting: figures
    kinds: [foot]
    factors: {12: 0.853, 13: 0.889, 14: 0.926, 15: 0.963, 16: 1, 17: 1.038, 18: 1.077, 19: 1.115, 20: 1.154, 21: 1.193, 22: 1.232, 23: 1.271, 24: 1.311}
  figures of skirmishers:
    setting: figures
    kinds: [skirmishers]
    factors: {6: 0.679, 9: 1, 12: 1.35}
  figures of cavalry:
    setting: figures
    kinds: [cavalry]
    factors: {6: 0.852, 7: 0.925, 8: 1, 9: 1.074, 10: 1.149, 11: 1.225, 12: 1.303}
  weapon:
    setting: weapon
    factors: {musket: 1, rifle: 1.279}
  weapon of skirmishers:
    setting: weapon
    kinds: [skirmishers]
    factors: {musket: 1, rifle: 2.087}
  bayonets:
    setting: bayonets
    factors: {false: 0.773, true: 1}
  bayonets of skirmishers:
    setting: bayonets
    kinds: [skirmishers]
    factors: {false: 0.913, true: 1}
  quality:
    setting: quality
    factors: {poor: 0.696, average: 1, excellent: 1.364}

free: [brigade, division, order, object, side, formation, facing, arrives]
