"""A car in a fight: its fixed sheet, beside its changing state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from ballistic.combat.state import CarState, Fire, PartState, hands_of
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.lookup import Index
from ballistic.core.names import slug
from ballistic.core.numbers import check_range
from ballistic.core.tables.equipment import Accessory
from ballistic.crew.occupant import Occupant, occupant_of
from ballistic.driving.motion import TIRES, Motion
from ballistic.garage.car import Car, Entry
from ballistic.garage.fitted import Fitted
from ballistic.garage.sheet import Sheet, sheet_of

T = TypeVar("T")


def swapped(values: tuple[T, ...], place: int, value: T) -> tuple[T, ...]:
    """With `value` at that place."""
    return (*values[:place], value, *values[place + 1 :])


@dataclass(frozen=True)
class Combatant:
    """It never changes. For any field with no method of its own: `car.with_state(replace(car.state, hull=0))`."""

    name: str
    sheet: Sheet
    state: CarState

    def with_state(self, state: CarState) -> Self:
        return type(self)(self.name, self.sheet, state)

    def with_part(self, number: int, part: PartState) -> Self:
        return self.with_state(replace(self.state, parts=swapped(self.state.parts, number, part)))

    def used_up(self, number: int) -> Self:
        """With that rocket fired, tank emptied or charge spent."""
        return self.with_part(number, replace(self.state.parts[number], spent=True, armed=False))

    def with_motion(self, motion: Motion) -> Self:
        return self.with_state(replace(self.state, motion=motion))

    def with_fires(self, fires: tuple[Fire, ...]) -> Self:
        return self.with_state(replace(self.state, fires=fires))

    def spending(self, dice: int) -> Self:
        """With that many more of its handling dice spent."""
        return self.with_state(replace(self.state, dice_spent=self.state.dice_spent + dice))

    def with_person(self, place: int, person: Occupant) -> Self:
        person = replace(person, name=self.state.crew[place].name)
        return self.with_state(replace(self.state, crew=swapped(self.state.crew, place, person)))

    def at_most(self, speed: int) -> Self:
        return self.with_motion(self.state.motion.slowed(self.speed - speed)) if speed < self.speed else self

    def halted(self) -> Self:
        """Stopped where it is, with the rest of its move lost."""
        return self.with_state(replace(self.state, move_over=True)).at_most(0)

    def afresh(self) -> Self:
        """Ready for a new event, which may send it to each crash table once."""
        if not (self.state.tables_rolled or self.state.slide_speed):
            return self
        return self.with_state(replace(self.state, tables_rolled=(), slide_speed=0))

    @property
    def motion(self) -> Motion:
        """Its motion as the driving rules take it."""
        factor = min((part.roll_factor for _, part in self.accessories()), default=1)
        return replace(self.state.motion, name=self.name, roll_factor=factor)

    @property
    def speed(self) -> int:
        return self.state.motion.speed

    @property
    def wrecked(self) -> bool:
        return self.state.hull <= 0

    @property
    def junk(self) -> bool:
        return self.state.pieces > 0

    @property
    def driver(self) -> Occupant:
        return self.state.crew[self.state.wheel]

    @property
    def aboard(self) -> tuple[int, ...]:
        return tuple([place for place in range(len(self.state.crew)) if place not in self.state.gone])

    @property
    def driven(self) -> bool:
        return self.driver.conscious and self.state.wheel not in self.state.gone

    def item(self, number: int) -> Fitted:
        check_range("item", number, 0, len(self.sheet.items) - 1)
        return self.sheet.items[number]

    def person(self, place: int) -> Occupant:
        check_range("occupant", place, 0, len(self.state.crew) - 1)
        return self.state.crew[place]

    def who(self, place: int) -> str:
        """What to call an occupant, so that it is clear whose they are."""
        person = self.person(place)
        return f"{self.name}'s {person.role}" if person.name == person.role.title() else f"{person.name} of {self.name}"

    def named(self, place: int) -> Occupant:
        """An occupant, for a rule whose sentences name them."""
        return replace(self.person(place), name=self.who(place))

    def live(self, number: int) -> bool:
        """Is this item still there and working? What a mount holds is lost with it."""
        part = self.state.parts[number]
        mount = self.sheet.items[number].mount
        return part.hp > 0 and not part.spent and (mount is None or self.live(mount))

    def numbers(self, *kinds: str) -> tuple[int, ...]:
        """The places in the sheet of the live items of these kinds."""
        return tuple([n for n, item in enumerate(self.sheet.items) if item.kind in kinds and self.live(n)])

    def accessories(self) -> list[tuple[int, Accessory]]:
        return [(number, part) for number, part in self.sheet.accessories if self.live(number)]

    def seat(self, place: int) -> list[tuple[int, Accessory]]:
        """An occupant's own seat, if it still works. Seats fill in sheet order, and the driver's adds none."""
        fitted = self.sheet.accessories
        if place:
            own = [(n, part) for n, part in fitted for _ in range(part.seats)][place - 1 : place]
        else:
            own = [(n, part) for n, part in fitted if not part.seats]
        return [(n, part) for n, part in own if self.live(n)]

    def skill(self, place: int, skill: str) -> int:
        """A skill, less what a driver loses to a cyberlink that is still new to them."""
        learning = self.state.untrained and place == 0
        lost = sum(part.untrained_skill for _, part in self.accessories()) if learning else 0
        return max(self.person(place).skill(skill) + lost, 0)


def new_state(sheet: Sheet, edition: Edition, *, speed: int = 0) -> CarState:
    facings = sheet.facings.items()
    return CarState(
        motion=Motion(speed, (sheet.tire_hp,) * len(TIRES)),
        start_speed=speed,
        hull=sheet.hp,
        armor=Index((name, facing.hp) for name, facing in facings),
        windows=Index((name, facing.windows.hp) for name, facing in facings if facing.windows),
        wheelguards=Index((name, facing.wheelguards.hp) for name, facing in facings if facing.wheelguards),
        parts=tuple(map(_new_part, sheet.items)),
        crew=tuple(occupant_of(member, edition) for member in sheet.crew),
        hands=tuple(hands_of(member, edition) for member in sheet.crew),
        points_spent=(0,) * len(sheet.crew),
    )


def combatant(sheet: Sheet, edition: Edition, *, speed: int = 0, name: str = "") -> Combatant:
    return Combatant(name or sheet.car.name or "The car", sheet, new_state(sheet, edition, speed=speed))


def bare_car(
    body: str, armor: Mapping[str, Sequence[Entry]], edition: Edition, *, speed: int = 0, **fittings: Any
) -> Combatant:
    """A body and its armor, with no powerplant to hit. The armor given replaces any that the body comes with.

    `fittings` are any other fields of `Car`.
    """
    parts = edition.catalogue
    name = parts.bodies.pick("body", body).name
    layers = {facing: tuple(entries) for facing, entries in armor.items()}
    sheet = sheet_of(Car(slug(body), (Entry(next(iter(parts.motors))),), name, armor=layers, **fittings), edition)
    facings = Index(
        (key, facing._replace(armor=tuple(run for run in facing.armor if not run.built_in)))
        for key, facing in sheet.facings.items()
    )
    return combatant(replace(sheet, facings=facings, powerplant_hit_from=None), edition, speed=speed)


def refuse(reasons: Sequence[object], field: str) -> None:
    """Refuse for these reasons, if there are any. Unlike `chain.forbid`, no referee can overrule it."""
    if reasons:
        raise InputError(" ".join(map(str, reasons)), field)


def _new_part(item: Fitted) -> PartState:
    cans = tuple(lot.armor.hp if lot.armor else 0 for lot in item.lots)
    return PartState(item.hp, item.armor.hp if item.armor else 0, tuple(lot.count for lot in item.lots), cans)
