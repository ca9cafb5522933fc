"""Which page of the league is on show, and the bar beneath it. Nothing here changes a league."""

from ballistic.apps.league import bills, forms, pages, season, store
from ballistic.apps.league.card import Player
from ballistic.apps.league.deal import Deal
from ballistic.apps.league.inside import LeagueFight, Workbench
from ballistic.apps.league.pieces import Page
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.json_files import checksum
from ballistic.core.markup import Content, Html, tag
from ballistic.core.numbers import read_whole
from ballistic.league import links, reports
from ballistic.league.league import League
from ballistic.widgets import house_rules
from ballistic.widgets.answers import status
from ballistic.widgets.controls import button
from ballistic.widgets.links import Link
from ballistic.widgets.screen import Screen

_TABS = {"standings": "Standings", "fight": "Fight", "entries-0": "Entries", "more": "More"}


class View(Screen):
    """`page` is a name and its numbers, such as "send-3-5". A `deal`, a `player`'s link or a screen `inside` covers it.

    `told` says what was just done, and `previous` is the league before that. `damaged` is a save's id and its fault.
    `unbilled` are the drivers who are left out of the week's bills.
    """

    name = "league"
    title = "League"
    league: League | None = None
    keeper: store.Keeper | None = None
    previous: League | None = None
    deal: Deal | None = None
    player: Player | None = None
    inside: LeagueFight | Workbench | None = None
    damaged: tuple[str, str] | None = None
    lineup: pages.Lineup
    page = "standings"
    measure = "points"
    told = ""
    unbilled: frozenset[int] = frozenset()

    @property
    def opened(self) -> League:
        if not self.league:
            raise InputError("No league is open.")
        return self.league

    def html(self, live: bool) -> Html:
        if not self.inside:
            return super().html(live)
        self.inside.refusal = self.inside.refusal or self.refusal
        # After the screen, so that the browser's Back reaches that screen's own Back first.
        leave = button("leave", "", "‹ League", style="leave.goes-back", label="Back to the league")
        return tag("div.in-league", self.inside.html(live), leave, data_calculator=self.name, data_live=live)

    def banner(self) -> Html:
        """A league has rules of its own, so the device's are not in force."""
        if self.player or not self.league:
            return house_rules.banner(self.reader)
        return Html()

    def address(self) -> str | None:
        """A player's link, or their car's link back to the referee."""
        try:
            if self.player and self.player.design:
                link = Link({self.name: {"car": self.player.returned(self.reader.edition)}})
            elif self.page.startswith("send-") and not (self.player or self.deal):
                code = links.card_code(self.opened, *map(read_whole, self.page.split("-")[1:3]))
                link = Link({self.name: {"card": code}}, self.opened.state.house_rules)
            else:
                return None
        except BallisticError:
            return None
        return self.reader.host.address(str(link))

    def body(self) -> Content:
        try:
            page = self._page()
        except BallisticError as error:
            close = button("drop-draft" if self.player.design else "close", "", "Close") if self.player else None
            page = Page(status("Cannot show this", str(error), "refused"), None, None, None if close else "more", close)
        back = page.back is not None and button("go", page.back or self.page, "Back", style="goes-back")
        keys = (back, page.keys) if back or page.keys else self._tabs()
        above = self._warning(), self._told(), page.above
        dock = tag("div.dock", above, tag("div.bar", keys), data_key="dock") if self.league or keys else None
        where = f"{self.page} {type(self.deal).__name__} {bool(self.player)}"
        shown = tag("div.page", tag("div.main", page.main), tag("div.side", page.side), data_key=where)
        return (
            tag("div.top", tabindex=-1),
            tag("div.fight.league", page.answer, self._news(), shown, dock),
            self._paper(),
        )

    def __str__(self) -> str:
        if not self.league:
            return f"{self.title}: none yet"
        rows = (f"{rank}. {driver.name}, {driver.points}" for rank, driver in reports.standings(self.league))
        return "\n".join([f"{self.title}: {self.league.state.name}", *rows])

    def _page(self) -> Page:
        host = self.reader.host
        if self.player:
            kept = host.load(store.head_key(self._card_id())) or ""
            return self.player.page(self.reader.edition, self.address(), self.player.code in kept)
        if self.deal:
            return forms.form_page(self.deal)
        if not (league := self.league) or not self.keeper:
            return pages.welcome(host)
        name, *numbers = self.page.split("-")
        if name == "bills":
            return bills.page(league, self.unbilled)
        match name, *map(read_whole, numbers):
            case ["fight"]:
                return pages.next_fight(league, host, self.lineup)
            case ["more"]:
                return pages.more(league, host, self.keeper.id)
            case "entries", int(back):
                return pages.entries(league, back)
            case "entry", int(number):
                return pages.entry_page(league, host, number)
            case "driver", int(driver):
                return pages.driver_page(league, driver)
            case "history", int(driver), int(back):
                return pages.history(league, driver, back)
            case "send", int(driver), int(car):
                return pages.send(league, driver, car, self.address())
        return pages.standings(league, host, self.measure)

    def _card_id(self) -> str:
        """A newer link to the same driver and car takes the old one's place."""
        assert self.player
        card = self.player.card
        return checksum(f"{card.league} {card.driver} {card.car}")

    def _tabs(self) -> Content:
        here = self.page.partition("-")[0]
        tabs = (button("go", page, text, current=page.startswith(here)) for page, text in _TABS.items())
        return bool(self.league) and tag("div.league-tabs", tabs, role="group", aria_label="The league's pages")

    def _told(self) -> Html:
        undo = bool(self.previous) and button("unmake", "", "Undo")
        return tag("div.done", bool(self.told) and (tag("p", self.told), undo), aria_live="polite", data_key="done")

    def _warning(self) -> Html:
        problem = self.keeper and self.keeper.problem
        keys = button("export", "", "Export"), button("retry", "", "Try again")
        text = bool(problem) and (tag("p", f"Not saved: {problem}. Export the league to keep it."), keys)
        return tag("div.warning", text, role="alert", data_key="warning")

    def _news(self) -> Html | None:
        if not self.damaged:
            return None
        save_id, cause = self.damaged
        text = tag("p", f"A saved league cannot be opened, and has been left alone: {cause}.")
        return tag("div.news", text, button("rescue", save_id, "Download it"), role="alert")

    def _paper(self) -> Html | None:
        """What is printed is in the page only for the moment that it takes."""
        if not (self.league and any("print" in effect for effect in self.effects)):
            return None
        league = self.league
        sheet: Content = (
            season.printed("Standings", reports.standings_rows(league)),
            season.chart(league, self.measure),
            bool(league.state.fights) and season.printed("Results", season.results_rows(league)),
        )
        if self.page.startswith("history-"):
            driver = league.driver(read_whole(self.page.split("-")[1]))
            sheet = (
                season.printed(f"{driver.name}'s history", reports.history_rows(league, [driver.id]), ["Entry"]),
                season.printed("Statement", reports.statement_rows(league, [driver.id]), ["Driver", "Entry"]),
            )
        paper = tag("div.paper.league-paper", tag("p.name", league.state.name), tag("p", pages.summary(league)), sheet)
        return tag("div", paper, hidden=True, data_key="paper")
