"""The screen of any declared calculator."""

from collections.abc import Mapping
from contextlib import suppress

from ballistic.calculators.kit.calculator import Calculator, Reply
from ballistic.calculators.kit.inputs import AnyCar, Flag, Input, Number, Rolls, Several, as_text
from ballistic.calculators.kit.kept_dice import Entered, as_typed, entered, still_asked
from ballistic.core.dice import Entry, RandomDice, read_entries
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.markup import Content, Html, tag
from ballistic.widgets import answers, controls, house_rules
from ballistic.widgets.dice_pad import pressed
from ballistic.widgets.events import DieKey, Event, Set, Step
from ballistic.widgets.fields import PAD, Typed, control
from ballistic.widgets.job import Job
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.screen import Screen

_FIRST_SLICES = 3


class Form(Screen):
    """`dropped` tells the reader that a change has cost them dice, until they next use the pad."""

    pad = PAD
    _entered: list[Entered] | None
    _replied: tuple[object, Reply] | None

    def __init__(self, calculator: Calculator, inputs: Mapping[str, str], reader: ReaderState) -> None:
        super().__init__(reader)
        self.calculator = calculator
        self.name = calculator.name.replace(" ", "-")
        self.title = calculator.title
        self._asked: object = None
        self.restore(inputs)

    def reply(self) -> Reply:
        """The answer to the inputs as they stand, once any dice that they no longer ask for are dropped."""
        if not self._replied or self._replied[0] != (self.texts, self.reader.edition):
            job = self._current_job()
            reply = job.result if job and job.result else self.calculator.reply(self.texts, self.reader.edition)
            reply = self._without_stale_dice(reply)
            self._replied = (dict(self.texts), self.reader.edition), reply
        return self._replied[1]

    def restore(self, texts: Mapping[str, str]) -> None:
        self.texts = self.calculator.complete(texts)
        self._take_dice()
        self._check_dice()

    def link(self) -> Mapping[str, str]:
        self._check_dice()
        # Numbers and choices are spelled out, so that a link outlives a change of default.
        return {
            field.name: self.texts[field.name]
            for field in self._shown()
            if self.texts[field.name] != field.default or (field.default and not isinstance(field, Flag))
        }

    def field_names(self) -> Mapping[str, str]:
        return self.texts

    def act(self, event: Event) -> None:
        field = self.calculator.input("roll" if isinstance(event, DieKey) else event[0])
        before = self.texts[field.name]
        match event, field:
            case DieKey(key), Rolls():
                self.texts[field.name] = self._pressed(key, field)
                self._take_dice()
                self._check_dice()
            case Set(_, text), Rolls():
                # A key answers the roll asked for now, but dice given whole wait for the rest of their batch.
                self.texts[field.name] = text
                self._take_dice()
            case Step(_, taps), Number():
                self.texts[field.name] = field.stepped(before, taps)
            case Set(_, text, option), Several() if option:
                self.texts[field.name] = field.toggled(before, option, text == "yes", self.reader.edition)
            case Set(_, text), _:
                self.texts[field.name] = text
            case _:
                raise self.unknown(event)

    def html(self, live: bool) -> Html:
        """An answer that does not come almost at once is left to a job. One that takes dice always does come."""
        self._follow_cars()
        asked = dict(self.texts), self.reader.edition
        answered = self._replied and self._replied[0] == asked
        if live and "roll" not in self.texts and asked != self._asked and not answered:
            self.job = Job(self.calculator.replying(*asked))
            self._asked = None
            self.job.advance(_FIRST_SLICES)
            self._asked = asked
        return super().html(live)

    def body(self) -> Content:
        job = self._current_job()
        reply = (job.result or Reply(None, {}, None)) if job else self.reply()
        groups: dict[str, list[Input]] = {}
        for field in self._shown():
            groups.setdefault(field.group, []).append(field)
        notes = self.calculator.folded(self.texts, self.reader.edition)
        inputs = [self._group(title, groups[title], notes.get(title, ""), reply) for title in sorted(groups, key=bool)]
        switches = house_rules.switches(self.calculator.switches, self.reader.edition)
        progress = job.progress("Working it out") if job and job.running else None
        status = _status(reply, self.dropped) if not job or job.result else _unfinished(job.running)
        left = tag("div.inputs", progress, inputs, switches, self.below_inputs())
        return status, tag("div.columns", left, self._output(reply))

    def below_inputs(self) -> Content:
        """Anything more that a subclass offers."""
        return None

    def __str__(self) -> str:
        reply = self.reply()
        return f"{self.title}\n{reply.answer or '; '.join(reply.refusals.values())}"

    def _current_job(self) -> Job[Reply] | None:
        return self.job if self._asked == (self.texts, self.reader.edition) else None

    def _shown(self) -> list[Input]:
        return [field for field in self.calculator.inputs if field.applies(self.texts)]

    def _follow_cars(self) -> None:
        """A menu that has chosen a saved car follows its edits, and so does the address."""
        for field in self.calculator.inputs:
            if isinstance(field, AnyCar):
                from ballistic.widgets.car_menu import as_saved_now  # only some pages need the garage

                self.texts[field.name] = as_saved_now(self.texts[field.name], self.reader)
                if field.name in (linked := self.reader.linked.get(self.name, {})):
                    linked[field.name] = as_saved_now(linked[field.name], self.reader)

    def _take_dice(self) -> None:
        """The dice that are in stand, as whichever rolls the next reply reads them."""
        self._entered = None
        self._replied = None
        self.dropped = ""

    def _check_dice(self) -> None:
        if self.texts.get("roll"):
            with suppress(BallisticError):  # the page will say so
                self.reply()

    def _without_stale_dice(self, reply: Reply) -> Reply:
        if self._entered is None or not self.texts.get("roll"):
            self._entered = entered(reply)
            return reply
        kept = still_asked(self._entered, reply)
        spare = reply.dice is None or reply.dice.unused
        if kept is None or (kept == self._entered == entered(reply) and not spare):
            return reply
        self._entered = kept
        self.texts["roll"] = as_typed(kept)
        self.dropped = f"{'Later dice' if kept else 'Dice'} dropped: they were for another roll."
        # A house rule switched in another calculator must not leave them in the address.
        if "roll" in (linked := self.reader.linked.get(self.name, {})):
            linked["roll"] = self.texts["roll"]
        return self.calculator.reply(self.texts, self.reader.edition)

    def _pressed(self, key: Entry | str, field: Rolls) -> str:
        dice = self.reply().dice
        if key == "random" and field.at_once:
            return self.calculator.rolled_out(self.texts, RandomDice(), self.reader.edition)[field.name]
        try:
            entries = read_entries(self.texts[field.name], field.die)
        except InputError:
            entries = ()
        return as_text(pressed(key, entries, dice.waiting if dice else None))

    def _group(self, title: str, fields: list[Input], note: str, reply: Reply) -> Html:
        grid = tag("div.fields", (self._control(field, reply) for field in fields))
        return controls.fold(title, grid, note=note) if title else grid

    def _control(self, field: Input, reply: Reply) -> Html:
        typed = Typed(field.name, self.texts[field.name], reply.refusals.get(field.name, ""))
        return control(field, typed.text, self.reader, typed=typed, dice=reply.dice)

    def _output(self, reply: Reply) -> Html:
        if not (answer := reply.answer):
            return tag("div.output")
        picture = answer.picture and tag("figure", answer.picture(), data_key="picture")
        working = answers.working(answer.working, self.reader.edition)
        return tag("div.output", picture, map(answers.chart, answer.charts), tag("div", working, data_key="working"))


def _status(reply: Reply, notice: str) -> Html:
    if reply.answer:
        return answers.status(reply.answer.headline, reply.answer.detail, reply.answer.tone, notice)
    causes = (cause if cause.endswith(("?", ".")) else f"{cause}." for cause in reply.refusals.values())
    return answers.status("No answer", " ".join(causes), "refused", notice)


def _unfinished(running: bool) -> Html:
    if running:
        return answers.status("Working it out…", "This one takes a little longer.")
    return answers.status("Canceled", "Change any input to start again.", "refused")
