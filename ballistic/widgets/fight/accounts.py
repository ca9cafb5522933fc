"""The page that ends a fight: each driver's accounts."""

from collections.abc import Iterator

from ballistic.core import limits
from ballistic.core.errors import InputError
from ballistic.core.numbers import decimal, signed, yen
from ballistic.drawings.markup import Content, Html, tag
from ballistic.fight import actions as do
from ballistic.fight.board import Board
from ballistic.fight.ending import crew_of, purse, statement
from ballistic.widgets.answers import rule_link, status
from ballistic.widgets.fight.parts import group, offer


def end_status(board: Board) -> Html:
    winners = [car.name for car in board.state.cars if car.books.place == 1]
    return status(f"{winners[0]} wins" if winners else "Nobody wins", f"The prize is {yen(purse(board))}.", "good")


def accounts(board: Board) -> Iterator[Html]:
    for entrant in sorted(board.state.cars, key=lambda car: car.books.place or limits.CARS):
        name, books = entrant.name, entrant.books
        buttons = [
            offer(do.Salvage(name), "Salvage"),
            offer(do.Override(name, "books.other", str(books.other)), "Add a line"),
        ]
        try:
            result = statement(board, name)
        except InputError as error:
            yield tag("div.account", group(name, buttons), tag("p", f"These accounts do not add up. {error}."))
            continue
        if result.unpriced:
            buttons.append(offer(do.Override(name, "books.hull-price", ""), "Price the hull", style="primary"))
        if not books.pays_healing and any(
            person.wounds and person.state != "dead" for person in crew_of(board, board.car(name))
        ):
            buttons.append(offer(do.Override(name, "books.pays-healing", "true"), "Pay for healing"))
        rows: list[tuple[Content, str, str]] = [
            (rule_link(t.rule, t.label), yen(t.value), "") for t in result.money.terms
        ]
        rows += [(bill, "needs a price", "") for bill in result.unpriced]
        rows.append(("Cash", "not yet known" if result.cash_after is None else yen(result.cash_after), "total"))
        rows += [(rule_link(t.rule, t.label), signed(t.value), "") for t in result.fame.terms]
        rows += [("Fame", decimal(result.fame_after), "total"), ("Career kills", str(result.career_kills), "")]
        lines = tag("dl", (tag(f"div.{style}", tag("dt", label), tag("dd", value)) for label, value, style in rows))
        yield tag(
            "div.account",
            tag("p.driver", name),
            lines,
            tag("div.offers", buttons),
            role="group",
            aria_label=f"{name}'s accounts",
        )
