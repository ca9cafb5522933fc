"""What the arena shows. Nothing here changes a fight."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, TypeVar

from ballistic.apps.arena import ghost, picture, set_up, sheets, standing
from ballistic.apps.arena.film import Film, view_of
from ballistic.apps.arena.plan import Plan, sensible_dice
from ballistic.apps.tracker import action_form, offers, pages
from ballistic.apps.tracker.pieces import group
from ballistic.apps.tracker.tracker import Tracker
from ballistic.arena.actions import Eject, LayAt
from ballistic.arena.evading import refusal_of
from ballistic.arena.world import world_of
from ballistic.calculators.space.map_drawing import BORDER
from ballistic.combat.chain import Question
from ballistic.core.dice import Request
from ballistic.core.errors import BallisticError
from ballistic.core.markup import Content, Html, join, tag
from ballistic.core.numbers import signed
from ballistic.driving.checks import chances_by_dice
from ballistic.fight import actions as do
from ballistic.fight.action import past_speed_phase
from ballistic.fight.board import Board
from ballistic.fight.fight import Fight
from ballistic.fight.log import read_step
from ballistic.widgets.answers import status
from ballistic.widgets.controls import button, slider

T = TypeVar("T")
_RECENT = 12
_VIEWS = {
    "in": ("Zoom in", "M10 3v14M3 10h14"),
    "out": ("Zoom out", "M3 10h14"),
    "whole": ("Show the whole map", "M2 7V2h5M13 2h5v5M18 13v5h-5M7 18H2v-5"),
    "mine": ("Show whose turn it is", "M10 1v4M10 15v4M1 10h4M15 10h4M15 10a5 5 0 1 0-10 0a5 5 0 1 0 10 0"),
}
_VIEW_KEYS = tag(
    "div.views",
    (
        tag(
            "button",
            tag("svg", tag("path", d=icon), viewBox="0 0 20 20"),
            type="button",
            aria_label=label,
            title=label,
            data_view=way,
        )
        for way, (label, icon) in _VIEWS.items()
    ),
)
_NO_SPEEDS = tag("div.speeds", tag("p", "Tap an enemy to take aim, or end the turn."))
_MAP_KEYS = "The map. The arrow keys pan it, and plus and minus zoom."


@lru_cache(maxsize=2 * _RECENT)
def _in_brief(step: str) -> Html:
    read = read_step(step)
    if step.startswith('{"action":{"action":"NextTurn"'):
        return tag("p.note", read.summary)
    return tag("p.brief", tag("b", read.title), " ", read.summary)


class Stage(Tracker):
    """`sheet` is "", "actions", or "referee" while anything can be dragged. `aim` is set while a target's odds show.

    `told` is what the last tap did, and `film` shows it. `replay` is the fight at an earlier step, while that is shown.
    """

    lineup: set_up.Lineup
    entered: bool
    plan: Plan
    sheet: str
    aim: sheets.Aim | None
    told: str
    film: Film
    replay: Fight | None
    _drawn: dict[str, tuple[tuple[object, ...], Any]]

    def body(self) -> Content:
        if not self.fight.state.arena:
            return tag("div.arena", super().body(), data_key="set-up")
        try:
            answer, overlay, choices, page = self._parts()
            stage = self._stage(overlay, choices)
        except BallisticError:
            return tag("div.arena", super().body(), data_key="set-up")
        dock = tag("div.dock", self._warning(), self._prompt(), tag("div.bar", self._bar()), data_key="dock")
        parts = answer, self._news(), stage, page, dock
        whole = tag("div.fight.arena.playing", parts, data_stay_awake=not self.fight.state.over)
        return tag("div.top"), whole, tag("div.foot")

    @property
    def _steering(self) -> bool:
        """Whether a turn is on show, with nothing in its way."""
        state = self.fight.state
        busy = self.fight.pending or self.page or self.looking or self.replay or self.sheet == "referee"
        return bool(state.arena and state.round) and not (state.over or busy)

    def _kept(self, name: str, draw: Callable[[], T], *inputs: object) -> T:
        """Drawn again only when one of its inputs is another object, since a drag changes little."""
        old = self._drawn.get(name)
        if not old or any(a is not b for a, b in zip(old[0], inputs, strict=True)):
            old = self._drawn[name] = inputs, draw()
        drawn: T = old[1]
        return drawn

    def _parts(self) -> tuple[Html, Content, Content, Html]:
        """The answer, what is drawn on the map, the choices at its foot, and the page over or beside it."""
        if self.replay:
            return self._replayed(self.replay), None, None, self._recent(self.replay)
        if self.sheet == "referee":
            how = "Drag any car, person, junk or patch by its ring, and turn it by its knob. Each move is logged."
            return status("Referee", how), None, None, self._recent(self.fight)
        if not self._steering:
            answer, main, side = self._page()
            style = "" if self._resolving or (self.fight.state.over and not (self.page or self.looking)) else "tall"
            return (
                answer,
                self._under_way(),
                None,
                self._sheet(style, (main, side), f"{self.page} {self.looking} {self._resolving}"),
            )
        plan = self.plan
        board = plan.board
        guns = ghost.bearing_on(plan)
        around = self._kept("around", lambda: standing.surroundings(board), board.state)
        detail: Content = ghost.words(plan, guns), " ", self._kept("means", lambda: standing.means(board), board.state)
        choices: Content = ghost.choices(plan)
        if self.aim:
            detail, odds = sheets.target_sheet(self.aim, plan)
            page = self._sheet("", (odds, self.aim.ahead and tag("p.note", ghost.words(plan, {}))), "aim")
        elif self.sheet:
            page = self._sheet("", sheets.actions_sheet(plan), "actions")
        else:
            page = self._recent(self.fight)
        head = self._kept("heading", lambda: standing.heading(board), board.state)
        answer = tag("div.answer", head, tag("p.detail", detail), around, role="status", data_key="answer")
        return answer, ghost.drawing(plan, {} if self.aim else guns), choices, page

    def _under_way(self) -> Html | None:
        """The path that dice are being rolled for, or the place that an action needs."""
        if not (self.fight.pending and self.fight.state.round):
            return None
        action = self.fight.pending.action
        if isinstance(action, LayAt | Eject):
            return picture.spot(self.fight.board, action.who, (float(action.x), float(action.y)))
        return ghost.drawing(self.plan, {}, movable=False) if action is self.plan.move else None

    def _stage(self, overlay: Content, choices: Content) -> Html:
        board = (self.replay or self.fight).board
        state = board.state
        ground = board.arena.scenario.map
        whole = view_of([(0, 0), (ground.width, ground.height)], BORDER)
        target = self.aim.target if self.aim and self._steering else ""
        loose = self.sheet == "referee"
        steering = self._steering

        def pieces() -> Html:
            return picture.pieces(board, self.film, target, loose=loose, tappable=steering)

        scene = self.keeper.id, state.round, state.turn, state.over, loose, target, self.aim and self.aim.ahead
        svg = tag(
            "svg",
            self._kept("ground", lambda: picture.ground(board), state),
            tag("g", self._kept("pieces", pieces, state, self.film, target, loose, steering), data_key="pieces"),
            overlay,
            viewBox=whole.replace(",", " "),
            data_own="viewBox style",
            data_whole=whole,
            data_camera=whole if loose else self._camera(board),
            data_scene=" ".join(map(str, scene)),
            tabindex="0",
            role="group",
            aria_label=_MAP_KEYS,
        )
        over = self._kept(
            "over", lambda: self._over(board), state, self.told, steering, self.aim, self.replay, self._resolving
        )
        style = "squeezed" if self._resolving or self.aim or self.sheet == "actions" or state.over else ""
        if self.page or (self.looking and not self._resolving):
            style = "covered"
        return tag(
            f"div.stage.{'' if self.replay else style}",
            svg,
            over,
            tag("div.choices", choices),
            _VIEW_KEYS,
            data_key="stage",
        )

    def _camera(self, board: Board) -> str:
        if not (self.aim and self._steering):
            return self._kept("camera", lambda: ghost.camera(board), board.state)
        world = world_of(self.aim.board(self.plan))
        return view_of([world.poses[self.aim.who].center, *world.find(self.aim.target).polygon])

    def _over(self, board: Board) -> Html:
        told = tag(
            "div",
            bool(self.told)
            and not (self.aim or self._resolving)
            and tag("p.told.last" if board.state.over else "p.told", self.told),
            aria_live="polite",
        )
        cues = tag("div.cues", sheets.replies(board) if self._steering and not self.aim else None)
        return tag("div.over", None if self.replay else standing.roster(board), told, cues)

    def _sheet(self, style: str, content: Content, key: str) -> Html:
        return tag(f"div.page.{style}", content, data_key=key)

    def _recent(self, fight: Fight) -> Html:
        """Only a wide screen has room for it."""

        def draw() -> Html:
            steps = fight.steps[max(fight.done - _RECENT, 0) : fight.done]
            goal = tag(
                "p.note", tag("b", fight.board.arena.scenario.name), f". {set_up.goal_of(fight.board.arena.scenario)}."
            )
            return self._sheet("spare", (goal, map(_in_brief, reversed(steps))), "recent")

        return self._kept("recent", draw, fight.state)

    def _replayed(self, fight: Fight) -> Html:
        detail = pages.summed_up(fight.steps[fight.done - 1]) if fight.done else "The empty map."
        return status(f"Replay: step {fight.done} of {self.fight.done}", detail)

    def _page(self) -> tuple[Html, Content, Content]:
        state = self.fight.state
        board = self.fight.board
        if not state.arena:
            if self.page:
                return status("Your fights", "Open one, or import one."), pages.files(self.reader, self.keeper.id), None
            return set_up.set_up_page(self.lineup, self.entered, self.reader)
        if self._resolving:
            asked, so_far = action_form.pending_page(self.fight, self.typed, self.fixing, self.reader, sheets.fields_of)
            return action_form.pending_status(self.fight, self.typed), (self._settled(), asked), so_far
        answer, main, side = super()._page()
        if self.page == "more":
            tools = (
                button("page", "log", "Log"),
                button("replay", "0", "Replay", enabled=bool(self.fight.done)),
                button("sheet", "referee", "Move anything"),
            )
            main = group("Arena", tools), set_up.dice_choice(self.entered), main
        elif self.looking in state.names and state.round and not (self.page or state.over):
            side = side, sheets.targets(board, self.looking)
        return answer, main, side

    def _prompt(self) -> Content:
        if self._steering:
            return self._kept("speeds", self._speeds, self.fight.state, self.plan.speed)
        if not self._resolving or self.replay:
            return None
        needs = self.fight.preview.needs
        if isinstance(needs, Question) and not self.fixing:
            usual = sensible_dice(chances_by_dice(needs.check, needs.most, self.fight.edition))
            return action_form.prompt(self.fight, "", usual)
        return action_form.prompt(self.fight, self.fixing) if self.entered or self.fixing else None

    def _speeds(self) -> Html:
        board = self.fight.board
        name = board.state.turn
        if board.on_foot(name) or past_speed_phase(board) or not board.car(name).driven or board.car(name).wrecked:
            return _NO_SPEEDS
        speeds = [
            mph for mph in offers.usual_speeds(board.car(name), board) if not refusal_of(do.SetSpeed(name, mph), board)
        ]
        if not speeds:
            return _NO_SPEEDS
        now = board.car(name).speed
        chosen = now if self.plan.speed is None else self.plan.speed
        keys = (
            button(
                "speed",
                str(mph),
                str(mph),
                tag("small", signed(mph - now) if mph != now else "mph"),
                label=f"{mph} mph",
                pressed=mph == chosen,
            )
            for mph in sorted({now, *speeds})
        )
        return tag("div.speeds", keys, role="group", aria_label="Speed")

    def _bar(self) -> Content:
        fight = self.fight
        if not fight.state.arena:
            return self._set_up_bar()
        if self.replay:
            return self._replay_bar(self.replay.done)
        undo = button("undo", "", "↶", label="Undo", enabled=bool(fight.done or fight.pending))
        menu = button("page", "more", "Menu")
        if self.sheet == "referee":
            return undo, button("sheet", "", "Done", style="primary")
        if self._steering:
            return undo, menu, self._turn_keys()
        if self._resolving and not self.entered and isinstance(fight.preview.needs, Request) and not self.typed.problem:
            due = fight.pending and isinstance(fight.pending.action, do.SettleDue)
            return undo, menu if due else button("cancel", "", "Cancel"), button("roll", "", "Roll", style="primary")
        if fight.state.over and not (self.page or self.looking or fight.pending):
            return undo, menu, button("replay", "0", "Replay"), button("new", "", "New fight", style="primary")
        return super()._bar()

    def _turn_keys(self) -> Iterator[Html]:
        if self.aim or self.sheet:
            yield button("sheet", "", "Back to the map", style="primary.goes-back")
            return
        plan = self.plan
        yield button("sheet", "actions", "Actions")
        verb = "Run" if plan.board.on_foot(plan.name) else "Drive"
        unfinished = plan.partway and plan.path.left >= 1
        yield button("go", "", verb, enabled=bool(plan.move), style="primary" if unfinished else "")
        if not unfinished:
            yield button("next", "", "End turn", style="primary")

    def _set_up_bar(self) -> Content:
        if self.page or not self.reader.edition.scenarios:
            return button("page", "", "Back", style="primary.goes-back")
        fights = button("page", "more", "Your fights")
        if lacks := self.lineup.lacks(self.reader):
            return fights, button("open-arena", "", lacks.rstrip("."), style="primary", enabled=False)
        if self.lineup.objections(self.reader):
            return fights, button("open-arena", "overrule", "Overrule, and start", style="overrule")
        return fights, button("open-arena", "", "Start", style="primary")

    def _replay_bar(self, step: int) -> Html:
        last = self.fight.done
        return join(
            button("step", "-1", "◀", label="Step back", enabled=step > 0),
            slider("replay", "Step", step, 0, last, 1),
            button("step", "1", "▶", label="Step forward", enabled=step < last),
            button("sheet", "", "Done"),
        )
