"""A car as its owner's choices. Nothing here is computed: see `sheet`.

Edit one with `dataclasses.replace`. Lists and plain dicts may be passed in, and are stored frozen.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ballistic.core.drawn import Drawn
from ballistic.core.lookup import Index
from ballistic.core.names import check_known
from ballistic.core.tables.parts import ZONES, Side, Zone

FORMAT = 1
# A file has this format only if it carries house rules, under this key.
CARRYING_FORMAT = 2
CARRIED = "house-rules"
# The switches that a car's sheet depends on.
SWITCHES = ("handling", "crew", "overweight", "light-chassis")
ENTRY_LISTS = ("powerplant", "upgrades", *ZONES, "extras")


def _freeze(value: object, lists: Iterable[str]) -> None:
    for name in lists:
        if not isinstance(items := getattr(value, name), tuple):
            object.__setattr__(value, name, tuple(items))


@dataclass(frozen=True)
class Entry:
    """Some number of one part: copies, layers, rounds, uses or gallons. `vocabulary` says which settings it takes."""

    id: str
    count: int = 1
    modifiers: tuple[str, ...] = ()
    rof: int | None = None
    facing: Side = "front"
    at: str = "roof"
    link: str = ""
    ammo: tuple["Entry", ...] = ()
    load: tuple["Entry", ...] = ()
    holds: tuple["Entry", ...] = ()
    stored_in: Zone | None = None
    armor: int = 0
    insulated: bool = False

    def __post_init__(self) -> None:
        _freeze(self, ("modifiers", "ammo", "load", "holds"))


STANDARD = Entry("standard")


@dataclass(frozen=True)
class Character:
    name: str = ""
    skills: Mapping[str, int] = Index()
    gear: tuple[Entry, ...] = ()

    def __post_init__(self) -> None:
        _freeze(self, ("gear",))
        object.__setattr__(self, "skills", Index(self.skills))


@dataclass(frozen=True, repr=False)
class Car(Drawn):
    """`armor` lists each facing's layers from the outside in. An empty `crew` means one unnamed driver.

    `rules` names the house-rule files that it was built under. Reading or writing a car adds those in use.
    """

    body: str
    powerplant: tuple[Entry, ...]
    name: str = ""
    notes: str = ""
    option: str | None = None
    layout: str = "front"
    chassis: str = "medium"
    upgrades: tuple[Entry, ...] = ()
    fuel: Entry | None = None
    suspension: Entry = STANDARD
    tires: Entry = STANDARD
    armor: Mapping[str, tuple[Entry, ...]] = Index()
    windows: Mapping[str, Entry] = Index()
    wheelguards: Mapping[str, Entry] = Index()
    interior: tuple[Entry, ...] = ()
    exterior: tuple[Entry, ...] = ()
    cargo: tuple[Entry, ...] = ()
    engine_bay: tuple[Entry, ...] = ()
    extras: tuple[Entry, ...] = ()
    crew: tuple[Character, ...] = ()
    rules: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _freeze(self, (*map(attribute, ENTRY_LISTS), "crew", "rules"))
        layers = Index((facing, tuple(entries)) for facing, entries in self.armor.items() if entries)
        object.__setattr__(self, "armor", layers)
        for name in "windows", "wheelguards":
            object.__setattr__(self, name, Index((side, entry) for side, entry in getattr(self, name).items() if entry))

    def __repr__(self) -> str:
        plant = " + ".join(entry.id if entry.count == 1 else f"{entry.count} {entry.id}" for entry in self.powerplant)
        return f"<Car: {self.name or 'unnamed'}, {self.body}, {plant}>"

    def entries(self, key: str) -> tuple[Entry, ...]:
        """The list under one of the `ENTRY_LISTS`, such as a zone."""
        check_known("list", key, ENTRY_LISTS)
        entries: tuple[Entry, ...] = getattr(self, attribute(key))
        return entries


def attribute(key: str) -> str:
    """The attribute that holds a key of the car file."""
    return "stored_in" if key == "in" else key.replace("-", "_")
