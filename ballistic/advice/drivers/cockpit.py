"""What one decision starts from: the car, its enemies, the ground and what is left of the move."""

from functools import cached_property, lru_cache
from math import cos, radians, sin

from ballistic.advice.drivers.ground import Box, box, ground_of, run
from ballistic.advice.drivers.handling import FAILED_CHECK, STRAIGHT, Bends, budget
from ballistic.advice.drivers.sizing_up import SizedUp
from ballistic.advice.drivers.view import View
from ballistic.arena.actions import Drive
from ballistic.arena.geometry import ahead
from ballistic.arena.paths import swing
from ballistic.arena.planning import check_for, nearest_legal
from ballistic.arena.routes import Meeting
from ballistic.arena.shapes import near
from ballistic.arena.tokens import feet_left
from ballistic.arena.world import exact, world_of
from ballistic.core.edition import Edition
from ballistic.core.tables.speed import Scale
from ballistic.driving.distance import travel
from ballistic.fight.action import past_speed_phase


class Cockpit:
    """`left` is the feet of the move to come, and `wait` those before the car may bend again."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.board = board = view.board
        self.edition = board.edition
        self.world = world_of(board)
        self.ground = ground_of(self.world)
        self.me = me = SizedUp(self.world, view.me)
        move = board.arena.move
        self.left = float(feet_left(board))
        self.wait = float(move.wait)
        self.spacing = board.edition.space.paths.spacing
        state = me.state
        self.at_wheel = me.car.driven and not state.foam_hp and state.motion.upright and not state.motion.rolling
        self.steers = self.at_wheel and bool(move.feet) and not (state.busy or state.move_over or move.reversing)

    @property
    def may_change_speed(self) -> bool:
        return self.at_wheel and not past_speed_phase(self.board)

    @cached_property
    def enemies(self) -> list[SizedUp]:
        return [SizedUp(self.world, name) for name in self.view.enemies]

    @cached_property
    def cars(self) -> list[Box]:
        """The other cars, the wrecks and the people."""
        things = (*self.world.vehicles, *self.world.people)
        return [box(it.polygon) for it in things if it.name != self.me.name]

    @cached_property
    def hazards(self) -> list[tuple[Box, float]]:
        """The patches and rough ground within this move, and what it costs to meet each."""
        me = self.me
        if not (self.board.state.laid or self.ground.rough):
            return []
        reach = self.left + self.ground.radius
        met = self.world.tokens[me.name].met
        found = []
        for it in near(
            (*self.world.live, *self.ground.rough), (me.x - reach, me.y - reach, me.x + reach, me.y + reach)
        ):
            check = None if it.name in met else check_for(self.world, me.name, Meeting(it, self.world.poses[me.name]))
            if check and (cost := budget(check, me.handling.attempt(me.dice), self.edition).cost):
                found.append((box(it.polygon), cost))
            elif not check and it.kind in ("water", "ditch") and it.name not in met and me.speed:
                found.append((box(it.polygon), FAILED_CHECK))
        return found

    def hazard_cost(self, x: float, y: float, heading: float, feet: float) -> float:
        east = sin(radians(heading))
        north = cos(radians(heading))
        feet += self.ground.nose
        return sum(cost for it, cost in self.hazards if run([it], x, y, east, north, feet, self.ground.margin) < feet)

    def bends(self, speed: int) -> Bends:
        return self.me.handling.bends(speed, self.me.dice) if self.steers and speed else STRAIGHT

    def move_at(self, speed: int) -> float:
        return _move_at(speed, self.board.state.scale, self.edition)

    def swings(self, feet: float, most: int) -> tuple[int, int]:
        """How far the car can bend to the left and to the right, once it has gone that far."""
        me = self.me
        x, y = ahead((me.x, me.y), me.course, feet)
        if not (most and self.ground.cramped(x, y, self.cars)):
            return -most, most
        pose = self.world.poses[me.name]._replace(x=x, y=y)
        things = [*self.world.solids(me.name), *self.world.people]
        return swing(pose, -most, things, self.edition)[1], swing(pose, most, things, self.edition)[1]

    def drive(self, before: float, angle: int, after: float | None = None) -> Drive:
        """A bend of that angle to the right, or none. If in any doubt, the arena brings it within the rules."""
        me = self.me
        rest = None if after is None or before + after > self.left - 0.02 else exact(after)
        if not angle:
            # Positions are rounded, so a car that crept up to a wall would never reach it.
            return Drive(me.name, after=None if rest is None or rest + before < 0.1 else rest + exact(before))
        drive = Drive(me.name, exact(before), "bend", abs(angle), "right" if angle > 0 else "left", rest)
        x, y = ahead((me.x, me.y), me.course, before)
        if self.ground.jumps or me.course != me.heading or self.ground.cramped(x, y, self.cars):
            drive = nearest_legal(self.board, drive)
        return drive if drive.kind or drive.after else Drive(me.name)


@lru_cache(maxsize=256)
def _move_at(speed: int, scale: Scale, edition: Edition) -> float:
    return float(travel(speed, scale, edition).feet)
