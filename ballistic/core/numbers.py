"""Reading, rounding and writing exact numbers."""

import re
from fractions import Fraction
from typing import Annotated

from ballistic.core import limits
from ballistic.core.errors import InputError
from ballistic.core.names import quoted

Exact = int | Fraction
# For a table's fields: the least value that a file may give, and then any greatest.
Positive = Annotated[int, 1]
Amount = Annotated[int, 0]
# What is drawn, counted through or multiplied out needs a ceiling, or a slip of the finger could hang a phone.
Count = Annotated[int, 0, limits.COUNT]
Size = Annotated[int, 1, limits.COUNT]
Shift = Annotated[int, -limits.COUNT, limits.COUNT]
Factor = Annotated[Fraction, 0, limits.FACTOR]
Mph = Annotated[int, 1, limits.MPH]
Proportion = Annotated[Fraction, 0, 1]

_NUMBER = re.compile(r"[+-]?(\d+/\d+|\d+(\.\d*)?|\.\d+)")
# Thousands set off by commas, spaces or apostrophes, or by points where a comma or a second point shows that they are.
_THOUSANDS = re.compile(
    r"[+-]?[1-9]\d{0,2}(?P<mark>[,\s'’]|\.(?=\d{3}[.,]))\d{3}((?P=mark)\d{3})*((?!(?P=mark))[.,]\d*)?"
)
_DECIMAL_COMMA = re.compile(r"[+-]?(0,\d+|\d+,(\d{1,2}|\d{4,}))")
# 1.500 is one and a half in London and fifteen hundred in Berlin.
_AMBIGUOUS = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}")


def read_exact(text: str) -> Fraction:
    """A number typed as 12, 1,500, 1 500, ¥1,500, 0.25, 0,25 or 5/12."""
    typed = _bare(text)
    if _AMBIGUOUS.fullmatch(typed) and typed.endswith("0"):
        raise InputError(f"{quoted(text)} is ambiguous; write {typed.replace('.', '')} or {decimal(Fraction(typed))}")
    if thousands := _THOUSANDS.fullmatch(typed):
        typed = typed.replace(thousands["mark"], "").replace(",", ".")
    elif _DECIMAL_COMMA.fullmatch(typed):
        typed = typed.replace(",", ".")
    if not _NUMBER.fullmatch(typed):
        raise InputError(f"{quoted(text)} is not a number")
    if len(typed) > limits.DIGITS:
        raise InputError(f"{quoted(text)} is longer than the limit of {limits.DIGITS} digits")
    try:
        return Fraction(typed)
    except ZeroDivisionError:
        raise InputError(f"{quoted(text)} divides by zero") from None


def read_whole(text: str) -> int:
    if text.isdecimal() and len(text) <= limits.DIGITS:
        return int(text)
    # 12,00 may be twelve, or a slip for 1,200.
    if _AMBIGUOUS.fullmatch(_bare(text)) or _DECIMAL_COMMA.fullmatch(_bare(text)):
        raise InputError(f"{quoted(text)} is ambiguous; write a whole number with no point or comma")
    number = read_exact(text)
    if number.denominator != 1:
        raise InputError(f"{quoted(text)} is not a whole number")
    return number.numerator


def _bare(text: str) -> str:
    """Without a yen sign at either end, and with a plain minus."""
    typed = text.strip().replace("−", "-").replace("–", "-")
    return re.sub(r"^([+-]?)[¥￥]\s?|\s?[¥￥]$", r"\1", typed)


def check_range(name: str, value: Exact, low: Exact, high: Exact) -> None:
    """Refuse `value` as input `name` unless it is from `low` to `high`."""
    if not low <= value <= high:
        raise InputError(f"{name} must be from {decimal(low)} to {decimal(high)}, not {decimal(value)}", name)


def nearest(value: Exact, step: int = 1) -> int:
    """The nearest multiple of `step`; halves go up."""
    return _half_up(*value.as_integer_ratio(), step) * step


def _half_up(above: int, below: int, step: int = 1) -> int:
    """In whole numbers, since fractions are slow and every sentence has a figure in it."""
    return (2 * above + below * step) // (2 * below * step)


def down_to(value: Exact, step: int) -> int:
    """The highest multiple of `step` that `value` reaches."""
    return value // step * step


def steps_begun(value: Exact, step: int) -> int:
    """How many steps there are in `value`, when part of one counts in full."""
    return -(-value // step)


def stepped(value: Exact, step: int, taps: int) -> int:
    """Where taps on + (or on −, if negative) take a number. Each goes to the next multiple of `step`: 42, 45, 50."""
    start = value // step if taps > 0 else steps_begun(value, step)
    return (start + taps) * step


def rounding(exact: Exact, used: int) -> str:
    """What working says after a rounded figure: " (rounded down from 7.5)", or nothing if rounding changed nothing."""
    return "" if used == exact else f" (rounded {'down' if used < exact else 'up'} from {decimal(exact)})"


def decimal(value: Exact, places: int = 2) -> str:
    """1,234.5: at most `places` decimals, with a true minus sign."""
    if isinstance(value, int):
        return f"{value:,}".replace("-", "−")
    above, below = value.as_integer_ratio()
    whole, part = divmod(_half_up(abs(above) * 10**places, below), 10**places)
    digits = f"{whole:,}.{part:0{places}}".rstrip("0").rstrip(".")
    return f"−{digits}" if above < 0 and digits != "0" else digits


def signed(value: Exact) -> str:
    return f"+{decimal(value)}" if value > 0 else decimal(value)


def yen(value: Exact) -> str:
    digits = decimal(abs(Fraction(value)))
    return f"{'−' if value < 0 else ''}¥{digits}{'0' if digits[-2:-1] == '.' else ''}"


def percent(chance: Exact) -> str:
    """A chance, never rounded into a false certainty."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    if Fraction(999, 1000) < chance < 1:
        return ">99.9%"
    return f"{decimal(chance * 100, 1)}%"


def multiplies(factor: Exact, what: str) -> str:
    """What a factor does: "doubles the damage", "multiplies the damage by 1.5"."""
    verbs: dict[Exact, str] = {Fraction(1, 2): "halves", 1: "does not change", 2: "doubles", 3: "triples"}
    return f"{verbs[factor]} {what}" if factor in verbs else f"multiplies {what} by {decimal(factor, 3)}"


def counted(count: Exact, one: str, many: str = "") -> str:
    """1 die, 2 dice."""
    return f"{decimal(count)} {one if count == 1 else many or one + 's'}"
