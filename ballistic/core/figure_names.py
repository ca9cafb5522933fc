"""An edition's figures in the game's words: `catalogue.guns.mmg.cost-per-rof` as "price for each point of ROF"."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.figure_words import BANDS, LABELS, TOPICS
from ballistic.core.lookup import Bands, Index, names_of
from ballistic.core.names import capitalized, key_of, spoken, uncapitalized
from ballistic.core.numbers import Exact, decimal, yen
from ballistic.core.paths import changed_values, children_of, fill_values, is_figure
from ballistic.core.tables.parts import Listing

_ABBREVIATION = re.compile(r"\b(hp|dv|rof|mpg|ai)\b")
_IDS = re.compile(r"[a-z0-9+ -]+")
_STORY = ("summary", "ruling", "means")
_NOT_FIGURES = ("summary", "short-name", "group", "rulings")


class Change(NamedTuple):
    """`old` is None for something added, and `new` for something removed."""

    path: str
    name: str
    old: str | None
    new: str | None


def topic_name(path: str) -> str:
    """The subject that a path is under, such as "Parts"."""
    section = path.partition(".")[0]
    return TOPICS.get(section, spoken(section))


def figure_name(path: str, edition: Edition) -> str:
    """A figure, a row or a table by its whole name, such as "Braking, 41–50 mph: difficulty"."""
    *owners, last = _crumbs(path, edition) or [topic_name(path)]
    return capitalized(f"{', '.join(owners)}: {last}" if owners else last)


def own_name(path: str, table: object, row: object, edition: Edition) -> str:
    """What is at a path, as it is called beside the `table` that holds it, such as "41–50 mph"."""
    if "." not in path:
        return topic_name(path)
    keys = path.split(".")
    # A key with no words of its own, such as a gun's `attack`, adds nothing to a whole name.
    return capitalized(_crumb(keys, table, row, edition) or in_words(keys[-1]))


@lru_cache(maxsize=1024)
def figure_label(path: str) -> tuple[str, str]:
    """What the last key of a path is called, beside its owner's name, and its unit: ("weight", "lb")."""
    *earlier, key = path.split(".")
    entry = next((LABELS[f"{above}.{key}"] for above in earlier if f"{above}.{key}" in LABELS), LABELS.get(key))
    label, _, unit = (in_words(key) if entry is None else entry).partition("|")
    return label, unit


def figure_text(path: str, edition: Edition) -> str | None:
    """What is at a path, with its unit and with names for ids. None if there is nothing."""
    steps = _steps(path, edition)
    if len(steps) <= path.count(".") or steps[-1] is None:
        return None
    if path.endswith(".switch.default"):
        return figure_text(f"{path.removesuffix('default')}choices.{steps[-1]}", edition)
    return _text(steps[-1], path, edition)


def worded_changes(old: Edition, new: Edition, sections: Iterable[str]) -> Iterator[Change]:
    """`sections` are attributes of an edition. A list of ids, or one line of a car, is told whole."""
    for section in sections:
        if getattr(old, section) is getattr(new, section):
            continue
        changes = changed_values(getattr(old, section), getattr(new, section), section.replace("_", "-"))
        for path in dict.fromkeys(_whole(change.path, old, new) for change in changes):
            before = figure_text(path, old)
            after = figure_text(path, new)
            yield Change(path, figure_name(path, old if after is None else new), before, after)


def _whole(path: str, *editions: Edition) -> str:
    keys = path.split(".")
    for edition in editions:
        for place, value in enumerate(_steps(path, edition), 1):
            if isinstance(value, list | tuple) and value and not any(map(is_dataclass, value)):
                return ".".join(keys[:place])
    return path


def _steps(path: str, edition: Edition) -> list[object]:
    """The value at each key of a path, as far as it leads."""
    section, *keys = path.split(".")
    steps = [getattr(edition, section.replace("-", "_"))]
    for key in keys:
        if key not in (children := children_of(steps[-1])):
            break
        steps.append(children[key])
    return steps


def _crumbs(path: str, edition: Edition) -> list[str]:
    keys = path.split(".")
    steps = _steps(path, edition)
    crumbs: list[str] = []
    for place in range(1, len(keys)):
        table = steps[place - 1] if place <= len(steps) else None
        row = steps[place] if place < len(steps) else None
        crumb = _crumb(keys[: place + 1], table, row, edition)
        # A part's name says what list it is in, unless another part has that name too.
        is_part = keys[0] in ("catalogue", "gear") and place == 2 and isinstance(table, Mapping) and _title(row)
        if is_part and _is_unique(crumb, edition):
            crumbs.clear()
        crumbs.append(crumb)
    return [crumb for crumb in crumbs if crumb]


