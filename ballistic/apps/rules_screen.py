"""The screen on the Rulings page: every switch, and the reader's house-rule file."""

from collections.abc import Mapping

from ballistic.core.house_rules import HouseRules, file_text
from ballistic.core.markup import Content, tag
from ballistic.core.numbers import counted
from ballistic.widgets import answers, controls, house_rules
from ballistic.widgets.events import Command, Event, Upload
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.screen import Screen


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
        reader = self.reader
        if isinstance(event, Upload):
            # Only now are the YAML parser and the garage needed.
            from ballistic.core.overlay import apply_overlay
            from ballistic.core.reader import read_yaml
            from ballistic.garage.samples import check_cars

            file = read_yaml(event.contents, event.file_name)
            check_cars(apply_overlay(file, reader.published, reader.host.absent))
            rules = reader.saved._replace(file=file_text(file))
            reader.replace(rules, f'Loaded the house-rule file "{rules.name}"')
        elif isinstance(event, Command) and event.name == "unload":
            reader.replace(reader.saved._replace(file=""), f'Removed the house-rule file "{reader.saved.name}"')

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
        picker = controls.upload("file", "Load a house-rule file", ".yaml,.yml")
        if not reader.saved.file:
            return tag("div.chips", picker)
        buttons = (
            controls.button("download-rules", "", "Download the file"),
            controls.button("unload", "", "Remove the file"),
        )
        under_file = reader.edition_under(HouseRules(file=reader.own.file))
        listed = house_rules.changes(
            f"What {reader.own.name} changes", reader.published, under_file, reader.host.absent
        )
        return tag("div.chips", picker, buttons), listed
