"""Stands where a Jupyter kernel would: it carries ipywidgets' messages to and from the page."""

import gc
import json
import random
from collections.abc import Callable
from importlib import import_module
from typing import Any

import comm
from comm.base_comm import BaseComm

from ballistic.apps.screens import open_screen
from ballistic.core.edition import COMPANIONS, unpack
from ballistic.widgets.panel import Panel
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.site_host import SiteHost

_COMMON = (
    *(
        "widgets.form",
        "calculators.common.handling",
        "calculators.common.road",
        "calculators.speed.drawings",
        "core.tables.about",
    ),
    *("core.tables.rulings", "core.tables.turn", "core.tables.maneuvers", "core.tables.catalogue", "garage.sheet"),
)


def add_code(archive: str) -> None:
    """Let the packages that the other games add to find their modules in a second zip."""
    for package in ("ballistic", "ballistic.calculators"):
        import_module(package).__path__.append(f"{archive}/{package.replace('.', '/')}")


def warm_up() -> None:
    """Import what most pages use, ahead of a snapshot. Much more would outgrow the memory that one can restore."""
    for module in _COMMON:
        import_module(f"ballistic.{module}")
    gc.collect()
    gc.freeze()


class Bridge:
    def __init__(self, send: Callable[[str], None], packs: list[bytes]) -> None:
        # A snapshot would otherwise give every visit the same sequence.
        random.seed()
        self.send = send
        self.panels: list[Panel] = []
        self.edition = unpack(*packs)
        self.absent = () if len(packs) > 1 else COMPANIONS
        post = self.post

        class PageComm(BaseComm):
            def publish_msg(self, msg_type: str, data: Any = None, *_: Any, **__: Any) -> None:
                post(msg_type, id=self.comm_id, data=data)

        comm.create_comm = PageComm

    def post(self, kind: str, **message: object) -> None:
        self.send(json.dumps({"kind": kind, **message}))

    def receive(self, text: str) -> None:
        message = json.loads(text)
        getattr(self, f"_on_{message.pop('kind')}")(**message)

    def _on_open(
        self, page: str, fragment: str, stored: dict[str, str], rules: dict[str, str], unreadable: str = ""
    ) -> None:
        self.host = SiteHost(self.post, page, stored, rules)
        self.host.absent = self.absent
        self.host.unreadable = unreadable
        self.reader = ReaderState(self.edition, self.host)
        self.reader.follow(fragment)
        self._show_rules()
        self.post("ready")

    def _on_show(self, place: int, name: str, inputs: dict[str, str]) -> None:
        screen = open_screen(name, inputs, self.reader)
        screen.follow_link()
        self.panels.append(Panel(screen))
        self.post("display", place=place, id=self.panels[-1].model_id)

    def _on_comm_msg(self, id: str, data: object) -> None:
        comm.get_comm_manager().comms[id].handle_msg({"content": {"data": data}, "buffers": []})

    def _on_follow(self, fragment: str) -> None:
        self.reader.follow(fragment)
        for panel in self.panels:
            panel.screen.follow_link()
        self.reader.redraw()
        self._show_rules()

    def _on_saved(self, ticket: int, problem: str) -> None:
        self.host.saved(ticket, problem)

    def _on_browser(self, ticket: int, facts: dict[str, Any]) -> None:
        self.host.browser_answered(ticket, facts)

    def _on_stored(self, texts: dict[str, str | None]) -> None:
        for key, text in texts.items():
            self.host.remember(key, text)
        self.reader.stored_elsewhere(*texts)

    def _show_rules(self) -> None:
        self.post("link", marks=self.reader.marks())
