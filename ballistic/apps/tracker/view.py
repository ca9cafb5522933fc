"""Which page of the fight tracker is on show, and the bar beneath it. Nothing here changes a fight."""

from ballistic.apps.tracker import accounts, action_form, damage_sheet, offers, pages, store, turn
from ballistic.apps.tracker.pieces import group, lines_of, logged
from ballistic.core.dice import Request
from ballistic.core.edition import Edition
from ballistic.core.errors import BallisticError, Forbidden
from ballistic.core.json_files import compact
from ballistic.core.markup import Content, Html, rule_link, tag
from ballistic.core.numbers import read_whole
from ballistic.fight import actions as do
from ballistic.fight.fight import Fight
from ballistic.widgets.answers import status
from ballistic.widgets.controls import button, fold
from ballistic.widgets.screen import Screen


class View(Screen):
    """`page` is "", "log" or "more". `looking` names the car whose sheet is open, and `fixing` a die to correct.

    A car that is `replying` shows its weapons in place of its sheet.
    `elsewhere` names a fight that belongs to the other of the tracker and the arena.
    `settled` is the fight before its last die applied what was due, kept so that a die can still be corrected.
    """

    fight: Fight
    settled: Fight | None
    keeper: store.Keeper
    page: str
    looking: str
    replying: str
    fixing: str
    damaged: str
    cause: str
    elsewhere: str
    has_arena: bool
    back: int
    declined: object

    def body(self) -> Content:
        fight = self.fight
        state = self.fight.state
        try:
            answer, main, side = self._page()
        except BallisticError as error:
            answer = status("Cannot show this", f"{error}. Undo the last step, or export the fight.", "refused")
            main = self._files()
            side = None
        page = tag(
            "div.page", tag("div.main", main), tag("div.side", side), data_key=f"{self.page} {bool(fight.pending)}"
        )
        dock = tag("div.dock", self._warning(), self._prompt(), tag("div.bar", self._bar()), data_key="dock")
        awake = bool(state.round) and not state.over
        return tag("div.top"), tag("div.fight", answer, self._news(), page, dock, data_stay_awake=awake)

    def __str__(self) -> str:
        return f"{self.title}: {', '.join(self.fight.state.names) or 'no cars'}"

    @property
    def rules(self) -> Edition:
        """Those that the fight would play by, if it followed the book."""
        return self.reader.edition

    @property
    def _resolving(self) -> bool:
        """Whether the pending action is on show. What is due can wait while a sheet is read."""
        pending = self.fight.pending
        return bool(pending and not self.page and not (self.looking and isinstance(pending.action, do.SettleDue)))

    @property
    def _reopened(self) -> bool:
        """Whether the pending action is the one that Redo would bring back."""
        fight = self.fight
        if not fight.pending or fight.done == len(fight.steps):
            return False
        return fight.steps[fight.done].startswith(compact({"action": do.action_data(fight.pending.action)})[:-1])

    def _page(self) -> tuple[Html, Content, Content]:
        fight = self.fight
        reader = self.reader
        board = self.fight.board
        state = self.fight.state
        side: Content
        if self.page == "log":
            return *pages.log_page(fight, self.back), None
        if self.page == "more":
            main = pages.referee(board), self._files()
            side = (pages.conditions(board, reader), pages.adding(reader)) if state.round else None
            return status("This fight", "End it, change it, export it, or open another."), main, side
        if self._resolving:
            asked, so_far = action_form.pending_page(fight, self.typed, self.fixing, reader)
            return action_form.pending_status(fight, self.typed), (self._settled(), asked), so_far
        if (name := self.looking) == self.replying and name in state.names:
            heading = status(f"Counter-attack with {name}", "Choose a weapon, or tap Back.")
            return heading, offers.offers(board, name, fight.last_shot(name)), None
        if name in state.names:
            plan = not board.on_foot(name) and damage_sheet.plan(board.car(name), board.edition)
            waiting = name != state.turn and bool(state.round) and not state.over
            side = (waiting and offers.offers(board, name, fight.last_shot(name)), damage_sheet.details(board, name))
            return damage_sheet.sheet_status(board, name), (turn.roster(board, name), plan), side
        if not state.round:
            cars = pages.entrants(board), pages.adding(reader)
            return pages.setup_status(board), cars, pages.conditions(board, reader)
        last = logged(fight.steps[fight.done - 1], fight.edition) if fight.done else None
        if state.over:
            return accounts.end_status(board), accounts.accounts(board), (turn.roster(board, ""), last)
        buttons = offers.cues(board), offers.offers(board, state.turn, fight.last_shot(state.turn))
        return turn.turn_status(board), (turn.roster(board, ""), self._settled(), buttons), not self.settled and last

    def _files(self) -> Content:
        return pages.files(self.reader, self.keeper.id)

    def _closing_keys(self) -> Content:
        """What the bar ends in once the fight is over."""
        return button("export", "", "Export", style="primary")

    def _settled(self) -> Html | None:
        if not self.settled:
            return None
        lines = lines_of(self.settled.preview.lines, self.settled.edition, fixing="")
        told = tag("div", tag("p.result", self.settled.preview.summary), fold("Dice and working", lines))
        return group(f"Applied · {self.settled.preview.title}", told, style="whole")

    def _prompt(self) -> Content:
        return action_form.prompt(self.fight, self.fixing) if self._resolving else None

    def _bar(self) -> Content:
        fight = self.fight
        state = self.fight.state
        undo = button("undo", "", "↶", label="Undo", enabled=bool(fight.done or fight.pending))
        redo = button("redo", "", "↷", label="Redo", enabled=fight.done < len(fight.steps))
        if self.page or (self.looking and not self._resolving):
            return undo, redo, button("page", "", "Back", style="primary.goes-back")
        elsewhere = button("page", "log", "Log"), button("page", "more", "More")
        if not fight.pending:
            if state.over:
                return undo, redo, elsewhere, self._closing_keys()
            name, text = ("next", "Next turn") if state.round else ("start", "Roll for order")
            return undo, redo, elsewhere, button(name, "", text, style="primary", enabled=bool(state.cars))
        preview = fight.preview
        ready = bool(preview.after) and not self.typed.problem
        leave: Content = button("cancel", "", "Cancel")
        if preview.given and not isinstance(preview.needs, Request):
            leave = leave, button("die", "back", "⌫", label="Take back the last die")
        elif isinstance(fight.pending.action, do.SettleDue) and not preview.given:
            leave = elsewhere
        if self._reopened or (isinstance(fight.pending.action, do.SettleDue) and not preview.given):
            leave = redo, leave
        if isinstance(preview.refusal, Forbidden) and not self.typed.problem:
            return undo, leave, button("overrule", "", "Overrule", style="overrule")
        return undo, leave, button("apply", "", "Apply", style="primary", enabled=ready)

    def _warning(self) -> Html:
        """Trouble with the save stays beside the thumb until it is dealt with."""
        text: str = ""
        if self.keeper.overtaken:
            text = "This fight was changed in another tab."
            keys = button("open", self.keeper.id, "Load that"), button("copy", "", "Keep both")
        elif self.keeper.problem:
            text = f"Not saved: {self.keeper.problem}. Export it to keep it."
            keys = button("export", "", "Export"), button("retry", "", "Try again")
        return tag("div.warning", bool(text) and (tag("p", text), keys), role="alert", data_key="warning")

    def _news(self) -> Html | None:
        if self.damaged:
            text = f"A saved fight cannot be opened, and has been left alone: {self.cause}."
            return tag("div.news", tag("p", text), button("rescue", self.damaged, "Download it"), role="alert")
        if self.elsewhere:
            where = ("fight-tracker", "the tracker") if self.has_arena else ("arena", "the arena")
            told = f"“{self.elsewhere}” is saved, and opens in ", rule_link(*where), "."
            return tag("div.news", tag("p", told), button("stay", "", "Stay here"), role="alert")
        if self.fight.state.fixture:
            return self._league_news()
        edition = self.rules
        if self.declined is edition or not self.fight.state.round or self.fight.plays_by(edition):
            return None
        text = "The book's rules now differ from this fight's. It keeps its own unless you update it."
        return tag("div.news", tag("p", text), button("update", "", "Update"), button("decline", "", "Not now"))

    def _league_news(self) -> Html | None:
        if not self.fight.state.over:
            return None
        return tag(
            "div.news", tag("p", "This fight counts once it is recorded in ", rule_link("league", "its league"), ".")
        )

    def _look(self, name: str, value: str) -> bool:
        """The taps that change only what is shown."""
        match name:
            case "page":
                self._show(value if value in ("log", "more") else "")
            case "look":
                self._show(looking="" if value == self.looking else value)
                self.replying = ""
            case "reply":
                self._show(looking=value)
                self.replying = value
            case "log":
                self._show("log")
                self.back = max(read_whole(value), 0)
            case "fix":
                self.fixing = "" if value == self.fixing else value
            case "stay":
                self.elsewhere = ""
            case "decline":
                self.declined = self.rules
            case _:
                return False
        return True

    def _show(self, page: str = "", looking: str = "") -> None:
        self.page = page
        self.looking = looking
        self.back = 0
        self.fixing = ""
        self.reveal(".top")
