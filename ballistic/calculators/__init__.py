"""A folder for each subject. A calculator is the `CALCULATOR` of the module that is named after its subcommand."""

SUBJECTS = {
    "turn": ("order",),
    "speed": ("braking", "distance"),
    "maneuvers": ("evasion", "maneuver", "pool"),
    "losing_control": ("crash", "regain"),
    "hazards": ("ditch", "hazard", "ramp"),
    "space": ("measure",),
    "shooting": ("flames", "jam"),
    "damage": ("attack", "blast"),
    "collisions": ("collision", "share", "wreck"),
    "dropped": ("dropped",),
    "fire": ("engine", "fire", "power", "trouble"),
    "characters": ("first_aid", "on_foot", "repair", "takeover", "wounds"),
    "money": ("fame", "settle"),
    "garage": ("catalogue", "matchup"),
    "top_secret": ("acceleration", "braking", "check", "crash", "jump", "shot", "wounds"),
    "dark_future": ("grip", "trip", "turn"),
    "wild_talents": ("builder", "collision", "force", "hit", "pool", "pursuit"),
    "aberrant": ("attack", "condition", "ram", "reduce", "roll"),
}
# The subject of each rules chapter, which has its questions.
CHAPTERS = {
    "dice-and-turn": "turn",
    "speed": "speed",
    "maneuvers": "maneuvers",
    "losing-control": "losing_control",
    "hazards": "hazards",
    "space": "space",
    "shooting": "shooting",
    "armor-and-damage": "damage",
    "collisions": "collisions",
    "dropped-weapons": "dropped",
    "fire-and-engines": "fire",
    "characters": "characters",
    "money-and-fame": "money",
}
