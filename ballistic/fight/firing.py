"""Which of a car's weapons fire together, and who fires them, where the player has not said."""

from ballistic.combat.car import Combatant
from ballistic.combat.orders import Order, Trigger, bears, shots_ready, why_not
from ballistic.combat.targeting import Sight
from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range
from ballistic.fight.action import has_turn
from ballistic.fight.board import Board


def partners(car: Combatant, number: int, edition: Edition, toward: str | None = None) -> list[int]:
    """A weapon, and then the others that are ready to be fired with it, toward that side or the way that it faces."""
    first = car.item(number)
    side = toward or first.facing or "front"

    def joins(other: int) -> bool:
        item = car.item(other)
        alike = first.kind == "rocket" or (bool(first.link) and item.link == first.link)
        if first.kind == "dispenser":
            return alike
        return alike and bears(item.facing, item.arc, side) and shots_ready(car, Trigger(other), edition) > 0

    others = [other for other in car.numbers(first.kind) if other != number and joins(other)]
    others.sort(key=lambda other: car.item(other).name != first.name)
    return [number, *others][: edition.catalogue.firelink.most]


def order_for(board: Board, name: str, first: Trigger, count: int, by: int | None, toward: str | None = None) -> Order:
    """The `first` weapon and its partners, `count` in all. Out of its own turn, a car's attack is a counter-attack."""
    car = board.car(name)
    ready = partners(car, first.item, board.edition, toward)
    check_range("count", count, 1, len(ready))
    triggers = (first, *(Trigger(number, first.shots) for number in ready[1:count]))
    toward = toward or car.item(first.item).facing
    order = Order(triggers, car.state.wheel if by is None else by, toward, counter=not has_turn(board, car.name))
    car.person(order.by)
    return _by_best_gunner(board, car, order) if by is None and len(car.aboard) > 1 else order


def _by_best_gunner(board: Board, car: Combatant, order: Order) -> Order:
    """Of those who can fire. A tie spares the driver's action points."""
    orders = (order._replace(by=seat) for seat in car.aboard)
    able = [one for one in orders if not why_not(car, one, Sight(), board.road, board.edition)]
    return max(able, key=lambda one: (car.skill(one.by, "gunnery"), one.by != car.state.wheel), default=order)
