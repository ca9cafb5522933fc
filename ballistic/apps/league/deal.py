"""A form that makes one entry, and shows what it would do before it is added. The same form corrects that entry."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from ballistic.calculators.kit.inputs import Input, Number, Text
from ballistic.core import limits
from ballistic.core.dice import D6, Dice, RealDice, RollNeeded
from ballistic.core.dice import Entry as Face
from ballistic.core.errors import BallisticError, InputError, Unchosen
from ballistic.core.markup import Content
from ballistic.league.entries import Entry
from ballistic.league.league import League
from ballistic.league.state import Driver, Moment
from ballistic.widgets.dice_pad import pressed
from ballistic.widgets.events import DieKey, Set, Step
from ballistic.widgets.reader_state import ReaderState


class Quote(NamedTuple):
    """Until the `dice` are all in, `entry` is the best that they could bring. With no entry, `error` says why."""

    entry: Entry | None = None
    moments: tuple[Moment, ...] = ()
    dice: RealDice | None = None
    error: BallisticError | None = None


def today() -> str:
    return time.strftime("%Y-%m-%d")


class Deal:
    """`league` is as it stands before the entry, and `old` is the entry that this one corrects.

    `texts` holds only what has been typed or chosen, so the address can carry it.
    """

    title: str
    verb = "Enter it"
    date_fold = "Date"

    def __init__(self, league: League, reader: ReaderState, driver: int, old: Entry | None = None) -> None:
        self.league = league
        self.reader = reader
        self.driver = driver
        self.old = old
        self.texts: dict[str, str] = {}
        self.faces: tuple[Face, ...] = ()
        self._quote: Quote | None = None
        self._inputs: dict[str, Input] = {}

    def fields(self) -> Iterable[Input]:
        """When correcting, their plain values are the old entry's."""
        return ()

    def entry(self, dice: Dice) -> Entry:
        raise NotImplementedError

    def extras(self) -> Content:
        """Anything to show under the fields."""
        return None

    @property
    def who(self) -> Driver:
        return self.league.driver(self.driver)

    @property
    def inputs(self) -> dict[str, Input]:
        if not self._inputs:
            date = Text("date", "Date", self.old.date if self.old else today(), wide=False, group=self.date_fold)
            self._inputs = {field.name: field for field in (*self.fields(), date)}
        return self._inputs

    def text(self, name: str) -> str:
        return self.texts[name] if name in self.texts else self.inputs[name].default

    def on(self, name: str) -> bool:
        return self.text(name) == "yes"

    def number(self, name: str) -> int:
        field = self.inputs[name]
        try:
            value = field.read(self.text(name), self.reader.edition)
        except InputError as error:
            raise InputError(f"{field.label}: {error}", name) from None
        return value if isinstance(value, int) else 0

    def named(self, name: str, prompt: str) -> str:
        if not self.text(name).strip():
            raise Unchosen(prompt, name)
        return self.text(name)

    def take(self, event: Set | Step | DieKey) -> None:
        """Dice that are in stay only while nothing but the date changes."""
        if isinstance(event, DieKey):
            dice = self.quote.dice
            self.faces = pressed(event.key, self.faces, dice.waiting if dice else None)
        else:
            field = self.inputs.get(event.field)
            if isinstance(event, Set):
                self.texts[event.field] = event.text
            elif isinstance(field, Number):
                self.texts[event.field] = field.stepped(self.text(event.field), event.taps)
            if event.field != "date":
                self.faces = ()
        self.rebase(self.league)

    def rebase(self, league: League) -> None:
        self.league = league
        self._quote = None
        self._inputs = {}

    @property
    def quote(self) -> Quote:
        if self._quote is None:
            try:
                self._quote = self._quoted()
            except BallisticError as error:
                self._quote = Quote(error=error)
        return self._quote

    def _quoted(self) -> Quote:
        dice = RealDice(*self.faces)
        try:
            entry = self.entry(dice)
        except RollNeeded:
            entry = self.entry(RealDice(*[max(D6.faces)] * limits.COUNT))
        after = self.league.add(entry, date=self.text("date").strip(), overrule=True)
        return Quote(after.entries[-1], after.outcomes[-1].moments, dice if dice.waiting or dice.rolls else None)
