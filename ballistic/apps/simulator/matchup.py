"""The matchup, which can also have its two cars fight it out."""

from collections.abc import Mapping
from typing import Any

from ballistic.apps.simulator.runner import Order, Runner
from ballistic.calculators.garage.matchup import MATCHUP
from ballistic.core.markup import Content, tag
from ballistic.widgets.events import Event
from ballistic.widgets.form import Form
from ballistic.widgets.job import Job
from ballistic.widgets.reader_state import ReaderState

_GAMES = 50


class Matchup(Form):
    def __init__(self, reader: ReaderState, inputs: Mapping[str, str]) -> None:
        super().__init__(MATCHUP, inputs, reader)
        self.runner = Runner(self, self._orders)

    def job_on_show(self) -> Job[Any] | None:
        return self.job if self.job and self.job.running else self.runner.job

    def act(self, event: Event) -> None:
        if not self.runner.act(event):
            super().act(event)

    def below_inputs(self) -> Content:
        offer = f"Or have computer veterans play {_GAMES} whole duels, with movement, return fire and crew."
        parts = tag("p.note", offer), self.runner.start_button(), self.runner.outcome()
        return tag("div.fight-it-out", parts, data_key="fight-it-out")

    def _orders(self) -> tuple[Order, ...]:
        for name in "car", "rival":
            self.calculator.read(name, self.texts[name], self.reader.edition)
        return (Order((self.texts["car"].strip(), self.texts["rival"].strip()), _GAMES),)
