"""The screen that shows a sheet at a chosen scale, and prints it."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from ballistic.apps.printables import counters, tokens, tools
from ballistic.apps.printables.blank_sheet import blank_sheet
from ballistic.apps.printables.paper import Piece, pages
from ballistic.apps.printables.reference import reference
from ballistic.calculators.kit.inputs import (
    Choice,
    Text,
)
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import slug, unknown
from ballistic.core.numbers import check_range, counted, read_whole
from ballistic.driving.distance import Scale, played_as
from ballistic.widgets import answers, controls, house_rules
from ballistic.widgets.events import Command, Event, Set
from ballistic.widgets.fields import control
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.screen import Screen

SHEETS = Index(
    {
        "reference": "Quick reference",
        "ruler": "Speed ruler",
        "protractor": "Protractor and gauges",
        "counters": "Car counters and arcs",
        "dropped": "Dropped weapons",
        "hazards": "Hazard tokens",
        "record": "Blank record sheet",
    }
)
# Beyond these, a token takes dozens of pages, or the ruler's labels run together.
_LARGEST = Scale(12)
_SMALLEST = Scale(160)
_RULER_STEP = 50
_RULER_MPH = 300
_SPEEDS = {str(mph): str(mph) for mph in range(_RULER_STEP, _RULER_MPH + 1, _RULER_STEP)}
_FIELDS = (
    Choice("sheet", "Sheet", "reference", SHEETS),
    Text(
        "scale",
        "Scale",
        usual=lambda edition: (str(usual.scale) for usual in edition.speed.scales),
        when=lambda texts: texts["sheet"] != "record",
    ),
    Choice("speed", "Fastest speed", 100, _SPEEDS, unit="mph", when=lambda texts: texts["sheet"] == "ruler"),
)


class Printer(Screen):
    name = "printables"
    title = "Print shop"

    def __init__(self, reader: ReaderState, inputs: Mapping[str, str]) -> None:
        super().__init__(reader)
        self.restore(inputs)

    def restore(self, texts: Mapping[str, str]) -> None:
        usual = {field.name: field.default for field in _FIELDS} | {
            "scale": str(self.reader.edition.speed.distance.scale)
        }
        self.texts = {name: texts.get(name, text) for name, text in usual.items()}

    def link(self) -> Mapping[str, str]:
        return self.texts

    def field_names(self) -> Mapping[str, str]:
        return self.texts

    def act(self, event: Event) -> None:
        match event:
            case Command("print"):
                self._sheet()
                self.effects.append({"print": ".papers"})
            case Set(field, text) if field in self.texts:
                self.texts[field] = text
            case _:
                raise InputError(unknown("input", str(event[0]), self.texts))

    def body(self) -> Content:
        edition = self.reader.edition
        texts = self.texts
        try:
            headline, detail, papers = self._sheet()
        except InputError as error:
            headline = "Nothing to print"
            detail = f"{error}."
            papers = ()
        fields = (
            (control(field, texts[field.name], self.reader) for field in _FIELDS if field.applies(texts)),
            controls.button("print", "", "Print", style="primary.print", enabled=bool(papers)),
        )
        return (
            answers.status(headline, detail, "plain" if papers else "refused"),
            tag("div.print-shop", tag("div.fields", fields), house_rules.switches(("speed-table", "bands"), edition)),
            tag("div.papers", papers, data_key="papers"),
        )

    def __str__(self) -> str:
        try:
            return "\n".join((self.title, *self._sheet()[:2]))
        except InputError as error:
            return f"{self.title}\n{error}"

    def _sheet(self) -> tuple[str, str, tuple[Html, ...]]:
        edition = self.reader.edition
        sheet = self.texts["sheet"]
        title = SHEETS.pick("sheet", sheet)
        if slug(sheet) == "record":
            return "1 page", f"{title}, to fill in by hand.", (tag("div.paper", blank_sheet(edition)),)
        scale = played_as(Scale.parse(self.texts["scale"]), edition)
        if not _LARGEST.ratio <= scale.ratio <= _SMALLEST.ratio:
            raise InputError(f"Sheets are drawn at scales from {_LARGEST} to {_SMALLEST}, not {scale}", "scale")
        check_range("speed", fastest := read_whole(self.texts["speed"]), 1, _RULER_MPH)
        papers = _papers(slug(sheet), scale, fastest, edition)
        detail = f"{title} for {scale}. Print at 100%, on A4 or Letter. The preview is not at true size."
        return counted(len(papers), "page"), detail, papers


def pieces_of(sheet: str, scale: Scale, fastest: int, edition: Edition) -> Iterable[Piece]:
    """What there is to cut out of a sheet that is drawn to scale."""
    if sheet == "ruler":
        return tools.ruler(scale, fastest, edition)
    makers: dict[str, Callable[[Scale, Edition], Iterable[Piece]]] = {
        "protractor": tools.protractor,
        "counters": counters.counters,
        "dropped": tokens.dropped,
        "hazards": tokens.hazards,
    }
    return makers[sheet](scale, edition)


@lru_cache(maxsize=8)
def _papers(sheet: str, scale: Scale, fastest: int, edition: Edition) -> tuple[Html, ...]:
    if sheet == "reference":
        return tuple(reference(scale, edition))
    return tuple(pages(f"{SHEETS[sheet]} · {scale}", pieces_of(sheet, scale, fastest, edition), edition))