def _crumb(keys: list[str], table: object, row: object, edition: Edition) -> str:
    """The words for the last of `keys`."""
    if isinstance(table, Mapping | tuple) and (title := _title(row)):
        return title
    if isinstance(table, Bands) and row:
        return _band(table, int(keys[-1]), keys)
    if isinstance(table, tuple | list):
        return f"row {keys[-1]}"
    if isinstance(table, Index):
        return _named(keys[-1], edition)
    return figure_label(".".join(keys))[0]


def _title(row: object) -> str:
    if is_dataclass(row):
        return str(getattr(row, "name", "") or getattr(row, "title", ""))
    return str(children_of(row).get("name") or "")


def _band(table: Bands, row: int, keys: list[str]) -> str:  # type: ignore[type-arg]
    unit = next((BANDS[key] for key in keys if key in BANDS), "")
    return _with_unit(list(table.spans())[row - 1][0], unit)


def _text(value: object, path: str, edition: Edition) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | Fraction):
        return _number(value, figure_label(path)[1])
    if isinstance(value, str):
        return _named(value, edition)
    if is_figure(value):
        return str(value)
    usual = {key_of(field.name): field.default for field in fields(value)} if is_dataclass(value) else {}
    children = {key: child for key, child in children_of(value).items() if child and child != usual.get(key)}
    if isinstance(value, tuple | list):
        nested = any(isinstance(child, Mapping | tuple | list) or is_dataclass(child) for child in value)
        return ("; " if nested else ", ").join(_text(child, path, edition) for child in value) or "none"
    story = [_text(children[key], path, edition) for key in _STORY if key in children]
    if isinstance(value, Listing):
        children = {key: child for key, child in children.items() if key not in _NOT_FIGURES}
    elif story:
        children = {}
    figures = []
    for key, child in children.items():
        label = figure_label(f"{path}.{key}")[0]
        text = _text(child, f"{path}.{key}", edition)
        if key not in ("name", "format"):
            figures.append(label if child is True else f"{label} {text}".strip())
    said = ", ".join(figures)
    return " ".join([*story, f"{capitalized(said)}."] if story and said else story) or said or "none"


def _number(value: Exact, unit: str) -> str:
    if unit == "¥":
        return yen(value)
    if unit in ("×", "D"):
        return f"{unit}{decimal(value, 4)}"
    return _with_unit(decimal(value * 100 if unit == "%" else value, 4), unit)


def _with_unit(figure: str, unit: str) -> str:
    if figure == "1":
        unit = unit.removesuffix("s")
    return f"{figure}{unit}" if unit in ("", "°", "%") else f"{figure} {unit}"


def _named(text: str, edition: Edition) -> str:
    """Prose with its figures filled in, or ids by their names."""
    if _IDS.fullmatch(text):
        names = _names(edition)
        spaced = text.replace("+", " + ")
        return re.sub(r"\w+(?:-\w+)*", lambda key: names.get(key[0], key[0].replace("-", " ")), spaced)
    try:
        return fill_values(text, edition) or "none"
    except InputError:
        return text


def in_words(key: str) -> str:
    """A key as the middle of a sentence would have it: `hull-hp` is "hull HP"."""
    return _ABBREVIATION.sub(lambda word: word[0].upper(), uncapitalized(spoken(key)))


def _is_unique(name: str, edition: Edition) -> bool:
    return [part.name for _, _, part in edition.catalogue.parts()].count(name) <= 1


@lru_cache(maxsize=4)
def _names(edition: Edition) -> dict[str, str]:
    """By id. One that is a word in its part's name stays that word, as "smoke" and "heavy" mean other things too."""
    names = {key: ruling.title for key, ruling in edition.rulings.items() if "-" in key}
    names |= names_of(edition.gear.weapons, edition.gear.equipment)
    names |= {key: part.name for _, key, part in reversed(list(edition.catalogue.parts()))}
    for key, name in names.items():
        if "-" not in key and (word := re.search(rf"\b{re.escape(key)}\b", name, re.IGNORECASE)):
            names[key] = word[0] if word[0].isupper() else key
    return names
