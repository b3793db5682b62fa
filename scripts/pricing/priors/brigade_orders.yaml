# Prices reasoned from the rule book. scripts/fit_points.py starts from these, and is drawn back towards them.
kinds:
  foot: 20
  skirmishers: 11
  cavalry: 18
  guns: 20
  commander_in_chief: 6
  general: 4
  brigadier: 8

ladders:
  grade: {setting: grade, factors: {levy: 0.42, militia: 0.54, second_line: 0.77, line: 1, elite: 1.35}}
  grade of skirmishers: {setting: grade, kinds: [skirmishers], factors: {levy: 0.65, militia: 0.75, second_line: 0.88, line: 1, elite: 1.15}}
  figures of foot: {setting: figures, kinds: [foot], factors: {12: 0.88, 13: 0.91, 14: 0.94, 15: 0.97, 16: 1, 17: 1.03, 18: 1.06, 19: 1.09, 20: 1.12, 21: 1.15, 22: 1.18, 23: 1.21, 24: 1.24}}
  figures of skirmishers: {setting: figures, kinds: [skirmishers], factors: {6: 0.75, 9: 1, 12: 1.25}}
  figures of cavalry: {setting: figures, kinds: [cavalry], factors: {6: 0.88, 7: 0.94, 8: 1, 9: 1.06, 10: 1.12, 11: 1.18, 12: 1.24}}
  weapon: {setting: weapon, factors: {musket: 1, rifle: 1.18}}
  weapon of skirmishers: {setting: weapon, kinds: [skirmishers], factors: {musket: 1, rifle: 1.5}}
  bayonets: {setting: bayonets, factors: {false: 0.82, true: 1}}
  bayonets of skirmishers: {setting: bayonets, kinds: [skirmishers], factors: {false: 0.93, true: 1}}
  quality: {setting: quality, factors: {poor: 0.75, average: 1, excellent: 1.3}}

free: [brigade, division, order, object, side, formation, facing, arrives]

# The kind whose price is fixed.
plain: foot

# Kinds whose priors are likely to be wrong together. Those that are supporting cannot fight a battle alone.
arms:
  supporting: [guns]
  leaders: [commander_in_chief, general, brigadier]

# In each row, a kind is better in every way than the one before it.
ranks: []

# The least that a kind may cost, or that a ladder's lowest factor may be, whatever the fit says.
floors:
  skirmishers: 16  # At less, the British list won too often.
  cavalry: 18  # At less, an army of them alone won too often.
  grade: 0.15  # At less, levies would cost next to nothing, however many and however armed.
