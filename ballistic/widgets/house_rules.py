"""The controls for rulings that are switches, and the banner that keeps a changed one in plain sight."""

import json
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import islice

from ballistic.core.edition import Edition
from ballistic.core.house_rules import HouseRules, differences
from ballistic.core.markup import Content, Html, rule_link, tag
from ballistic.widgets.answers import change_list
from ballistic.widgets.controls import button, field, fold, segments
from ballistic.widgets.reader_state import HOUSE_RULES, ReaderState

_LISTED = 200
_BARE = re.compile(r"true|false|0|-?[1-9][0-9]{0,8}|-?(0|[1-9][0-9]{0,8})\.[0-9]{0,3}[1-9]")


def act(reader: ReaderState, switch: str, value: str, then: Callable[[], None]) -> None:
    """Set a switch, or with none named, answer a button of the banner. `then` is called once the rules have changed."""
    if switch:
        reader.flip(switch, value)
        then()
    elif value == "own":
        reader.borrow(None)
        then()
    elif value == "published":
        reader.replace(HouseRules(), "Your house rules were reset", then)
    elif value == "keep" and reader.borrowed:
        # A file that did not come with them is no reason to part with the reader's.
        rules = reader.rules._replace(file=reader.saved.file) if reader.lacking else reader.rules
        reader.replace(rules, f"Kept the {reader.lender}'s house rules in place of yours", then)


def download(reader: ReaderState) -> dict[str, str]:
    """The saved house-rule file. With none, whatever is stored."""
    if not reader.saved.file:
        return {"download": "saved-house-rules.json", "text": reader.host.load(HOUSE_RULES) or ""}
    return file_download(reader.saved.file)


def file_download(file: str) -> dict[str, str]:
    """`file` is as `file_text` writes it, with every value as text."""
    from ballistic.garage.files import yaml_text  # YAML is slow to import

    return {"download": "house-rules.yaml", "text": yaml_text(_unquoted(json.loads(file)))}


def _unquoted(data: object) -> object:
    """YAML would quote any text that looks like a number or a flag. Each of these is written with the same letters."""
    if isinstance(data, dict):
        return {_unquoted(key): _unquoted(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_unquoted, data))
    return json.loads(data) if isinstance(data, str) and _BARE.fullmatch(data) else data


def banner(reader: ReaderState) -> Html:
    edition = reader.edition
    named = [reader.overlay(edition), *(described(name, edition) for name in edition.house_rules)]
    rules = "; ".join(filter(None, named))
    if reader.borrowed:
        return tag("div.house-rules", _borrowed(reader, rules))
    lines = [f"Your house rules: {rules}."] if rules else []
    buttons = (
        bool(reader.unapplied) and button("download-rules", "", "Download", label="Download your house rules"),
        bool(rules or reader.unapplied) and button("house-rule", "published", "Reset"),
    )
    return tag("div.house-rules", (tag("p", line) for line in lines + reader.unapplied), buttons)


def _borrowed(reader: ReaderState, rules: str) -> Content:
    lines = [f"This {reader.lender}'s house rules: {rules}."] if rules else []
    if reader.lacking:
        lines.append(_lacking(reader.lacking.name, reader.own.name))
    keep = not reader.lacking or reader.edition.house_rules != reader.own_edition.house_rules
    return (
        (tag("p", line) for line in lines or [f"This {reader.lender} uses no house rules, unlike you."]),
        changes("What differs from yours", reader.own_edition, reader.edition, reader.host.absent),
        keep and button("house-rule", "keep", "Keep its switches" if reader.lacking else "Keep these rules"),
        button("house-rule", "own", "Use my rules"),
    )


def _lacking(needed: str, loaded: str) -> str:
    if loaded == needed:
        yours = "Yours has that name but other contents"
    else:
        yours = f'Yours is "{loaded}"' if loaded else "You have none loaded"
    return (
        f'This link needs the house-rule file "{needed}", which it does not carry. {yours}, so these answers use no '
        "file and may differ from the sender's. Ask for the file, and load it on the Rulings page."
    )


@lru_cache(maxsize=4)
def changes(title: str, old: Edition, new: Edition, skipped: tuple[str, ...] = ()) -> Html | None:
    """A fold that lists what differs between two editions, if anything does."""
    found = differences(old, new, skipped)
    listed = list(islice(found, _LISTED))
    more = sum(1 for _ in found)
    return fold(title, change_list(listed), bool(more) and tag("p", f"And {more} more.")) if listed else None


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
