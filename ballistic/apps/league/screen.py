"""The league. A form quotes an entry, and one tap adds it and saves."""

from collections.abc import Mapping
from contextlib import suppress

from ballistic.apps.league import bills, deals, forms, pages, season, store
from ballistic.apps.league.card import Player
from ballistic.apps.league.deal import today
from ballistic.apps.league.inside import LeagueArena, LeagueFight, Workbench
from ballistic.apps.league.paper import Paper
from ballistic.apps.league.saving import Saving
from ballistic.apps.tracker import store as fights
from ballistic.core import limits
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.markup import Html
from ballistic.core.names import unknown
from ballistic.core.numbers import counted, read_whole, yen
from ballistic.core.structure import read_choice
from ballistic.garage.link import link_code
from ballistic.league import computer, links, workshop
from ballistic.league.entries import Dealing, Fought, Join, Replace
from ballistic.league.fights import open_fight, record
from ballistic.league.files import read_league
from ballistic.league.league import League
from ballistic.widgets.events import Command, DieKey, Event, Set, Step, Upload
from ballistic.widgets.reader_state import ReaderState

_LINKED = ("open", "page", "form", "driver", "entry", "fight", "building", "card", "design", "new", "car")
# Before the name of each field of a form, in the address.
_FIELD = "in."
_RIVALS = ("Axle", "Blaze", "Cinder", "Diesel", "Echo", "Flint", "Gauge")
_SOLO_RIVALS = 3
# What a screen inside leaves to the league.
_OWN = ("leave", "record", "built")


