"""Ending a fight, stripping the wrecks, and each driver's accounts."""

from collections import Counter
from dataclasses import dataclass, replace

from ballistic.combat.car import Combatant, refuse
from ballistic.combat.chain import Procedure, Report, Scene, say
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.numbers import counted, yen
from ballistic.crew.fame import Record, prize, prize_step, victim_event
from ballistic.crew.occupant import Occupant
from ballistic.crew.repair import repair_check
from ballistic.crew.settling import Accounts, Item, Statement, resale, settle
from ballistic.crew.skills import roll_skill
from ballistic.fight.action import Action, needed, under_way
from ballistic.fight.board import Board, fighting, item_number
from ballistic.fight.books import Salvaged
from ballistic.garage.upkeep import salvage_difficulty


def purse(board: Board) -> int:
    return prize([car.sheet.cost for car in board.cars], board.edition)


def crew_of(board: Board, car: Combatant) -> list[Occupant]:
    """In the order of their seats, wherever they now are."""
    outside = {walker.seat: walker.person for walker in board.state.walkers if walker.car == car.name}
    return [outside.get(seat, person) for seat, person in enumerate(car.state.crew)]


def statement(board: Board, name: str) -> Statement:
    """One driver's prize, fame, salvage and bills."""
    car, books, edition = board.car(name), board.entrant(name).books, board.edition
    fitted = tuple(item.id for item in car.sheet.items if item.kind == "accessory")
    record = Record(books.place, books.events, books.fame, books.career_kills, fitted)
    sold = [board.car(job.car).item(job.item) for job in books.salvage if job.taken and not job.kept]
    sales = [Item(f"Sold: {item.name}", resale(item.cost, edition)) for item in sold]
    wounds = sum(person.wounds for person in crew_of(board, car) if person.state != "dead") * books.pays_healing
    dents = 0 if car.wrecked else max(car.sheet.hp - car.state.hull, 0)
    accounts = Accounts(books.cash, 0, wounds, dents, books.hull_price, (*sales, Item("Other money", books.other)))
    return settle(record, purse(board), accounts, edition)


def salvageable(board: Board, name: str) -> list[int]:
    """The items that can still be taken off that car."""
    car = board.car(name)
    tried = {job.item for entrant in board.state.cars for job in entrant.books.salvage if job.car == name}
    loose = (number for number, item in enumerate(car.sheet.items) if salvage_difficulty(item.part, board.edition))
    return [number for number in loose if car.live(number) and number not in tried]


@dataclass(frozen=True)
class End(Action):
    """Kills go to whoever last harmed each beaten car. Change any line afterward with an `Override` of `books`."""

    winner: str = ""
    second: str = ""
    third: str = ""

    def title(self, board: Board) -> str:
        return "End the fight"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        under_way(board)
        places = [self.winner, self.second, self.third]
        placed = [board.car(name).name for name in places if name]
        refuse(["A car can take only one place."] if len(set(placed)) < len(placed) else [], "winner")
        yield Report(prize_step([car.sheet.cost for car in board.cars], board.edition))
        yield say(f"{self.winner or 'Nobody'} wins.", "prizes", "winnings")
        for car in board.cars:
            books, events = board.entrant(car.name).books, _events(board, car)
            place = places.index(car.name) + 1 if car.name in places else 0
            if kills := events.get("kills", 0) + events.get("foot-kills", 0):
                yield say(f"{car.name} has {counted(kills, 'kill')}.", "fame", "kill-credit")
            board = board.with_entrant(car.name, books=replace(books, place=place, events=events))
        return board.but(over=True, due=())


def _events(board: Board, car: Combatant) -> Index[int]:
    """The lines of the fame table that the fight itself shows. The rest are the referee's to add."""
    walkers, found = [walker.name for walker in board.state.walkers if walker.car == car.name], Counter[str | None]()
    for entrant in board.state.cars:
        if entrant.hit_by in (car.name, *walkers) and not fighting(board.car(entrant.name)):
            found["kills" if entrant.hit_by == car.name else "foot-kills"] += 1
            found[victim_event(entrant.books.fame, board.edition)] += 1
    if car.wrecked:
        found["wrecked-wounded" if crew_of(board, car)[0].wounds else "wrecked-unhurt"] = 1
    return Index((key, found[key]) for key in board.edition.money.events if found[key])


@dataclass(frozen=True)
class Salvage(Action):
    """`car`'s crew take an `item` off `target`. Their best mechanic does it, unless `repair` gives another's skill."""

    car: str
    target: str = ""
    item: str = ""
    repair: int | None = None
    kept: bool = False

    def title(self, board: Board) -> str:
        return f"{self.car} salvages a part"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        refuse([] if board.state.over else ["End the fight first."], "")
        wreck, edition = board.car(needed(self.target, "target", "the car to strip")), board.edition
        item = wreck.item(number := item_number(wreck, needed(self.item, "item", "the part")))
        if number not in salvageable(board, wreck.name) or not (hard := salvage_difficulty(item.part, edition)):
            raise InputError(f"The {item.name} cannot be salvaged.", "item")
        mechanic = max(crew_of(board, board.car(self.car)), key=lambda person: person.skill("repair"))
        if self.repair is not None:
            mechanic = replace(mechanic, skills=Index({**mechanic.skills, "repair": self.repair}))
        yield say(f"Salvaging {wreck.name}'s {item.name} is D{hard.total}.", "salvage", working=hard)
        result = roll_skill(repair_check(mechanic, hard, edition), scene.dice)
        yield Report(result.step)
        if result.passed and not self.kept:
            yield say(f"A shop pays {yen(resale(item.cost, edition))} for it.", "resale")
        books = board.entrant(self.car).books
        job = Salvaged(wreck.name, number, result.passed, self.kept)
        return board.with_entrant(self.car, books=replace(books, salvage=(*books.salvage, job)))
