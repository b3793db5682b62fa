"""A player's words for cover, and for those modifiers whose keys are not their labels."""

COVERS = {"open": "in the open", "light": "in light cover", "heavy": "in heavy cover"}
MODIFIERS = {
    "first_fire": "To hit: first fire",
    "controlled": "To hit: controlled volley",
    "canister": "To hit: canister",
    "dense_target": "To hit: dense target",
    "light_infantry": "To hit: light infantry",
    "skirmishers": "To hit: skirmishers",
    "from_cover": "To hit: from cover",
    "groups": "Groups that fight",
    "leader": "Leader's status",
    "leaders": "Leaders' status",
    "support": "Groups in support",
    "shock_doubled": "Shock doubled: {name}",
}
