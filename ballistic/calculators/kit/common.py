"""Inputs that many calculators ask for."""

from collections.abc import Callable

from ballistic.calculators.kit.inputs import Number, Texts
from ballistic.core import limits
from ballistic.core.names import slug

_SLIDER_MPH = 200


def speed_input(
    default: int, name: str = "speed", label: str = "Speed", when: Callable[[Texts], bool] | None = None
) -> Number:
    return Number(name, label, default, 0, limits.MPH, unit="mph", step=5, slider=_SLIDER_MPH, when=when)


def only_for(name: str, *choices: str) -> Callable[[Texts], bool]:
    """A `when` that holds while input `name` is one of `choices`."""
    return lambda texts: slug(texts[name]) in choices
