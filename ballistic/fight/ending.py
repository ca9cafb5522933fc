"""Ending a fight: each driver's statement, and what the referee enters in it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ballistic.combat.car import Combatant
from ballistic.combat.chain import Procedure, Report, Scene, say
from ballistic.combat.state import CarState, is_laid
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError, Unchosen
from ballistic.core.frozen import replace
from ballistic.core.lookup import Index
from ballistic.core.numbers import Exact, check_range, counted, decimal, yen
from ballistic.core.working import Step
from ballistic.crew.occupant import Occupant
from ballistic.crew.settling import (
    MAX_YEN,
    Accounts,
    Item,
    Record,
    Statement,
    fame_change,
    prize,
    prize_shares,
    prize_step,
    resale,
    settle,
    victim_event,
)
from ballistic.fight.action import Action, needed, under_way
from ballistic.fight.board import Board, fighting
from ballistic.fight.holdings import Holding, bill, holdings
from ballistic.fight.state import Entrant, MoneyLine, Salvaged, Starter


@dataclass(frozen=True)
class End(Action):
    """Kills go to whoever last harmed each beaten car. The referee's entries correct the accounts afterward."""

    winner: str = ""
    second: str = ""
    third: str = ""

    def title(self, board: Board) -> str:
        return "End the fight"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        under_way(board)
        places = [self.winner, self.second, self.third]
        placed = [board.car(name).name for name in places if name]
        if len(set(placed)) < len(placed):
            raise InputError("A car can take only one place.", "winner")
        yield Report(prize_step([car.sheet.cost for car in board.cars], board.edition))
        winner = self.winner or "Nobody"
        takings = sum(item.amount or 0 for item in _shares(board, 1)) if board.state.fixture else purse(board)
        gist = f"wins {yen(takings)}" if self.winner else "wins"
        yield say(f"{winner} wins.", "prizes", "winnings", gist=gist, who=winner)
        for name in (car.name for car in board.state.cars):
            events = deeds_of(board, name)
            place = places.index(name) + 1 if name in places else 0
            for victim in _victims(board, name):
                text = f"{name} gets the kill for {victim.name}, as the last to harm it before it was beaten."
                yield say(text, "fame", "kill-credit")
            board = board.with_books(name, replace(board.entrant(name).books, place=place, events=events))
        return board.with_state(replace(board.state, over=True, due=()))


def starter_of(board: Board, name: str) -> Starter | None:
    """How a league sent that car. It keeps no figures for a guest."""
    fixture = board.state.fixture
    return next((starter for starter in fixture.starters if starter.name == name), None) if fixture else None


def must_be_over(board: Board) -> None:
    if not board.state.over:
        raise InputError("End the fight first.")


def retallied(before: Board, board: Board) -> Board:
    """Follow a change in what the fight saw, such as a victim's fame, and keep the referee's own corrections."""
    if not board.state.over:
        return board
    for entrant in board.state.cars:
        events = Counter(dict(entrant.books.events))
        events.update(dict(deeds_of(board, entrant.name)))
        events.subtract(dict(deeds_of(before, entrant.name)))
        board = board.with_books(entrant.name, replace(entrant.books, events=Index(+events)))
    return board


def purse(board: Board) -> int:
    """The prize that the table has agreed, or else the book's."""
    agreed = [car.books.prize for car in board.state.cars if car.books.prize is not None]
    return agreed[0] if agreed else prize([car.sheet.cost for car in board.cars], board.edition)


def _shares(board: Board, place: int) -> tuple[Item, ...]:
    fixture = board.state.fixture
    return prize_shares(place, len(board.state.cars), purse(board), fixture.split) if fixture else ()


def crew_of(board: Board, name: str) -> tuple[Occupant, ...]:
    """In the order of their seats, wherever they now are."""
    return regrouped(board, board.car(name)).crew


def jobs_on(board: Board, name: str) -> list[Salvaged]:
    """Everyone's attempts to strip that car."""
    return [job for entrant in board.state.cars for job in entrant.books.salvage if job.car == name]


def record_of(board: Board, name: str) -> Record:
    """All that the driver's fame is worked out from."""
    books = board.entrant(name).books
    fitted = tuple(item.id for item in board.car(name).sheet.items if item.kind == "accessory")
    return Record(books.place, books.events, books.fame, books.career_kills, fitted)


