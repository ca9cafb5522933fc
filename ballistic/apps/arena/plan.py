"""The move that a player is thinking of. Nothing here changes a fight."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import dist
from typing import Self

from ballistic.apps.arena.rolling import if_all_goes_well
from ballistic.arena.actions import Drive, Run, Shift
from ballistic.arena.geometry import Point, ahead, bearing, offset
from ballistic.arena.measuring import SIDE_ANGLES, Pose, pointing
from ballistic.arena.paths import first_touch
from ballistic.arena.planning import DrivePlan, Risk, drive_to, nearest_legal, plan_drive
from ballistic.arena.tokens import feet_left
from ballistic.arena.world import exact, world_of
from ballistic.combat.chain import Question
from ballistic.core.errors import InputError
from ballistic.fight import actions as do
from ballistic.fight.board import Board
from ballistic.fight.fight import Fight

# The chance that is worth keeping dice back for.
_SAFE_ENOUGH = Fraction(9, 10)
_USUAL_ANGLE = 30
# One press of an arrow key, in degrees and in feet. With Shift it is 1.
_NUDGE_ANGLE = 15
_NUDGE_FEET = 5


def sensible_dice(chances: tuple[Fraction, ...]) -> int:
    """The fewest handling dice that make a check fairly safe, or else all of them."""
    return next((dice for dice, chance in enumerate(chances) if chance >= _SAFE_ENOUGH), len(chances) - 1)


def shift_toward(side: str, name: str, board: Board) -> Shift | None:
    """A whole evading shift toward one of a car's sides, or with no side, none."""
    for known in SIDE_ANGLES:
        if known == side:
            heading = round(pointing(world_of(board).poses[name], known)) % 360
            return Shift(heading, board.edition.maneuvers.evasion.sideways)
    return None


