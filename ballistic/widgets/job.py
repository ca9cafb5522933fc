"""Long work done in slices, so that a screen can show progress and answer the reader in between."""

from fractions import Fraction
from time import perf_counter
from typing import Generic

from ballistic.core.markup import Html, tag
from ballistic.core.work import T, Work
from ballistic.widgets.controls import button

SLICE_SECONDS = 0.1


class Job(Generic[T]):
    """While a job's `progress` is on show, the view sends `resume-job` after each frame, which `Screen` handles."""

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.share = Fraction(0)
        self.running = True
        self.result: T | None = None

    def advance(self, slices: int = 1) -> None:
        """A job that raises an error is over."""
        deadline = perf_counter() + slices * SLICE_SECONDS
        going = self.running
        self.running = False
        try:
            while going and not self.running:
                self.share = next(self._work)
                self.running = perf_counter() >= deadline
        except StopIteration as finished:
            self.result = finished.value

    def cancel(self) -> None:
        self.running = False

    def progress(self, label: str) -> Html:
        bar = tag("progress", value=int(self.share * 100), max=100, aria_label=label)
        return tag("div.job", bar, button("cancel-job", "", "Cancel"), data_resume=True, data_key="job")