def statement(board: Board, name: str) -> Statement:
    """One driver's prize, fame, salvage and bills."""
    car = board.car(name)
    books = board.entrant(name).books
    state = regrouped(board, car)
    stripped = [job.item for job in jobs_on(board, name) if job.taken]
    wounds = sum(person.wounds for person in state.crew if person.state != "dead")
    own = [Item(line.label, line.amount) for line in books.lines]
    if wounds and books.pays_healing is None:
        own.insert(0, Item(f"Healing {counted(wounds, 'wound')}", None))
    accounts = Accounts(
        cash=books.cash,
        wounds=wounds if books.pays_healing else 0,
        hull_damage=0 if car.wrecked else max(car.sheet.hp - state.hull, 0),
        hull_price=books.hull_price,
        repairs=(*bill(car.sheet, state, board.edition, stripped), *_stripped_earlier(board, car)),
        sales=tuple(sale(thing.name, thing.worth, board.edition) for thing in taken(board, name, kept=False)),
        other=tuple(own),
        notes=tuple(_notes(board, car, wounds)),
        shares=_shares(board, books.place),
        sponsor_limit=board.state.fixture.split.sponsor_limit if board.state.fixture else None,
    )
    return settle(record_of(board, name), purse(board), accounts, board.edition)


def _stripped_earlier(board: Board, car: Combatant) -> Iterator[Item]:
    if not car.wrecked and (starter := starter_of(board, car.name)):
        yield Item("Allowing for what was stripped before this fight", starter.overbilled, "lost-parts")


def regrouped(board: Board, car: Combatant) -> CarState:
    """The car's state, with the wounds and the weapons of those who got out."""
    crew = list(car.state.crew)
    hands = list(car.state.hands)
    for walker in board.state.walkers:
        if walker.car == car.name:
            crew[walker.seat] = walker.person
            hands[walker.seat] = walker.hands
    return replace(car.state, crew=tuple(crew), hands=tuple(hands))


def sale(name: str, worth: Exact, edition: Edition) -> Item:
    return Item(f"Sold: {name}", resale(worth, edition), "resale")


def taken(board: Board, name: str, *, kept: bool) -> Iterator[Holding]:
    """What that crew has salvaged, and has kept or else sold."""
    jobs = [job for job in board.entrant(name).books.salvage if job.taken and job.kept == kept]
    cars = {job.car for job in jobs}
    things = {(car, thing.key): thing for car in cars for thing in holdings(board.car(car), board.edition)}
    for job in jobs:
        yield things[job.car, job.item]


def _notes(board: Board, car: Combatant, wounds: int) -> Iterator[Step]:
    if car.wrecked:
        text = f"The car is written off, so it has no repair bill. Another would cost {yen(car.sheet.cost)}."
        yield Step(text, "write-offs", ("write-off",))
    if wounds and board.entrant(car.name).books.pays_healing is False:
        yield Step(f"Healing {counted(wounds, 'wound')} is free in this game.", "medical-bills")
    if kept := [thing.name for thing in taken(board, car.name, kept=True)]:
        yield Step(f"Salvage kept: {'; '.join(kept)}.", "salvage")


def _victims(board: Board, name: str) -> list[Entrant]:
    beaten = [car for car in board.state.cars if car.name != name and not fighting(board.car(car.name))]
    return [car for car in beaten if board.side_of(car.hit_by) == name]


def deeds_of(board: Board, name: str) -> Index[int]:
    """The lines of the fame table that the fight itself shows. The rest are the referee's to add."""
    car = board.car(name)
    edition = board.edition
    found = Counter[str | None](board.entrant(name).deeds)
    for victim in _victims(board, name):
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


@dataclass(frozen=True)
class AddLine(Action):
    """A labelled sum that the driver `pays` or `receives`. With a `line`, it takes the place of that earlier one."""

    car: str
    label: str = ""
    amount: int | None = None
    way: Literal["pays", "receives"] = "pays"
    line: int | None = None

    def title(self, board: Board) -> str:
        return f"{'Add a line to' if self.line is None else 'Correct a line of'} {self.car}'s accounts"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        books = board.entrant(self.car).books
        label = needed(" ".join(self.label.split()), "label", "a label")
        amount = needed(self.amount, "amount", "the amount")
        if amount < 0:
            raise InputError(
                "Give the amount without a sign, and choose whether the driver pays or receives it.", "amount"
            )
        check_range("amount", amount, 1, MAX_YEN)
        lines = list(books.lines)
        new = MoneyLine(label, -amount if self.way == "pays" else amount)
        if self.line is None:
            lines.append(new)
        else:
            lines[_line_number(board, self.car, self.line)] = new
        gist = f"{self.way} {yen(amount)} for “{label}”"
        yield say(f"{self.car} {gist}.", "settling-up", gist=gist, who=self.car)
        return board.with_books(self.car, replace(books, lines=tuple(lines)))


