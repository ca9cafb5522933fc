"""The page that ends a fight: each driver's accounts."""

from collections.abc import Iterable, Iterator

from ballistic.apps.tracker.pieces import offer
from ballistic.core import limits
from ballistic.core.errors import InputError
from ballistic.core.json_files import compact
from ballistic.core.markup import Content, Html, rule_link, tag
from ballistic.core.numbers import yen
from ballistic.core.working import rulings_of
from ballistic.crew.settling import Row
from ballistic.fight import actions as do
from ballistic.fight.actions import action_data
from ballistic.fight.board import Board, fighting
from ballistic.fight.ending import purse, starter_of, statement
from ballistic.fight.salvage import objections
from ballistic.widgets.answers import rulings_used, status
from ballistic.widgets.controls import button, fold

_LEAGUE_BILLS = "Recording pays no bills: repairs, restocking and healing wait for the workshop."


def end_status(board: Board) -> Html:
    winners = [car.name for car in board.state.cars if car.books.place == 1]
    return status(f"{winners[0]} wins" if winners else "Nobody wins", f"The prize is {yen(purse(board))}.", "good")


def accounts(board: Board) -> Iterator[Html]:
    for entrant in sorted(board.state.cars, key=lambda car: car.books.place or limits.CARS):
        name = entrant.name
        title = tag("p.driver", name)
        yield tag("div.account", title, _account(board, name), role="group", aria_label=f"{name}'s accounts")


def _account(board: Board, name: str) -> Content:
    try:
        result = statement(board, name)
    except InputError as error:
        return tag("p", f"These accounts do not add up. {error}."), _fame_buttons(board, name)
    targets = [car.name for car in board.state.cars if not any(objections(board, name, car.name))]
    prices = offer(do.SetRates(), "Agree the prices", style="primary" if result.unpriced else "")
    if board.state.fixture:
        prices = offer(do.SetRates(), "Set the prize")
    buttons = offer(do.Salvage(name, next(iter(targets), "")), "Salvage"), offer(do.AddLine(name), "Add a line"), prices
    used = rulings_of([*result.money.terms, *result.fame.terms, *result.notes])
    rulings = rulings_used([key for key in used if key in board.edition.rulings], board.edition)
    return (
        _rows(result.money_rows()),
        (tag("p.note", note.text) for note in result.notes),
        bool(board.state.fixture) and tag("p.note", _LEAGUE_BILLS),
        tag("div.offers", buttons),
        _own_lines(board, name),
        _rows(result.fame_rows()),
        _fame_buttons(board, name),
        rulings and fold("Rulings used", rulings),
    )


def _rows(rows: Iterable[Row]) -> Html:
    cells = (
        tag(f"div.{kind}", tag("dt", rule_link(rule, label) if rule else label), tag("dd", figure))
        for label, figure, rule, kind in rows
    )
    return tag("dl", cells)


def _own_lines(board: Board, name: str) -> Iterator[Html]:
    for number, line in enumerate(board.entrant(name).books.lines):
        correct = do.AddLine(name, line.label, abs(line.amount), "pays" if line.amount < 0 else "receives", number)
        remove = compact(action_data(do.RemoveLine(name, number)))
        yield tag(
            "div.row",
            offer(correct, f"Correct “{line.label}”"),
            button("begin", remove, "×", label=f"Remove “{line.label}”"),
        )


def _fame_buttons(board: Board, name: str) -> Html:
    beaten = not fighting(board.car(name))
    return tag(
        "div.offers",
        not starter_of(board, name) and offer(do.SetCareer(name), "Opening figures"),
        offer(do.SetDeed(name), "Add a deed"),
        beaten and offer(do.CreditKill(name, board.entrant(name).hit_by), "Whose kill"),
    )
