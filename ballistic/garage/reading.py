"""From a `Node` to a `Car`, with every fault at once. Breaking a rule of the game is no fault here: see `sheet`."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from ballistic.core import limits
from ballistic.core.edition import COMPANIONS, Edition
from ballistic.core.errors import Fault, FileError, InputError
from ballistic.core.file_kinds import check_kind
from ballistic.core.house_rules import HouseRules, differences, file_text
from ballistic.core.lookup import Index
from ballistic.core.names import quoted, slug, unknown
from ballistic.core.nodes import Node, node_of
from ballistic.core.numbers import read_whole
from ballistic.core.structure import gather, numbered, read_choice, read_flag, structure, text_of, within
from ballistic.core.tables.parts import ZONES
from ballistic.garage.car import CARRIED, CARRYING_FORMAT, ENTRY_LISTS, SWITCHES, Car, Character, Entry, attribute
from ballistic.garage.vocabulary import REQUIRED, SETTINGS, Key, Shape, Slot, Vocabulary, vocabulary
from ballistic.garage.writing import car_data

_DIFFERENCES = 20
_COUNTED = r"([-−]?\d[\d.,/]*)(?:(?:\s*[x×]\s+|\s*×|\s+)(.*))?"


@dataclass(frozen=True)
class _Carried:
    switches: Index[str] | None = None
    file: Node | None = None


def read_car(node: Node, edition: Edition, field: str = "") -> Car:
    _check_format(node, field)
    if isinstance(node.value, dict) and "garage" in node.value:
        node.refuse(field, "this is a whole garage, where one car is needed")
    reader = _Reader(vocabulary(edition))
    values = reader.car(node, field)
    missing = _missing(values.pop("rules", ()), edition)
    if reader.faults:
        causes = (f"this car needs the house-rule file {quoted(name)}, which is not in use here" for name in missing)
        raise FileError([*(node.fault(field, cause) for cause in causes), *reader.faults])
    car = Car(**values, rules=(*missing, *edition.about.overlays))
    if count_parts(car) > limits.PARTS:
        node.refuse(field, limits.TOO_MANY_PARTS)
    return car


def read_cars(node: Node, edition: Edition) -> tuple[Car, ...]:
    """The cars in a car or garage file. House rules that it carries are not applied."""
    check_kind(node, "a car file")
    if isinstance(node.value, dict):
        node = node._replace(value={key: item for key, item in node.value.items() if key != CARRIED})
    if not (isinstance(node.value, dict) and "garage" in node.value):
        return (read_car(node, edition),)
    _check_format(node, "")
    reader = _Reader(vocabulary(edition))
    reader.mapping(node, "", ("format", "garage", "budgets"), required=("format",))
    if reader.faults:
        raise FileError(reader.faults)
    cars = numbered(node.value["garage"], "garage")
    return tuple(gather(partial(read_car, car, edition, field) for car, field in cars))


def carried_rules(node: Node, published: Edition, skipped: tuple[str, ...] = ()) -> HouseRules | None:
    """The house rules that a car or garage file carries, once they are known to fit that edition."""
    if not (isinstance(node.value, dict) and CARRIED in node.value):
        return None
    _check_format(node, "")
    given = structure(node.value[CARRIED], _Carried, CARRIED)
    if given.file:
        from ballistic.core.overlay import apply_overlay  # few cars have a file

        apply_overlay(given.file, published, skipped)  # for faults that name their lines
    rules = HouseRules(given.switches or {}, file_text(given.file) if given.file else "")
    try:
        rules.applied(published, skipped)
    except InputError as error:
        node.value[CARRIED].refuse(f"{CARRIED}.switches", str(error))
    return rules


@lru_cache(maxsize=8)
def checked(car: Car, edition: Edition) -> Car:
    """A car made in Python, as it would read back from its file. Raises `FileError` if no file could say it."""
    return read_car(node_of(car_data(car, edition), ""), edition)


def read_budgets(node: Node, cars: int) -> list[int | None]:
    """The budget of each of a file's cars. Only a garage file can give any."""
    if not (isinstance(node.value, dict) and "budgets" in node.value):
        return [None] * cars
    budgets: list[int | None] = []
    for item, field in numbered(node.value["budgets"], "budgets"):
        try:
            budgets.append(None if slug(text_of(item)) == "none" else _whole(item, 0))
        except InputError as error:
            item.refuse(field, str(error))
    if len(budgets) != cars:
        node.value["budgets"].refuse("budgets", f'needs a number or "none" for each car: {cars}, not {len(budgets)}')
    return budgets


def rules_notes(car: Car, edition: Edition) -> list[str]:
    """A caution for each house-rule file that the car names and `edition` lacks."""
    return [
        f"This car was built under the house-rule file {quoted(name)}, which is not in use here, "
        "so its figures may differ."
        for name in _missing(car.rules, edition)
    ]


