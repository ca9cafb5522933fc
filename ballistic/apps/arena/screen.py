"""The arena. A tap may play several steps: a new speed, a move, a shot and the end of the turn."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from ballistic.advice.drivers.asking import DriverError
from ballistic.advice.drivers.view import Evade
from ballistic.apps.arena import reacting, seats, sheets
from ballistic.apps.arena.choosing import read_place
from ballistic.apps.arena.film import Film
from ballistic.apps.arena.plan import Plan, shift_toward
from ballistic.apps.arena.playing import Playing
from ballistic.apps.arena.position_link import position_code, read_position
from ballistic.apps.arena.set_up import Lineup, checked_driver
from ballistic.apps.tracker import store
from ballistic.arena.actions import Drive, Eject, FireAt, LayAt, Relocate, Seat
from ballistic.arena.measuring import Pose
from ballistic.arena.world import exact, world_of
from ballistic.core.dice import RandomDice
from ballistic.core.edition import Edition
from ballistic.core.errors import FileError, InputError
from ballistic.core.names import check_known
from ballistic.core.numbers import check_range, read_whole
from ballistic.fight import actions as do
from ballistic.fight.board import Board
from ballistic.fight.editions import switched, switches_of
from ballistic.fight.fight import Fight
from ballistic.fight.log import read_step
from ballistic.widgets.events import Command, DieKey, Event
from ballistic.widgets.reader_state import ReaderState

_INPUTS = ("scenario", "position", "replay")
# How many steps back a fight is read for the kind of dice that it uses.
_LATELY = 60
# The computer's turn is played by these, which neither scroll the page nor close a notice.
_PLAYING_ON = ("play-on", "one-turn")


class ArenaScreen(Playing):
    name = "arena"
    title = "Arena"
    has_arena = True

    def __init__(self, reader: ReaderState, inputs: Mapping[str, str]) -> None:
        self.lineup = Lineup.suggested("", reader.edition)
        self.entered = False
        self.dice = RandomDice()
        super().__init__(reader, {})
        self.restore(inputs)

    @property
    def rules(self) -> Edition:
        """The scenario's switches are no difference from the book."""
        edition = self.reader.edition
        if not (arena := self.fight.state.arena):
            return edition
        return self._kept("rules", lambda: self._with_switches(arena.scenario.switches), edition, arena.scenario)

    def restore(self, texts: Mapping[str, str]) -> None:
        for key in texts:
            check_known("input", key, _INPUTS)
        if code := texts.get("position"):
            sent = read_position(code, self.reader.edition)
            self._take(sent.fight.begin(do.SettleDue()) if sent.fight.state.due else sent.fight)
            self.told = sent.news
            self.paused = True
            self._linked = {"position": code}
            if sent.other_rules:
                self.reader.notice = f"This position was sent under other rules ({sent.other_rules}). Yours apply here."
        elif code := texts.get("replay"):
            from ballistic.apps.arena.simulated import read_replay  # few visits are for one

            self._take(read_replay(code, self.reader.edition))
            self._replay_to(0)
            self._linked = {"replay": code}
        elif scenario := texts.get("scenario"):
            self.lineup = Lineup.suggested(scenario, self.reader.edition)
            self._take(Fight.new(self.reader.edition))
            self._linked = {"scenario": scenario}

    def link(self) -> Mapping[str, str]:
        """What was opened stays in the address until it has a save of its own."""
        return self._linked

    def shared(self) -> Mapping[str, str]:
        if "replay" in self._linked:
            return self._linked
        state = self.fight.state
        if not (state.arena and state.round):
            return {} if state.arena else {"scenario": self.lineup.scenario}
        return {"position": position_code(self.fight, self.told, self.reader.edition)}

    def address(self) -> str | None:
        return self._kept("link", super().address, self.fight.state, self.told, self.lineup, self.reader.edition)

    def reveal(self, *selectors: str) -> None:
        """The whole arena, where the tracker would show only its top."""
        super().reveal(
            *((".arena + .foot", *selectors) if self.fight.state.arena and ".top" in selectors else selectors)
        )

    def rules_changed(self) -> None:
        if self.lineup.scenario not in self.reader.edition.scenarios:
            self.lineup = Lineup.suggested("", self.reader.edition)
        super().rules_changed()

    def handle(self, name: str, value: str) -> None:
        refusal = self.refusal
        super().handle(name, value)
        if name == "play-on":
            self.refusal = self.refusal or refusal

    def act(self, event: Event) -> None:
        if isinstance(event, Command) and (
            self._choose(event) or self._steer(event) or self._watch(event) or self._too_late(event)
        ):
            return
        before = self.fight
        keeper = self.keeper
        try:
            super().act(event)
        except DriverError:
            self.paused = True
            self._forget()
            raise
        if self.keeper is keeper and self.fight is not before:
            if self.fight.state.arena:
                self._linked = {}
            self._tell(before)
            self._replan()

    def _too_late(self, event: Command) -> bool:
        """Whether it was meant for a moment that has passed, as a tap may be while the computer plays."""
        match event.name:
            case "play-on":
                return event.value != self._cue
            case "one-turn":
                return not self._watching
            case "go" | "next":
                return not self._steering
            case "fire" | "adjust":
                return not self._aiming
            case "evasion" | "evasion-dice":
                return not self._threat
            case "hold-fire":
                return not self._counter
            case "take-hint":
                return not self.hint
        return event.name == "wait"

    def _follow(self, event: Event, before: Fight, rolling: bool) -> None:
        self.hint = None
        if event[0] in (*_PLAYING_ON, "hand-over"):
            return
        if event[0] in ("undo", "redo"):
            self.paused = True
        elif not before.state.round or seats.has_people(self.fight.board):
            self.paused = False
        if rolling and not (self.fight.pending and before.pending and self.fight.done == before.done):
            self._show()
        else:
            super()._follow(event, before, rolling)

    def _with_switches(self, switches: Mapping[str, str]) -> Edition:
        edition = self.reader.edition
        wanted = edition
        for name, choice in switches.items():
            # The scenario may come from an edition with other switches.
            with suppress(InputError):
                wanted = wanted.with_switches({name: choice})
        return switched(edition, switches_of(wanted))

    def _take(self, fight: Fight, keeper: store.Keeper | None = None) -> None:
        super()._take(fight, keeper)
        self.plan = Plan(fight)
        self._forget()
        self._told_from = fight.done
        self.paused = not seats.has_people(fight.board)
        self.replaying = False
        self.film = Film()
        self.aim = self.hint = self.replay = None
        self.sheet = self.told = self.outcome = ""
        self._drawn = {}
        self._linked = {}
        self.evading = {}
        # A damaged step is reported where it is shown or undone.
        with suppress(FileError):
            self._last_roll_entered()

    def _last_roll_entered(self) -> None:
        """A fight goes on with the dice that a person last used. The computer's are always rolled for it."""
        board = self.fight.board
        for step in reversed(self.fight.steps[: self.fight.done][-_LATELY:]):
            sources = {line.roll.source for line in read_step(step).lines if line.roll} - {"chosen"}
            if sources - {"generated"}:
                self.entered = True
                return
            if sources and (not seats.drivers_of(board) or _is_persons_own(seats.action_in(step), board)):
                self.entered = False
                return

    def _show(self, page: str = "", looking: str = "") -> None:
        super()._show(page, looking)
        if page or looking or self.sheet != "referee":
            self.sheet = ""
        self.aim = self.hint = self.replay = None

    def _played(self, event: Event) -> Fight:
        fight = self.fight
        match event:
            case Command("open-arena", overrule) if not fight.state.arena:
                return self._play(self.lineup.opened(self.reader, overrule=bool(overrule)), [do.Start()])
            case Command("against", driver) if not fight.state.arena:
                return self._play(self.lineup.against(driver).opened(self.reader, overrule=False), [do.Start()])
            case Command("hand-over", driver, name):
                self._forget()
                return fight.cancel().do(Seat(name, checked_driver(driver)))
            case Command("play-on" | "one-turn" | "hold-fire"):
                return self._advanced(fight, computers_turn=True)
            case Command("evasion", side):
                return self._evaded(self._evasion(side))
            case Command("take-hint"):
                return self._hint_taken()
            case Command("start"):
                return self._play(fight, [do.Start()])
            case Command("go" | "next" as tap):
                moves: list[do.Action] = [self.plan.move] if self.plan.move else []
                return self._play(self.plan.fight, [*moves, do.NextTurn()] if tap == "next" else moves)
            case Command("fire" | "adjust" as tap, place) if aim := self._aiming:
                return self._fired(aim, read_whole(place), at_once=tap == "fire")
            case Command("put" | "lay" as what, place, name) if self.sheet == "referee":
                return self._put(what, name, read_place(place))
            case Command("begin") if self._steering:
                self._forget()
                begun = super()._played(event).pending
                assert begun
                base = fight if isinstance(begun.action, do.SetSpeed) else self.plan.fight
                return base.begin(_with_a_place(begun.action, base.board))
            case Command("spot", place) if fight.pending and isinstance(fight.pending.action, LayAt | Eject):
                x, y, _ = read_place(place)
                return fight.restart(replace(fight.pending.action, x=exact(x), y=exact(y)))
            case Command("roll") if fight.pending:
                return self._advanced(fight)
            case Command("undo"):
                self._forget()
                return self._undone(event)
            case Command("redo"):
                self._forget()
                return seats.redone(fight)
            case Command("cancel" | "begin"):
                self._forget()
        fight = super()._played(event)
        match event:
            case Command("apply"):
                return self._advanced(fight)
            case Command("spend") if not self.entered:
                return self._advanced(fight)
            case Command("spend"):
                return self._answered(fight)
            case DieKey(key) if key not in ("back", "clear") and fight.pending:
                return self._answered(fight)
        return fight

    def _undone(self, event: Event) -> Fight:
        """A person's own action under way is taken back a die at a time, or if the dice are rolled for them, whole."""
        fight = self.fight
        pending = fight.pending
        if pending and not seats.by_computer(pending.action, fight.board):
            if self.entered and pending.given:
                return super()._played(event)
            if not isinstance(pending.action, do.SettleDue):
                return fight.cancel()
        if not (fight.done or pending):
            raise InputError("There is nothing to undo.")
        return seats.undone(fight, keep_dice=self.entered)

    def _evasion(self, side: str) -> Evade | None:
        assert self._threat
        name = self._evader
        board = self.fight.board
        dice = min(self.evading.get(name) or 1, reacting.dice_to_evade(self._threat, name, board))
        return None if side == "no" else Evade(dice, shift_toward(side, name, board))

    def _hint_taken(self) -> Fight:
        assert self.hint
        answer = self.hint.answer
        if self._steering:
            return self._lend(self.fight)
        if self._threat:
            return self._evaded(answer if isinstance(answer, Evade) else None)
        if isinstance(answer, do.Action):
            return self._play(self.fight, [answer])
        return self._advanced(self.fight, computers_turn=True)

    def _fired(self, aim: sheets.Aim, place: int, *, at_once: bool) -> Fight:
        plan = self.plan
        board = aim.board(plan)
        options = aim.options(board)
        check_range("weapon", place, 0, len(options) - 1)
        shot = aim.action(options[place], board)
        # A shift that is blocked must be found out before the car has moved.
        if at_once and (refusal := replace(plan.fight, state=board.state).begin(shot).preview.refusal):
            raise refusal
        self._to_adjust = None if at_once else shot
        return self._play(plan.fight, [plan.move, shot] if aim.ahead and plan.move else [shot])

    def _put(self, what: str, name: str, pose: Pose) -> Fight:
        if what == "lay":
            laid = world_of(self.fight.board).laid
            check_range("patch", read_whole(name), 0, len(laid) - 1)
            name = laid[read_whole(name)].name
        return self.fight.do(Relocate(name, exact(pose.x), exact(pose.y), round(pose.heading)))

    def _replan(self) -> None:
        """Once a tap has been played out, keep the plan only if the mover is still where it starts."""
        fight = self.fight
        if fight.pending and not isinstance(fight.pending.action, do.SettleDue):
            return
        old = self.plan
        if _same_start(old.board, fight.board):
            self.plan = replace(old, fight=fight.cancel(), speed=None)
        else:
            self.plan = Plan(fight.cancel())


def _with_a_place(action: do.Action, board: Board) -> do.Action:
    """What is thrown, and whoever ejects, gets a place that can be dragged. It starts where they are."""
    if isinstance(action, do.Lay):
        at = board.token(action.who).at
        return LayAt(action.who, at.x, at.y, action.hand, action.by, heading=at.heading)
    if isinstance(action, do.GetOut) and action.eject:
        at = board.token(action.car).at
        return Eject(action.car, at.x, at.y, action.by)
    return action


def _is_persons_own(action: do.Action | None, board: Board) -> bool:
    """What names nobody, such as a skid that is due, may have been the computer's."""
    named = isinstance(action, FireAt | Drive) and not seats.by_computer(action, board)
    return named or isinstance(action, do.Start)


def _same_start(old: Board, new: Board) -> bool:
    if not (old.state.arena and old.state.round) or (old.state.round, old.state.turn) != (
        new.state.round,
        new.state.turn,
    ):
        return False
    name = new.state.turn
    return (old.token(name).at, old.arena.move.left) == (new.token(name).at, new.arena.move.left)
