"""Opening, saving and deleting leagues, and their files and links."""

import re

from ballistic.apps.league import pages, store
from ballistic.apps.league.view import View
from ballistic.apps.tracker import store as fights
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.names import slug
from ballistic.core.numbers import read_whole
from ballistic.league import reports
from ballistic.league.files import league_json
from ballistic.league.league import League
from ballistic.widgets.bin import discard
from ballistic.widgets.events import Command
from ballistic.widgets.host import CONFLICT
from ballistic.widgets.links import read_link
from ballistic.widgets.saved_cars import new_id

_ROWS = {"history": reports.history_rows, "statement": reports.statement_rows}


class Saving(View):
    warned = False

    def open_league(self, league: League) -> None:
        """Open it beside those that are saved, unless one of them is the very same."""
        self._warn_if_unsaved()
        for save_id, saved in store.saved(self.reader.host).items():
            if saved.league == league.id and self._open(save_id) and self.league == league:
                return
        self._take(league, store.Keeper(self.reader.host, new_id(), self._save_failed))
        self._become(league, "")

    def _take(self, league: League | None, keeper: store.Keeper | None) -> None:
        self.league = league
        self.keeper = keeper
        self.warned = False
        self.damaged = self.inside = None
        self.lineup = pages.Lineup({})
        self._show("standings")

    def _show(self, page: str) -> None:
        self.page = page
        self.told = ""
        self.unbilled = frozenset()
        self.deal = self.previous = None

    def _become(self, league: League, told: str) -> None:
        assert self.keeper
        self.previous = self.league if told else None
        self.league = league
        self.told = told
        self.keeper.save(league)

    def _open(self, save_id: str) -> bool:
        keeper = store.Keeper(self.reader.host, save_id, self._save_failed)
        try:
            self._take(keeper.load(self.reader.published), keeper)
        except BallisticError as error:
            self.damaged = save_id, str(error)
        return self.keeper is keeper

    def _open_latest(self) -> None:
        self._take(None, None)
        leagues = [save_id for save_id, saved in store.saved(self.reader.host).items() if not saved.link]
        if leagues:
            self._open(leagues[0])

    def _catch_up(self) -> None:
        """Take on what another tab or the bin has made of the open league, and stay on the same page of it."""
        keeper = self.keeper
        if not (keeper and keeper.overtaken):
            return
        if keeper.problem:
            self.reader.notice = "The league was changed in another tab, so your last entry was not kept. Check it."
        page = self.page
        inside = self.inside
        lineup = self.lineup
        deal = self.deal
        self._take(None, None)
        if keeper.id in store.saved(self.reader.host) and self._open(keeper.id):
            self.page = page
            self.inside = inside
            self.lineup = lineup
            if deal and not deal.old:
                deal.rebase(self.opened)
                self.deal = deal

    def _save_failed(self) -> None:
        if self.keeper and self.keeper.problem != CONFLICT:
            self.told = ""
        self.reader.redraw()

    def _warn_if_unsaved(self) -> None:
        if self.keeper and self.keeper.problem and not self.warned:
            self.warned = True
            raise InputError("This league is not saved. Export it first, or do that again to leave it behind.")

    def brought_back(self) -> None:
        if not self.league:
            self._open_latest()

    def _follow(self, fragment: str) -> None:
        """Open a link that was pasted or kept, as if it had been tapped."""
        link = read_link(fragment)
        if not (link and {"card", "car"} & link.inputs.get(self.name, {}).keys()):
            raise InputError("That is not a link to a league's driver or car. Copy the whole of it.")
        self.restore(link.inputs[self.name])
        if self.player:
            self.reader.borrow(link.rules, link.named)

    def _keep(self, event: Command) -> bool:
        """The taps that open, save and delete things."""
        host = self.reader.host
        match event:
            case Command("open", save_id) if saved := store.saved(host).get(save_id):
                self._warn_if_unsaved()
                if saved.link:
                    self._follow(saved.link)
                else:
                    self._open(save_id)
                self.reveal(".top")
            case Command("paste", text):
                self._follow(text.partition("#")[2].strip())
                self.reveal(".top")
            case Command("keep") if self.player:
                link = self.reader.link({self.name: {"card": self.player.code}})
                text = store.head(self.player.name, link=str(link))
                discard(self.reader, store.head_key(self._card_id()), f"Replaced “{self.player.name}”", text)
            case Command("delete", save_id) if saved := store.saved(host).get(save_id):
                discard(self.reader, store.keys_of(host, save_id), f"Deleted “{saved.name}”")
            case Command("drop", fight_id) if fight_id in fights.saved_ids(host):
                label = f"Deleted the fight “{fights.summary(host, fight_id).title}”"
                discard(self.reader, fights.keys_of(host, fight_id), label)
            case Command("retry") if self.keeper:
                self.keeper.save(self.opened)
            case Command("rescue", save_id):
                self.effects.append({"download": "damaged-league.json", "text": store.raw_save(host, save_id)})
            case Command("export"):
                self._download("league.json", league_json(self.opened))
            case Command("csv", "standings"):
                self._download("standings.csv", reports.csv_text(reports.standings_rows(self.opened)))
            case Command("csv", which) if which.partition(" ")[0] in _ROWS:
                report, *drivers = which.split()
                self._download(f"{report}.csv", reports.csv_text(_ROWS[report](self.opened, map(read_whole, drivers))))
            case Command("print"):
                self.effects.append({"print": ".league-paper"})
            case _:
                return False
        return True

    def _download(self, ending: str, text: str) -> None:
        name = re.sub(r"\W+", "-", slug(self.opened.state.name))
        self.effects.append({"download": f"{name}-{ending}".lstrip("-"), "text": text})