@dataclass(frozen=True)
class RemoveLine(Action):
    car: str
    line: int = 0

    def title(self, board: Board) -> str:
        return f"Remove a line from {self.car}'s accounts"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        books = board.entrant(self.car).books
        lines = list(books.lines)
        old = lines.pop(_line_number(board, self.car, self.line))
        yield say(f"“{old.label}”, {yen(old.amount)}, comes off {self.car}'s accounts.", "settling-up")
        return board.with_books(self.car, replace(books, lines=tuple(lines)))


def _line_number(board: Board, name: str, number: int) -> int:
    if not 0 <= number < len(board.entrant(name).books.lines):
        raise InputError(f"{name}'s accounts have no such line.", "line")
    return number


@dataclass(frozen=True)
class SetCareer(Action):
    """The driver's figures as the fight began. Any that is left out stays as it is."""

    car: str
    cash: int | None = None
    fame: int | None = None
    career_kills: int | None = None

    def title(self, board: Board) -> str:
        return f"{self.car}'s driver before the fight"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        if starter_of(board, self.car):
            raise InputError("The league keeps this driver's figures. Adjust them there.")
        old = board.entrant(self.car).books
        books = replace(
            old,
            cash=old.cash if self.cash is None else self.cash,
            fame=old.fame if self.fame is None else self.fame,
            career_kills=old.career_kills if self.career_kills is None else self.career_kills,
        )
        figures = f"{yen(books.cash)}, {decimal(books.fame)} fame and {counted(books.career_kills, 'kill')}"
        yield say(f"{self.car}'s driver began with {figures}.", "money-and-fame")
        return retallied(board, board.with_books(self.car, books))


@dataclass(frozen=True)
class SetDeed(Action):
    """How many times the driver earned one line of the fame table. A `count` of 0 takes it away."""

    car: str
    deed: str = ""
    count: int = 1

    def title(self, board: Board) -> str:
        return f"{self.car}'s fame"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        must_be_over(board)
        books = board.entrant(self.car).books
        row = board.edition.money.events.pick("deed", needed(self.deed, "deed", "the deed"))
        key = next(key for key, known in board.edition.money.events.items() if known is row)
        board = board.with_books(self.car, replace(books, events=Index({**books.events, key: self.count})))
        if self.count > books.events.get(key, 0):
            # This refuses lines that cannot go together. Taking one away is always allowed, to get out of such a mix.
            fame_change(record_of(board, self.car), purse(board), board.edition)
        yield say(f"“{row.name}” counts {counted(self.count, 'time')} for {self.car}.", "fame", "fame")
        return board


@dataclass(frozen=True)
class CreditKill(Action):
    """Give the kill of a beaten `car`, and the right to strip it, to another car or pedestrian, or to nobody."""

    car: str
    by: str = ""

    def title(self, board: Board) -> str:
        return f"Who beat {self.car}"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        must_be_over(board)
        if self.by and not board.on_foot(self.by):
            board.car(self.by)
        if self.by == self.car:
            raise InputError("A car cannot be its own kill.", "by")
        yield say(f"{self.by or 'Nobody'} has the credit for {self.car}.", "fame", "kill-credit")
        return retallied(board, board.with_entrant(replace(board.entrant(self.car), hit_by=self.by, on_foot=False)))


@dataclass(frozen=True)
class SetRates(Action):
    """What the table agrees for everyone. Any that is left out stays as it is."""

    hull_price: int | None = None
    healing: Literal["free", "paid"] | None = None
    prize: int | None = None

    def title(self, board: Board) -> str:
        return "Agree the prices"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        must_be_over(board)
        if self.hull_price is None and self.healing is None and self.prize is None:
            raise Unchosen("Choose a price.", "hull-price")
        if board.state.fixture and (self.hull_price is not None or self.healing):
            raise InputError("The league sets the price of hull repair and healing. Only the prize can change here.")
        agreed = []
        if self.hull_price is not None:
            agreed.append(f"Each HP of hull costs {yen(self.hull_price)} to repair.")
        if self.healing:
            price = yen(board.edition.money.healing) if self.healing == "paid" else "nothing"
            agreed.append(f"Each wound costs {price} to heal.")
        if self.prize is not None:
            agreed.append(f"The prize is {yen(self.prize)}.")
        yield say(" ".join(agreed), "settling-up")
        for entrant in board.state.cars:
            old = entrant.books
            books = replace(
                old,
                hull_price=old.hull_price if self.hull_price is None else self.hull_price,
                pays_healing=self.healing == "paid" if self.healing else old.pays_healing,
                prize=old.prize if self.prize is None else self.prize,
            )
            board = board.with_books(entrant.name, books)
        return board
