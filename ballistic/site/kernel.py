"""Stands where a Jupyter kernel would: it carries ipywidgets' messages to and from the page."""

import gc
import json
import random
from collections.abc import Callable, Iterator
from importlib import import_module, reload
from typing import Any

import comm
from comm.base_comm import BaseComm

from ballistic.apps.screens import BESPOKE, open_screen
from ballistic.core.edition import COMPANIONS, unpack
from ballistic.core.names import slug
from ballistic.site.zips import FOLDER, use_zips
from ballistic.widgets.panel import Panel
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.screen import Screen
from ballistic.widgets.site_host import SiteHost

_COMMON = (
    *("widgets.form", "calculators.common.handling", "calculators.common.road", "calculators.speed.drawings"),
    *("core.tables.about", "core.tables.rulings", "core.tables.turn", "core.tables.maneuvers"),
    *("core.tables.catalogue", "garage.sheet"),
)


def add_controls(archive: str) -> None:
    """Take the rest of ipywidgets, for live cells."""
    widgets = import_module("ipywidgets")
    # The real list of controls takes the place of its stand-in.
    widgets.__path__.insert(0, f"{archive}/ipywidgets")
    reload(widgets.widgets)
    reload(widgets)


def warm_up() -> None:
    """Import what most pages use, ahead of a snapshot. Much more would outgrow the memory that one can restore."""
    use_zips()
    for module in _COMMON:
        import_module(f"ballistic.{module}")
    gc.collect()
    gc.freeze()


def _import_ahead() -> Iterator[object]:
    """Import, a step at a time, the screens that the reader may turn to."""
    from ballistic.calculators.kit.calculator import calculator_names, find_calculator

    yield import_module("ballistic.widgets.form")
    for name in calculator_names():
        if not name.startswith(tuple(map(slug, COMPANIONS))):
            yield find_calculator(name)
    for name, screen in BESPOKE.items():
        if name not in ("arena", "duel", "league"):
            yield import_module(f"ballistic.apps.{screen.partition(':')[0]}")


class Bridge:
    """One serves a whole visit. It has one page open at a time, and marks each message with that page's number."""

    def __init__(self, send: Callable[[str], None], tables: bytes, fetch: Callable[[str], object]) -> None:
        use_zips(fetch)
        # A snapshot would otherwise give every visit the same sequence.
        random.seed()
        self.send = send
        self.tables = tables
        self.edition = unpack(tables)
        self.host = SiteHost(self.post)
        self.host.absent = COMPANIONS
        self.reader = ReaderState(self.edition, self.host)
        self.page = 0
        self.panels: list[Panel] = []
        self._examples: list[dict[str, str]] = []
        # Runs the open page's live cells, if it has any.
        self._shell: Any = None
        self._next_page: dict[str, Any] | None = None
        self._lost = ""
        self._imports = _import_ahead()
        post = self.post

        class PageComm(BaseComm):
            def publish_msg(self, msg_type: str, data: Any = None, *_: Any, **__: Any) -> None:
                post(msg_type, id=self.comm_id, data=data)

        comm.create_comm = PageComm

    def post(self, kind: str, **message: object) -> None:
        self.send(json.dumps({"kind": kind, "page": self.page, **message}))

    def receive(self, text: str) -> None:
        message = json.loads(text)
        getattr(self, f"_on_{message.pop('kind')}")(**message)

    def add_companions(self, tables: bytes) -> None:
        """Take the other games' tables, for the pages opened from now on."""
        self.edition = unpack(self.tables, tables)
        self.host.absent = ()

    def add_controls(self) -> None:
        add_controls(f"{FOLDER}/cells.zip")

    def import_ahead(self) -> bool:
        """Take one step, and say whether there may be more."""
        return next(self._imports, None) is not None

    def _on_load(self, stored: dict[str, str], unreadable: str) -> None:
        self.host.stored = stored
        self.host.unreadable = unreadable

    def _on_open(self, **page: Any) -> None:
        """The page waits for the last one's saves, so that it starts from what they store."""
        self._next_page = page
        self._open_if_saved()

    def _open_if_saved(self) -> None:
        if self._next_page and not self.host.saving:
            page = self._next_page
            self._next_page = None
            self._open(**page)

    def _open(
        self, number: int, address: str, rules: dict[str, str], fragment: str, first: dict[str, Any] | None
    ) -> None:
        while self.panels:
            panel = self.panels.pop()
            # ipywidgets keeps every widget until it is closed, and a layout is one too.
            panel.layout.close()
            panel.close()
        self._examples.clear()
        if self._shell:
            self._shell.close()
            self._shell = None
        self.page = number
        self.host.page = address
        self.host.rules = rules
        self.reader = ReaderState(self.edition, self.host)
        self.reader.follow(fragment)
        self._show_rules()
        self.post("ready")
        if first:
            if self._lost:
                self.reader.notice = self._lost
                self._lost = ""
            self._on_show(**first)

    def _on_show(self, place: int, name: str, inputs: dict[str, str], cell: dict[str, Any] | None = None) -> None:
        screen = self._open_cell(name, **cell) if cell else open_screen(name, inputs, self.reader)
        screen.follow_link()
        self.panels.append(Panel(screen))
        self._examples.append(inputs)
        self.post("display", place=place, id=self.panels[-1].model_id)

    def _open_cell(self, name: str, number: int, code: list[tuple[int, str]]) -> Screen:
        from ballistic.site.live.screen import CellScreen  # these are in the cells' own zip
        from ballistic.site.live.shell import Shell

        self._shell = self._shell or Shell(code, self.reader)
        return CellScreen(self._shell, number, name)

    def _on_comm_msg(self, id: str, data: object) -> None:
        comm.get_comm_manager().comms[id].handle_msg({"content": {"data": data}, "buffers": []})

    def _on_follow(self, fragment: str) -> None:
        """The page becomes what a reload would make it, unless the link cannot be read."""
        if not self.host.unreadable:
            self.reader.notice = ""
        self.reader.follow(fragment)
        for panel, example in zip(self.panels, self._examples, strict=True):
            panel.screen.follow_link(example if self.reader.linked else None)
        self.reader.redraw()
        self._show_rules()
        self.post("followed")

    def _on_saved(self, ticket: int, problem: str, left: bool) -> None:
        """`left` says that the reader has turned the page, though the next may not have been asked for yet."""
        cause = self.host.saved(ticket, problem)
        if cause and (left or self._next_page):
            # A screen that is saving again, as a separate car perhaps, has lost nothing yet.
            lost = f"Your last change on an earlier page was not saved: {cause}."
            self._lost = self.reader.notice if self.host.saving else lost
        self._open_if_saved()

    def _on_browser(self, ticket: int, facts: dict[str, Any]) -> None:
        self.host.browser_answered(ticket, facts)

    def _on_fetched(self, problem: str) -> None:
        self.host.fetched(problem)

    def _on_stored(self, texts: dict[str, str | None]) -> None:
        for key, text in texts.items():
            self.host.remember(key, text)
        self.reader.stored_elsewhere(*texts)

    def _show_rules(self) -> None:
        self.post("link", marks=self.reader.marks())
