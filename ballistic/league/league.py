"""A league: a list of entries, and all that follows from them. It never changes: each method gives a new one."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Self

from ballistic.core import limits
from ballistic.core.edition import COMPANIONS, Edition
from ballistic.core.errors import Forbidden, InputError
from ballistic.core.house_rules import HouseRules
from ballistic.core.lookup import Index
from ballistic.core.names import printable, quoted, slug
from ballistic.core.numbers import counted, yen
from ballistic.core.tables.leagues import Format
from ballistic.league.entries import Buy, Dealing, Entry, Fought, Refit, Rules, Train
from ballistic.league.state import Driver, Outcome, State, over_the_cap

NAME_LETTERS = 24
LABEL_LETTERS = 80
_DATE = re.compile(r"([0-9]{4}-(?!02-3|(04|06|09|11)-31)(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01]))?")


@dataclass(frozen=True, repr=False)
class League:
    """An entry that is `undone` stays in the list, and so does one that no longer holds. Neither has any effect.

    `outcomes` runs beside `entries`. `published` prices new entries, under the league's own house rules.
    """

    id: str
    entries: tuple[Entry, ...]
    undone: frozenset[int]
    published: Edition = field(compare=False)
    outcomes: tuple[Outcome, ...] = field(compare=False)

    @classmethod
    def new(cls, edition: Edition, name: str, format: str | Format = "", house_rules: HouseRules | None = None) -> Self:
        """With no `house_rules`, it takes the edition's switches. With no `format`, it takes the first."""
        published = edition.published
        if not house_rules and edition.about.overlays != published.about.overlays:
            raise InputError("A league keeps its house-rule file, so give that in house_rules.", "house-rules")
        house_rules = house_rules or HouseRules(edition.house_rules)
        formats = _under(published, _hashable(house_rules)).leagues.formats
        if isinstance(format, str):
            format = formats.pick("format", format or next(iter(formats)))
        first = _rules("The league begins", name, format, next(iter(format.divisions)), house_rules)
        return cls.of(published, new_key(), [replace(first, id=1)])

    @classmethod
    def of(cls, published: Edition, id: str, entries: Iterable[Entry], undone: Iterable[int] = ()) -> Self:
        """The league that these entries make."""
        league = cls(id, tuple(entries), frozenset(undone), published, ())
        ids = [entry.id for entry in league.entries]
        if not ids or not isinstance(league.entries[0], Rules) or ids[0] in league.undone:
            raise InputError("a league must begin with its rules", "entries")
        if ids != sorted(set(ids)) or not ids[0]:
            raise InputError("each entry needs a higher id than the one before", "entries")
        if not league.undone <= set(ids):
            raise InputError("names an entry that is not there", "undone")
        return league._worked_from(0)

    @property
    def state(self) -> State:
        return self.outcomes[-1].state

    @property
    def edition(self) -> Edition:
        """Raises an error if the league's house rules no longer fit the book. `with_rules` can then drop them."""
        return _under(self.published, _hashable(self.state.house_rules))

    @property
    def drivers(self) -> tuple[Driver, ...]:
        return tuple(self.state.drivers.values())

    def driver(self, driver: int | str) -> Driver:
        """By id or by name."""
        if isinstance(driver, int):
            return self.state.driver(driver)
        for known in self.drivers:
            if known.name.casefold() == driver.casefold():
                return known
        for outcome in reversed(self.outcomes):
            for former in outcome.state.drivers.values():
                if former.name.casefold() == driver.casefold():
                    raise InputError(f"{former.name}'s seat has passed to {self.driver(former.id).name}.", "driver")
        raise InputError(f"Nobody in the league is called {quoted(driver)}.", "driver")

    def entry(self, id: int) -> Entry:
        return self.entries[self._place(id)]

    def problems(self) -> dict[int, tuple[str, ...]]:
        """By id, the entries that no longer hold in whole or in part, and why."""
        pairs = zip(self.entries, self.outcomes, strict=True)
        return {entry.id: outcome.problems for entry, outcome in pairs if outcome.problems}

    def recorded(self, key: str) -> Fought | None:
        """The entry that stands for the fight with that key."""
        fights = (entry for entry in self.entries if isinstance(entry, Fought) and entry.id not in self.undone)
        return next((entry for entry in fights if entry.key == key), None)

    def with_rules(
        self, name: str = "", format: Format | None = None, division: str = "", house_rules: HouseRules | None = None
    ) -> Rules:
        """The entry that changes any of these from here on."""
        now = self.state
        format = format or now.format
        if house_rules:
            _under(self.published, _hashable(house_rules))
        if division:
            format.divisions.pick("division", division)
        division = slug(division) or (
            now.division if now.division in format.divisions else next(iter(format.divisions))
        )
        return _rules("The rules change", name or now.name, format, division, house_rules or now.house_rules)

    def objections(self, entry: Entry) -> tuple[str, ...]:
        """Why only the referee can add this entry."""
        found = list(entry.objections)
        if isinstance(entry, Dealing):
            driver = self.driver(entry.driver)
            if entry.total < 0 and driver.cash + entry.total < 0:
                found.append(f"That costs {yen(-entry.total)}, and {driver.name} has {yen(driver.cash)}.")
            if isinstance(entry, Buy | Refit):
                found += over_the_cap(entry.design.name, entry.design.price, self.state.current_division)
            if isinstance(entry, Train) and entry.experience > driver.experience:
                found.append(f"That takes {entry.experience} experience, and {driver.name} has {driver.experience}.")
        if isinstance(entry, Fought):
            found += entry.apply(self.state).problems
        return tuple(dict.fromkeys(found))

    def add(self, entry: Entry, *, date: str = "", overrule: bool = False) -> Self:
        """Raises `Forbidden` for its `objections`, unless the referee chooses to `overrule` them."""
        if len(self.entries) >= limits.LEAGUE_ENTRIES:
            raise InputError(f"A league can have {limits.LEAGUE_ENTRIES:,} entries at most.")
        return self._ending_in(replace(entry, id=self.entries[-1].id + 1, date=date or entry.date), overrule)

    def before(self, id: int) -> Self:
        """The league as it stood just before that entry, on which to make its correction."""
        place = self._place(id)
        if not place:
            raise InputError("Nothing comes before the league begins.", "entry")
        undone = frozenset(other for other in self.undone if other < id)
        return replace(self, entries=self.entries[:place], undone=undone, outcomes=self.outcomes[:place])

    def correct(self, id: int, entry: Entry, *, date: str = "", overrule: bool = False) -> Self:
        """Put this in that entry's place, and work out again all that follows."""
        place = self._place(id)
        old = self.entries[place]
        entry = replace(entry, id=id, date=checked_date(date or entry.date or old.date))
        if place:
            entry = self.before(id)._ending_in(entry, overrule).entries[-1]
        elif isinstance(entry, Rules):
            entry = replace(entry, title=old.title)
        else:
            raise InputError("A league must begin with its rules.", "entry")
        entries = (*self.entries[:place], entry, *self.entries[place + 1 :])
        return replace(self, entries=entries, undone=self.undone - {id})._worked_from(place)

    def undo(self, id: int) -> Self:
        if not (place := self._place(id)):
            raise InputError("The league's first rules can be corrected, but not undone.", "entry")
        return replace(self, undone=self.undone | {id})._worked_from(place)

    def restore(self, id: int) -> Self:
        return replace(self, undone=self.undone - {id})._worked_from(self._place(id))

    def __repr__(self) -> str:
        state = self.state
        return f"<League: {state.name}, {counted(len(state.drivers), 'driver')}, {counted(len(state.fights), 'fight')}>"

    def _place(self, id: int) -> int:
        for place in range(min(id, len(self.entries)) - 1, -1, -1):
            if self.entries[place].id == id:
                return place
        raise InputError(f"There is no entry {id}.", "entry")

    def _ending_in(self, entry: Entry, overrule: bool) -> Self:
        checked_date(entry.date)
        outcome = entry.apply(self.state)
        if objections := self.objections(entry):
            if not overrule:
                raise Forbidden(" ".join(objections))
            entry = replace(entry, objections=objections)
        return replace(self, entries=(*self.entries, entry), outcomes=(*self.outcomes, outcome))

    def _worked_from(self, place: int) -> Self:
        first = self.entries[0]
        assert isinstance(first, Rules)
        outcomes = list(self.outcomes[:place]) or [Outcome(first.opening())]
        for entry in self.entries[len(outcomes) :]:
            state = outcomes[-1].state
            try:
                outcomes.append(Outcome(state) if entry.id in self.undone else entry.apply(state))
            except InputError as error:
                outcomes.append(Outcome(state, problems=(f"{error} This entry does not count.",)))
        return replace(self, outcomes=tuple(outcomes))


def new_key() -> str:
    """Tells one league, or one fight, from any other."""
    return os.urandom(6).hex()


def checked_text(text: str, name: str, letters: int = LABEL_LETTERS) -> str:
    """Someone's name or label, on one line."""
    text = printable(" ".join(text.split()))
    if not 0 < len(text) <= letters:
        raise InputError(f"a {name} must have 1 to {letters} characters, not {len(text)}", name)
    return text


def checked_date(date: str) -> str:
    if not _DATE.fullmatch(date):
        raise InputError(f"write the date as year, month and day, such as 2032-05-17, not {quoted(date)}", "date")
    return date


def _rules(title: str, name: str, format: Format, division: str, house_rules: HouseRules) -> Rules:
    name = checked_text(name, "name")
    switches = Index(house_rules.switches)
    return Rules(title=title, name=name, format=format, division=division, switches=switches, file=house_rules.file)


def _hashable(rules: HouseRules) -> HouseRules:
    return HouseRules(Index(rules.switches), rules.file)


@lru_cache(maxsize=8)
def _under(published: Edition, rules: HouseRules) -> Edition:
    """Sheets are kept by edition, so the same one is given each time."""
    return rules.applied(published, COMPANIONS)
