"""The controls for rulings that are switches, and the banner that keeps a changed one in plain sight."""

from collections.abc import Iterable

from ballistic.core.edition import Edition
from ballistic.drawings.markup import Html, tag
from ballistic.widgets.controls import button, field, fold, segments
from ballistic.widgets.desk import Desk

PREFIX = "house-rule"


def act(desk: Desk, name: str, value: str) -> None:
    if switch := name.removeprefix(PREFIX).removeprefix(":"):
        desk.adopt(desk.edition.with_switches({switch: value}))
    elif value == "own":
        desk.edition = desk.own_edition
    else:
        desk.adopt(desk.published)


def banner(desk: Desk) -> Html:
    edition = desk.edition
    rules = "; ".join(described(name, edition) for name in edition.house_rules)
    if edition.house_rules != desk.own_edition.house_rules:
        text = f"This link's house rules: {rules}." if rules else "This link uses no house rules, unlike you."
        return tag("div.house-rules", tag("p", text), button(PREFIX, "own", "Use my rules"))
    if edition.house_rules != desk.published.house_rules:
        return tag("div.house-rules", tag("p", f"Your house rules: {rules}."), button(PREFIX, "published", "Reset"))
    return tag("div.house-rules")


def switch_control(name: str, edition: Edition) -> Html:
    ruling = edition.rulings[name]
    assert ruling.switch
    default = ruling.switch.default
    options = {
        choice: f"{text} (default)" if choice == default else text for choice, text in ruling.switch.choices.items()
    }
    control = segments(f"{PREFIX}:{name}", ruling.title, edition.switch(name), options, "stacked")
    return field(name, ruling.title, control, style="wide")


def switches(names: Iterable[str], edition: Edition) -> Html | None:
    controls = [switch_control(name, edition) for name in names]
    return fold("House rules", tag("div.fields", controls)) if controls else None


def described(name: str, edition: Edition) -> str:
    ruling = edition.rulings[name]
    assert ruling.switch
    return f"{ruling.title} ({ruling.switch.choices[edition.switch(name)]})"
