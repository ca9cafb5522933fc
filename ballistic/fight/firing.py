"""Which of a car's weapons fire together, and who fires them, where the player has not said."""

from ballistic.combat.car import Combatant
from ballistic.combat.orders import Order, Trigger, bears, shots_ready, why_not
from ballistic.combat.targeting import Sight
from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range
from ballistic.fight.action import has_turn
from ballistic.fight.board import Board, item_number


def partners(car: Combatant, number: int, edition: Edition, toward: str | None = None) -> list[int]:
    """A weapon, and then the others that are ready to be fired with it, toward that side or the way that it faces."""
    first, items = car.item(number), car.sheet.items

    def joins(other: int) -> bool:
        item = items[other]
        if first.kind == "dispenser":
            return item.kind == first.kind and bool(first.link) and item.link == first.link
        alike = item.kind == "rocket" if first.kind == "rocket" else bool(first.link) and item.link == first.link
        return (
            alike
            and bears(item.facing, item.arc, toward or first.facing or "front")
            and shots_ready(car, Trigger(other), edition) > 0
        )

    others = [other for other in car.numbers(first.kind) if other != number and joins(other)]
    others.sort(key=lambda other: items[other].name != first.name)
    return [number, *others][: edition.catalogue.firelink.most]


def order_for(
    board: Board,
    car: Combatant,
    weapon: str,
    count: int,
    by: int | None,
    lot: int | None,
    shots: int | None = None,
    toward: str | None = None,
) -> Order:
    """Out of its own turn, a car's attack is a counter-attack."""
    ready = partners(car, item_number(car, weapon), board.edition, toward)
    check_range("count", count, 1, len(ready))
    triggers = tuple(Trigger(number, shots, lot if number == ready[0] else None) for number in ready[:count])
    toward = toward or car.item(ready[0]).facing
    order = Order(triggers, car.state.wheel if by is None else by, toward, counter=not has_turn(board, car.name))
    car.person(order.by)
    return _by_best_gunner(board, car, order) if by is None and len(car.aboard) > 1 else order


def _by_best_gunner(board: Board, car: Combatant, order: Order) -> Order:
    """Of those who can fire. A tie spares the driver's action points."""
    orders = (order._replace(by=seat) for seat in car.aboard)
    able = [one for one in orders if not why_not(car, one, Sight(), board.road, board.edition)]
    return max(able, key=lambda one: (car.skill(one.by, "gunnery"), one.by != car.state.wheel), default=order)
