"""The arena. A tap may play several steps: a new speed, a move, a shot and the end of the turn."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import dist, isfinite

from ballistic.apps.arena import sheets
from ballistic.apps.arena.film import Film
from ballistic.apps.arena.plan import Plan, at_speed
from ballistic.apps.arena.position_link import position_code, read_position
from ballistic.apps.arena.set_up import Lineup
from ballistic.apps.arena.stage import Stage
from ballistic.apps.tracker import pages, store
from ballistic.arena.actions import FireAt, Relocate
from ballistic.arena.measuring import Pose
from ballistic.arena.opening import open_arena
from ballistic.arena.world import exact, world_of
from ballistic.combat.chain import Question
from ballistic.core import limits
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
_AIMING = ("from", "evade", "shift")


class ArenaScreen(Stage):
    """`queue` holds what the last tap has yet to play, once the action under way has its dice."""

    name = "arena"
    title = "Arena"
    has_arena = True
    _linked: dict[str, str]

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
        super().reveal(*((".dock", *selectors) if self.fight.state.arena and ".top" in selectors else selectors))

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
        self._evading: dict[str, int] = {}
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

    def _choose(self, event: Command) -> bool:
        """The choices of the set-up."""
        match event:
            case Command("scenario", key):
                self.lineup = Lineup.suggested(key, self.reader.edition)
                self._linked = {"scenario": key}
            case Command("seat", car, seat):
                self.lineup = self.lineup.seated(read_whole(seat), car)
            case Command("dice", how):
                self.entered = how == "entered"
            case _:
                return False
        return True

    def _steer(self, event: Command) -> bool:
        """The taps and drags that shape a move or a shot, and play nothing. One that comes too late is dropped."""
        name, value, target = event
        if name not in ("ghost", "nudge", "speed", "kind", "partway", "dice-on", "skid", "dodge", "aim", *_AIMING):
            return False
        if name == "aim" and self.looking and not self.fight.pending:
            self._show()
        if not self._steering:
            return True
        if name == "aim":
            self._take_aim(target or self.plan.name, value)
        elif name in _AIMING:
            self._adjust_aim(name, value)
        else:
            self.plan = self._replanned(self.plan, name, value)
            if name not in ("dice-on", "speed"):
                self.aim = None
                self.sheet = ""
            if name in ("kind", "partway"):
                self.effects.append({"focus": "[data-piece=ghost] [data-grip]"})
        return True

    def _replanned(self, plan: Plan, name: str, value: str) -> Plan:
        on_foot = bool(plan.board.on_foot(plan.name))
        match name:
            case "ghost" if plan.can_move:
                return plan.dragged(_pose(value).center)
            case "nudge" if plan.can_move and not on_foot:
                return plan.nudged(value.removesuffix(" fine"), fine=value.endswith(" fine"))
            case "speed":
                speed = read_whole(value)
                chosen = None if speed == self.fight.car(plan.name).speed else speed
                plan = replace(plan, fight=at_speed(self.fight, chosen), speed=chosen)
                if plan.drive and (plan.drive.reverse or not plan.can_move):
                    return replace(plan, drive=None)
                return plan.amended(plan.drive) if plan.drive else plan
            case "kind" if not on_foot:
                return plan.with_kind(value)
            case "partway" if not on_foot:
                plan = replace(plan, partway=not plan.partway, kind="bend")
                (x, y), (east, north) = plan.start.center, plan.path.end.center
                return plan.dragged(((x + east) / 2, (y + north) / 2) if plan.partway else (east, north))
            case "dice-on":
                return replace(plan, dice=max(read_whole(value), 0))
            case "skid" if plan.drive:
                return replace(plan, drive=replace(plan.drive, skid=read_whole(value)))
            case "dodge":
                return replace(plan, dodge=value)
        return plan

    def _take_aim(self, who: str, target: str) -> None:
        """From the ghost once it has been moved, unless the shot can be had only from the other place."""
        plan = self.plan
        plan.board.token(who)
        world = world_of(plan.board)
        if target in plan.board.state.names and all(it.id != target for it in (*world.vehicles, *world.people)):
            self._show(looking=target)
            return
        world.find(target)
        there = plan.arrived if who == plan.name else None
        ahead = there is not None and plan.touched
        if not sheets.can_fire(there if ahead else plan.board, who, target):
            ahead = ahead != sheets.can_fire(plan.board if ahead else there, who, target)
        self.sheet = ""
        self.aim = sheets.Aim(who, target, ahead, self._evading.get(target, 0))
        self.effects.append({"focus": ".weapons button"})

    def _adjust_aim(self, name: str, value: str) -> None:
        """A target goes on evading as it last chose to, so that an ordinary shot need not ask."""
        if not (aim := self.aim):
            return
        if name == "evade":
            self._evading[aim.target] = max(read_whole(value), 0)
            self.aim = replace(aim, evade=self._evading[aim.target])
        else:
            self.aim = replace(aim, side=value) if name == "shift" else replace(aim, ahead=value == "ghost")

    def _watch(self, event: Command) -> bool:
        """The sheets and the replay."""
        if not self.fight.state.arena:
            return False
        match event:
            case Command("sheet", sheet):
                self._show()
                self.sheet = sheet if sheet in ("actions", "referee") else ""
                if sheet == "actions":
                    self.effects.append({"focus": ".page button"})
            case Command("replay", step):
                self._replay_to(read_whole(step))
            case Command("step", steps) if self.replay:
                self._replay_to(self.replay.done + read_whole(steps))
            case _:
                return False
        return True

    def _replay_to(self, step: int) -> None:
        shown = self.replay or self.fight.cancel()
        if not self.replay:
            self._show()
        step = min(max(step, 0), self.fight.done)
        before = shown
        while shown.done != step:
            shown = shown.redo() if shown.done < step else shown.undo()
        self.film = Film(new_id(), [(before.board, shown.board)] if step == before.done + 1 else [])
        self.told = ""
        self.replay = shown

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
                return self._put(what, name, _pose(place))
            case Command("begin") if self._steering:
                self.queue = []
                begun = super()._played(event).pending
                assert begun
                base = fight if isinstance(begun.action, do.SetSpeed) else self.plan.fight
                return base.begin(begun.action)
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


def _pose(place: str) -> Pose:
    try:
        pose = Pose(*map(float, place.split(",")))
    except (TypeError, ValueError):
        raise InputError(f"{place} is not a place") from None
    if not all(isfinite(figure) and abs(figure) <= limits.LARGEST for figure in pose):
        raise InputError(f"{place} is not a place")
    return pose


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
