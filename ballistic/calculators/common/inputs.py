"""Inputs that many calculators ask for."""

from collections.abc import Callable, Mapping

from ballistic.calculators.kit import Number, Texts
from ballistic.core import limits
from ballistic.core.errors import InputError
from ballistic.core.names import slug

_SLIDER_MPH = 200


def speed_input(
    default: int, name: str = "speed", label: str = "Speed", when: Callable[[Texts], bool] | None = None
) -> Number:
    return Number(name, label, default, 0, limits.MPH, unit="mph", step=5, slider=_SLIDER_MPH, when=when)


def only_for(name: str, *choices: str) -> Callable[[Texts], bool]:
    """A `when` that holds while input `name` is one of `choices`."""
    return lambda texts: slug(texts[name]) in choices


def implied(name: str, choices: Mapping[str, str]) -> Callable[[Texts], Texts]:
    """An `infer` for choice `name`, which goes without saying when just one of the inputs in `choices` is given."""

    def infer(given: Texts) -> Texts:
        found = [key for key in choices if key in given]
        if len(found) > 1 and name not in given:
            raise InputError(f"give only one of {' and '.join(found)}")
        return {name: choices[found[0]]} if found else {}

    return infer
