"""The tracker, the arena and the builder, as they run inside the league's widget and by its rules."""

from ballistic.apps.arena.screen import ArenaScreen
from ballistic.apps.arena.seats import computer_in
from ballistic.apps.builder.builder import Builder
from ballistic.apps.builder.tabs import TABS
from ballistic.apps.tracker.pieces import group
from ballistic.apps.tracker.tracker import Tracker
from ballistic.arena.goals import in_the_running
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, tag
from ballistic.fight.fight import Fight
from ballistic.widgets.controls import button
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState


class LeagueFight(Tracker):
    """Opens only the fight that it is given. The league answers `record`, and sets `recorded` once it has."""

    recorded = False

    def leave(self) -> None:
        self._warn_if_unsaved()

    def _resume(self) -> None:
        self._take(Fight.new(self.reader.edition))

    def address(self) -> None:
        return None

    def banner(self) -> Html:
        return Html()

    def _league_news(self) -> None:
        return None

    def _files(self) -> Content:
        return group("League", button("leave", "", "Back to the league"), button("export", "", "Export this fight"))

    def _closing_keys(self) -> Content:
        if self.recorded:
            return button("record", "again", "Record again", style="primary")
        return button("record", "", "Record", style="primary")


class LeagueArena(LeagueFight, ArenaScreen):
    """A player who is out of the fight need not watch the computer finish it."""

    def handle(self, name: str, value: str) -> None:
        if name != "skip":
            super().handle(name, value)
        elif self._watching and self._people_are_out():
            # Even a wreck has turns, which would wait for its player.
            for car in self.fight.state.cars:
                if not computer_in(self.fight.board, car.name):
                    super().handle(f"hand-over:{car.name}", "rookie")
            self.paused = False
            self.refusal = ""
            while (cue := self._cue) and not self.refusal:
                super().handle("play-on", cue)

    def _people_are_out(self) -> bool:
        board = self.fight.board
        return not any(in_the_running(board, car.name) for car in board.state.cars if not computer_in(board, car.name))

    def _watching_keys(self) -> Content:
        if self.paused or not self._people_are_out():
            return super()._watching_keys()
        return button("pause", "yes", "Pause"), button("skip", "", "Skip to the end", style="primary")


class Workbench(Builder):
    """It has a store of its own, so that a draft leaves the garage alone. The league answers `built`."""

    tab_names = tuple(TABS)
    switches = ()

    def __init__(self, code: str, budget: int | None, edition: Edition) -> None:
        inputs = ({"car": code} if code else {}) | ({} if budget is None else {"budget": str(budget)})
        super().__init__(ReaderState(edition, MemoryHost()), inputs)

    def address(self) -> None:
        return None

    def banner(self) -> Html:
        return Html()

    def body(self) -> Content:
        return super().body(), tag("div.built", button("built", "", "See what it costs", style="primary"))
