"""The labels of modifiers, by key. One that is left out here is labelled with its key: see `modifiers.label`."""

MODIFIERS = {
    "weapon": "{name}s",
    "loose_target": "At skirmishers or guns",
    "bases": "Dice for its bases",
    "flank_or_rear": "Against its {name}",
}
