"""The lines of the fame table that a fight itself shows. The rest are the referee's to add."""

from collections import Counter

from ballistic.combat.ammunition import is_laid
from ballistic.core.lookup import Index
from ballistic.crew.fame import victim_event
from ballistic.fight.board import Board, fighting


def deeds_of(board: Board, name: str) -> Index[int]:
    car, edition = board.car(name), board.edition
    found = Counter[str | None](board.entrant(name).deeds)
    for victim in board.state.cars:
        if victim.name != name and board.side_of(victim.hit_by) == name and not fighting(board.car(victim.name)):
            found["foot-kills" if victim.on_foot or victim.hit_by != name else "kills"] += 1
            found[victim_event(victim.books.fame, edition)] += 1
            found["helpless"] += victim.helpless
    driver = car.person(0)
    for walker in board.state.walkers:
        if (walker.car, walker.seat) == (name, 0):
            driver = walker.person
        armed = any(not is_laid(edition.gear.items[held.id], edition) for held in walker.hands)
        if walker.car != name and board.side_of(walker.hit_by) == name and walker.person.state == "dead" and not armed:
            found["pedestrians"] += 1
    if car.wrecked and driver.state != "dead":
        found["wrecked-wounded" if driver.wounds else "wrecked-unhurt"] = 1
    return Index((key, found[key]) for key in edition.money.events if found[key])
