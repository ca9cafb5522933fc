"""The lines of the fame table that a fight itself shows. The rest are the referee's to add."""

from collections import Counter

from ballistic.core.lookup import Index
from ballistic.crew.fame import victim_event
from ballistic.fight.board import Board, fighting


def deeds_of(board: Board, name: str) -> Index[int]:
    car = board.car(name)
    walkers = {walker.seat: walker for walker in board.state.walkers if walker.car == name}
    found = Counter[str | None]()
    for entrant in board.state.cars:
        if entrant.hit_by in (name, *(it.name for it in walkers.values())) and not fighting(board.car(entrant.name)):
            found["kills" if entrant.hit_by == name else "foot-kills"] += 1
            found[victim_event(entrant.books.fame, board.edition)] += 1
    driver = walkers[0].person if 0 in walkers else car.person(0)
    if car.wrecked:
        found["wrecked-wounded" if driver.wounds else "wrecked-unhurt"] = 1
    return Index((key, found[key]) for key in board.edition.money.events if found[key])
