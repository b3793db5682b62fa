# The game's own points, for the sheet has none. scripts/fit_points.py wrote this file, from 135 battles.
kinds:
  elite: 25
  regulars: 20
  conscripts: 17
  militia: 20
  light_infantry: 21
  skirmishers: 16
  irregular_skirmishers: 13
  clan: 23
  tribe: 18
  wallahs: 7
  impact_cavalry: 17
  dragoons: 17
  lancers: 12
  scouting_cavalry: 15
  irregular_cavalry: 8
  gun: 29
  wagon: 2
  leader: 8
  deployment_point: 4

# Each ladder runs from the worst value to the best. docs/points.md says how a price is worked out.
ladders:
  status:
    setting: status
    factors: {1: 1, 2: 2.41, 3: 4.06, 4: 5.534}
  weapon:
    setting: weapon
    factors: {none: 1, carbine: 1.375, musket: 1.76, rifle: 1.884}
  weapon of foot:
    setting: weapon
    kinds: [elite, regulars, conscripts, militia, light_infantry, skirmishers, irregular_skirmishers]
    factors: {none: 0.529, carbine: 0.774, musket: 1, rifle: 1.093}
  calibre:
    setting: calibre
    factors: {light: 1, medium: 1.223, heavy: 1.562}
  first fire:
    setting: first_fire
    factors: {false: 0.939, true: 1}
  controlled volley:
    setting: controlled_volley
    factors: {false: 0.921, true: 1}
  good shots:
    setting: good_shots
    factors: {false: 1, true: 1.093}
  poor shots:
    setting: poor_shots
    factors: {true: 0.914, false: 1}
  quick fire:
    setting: quick_fire
    factors: {false: 1, true: 1.087}
  aggressive:
    setting: aggressive
    factors: {false: 1, true: 1.081}
  stubborn:
    setting: stubborn
    factors: {false: 1, true: 1.041}
  weedy:
    setting: weedy
    factors: {true: 0.962, false: 1}
  tactical:
    setting: tactical
    factors: {false: 1, true: 1.025}
  tally ho:
    setting: tally_ho
    factors: {false: 1, true: 1.048}
  thin red line:
    setting: thin_red_line
    factors: {false: 1, true: 1.048}
  pas de charge:
    setting: pas_de_charge
    factors: {false: 1, true: 1.05}
  no bayonets:
    setting: no_bayonets
    factors: {true: 0.956, false: 1}
  support:
    setting: support
    factors: {true: 0.964, false: 1}
  crashing volley:
    setting: crashing_volley
    factors: {3: 0.954, 2: 1, 1: 1.093}
  stepping out:
    setting: stepping_out
    factors: {3: 0.988, 2: 1, 1: 1.025}
  drill:
    setting: drill
    factors: {3: 0.988, 2: 1, 1: 1.012}

free: [command, facing, formation, limbered, arrives]
