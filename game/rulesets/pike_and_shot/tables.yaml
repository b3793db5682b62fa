# Rule 4.1. `going` is its column in 7.4, `fights` its row in 10.2, and `save` that of its usual armour.
kinds:
  gendarmes:         {label: Gendarmes,         arm: horse, move: 12, going: heavy, fights: gendarmes,   save: 3, art: gendarme}
  cavalry:           {label: Cavalry,           arm: horse, move: 20, going: heavy, fights: cavalry,     save: 5, art: elite_horse}
  reiters:           {label: Reiters,           arm: horse, move: 16, going: heavy, fights: reiters,     save: 4, weapon: pistols}
  tribal_horse:      {label: Tribal horse,      arm: horse, move: 16, going: horse, fights: cavalry,     save: 5}
  dragoons:          {label: Dragoons,          arm: horse, move: 20, going: horse, fights: cavalry,     weapon: musket, art: mounted_dragoons}
  light_horse:       {label: Light horse,       arm: horse, move: 24, going: horse, fights: light_horse, nimble: true}
  horse_skirmishers: {label: Horse skirmishers, arm: horse, move: 24, going: horse, fights: skirmishers, nimble: true, bases: 3, weapon: arquebus}
  pike:              {label: Pike,              arm: foot,  move: 8,  going: pike,  fights: pike,        save: 5}
  pike_and_shot:     {label: Pike and shot,     arm: foot,  move: 6,  going: pike,  fights: shot,        bases: 6, weapon: musket}
  shot:              {label: Shot,              arm: foot,  move: 8,  going: foot,  fights: shot,        weapon: musket}
  swordsmen:         {label: Swordsmen,         arm: foot,  move: 8,  going: foot,  fights: swords,      save: 5}
  halberdiers:       {label: Halberdiers,       arm: foot,  move: 6,  going: foot,  fights: swords,      save: 5}
  loose_foot:        {label: Loose foot,        arm: foot,  move: 12, going: light, fights: swords,      nimble: true}
  skirmishers:       {label: Skirmishers,       arm: foot,  move: 12, going: skirmishers, fights: skirmishers, nimble: true, bases: 3, weapon: arquebus}
  wagons:            {label: Wagons,            arm: train, move: 6,  going: horse, fights: shot,        bases: 2, art: wagon}
  galloper_guns:     {label: Galloper guns,     arm: guns,  move: 8,  going: heavy, fights: skirmishers, bases: 1, weapon: galloper_gun, limbered: 20}
  light_guns:        {label: Light guns,        arm: guns,  move: 4,  going: heavy, fights: skirmishers, bases: 1, weapon: light_gun, limbered: 8}
  medium_guns:       {label: Medium guns,       arm: guns,  move: 4,  going: heavy, fights: skirmishers, bases: 1, weapon: medium_gun}
  heavy_guns:        {label: Heavy guns,        arm: guns,  move: 0,  going: heavy, fights: skirmishers, bases: 1, weapon: heavy_gun}
  siege_guns:        {label: Siege guns,        arm: guns,  move: 0,  going: heavy, fights: skirmishers, bases: 1, weapon: siege_gun}

# Rule 9.1. Ranges are long and short. `dice` is for a gun, and `piercing` is taken off the save.
weapons:
  musket:        {foot: [20, 8],  mounted: [16, 8], powder: true}
  flintlock:     {foot: [20, 8],  mounted: [16, 8], powder: true, bonus: 1}
  jezzail:       {foot: [20, 8],  mounted: [16, 8], powder: true, bonus: 1}
  arquebus:      {foot: [16, 8],  mounted: [8, 4],  powder: true}
  pistols:       {mounted: [8, 4], powder: true}
  bow:           {foot: [20, 8],  mounted: [16, 8]}
  crossbow:      {foot: [20, 8],  mounted: [16, 8]}
  javelin:       {foot: [8, 4],   mounted: [8, 4]}
  battalion_gun: {foot: [16, 8],  powder: true, dice: 1, piercing: 1}
  galloper_gun:  {foot: [16, 8],  powder: true, dice: 1, piercing: 1}
  light_gun:     {foot: [20, 8],  powder: true, dice: 1, piercing: 2}
  medium_gun:    {foot: [48, 24], powder: true, dice: 2, piercing: 2}
  heavy_gun:     {foot: [64, 32], powder: true, dice: 3, piercing: 6, ponderous: true}
  siege_gun:     {foot: [64, 32], powder: true, dice: 3, piercing: 6, ponderous: true}

# Rule 10.2. Dice for each base of the fighter, against each enemy.
melee:
  gendarmes:   {gendarmes: 2, cavalry: 2, reiters: 2, light_horse: 3, pike: 1, swords: 2, shot: 3, skirmishers: 3}
  cavalry:     {gendarmes: 1, cavalry: 1, reiters: 2, light_horse: 2, pike: 1, swords: 2, shot: 2, skirmishers: 3}
  reiters:     {gendarmes: 1, cavalry: 1, reiters: 1, light_horse: 2, pike: 1, swords: 1, shot: 2, skirmishers: 2}
  light_horse: {gendarmes: 1, cavalry: 1, reiters: 1, light_horse: 1, pike: 1, swords: 1, shot: 1, skirmishers: 2}
  pike:        {gendarmes: 2, cavalry: 2, reiters: 2, light_horse: 2, pike: 1, swords: 1, shot: 2, skirmishers: 2}
  swords:      {gendarmes: 1, cavalry: 1, reiters: 1, light_horse: 1, pike: 2, swords: 1, shot: 2, skirmishers: 3}
  shot:        {gendarmes: 1, cavalry: 1, reiters: 1, light_horse: 1, pike: 1, swords: 1, shot: 1, skirmishers: 1}
  skirmishers: {gendarmes: 1, cavalry: 1, reiters: 1, light_horse: 1, pike: 1, swords: 1, shot: 1, skirmishers: 1}

# Rule 7.4. Cover `halves` hits, as `defences` do; `other` cover adds 1 to a save.
squares:
  open:       {}
  road:       {}
  hill:       {}
  rough:      {going: difficult, cover: other}
  wood:       {going: difficult, cover: halves, screen: true}
  marsh:      {going: impassable}
  forest:     {going: impassable, cover: halves, screen: true}
  earthworks: {cover: defences}
  building:   {going: built, cover: halves, screen: true}
  village:    {going: built, cover: halves, screen: true}
  citadel:    {going: built, cover: defences, screen: true}

lines:
  fence:       {going: obstacle, cover: other}
  hedge:       {going: obstacle, cover: other, screen: true}
  sunken_road: {going: obstacle, cover: other}
  stream:      {going: obstacle}
  river:       {going: river}
  wall:        {going: shut, cover: defences, screen: true}
  gate:        {going: shut, cover: defences, screen: true}
  breach:      {going: rubble, cover: defences}
