"""The builder's page that tries a design against the samples of its price."""

from collections.abc import Callable

from ballistic.apps.builder.previews import sheet_for
from ballistic.apps.builder.view import View, section
from ballistic.apps.simulator.runner import Order, Runner
from ballistic.calculators.kit.cars import car_named
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.markup import Content, tag
from ballistic.core.names import listed
from ballistic.core.numbers import yen
from ballistic.garage.car import Car
from ballistic.garage.link import link_code
from ballistic.garage.sheet import Sheet
from ballistic.widgets.screen import Screen

_RIVALS = 4
_GAMES = 20


def rivals_of(car: Car, edition: Edition) -> dict[str, Sheet]:
    """The samples nearest to it in price, the cheapest first. Half the price is as far off as double."""
    cost = max(sheet_for(car, edition).cost, 1)
    sheets = {key: sheet_for(car_named(key, edition), edition) for key in edition.cars}
    others = [key for key, sheet in sheets.items() if sheet.car != car and sheet.cost > 0]
    nearest = sorted(others, key=lambda key: max(sheets[key].cost / cost, cost / sheets[key].cost))[:_RIVALS]
    return {key: sheets[key] for key in sorted(nearest, key=lambda key: sheets[key].cost)}


class Trial(Runner):
    def __init__(self, builder: Screen, car: Callable[[], Car]) -> None:
        super().__init__(builder, self._orders)
        self.car = car

    def page(self, view: View) -> Content:
        rivals = [f"{sheet.car.name} ({yen(sheet.cost)})" for sheet in rivals_of(view.car, view.edition).values()]
        offer = f"Computer veterans play it in {_GAMES} duels against each of the samples nearest its price"
        return section(
            "Try this car",
            tag(
                "p.summary.trial-terms",
                f"{offer}: {listed(rivals)}." if rivals else "This book has no sample to try it against.",
            ),
            bool(rivals) and self.start_button(),
            self.outcome(),
            rule="simulate",
        )

    def _orders(self) -> tuple[Order, ...]:
        edition = self.screen.reader.edition
        if not (rivals := rivals_of(self.car(), edition)):
            raise InputError("This book has no sample to try it against.")
        code = link_code(self.car(), edition)
        # Each has its own dice, so that one run of luck is not counted four times.
        return tuple(Order((code, key), _GAMES, seed=seed) for seed, key in enumerate(rivals, 1))
