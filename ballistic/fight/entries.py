"""What the referee enters in the accounts."""

from dataclasses import dataclass, replace
from typing import Literal

from ballistic.combat.chain import Procedure, Scene, say
from ballistic.core.errors import InputError, Unchosen
from ballistic.core.lookup import Index
from ballistic.core.numbers import check_range, counted, decimal, yen
from ballistic.crew.fame import MAX_YEN, fame_change
from ballistic.fight.action import Action, needed
from ballistic.fight.board import Board
from ballistic.fight.ending import must_be_over, purse, record_of, retallied
from ballistic.fight.state import MoneyLine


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
