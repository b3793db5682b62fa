# The game's own points, for the sheet has none. scripts/fit_points.py wrote this file, from 80 battles.
kinds:
  elite: 22
  regulars: 20
  conscripts: 19
  militia: 21
  light_infantry: 19
  skirmishers: 14
  irregular_skirmishers: 13
  clan: 17
  tribe: 14
  wallahs: 8
  impact_cavalry: 15
  dragoons: 17
  lancers: 12
  scouting_cavalry: 14
  irregular_cavalry: 8
  gun: 27
  wagon: 3
  leader: 8
  deployment_point: 4

# Each ladder runs from the worst value to the best. docs/points.md says how a price is worked out.
ladders:
  status:
    setting: status
    factors: {1: 1, 2: 2.257, 3: 3.895, 4: 5.166}
  weapon:
    setting: weapon
    factors: {none: 1, carbine: 1.492, musket: 2.105, rifle: 2.308}
  weapon of foot:
    setting: weapon
    kinds: [elite, regulars, conscripts, militia, light_infantry, skirmishers, irregular_skirmishers]
    factors: {none: 0.454, carbine: 0.726, musket: 1, rifle: 1.115}
  calibre:
    setting: calibre
    factors: {light: 1, medium: 1.232, heavy: 1.599}
  first fire:
    setting: first_fire
    factors: {false: 0.939, true: 1}
  controlled volley:
    setting: controlled_volley
    factors: {false: 0.92, true: 1}
  good shots:
    setting: good_shots
    factors: {false: 1, true: 1.08}
  poor shots:
    setting: poor_shots
    factors: {true: 0.903, false: 1}
  quick fire:
    setting: quick_fire
    factors: {false: 1, true: 1.098}
  aggressive:
    setting: aggressive
    factors: {false: 1, true: 1.087}
  stubborn:
    setting: stubborn
    factors: {false: 1, true: 1.045}
  weedy:
    setting: weedy
    factors: {true: 0.96, false: 1}
  tactical:
    setting: tactical
    factors: {false: 1, true: 1.026}
  tally ho:
    setting: tally_ho
    factors: {false: 1, true: 1.05}
  thin red line:
    setting: thin_red_line
    factors: {false: 1, true: 1.049}
  pas de charge:
    setting: pas_de_charge
    factors: {false: 1, true: 1.05}
  no bayonets:
    setting: no_bayonets
    factors: {true: 0.954, false: 1}
  support:
    setting: support
    factors: {true: 0.964, false: 1}
  crashing volley:
    setting: crashing_volley
    factors: {3: 0.953, 2: 1, 1: 1.095}
  stepping out:
    setting: stepping_out
    factors: {3: 0.987, 2: 1, 1: 1.026}
  drill:
    setting: drill
    factors: {3: 0.987, 2: 1, 1: 1.013}

free: [command, facing, formation, limbered, arrives]
