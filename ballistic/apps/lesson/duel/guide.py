"""The screen of the first duel: the arena, with a coach and only the controls that have been taught."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ballistic.apps.arena import hint, seats, set_up
from ballistic.apps.arena.screen import ArenaScreen
from ballistic.apps.lesson.duel import coach, flank, ideas, table
from ballistic.apps.lesson.duel.keeping import NoKeeper, read_record, record_of
from ballistic.apps.lesson.duel.yard import learner, main_gun, new_duel
from ballistic.apps.tracker import pages
from ballistic.apps.tracker.pieces import group, lines_of
from ballistic.arena.actions import FireAt
from ballistic.combat.chain import Question
from ballistic.combat.damage import FLANKS
from ballistic.core.edition import Edition
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.markup import Content, Html, join, tag
from ballistic.core.names import unknown
from ballistic.fight.actions import SettleDue
from ballistic.fight.fight import Fight
from ballistic.fight.log import read_step
from ballistic.widgets.answers import status
from ballistic.widgets.controls import button
from ballistic.widgets.events import Command, Event, Upload
from ballistic.widgets.kept import Kept
from ballistic.widgets.saved_cars import new_id

# The arena's taps that would reach the reader's own fights, or change who is in this one.
_NOT_HERE = (
    *("new", "copy", "open", "retry", "export", "rescue", "delete", "update", "hand-over", "start", "add", "link"),
    *("remove", "table", "scenario", "seat", "driver", "open-arena", "against"),
)
# Tags, and the meanings of terms, which are not on show.
_MARKUP = re.compile(r"<span popover.*?</span>|<[^>]*>")


class Guide(ArenaScreen):
    """`passed` has the ideas that are behind the learner. `trouble` says why these rules allow no duel."""

    name = "duel"
    title = "Your first duel"
    passed: tuple[ideas.Passed, ...] = ()
    trouble = ""
    # Why the stored record must go to the bin before it is saved over.
    _loss = ""
    _scrolled_to = False

    @property
    def idea(self) -> int:
        return len(self.passed)

    def restore(self, texts: Mapping[str, str]) -> None:
        """A link to the scripted lesson held its `moves`. It opens this one, at the reader's own place."""
        for key in texts:
            if key != "moves":
                raise InputError(unknown("input", key, ()))

    def shared(self) -> Mapping[str, str]:
        return {}

    def reveal(self, *selectors: str) -> None:
        self._scrolled_to = True
        super().reveal(*selectors)

    def rules_changed(self) -> None:
        self._catch_up()

    def act(self, event: Event) -> None:
        self._catch_up()
        if self.trouble:
            raise InputError(self.trouble)
        before = self.fight
        match event:
            case Upload():
                raise self.unknown(event)
            case Command(name) if name in _NOT_HERE:
                raise self.unknown(event)
            case Command("restart"):
                self._loss = self._loss or ("Started the lesson again" if self.fight.done else "")
                self._begin(new_duel(self.reader.edition), ())
                self._show()
            case Command("page", "table"):
                self._show("table")
            case Command("show-me"):
                self._show_the_way()
            case _:
                super().act(event)
                # A counter-attack with a weapon that has not been taught was never offered, so it was no choice.
                while event[0] == "undo" and self._watching and self.fight.done:
                    super().act(event)
                if self.fight is not before:
                    self.passed = ideas.progress(self.passed, before, self.fight)
        if self.fight is not before:
            self._kept_record.save(record_of(self.fight, self.passed), self._loss)
            self._loss = ""

    def body(self) -> Content:
        self._catch_up()
        if self.trouble:
            return status("No duel", self.trouble, "refused")
        if self.page != "table":
            return super().body()
        edition = self.reader.edition
        plan, steps = table.layout(edition)
        answer = status("The same fight on a table", "All it takes is toy cars, a ruler and dice.")
        page = tag("div.page", tag("div.main", plan), tag("div.side", steps, table.read_next()))
        bar = button("restart", "", "Start again"), button("page", "", "Back", style="primary.goes-back")
        return tag("div.top"), tag("div.fight", answer, page, tag("div.dock", tag("div.bar", bar)), data_key="table")

    def __str__(self) -> str:
        return self.trouble or re.sub(r"[\[\]*]", "", f"{ideas.TITLES[self.idea]}\n{self._advice()}")

    def _resume(self) -> None:
        self._kept_record = Kept(self.reader, "lesson", "your place in the lesson")
        self._open_record(self._kept_record.values)

    def _catch_up(self) -> None:
        """Take on new house rules, and whatever another tab or the bin has stored."""
        if self._kept_record.refresh() or self._edition is not self.reader.edition:
            self._open_record(self._kept_record.values)

    def _open_record(self, record: Mapping[str, object]) -> None:
        edition: Edition = self.reader.edition
        self._edition = edition
        self.trouble = self._loss = ""
        if record.keys() - {"format"}:
            try:
                self._begin(*read_record(record, edition))
                return
            except BallisticError:
                self._loss = "Left your earlier place in the lesson"
                if "moves" not in record:
                    self.refusal = "Your saved duel cannot go on under these rules, so here is a new one."
        try:
            self._begin(new_duel(edition), ())
        except BallisticError as error:
            self._begin(Fight.new(edition), ())
            self.trouble = f"These rules do not allow the lesson's duel: {error}"

    def _begin(self, fight: Fight, passed: tuple[ideas.Passed, ...]) -> None:
        self._take(fight, NoKeeper(self.reader.host, new_id(), self.reader.redraw))
        self.passed = passed

    def _show_the_way(self) -> None:
        """The flanking move, or else the veteran's."""
        if self._steering and self.idea == ideas.FLANK:
            drive = flank.flanking(self.plan)
            plan = replace(self.plan, drive=drive, dice=None) if drive else hint.for_turn(self.fight).plan
            self.plan = plan or self.plan

    def _has(self, control: str) -> bool:
        """A learner who is stuck, or about to crash, is not kept from the wheel."""
        plan = self.plan
        if self.idea >= ideas.BRINGS_IN[control]:
            return True
        if control not in ("speed", "ghost") or not self._steering:
            return False
        return bool(plan.touched or plan.path.hit or not plan.move)

    @property
    def _wide_view(self) -> bool:
        """The coach speaks of the rival from the start."""
        return True

    @property
    def _squeezed(self) -> bool:
        return super()._squeezed or self._shows_volley

    @property
    def _shows_volley(self) -> bool:
        return self._steering and self.idea == ideas.ARMOR

    @property
    def _only_weapon(self) -> int | None:
        return main_gun(self.fight.board) if self.idea < ideas.FINISH else None

    @property
    def _aims_from_ghost(self) -> bool:
        """From wherever the flank shot is, while that is the aim."""
        plan = self.plan
        if self.idea == ideas.FLANK and not plan.board.on_foot(plan.name):
            for pose in plan.path.end, plan.start:
                if flank.side_in_sights(plan.board, pose) in FLANKS:
                    return pose is not plan.start
        return plan.touched

    def _advice(self) -> str:
        fight = self.fight
        board = fight.board
        if board.state.over:
            return coach.verdict(board, self.idea)[1]
        if self._threat:
            return coach.THREAT
        if self._counter:
            return coach.COUNTER
        if self._computers_move:
            return coach.rivals_turn(board)
        if fight.pending:
            if isinstance(fight.pending.action, SettleDue) and not fight.pending.given:
                return coach.DUE
            if isinstance(fight.preview.needs, Question):
                return coach.QUESTION
            return coach.REAL_DICE if fight.preview.needs and not self._rolled_for else ""
        if self.aim:
            return coach.aiming(self.aim.board(self.plan)) if self.idea == ideas.FLANK else ""
        rule = self._kept("rule", lambda: coach.explanation(self.idea, board), board.state, self.idea)
        if self.idea == ideas.ARMOR:
            rule += f" {coach.after_flank_shot(board, self._side_struck())}"
        return f"{rule} **{coach.task(self.idea, self.plan)}**"

    def _side_struck(self) -> str:
        def struck() -> str:
            fight = self.fight.cancel()
            while fight.done >= self.passed[ideas.FLANK].done:
                fight = fight.undo()
            shot = seats.action_in(fight.steps[fight.done])
            return shot.measured(fight.board).side if isinstance(shot, FireAt) else "front"

        return self._kept("struck", struck, self.fight.state)

    def _parts(self) -> tuple[Html, Content, Content, Html]:
        answer, overlay, choices, page = super()._parts()
        board = self.fight.board
        if self._steering and self.idea == ideas.FLANK and not (self.aim or board.on_foot(board.state.turn)):
            overlay = overlay, self._kept("flank", lambda: flank.marks(self.plan), self.plan.board.state)
        shown = _MARKUP.sub(" ", f"{answer} {self.told} {join(choices)} {page}")
        key = "; ".join(coach.short_forms(shown, board))
        return answer, overlay, choices, Html(page.removesuffix("</div>") + tag("p.short-forms", key) + "</div>")

    def _sheet(self, style: str, content: Content, key: str) -> Html:
        coached = not (self.page or self.looking or self.replay or self.hint or self.sheet)
        style += ".coached" if self._scrolled_to else ".coached.under-title"
        return super()._sheet(style, (coached and self._coach(), content), key)

    def _coach(self) -> Html:
        over = self.fight.state.over
        name = f"{self.idea + 1} of {len(ideas.TITLES)} · {ideas.TITLES[self.idea]}"
        if over:
            name = "Finished"
        elif self._threat or self._counter:
            name = "Under attack"
        marks = (tag("i.done" if over or idea <= self.idea else "i") for idea in range(len(ideas.TITLES)))
        progress = tag("div.progress", tag("p.kicker", name), tag("span", marks, aria_hidden="true"))
        advice = tag("p.advice", coach.explained(self._advice(), self.fight.edition), aria_live="polite")
        return tag("div.coach", progress, advice, data_key="coach")

    def _recent(self, fight: Fight) -> Html:
        """The coach has its place, with the dice of the flank shot once that is fired."""
        if not self._shows_volley:
            return self._sheet("steady" if self._has("speed") else "", None, "coach")
        lines = read_step(fight.steps[self.passed[ideas.FLANK].done - 1]).lines
        return self._sheet("", lines_of(lines, fight.edition), "volley")

    def _page(self) -> tuple[Html, Content, Content]:
        fight = self.fight
        if self.page == "more":
            tools = (
                button("page", "table", "On a table"),
                button("page", "log", "Log"),
                button("restart", "", "Start again"),
            )
            recap = tag("div", tag("p.kicker", "So far"), table.recap(self.reader.edition, self.idea))
            main = group("The lesson", tools), set_up.dice_choice(self.entered), recap
            return status("Your first duel", "Your place is kept on this device."), main, None
        if fight.state.over and not (self.page or self.looking or fight.pending):
            ending = pages.summed_up(fight.steps[fight.done - 1]) if fight.done else ""
            return status(coach.verdict(fight.board, self.idea)[0], self.outcome or ending), None, None
        return super()._page()

    def _speeds(self) -> Html:
        if self._has("speed"):
            return super()._speeds()
        return tag("div.speeds", tag("p", "Tap a word with a dotted line to see what it means."))

    def _turn_keys(self) -> Iterator[Html]:
        if self.aim or self.sheet or self._has("details"):
            yield from super()._turn_keys()
            return
        if self.idea == ideas.FLANK and self.plan.name == learner(self.fight.board):
            yield button("show-me", "", "Show me")
        yield button("next", "", "End turn", style="primary")

    def _closing_keys(self) -> Content:
        return button("page", "table", "Play it on a table", style="primary")
