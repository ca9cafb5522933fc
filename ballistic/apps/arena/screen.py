"""The arena. A tap may play several steps: a new speed, a move, a shot and the end of the turn."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import dist

from ballistic.apps.arena import sheets
from ballistic.apps.arena.choosing import Choosing, read_place
from ballistic.apps.arena.film import Film
from ballistic.apps.arena.plan import Plan
from ballistic.apps.arena.position_link import position_code, read_position
from ballistic.apps.arena.set_up import Lineup
from ballistic.apps.tracker import pages, store
from ballistic.arena.actions import Eject, FireAt, LayAt, Relocate
from ballistic.arena.measuring import Pose
from ballistic.arena.opening import open_arena
from ballistic.arena.world import exact, world_of
from ballistic.combat.chain import Question
from ballistic.core.dice import Request
from ballistic.core.edition import Edition
from ballistic.core.errors import Forbidden, InputError
from ballistic.core.names import unknown
from ballistic.core.numbers import check_range, read_whole
from ballistic.driving.checks import chances_by_dice
from ballistic.fight import actions as do
from ballistic.fight.board import Board
from ballistic.fight.editions import switched, switches_of
from ballistic.fight.fight import Fight
from ballistic.fight.log import read_step
from ballistic.garage.link import link_code
from ballistic.widgets.events import Command, DieKey, Event
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import new_id

_INPUTS = ("scenario", "position")


class ArenaScreen(Choosing):
    """`queue` holds what the last tap has yet to play, once the action under way has its dice."""

    name = "arena"
    title = "Arena"
    has_arena = True

    def __init__(self, reader: ReaderState, inputs: Mapping[str, str]) -> None:
        self.lineup = Lineup.suggested("", reader.edition)
        self.entered = False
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
            if key not in _INPUTS:
                raise InputError(unknown("input", key, _INPUTS))
        if code := texts.get("position"):
            sent = read_position(code, self.reader.edition)
            self._take(sent.fight.begin(do.SettleDue()) if sent.fight.state.due else sent.fight)
            self.told = sent.news
            self._linked = {"position": code}
            if sent.other_rules:
                self.reader.notice = f"This position was sent under other rules ({sent.other_rules}). Yours apply here."
        elif scenario := texts.get("scenario"):
            self.lineup = Lineup.suggested(scenario, self.reader.edition)
            self._take(Fight.new(self.reader.edition))
            self._linked = {"scenario": scenario}

    def link(self) -> Mapping[str, str]:
        """What was opened stays in the address until it has a save of its own."""
        return self._linked

    def shared(self) -> Mapping[str, str]:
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

    def act(self, event: Event) -> None:
        if isinstance(event, Command) and (self._choose(event) or self._steer(event) or self._watch(event)):
            return
        before = self.fight
        keeper = self.keeper
        super().act(event)
        if self.keeper is keeper and self.fight is not before:
            self._tell(before)
            self._replan()

    def _follow(self, event: Event, before: Fight, rolling: bool) -> None:
        if rolling and not (self.fight.pending and before.pending and self.fight.done == before.done):
            self._show()
        else:
            super()._follow(event, before, rolling)

    def _with_switches(self, switches: Mapping[str, str]) -> Edition:
        edition = self.reader.edition
        known = {name: choice for name, choice in switches.items() if name in edition.rulings}
        return switched(edition, switches_of(edition.with_switches(known)))

    def _take(self, fight: Fight, keeper: store.Keeper | None = None) -> None:
        super()._take(fight, keeper)
        self.plan = Plan(fight)
        self.queue: list[do.Action] = []
        self.film = Film()
        self.aim = self.replay = None
        self.sheet = self.told = ""
        self._drawn = {}
        self._linked = {}
        self._evading = {}
        self._to_adjust: FireAt | None = None
        self._last_roll_entered()

    def _last_roll_entered(self) -> None:
        """A fight goes on with the dice that it last used."""
        for step in reversed(self.fight.steps[: self.fight.done]):
            if rolls := [line.roll for line in read_step(step).lines if line.roll and line.roll.source != "chosen"]:
                self.entered = rolls[-1].source != "generated"
                return

    def _show(self, page: str = "", looking: str = "") -> None:
        super()._show(page, looking)
        if page or looking or self.sheet != "referee":
            self.sheet = ""
        self.aim = self.replay = None

    def _played(self, event: Event) -> Fight:
        fight = self.fight
        match event:
            case Command("open-arena", overrule) if not fight.state.arena:
                return self._play(self._opened(bool(overrule)), [do.Start()])
            case Command("start"):
                return self._play(fight, [do.Start()])
            case Command("go" | "next" as tap) if self._steering:
                moves: list[do.Action] = [self.plan.move] if self.plan.move else []
                return self._play(self.plan.fight, [*moves, do.NextTurn()] if tap == "next" else moves)
            case Command("fire" | "adjust" as tap, place) if self._steering and self.aim:
                return self._fired(self.aim, read_whole(place), at_once=tap == "fire")
            case Command("put" | "lay" as what, place, name) if self.sheet == "referee":
                return self._put(what, name, read_place(place))
            case Command("begin") if self._steering:
                self.queue = []
                begun = super()._played(event).pending
                assert begun
                base = fight if isinstance(begun.action, do.SetSpeed) else self.plan.fight
                return base.begin(_with_a_place(begun.action, base.board))
            case Command("spot", place) if fight.pending and isinstance(fight.pending.action, LayAt | Eject):
                x, y, _ = read_place(place)
                return fight.restart(replace(fight.pending.action, x=exact(x), y=exact(y)))
            case Command("roll") if fight.pending:
                return self._advanced(fight)
            case Command("undo") if not self.entered:
                self.queue = []
                waiting = fight.pending and not isinstance(fight.pending.action, do.SettleDue)
                return fight.cancel() if waiting else fight.undo()
            case Command("undo" | "redo" | "cancel" | "begin"):
                self.queue = []
        fight = super()._played(event)
        match event:
            case Command("apply"):
                return self._advanced(fight)
            case Command("spend") if not self.entered:
                return self._advanced(fight)
            case DieKey(key) if key not in ("back", "clear") and fight.pending:
                return self._chosen_for(fight)
        return fight

    def _opened(self, overrule: bool) -> Fight:
        reader = self.reader
        if lacks := self.lineup.lacks(reader):
            raise InputError(lacks)
        if not overrule and (objections := self.lineup.objections(reader)):
            raise InputError(" ".join(objections))
        fight = open_arena(reader.edition, self.lineup.scenario)
        for car in self.lineup.cars(reader):
            fight = fight.begin(do.AddCar(link_code(car, fight.edition)))
            fight = (fight.overrule() if isinstance(fight.preview.refusal, Forbidden) else fight).apply()
        return fight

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

    def _play(self, fight: Fight, actions: list[do.Action]) -> Fight:
        self.queue = actions
        return self._advanced(fight)

    def _advanced(self, fight: Fight) -> Fight:
        """Play on until a player has something to choose, roll or read."""
        while fight.pending or self.queue:
            if not fight.pending:
                action = self.queue.pop(0)
                if fight.state.over or fight.state.due or self._missed_its_place(action, fight.board):
                    break
                fight = fight.begin(action)
                if action is self._to_adjust:
                    return fight
            fight = self._chosen_for(fight)
            if isinstance(fight.preview.needs, Request) and not self.entered:
                fight = fight.roll()
            elif fight.preview.after:
                fight = fight.apply()
            else:
                return fight
        self.queue = []
        return fight

    def _chosen_for(self, fight: Fight) -> Fight:
        """Spend the handling dice that the plan chose, and ask nothing where there is no choice worth making."""
        while isinstance(question := fight.preview.needs, Question):
            dice = self.plan.answer(question)
            if (
                dice is None
                and question.most.dice
                and chances_by_dice(question.check, question.most, fight.edition)[0] < 1
            ):
                break
            fight = fight.spend(dice or 0)
        return fight

    def _missed_its_place(self, action: do.Action, board: Board) -> bool:
        """A shot that was chosen from the ghost is not fired from anywhere else."""
        if not isinstance(action, FireAt) or action.who != self.plan.name:
            return False
        at = world_of(board).poses[action.who]
        places = self.plan.start, self.plan.path.end
        return not any(dist(at.center, it.center) <= 1 and at.heading == it.heading for it in places)

    def _tell(self, before: Fight) -> None:
        """Film and sum up the steps that have just been played."""
        fight = self.fight
        if fight.state.arena:
            self._linked = {}
        if fight.state is before.state:
            return
        steps = list(_steps_between(before, fight)) if before.state.arena else []
        self.film = Film(new_id(), steps)
        played = fight.steps[before.done if before.state.arena else fight.done - 1 : fight.done]
        self.told = " ".join(filter(None, map(_news_of, played)))
        if fight.done < min(before.done, len(fight.steps)):
            self.told = f"Undone: {pages.summed_up(fight.steps[fight.done])}"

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


def _steps_between(before: Fight, after: Fight) -> Iterator[tuple[Board, Board]]:
    fight = replace(before, steps=after.steps)
    while fight.done < after.done:
        following = after if fight.done + 1 == after.done else fight.redo()
        yield fight.board, following.board
        fight = following


def _news_of(step: str) -> str:
    """A new speed, a plain move and the passing of the turn are plain enough from the screen."""
    logged = read_step(step)
    eventful = any(line.roll and line.roll.source != "chosen" for line in logged.lines)
    routine = step.startswith(tuple(f'{{"action":{{"action":"{name}"' for name in ("SetSpeed", "NextTurn", "Start")))
    return logged.summary if eventful or not routine else ""


def _same_start(old: Board, new: Board) -> bool:
    if not (old.state.arena and old.state.round) or (old.state.round, old.state.turn) != (
        new.state.round,
        new.state.turn,
    ):
        return False
    name = new.state.turn
    return (old.token(name).at, old.arena.move.left) == (new.token(name).at, new.arena.move.left)
