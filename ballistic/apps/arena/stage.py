"""What the arena shows. Nothing here changes a fight."""

from collections.abc import Iterable
from functools import lru_cache

from ballistic.apps.arena import ghost, picture, reacting, seats, set_up, sheets, standing
from ballistic.apps.arena.dock import Dock
from ballistic.apps.arena.film import Film, view_of
from ballistic.apps.tracker import action_form, pages
from ballistic.apps.tracker.pieces import group
from ballistic.arena.actions import Eject, LayAt
from ballistic.arena.world import world_of
from ballistic.calculators.kit.inputs import Input
from ballistic.calculators.space.map_drawing import BORDER
from ballistic.core.errors import BallisticError
from ballistic.core.markup import Content, Html, join, tag
from ballistic.fight import actions as do
from ballistic.fight.board import Board
from ballistic.fight.fight import Fight
from ballistic.fight.log import read_step
from ballistic.widgets.answers import status
from ballistic.widgets.controls import button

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
# How long the view waits after a film, in ms: before the computer's turn, and after one for each letter to be read.
_REST = 250
_REST_A_LETTER = 14
_LONGEST_REST = 2500
# How near another car must be, in feet, for the view to take it in: when steering, and when following a fight.
_NEAR = 150
_FAR = 450
_MAP_KEYS = "The map. The arrow keys pan it, and plus and minus zoom."


@lru_cache(maxsize=2 * _RECENT)
def _in_brief(step: str) -> Html:
    read = read_step(step)
    if step.startswith('{"action":{"action":"NextTurn"'):
        return tag("p.note", read.summary)
    return tag("p.brief", tag("b", read.title), " ", read.summary)


