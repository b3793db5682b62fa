# The game's own points, for the sheet has none. scripts/fit_points.py wrote this file, from 441 battles.
kinds:
  elite: 25
  regulars: 20
  conscripts: 19
  militia: 24
  light_infantry: 21
  skirmishers: 18
  irregular_skirmishers: 15
  clan: 24
  tribe: 17
  wallahs: 7
  impact_cavalry: 14
  dragoons: 15
  lancers: 11
  scouting_cavalry: 13
  irregular_cavalry: 7
  gun: 31
  wagon: 2
  leader: 7
  deployment_point: 4

# Each ladder runs from the worst value to the best. docs/points.md says how a price is worked out.
ladders:
  status:
    setting: status
    factors: {1: 1, 2: 2.473, 3: 4.367, 4: 6.187}
  weapon:
    setting: weapon
    factors: {none: 1, carbine: 1.364, musket: 1.772, rifle: 1.899}
  weapon of foot:
    setting: weapon
    kinds: [elite, regulars, conscripts, militia, light_infantry, skirmishers, irregular_skirmishers]
    factors: {none: 0.51, carbine: 0.761, musket: 1, rifle: 1.094}
  calibre:
    setting: calibre
    factors: {light: 1, medium: 1.225, heavy: 1.576}
  first fire:
    setting: first_fire
    factors: {false: 0.939, true: 1}
  controlled volley:
    setting: controlled_volley
    factors: {false: 0.932, true: 1}
  good shots:
    setting: good_shots
    factors: {false: 1, true: 1.101}
  poor shots:
    setting: poor_shots
    factors: {true: 0.914, false: 1}
  quick fire:
    setting: quick_fire
    factors: {false: 1, true: 1.081}
  aggressive:
    setting: aggressive
    factors: {false: 1, true: 1.086}
  stubborn:
    setting: stubborn
    factors: {false: 1, true: 1.036}
  weedy:
    setting: weedy
    factors: {true: 0.964, false: 1}
  tactical:
    setting: tactical
    factors: {false: 1, true: 1.026}
  tally ho:
    setting: tally_ho
    factors: {false: 1, true: 1.046}
  thin red line:
    setting: thin_red_line
    factors: {false: 1, true: 1.045}
  pas de charge:
    setting: pas_de_charge
    factors: {false: 1, true: 1.049}
  no bayonets:
    setting: no_bayonets
    factors: {true: 0.959, false: 1}
  support:
    setting: support
    factors: {true: 0.965, false: 1}
  crashing volley:
    setting: crashing_volley
    factors: {3: 0.955, 2: 1, 1: 1.09}
  stepping out:
    setting: stepping_out
    factors: {3: 0.988, 2: 1, 1: 1.025}
  drill:
    setting: drill
    factors: {3: 0.988, 2: 1, 1: 1.012}

free: [command, facing, formation, limbered, arrives]