def built_under(edition: Edition, own: Edition) -> list[str]:
    """A caution that says how a car's `own` rules differ from those in force, if they do."""
    # Only some switches come with a car, so the rest say nothing.
    others = {name: choice for name, choice in edition.house_rules.items() if name not in SWITCHES}
    theirs = own.with_switches({name: choice for name, choice in others.items() if name in own.rulings})
    found = [
        f"{what} is {new or 'absent'} there and {old or 'absent'} here"
        for what, old, new in differences(edition, theirs, COMPANIONS)
    ]
    if not found:
        return []
    name = "".join(f" ({quoted(name)})" for name in own.about.overlays[-1:])
    more = f"; and {len(found) - _DIFFERENCES} more" if len(found) > _DIFFERENCES else ""
    return [f"This car was built under other house rules{name}: {'; '.join(found[:_DIFFERENCES])}{more}."]


def _missing(names: Iterable[str], edition: Edition) -> list[str]:
    in_use = {"", *map(slug, edition.about.overlays)}
    return [name for name in dict.fromkeys(names) if slug(name) not in in_use]


def read_typed(text: str, key: str, edition: Edition) -> tuple[Entry, ...]:
    """Entries with commas between, as they would be written under that key of a car file. "none" is no entries."""
    reader = _Reader(vocabulary(edition))
    words = [] if slug(text) == "none" else [word.strip() for word in text.split(",") if word.strip()]
    items = [reader.item(word, vocabulary(edition).keys[key].slot) for word in words]
    if sum(count for _, count, _ in items) > limits.PARTS:
        raise InputError(limits.TOO_MANY_PARTS)
    return tuple(Entry(*item) for item in items)


def count_parts(car: Car) -> int:
    """What `limits.PARTS` limits. A lot of ammunition or of a load is one part, however large."""

    def count(entries: Iterable[Entry]) -> int:
        return sum(entry.count * (1 + len(entry.ammo) + len(entry.load) + count(entry.holds)) for entry in entries)

    lists = [*map(car.entries, ENTRY_LISTS), *car.armor.values(), *(person.gear for person in car.crew)]
    return len(car.crew) + sum(map(count, [*lists, car.windows.values(), car.wheelguards.values()]))


def _check_format(node: Node, field: str) -> None:
    """A newer file is refused for that alone, since its other keys may only look like mistakes."""
    if not isinstance(node.value, dict):
        cause = "is empty" if node.value is None else 'is not a car, which starts with lines such as "format: 1"'
        node.refuse(field, cause)
    if (given := node.value.get("format")) is None:
        return
    try:
        number = _whole(given, 1)
    except InputError as error:
        given.refuse(within(field, "format"), str(error))
    if number > CARRYING_FORMAT:
        cause = f"{number} is newer than this rulebook's {CARRYING_FORMAT}; open it in a newer edition"
        given.refuse(within(field, "format"), cause)


def _whole(node: Node, least: int) -> int:
    if (number := read_whole(text_of(node))) < least:
        raise InputError(f"must be {least} or more, not {number}")
    return number


