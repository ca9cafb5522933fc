"""The screen of saves: what is stored and how safely, the backup, and the bin."""

import json
import time
from collections.abc import Mapping

from ballistic.apps.saves.backup import LAST_BACKUP, backup_file, check_saves, read_backup, stored
from ballistic.apps.saves.merging import contents, merge
from ballistic.core import limits
from ballistic.core.errors import InputError
from ballistic.core.json_files import json_or_none
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import capitalized
from ballistic.widgets.answers import status
from ballistic.widgets.bin import BOUNDS, bin_keys, discard, read_binned
from ballistic.widgets.controls import button, upload
from ballistic.widgets.events import Command, Event, Upload
from ballistic.widgets.host import Browser, Change
from ballistic.widgets.reader_state import HOUSE_RULES, ReaderState
from ballistic.widgets.screen import Screen

_SAFARI = (
    "Safari clears a site's storage after seven days without a visit. To be spared that, tap Share, then Add to Home "
    "Screen (on a Mac, Add to Dock). That app has a separate store, so download a backup here and restore it there."
)


class SavesScreen(Screen):
    name = "saves"
    title = "Your saves"
    uploads = ("restore",)

    def __init__(self, reader: ReaderState, inputs: Mapping[str, str]) -> None:
        super().__init__(reader)
        self.restore(inputs)
        self.browser: Browser | None = None
        self.asked = False
        # What the last restoring did, and what it would have had to replace.
        self.outcome = ""
        self.offered: dict[str, str] = {}
        reader.host.ask_browser(False, self._heard)

    def act(self, event: Event) -> None:
        match event:
            case Upload(_, contents, file_name):
                self.outcome = ""
                self._merge(read_backup(contents, file_name), file_name)
            case Command("back-up"):
                self._back_up()
            case Command("bring-in", path) if self.browser and path in self.browser.elsewhere:
                check_saves(self.browser.elsewhere[path], path)
                self._merge(self.browser.elsewhere[path], path)
            case Command("use", key) if key in self.offered:
                discard(self.reader, key, f"Replaced your {_named(key)}", self.offered[key])
            case Command("persist"):
                self.reader.host.ask_browser(True, self._heard)
            case _:
                raise self.unknown(event)

    def refused(self) -> None:
        self.reveal(".alerts")

    def body(self) -> Content:
        host = self.reader.host
        if host.unreadable:
            return status(*self._summary(), "refused")
        files = (
            button("back-up", "", "Download a backup", style="primary", enabled=bool(contents(host.keys("")))),
            upload("restore", "Restore a backup", ".json", limits.BACKUP_BYTES),
        )
        offers = (
            _row(f"The restored {_named(key)}", "Yours would go to the bin.", "use", key, "Use instead")
            for key, text in self.offered.items()
            if text != host.load(key)
        )
        binned = [self._bin_row(key) for key in bin_keys(host)]
        return status(*self._summary()), tag(
            "div.saves",
            tag("div.chips", files),
            tag("p.outcome", self.outcome, aria_live="polite"),
            tag("div", offers, data_key="offers"),
            self.browser and tag("div", self._storage(self.browser), self._elsewhere(self.browser), data_key="browser"),
            tag("div", tag("p.label", "The bin"), binned or tag("p", "Empty."), tag("p.note", BOUNDS), data_key="bin"),
        )

    def __str__(self) -> str:
        return self.title

    def _summary(self) -> tuple[str, str]:
        host = self.reader.host
        if host.unreadable:
            return "Your saves cannot be read", "That does not mean that they are gone. Reload the page to try again."
        detail = "No backup has been made here."
        match json_or_none(host.load(LAST_BACKUP)):
            case {"format": 1, "date": int(date)}:
                detail = f"The last backup was made on {_dated(date)}."
        held = contents(host.keys(""))
        return capitalized(held) or "Nothing saved yet", detail

    def _back_up(self) -> None:
        host = self.reader.host
        self.effects.append(backup_file(stored(host)))
        made = json.dumps({"format": 1, "date": int(time.time())})
        host.save(LAST_BACKUP, made, host.load(LAST_BACKUP), lambda _: self.reader.redraw())

    def _merge(self, saves: Mapping[str, str], source: str) -> None:
        merged = merge(saves, stored(self.reader.host))

        def done(problem: str) -> None:
            self.outcome = f"Nothing was restored from {source}: {problem}." if problem else f"{source}: {merged}"
            self.offered = {} if problem else merged.offered
            self.reader.stored_elsewhere(*merged.added)

        self.reader.host.save_all([Change(key, text, None) for key, text in merged.added.items()], done)

    def _heard(self, browser: Browser) -> None:
        self.asked = self.browser is not None
        self.browser = browser
        self.reader.redraw()

    def _storage(self, browser: Browser) -> Content:
        if browser.persisted:
            promise = tag("p", "It has promised to keep your saves until you clear them yourself.")
        else:
            said = "It said no for now. Installing the book may change that." if self.asked else ""
            promise = _row("It has not promised to keep your saves.", said, "persist", "", "Ask it to")
        return tag("p.label", "This browser"), promise, browser.safari and tag("p", _SAFARI)

    def _elsewhere(self, browser: Browser) -> Content:
        rows = [
            _row(path, contents(saves), "bring-in", path, "Bring in")
            for path, saves in browser.elsewhere.items()
            if contents(saves)
        ]
        return bool(rows) and (tag("p.label", "Saves at this site's other addresses"), rows)

    def _bin_row(self, key: str) -> Html:
        try:
            binned = read_binned(self.reader.host.load(key) or "")
        except InputError as error:
            return tag("p.note", str(error))
        return _row(binned.label, _dated(binned.date), "bring-back", key, "Bring back")


def _row(title: str, note: str, action: str, value: str, verb: str) -> Html:
    text = tag("p", title, tag("span.note", note))
    return tag("div.row", text, button(action, value, verb, label=f"{verb}: {title}"), data_key=value or action)


def _named(key: str) -> str:
    names = {HOUSE_RULES: "house rules", "house-rules-draft": "draft of house rules", "lesson": "place in the lesson"}
    return names.get(key) or f"progress ({key.replace('/', ': ').replace('-', ' ')})"


def _dated(seconds: int) -> str:
    try:
        return time.strftime("%d %B %Y at %H:%M", time.localtime(seconds)).removeprefix("0")
    except (OverflowError, OSError, ValueError):
        return "an unknown date"
