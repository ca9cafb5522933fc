"""Dice come from the caller.

A procedure asks its `Dice` for each roll. `RealDice` answers from what a player entered, and stops the procedure
with `RollNeeded` when that runs out; run it again with more, and it goes further. `RandomDice` never runs out.
"""

import random
import re
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Self, TypeVar, overload

from ballistic.core import limits
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.names import quoted
from ballistic.core.numbers import check_range, counted

FACES = range(1, 7)
T = TypeVar("T")
R = TypeVar("R")


class Die(NamedTuple):
    """A kind of die, and what to call one of them and several."""

    faces: range
    one: str
    many: str


D6 = Die(FACES, "die", "dice")
D10 = Die(range(1, 11), "d10", "d10s")
# Rolled as a pair, and read as the digits of a number from 00 to 99.
PERCENTILE = Die(range(10), "percentile die", "percentile dice")


@dataclass(frozen=True)
class DiceSum:
    """An amount as the book writes it: 2d+3, 1d or a flat 3."""

    dice: int
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        typed = re.sub(r"\s", "", text.lower()).replace("−", "-")
        if not (match := re.fullmatch(r"(\d{1,6})d6?([+-]\d{1,6})?|(-?\d{1,6})", typed)):
            raise InputError(f"{quoted(text)} is not a dice expression such as 2d+3")
        check_range("dice", int(match[1] or 0), 0, limits.DICE)
        return cls(int(match[1] or 0), int(match[2] or match[3] or 0))

    def __str__(self) -> str:
        text = f"{self.dice}d{self.plus:+}".removesuffix("+0") if self.dice else str(self.plus)
        return text.replace("-", "−")


@dataclass(frozen=True)
class Total:
    """Entered in place of a whole roll's faces: their sum, or in a volley the number of successes."""

    value: int

    def __str__(self) -> str:
        return f"={self.value}"


Entry = int | Total


@dataclass(frozen=True)
class Request:
    """What to roll, and what for.

    Dice are summed, unless `each_needs` makes it a volley of separate tries, or they are percentile dice.
    `by_face` means that every face matters, so that a total will not do.
    """

    purpose: str
    dice: int
    each_needs: int | None = None
    die: Die = D6
    by_face: bool = False

    def read(self, faces: Iterable[int]) -> int:
        if self.die == PERCENTILE:
            return int("".join(map(str, faces)))
        needs = self.each_needs
        return sum(faces) if needs is None else sum(face >= needs for face in faces)

    @property
    def possible(self) -> range:
        faces = self.die.faces
        return range(self.read([faces[0]] * self.dice), self.read([faces[-1]] * self.dice) + 1)

    def __str__(self) -> str:
        each = "" if self.each_needs is None else f", each needs {self.each_needs}+"
        order = ", tens first" if self.die == PERCENTILE else ""
        return f"{counted(self.dice, self.die.one, self.die.many)} for {self.purpose}{each}{order}"


@dataclass(frozen=True)
class Roll:
    """A request and its answer. `faces` is empty if only the total was entered."""

    request: Request
    faces: tuple[int, ...]
    value: int


class RollNeeded(BallisticError):
    """The procedure cannot go on without `request`, of which `faces` have been entered so far."""

    def __init__(self, request: Request, faces: tuple[int, ...] = ()) -> None:
        super().__init__(f"roll {request}")
        self.request = request
        self.faces = faces


class Decision:
    """What a procedure asks a player to choose."""


class ChoiceNeeded(BallisticError):
    def __init__(self, question: Decision) -> None:
        super().__init__(str(question))
        self.question = question


class Dice(ABC):
    """A source of rolls, which keeps them in `rolls`."""

    def __init__(self) -> None:
        self.rolls: list[Roll] = []

    def total(self, purpose: str, amount: int | DiceSum) -> int:
        """The sum of that many dice, or the value of a dice expression."""
        if isinstance(amount, DiceSum):
            return self.total(purpose, amount.dice) + amount.plus
        return self._ask(Request(purpose, amount))

    def successes(self, purpose: str, dice: int, each_needs: int, die: Die = D6) -> int:
        """How many of the dice show `each_needs` or more. A foregone result asks for no roll."""
        if not die.faces[0] < each_needs <= die.faces[-1]:
            return dice if each_needs <= die.faces[0] else 0
        return self._ask(Request(purpose, dice, each_needs, die))

    def each(self, purpose: str, dice: int, die: Die = D6) -> tuple[int, ...]:
        """The faces themselves, in the order rolled."""
        self._ask(Request(purpose, dice, die=die, by_face=True))
        return self.rolls[-1].faces if dice else ()

    def percentile(self, purpose: str) -> int:
        """A number from 00 to 99."""
        return self._ask(Request(purpose, 2, die=PERCENTILE))

    def _ask(self, request: Request) -> int:
        check_range("dice", request.dice, 0, limits.DICE)
        if not request.dice:
            return 0
        self.rolls.append(self._roll(request))
        return self.rolls[-1].value

    @abstractmethod
    def _roll(self, request: Request) -> Roll: ...