class LeagueScreen(Saving):
    pad = forms.PAD
    uploads = ("import",)
    form = ""

    def __init__(self, reader: ReaderState, inputs: Mapping[str, str]) -> None:
        super().__init__(reader)
        self._take(None, None)
        # A link is followed next, and would only close whatever was opened now.
        if "open" not in reader.linked.get(self.name, {}):
            self._open_latest()
        if inputs:
            self.restore(inputs)

    def restore(self, texts: Mapping[str, str]) -> None:
        for key in texts:
            if key not in _LINKED and not key.startswith(_FIELD):
                raise InputError(unknown("input", key, _LINKED))
        saved = store.saved(self.reader.host)
        if (save_id := texts.get("open", "")) in saved and not (self.keeper and self.keeper.id == save_id):
            self._open(save_id)
        elif not self.league:
            self._open_latest()
        self.player = self.inside = None
        self._show(texts.get("page", "standings"))
        self._line_up()
        if "card" in texts:
            self.player = Player(texts["card"], texts.get("design", ""), "new" in texts)
        elif "car" in texts:
            self._take_back(texts["car"])
        elif "form" in texts and self.league:
            given = {key.removeprefix(_FIELD): text for key, text in texts.items() if key.startswith(_FIELD)}
            self._begin(texts["form"], read_whole(texts.get("driver", "0")), given, read_whole(texts.get("entry", "0")))
        elif texts.get("fight") in fights.saved_ids(self.reader.host) and self.league:
            self._play(texts["fight"])
        if "building" in texts:
            self._build()

    def link(self) -> Mapping[str, str]:
        """Enough to come back to the same page, form, fight or draft."""
        texts = {"open": self.keeper.id, "page": self.page} if self.keeper else {}
        if player := self.player:
            texts = {"card": player.code} | ({"new": "yes"} if player.new else {})
            texts |= {"design": player.design} if player.design else {}
        elif (deal := self.deal) and not getattr(deal, "new", False):
            texts |= {"form": self.form, "driver": str(deal.driver), "entry": str(deal.old.id if deal.old else 0)}
            texts |= {_FIELD + name: text for name, text in deal.texts.items()}
        if isinstance(self.inside, LeagueFight):
            texts["fight"] = self.inside.keeper.id
        elif self.inside:
            code = link_code(self.inside.car, self.inside.reader.edition)
            texts |= {"building": "yes", "design" if self.player else f"{_FIELD}design": code}
        return texts

    def handle(self, name: str, value: str) -> None:
        self._catch_up()
        inside = self.inside
        if inside and name not in _OWN:
            self.refusal = ""
            # The one list, since the builder draws its record sheet only while that is waiting to be printed.
            inside.effects = self.effects
            inside.handle(name, value)
        else:
            if inside:
                inside.refusal = ""
            super().handle(name, value)

    def html(self, live: bool) -> Html:
        self._catch_up()
        if isinstance(self.inside, LeagueFight):
            fixture = self.inside.fight.state.fixture
            self.inside.recorded = bool(fixture and fixture.key in self.opened.state.fights)
        return super().html(live)

    def refused(self) -> None:
        self.reveal(".alerts")

    def act(self, event: Event) -> None:
        match event:
            case Upload(_, contents, file_name):
                self.open_league(read_league(contents, self.reader.published, file_name))
                self.reveal(".top")
            case Set() | Step() | DieKey():
                if self.deal:
                    self.deal.take(event)
            case Command():
                if not (self._keep(event) or self._choose(event)):
                    # The keys are below the page, so the keyboard starts again from its top.
                    self.effects.append({"focus": ".top"})
                    self._go(event)
                    self.reveal(".top")

    def _go(self, event: Command) -> None:
        """The taps that turn to another page. One that comes twice finds nothing left to do."""
        match event:
            case Command("go", page):
                self._show(page)
                self._line_up()
            case Command("new", solo):
                self._found(bool(solo))
            case Command("deal", words):
                form, driver, *given = words.split()
                self._begin(form, read_whole(driver), dict(word.partition("=")[::2] for word in given))
            case Command("correct", number):
                old = self.opened.entry(read_whole(number))
                self._begin(forms.form_of(old), getattr(old, "driver", 0), {}, old.id)
            case Command("confirm", overrule):
                self._confirm(bool(overrule))
            case Command("pay-bills"):
                self._pay_bills()
            case Command("void", number):
                self._become(self.opened.undo(read_whole(number)), "Undone. All that follows is worked out again.")
            case Command("restore", number):
                self._become(self.opened.restore(read_whole(number)), "Restored.")
            case Command("unmake"):
                if previous := self.previous:
                    self._show(
                        "standings" if self.deal or len(previous.drivers) < len(self.opened.drivers) else self.page
                    )
                    self._become(previous, "")
            case Command("begin-fight", overrule):
                self._begin_fight(bool(overrule))
            case Command("play", fight_id):
                self._play(fight_id)
            case Command("record", again):
                self._record(bool(again))
            case Command("build", new):
                if self.player and not self.player.design:
                    self.player = Player(self.player.code, new=bool(new))
                self._build()
            case Command("built" | "leave"):
                self._leave()
            case Command("drop-draft"):
                self.player = self.player and Player(self.player.code)
            case Command("close"):
                self.player = None
                self.reader.borrow(None)
            case _:
                raise self.unknown(event)

    def _choose(self, event: Command) -> bool:
        """The taps that choose something on the page."""
        cars = dict(self.lineup.cars)
        match event:
            case Command("measure", measure):
                self.measure = read_choice(measure, tuple(season.MEASURES))
            case Command("billed", ticked, driver):
                one = {read_whole(driver)}
                self.unbilled = self.unbilled - one if ticked == "yes" else self.unbilled | one
            case Command("check"):
                if isinstance(self.deal, Paper):
                    self.deal.checked = True
                    self.deal.rebase(self.deal.league)
                    self.reveal(".quote", ".quote > :nth-child(2)")
            case Command("fights", "yes", driver):
                it = self.opened.driver(read_whole(driver))
                if car := computer.pick_car(self.opened, it.id) or next((car.id for car in it.cars), 0):
                    cars[it.id] = car
            case Command("fights", _, driver):
                cars.pop(read_whole(driver), None)
            case Command("car", car, driver):
                cars[read_whole(driver)] = read_whole(car)
            case Command("where", where):
                self.lineup = self.lineup._replace(where=where)
            case Command("scenario", key):
                self.lineup = self.lineup._replace(scenario=key)
            case _:
                return False
        self.lineup = self.lineup._replace(cars=cars)
        self._fit_scenario()
        return True

    def _line_up(self) -> None:
        """Those of the last line-up who can still fight, or at first everyone, in a league that is small enough."""
        if not (self.page == "fight" and (league := self.league)):
            return
        able = [it for it in league.drivers if it.cars and not it.dead]
        small = len(able) <= max((len(it.starts) for it in self.reader.published.scenarios.values()), default=0)
        cars = {}
        with suppress(BallisticError):
            for it in able:
                if small or it.id in self.lineup.cars:
                    cars[it.id] = (len(it.cars) > 1 and computer.pick_car(league, it.id)) or it.cars[0].id
        solo = not self.lineup.cars and any(it.computer for it in able)
        self.lineup = self.lineup._replace(cars=cars, where="arena" if solo else self.lineup.where)
        self._fit_scenario()

    def _fit_scenario(self) -> None:
        if self.lineup.where == "arena" and self.league:
            fitting = pages.scenarios_for(self.league, len(self.lineup.cars))
            if self.lineup.scenario not in fitting:
                self.lineup = self.lineup._replace(scenario=next(iter(fitting), ""))

    def _found(self, solo: bool) -> None:
        self._warn_if_unsaved()
        edition = self.reader.published
        if edition.about.overlays != edition.published.about.overlays:
            raise InputError("A league keeps its house-rule file, so load that on the Rulings page, not in code.")
        league = League.new(edition, "New league", house_rules=self.reader.rules)
        self.deal = deal = deals.Rules(league, self.reader, 0)
        deal.new = True
        deal.title = "A solo career" if solo else "A new league"
        deal.verb = "Start it"
        if solo:
            deal.texts = {"name": "My career", "rivals": str(_SOLO_RIVALS)}
        else:
            self.effects.append({"focus": '[name="set:name"]'})

    def _begin(self, form: str, driver: int, texts: dict[str, str], correcting: int = 0) -> None:
        league = self.opened
        old = league.entry(correcting) if correcting else None
        if old and old is not league.entries[0]:
            league = league.before(old.id)
        self.form = read_choice(form, tuple(forms.FORMS))
        self.deal = forms.FORMS[self.form](league, self.reader, driver, old)
        self.deal.texts = texts
        if form == "join" and not old:
            self.effects.append({"focus": '[name="set:name"]'})
        if form == "refit" and not (old or "design" in texts):
            self._build()

    def _confirm(self, overrule: bool) -> None:
        if not (deal := self.deal):
            return
        quote = deal.quote
        if not (entry := quote.entry) or (quote.dice and quote.dice.waiting):
            raise quote.error or InputError("Roll the dice first.")
        if isinstance(deal, deals.Rules) and deal.new:
            league = deal.league.correct(deal.league.entries[0].id, entry)
            for name in _RIVALS[: deal.number("rivals")]:
                league = league.add(workshop.join(league, name, computer=deal.text("level")), date=entry.date)
            self.open_league(computer.upkeep(league, entry.date))
            self._begin("join", 0, {})
            return
        if deal.old:
            league = self.opened.correct(deal.old.id, entry, overrule=overrule)
        else:
            league = self.opened.add(entry, overrule=overrule)
        if not isinstance(entry, Dealing):
            league = computer.upkeep(league, entry.date)
        self.deal = None
        if deal.old:
            self._become(league, f"Corrected: {entry.title}.")
        elif isinstance(entry, Fought):
            self._show("standings")
            self._become(league, f"{entry.title} is recorded.")
        else:
            self._become(league, f"{entry.title}.")
            seat = entry.id if isinstance(entry, Join) else entry.driver if isinstance(entry, Replace) else 0
            if seat and not (league.driver(seat).cars or league.driver(seat).computer):
                self._begin("buy", seat, {})

    def _pay_bills(self) -> None:
        league = self.opened
        if self.page != "bills" or not (paying := bills.payable(bills.bills_of(league), self.unbilled)):
            return
        for bill in paying:
            for entry in bill.entries:
                league = league.add(entry, date=today())
        self._show("standings")
        self._become(league, f"{counted(len(paying), 'driver')} paid {yen(sum(bill.cost for bill in paying))}.")

    def _take_back(self, code: str) -> None:
        wanted = links.league_of(code)
        copies = [save_id for save_id, it in store.saved(self.reader.host).items() if it.league == wanted]
        if not (self.league and self.league.id == wanted) and not (copies and self._open(copies[0])):
            raise InputError("That car is for a league that is not on this device. Paste its link where the league is.")
        self._begin("take-back", 0, {"code": code})

    def _begin_fight(self, overrule: bool) -> None:
        cars, where, scenario = self.lineup
        if self.inside:
            return
        if not 0 < len(cars) <= limits.CARS:
            raise InputError(f"Tick from 1 to {limits.CARS} drivers.")
        if where == "paper":
            self._begin("paper", 0, {"cars": ",".join(f"{driver}-{car}" for driver, car in cars.items())})
            return
        fight = open_fight(self.opened, cars, scenario if where == "arena" else None, overrule=overrule)
        self.inside = (LeagueArena if fight.state.arena else LeagueFight)(self.reader, {})
        self.inside.open_fight(fight)
        self._show("standings")

    def _play(self, fight_id: str) -> None:
        inside = (LeagueArena if fights.summary(self.reader.host, fight_id).arena else LeagueFight)(self.reader, {})
        inside.handle("open", fight_id)
        if inside.keeper.id != fight_id:
            raise InputError(inside.refusal or f"That fight cannot be opened: {inside.cause}.")
        self.inside = inside

    def _record(self, again: bool) -> None:
        if not isinstance(self.inside, LeagueFight):
            return
        fight = self.inside.fight
        league = self.opened
        if self.inside.keeper.overtaken:
            raise InputError("This fight was changed in another tab. Choose which to go on with.")
        if again and fight.state.fixture and (old := league.recorded(fight.state.fixture.key)):
            league = league.correct(old.id, record(league.before(old.id), fight, old.title))
            told = f"Corrected: {old.title}."
        else:
            league = league.add(record(league, fight), date=today())
            told = f"{league.entries[-1].title} is recorded."
        league = computer.upkeep(league, today())
        self.inside = None
        self._show("standings")
        self._become(league, told)

    def _build(self) -> None:
        if self.player:
            self.inside = Workbench(self.player.start, self.player.budget, self.reader.edition)
        elif isinstance(self.deal, deals.Buy):
            self.inside = Workbench(self.deal.design, self.deal.budget, self.deal.league.edition)

    def _leave(self) -> None:
        """A draft goes back to the form that it came from."""
        inside = self.inside
        if isinstance(inside, LeagueFight):
            inside.leave()
        elif inside:
            code = link_code(inside.car, inside.reader.edition)
            if self.player:
                unchanged = self.player.card.design and code == self.player.card.design.code
                self.player.design = "" if unchanged else code
            elif self.deal:
                self.deal.take(Set("design", code))
        self.inside = None
