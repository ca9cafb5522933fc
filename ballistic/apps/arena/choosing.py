"""The taps and drags that choose something, and play nothing yet."""

from dataclasses import replace
from math import isfinite

from ballistic.apps.arena import hint, sheets
from ballistic.apps.arena.dock import first_step
from ballistic.apps.arena.film import Film
from ballistic.apps.arena.plan import Plan, at_speed
from ballistic.apps.arena.set_up import Lineup
from ballistic.apps.arena.stage import Stage
from ballistic.arena.measuring import Pose
from ballistic.arena.world import world_of
from ballistic.core import limits
from ballistic.core.errors import InputError
from ballistic.core.numbers import read_whole
from ballistic.fight.state import Attacked
from ballistic.widgets.events import Command
from ballistic.widgets.saved_cars import new_id

_PLANNING = ("ghost", "nudge", "speed", "kind", "partway", "dice-on", "skid", "skid-length", "dodge")
_AIMING = ("from", "evade", "shift")


class Choosing(Stage):
    """`_linked` is what the address holds."""

    _linked: dict[str, str]

    def _choose(self, event: Command) -> bool:
        """The choices of the set-up."""
        match event:
            case Command("scenario", key):
                lineup = Lineup.suggested(key, self.reader.edition)
                drivers = (*self.lineup.drivers, *lineup.drivers)[: len(lineup.seats)]
                self.lineup = replace(lineup, drivers=drivers)
                self._linked = {"scenario": key}
            case Command("seat", car, seat):
                self.lineup = self.lineup.seated(read_whole(seat), car)
            case Command("driver", driver, seat):
                self.lineup = self.lineup.driven(read_whole(seat), driver)
            case Command("dice", how):
                self.entered = how == "entered"
            case _:
                return False
        return True

    def _steer(self, event: Command) -> bool:
        """The taps and drags that shape a move or a shot, and play nothing. One that comes too late is dropped."""
        name, value, target = event
        if name not in ("aim", *_PLANNING, *_AIMING):
            return False
        if name == "aim" and self.looking and not self.fight.pending:
            self._show()
        if not self._steering:
            return True
        self.hint = None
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
                return plan.dragged(read_place(value).center)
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
                (x, y) = plan.start.center
                (east, north) = plan.path.end.center
                return plan.dragged(((x + east) / 2, (y + north) / 2) if plan.partway else (east, north))
            case "dice-on":
                return replace(plan, dice=max(read_whole(value), 0))
            case "skid" if plan.drive:
                return replace(plan, drive=replace(plan.drive, skid=read_whole(value)))
            case "skid-length" if plan.drive:
                return replace(plan, drive=replace(plan.drive, skid_feet=read_whole(value)))
            case "dodge":
                return replace(plan, dodge=value)
        return plan

    @property
    def _aims_from_ghost(self) -> bool:
        return self.plan.touched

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
        ahead = there is not None and self._aims_from_ghost
        aim = sheets.Aim(who, target, ahead, self.evading.get(target, 0), only=self._only_weapon)
        if not aim.can_fire(there if ahead else plan.board):
            ahead = ahead != aim.can_fire(plan.board if ahead else there)
        self.sheet = ""
        self.aim = replace(aim, ahead=ahead)
        self.effects.append({"focus": ".weapons button"})

    def _adjust_aim(self, name: str, value: str) -> None:
        """A target goes on evading as it last chose to, so that an ordinary shot need not ask."""
        if not (aim := self.aim):
            return
        if name == "evade":
            self.evading[aim.target] = max(read_whole(value), 0)
            self.aim = replace(aim, evade=self.evading[aim.target])
        else:
            self.aim = replace(aim, side=value) if name == "shift" else replace(aim, ahead=value == "ghost")

    def _watch(self, event: Command) -> bool:
        """The sheets, the hint, the replay and the pause."""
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
            case Command("pause", pause) if self.replay:
                if pause == "no" and self.replay.done == self.fight.done:
                    self._replay_to(0)
                self.replaying = pause == "no" and self.replay.done < self.fight.done
            case Command("play-on", cue) if self.replay:
                if cue == self._cue:
                    self._replay_to(self.replay.done + 1)
                    self.replaying = self.replay.done < self.fight.done
            case Command("pause", pause):
                self.paused = pause == "yes"
            case Command("evasion-dice", dice) if self._threat:
                self.evading[self._evader] = max(read_whole(dice), 1)
            case Command("hint"):
                self._take_advice()
            case _:
                return False
        return True

    def _take_advice(self) -> None:
        board = self.fight.board
        if threat := self._threat:
            self.hint = hint.for_threat(threat, self._evader, board)
        elif counter := self._counter:
            self.hint = hint.for_counter(Attacked(counter.who, counter.target), board)
        elif self._steering:
            self.hint = hint.for_turn(self.fight)
            self.plan = self.hint.plan or self.plan
            self.aim = None
            self.sheet = ""
        self.effects.append({"focus": ".hinted"})

    def _replay_to(self, step: int) -> None:
        shown = self.replay or self.fight.cancel()
        if not self.replay:
            self._show()
        step = min(max(step, first_step(self.fight)), self.fight.done)
        before = shown
        while shown.done != step:
            shown = shown.redo() if shown.done < step else shown.undo()
        self.film = Film(new_id(), [(before.board, shown.board)] if step == before.done + 1 else [])
        self.told = ""
        self.replay = shown
        self.replaying = False


def read_place(place: str) -> Pose:
    try:
        pose = Pose(*map(float, place.split(",")))
    except (TypeError, ValueError):
        raise InputError(f"{place} is not a place") from None
    if not all(isfinite(figure) and abs(figure) <= limits.LARGEST for figure in pose):
        raise InputError(f"{place} is not a place")
    return pose
