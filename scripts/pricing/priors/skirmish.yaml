# Prices reasoned from the rule book. scripts/fit_points.py starts from these, and is drawn back towards them.
kinds:
  elite: 24
  regulars: 20
  conscripts: 16
  militia: 15
  light_infantry: 21
  skirmishers: 16
  irregular_skirmishers: 12
  clan: 22
  tribe: 17
  wallahs: 9
  impact_cavalry: 17
  dragoons: 18
  lancers: 13
  scouting_cavalry: 16
  irregular_cavalry: 10
  gun: 22
  wagon: 2
  leader: 8
  deployment_point: 4

ladders:
  status: {setting: status, factors: {1: 1, 2: 1.7, 3: 2.3, 4: 2.8}}
  weapon: {setting: weapon, factors: {none: 1, carbine: 1.2, musket: 1.4, rifle: 1.46}}
  weapon of foot: {setting: weapon, kinds: [elite, regulars, conscripts, militia, light_infantry, skirmishers, irregular_skirmishers], factors: {none: 0.65, carbine: 0.84, musket: 1, rifle: 1.06}}
  calibre: {setting: calibre, factors: {light: 1, medium: 1.18, heavy: 1.45}}
  first fire: {setting: first_fire, factors: {false: 0.95, true: 1}}
  controlled volley: {setting: controlled_volley, factors: {false: 0.93, true: 1}}
  good shots: {setting: good_shots, factors: {false: 1, true: 1.07}}
  poor shots: {setting: poor_shots, factors: {true: 0.93, false: 1}}
  quick fire: {setting: quick_fire, factors: {false: 1, true: 1.07}}
  aggressive: {setting: aggressive, factors: {false: 1, true: 1.06}}
  stubborn: {setting: stubborn, factors: {false: 1, true: 1.03}}
  weedy: {setting: weedy, factors: {true: 0.97, false: 1}}
  tactical: {setting: tactical, factors: {false: 1, true: 1.02}}
  tally ho: {setting: tally_ho, factors: {false: 1, true: 1.04}}
  thin red line: {setting: thin_red_line, factors: {false: 1, true: 1.04}}
  pas de charge: {setting: pas_de_charge, factors: {false: 1, true: 1.04}}
  no bayonets: {setting: no_bayonets, factors: {true: 0.96, false: 1}}
  support: {setting: support, factors: {true: 0.97, false: 1}}
  crashing volley: {setting: crashing_volley, factors: {3: 0.96, 2: 1, 1: 1.08}}
  stepping out: {setting: stepping_out, factors: {3: 0.99, 2: 1, 1: 1.02}}
  drill: {setting: drill, factors: {3: 0.99, 2: 1, 1: 1.01}}

free: [command, facing, formation, limbered, arrives]

# The kind whose price is fixed.
plain: regulars

# Kinds whose priors are likely to be wrong together. Those that are supporting cannot fight a battle alone.
arms:
  line: [elite, regulars, conscripts, militia]
  skirmishing: [light_infantry, skirmishers, irregular_skirmishers]
  bands: [clan, tribe, wallahs]
  horse: [impact_cavalry, dragoons, lancers, scouting_cavalry, irregular_cavalry]
  supporting: [gun, wagon]
  leaders: [leader]

# In each row, a kind is better in every way than the one before it.
ranks:
  - [conscripts, regulars, elite]
  - [irregular_skirmishers, skirmishers, light_infantry]
  - [wallahs, tribe, clan]
  - [irregular_cavalry, scouting_cavalry, dragoons]
  - [irregular_cavalry, lancers, impact_cavalry]
  - [lancers, dragoons]

# The least that a kind may cost, or that a ladder's lowest factor may be, whatever the fit says.
floors:
  # At their fitted prices, armies of these alone won too often.
  conscripts: 19
  gun: 31
