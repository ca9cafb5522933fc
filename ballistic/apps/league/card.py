"""What a player sees of the league: the link that the referee sent, and any car that they are sending back."""

from ballistic.apps.league import pieces
from ballistic.apps.league.deals import spendable
from ballistic.apps.league.pieces import Page
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, tag
from ballistic.core.numbers import yen
from ballistic.garage.link import read_link
from ballistic.league import links, workshop
from ballistic.league.jobs import cost_new, jobs_on
from ballistic.league.state import Line, over_the_cap, total
from ballistic.widgets.answers import status
from ballistic.widgets.controls import button


class Player:
    """`design` is the link code of their draft, which refits the card's car unless it is a `new` one."""

    def __init__(self, code: str, design: str = "", new: bool = False) -> None:
        self.code = code
        self.card = links.read_card(code)
        self.design = design
        self.new = new or not self.card.design

    @property
    def name(self) -> str:
        card = self.card
        return f"{card.name}{f' and the {card.design.name}' if card.design else ''}, in {card.league_name}"

    @property
    def start(self) -> str:
        """The design to open in the builder."""
        return self.design or (self.card.design.code if self.card.design and not self.new else "")

    @property
    def budget(self) -> int:
        price = self.card.design.price if self.card.design and not self.new else 0
        return spendable(self.card.division.budget, price + int(self.card.cash))

    def returned(self, edition: Edition) -> str:
        return links.return_code(self.card, read_link(self.design, edition), edition, new=self.new)

    def page(self, edition: Edition, address: str | None, kept: bool) -> Page:
        card = self.card
        owned = card.owned
        if self.design:
            return self._sending(edition, address)
        car: Content = tag("p", "No car.")
        if owned:
            needed = jobs_on(owned, card.format(edition), edition)
            car = tag(
                "div.account",
                tag("p.driver", owned.design.name, tag("span.note", f" {yen(owned.design.price)}")),
                tag("p.note", "To make it as new:" if needed else "It needs no work."),
                tag("dl", (pieces.row(job.label, yen(job.price)) for job in needed)),
            )
        acts = owned and button("build", "", "Refit it"), button("build", "new", "Design a new car")
        facts = f"{yen(card.cash)} in hand", pieces.health(card), f"{pieces.ordinal(card.rank)} in {card.league_name}"
        main = (
            pieces.career(card, edition),
            car,
            tag("div.offers", acts),
            tag("p.note", "This is as the referee sent it. Only the referee changes the league."),
        )
        keep = button("keep", "", "Kept" if kept else "Keep on this phone", style="primary", enabled=not kept)
        answer = status(card.name, " · ".join(filter(None, facts)))
        return Page(
            answer, main, owned and pieces.condition(owned, edition), None, (button("close", "", "Close"), keep)
        )

    def _sending(self, edition: Edition, address: str | None) -> Page:
        card = self.card
        car = read_link(self.design, edition)
        if card.owned and not self.new:
            refit = workshop.refit_of(card.driver, card.owned, car, card.format(edition), edition)
            design = refit.design
            lines = refit.lines
            notes = refit.notes
            objections = refit.objections
        else:
            design, objections = workshop.design_of(car, edition)
            lines = (Line(design.name, -cost_new(design.code, edition)),)
            notes = ()
        objections += over_the_cap(design.name, design.price, card.division)
        cost = -total(lines)
        price = f"It costs {yen(cost)}" if cost >= 0 else f"It brings {yen(-cost)}"
        tone = "bad" if objections or cost > card.cash else "plain"
        main = (
            (tag("p.trouble", text) for text in objections),
            tag("ul.working", (tag("li", note) for note in notes)),
            tag("div.account", tag("dl", pieces.money(lines))),
            button("build", "new" if self.new else "", "Change it in the builder"),
        )
        answer = status("Send it to the referee", f"{price}, and you have {yen(card.cash)}.", tone)
        return Page(answer, main, pieces.sending(address), None, button("drop-draft", "", "Start again"))
