"""A fight's state beside its edition, which is what an action reads and changes."""

from typing import NamedTuple, Self

from ballistic.combat.ability import has_power
from ballistic.combat.car import Combatant, swapped
from ballistic.combat.damage import harmed
from ballistic.combat.state import Held
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import memoized, replace
from ballistic.core.names import slug, unknown
from ballistic.crew.occupant import Occupant
from ballistic.driving.conditions import Conditions
from ballistic.fight.positions import Arena, Token
from ballistic.fight.state import Books, Entrant, Laid, State, Walker
from ballistic.garage.link import read_link
from ballistic.garage.sheet import Sheet, work_out


@memoized(64)
def sheet_for(code: str, edition: Edition) -> Sheet:
    return work_out(read_link(code, edition), edition)


_conditions = memoized(16)(Conditions)


class Board(NamedTuple):
    """Cars and pedestrians are found by name."""

    state: State
    edition: Edition

    @property
    def road(self) -> Conditions:
        return _conditions(self.state.night, self.state.weather, self.state.terrain)

    @property
    def cars(self) -> tuple[Combatant, ...]:
        return tuple(map(self._combatant, self.state.cars))

    @property
    def arena(self) -> Arena:
        if not self.state.arena:
            raise InputError("This fight has no arena, so nothing in it has a position.")
        return self.state.arena

    def token(self, name: str) -> Token:
        for token in self.arena.tokens:
            if token.name == name:
                return token
        raise InputError(unknown("name", name, self.state.names), "car")

    def with_arena(self, arena: Arena) -> Self:
        return self.with_state(replace(self.state, arena=arena))

    def with_token(self, token: Token) -> Self:
        """In place of the one with the same name."""
        tokens = tuple(token if old.name == token.name else old for old in self.arena.tokens)
        return self.with_arena(replace(self.arena, tokens=tokens))

    def entrant(self, name: str) -> Entrant:
        for entrant in self.state.cars:
            if entrant.name == name:
                return entrant
        names = [car.name for car in self.state.cars]
        raise InputError(unknown("car", name, names) if name else "Choose a car.", "car")

    def car(self, name: str) -> Combatant:
        return self._combatant(self.entrant(name))

    def on_foot(self, name: str) -> Walker | None:
        for walker in self.state.walkers:
            if walker.name == name:
                return walker
        return None

    def walker(self, name: str) -> Walker:
        if not (walker := self.on_foot(name)):
            raise InputError(f"{name} is not on foot." if name else "Choose someone on foot.", "who")
        return walker

    def person(self, name: str, seat: int) -> Occupant:
        """A pedestrian, or whoever has that seat in a car."""
        if walker := self.on_foot(name):
            return walker.person
        car = self.car(name)
        if seat in car.state.gone:
            raise InputError(f"{car.who(seat)} is not in the car.", "seat")
        return car.named(seat)

    def side_of(self, name: str) -> str:
        """The car that a pedestrian came from, or else the name itself."""
        walker = self.on_foot(name)
        return walker.car if walker and walker.car else name

    def hands(self, name: str, seat: int) -> tuple[Held, ...]:
        if walker := self.on_foot(name):
            return walker.hands
        self.person(name, seat)
        return self.car(name).state.hands[seat]

    def held(self, name: str, seat: int, hand: int) -> Held:
        if not 0 <= hand < len(hands := self.hands(name, seat)):
            raise InputError(f"{self.person(name, seat).name} has no such weapon.", "hand")
        return hands[hand]

    def with_state(self, state: State) -> Self:
        return type(self)(state, self.edition)

    def afresh(self) -> Self:
        """Ready for a new event, which may send any car to each crash table once."""
        board = self
        for entrant in self.state.cars:
            if entrant.state.tables_rolled or entrant.state.slide_speed:
                board = board.with_car(self._combatant(entrant).afresh())
        return board

    def with_entrant(self, entrant: Entrant) -> Self:
        """In place of the one with the same name."""
        cars = tuple(entrant if old.name == entrant.name else old for old in self.state.cars)
        return self.with_state(replace(self.state, cars=cars))

    def with_walker(self, walker: Walker) -> Self:
        """In place of the one with the same name."""
        walkers = tuple(walker if old.name == walker.name else old for old in self.state.walkers)
        return self.with_state(replace(self.state, walkers=walkers))

    def with_laid(self, laid: tuple[Laid, ...]) -> Self:
        return self.with_state(replace(self.state, laid=laid))

    def with_books(self, name: str, books: Books) -> Self:
        return self.with_entrant(replace(self.entrant(name), books=books))

    def with_car(self, car: Combatant, hit_by: str = "") -> Self:
        """With `hit_by`, any harm that it has taken is to that one's credit."""
        old = self.car(car.name)
        entrant = replace(self.entrant(car.name), state=car.state)
        if car.junk and not old.junk:
            entrant = replace(entrant, remains=None)
        if hit_by and self.side_of(hit_by) != car.name and fighting(old) and harmed(old, car):
            helpless = not can_move(old) and not can_fire(old)
            entrant = replace(entrant, hit_by=hit_by, on_foot=bool(self.on_foot(hit_by)), helpless=helpless)
        return self.with_entrant(entrant)

    def with_held(self, name: str, seat: int, hand: int, held: Held) -> Self:
        hands = swapped(self.hands(name, seat), hand, held)
        if walker := self.on_foot(name):
            return self.with_walker(replace(walker, hands=hands))
        car = self.car(name)
        return self.with_car(car.with_state(replace(car.state, hands=swapped(car.state.hands, seat, hands))))

    def with_deed(self, name: str, deed: str) -> Self:
        """A line of fame for that car, or for the car that a pedestrian came from."""
        side = self.side_of(name)
        if self.on_foot(side) or deed in self.entrant(side).deeds:
            return self
        entrant = self.entrant(side)
        return self.with_entrant(replace(entrant, deeds=(*entrant.deeds, deed)))

    def with_person(self, name: str, seat: int, person: Occupant, hit_by: str = "") -> Self:
        if walker := self.on_foot(name):
            blamed = hit_by and person.hp < walker.person.hp
            return self.with_walker(replace(walker, person=person, hit_by=hit_by if blamed else walker.hit_by))
        return self.with_car(self.car(name).with_person(seat, person))

    def unused_name(self, wanted: str) -> str:
        names = [wanted, *(f"{wanted} {number}" for number in range(2, len(self.state.names) + 2))]
        return next(name for name in names if name not in self.state.names)

    def _combatant(self, entrant: Entrant) -> Combatant:
        return Combatant(entrant.name, sheet_for(entrant.code, self.edition), entrant.state)


def fighting(car: Combatant) -> bool:
    """Is it unbeaten?"""
    return not car.wrecked and any(car.state.crew[seat].conscious for seat in car.aboard)


def can_move(car: Combatant) -> bool:
    return not car.wrecked and (car.speed > 0 or (has_power(car) and car.state.motion.upright))


def can_fire(car: Combatant) -> bool:
    guns = (number for number in car.numbers("gun") if any(car.state.parts[number].rounds))
    return fighting(car) and not car.state.foam_hp and bool([*guns, *car.numbers("rocket")])


def item_number(car: Combatant, item: str) -> int:
    """An item's place in the sheet, from that number or from its id. Of several alike, the first that is left."""
    if item.isascii() and item.isdigit() and len(item) < 6:
        car.item(int(item))
        return int(item)
    if not (numbers := [number for number, fitted in enumerate(car.sheet.items) if fitted.id == slug(item)]):
        ids = dict.fromkeys(fitted.id for fitted in car.sheet.items)
        raise InputError(unknown("item", item, ids) if item else "Choose an item.", "item")
    return next(filter(car.live, numbers), numbers[0])
