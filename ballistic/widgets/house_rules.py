"""The controls for rulings that are switches, and the banner that keeps a changed one in plain sight."""

from collections.abc import Iterable

from ballistic.core.edition import Edition
from ballistic.core.markup import Html, rule_link, tag
from ballistic.widgets.controls import button, field, fold, segments
from ballistic.widgets.reader_state import ReaderState


def act(reader: ReaderState, switch: str, value: str) -> None:
    """Set a switch. With none named, go back to the reader's "own" rules, or else to the published ones."""
    if switch:
        reader.adopt(reader.file, {**reader.edition.house_rules, switch: value})
    elif value == "own":
        reader.edition = reader.own_edition
    else:
        reader.adopt(None, {})


def banner(reader: ReaderState) -> Html:
    edition = reader.edition
    rules = "; ".join(
        filter(None, [reader.overlay(edition), *(described(name, edition) for name in edition.house_rules)])
    )
    if reader.borrowed:
        text = f"This link's house rules: {rules}." if rules else "This link uses no house rules, unlike you."
        return tag("div.house-rules", tag("p", text), button("house-rule", "own", "Use my rules"))
    if rules:
        return tag(
            "div.house-rules", tag("p", f"Your house rules: {rules}."), button("house-rule", "published", "Reset")
        )
    return tag("div.house-rules")


def switch_control(name: str, edition: Edition, linked: bool = False) -> Html:
    ruling = edition.rulings[name]
    assert ruling.switch
    default = ruling.switch.default
    options = {
        choice: f"{text} (default)" if choice == default else text for choice, text in ruling.switch.choices.items()
    }
    control = segments(f"house-rule:{name}", ruling.title, edition.switch(name), options, "stacked")
    why = linked and rule_link(f"ruling-{name}", "Read the ruling")
    return field(name, ruling.title, control, why, style="" if linked else "wide")


def switches(names: Iterable[str], edition: Edition) -> Html | None:
    controls = [switch_control(name, edition) for name in names]
    return fold("House rules", tag("div.fields", controls)) if controls else None


def described(name: str, edition: Edition) -> str:
    ruling = edition.rulings[name]
    assert ruling.switch
    return f"{ruling.title} ({ruling.switch.choices[edition.switch(name)]})"