class _Reader:
    """Notes each fault and reads on. What it returns means nothing once there is a fault."""

    def __init__(self, words: Vocabulary) -> None:
        self.words = words
        self.faults: list[Fault] = []

    def mapping(self, node: Node, field: str, known: Collection[str], required: Iterable[str] = ()) -> dict[str, Node]:
        """The keys that are known and have a value."""
        if not isinstance(node.value, dict):
            self.faults.append(node.fault(field, 'needs "key: value" pairs'))
            return {}
        given = {key: item for key, item in node.value.items() if key in known and item.value is not None}
        strange = [
            item.fault(field, unknown("key", key, known)) for key, item in node.value.items() if key not in known
        ]
        # A mistyped key is one fault, not also a missing one.
        self.faults += strange or [node.fault(field, f'"{key}" is missing') for key in required if key not in given]
        return given

    def car(self, node: Node, field: str) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for key, item in self.mapping(node, field, self.words.order, REQUIRED).items():
            place = within(field, key)
            try:
                if key in self.words.keys:
                    values[attribute(key)] = self.by_side(item, place, self.words.keys[key])
                elif key in self.words.ids:
                    values[key] = read_choice(text_of(item), self.words.ids[key], key)
                elif key == "crew":
                    values[key] = [self.character(*member) for member in numbered(item, place)]
                elif key == "rules":
                    values[key] = [" ".join(text_of(name).split()) for name, _ in numbered(item, place)]
                elif key != "format":
                    values[key] = text_of(item)
            except InputError as error:
                self.faults.append(item.fault(place, str(error)))
        return values

    def by_side(self, node: Node, field: str, key: Key) -> object:
        read = self.entries if key.many else self.single
        if not key.sides:
            return read(node, field, key.slot)
        given = self.mapping(node, field, key.sides)
        return {side: read(item, within(field, side), key.slot) for side, item in given.items()}

    def character(self, node: Node, field: str) -> Character:
        given = self.mapping(node, field, ("name", "skills", "gear"))
        levels = self.mapping(given["skills"], f"{field}.skills", self.words.skills) if "skills" in given else {}
        skills = {}
        for skill, level in levels.items():
            try:
                skills[skill] = _whole(level, 0)
            except InputError as error:
                self.faults.append(level.fault(f"{field}.skills.{skill}", str(error)))
        name = ""
        try:
            name = text_of(given["name"]) if "name" in given else ""
        except InputError as error:
            self.faults.append(given["name"].fault(f"{field}.name", str(error)))
        gear = self.entries(given["gear"], f"{field}.gear", self.words.gear) if "gear" in given else ()
        return Character(name, skills, gear)

    def entries(self, node: Node, field: str, slot: Slot) -> tuple[Entry, ...]:
        return tuple(entry for item, place in numbered(node, field) if (entry := self.entry(item, place, slot)))

    def single(self, node: Node, field: str, slot: Slot) -> Entry | None:
        if isinstance(node.value, list) and len(node.value) != 1:
            self.faults.append(node.fault(field, f"takes one entry, not {len(node.value)}"))
        return next(iter(self.entries(node, field, slot)), None)

    def entry(self, node: Node, field: str, slot: Slot) -> Entry | None:
        settings: dict[str, Node] = {}
        faults = len(self.faults)
        if isinstance(node.value, dict):
            settings = self.mapping(node, field, ("item", *SETTINGS), required=("item",))
            if "item" not in settings:
                return None
            node = settings.pop("item")
        mistyped = len(self.faults) > faults
        try:
            key, count, modifiers = self.item(text_of(node), slot)
        except InputError as error:
            self.faults.append(node.fault(field, str(error)))
            return None
        shape = slot.shapes[key]
        values = {}
        if "rof" in shape.settings and "rof" not in settings and not mistyped:
            self.faults.append(node.fault(field, f"{key} needs a rate of fire, as in {{item: {key}, rof: 6}}"))
        for name, item in settings.items():
            try:
                if name not in shape.settings:
                    takes = f"only {', '.join(shape.settings)}" if shape.settings else "no settings"
                    raise InputError(f"here, {key} takes {takes}")
                values[attribute(name)] = self.setting(name, item, f"{field}.{name}", shape)
            except InputError as error:
                self.faults.append(item.fault(f"{field}.{name}", str(error)))
        return Entry(key, count, modifiers, **values)

    def setting(self, name: str, node: Node, field: str, shape: Shape) -> Any:
        if name in shape.lists:
            return self.entries(node, field, shape.lists[name])
        if name in shape.choices:
            return read_choice(text_of(node), shape.choices[name], "place" if name != "facing" else name)
        if name == "link":
            return slug(text_of(node))
        if name == "insulated":
            return read_flag(text_of(node))
        return _whole(node, 1 if name == "rof" else 0)

    def item(self, text: str, slot: Slot) -> tuple[str, int, tuple[str, ...]]:
        """The id, count and modifiers in `[count] id[+modifier...]`."""
        if text in slot.shapes:
            return text, 1, ()
        name, *added = text.split("+")
        count = 1
        if match := re.fullmatch(_COUNTED, name.strip(), re.IGNORECASE | re.DOTALL):
            # "200 ci" is one engine, but "2 50ci" is two.
            joined = slug(name).replace("-", "")
            if slug(match[2] or "") not in slot.shapes and joined in slot.shapes:
                name = joined
            elif match[2] or slot.ordinary:
                count = read_whole(match[1])
                name = match[2] or slot.ordinary
        key = name if name in slot.shapes else slug(name)
        if key not in slot.shapes:
            raise InputError(self.misplaced(key) or unknown(slot.noun, name.strip(), slot.shapes))
        shape = slot.shapes[key]
        if count < 1:
            raise InputError(f"the count in {quoted(text)} must be 1 or more")
        if count > 1 and not shape.counted:
            raise InputError(f"{key} takes no count")
        if added and not shape.modifiers:
            raise InputError(f"{key} takes no modifiers, so leave out {quoted('+' + added[0])}")
        modifiers = [read_choice(modifier, shape.modifiers, "modifier") for modifier in added[: limits.PARTS + 1]]
        if len(modifiers) > limits.PARTS:
            raise InputError(limits.TOO_MANY_PARTS)
        return key, count, tuple(sorted(modifiers, key=list(shape.modifiers).index))

    def misplaced(self, key: str) -> str:
        """Where a real part belongs, if it was put somewhere else."""
        homes = [name for name, home in self.words.keys.items() if key in home.slot.shapes]
        if not homes:
            return ""
        place = f"directly in a zone ({', '.join(ZONES)})" if homes[0] in ZONES else f"under {' or '.join(homes)}"
        return f"{key} cannot go here; it goes {place}"
