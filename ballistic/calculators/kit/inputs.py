"""Typed inputs. One declaration gives a control, a link parameter, a command-line option and their checks.

All three hold an input as the text that was typed, and `read` turns that into a value.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction

from ballistic.core import limits
from ballistic.core.dice import D6, Die, RealDice, read_entries
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import slug, unknown
from ballistic.core.numbers import decimal, read_exact, read_whole, stepped
from ballistic.core.structure import read_flag

Texts = Mapping[str, str]
Options = Mapping[str, str] | Callable[[Edition], Mapping[str, str]]
# A refusal lists the valid choices if there are no more than this.
_LISTED = 30
# More than can be typed, for a number whose limits are the rules' to enforce.
UNLIMITED: int = 10**limits.DIGITS


@dataclass(eq=False)
class Input:
    """A field of any screen. `plain` is its value until one is given. If that is blank, it may be left as None.

    `when` hides an input that the others make pointless, and `group` folds it away under that heading.
    """

    name: str
    label: str
    plain: object
    _: KW_ONLY
    when: Callable[[Texts], bool] | None = None
    group: str = ""
    unit: str = ""

    @property
    def default(self) -> str:
        """The plain value, as it would be typed."""
        return as_text(self.plain)

    def applies(self, texts: Texts) -> bool:
        return self.when is None or self.when(texts)

    def read(self, text: str, edition: Edition) -> object:
        if text.strip():
            return self.parse(text, edition)
        if self.default:
            raise InputError("needs a value")
        return None

    def parse(self, text: str, edition: Edition) -> object:
        raise NotImplementedError

    def setting(self, text: str, edition: Edition) -> str:
        """Its label and value in words, or "" at its plain value."""
        if text == self.default:
            return ""
        try:
            value = self.read(text, edition)
        except InputError:
            return f"{self.label}: {text.strip() or 'blank'}"
        # House rules can take away the plain choice.
        with suppress(InputError):
            if value == self.read(self.default, edition):
                return ""
        return self.worded(text, edition)

    def worded(self, text: str, edition: Edition) -> str:
        return f"{self.label}: {text.strip()}"


@dataclass(eq=False)
class Number(Input):
    """A whole number, or with `exact` any fraction.

    `slider` is the top of a slider that moves by `step`, and `shortcuts` labels the values that are a tap away.
    """

    plain: object = None
    low: int = 0
    high: int = UNLIMITED
    _: KW_ONLY
    step: int = 1
    slider: int | None = None
    exact: bool = False
    shortcuts: Mapping[str, str] | None = None

    def parse(self, text: str, edition: Edition) -> int | Fraction:
        value = self._typed(text)
        if not self.low <= value <= self.high:
            span = f"{decimal(self.low)} to {decimal(self.high)} {self.unit}".strip()
            raise InputError(f"must be from {span}, not {text.strip()}")
        return value

    def worded(self, text: str, edition: Edition) -> str:
        space = "" if self.unit in ("", "°", "%") else " "
        return f"{self.label}: {decimal(self._typed(text))}{space}{self.unit}"

    def stepped(self, text: str, steps: int) -> str:
        """The text after a tap on − or +, which moves to the next multiple of the step."""
        try:
            value = self._typed(text)
        except InputError:
            return self.default or str(max(self.low, 0))
        return str(min(self.high, max(self.low, stepped(value, self.step, steps))))

    def _typed(self, text: str) -> int | Fraction:
        bare = text.strip().lower().removesuffix(self.unit.lower())
        return read_exact(bare) if self.exact else read_whole(bare)


@dataclass(eq=False)
class Choice(Input):
    """One id out of `choices`, which maps ids to labels and may depend on the edition."""

    choices: Options

    def options(self, edition: Edition) -> Mapping[str, str]:
        """The label of each id, in this edition."""
        return self.choices(edition) if callable(self.choices) else self.choices

    def parse(self, text: str, edition: Edition) -> str:
        options = self.options(edition)
        if slug(text) not in options:
            raise InputError(unknown("choice", text, options, listing=len(options) <= _LISTED))
        return slug(text)

    def worded(self, text: str, edition: Edition) -> str:
        return f"{self.label}: {self.options(edition)[self.parse(text, edition)]}"


@dataclass(eq=False)
class Menu(Choice):
    """A choice that is a menu, however few its options. A `narrow` one takes half a row, however long they are."""

    narrow: bool = False


class Buttons(Choice):
    """A choice with a button for each option, unless there are very many."""


@dataclass(eq=False)
class ButtonRows(Input):
    """One option out of several `rows` of buttons, by their titles. The row of other targets has none."""

    rows: Mapping[str, Mapping[str, str]]


class Several(Choice):
    """Any of `options`, typed with commas between. It reads as a tuple of ids."""

    def read(self, text: str, edition: Edition) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.parse(word, edition) for word in text.split(",") if word.strip()))

    def worded(self, text: str, edition: Edition) -> str:
        chosen = ", ".join(self.options(edition)[key] for key in self.read(text, edition))
        return f"{self.label}: {chosen or 'none'}"

    def toggled(self, text: str, key: str, on: bool, edition: Edition) -> str:
        """The text after one option is ticked or cleared."""
        chosen = set(map(slug, text.split(",")))
        return ",".join(known for known in self.options(edition) if (on if known == key else known in chosen))


@dataclass(eq=False)
class AnyCar(Input):
    """A sample's id or a car's link code, which reads as a `Car`. If it has a `blank` label, it may be left as None.

    A form offers the reader's saved cars and a command takes a file, but both pass the car on as its code, so that a
    link needs neither.
    """

    plain: object = ""
    _: KW_ONLY
    blank: str = ""

    def read(self, text: str, edition: Edition) -> object:
        # Only the pages that take a car pay for importing the garage.
        from ballistic.calculators.kit.cars import car_named

        if not text.strip() and not self.blank:
            raise InputError("needs a car")
        return car_named(text.strip(), edition) if text.strip() else None

    def worded(self, text: str, edition: Edition) -> str:
        from ballistic.calculators.kit.cars import car_named

        name = (car_named(text.strip(), edition).name or "an unnamed car") if text.strip() else self.blank
        return f"{self.label}: {name}"


@dataclass(eq=False)
class Flag(Input):
    """Yes or no. It starts as no."""

    plain: object = field(default=False, init=False)

    def parse(self, text: str, edition: Edition) -> bool:
        return read_flag(text)

    def worded(self, text: str, edition: Edition) -> str:
        return self.label


@dataclass(eq=False)
class Text(Input):
    """Anything that `reader` can read, with the `usual` values a tap away.

    `spoken` is its name to a screen reader, where the label would not be enough.
    """

    plain: object = ""
    reader: Callable[[str, Edition], object] | None = None
    _: KW_ONLY
    usual: Callable[[Edition], Iterable[str]] = field(default=lambda _: ())
    wide: bool = True
    lines: int = 1
    keyboard: str = "text"
    spoken: str = ""

    def parse(self, text: str, edition: Edition) -> object:
        return self.reader(text, edition) if self.reader else text


@dataclass(eq=False)
class Rolls(Input):
    """The dice pad. It reads as `RealDice`, and offers whichever roll they were left waiting for.

    With `at_once`, "Roll for me" makes every roll that is left. A `seldom` pad is hidden until there is a use for it.
    """

    name: str = field(default="roll", init=False)
    label: str = "Dice"
    plain: object = field(default="", init=False)
    _: KW_ONLY
    die: Die = D6
    at_once: bool = False
    seldom: bool = False

    def read(self, text: str, edition: Edition) -> RealDice:
        return RealDice(*read_entries(text, self.die), die=self.die)


def as_text(value: object) -> str:
    """A Python value as it would be typed."""
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case list() | tuple():
            return ",".join(map(str, value))
    return str(value)