class RandomDice(Dice):
    """Rolls for you. The same seed gives the same rolls; no seed gives fresh ones."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self._random = random.Random(seed)

    def faces(self, dice: int, die: Die = D6) -> tuple[int, ...]:
        return tuple(self._random.choices(die.faces, k=dice))

    def _roll(self, request: Request) -> Roll:
        faces = self.faces(request.dice, request.die)
        return Roll(request, faces, request.read(faces))


class RealDice(Dice):
    """Faces of one kind of die from the table, in the order rolled, across as many rolls as they cover."""

    def __init__(self, *entries: Entry, die: Die = D6) -> None:
        super().__init__()
        self.die = die
        self.unused = tuple(_as_meant(entry, die) for entry in entries)
        self.waiting: RollNeeded | None = None

    def _roll(self, request: Request) -> Roll:
        if request.die != self.die:
            raise InputError(f"this needs {request}; pass that kind of die to RealDice", "roll")
        entries = self.unused[: request.dice]
        if entries and isinstance(entries[0], Total):
            return self._whole(request, entries[0].value)
        faces = tuple(entry for entry in entries if not isinstance(entry, Total))
        if len(faces) < len(entries):
            raise InputError(f"enter either faces or one total for the {request}", "roll")
        self.unused = self.unused[request.dice :]
        if len(faces) < request.dice:
            self.waiting = RollNeeded(request, faces)
            raise self.waiting
        return Roll(request, faces, request.read(faces))

    def _whole(self, request: Request, value: int) -> Roll:
        if request.by_face:
            raise InputError(f"enter every face of the {request}, not a total", "roll")
        if value not in request.possible:
            span = f"{request.possible[0]} and {request.possible[-1]}"
            raise InputError(f"{request} must come to between {span}, not {value}", "roll")
        self.unused = self.unused[1:]
        return Roll(request, (), value)


def _as_meant(entry: Entry, die: Die) -> Entry:
    if isinstance(entry, Total) or entry in die.faces:
        return entry
    if die == D10 and entry == 0:  # as most d10s print their 10
        return die.faces[-1]
    if die == PERCENTILE and entry in range(100):
        return Total(entry)
    raise InputError(f"a {die.one} shows {die.faces[0]} to {die.faces[-1]}, not {entry}", "roll")


def read_entries(text: str, die: Die = D6) -> tuple[Entry, ...]:
    """Dice as typed: faces such as "3, 6", with "=9" for a roll given by its total, or "07" for a percentile roll."""
    entries: list[Entry] = []
    for word in re.findall(r"[^\s,/;+]+", text):
        if not re.fullmatch(r"=?-?\d{1,6}", word):
            raise InputError(f"{quoted(word)} is not a die's face; write faces as 3,6 or a total as =9", "roll")
        whole = word[0] == "=" or (die == PERCENTILE and len(word) == 2 and word.isdigit())
        entries.append(Total(int(word.removeprefix("="))) if whole else int(word))
    return tuple(entries)


@dataclass(frozen=True)
class Chain(Generic[T, R]):
    """What has happened so far, and either the roll or choice that the procedure `needs` next, or its `result`."""

    events: tuple[T, ...]
    needs: Request | Decision | None
    result: R | None = None


@overload
def follow(procedure: Generator[T, None, R]) -> Chain[T, R]: ...
@overload
def follow(procedure: Iterator[T]) -> Chain[T, Any]: ...
def follow(procedure: Iterator[T]) -> Chain[T, Any]:
    """Run a procedure that yields its events, as far as its dice and choices allow."""
    events: list[T] = []
    try:
        while True:
            events.append(next(procedure))
    except StopIteration as end:
        return Chain(tuple(events), None, end.value)
    except RollNeeded as waiting:
        return Chain(tuple(events), waiting.request)
    except ChoiceNeeded as waiting:
        return Chain(tuple(events), waiting.question)
