"""From what a control reports to the car that it asks for."""

from ballistic.apps.builder.previews import sheet_for
from ballistic.calculators.kit.inputs import Number
from ballistic.core import numbers
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.garage.car import Car
from ballistic.garage.editing import held, put, split, step_of

_LEAST = {"count": 1, "rof": 1, "armor": 0}


def read_budget(text: str) -> int | None:
    if not (digits := text.strip().removeprefix("¥")):
        return None
    if (budget := numbers.read_whole(digits)) < 0:
        raise InputError("A budget cannot be less than nothing")
    return budget


def with_setting(car: Car, path: str, text: str, edition: Edition) -> Car:
    above, name = split(path)
    if split(above)[1] == "skills":
        levels = _skills(car, path, edition) | {name: _whole(text, 0)}
        # With no skills at all, a character would have the usual ones.
        return put(car, above, {key: level for key, level in levels.items() if level} or {name: 0})
    if name in _LEAST:
        return put(car, path, _whole(text, _LEAST[name]))
    if name == "insulated":
        return put(car, path, text == "yes")
    return put(car, path, None if name == "in" and not text else text)


def stepped(car: Car, path: str, steps: int, edition: Edition) -> Car:
    """After a tap on − or +. Ammunition goes by the box."""
    above, name = split(path)
    value = _skills(car, path, edition)[name] if split(above)[1] == "skills" else held(car, path)
    step = step_of(car, above, edition) if name == "count" else 1
    field = Number(path, name, value, _LEAST.get(name, 0), step=step)
    return with_setting(car, path, field.stepped(field.default, steps), edition)


def _skills(car: Car, path: str, edition: Edition) -> dict[str, int]:
    held(car, path)
    return dict(sheet_for(car, edition).crew[int(path.split(".")[1])].skills)


def _whole(text: str, least: int) -> int:
    if not text.strip():
        raise InputError("Type a number")
    if (number := numbers.read_whole(text)) < least:
        raise InputError(f"It must be {least} or more")
    return number
