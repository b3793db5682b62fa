# Rule 2. `arm` decides what ground a piece may use; `cv` is its combat value.
kinds:
  gendarme:    {label: Gendarmes,   cost: 3, move: 2,   cv: 4, move_bonus: -1, arm: horse}
  elite_horse: {label: Elite horse, cost: 3, move: 2,   cv: 3, move_bonus: -1, arm: horse}
  reiters:     {label: Reiters,     cost: 2, move: 2,   cv: 2, move_bonus: -1, arm: horse}
  light_horse: {label: Light horse, cost: 2, move: 2,   cv: 1, move_bonus: -2, arm: horse, light: true, pursuit_cv: 3}
  elite_foot:  {label: Elite foot,  cost: 3, move: 1.5, cv: 3, move_bonus: 0,  arm: foot}
  foot:        {label: Foot,        cost: 2, move: 1.5, cv: 2, move_bonus: 0,  arm: foot}
  heavy_guns:  {label: Heavy guns,  cost: 3, move: 1.5, cv: 2, move_bonus: -1, arm: guns}
  light_guns:  {label: Light guns,  cost: 1, move: 1.5, cv: 0, move_bonus: 0,  arm: guns,   fights: false}
  leader:      {label: Leader,      cost: 3, move: 2,   cv: 0, move_bonus: -1, arm: leader, fights: false}
  wagon:       {label: Wagons,      cost: 0, move: 0,   cv: 0, move_bonus: 0,  arm: wagon,  fights: false}