class Stage(Dock):
    """`told` is what the last tap did, or the computer's turn, `outcome` is what came of it, and `film` shows it.

    `evading` is the dice that each car last chose to evade with.
    """

    told: str
    outcome: str
    film: Film
    evading: dict[str, int]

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

    def _has(self, control: str) -> bool:
        """The lesson holds back "speed", "ghost", "dice", "aim", "hint" and "details" until it has come to them."""
        return True

    def _parts(self) -> tuple[Html, Content, Content, Html]:
        """The answer, what is drawn on the map, the choices at its foot, and the page over or beside it."""
        if self.replay:
            return self._replayed(self.replay), None, None, self._recent(self.replay)
        if self.sheet == "referee":
            how = "Drag any car, person, junk or patch by its ring, and turn it by its knob. Each move is logged."
            return status("Referee", how), None, None, self._recent(self.fight)
        if self._steering:
            return self._turn_parts()
        if self._threat or self._counter:
            return self._reaction_parts()
        if self._watching:
            board = self.fight.board
            detail = "Paused. " if self.paused else "", self._has("details") and standing.means(board)
            return self._whose(board, detail), None, None, self._recent(self.fight)
        answer, main, side = self._page()
        style = "" if self._resolving or (self.fight.state.over and not (self.page or self.looking)) else "tall"
        page = self._sheet(style, (main, side), f"{self.page} {self.looking} {self._resolving}")
        return answer, self._under_way(), None, page

    def _turn_parts(self) -> tuple[Html, Content, Content, Html]:
        plan = self.plan
        board = plan.board
        guns = ghost.bearing_on(plan, self._only_weapon) if self._has("aim") else {}
        movable = self._has("ghost")
        means = self._has("details") and self._kept("means", lambda: standing.means(board), board.state)
        detail: Content = ghost.words(plan, guns, movable=movable), " ", means
        named = []
        if self.aim:
            detail, odds = sheets.target_sheet(self.aim, plan, simple=not self._has("details"))
            page = self._sheet("", (odds, self.aim.ahead and tag("p.note", ghost.words(plan, {}))), "aim")
            named = [world_of(board).find(self.aim.target)]
        elif self.hint:
            page = self._sheet("", tag("p.hinted", self.hint.words, tabindex="-1"), "hint")
        elif self.sheet:
            page = self._sheet("", sheets.actions_sheet(plan), "actions")
            named = sheets.nearest_things(board, plan.name)
        else:
            page = self._recent(self.fight)
        overlay = ghost.drawing(plan, {} if self.aim else guns, movable=movable), bool(named) and picture.numbers(named)
        choices = join(ghost.choices(plan)) if self._has("dice") and not self.hint else None
        return self._whose(board, detail), overlay, choices, page

    def _reaction_parts(self) -> tuple[Html, Content, Content, Html]:
        """A person is asked whether they evade the computer's attack, and afterward whether they answer it."""
        board = self.fight.board
        overlay = None
        if threat := self._threat:
            name = self._evader
            answer = status(f"{name}: evade?", reacting.threat_words(threat, name, board))
            asked = reacting.evasion_sheet(threat, name, self.evading.get(name) or 1, board)
            overlay = picture.threat(threat, board)
        else:
            assert self._counter
            measured, asked = sheets.target_sheet(self._counter, self.plan, simple=not self._has("details"))
            answer = status(f"{self._counter.who}: fire back?", measured)
            asked = tag("p.note", self.outcome), asked
        if self.hint:
            asked = tag("p.hinted", self.hint.words, tabindex="-1")
        return answer, overlay, None, self._sheet("", asked, "reaction")

    def _whose(self, board: Board, detail: Content) -> Html:
        head = self._kept("heading", lambda: standing.heading(board), board.state)
        around = self._kept("around", lambda: standing.surroundings(board), board.state) if self._steering else None
        return tag("div.answer", head, tag("p.detail", detail), around, role="status", data_key="answer")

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
        aim = self._aiming
        target = aim.target if aim else ""
        asking = bool(self._threat or self._counter)
        loose = self.sheet == "referee"
        steering = self._steering and self._has("aim")

        def pieces() -> Html:
            return picture.pieces(board, self.film, target, loose=loose, tappable=steering)

        scene = self.keeper.id, state.round, state.turn, state.over, loose, target, aim and aim.ahead, asking
        svg = tag(
            "svg",
            self._kept("ground", lambda: picture.ground(board), state),
            tag("g", self._kept("pieces", pieces, state, self.film, target, loose, steering), data_key="pieces"),
            overlay,
            viewBox=whole.replace(",", " "),
            data_own="viewBox style",
            data_whole=whole,
            data_camera=whole if loose else self._camera(board),
            data_close_up=self._steering and not aim and self._kept("close-up", lambda: ghost.close_up(board), state),
            data_scene=" ".join(map(str, scene)),
            data_next=self._cue,
            data_rest=self._rest(),
            tabindex="0",
            role="group",
            aria_label=_MAP_KEYS,
        )
        quiet = self._squeezed
        over = self._kept("over", lambda: self._over(board, quiet), state, self.told, steering, quiet, self.replay)
        style = "squeezed" if quiet or self.sheet == "actions" or state.over else ""
        hints = self._has("hint") and (asking or (self._steering and not (aim or self.sheet))) and not self.hint
        if self.page or (self.looking and not self._resolving):
            style = "covered"
        return tag(
            f"div.stage.{'' if self.replay else style}",
            svg,
            over,
            tag("div.choices", choices),
            _VIEW_KEYS,
            hints and button("hint", "", "Hint", style="hint-key"),
            data_key="stage",
        )

    @property
    def _aiming(self) -> sheets.Aim | None:
        return self.aim if self._steering else self._counter

    @property
    def _wide_view(self) -> bool:
        """Whoever only watches would rather see every car than one up close."""
        return bool(self.replay) or not seats.has_people(self.fight.board)

    @property
    def _squeezed(self) -> bool:
        """Whether a sheet has taken so much of a phone's screen that the map has no room for news."""
        return bool(self._aiming or self.hint or self._resolving)

    def _rest(self) -> int:
        """Long enough to read what the last driver did, before the next one says what it does."""
        words = pages.summed_up(self.replay.steps[self.replay.done - 1]) if self.replay and self.replay.done else ""
        return min(_REST + _REST_A_LETTER * len(words or self.told), _LONGEST_REST)

    def _camera(self, board: Board) -> str:
        if aim := self._aiming:
            world = world_of(aim.board(self.plan) if aim.ahead else board)
            return view_of([world.poses[aim.who].center, *world.find(aim.target).polygon])
        if threat := self._threat:
            poses = world_of(board).poses
            return view_of([poses[threat.author(board)].center, poses[self._evader].center])
        near = _FAR if self._wide_view else _NEAR
        return self._kept("camera", lambda: ghost.camera(board, near), board.state, near)

    def _over(self, board: Board, quiet: bool) -> Html:
        words = bool(self.told) and not quiet and tag("p.told.last" if board.state.over else "p.told", self.told)
        told = tag("div", words, aria_live="polite")
        cues = tag("div.cues", sheets.replies(board) if self._steering and not self.aim else None)
        return tag("div.over", standing.roster(board, aims=self._has("aim")), told, cues, inert=bool(self.replay))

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
        step = read_step(fight.steps[fight.done - 1]) if fight.done else None
        detail = step.summary or step.title if step else "The position that was sent."
        return status(f"Replay: round {fight.state.round} of {self.fight.state.round}", detail)

    def _fields(self, action: do.Action, board: Board) -> Iterable[Input]:
        """A person cannot change what the computer has chosen."""
        return () if seats.by_computer(action, board) else sheets.fields_of(action, board)

    def _page(self) -> tuple[Html, Content, Content]:
        state = self.fight.state
        board = self.fight.board
        if not state.arena:
            if self.page:
                return status("Your fights", "Open one, or import one."), pages.files(self.reader, self.keeper.id), None
            return set_up.set_up_page(self.lineup, self.entered, self.reader)
        if self._resolving:
            asked, so_far = action_form.pending_page(self.fight, self.typed, self.fixing, self.reader, self._fields)
            return action_form.pending_status(self.fight, self.typed), (self._settled(), asked), so_far
        answer, main, side = super()._page()
        if self.page == "more":
            tools = (
                button("page", "log", "Log"),
                button("replay", "0", "Replay", enabled=bool(self.fight.done)),
                button("sheet", "referee", "Move anything"),
            )
            main = group("Arena", tools), set_up.dice_choice(self.entered), set_up.players(board), main
        elif self.looking in state.names and state.round and not (self.page or state.over):
            side = side, sheets.targets(board, self.looking)
        return answer, main, side
