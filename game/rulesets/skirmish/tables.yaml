# Rule 4.1. `withdraws` is the inches for each point of shock too many (11.1), `replaced` what a new leader needs (12.2),
# and `obeys` what stops uncontrolled fire (9.5). `dice` and `weakened` are for fisticuffs: at a walk, canter and gallop.
kinds:
  elite:                 {label: Elite,            arm: line,     men: 8,  quality: 4, withdraws: [1, 2, 3, 4], replaced: 4, obeys: 2, weapon: musket, art: grenadiers}
  regulars:              {label: Regulars,         arm: line,     men: 8,  quality: 3, withdraws: [1], replaced: 5, obeys: 3, weapon: musket, art: line_infantry}
  conscripts:            {label: Conscripts,       arm: line,     men: 8,  quality: 2, withdraws: [2], replaced: 5, obeys: 4, weapon: musket}
  militia:               {label: Militia,          arm: line,     men: 10, quality: 1, withdraws: [3], replaced: 6, obeys: 5, weapon: musket, art: minuteman}
  light_infantry:        {label: Light infantry,   arm: skirmish, men: 6,  quality: 3, withdraws: [1], replaced: 5, weapon: musket}
  skirmishers:           {label: Skirmishers,      arm: skirmish, men: 6,  quality: 2, withdraws: [2], replaced: 5, weapon: musket}
  irregular_skirmishers: {label: Irregulars,       arm: skirmish, men: 6,  quality: 1, withdraws: [3], replaced: 6, weapon: musket}
  clan:                  {label: Clan,             arm: band,     men: 12, quality: 4, withdraws: [1, 2, 3, 4], replaced: 4, dice: [10], weakened: [5]}
  tribe:                 {label: Tribe,            arm: band,     men: 12, quality: 3, withdraws: [1], replaced: 5, dice: [8], weakened: [4]}
  wallahs:               {label: Wallahs,          arm: band,     men: 10, quality: 1, withdraws: [3], replaced: 6}
  impact_cavalry:        {label: Impact cavalry,   arm: horse,    men: 8,  quality: 4, withdraws: [1], replaced: 5, dice: [6, 9, 12], weakened: [3, 4, 6], art: heavy_cavalry}
  dragoons:              {label: Dragoons,         arm: horse,    men: 8,  quality: 3, withdraws: [1], replaced: 5, dice: [6, 7, 8], weakened: [3, 3, 4], weapon: carbine}
  lancers:               {label: Lancers,          arm: horse,    men: 8,  quality: 3, withdraws: [1], replaced: 5, dice: [6, 7, 8], weakened: [3, 3, 4]}
  scouting_cavalry:      {label: Scouting cavalry, arm: horse,    men: 8,  quality: 2, withdraws: [1], replaced: 5, dice: [6, 7, 8], weakened: [3, 3, 4], weapon: carbine, art: light_cavalry}
  irregular_cavalry:     {label: Irregular horse,  arm: horse,    men: 8,  quality: 1, withdraws: [1], replaced: 5, dice: [6, 7, 8], weakened: [3, 3, 4]}
  gun:                   {label: Gun,              arm: gun,      men: 5,  quality: 1, withdraws: [3], replaced: 4, weapon: light_gun, art: field_battery}
  wagon:                 {label: Wagon,            arm: train,    men: 4,  quality: 1, withdraws: [3], replaced: 6}

# Rule 9.2. Up to each of its `ranges`, in inches, a weapon needs that one of its `hits`. `reload` is in actions.
weapons:
  carbine:    {reload: 1, ranges: [12, 24],     hits: [5, 6]}
  musket:     {reload: 1, ranges: [12, 24],     hits: [4, 6]}
  rifle:      {reload: 2, ranges: [12, 24, 36], hits: [4, 5, 6]}
  light_gun:  {reload: 2, ranges: [60, 999],    hits: [5, 6], dice: 10, canister: 18}
  medium_gun: {reload: 2, ranges: [60, 999],    hits: [5, 6], dice: 12, canister: 24}
  heavy_gun:  {reload: 2, ranges: [60, 999],    hits: [5, 6], dice: 16, canister: 30}

# Rule 9.4. A hit gives a shock from this face up, and kills on a 6.
cover:
  open:  {shocks: 3}
  light: {shocks: 4}
  heavy: {shocks: 5}

# Rule 10.4. The last row is for any greater margin too.
defeats:
  one:   {inches: 6}
  two:   {inches: 9,  shock: 2}
  three: {inches: 12, shock: 3, turns_away: true}
  four:  {inches: 18, shock: 4, turns_away: true}

# Rule 13.2. The points of force morale that are lost, for each face of the die.
setbacks:
  withdrawal: {label: A group withdraws,              losses: [0, 0, 0, 1, 1, 1]}
  break:      {label: A group breaks,                 losses: [1, 1, 1, 1, 2, 2]}
  wipe_out:   {label: A group is wiped out,           losses: [1, 1, 1, 2, 2, 2]}
  formation:  {label: A formation is broken,          losses: [0, 1, 1, 1, 2, 2]}
  wounded_1:  {label: A status 1 leader is wounded,   losses: [0, 0, 1, 1, 1, 1]}
  killed_1:   {label: A status 1 leader is killed,    losses: [0, 1, 1, 1, 1, 2]}
  fled_1:     {label: A status 1 leader flees,        losses: [1, 1, 1, 1, 2, 2]}
  wounded_2:  {label: A status 2 leader is wounded,   losses: [0, 1, 1, 1, 1, 2]}
  killed_2:   {label: A status 2 leader is killed,    losses: [1, 1, 1, 1, 2, 2]}
  fled_2:     {label: A status 2 leader flees,        losses: [1, 1, 1, 2, 2, 2]}
  wounded_3:  {label: A higher leader is wounded,     losses: [1, 1, 1, 1, 2, 2]}
  killed_3:   {label: A higher leader is killed,      losses: [2, 2, 2, 2, 3, 3]}
  fled_3:     {label: A higher leader flees,          losses: [2, 2, 2, 3, 3, 3]}
  support:    {label: A support group is lost,        losses: [1, 1, 1, 2, 2, 2]}
  point:      {label: The deployment point is lost,   losses: [1, 1, 1, 2, 2, 2]}

# Rule 8.3. `obstacle` is what it counts as in fisticuffs.
squares:
  open:       {}
  road:       {going: road}
  hill:       {}
  rough:      {going: broken, cover: light}
  wood:       {going: broken, cover: light, screen: true}
  marsh:      {going: heavy, afoot: true}
  forest:     {going: heavy, cover: light, screen: true, afoot: true}
  earthworks: {going: broken, cover: heavy, obstacle: major}
  building:   {going: heavy, cover: heavy, screen: true, afoot: true, obstacle: high}
  village:    {going: heavy, cover: heavy, screen: true, afoot: true, obstacle: high}
  citadel:    {going: heavy, cover: heavy, screen: true, afoot: true, obstacle: high}

lines:
  fence:       {going: minor, cover: light}
  hedge:       {going: major, cover: light}
  sunken_road: {going: minor, cover: heavy}
  stream:      {going: major}
  river:       {going: closed}
  wall:        {going: closed, cover: heavy}
