# Rule 3. `closed_to` lists arms; `except_for` lists kinds that are let in all the same.
terrains:
  open:       {label: open ground}
  village:    {label: a village,   cover: -1, closed_to: [horse]}
  wood:       {label: a wood,      cover: -1, closed_to: [horse, guns, wagon], except_for: [light_horse]}
  forest:     {label: a forest,    closed_to: [horse, foot, guns, leader, wagon]}
  hill:       {label: a hill,      cover: -1, raised: true}
  earthworks: {label: earthworks,  cover: -1, raised: true}
  citadel:    {label: the citadel, cover: -1}

# From the mildest to the worst (rule 3.2). None lets guns across.
lines:
  sunken_road: {cover: -1}
  stream:      {cover: -1, whole_move: true}
  river:       {barrier: true}
  wall:        {barrier: true}
