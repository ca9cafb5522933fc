"""The screen on the Rulings page: every switch, and the reader's house-rule file."""

from collections.abc import Mapping
from itertools import islice

from ballistic.core.markup import Content, tag
from ballistic.core.numbers import counted
from ballistic.core.paths import changed_values
from ballistic.widgets import answers, controls, house_rules
from ballistic.widgets.events import Command, Event, Upload
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.screen import Screen

_LISTED = 200


class RulesScreen(Screen):
    name = "house-rules"
    title = "House rules"
    uploads = ("file",)

    def __init__(self, reader: ReaderState, inputs: Mapping[str, str]) -> None:
        super().__init__(reader)

    def restore(self, texts: Mapping[str, str]) -> None:
        """The reader's state has already taken the link's rules."""

    def link(self) -> Mapping[str, str]:
        return {"show": "all"}

    def act(self, event: Event) -> None:
        if isinstance(event, Upload):
            # Only now are the YAML parser and the garage needed.
            from ballistic.core.overlay import apply_overlay
            from ballistic.core.reader import read_yaml
            from ballistic.garage.samples import check_cars

            file = read_yaml(event.contents, event.file_name)
            check_cars(apply_overlay(file, self.reader.published, self.reader.host.absent))
            self.reader.adopt(file, {})
        elif isinstance(event, Command) and event.name == "unload":
            self.reader.adopt(None, self.reader.own_edition.house_rules)

    def body(self) -> Content:
        edition = self.reader.edition
        switches = [name for name, ruling in edition.rulings.items() if ruling.switch]
        columns = tag("div.columns", (house_rules.switch_control(name, edition, linked=True) for name in switches))
        return answers.status(*self._summary()), tag("div.rules-file", self._file()), columns

    def __str__(self) -> str:
        return "\n".join((self.title, *self._summary()))

    def _summary(self) -> tuple[str, str]:
        edition = self.reader.edition
        switched = len(edition.house_rules)
        headline = self.reader.overlay(edition) or (counted(switched, "house rule") if switched else "By the book")
        return headline, "Your choices are kept on this device, apply to every calculator, and travel in your links."

    def _file(self) -> Content:
        reader = self.reader
        picker = controls.upload("file", "Load a house-rule file", ".yaml,.yml,.txt")
        if not reader.file:
            return tag("div.chips", picker)
        found = (c for c in changed_values(reader.published, reader.base) if not c.path.startswith("about."))
        changes = list(islice(found, _LISTED))
        listed = controls.fold(f"What {reader.overlay(reader.base)} changes", answers.change_list(changes))
        return tag("div.chips", picker, controls.button("unload", "", "Remove the file")), listed
