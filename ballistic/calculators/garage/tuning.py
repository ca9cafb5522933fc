"""How a tune reads, in the builder, the book and a terminal."""

from collections.abc import Iterable, Mapping

from ballistic.advice.demands import AIMS, Demands
from ballistic.advice.tuner import Tuned
from ballistic.calculators.kit import Chart
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, decimal, yen
from ballistic.core.tables.parts import Part
from ballistic.garage.car import Car, Entry
from ballistic.garage.sheet import Sheet

_UNITS = {"top-speed": "{} mph", "acceleration": "accel. {}", "handling": "handling {}", "armor": "{} armor HP"}


def figures_of(sheet: Sheet, demands: Demands, aims: Iterable[str]) -> str:
    figures = demands.figures(sheet)
    return ", ".join(_UNITS[aim].format(decimal(figures[aim])) for aim in aims)


def gist(sheet: Sheet, demands: Demands) -> tuple[str, str]:
    """A car's figures for the two aims, and then its cost and its others."""
    aims = demands.aim, demands.against
    rest = figures_of(sheet, demands, (aim for aim in AIMS if aim not in aims))
    return figures_of(sheet, demands, aims), f"{yen(sheet.cost)}, {rest}"


def recipe(car: Car, demands: Demands, edition: Edition) -> str:
    """The parts that the tuner can choose."""
    parts = edition.catalogue

    def named(entries: Iterable[Entry], known: Mapping[str, Part]) -> list[str]:
        return [(f"{e.count}\xa0×\xa0" if e.count > 1 else "") + known[e.id].name for e in entries if e.id in known]

    names = [parts.bodies[car.body].name, parts.chassis[car.chassis].name]
    names += named(car.powerplant, {**parts.motors, **parts.engines}) + named(car.upgrades, parts.upgrades)
    names.append(parts.suspensions[car.suspension.id].name)
    names += [parts.suspension_modifiers[key].name for key in car.suspension.modifiers]
    names += parts.tires[car.tires.id].name, *(parts.tire_modifiers[key].name for key in car.tires.modifiers)
    if "armor" not in demands.pins:
        names.append(" + ".join(named(car.armor.get(demands.facings[0], ()), parts.materials)) or "no added armor")
    return ", ".join(names)


def verdict(tuned: Tuned, demands: Demands) -> str:
    if not tuned.cars:
        return tuned.why
    best = f"Best for {yen(demands.budget)}, of the choices searched: {gist(tuned.cars[0], demands)[0]}."
    if others := len(tuned.cars) - 1:
        return f"{best} {counted(others, 'other car trades', 'other cars trade')} one for the other."
    return f"{best} It is the best at both, so there is nothing to trade."


def trade_off(tuned: Tuned, demands: Demands, chosen: Car | None = None) -> Chart:
    rows: list[dict[str, str | float]] = []
    for number, sheet in enumerate(tuned.cars, 1):
        figures = demands.figures(sheet)
        place = {"up": figures[demands.aim], "across": figures[demands.against], "marked": sheet.car == chosen}
        button = f'[data-name="tune:open"][data-value="{number}"]'
        rows.append({"label": number, "text": gist(sheet, demands)[0], "taps": button, **place})
    return Chart("advice.trade_off", f"{AIMS[demands.aim]} (up) against {AIMS[demands.against]} (across)", rows)
