"""The tuner: the best legal car for a budget, around the parts that a player keeps."""

import sys
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from ballistic.advice.demands import AIMS, Demands
from ballistic.advice.options import Option, fittest
from ballistic.advice.search import Search, Stock
from ballistic.advice.shop import Shop, plants
from ballistic.core.edition import Edition
from ballistic.core.names import uncapitalized
from ballistic.core.numbers import counted, yen
from ballistic.core.work import Work, finish, stretch
from ballistic.garage.car import Car
from ballistic.garage.reading import checked
from ballistic.garage.sheet import Sheet, sheet_of

_HALF = Fraction(1, 2)
_ALL = Fraction(1)


class Tuned(NamedTuple):
    """`cars` is the trade-off, from the most of the aim to the most of the other, each the cheapest with its figures.

    If there are none, `unmet` is the demand at fault ("budget", an aim, or "parts") and `why` explains.
    """

    cars: tuple[Sheet, ...]
    searched: tuple[str, ...]
    unmet: str = ""
    why: str = ""


def tune(car: Car, demands: Demands, edition: Edition) -> Tuned:
    return finish(tuning(car, demands, edition))


def tuning(car: Car, demands: Demands, edition: Edition) -> Work[Tuned]:
    """`tune`, in steps of a few milliseconds."""
    shop = Shop(checked(car, edition), demands, edition)
    if shop.faults:
        return Tuned((), (), "parts", f"The parts that are kept break a rule. {' '.join(dict.fromkeys(shop.faults))}")
    stock = yield from _stock(shop)
    search = Search(stock, demands.budget, (demands.aim, demands.against), demands.least, edition)
    points = yield from stretch(search.run(), _HALF, _ALL)
    searched = tuple(_searched(shop))
    if not points:
        return Tuned((), searched, *(yield from stretch(_unmet(stock, shop), _ALL, _ALL)))
    return Tuned(tuple(sheet_of(shop.built(point.option), edition) for point in points), searched)


def _stock(shop: Shop) -> Work[Stock]:
    """Each list is made only if those before it have something, so the refusals left are the ones that matter."""
    stock = Stock(shop.equipment, list(shop.frames()), {}, [], {})
    if not stock.frames:
        return stock
    shop.refusals.clear()
    found: dict[bool, list[Option]] = {}
    for number, (electric, options) in enumerate(plants(shop, max(frame.bay for frame in stock.frames))):
        found.setdefault(electric, []).extend(options)
        yield _HALF * Fraction(number, number + len(shop.parts.engines) + 1)
    if not found:
        if not (shop.pinned("powerplant") and shop.pinned("upgrades") and shop.refusals):
            shop.refusals[:] = ["No powerplant both fits the engine bay and suits the pins."]
        return stock._replace(frames=[])
    shop.refusals.clear()
    stock = stock._replace(plants={kind: fittest(options) for kind, options in found.items()})
    stock = stock._replace(running_gear=shop.running_gear())
    if not stock.running_gear:
        return stock._replace(frames=[])
    shop.refusals.clear()
    # Bodies with the same built-in armor take the same layers.
    own = {frame.body: shop.parts.bodies[frame.body].built_in_armor for frame in stock.frames}
    examples = {layers: body for body, layers in own.items()}
    armor: dict[tuple[str, ...], list[Option]] = {layers: [] for layers in examples}
    for mixes in shop.armor_mixes():
        for layers, body in examples.items():
            armor[layers] += filter(None, (shop.armor_on(body, mix) for mix in mixes))
            yield _HALF
    if any(armor.values()):
        shop.refusals.clear()
    armor = {layers: fittest(options) for layers, options in armor.items()}
    return stock._replace(armor={body: armor[layers] for body, layers in own.items()})


def _unmet(stock: Stock, shop: Shop) -> Work[tuple[str, str]]:
    """Takes the demands in turn, and names the first that cannot join those before it."""
    demands = shop.demands
    cheapest = yield from Search(stock, sys.maxsize, (), {}, shop.edition).run()
    if not cheapest:
        cause = shop.refusals[0] if shop.refusals else "They are too heavy or too big for any powerplant."
        return "parts", f"No legal car has the parts that are kept, at any price. {cause}"
    if cheapest[0].cost > demands.budget:
        price = yen(sheet_of(shop.built(cheapest[0].option), shop.edition).cost)
        return "budget", f"The budget is too small. The cheapest legal car with the parts that are kept costs {price}."
    met: dict[str, int] = {}
    for aim, least in demands.least.items():
        most = (yield from Search(stock, demands.budget, (aim, aim), met, shop.edition).run())[0].aim
        if most < least:
            beside = " and ".join(f"{uncapitalized(AIMS[other])} {n}" for other, n in met.items())
            terms = f"{yen(demands.budget)}, with {beside}," if beside else yen(demands.budget)
            return aim, f"{AIMS[aim]} {least} cannot be met. The most for {terms} is {most}."
        met[aim] = least
    raise AssertionError("every demand was met, though no car was found")


def _searched(shop: Shop) -> Iterator[str]:
    parts = shop.parts
    facings = ", ".join(shop.demands.facings)
    engines = len(shop.on_sale(parts.engines))
    motors = len(shop.on_sale(parts.motors))
    tank = f"{counted(shop.fuel.count, 'gallon')} in a {parts.fuel_tanks[shop.fuel.id].name.lower()}"
    needed = ", ".join(parts.upgrades[entry.id].name for entry in shop.upgrades)
    choices = {
        "body": f"any of {len(shop.on_sale(parts.bodies))}",
        "chassis": f"any of {len(shop.on_sale(parts.chassis))}",
        "powerplant": f"any of {counted(engines, 'engine')}, with {tank}, or any mix of {counted(motors, 'motor')}"
        " that fits, with no component armor",
        "upgrades": "every legal set, counting no boost or spooled turbo"
        + (f"; {needed} stays, as other parts need it" if needed else ""),
        "suspension": f"any of {len(shop.on_sale(parts.suspensions))}, with every legal set of add-ons",
        "tires": f"any of {len(shop.on_sale(parts.tires))}, with every legal set of add-ons",
        "armor": f"every legal mix of {counted(len(shop.on_sale(parts.materials)), 'material')}, the same on each"
        f" chosen facing ({facings})",
    }
    for pin, choice in choices.items():
        yield f"{pin.title()}: {'pinned' if shop.pinned(pin) else choice}."
    yield (
        "Kept as they are: weapons, accessories, crew, body option, layout, windows, wheelguards, armor treatments"
        " and any other facing. Hull HP, tire HP, DV and range are not weighed."
    )
    if shop.skipped:
        yield f"Not tried, as they need or rule out an upgrade: {', '.join(dict.fromkeys(shop.skipped))}."
    rows = list(parts.performance.rows.values())
    lines = [*zip(*rows, strict=True), *(row[::-1] for row in rows)]
    steps = (step for line in lines for cells in pairwise(line) for step in zip(*cells, strict=True))
    if any(better < worse for worse, better in steps):
        yield "This edition's table sometimes rewards less power or more weight, so a better car may have been missed."
