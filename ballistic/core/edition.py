"""One edition of the game: every table, price and ruling."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib import import_module
from types import GenericAlias
from typing import TYPE_CHECKING, Any, NoReturn

from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.names import slug, unknown

if TYPE_CHECKING:
    from ballistic.companions.aberrant.tables import Aberrant
    from ballistic.companions.dark_future.tables import DarkFuture
    from ballistic.companions.top_secret.tables import TopSecret
    from ballistic.companions.wild_talents.tables import WildTalents
    from ballistic.core.nodes import Node
    from ballistic.core.tables.about import About
    from ballistic.core.tables.catalogue import Catalogue
    from ballistic.core.tables.characters import Characters
    from ballistic.core.tables.combat import Combat
    from ballistic.core.tables.crashes import Crashes
    from ballistic.core.tables.gear import Gear
    from ballistic.core.tables.glossary import Glossary
    from ballistic.core.tables.hazards import Hazards
    from ballistic.core.tables.leagues import Leagues
    from ballistic.core.tables.maneuvers import Maneuvers
    from ballistic.core.tables.money import Money
    from ballistic.core.tables.rulings import Ruling
    from ballistic.core.tables.scenarios import Scenario
    from ballistic.core.tables.space import Space
    from ballistic.core.tables.speed import Speed
    from ballistic.core.tables.turn import Turn


class Edition:
    """Each attribute is the file, or the folder of files, of that name in `data/`.

    A section is fetched on first use, so that a page starts without the tables and classes of other chapters.
    """

    about: About
    rulings: Index[Ruling]
    turn: Turn
    speed: Speed
    maneuvers: Maneuvers
    hazards: Hazards
    crashes: Crashes
    catalogue: Catalogue
    gear: Gear
    characters: Characters
    money: Money
    combat: Combat
    space: Space
    leagues: Leagues
    glossary: Glossary
    cars: Index[Node]
    scenarios: Index[Scenario]
    aberrant: Aberrant
    wild_talents: WildTalents
    dark_future: DarkFuture
    top_secret: TopSecret

    def __init__(
        self,
        section: Callable[[str], object],
        house_rules: Mapping[str, str] = Index(),
        published: Edition | None = None,
    ) -> None:
        self._section: Callable[[str], object]
        self.house_rules: Index[str]
        # The edition as it was loaded, before any house rules.
        self.published: Edition
        vars(self).update(_section=section, house_rules=Index(house_rules), published=published or self)

    def switch(self, ruling: str) -> str:
        """The choice in force for a ruling that is a switch."""
        switch = self.rulings[ruling].switch
        assert switch, f"{ruling} is not a switch"
        return self.house_rules.get(ruling, switch.default)

    def is_official(self, ruling: str) -> bool:
        """Whether the game's author has adopted it. They cannot speak for the other games."""
        adopted = self.about.official_rulings
        if not adopted or self.rulings[ruling].area in map(slug, COMPANIONS):
            return False
        return ruling in adopted or "all" in adopted

    def with_switches(self, choices: Mapping[str, str]) -> Edition:
        """This edition under other choices. `house_rules` lists those that are not the published default."""
        switches = Index((name, ruling.switch) for name, ruling in self.rulings.items() if ruling.switch)
        house_rules = dict(self.house_rules)
        for name, choice in choices.items():
            switch = switches.pick("switch", name)
            if slug(choice) not in switch.choices:
                raise InputError(f"{slug(name)}: {unknown('choice', choice, switch.choices)}", "switch")
            house_rules[slug(name)] = slug(choice)
        changed = {name: choice for name, choice in house_rules.items() if choice != switches[name].default}
        return Edition(self._section, changed, self.published)

    def with_sections(self, sections: Mapping[str, object]) -> Edition:
        """This edition with some of its sections replaced."""
        new = dict(sections)
        old = self._section
        return Edition(lambda name: new[name] if name in new else old(name), self.house_rules, self.published)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("an edition never changes")

    def __repr__(self) -> str:
        rules = "".join(f", {name}={choice}" for name, choice in self.house_rules.items())
        return f"<Edition: {self.about.title}{rules}>"

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            if name not in SECTIONS:
                raise AttributeError(f"an edition has no section {name!r}")
            return vars(self).setdefault(name, self._section(name))


SECTIONS = tuple(Edition.__annotations__)
COMPANIONS = ("top_secret", "dark_future", "wild_talents", "aberrant")


def shape_of(section: str) -> Any:
    """The type that a section's YAML is read as. Cars stay as nodes, for the garage to read."""
    if section == "cars":
        return GenericAlias(Index, import_module("ballistic.core.nodes").Node)
    if section == "rulings":
        return GenericAlias(Index, import_module("ballistic.core.tables.rulings").Ruling)
    if section == "scenarios":
        return GenericAlias(Index, import_module("ballistic.core.tables.scenarios").Scenario)
    module = f"companions.{section}.tables" if section in COMPANIONS else f"core.tables.{section}"
    return getattr(import_module(f"ballistic.{module}"), section.title().replace("_", ""))


def pack(edition: Edition, sections: Iterable[str] = SECTIONS) -> bytes:
    """Bytes that open far faster than YAML. Sections are pickled apart, so that only those in use import classes."""
    return pickle.dumps({name: pickle.dumps(getattr(edition, name), 5) for name in sections}, 5)


def unpack(*packs: bytes) -> Edition:
    """Only this package's own builds are ever unpacked."""
    sections = {name: section for packed in packs for name, section in pickle.loads(packed).items()}
    return Edition(cache(lambda name: pickle.loads(sections[name])))
