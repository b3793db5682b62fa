"""The labels of those modifiers whose keys are not their labels. See `game.core.modifiers.label`."""

MODIFIERS = {
    "first_fire": "To hit: first fire",
    "controlled": "To hit: controlled",
    "canister": "To hit: canister",
    "dense_target": "To hit: dense target",
    "light_infantry": "To hit: light infantry",
    "skirmishers": "To hit: skirmishers",
    "from_cover": "To hit: from cover",
    "shock_doubled": "Shock doubled: {name}",
}
