"""A sample car's sheet, whose parts explain themselves in the glossary's words."""

from collections.abc import Mapping
from typing import NamedTuple

from ballistic.apps.printables.record_sheet import record_sheet
from ballistic.calculators.garage.car_plan import car_plan
from ballistic.core.edition import Edition
from ballistic.core.errors import BallisticError
from ballistic.core.lookup import Index
from ballistic.core.markup import Content, rule_link, tag
from ballistic.core.paths import fill_values
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import Sheet, work_out
from ballistic.widgets.answers import status
from ballistic.widgets.controls import button, fold
from ballistic.widgets.events import Command, Event
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.screen import Screen


class Part(NamedTuple):
    """`terms` are ids in the glossary."""

    name: str
    figure: str
    terms: tuple[str, ...]


def parts_of(sheet: Sheet) -> Index[Part]:
    skills = sheet.crew[0].skills
    parts = {
        "acceleration": Part("Acceleration", f"{sheet.acceleration} mph", ("acceleration",)),
        "handling": Part("Handling dice", str(sheet.handling_dice), ("handling-dice",)),
        "hull": Part("Hull", f"{sheet.hp} HP", ("hull",)),
        "tires": Part("Each tire", f"{sheet.tire_hp} HP", ("hit-points",)),
        "drive": Part("Drive", str(skills.get("drive", 0)), ("drive",)),
        "gunnery": Part("Gunnery", str(skills.get("gunnery", 0)), ("gunnery",)),
        "power": Part("Powerplant", f"{sheet.top_speed} mph top", ("powerplant",)),
    }
    if gun := next((item for item in sheet.items if item.kind == "gun"), None):
        parts["gun"] = Part(gun.name, f"ROF {gun.rof}", ("rate-of-fire",))
    for name, facing in sheet.facings.items():
        armored = Part(name.title(), f"{facing.hp} HP, DV {facing.dv}", ("armor", "deflection-value"))
        parts[name] = armored if facing.armor else Part(name.title(), "no armor", ("facing", "hull"))
    return Index(parts)


class Tour(Screen):
    name = "sheet-tour"
    title = "A car's sheet"

    def __init__(self, reader: ReaderState, inputs: Mapping[str, str]) -> None:
        super().__init__(reader)
        self.car = inputs["car"]
        self.part = "front"
        self._sheet: tuple[Edition, Sheet] | None = None

    @property
    def sheet(self) -> Sheet:
        edition = self.reader.edition
        if not self._sheet or self._sheet[0] is not edition:
            self._sheet = edition, work_out(sample_car(self.car, edition), edition)
        return self._sheet[1]

    def restore(self, texts: Mapping[str, str]) -> None:
        self.act(Command("part", texts.get("part", "front")))

    def link(self) -> Mapping[str, str]:
        return {"part": self.part}

    def act(self, event: Event) -> None:
        if not isinstance(event, Command):
            raise self.unknown(event)
        parts_of(self.sheet).pick("part", event.value)
        self.part = event.value

    def body(self) -> Content:
        try:
            sheet = self.sheet
            edition = self.reader.edition
        except BallisticError as error:
            return status("No sheet", f"These house rules do not allow the sample car: {error}", "refused")
        tiles = (
            button("part", key, tag("span", part.name), " ", tag("b", part.figure), pressed=key == self.part)
            for key, part in parts_of(sheet).items()
            if key not in sheet.facings
        )
        headline, meaning, rule = self.explanation()
        return (
            status(headline, meaning),
            tag(
                "div.columns.tour",
                car_plan(sheet, edition, tap="part", chosen=self.part),
                tag("div", tag("div.tiles", tiles), tag("p.rule", rule_link(rule, "Read the rule for this part"))),
                fold(f"{sheet.car.name}'s whole record sheet", record_sheet(sheet, edition)),
            ),
        )

    def explanation(self) -> tuple[str, str, str]:
        edition = self.reader.edition
        parts = parts_of(self.sheet)
        part = parts.get(self.part, parts["hull"])
        first, *others = (edition.glossary.terms[key] for key in part.terms)
        meanings = [first.means, *(f"{(entry.short or entry.words)[0]}: {entry.means}" for entry in others)]
        return f"{part.name}: {part.figure}", fill_values(" ".join(meanings), edition), first.rule

    def __str__(self) -> str:
        return "\n".join(self.explanation()[:2])
