"""What a player asks of the tuner."""

from collections.abc import Mapping
from dataclasses import dataclass

from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.names import check_known
from ballistic.core.numbers import decimal
from ballistic.core.tables.parts import FACINGS, SIDES
from ballistic.garage.sheet import Sheet

AIMS = {"top-speed": "Top speed", "acceleration": "Acceleration", "handling": "Handling dice", "armor": "Armor HP"}
PINS = ("body", "chassis", "powerplant", "upgrades", "suspension", "tires", "armor")


@dataclass(frozen=True)
class Demands:
    """The most `aim` for the budget, traded `against` another, with at `least` so much of any.

    Armor is the HP of the weakest of the `facings`. What is named in `pins` stays as it is on the car.
    """

    budget: int
    aim: str = "top-speed"
    against: str = "armor"
    least: Mapping[str, int] = Index()
    pins: tuple[str, ...] = ()
    facings: tuple[str, ...] = SIDES

    def __post_init__(self) -> None:
        for field, names, known in (
            ("aim", (self.aim, self.against, *self.least), AIMS),
            ("pin", self.pins, PINS),
            ("facing", self.facings, FACINGS),
        ):
            for name in names:
                check_known(field, name, known, field)
        for name, figure in ("budget", self.budget), *self.least.items():
            if figure < 0:
                raise InputError(f"{name} must be 0 or more, not {decimal(figure)}", name)
        if self.aim == self.against:
            raise InputError("Choose two different aims to trade against each other", "against")
        if not self.facings:
            raise InputError("Choose at least one facing to armor", "facings")
        object.__setattr__(self, "least", Index((aim, self.least[aim]) for aim in AIMS if self.least.get(aim)))
        object.__setattr__(self, "pins", tuple(pin for pin in PINS if pin in self.pins))
        object.__setattr__(self, "facings", tuple(facing for facing in FACINGS if facing in self.facings))

    def figures(self, sheet: Sheet) -> dict[str, int]:
        """A car's figure for each aim."""
        armor = min(sheet.facings[facing].hp for facing in self.facings)
        return dict(zip(AIMS, (sheet.top_speed, sheet.acceleration, sheet.handling_dice, armor), strict=True))
