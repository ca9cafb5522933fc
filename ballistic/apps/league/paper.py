"""The form for a fight that was played on paper, which also corrects any fight."""

from collections.abc import Iterator
from dataclasses import replace

from ballistic.apps.league.deal import Deal
from ballistic.apps.league.deals import ticked
from ballistic.apps.league.pieces import gain, ordinal
from ballistic.calculators.kit.inputs import Buttons, Input, Menu, Number, Text
from ballistic.core.dice import Dice
from ballistic.core.errors import InputError, Unchosen
from ballistic.core.lookup import Index, names_of
from ballistic.core.numbers import read_whole
from ballistic.crew.settling import MAX_COUNT, MAX_YEN
from ballistic.crew.skills import salvage_difficulty
from ballistic.league.damage import Layout, layout, stripped
from ballistic.league.entries import Entry, Fought, Result
from ballistic.league.fights import Stripped, on_paper
from ballistic.league.state import Line
from ballistic.widgets.events import DieKey, Set, Step

_SALVAGE = {"": "Not taken", "sold": "Sold", "kept": "Kept"}
_STRIPPED = "Stripped by whoever beat it"


class Paper(Deal):
    """`cars` reads "driver-car,…". One driver's fields are on show at a time, and the accounts only once `checked`."""

    title = "A fight on paper"
    verb = "Record"
    date_fold = "Title, prize and date"
    checked = False

    @property
    def results(self) -> list[Result]:
        """As they stood before any editing."""
        if isinstance(self.old, Fought):
            return [result for result in self.old.results if result.driver in self.league.state.drivers]
        pairs = (pair.partition("-") for pair in self.texts.get("cars", "").split(","))
        return [Result(read_whole(driver), read_whole(car)) for driver, _, car in pairs]

    def take(self, event: Set | Step | DieKey) -> None:
        self.checked = False
        super().take(event)

    def fields(self) -> Iterator[Input]:
        old = self.old if isinstance(self.old, Fought) else None
        results = self.results
        names = {str(it.driver): self.league.driver(it.driver).name for it in results}
        places = {"0": "No place"} | {str(n): ordinal(n) for n in range(1, (old.starters if old else len(names)) + 1)}
        for it in results:
            yield Menu(f"place.{it.driver}", names[str(it.driver)], it.place, places, narrow=True)
        shown = self.texts.get("whose", next(iter(names), ""))
        yield Buttons("whose", "What happened to", shown, names)
        for it in results:
            if self.checked or str(it.driver) == shown:
                for field in self._own_fields(it, names):
                    field.name = f"{it.driver}.{field.name}"
                    field.when = lambda _, own=str(it.driver) == shown: own
                    yield field
        if entered := self._old_salvage():
            yield ticked(
                "salvage", f"As entered ({'; '.join(entered)}). Untick to enter it all again.", True, _STRIPPED
            )
        more = self.date_fold
        yield Text("title", "Title", old.title if old else "", group=more)
        yield Number("purse", "Prize, if not the book's", old and old.purse, 0, MAX_YEN, step=1000, group=more)
        divisions = names_of(self.league.state.format.divisions)
        division = old.division if old else self.league.state.division
        yield Menu("division", "Division", division, divisions, narrow=True, group=more)

    def _own_fields(self, it: Result, names: dict[str, str]) -> Iterator[Input]:
        edition = self.league.edition
        rivals = {"0": "Nobody"} | {key: name for key, name in names.items() if key != str(it.driver)}
        yield Menu("beaten", "Beaten by", it.beaten_by, rivals, narrow=True)
        yield Number("wounds", "New wounds", it.wounds, min(it.wounds, 0), MAX_COUNT)
        yield ticked("wrecked", "Car wrecked", it.wrecked)
        yield ticked("dead", "Driver killed", it.dead)
        plan = self._plan(it)
        had = self.league.driver(it.driver).car(it.car).damage
        for number, gauge in enumerate(plan.gauges.values()):
            if gauge.path:
                lost = it.damage.get(gauge.key, 0)
                left = max(gauge.full - had.get(gauge.key, 0), 0)
                # More wounds than that kill a member of the crew.
                most = MAX_COUNT if gauge.path[-1] == "wounds" else max(left, lost)
                yield Number(
                    f"lost.{number}", gauge.label, lost, min(lost, 0), most, unit=f"of {left}", group="Lost or used"
                )
        for number, (key, piece) in enumerate(plan.pieces.items()):
            if salvage_difficulty(piece.part, edition) and key not in stripped(had) and not self._keeps_salvage:
                yield Menu(f"piece.{number}", piece.name, "", _SALVAGE, narrow=True, group=_STRIPPED)
        for number, line in enumerate(it.lines):
            if not _is_sale(line):
                yield ticked(f"line.{number}", f"{line.label}, {gain(line.amount)}", True, "Sums, as entered")
        for key, deed in edition.money.events.items():
            if deed.counts in ("once", "each") and not deed.group:
                yield Number(f"deed.{key}", deed.name, it.deeds.get(key, 0), 0, MAX_COUNT, group="Deeds")

    def _old_salvage(self) -> list[str]:
        """It is priced already, and a part's two ends are not linked, so it is kept or struck out as a whole."""
        results = self.results
        taken = [f"Kept: {part.name}" for it in results for part in it.kept]
        taken += [line.label for it in results for line in it.lines if _is_sale(line)]
        gone = (self._plan(it).pieces.get(key) for it in results for key in stripped(it.damage))
        return taken or [piece.name for piece in gone if piece]

    @property
    def _keeps_salvage(self) -> bool:
        return not self._struck("salvage") and bool(self._old_salvage())

    def _plan(self, it: Result) -> Layout:
        return layout(self.league.driver(it.driver).car(it.car).design.code, self.league.edition)

    def entry(self, dice: Dice) -> Entry:
        if not self.checked:
            raise Unchosen("Give the places, then what happened to each driver.")
        results = [self._result(it) for it in self.results]
        return on_paper(
            self.league,
            results,
            [job for it in results for job in self._salvage(it)],
            title=self.text("title").strip(),
            division=self.text("division"),
            purse=self.number("purse") if self.text("purse").strip() else None,
            like=self.old if isinstance(self.old, Fought) else None,
        )

    def _result(self, it: Result) -> Result:
        own = f"{it.driver}."
        lost = dict(it.damage.items())
        for number, key in enumerate(self._plan(it).gauges):
            if f"{own}lost.{number}" in self.inputs:
                lost[key] = self.number(f"{own}lost.{number}")
            elif self._struck("salvage"):
                lost[key] = 0
        deeds = dict(it.deeds.items())
        for key in self.league.edition.money.events:
            if f"{own}deed.{key}" in self.inputs:
                deeds[key] = self.number(f"{own}deed.{key}")
        return replace(
            it,
            place=read_whole(self.text(f"place.{it.driver}")),
            beaten_by=read_whole(self.text(f"{own}beaten")),
            wounds=self.number(f"{own}wounds"),
            wrecked=self.on(f"{own}wrecked"),
            dead=self.on(f"{own}dead"),
            damage=Index((key, amount) for key, amount in lost.items() if amount),
            deeds=Index((key, count) for key, count in deeds.items() if count),
            lines=tuple(
                line
                for n, line in enumerate(it.lines)
                if not self._struck("salvage" if _is_sale(line) else f"{own}line.{n}")
            ),
            kept=() if self._struck("salvage") else it.kept,
        )

    def _struck(self, name: str) -> bool:
        return self.texts.get(name) == "no"

    def _salvage(self, it: Result) -> Iterator[Stripped]:
        for number, key in enumerate(self._plan(it).pieces):
            if (how := self.texts.get(f"{it.driver}.piece.{number}")) and not self._keeps_salvage:
                if not it.beaten_by:
                    raise InputError(f"Say who beat {self.league.driver(it.driver).name}, since they take the salvage.")
                yield Stripped(it.beaten_by, it.driver, key, how == "kept")


def _is_sale(line: Line) -> bool:
    return line.rule == "resale"