@dataclass(frozen=True, eq=False)
class Plan:
    """A `drive`, or on foot a run to `spot`, for whoever's turn it is. `fight` already has any new `speed`.

    `kind` is the maneuver that dragging shapes. One that stops `partway` keeps the rest of its move.
    `dice` go on the first check that needs any, and the car that would be hit evades toward its `dodge` side.
    """

    fight: Fight
    speed: int | None = None
    drive: Drive | None = None
    spot: Point | None = None
    kind: str = "bend"
    partway: bool = False
    dice: int | None = None
    dodge: str = ""

    @property
    def name(self) -> str:
        return self.fight.state.turn

    @property
    def touched(self) -> bool:
        return bool(self.drive or self.spot)

    @property
    def board(self) -> Board:
        return self.fight.board

    @property
    def start(self) -> Pose:
        return world_of(self.board).poses[self.name]

    @cached_property
    def can_move(self) -> bool:
        if walker := self.board.on_foot(self.name):
            return bool(feet_left(self.board)) and walker.person.conscious and not (walker.stuck or walker.harnessed)
        return bool(feet_left(self.board)) or self.can_back_up

    @property
    def can_back_up(self) -> bool:
        stopped = not self.board.car(self.name).speed
        return stopped and not plan_drive(self.board, Drive(self.name, reverse=True)).refusal

    @cached_property
    def move(self) -> Drive | Run | None:
        """Until the ghost is moved, a car goes straight on and a person stands still."""
        if self.spot:
            return Run(self.name, exact(self.spot[0]), exact(self.spot[1]))
        if self.board.on_foot(self.name) or not (self.drive or feet_left(self.board)):
            return None
        drive = self.drive or Drive(self.name)
        if self.dodge and self.dodger:
            return replace(drive, dodge=shift_toward(self.dodge, self.dodger, self.board))
        return drive

    @cached_property
    def path(self) -> DrivePlan:
        if self.spot:
            return DrivePlan((self.start, Pose(*self.spot, self.start.heading)))
        if self.board.on_foot(self.name) or not (self.drive or feet_left(self.board)):
            return DrivePlan((self.start,))
        return plan_drive(self.board, self.drive or Drive(self.name))

    @property
    def dodger(self) -> str:
        """Who could evade the collision that lies on the path."""
        if not (hit := self.path.hit):
            return ""
        return hit.target if hit.shape.kind == "car" else self.name

    @cached_property
    def risk(self) -> Risk | None:
        """The first check that could fail."""
        return next((risk for risk in self.path.risks if risk.chances[0] < 1), None)

    @property
    def spent(self) -> int:
        if not self.risk:
            return 0
        return sensible_dice(self.risk.chances) if self.dice is None else min(self.dice, self.risk.most.dice)

    def answer(self, question: Question) -> int | None:
        """The dice that were chosen for this check, if it is the one that was foreseen."""
        if question.car == self.name and self.risk and question.check == self.risk.check:
            return min(self.spent, question.most.dice)
        return None

    @cached_property
    def arrived(self) -> Board | None:
        """The position after the move if every check is passed, unless it would not end where the ghost is."""
        if not self.move or self.path.hit:
            return None
        after = if_all_goes_well(self.move, self.board, lambda question: self.answer(question) or 0)
        if not after or after.state.over or dist(world_of(after).poses[self.name].center, self.path.end.center) > 1:
            return None
        return after

    def dragged(self, point: Point) -> Self:
        if self.board.on_foot(self.name):
            return replace(self, spot=self._reachable(point))
        drive = drive_to(self.board, self.name, point, stop=self.partway)
        if not (drive.reverse or feet_left(self.board)):
            # A stopped car can only back up, so a drag forward leaves it where it is.
            return replace(self, drive=None, dodge="")
        if self.kind != "bend":
            drive = self._shaped(drive, point)
        return replace(self, drive=drive, dodge="")

    def with_kind(self, kind: str) -> Self:
        """Begin to shape another maneuver, or "reverse"."""
        if kind == "reverse":
            return replace(self, kind="bend", drive=Drive(self.name, reverse=True))
        self.board.edition.maneuvers.kinds.pick("maneuver", kind)
        plan = replace(self, kind=kind)
        if kind == "bend" or not feet_left(self.board):
            return plan.dragged(self.path.end.center)
        return replace(plan, drive=plan._shaped(Drive(self.name), self.start.center), dodge="")

    def amended(self, drive: Drive) -> Self:
        """A plain bend is brought within the rules. Any other maneuver is left to be refused, with the reason."""
        return replace(self, drive=nearest_legal(self.board, drive) if self.kind == "bend" else drive)

    def nudged(self, way: str, *, fine: bool) -> Self:
        """Left and right steer. Up and down move the maneuver along the path, or else the place to stop."""
        if way not in ("left", "right", "up", "down"):
            raise InputError(f"{way} is not a direction")
        drive = self.drive or Drive(self.name, reverse=self.can_back_up)
        sign = 1 if way in ("right", "up") else -1
        left = feet_left(self.board)
        if way in ("up", "down"):
            feet = sign * (1 if fine else _NUDGE_FEET)
            if self.partway or drive.reverse:
                gone = sum(map(dist, self._centers, self._centers[1:]))
                return self.amended(replace(drive, after=exact(max(gone - float(drive.before) + feet, 0))))
            return self.amended(replace(drive, before=min(max(drive.before + feet, Fraction(0)), left)))
        if not self.board.edition.maneuvers.kinds[self.kind].bends:
            return self.amended(replace(drive, side="right" if sign > 0 else "left"))
        angle = (drive.angle or 0) * (1 if drive.side == "right" else -1) + sign * (1 if fine else _NUDGE_ANGLE)
        drive = replace(drive, kind=self.kind, angle=abs(angle), side="right" if angle > 0 else "left")
        if not angle and self.kind == "bend":
            drive = replace(drive, kind="", angle=None)
        return self.amended(drive) if angle or not drive.kind else self

    @property
    def _centers(self) -> list[Point]:
        return [pose.center for pose in self.path.path]

    def _shaped(self, bend: Drive, point: Point) -> Drive:
        """The chosen kind of maneuver, toward the point's side, and about as far along."""
        edition = self.board.edition
        row = edition.maneuvers.kinds[self.kind]
        forward, right = offset(self.start.center, self.board.token(self.name).course, point)
        before = bend.before if row.bends and bend.kind else exact(forward - edition.space.paths.shunt)
        before = min(max(before, self.board.arena.move.wait), feet_left(self.board))
        skid = (self.drive and self.drive.skid) or next(iter(skid_angles(self.board)))
        return Drive(
            self.name,
            before,
            self.kind,
            (bend.angle or _USUAL_ANGLE) if row.bends else None,
            "right" if right >= 0 else "left",
            skid=skid if row.skids else None,
            skid_feet=self.drive.skid_feet if self.drive and row.skids else None,
        )

    def _reachable(self, point: Point) -> Point | None:
        """As far toward the point as someone can run in a straight line."""
        world = world_of(self.board)
        start = self.start.center
        point = min(max(point[0], 0), world.map.width), min(max(point[1], 0), world.map.height)
        way = bearing(start, point)
        feet = dist(start, point)
        if feet > (left := float(feet_left(self.board))):
            # Rounding the place must not take it past the end of the run.
            feet = left - 0.01
        others = [*world.solids(), *(it for it in world.people if it.name != self.name)]
        if touch := first_touch(world.outline(self.name), way, feet, others):
            feet = touch.feet - self.board.edition.space.contact.stops_short
        return ahead(start, way, feet) if feet >= 1 else None


def skid_angles(board: Board) -> list[int]:
    return [row.angle for row in board.edition.crashes.skid_angles]


def at_speed(fight: Fight, speed: int | None) -> Fight:
    """The fight once that speed is set, which must need no dice."""
    return fight if speed is None else fight.do(do.SetSpeed(fight.state.turn, speed))
