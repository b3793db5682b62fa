# Rule 4.1. Ranges are in inches. A battery's shooting dice go by range instead (rule 9.2).
kinds:
  line_infantry:    {label: Line infantry,    arm: infantry,  melee: 6, shooting: 3, save: 4, stamina: 3, range: 18}
  light_infantry:   {label: Light infantry,   arm: infantry,  melee: 6, shooting: 3, save: 4, stamina: 3, range: 18, light: true}
  militia:          {label: Militia,          arm: infantry,  melee: 5, shooting: 2, save: 5, stamina: 3, range: 18}
  grenadiers:       {label: Grenadiers,       arm: infantry,  melee: 7, shooting: 3, save: 4, stamina: 3, range: 18}
  guards:           {label: Guards,           arm: infantry,  melee: 7, shooting: 4, save: 3, stamina: 4, range: 18, reliable: true}
  rifles:           {label: Rifles,           arm: infantry,  melee: 4, shooting: 3, save: 4, stamina: 2, range: 24, reliable: true, light: true, size: small}
  skirmish_company: {label: Skirmish company, arm: infantry,  melee: 2, shooting: 1, save: 5, stamina: 1, range: 18, size: tiny}
  light_cavalry:    {label: Light cavalry,    arm: cavalry,   melee: 6, save: 4, stamina: 3}
  dragoons:         {label: Dragoons,         arm: cavalry,   melee: 8, save: 4, stamina: 3}
  heavy_cavalry:    {label: Heavy cavalry,    arm: cavalry,   melee: 9, save: 3, stamina: 3}
  light_battery:    {label: Light battery,    arm: artillery, melee: 1, save: 4, stamina: 2, range: 36, size: standard, pounds: 4}
  field_battery:    {label: Field battery,    arm: artillery, melee: 1, save: 4, stamina: 2, range: 48, size: standard, pounds: 8}
  heavy_battery:    {label: Heavy battery,    arm: artillery, melee: 1, save: 4, stamina: 2, range: 48, size: standard, pounds: 12}
  horse_battery:    {label: Horse battery,    arm: artillery, melee: 1, save: 4, stamina: 2, range: 48, size: standard, pounds: 6, horsed: true}

# Rule 7.2. A rate multiplies the cost of a step; a toll is added to it.
squares:
  open:       {}
  road:       {}
  hill:       {}
  rough:      {rate: 2}
  marsh:      {rate: 2, open_to: [infantry, skirmishers]}
  wood:       {rate: 2, open_to: [skirmishers], cover: light, screen: true}
  forest:     {open_to: [], screen: true}
  earthworks: {toll: 6, cover: light}
  building:   {toll: 6, open_to: [infantry, skirmishers], cover: building, screen: true}
  village:    {toll: 6, open_to: [infantry, skirmishers], cover: building, screen: true}
  citadel:    {toll: 6, open_to: [infantry, skirmishers], cover: building, screen: true}

lines:
  fence:       {}
  hedge:       {cover: light}
  sunken_road: {cover: light}
  stream:      {}
  river:       {going: barrier}
  wall:        {going: barrier, cover: light}

# Rule 11.2. Each row is for scores up to its name; each arm has a result for shooting, then one for hand-to-hand.
break_test:
  "4":  {infantry: [breaks, breaks],   cavalry: [breaks, breaks],   artillery: [breaks, breaks]}
  "5":  {infantry: [retires, retires], cavalry: [retires, retires], artillery: [breaks, breaks]}
  "6":  {infantry: [holds, retires],   cavalry: [holds, retires],   artillery: [breaks, breaks]}
  "99": {infantry: [holds, holds],     cavalry: [holds, retires],   artillery: [holds, breaks]}

# Rule 8.5. Who is charged, by whom, and the lowest roll of the row. "Instead" is the footnote's choice.
responses:
  company infantry 1: {suffers: true, disordered: true, then: retires}
  company infantry 2: {disordered: true, then: retires}
  company infantry 3: {fire: hit, then: retires}
  company infantry 6: {fire: hit, disorders: true, then: retires}
  company cavalry 1:  {then: breaks}
  company cavalry 2:  {then: breaks}
  company cavalry 3:  {fire: hit, then: breaks, instead: shelter}
  company cavalry 6:  {fire: hit, disorders: true, then: fights, instead: shelter}
  bande infantry 1:   {suffers: true, disordered: true, then: retires}
  bande infantry 2:   {then: retires}
  bande infantry 3:   {fire: normal, then: retires, instead: line}
  bande infantry 6:   {fire: closing, then: retires, instead: line}
  bande cavalry 1:    {then: breaks}
  bande cavalry 2:    {fire: normal, then: breaks}
  bande cavalry 3:    {fire: closing, then: fights, instead: square}
  bande cavalry 6:    {fire: normal, disordered: true, then: square}
