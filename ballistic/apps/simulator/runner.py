"""Running simulations on any screen. The arena and the drivers are fetched only once the reader asks for a fight."""

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from ballistic.core.errors import InputError
from ballistic.core.markup import Content, Html, tag
from ballistic.core.numbers import read_whole
from ballistic.core.work import Work
from ballistic.widgets.controls import button
from ballistic.widgets.events import Command, Event
from ballistic.widgets.host import Host
from ballistic.widgets.job import Job
from ballistic.widgets.screen import Screen

if TYPE_CHECKING:
    from ballistic.apps.arena.simulated import Series

_REMEMBERED = 8
# One Python serves the whole visit, so Back from a replay finds the results again.
_recent: "WeakKeyDictionary[Host, dict[object, Series]]" = WeakKeyDictionary()


class Order(NamedTuple):
    """`cars` are samples' ids or link codes."""

    cars: tuple[str, ...]
    games: int
    drivers: tuple[str, ...] = ("veteran",)
    scenario: str = "duel"
    seed: int = 1
    keep_starts: bool = False


class Runner:
    """`wanted` gives what the screen's inputs ask for now. Results show only while they are the answer to that."""

    def __init__(self, screen: Screen, wanted: Callable[[], tuple[Order, ...]]) -> None:
        self.screen = screen
        self.wanted = wanted
        self._recent = _recent.setdefault(screen.reader.host, {})
        self._job: tuple[object, Job[None]] | None = None

    @property
    def job(self) -> Job[None] | None:
        """The one that is running, unless the inputs have changed since it began."""
        if self._job and not (self._job[1].running and self._job[0] == self._key()):
            self._job = None
        return self._job[1] if self._job else None

    @property
    def series(self) -> "Series | None":
        return self._recent.get(self._key()) if self._recent else None

    def act(self, event: Event) -> bool:
        """False if the event is not for a simulation."""
        match event:
            case Command("simulate") if self.job:
                pass
            case Command("simulate"):
                orders = self.wanted()
                self._job = self._key(), Job(self._work(orders, self._key()))
                self.screen.reveal(".simulated")
            case Command("more-fights") if series := self.series:
                series.list_more()
            case Command("download-fight", number) if series := self.series:
                self.screen.effects.append(series.download(read_whole(number)))
            case _:
                return False
        return True

    def start_button(self) -> Html:
        """The same inputs give the same fights, so there is no use in playing them twice."""
        series = self.series
        done = bool(series and len(series.played) == series.games)
        label = "Go on" if series and series.played and not (done or self.job) else "Fight it out"
        return button("simulate", "", label, style="primary", enabled=not (done or self.job))

    def headline(self) -> tuple[str, str] | None:
        """The verdict and its terms, or how far the work has got."""
        series = self.series
        if self.job:
            return "Fighting…", series.tally() if series else "Fetching the arena and its drivers."
        return (series.verdict(), series.terms()) if series and series.played else None

    def outcome(self) -> Html:
        """For a screen whose own answer is about something else."""
        verdict, terms = self.headline() or ("", "")
        said = tag("p.outcome", verdict, aria_live="polite"), bool(terms) and tag("p.note", terms)
        return self.results(said)

    def results(self, heading: Content = None) -> Html:
        job = self.job
        series = self.series
        shown: Content = None
        if job:
            shown = job.progress("Fighting")
        elif series and series.played:
            shown = series.report(self.screen.reader)
        return tag("div.simulated", heading, shown, data_key="simulated")

    def _key(self) -> object:
        reader = self.screen.reader
        try:
            return self.wanted(), reader.published, tuple(sorted(reader.rules.switches.items())), reader.rules.file
        except InputError:
            return None

    def _work(self, orders: tuple[Order, ...], key: object) -> Work[None]:
        problems: list[str] = []
        self.screen.reader.host.fetch_arena(problems.append)
        while not problems:
            yield Fraction(0)
        if problems[0]:
            raise InputError("The arena and its drivers could not be fetched. Check your connection, and try again.")
        from ballistic.apps.arena.simulated import Series

        # One that was canceled goes on from where it stopped.
        series = self._recent.pop(key, None) or Series(orders, self.screen.reader.edition)
        self._recent[key] = series
        if len(self._recent) > _REMEMBERED:
            del self._recent[next(iter(self._recent))]
        yield from series.playing()
