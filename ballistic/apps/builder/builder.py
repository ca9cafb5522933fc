"""The car builder. A control's name is an action, and for most of them a path in the car: `set:interior.0.rof`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ballistic.apps.builder import car_files, report
from ballistic.apps.builder.draft import Draft, read_budget, stepped, with_setting
from ballistic.apps.builder.garage_tab import garage_of, garage_tab
from ballistic.apps.builder.navigation import PAGES, TAB_NAMES, Place
from ballistic.apps.builder.previews import sheet_for
from ballistic.apps.builder.tabs import TABS
from ballistic.apps.builder.view import View
from ballistic.calculators.kit.cars import car_named
from ballistic.core.errors import BallisticError, FileError, InputError
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import check_known
from ballistic.core.structure import read_choice
from ballistic.core.tables.parts import ZONES
from ballistic.garage.car import SWITCHES, Car, Character, Entry
from ballistic.garage.editing import NEW, chosen, held, lost_in_swap, put, raised, slot_at, split
from ballistic.garage.link import link_code, read_link
from ballistic.garage.reading import checked
from ballistic.garage.samples import starter_car
from ballistic.widgets import controls, house_rules
from ballistic.widgets.events import Command, Event, Set, Step, Upload, read_event
from ballistic.widgets.fields import Typed
from ballistic.widgets.job import Job
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import Design, get_design, saved_id, saved_ids
from ballistic.widgets.screen import Screen

if TYPE_CHECKING:
    from ballistic.apps.builder.trial import Trial
    from ballistic.apps.builder.tuner import Tuner

_LINKED = ("car", "code", "sample", "budget", "saved", "tab")


class Builder(Screen):
    name = "car"
    title = "Car builder"
    uploads = ("upload",)
    tab_names: tuple[str, ...] = TAB_NAMES
    switches: tuple[str, ...] = SWITCHES

    def __init__(self, reader: ReaderState, inputs: Mapping[str, str]) -> None:
        super().__init__(reader)
        self.place = Place(self)
        self.warned = False
        self.restore(inputs)

    def restore(self, texts: Mapping[str, str]) -> None:
        """A link's car opens as a copy, unless it is this browser's own save, unchanged."""
        host = self.reader.host
        edition = self.reader.edition
        for key in texts:
            check_known("input", key, _LINKED)
        if "car" in texts:
            design = Design(car_named(texts["car"], edition))
        elif "code" in texts:
            design = Design(read_link(texts["code"], edition))
        elif "sample" in texts:
            design = get_design(f"sample:{texts['sample']}", host, edition)
        else:
            design = Design(starter_car(edition))
        if "budget" in texts:
            design = design._replace(budget=read_budget(texts["budget"]))
        self.place.tab = read_choice(texts.get("tab", self.place.tab), PAGES, "tab")
        car_id = ""
        with suppress(BallisticError):
            if get_design(f"saved:{texts.get('saved')}", host, edition) == design:
                car_id = texts["saved"]
            else:
                self.reader.notice = f"This is the link's version of “{design.name}”. Your garage has a different one."
        self._take(design, car_id)

    def link(self) -> Mapping[str, str]:
        if self._stranded():
            return self.reader.linked.get(self.name, {})
        return self.shared() | ({"saved": self.draft.id} if self.draft.id else {}) | {"tab": self.place.tab}

    def field_names(self) -> tuple[str, ...]:
        return ("budget",)

    def act(self, event: Event) -> None:
        if self._stranded() and not (isinstance(event, Command) and event.name == "new"):
            return
        if not isinstance(event, Set):
            self.draft.end_typing()
        match event:
            case Set(field, text):
                self._type(field, text)
            case Step(path, taps):
                self._change(stepped(self.car, path, taps, self.reader.edition))
            case Upload():
                self._upload(event)
            case Command("tune", value, target):
                self._tuner.act(read_event(target, value, self._tuner.texts))
            case Command() if self.place.tab == "trial" and self._trial.act(event):
                pass
            case Command(name, value, path):
                if not (self.place.act(name, value) or self._edit(name, path, value) or self._keep(name, value)):
                    raise self.unknown(event)

    def handle(self, name: str, value: str) -> None:
        """On a phone, a tune's progress and then its results lie below the button that starts it."""
        tuning = bool(self.job and self.job.running)
        super().handle(name, value)
        if tuning != bool(self.job and self.job.running) and self.job:
            self.reveal(".tuned")

    def job_on_show(self) -> Job[Any] | None:
        return self._trial.job if self.place.tab == "trial" else self.job

    def typing_began(self) -> None:
        self.draft.end_typing()

    def open_tuned(self, design: Design, car_id: str) -> None:
        """Put another car on the bench, and stay with the tuner."""
        self._warn_if_unsaved()
        self._take(design, car_id)

    def refused(self) -> None:
        self.place.focus(".alerts button")

    def body(self) -> Content:
        if cause := self._stranded():
            return report.stranded(self.draft.design.name, cause)
        edition = self.reader.edition
        draft = self.draft
        place = self.place
        sheet = sheet_for(self.car, edition)
        view = View(
            sheet, draft.design.budget, self.reader, place.facing, place.opened, place.picking, place.shelf, self.typed
        )
        history = (
            report.alarm(sheet),
            controls.button("undo", "", "↶", label="Undo", enabled=bool(draft.history.past)),
            controls.button("redo", "", "↷", label="Redo", enabled=bool(draft.history.future)),
        )
        tabs = controls.segments("tab", "Section", place.tab, {tab: tab.title() for tab in self.tab_names}, "tabs")
        page = tag("div", self._page(view), data_key=place.tab)
        return (
            report.other_rules(view),
            tag("div.top"),
            tag("div.dash", report.status(view, draft.problem), tag("div.history", history), tabs),
            tag(
                f"div.workshop.on-{place.tab}",
                tag("div.page", self._welcome(), self._way_back(), page, report.faults(sheet)),
                tag("div.side", report.plan(view, place.tab == "armor"), report.room(sheet)),
                house_rules.switches(self.switches, edition),
            ),
            self._paper(view),
        )

    def __str__(self) -> str:
        if cause := self._stranded():
            return f"{self.title}: {cause}"
        sheet = sheet_for(self.car, self.reader.edition)
        totals = report.totals(sheet, self.draft.design.budget, self.reader.edition)
        return "\n".join([f"{self.title}: {self.draft.design.name}", *totals, *map(str, sheet.broken)])

    @property
    def car(self) -> Car:
        return self.draft.design.car

    def _stranded(self) -> str:
        """Why the open car cannot be read, if the house rules have changed under it. It waits for them to return."""
        try:
            checked(self.car, self.reader.edition)
        except FileError as error:
            return error.faults[0].cause
        return ""

    @cached_property
    def _tuner(self) -> "Tuner":
        from ballistic.apps.builder.tuner import Tuner

        return Tuner(self)

    @cached_property
    def _trial(self) -> "Trial":
        from ballistic.apps.builder.trial import Trial

        return Trial(self, lambda: self.car)

    def _page(self, view: View) -> Content:
        if self.place.tab == "trial":
            return self._trial.page(view)
        if self.place.tab == "garage":
            return garage_tab(self.draft, self.address(), self.place.showing)
        return self._tuner.page(view) if self.place.tab == "tune" else TABS[self.place.tab](view)

    def _edit(self, action: str, path: str, value: str) -> bool:
        match action:
            case "choose":
                self._choose(path, value)
            case "remove":
                self._change(put(self.car, value, None))
                self.place.close(split(value)[0])
            case "raise":
                self._change(raised(self.car, value))
                self.place.close(split(value)[0])
            case "move":
                zone = read_choice(value, ZONES)
                self._change(put(put(self.car, path, None), f"{zone}.{NEW}", held(self.car, path)))
                self.place.reveal(self._last(zone), opened=True)
            case "drop-rules":
                self._change(replace(self.car, rules=()))
            case "recruit":
                self._change(put(self.car, f"crew.{NEW}", Character()))
                self.place.reveal(self._last("crew"), opened=True)
            case "undo":
                self.draft.undo()
                self.place.picking = ""
            case "redo":
                self.draft.redo()
                self.place.picking = ""
            case _:
                return False
        return True

    def _keep(self, action: str, value: str) -> bool:
        reader = self.reader
        design = self.draft.design
        match action:
            case "new":
                self._switch(Design(starter_car(reader.edition), design.budget))
            case "load" if value == f"saved:{self.draft.id}" and not self.draft.outdated:
                self.place.tab = "body"
            case "load":
                self._switch(get_design(value, reader.host, reader.edition), saved_id(value))
            case "save":
                self.draft.save()
            case "duplicate":
                self._switch(design._replace(car=replace(design.car, name=f"{design.name} copy")))
                self.draft.save()
            case "delete":
                car_files.delete(value, reader, lambda: self._deleted(value))
            case "download" if value == "all":
                self.effects.append(car_files.garage_file(garage_of(self.draft), reader))
            case "download":
                self.effects.append(car_files.car_file(design, reader))
            case "rescue":
                self.effects.append(car_files.raw_file(value, reader))
            case "print":
                self.effects.append({"print": ".record-sheet"})
            case _:
                return False
        return True

    def _deleted(self, car_id: str) -> None:
        if car_id == self.draft.id:
            self._take(Design(starter_car(self.reader.edition)))
            self.reader.share(self.name, self.link())

    def _type(self, field: str, text: str) -> None:
        """A box keeps what was typed. While that cannot be read, the car is as it was before the typing."""
        design = self.draft.design
        try:
            if field == "budget":
                design = design._replace(budget=read_budget(text))
            else:
                design = design._replace(car=with_setting(design.car, field, text, self.reader.edition))
            self.draft.change(design, "" if split(field)[1] in ("at", "facing", "in", "insulated") else field)
            self.typed = Typed(field, text)
        except BallisticError as error:
            self.draft.take_back_typing(field)
            self.typed = Typed(field, text, f"{error}. The car is unchanged.")

    def _choose(self, path: str, key: str) -> None:
        before = self.car
        self._change(chosen(before, path, key, self.reader.edition))
        above, step = split(path)
        if step == NEW:
            shape = slot_at(self.car, path, self.reader.edition).shapes[key]
            self.place.reveal(self._last(above), opened=bool(shape.lists or shape.modifiers))
        else:
            self.place.picking = ""
            self.typed = Typed(path, "", lost_in_swap(before, self.car, path, self.reader.edition))
            row = isinstance(held(self.car, path), Entry) and path not in ("suspension", "tires")
            self.place.focus(f'[data-name="{"open" if row else "pick"}"][data-value="{path}"]')

    def _upload(self, upload: Upload) -> None:
        """One car is opened. A whole garage joins this one, and the open car stays."""
        cars = car_files.cars_in(upload, self.reader)
        if len(cars) == 1:
            self._switch(cars[0][1], cars[0][0])
            self.draft.save()
            return
        car_files.add_all([design for car_id, design in cars if not car_id], self.reader)

    def _change(self, car: Car) -> None:
        self.draft.change(self.draft.design._replace(car=car))

    def _warn_if_unsaved(self) -> None:
        if self.draft.problem and not self.warned:
            self.warned = True
            raise InputError("The open car is not saved. Download it first, or do that again to leave it behind.")

    def _switch(self, design: Design, car_id: str = "") -> None:
        self._warn_if_unsaved()
        self._take(design, car_id)
        self.place.tab = "body"
        self.reveal(".top")

    def _take(self, design: Design, car_id: str = "") -> None:
        self.draft = Draft(design, self.reader, car_id)
        self.warned = False
        self.typed = Typed()
        self.place.close()

    def _last(self, path: str) -> str:
        return f"{path}.{len(held(self.car, path)) - 1}"

    def shared(self) -> dict[str, str]:
        if self._stranded():
            return {}
        budget = self.draft.design.budget
        return {"code": link_code(self.car, self.reader.edition)} | ({} if budget is None else {"budget": str(budget)})

    def _welcome(self) -> Html | None:
        if self.draft.id or self.place.tab != "body" or not saved_ids(self.reader.host):
            return None
        return controls.button("tab", "garage", "Open one of your saved cars", style="add")

    def _way_back(self) -> Html | None:
        if self.place.tab in TAB_NAMES or not self.place.left_tabs:
            return None
        return controls.button("tab", "body", "‹ Back to the car", style="add.goes-back")

    def _paper(self, view: View) -> Html | None:
        """The record sheet is in the page only for the moment that it takes to print."""
        if not any("print" in effect for effect in self.effects):
            return None
        from ballistic.apps.printables.record_sheet import record_sheet

        return tag("div", record_sheet(view.sheet, view.edition), hidden=True, data_key="paper")
