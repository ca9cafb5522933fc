"""What the referee's screen offers, by name, so that drawing the buttons imports none of it."""

from collections.abc import Mapping

from ballistic.core.markup import Html, tag
from ballistic.widgets.controls import button

OPEN = "open"
MORE = "more"

CALCULATORS = {
    "distance": "Distance",
    "maneuver": "Maneuver",
    "braking": "Braking",
    "hazard": "Hazard",
    "crash": "Crash",
    "regain": "Regain",
    "measure": "Measure",
    "attack": "Attack",
    "collision": "Collision",
    "fire": "Fire",
    "engine": "Engine",
    "dropped": "Dropped",
}
OTHERS = {
    "order": "Order",
    "pool": "Handling pool",
    "evasion": "Evasion",
    "ditch": "Ditch",
    "ramp": "Ramp",
    "takeover": "Take the wheel",
    "blast": "Blast",
    "flames": "Flame cone",
    "jam": "Jams",
    "share": "Share damage",
    "wreck": "Wreck",
    "trouble": "Engine trouble",
    "power": "Lost power",
    "wounds": "Wounds",
    "first-aid": "First aid",
    "on-foot": "On foot",
    "repair": "Repair",
    "fame": "Prize, fame",
    "settle": "Settle up",
}
TABLES = {
    "move-table": "Speed to inches",
    "speed-table": "Speed penalty",
    "bend-table": "Bends",
    "braking-table": "Hard braking",
    "crash-table-1": "Crash 1",
    "crash-table-2": "Crash 2",
    "skid-table": "Skids",
    "hazard-table": "Ram hazard",
    "weight-table": "Ram weight",
    "targeting-table": "Targeting",
    "engine-table": "Engine damage",
    "dropped-table": "Drop distance",
}


def menu(opened: str, more: bool) -> Html:
    """`more` is whether the less common calculators are in view."""

    def keys(labels: Mapping[str, str]) -> list[Html]:
        return [button(OPEN, name, label, pressed=name == opened) for name, label in labels.items()]

    return tag(
        "div.referee-menu",
        _group(
            "Calculators",
            *keys(CALCULATORS),
            button(MORE, "false" if more else "true", "Fewer" if more else "More…", expanded=more),
            *keys(OTHERS if more else {}),
        ),
        _group("Tables", *keys(TABLES)),
        data_key="menu",
    )


def _group(title: str, *keys: Html) -> Html:
    heading = tag("p.kicker", title, aria_hidden="true")
    return tag("div", heading, tag("div.tiles", keys), role="group", aria_label=title)
