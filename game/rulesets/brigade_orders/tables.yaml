# Rule 4.1, with each size in figures. `extra_dice` are ordinary dice, added to its two movement dice (rule 8.1).
kinds:
  foot:        {label: Foot,        fewest: 12, usual: 16, most: 24, formations: [line, column], art: tricorne}
  skirmishers: {label: Skirmishers, fewest: 6,  usual: 9,  most: 12, formations: [open], extra_dice: 1, art: skirmishers}
  cavalry:     {label: Cavalry,     fewest: 6,  usual: 8,  most: 12, formations: [line], extra_dice: 2, art: light_cavalry}
  guns:        {label: Guns,        fewest: 4,  usual: 4,  most: 4,  formations: [unlimbered, limbered], art: field_battery}

# Rules 4.2 and 14. `recovers` is the disruption points that it sheds in a quiet turn.
grades:
  elite:       {value: 2, recovers: 2}
  line:        {value: 1, recovers: 1}
  second_line: {value: 0, recovers: 1, unsettled_by_fire: true}
  militia:     {value: -1, raw: true}
  levy:        {value: -2, raw: true}

# Rule 10.1, in inches. `skirmishing` is what a group of skirmishers needs.
weapons:
  musket: {range: 8,  short: 4,  skirmishing: 6}
  rifle:  {range: 12, short: 4,  skirmishing: 5}
  gun:    {range: 36, short: 12}

# Rules 10.2, 11.2 and 12.2. Each row is for scores from `least` up.
fire:
  three hits, of which one kills: {least: 12, hits: 3, kills: 1}
  two hits:                       {least: 10, hits: 2}
  one hit:                        {least: 7, hits: 1}
  no effect:                      {least: -99}

melee:
  routs:       {least: 7, hits: 3}
  retreats:    {least: 4, hits: 2}
  pushed back: {least: 1, hits: 1}
  fight on:    {least: 0}

morale:
  passes:   {least: 5}
  halts:    {least: 3}
  retreats: {least: 1}
  routs:    {least: -99}

# Rule 8.3.
squares:
  open:       {}
  road:       {}
  hill:       {}
  rough:      {going: rough}
  wood:       {going: rough, cover: light, screen: true}
  marsh:      {going: afoot}
  forest:     {going: closed, screen: true}
  earthworks: {cover: works}
  building:   {going: afoot, cover: works, screen: true}
  village:    {going: afoot, cover: works, screen: true}
  citadel:    {going: afoot, cover: works, screen: true}

lines:
  fence:       {going: obstacle, cover: light}
  hedge:       {going: obstacle, cover: light}
  sunken_road: {going: obstacle, cover: light}
  stream:      {going: obstacle}
  river:       {going: closed}
  wall:        {going: closed, cover: works}
