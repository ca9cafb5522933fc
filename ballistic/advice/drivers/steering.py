"""Following a route: the next bend, the speed at which the bends to come can be made, and backing out of a corner."""

from collections.abc import Iterator
from math import cos, dist, radians, sin
from typing import NamedTuple

from ballistic.advice.drivers.cockpit import Cockpit
from ballistic.advice.drivers.ground import Route, box, route_through, route_to, run, within
from ballistic.advice.drivers.handling import Bends
from ballistic.advice.drivers.view import Choice
from ballistic.arena.actions import Drive
from ballistic.arena.geometry import Point, ahead, bearing, turn_between
from ballistic.arena.planning import plan_drive
from ballistic.arena.shapes import outline
from ballistic.arena.world import exact

WALL = 0.6
_PER_DEGREE = 0.0012
_LOOK_AHEAD = 35
_CLOSE_ENOUGH = 5
_RUNNING_WIDE = 20
_FAN = (0, 15, -15, 30, -30, 45, -45, 60, -60, 90, -90, 120, -120)


class Spot(NamedTuple):
    """Where a car would be, with so many `gates` passed and `dice` left, and so many feet to `wait` for a bend."""

    x: float
    y: float
    heading: float
    gates: int
    dice: int
    wait: float


class Leg(NamedTuple):
    """A bend to the right, or none, and then so many feet to `end`. One that `crashes` meets something first."""

    angle: int
    feet: float
    cost: float
    crashes: bool
    end: Spot


class Course:
    """The way to a `point`, or else through the scenario's gates. It takes a ramp only if the car is `daring`."""

    def __init__(self, cockpit: Cockpit, point: Point | None, *, daring: bool = False) -> None:
        self.cockpit = cockpit
        self.point = point
        scenario = cockpit.board.arena.scenario
        self.gates = scenario.gates
        self.last = len(scenario.gates) * scenario.laps
        me = cockpit.me
        self.start = Spot(me.x, me.y, me.course, cockpit.world.tokens[me.name].gates, me.dice, cockpit.wait)
        self.flying = max(
            (it.speed for it in cockpit.ground.jumps if self._can_reach(it.ramp[:2], it.speed)), default=0
        )
        self.flying *= daring
        self._routes: dict[int, Route] = {}

    def route(self, gates: int) -> Route:
        ground = self.cockpit.ground
        if self.point:
            return route_to(ground, self.point, self.flying)
        if gates not in self._routes:
            then = self.gates[(gates + 1) % len(self.gates)] if gates + 1 < self.last else None
            self._routes[gates] = route_through(ground, self.gates[gates % len(self.gates)], then, self.flying)
        return self._routes[gates]

    def next_drive(self, longest: float) -> Drive:
        """The next bend, and the run up to the one after it, or `longest` feet."""
        cockpit = self.cockpit
        legs = self._legs(self.start, cockpit.left, cockpit.me.speed, now=True)
        before = after = 0.0
        angle = 0
        for leg in legs:
            if (leg.angle and angle) or before + after >= longest:
                return cockpit.drive(before, angle, after)
            if leg.angle and before and (cockpit.ground.rough or cockpit.world.layout.ground):
                # The ground may be different there, so choose that bend on arriving.
                return cockpit.drive(before, 0, 0)
            angle = angle or leg.angle
            before, after = (before, after + leg.feet) if angle else (before + leg.feet, 0)
        return cockpit.drive(before, angle)

    def safe_speed(self, wanted: int) -> int:
        """The fastest up to that at which this move, and the next two, can keep to the road."""
        me = self.cockpit.me
        least, most = me.handling.speeds(me.speed)
        top = max(min(wanted, most), least)
        speeds = [top, *(speed for speed in range((top - 1) // 10 * 10, 0, -10) if speed > least), least or min(top, 5)]
        costs = []
        for speed in dict.fromkeys(speeds):
            cost = self._cost_of(speed)
            if cost < 0.07:
                return speed
            costs.append((cost - speed / 1000, speed))
        return min(costs)[1]

    def _cost_of(self, speed: int) -> float:
        cockpit = self.cockpit
        cost, spot = self._turn(self.start, cockpit.left, speed, now=True)
        if not spot:
            return cost
        slower = max(speed - cockpit.me.handling.easy_braking, min(speed, 20))
        costs = []
        for then in (slower, max(self.flying, slower)) if self.flying else (slower,):
            more, end = self._turn(spot, cockpit.move_at(speed), then)
            if end and then > 30:
                last = max(then - cockpit.me.handling.easy_braking, 20, self.flying if then == self.flying else 0)
                more += self._turn(end, cockpit.move_at(then), last)[0] / 2
            costs.append(more)
        return cost + min(costs) * 0.8

    def _turn(self, spot: Spot, feet: float, speed: int, *, now: bool = False) -> tuple[float, Spot | None]:
        """What a whole move costs, and where it ends, unless that is in a wall or past the finish."""
        cost = 0.0
        for leg in self._legs(spot, feet, speed, now=now):
            cost += leg.cost
            spot = leg.end
            if leg.crashes:
                return cost + WALL * (0.3 + speed / 60), None
        finished = not self.point and spot.gates >= self.last
        return cost, None if finished else spot._replace(dice=self.cockpit.me.handling.pool.dice, wait=0)

    def _legs(self, spot: Spot, feet: float, speed: int, *, now: bool) -> Iterator[Leg]:
        first = now
        while feet > 0.01 and (self.point or spot.gates < self.last):
            leg = self._leg(spot, feet, speed, now, first)
            yield leg
            if leg.crashes:
                return
            feet -= leg.feet
            spot = leg.end
            first = False

    def _leg(self, spot: Spot, left: float, speed: int, now: bool, first: bool) -> Leg:
        cockpit = self.cockpit
        ground = cockpit.ground
        x, y, heading, gates, dice, wait = spot
        cars = cockpit.cars if now else ()
        feet = min(left, wait or cockpit.spacing)
        bends = cockpit.bends(0) if wait or (now and not cockpit.steers) else cockpit.me.handling.bends(speed, dice)
        low = -bends.most
        high = bends.most
        if first:
            low, high = cockpit.swings(0, bends.most)
        elif bends.most and ground.cramped(x, y, cars):
            low = max(low, -15)
            high = min(high, 15)
        point = self.route(gates).way(x, y)[1]
        wanted = round(turn_between(heading, bearing((x, y), point)))
        look = max(min(_LOOK_AHEAD, dist((x, y), point)), feet)
        best = None
        for guess, angle in _angles(wanted, bends, low, high):
            if best and guess >= best[0]:
                break
            room = ground.room(x, y, heading + angle, look, speed, cars)
            cost = bends.budgets[abs(angle)].cost
            if now and cockpit.hazards:
                guess += cockpit.hazard_cost(x, y, heading + angle, look)
            guess += 0.25 * (1 - room / look) + (WALL if room < feet else 0)
            if not best or guess < best[0]:
                best = guess, angle, cost, room
        assert best
        _, angle, cost, room = best
        heading += angle
        # Running wide loses more ground than the speed gains.
        cost += max(abs(wanted - angle) - _RUNNING_WIDE, 0) * _PER_DEGREE / 2 * (not wait)
        if not self.point:
            gate = [box(outline(self.gates[gates % len(self.gates)]))]
            line = x, y, sin(radians(heading)), cos(radians(heading))
            gates += within(gate, x, y, 0) or run(gate, *line, feet, 0) < feet
        end = Spot(*ahead((x, y), heading, feet), heading, gates, dice - bends.budgets[abs(angle)].dice, 0)
        return Leg(angle, feet, cost, room < feet and (bool(self.point) or gates < self.last), end)

    def _can_reach(self, ramp: Point, needed: int) -> bool:
        """Whether the car can be going that fast when it gets there."""
        me = self.cockpit.me
        feet = dist((me.x, me.y), ramp) - self.cockpit.left - 2 * self.cockpit.spacing
        speed = me.handling.speeds(me.speed)[1] if self.cockpit.may_change_speed else me.speed
        while speed < needed and feet > 0 and (faster := me.handling.speeds(speed)[1]) > speed:
            feet -= self.cockpit.move_at(speed)
            speed = faster
        return speed >= needed


def _angles(wanted: int, bends: Bends, low: int, high: int) -> list[tuple[float, int]]:
    """The bends to try, each with what it costs if the road is clear, cheapest first."""
    wanted *= abs(wanted) > _CLOSE_ENOUGH
    angles = {max(low, min(angle, high)) for angle in (wanted, max(-bends.free, min(wanted, bends.free)), *_FAN)}
    return sorted([(bends.budgets[abs(it)].cost + abs(wanted - it) * _PER_DEGREE, it) for it in angles])


def backing_out(cockpit: Cockpit) -> Choice | None:
    """For a car that has stopped with its nose against something."""
    me = cockpit.me
    ground = cockpit.ground
    if me.speed or me.state.start_speed or not (cockpit.may_change_speed and me.handling.powered):
        return None
    if ground.room(me.x, me.y, me.heading, cockpit.spacing, 0, cockpit.cars) >= cockpit.spacing:
        return None
    speed = cockpit.edition.space.paths.reverse.speed
    feet = cockpit.move_at(speed)
    x, y = ahead((me.x, me.y), me.heading, -feet)
    bends = me.handling.bends(speed, me.dice)

    def outlook(angle: int) -> float:
        room = ground.room(x, y, me.heading + angle, 2 * _LOOK_AHEAD, 0, cockpit.cars)
        return bends.budgets[abs(angle)].cost - room / (4 * _LOOK_AHEAD)

    for angle in sorted((angle for angle in _FAN if abs(angle) <= bends.most), key=outlook):
        drive = Drive(me.name, reverse=True)
        if angle:
            drive = Drive(me.name, exact(feet), "bend", abs(angle), "right" if angle > 0 else "left", reverse=True)
        plan = plan_drive(cockpit.board, drive)
        if not (plan.refusal or plan.hit):
            return Choice(drive, "The way ahead is blocked, so back out.")
    return None


def is_racing(cockpit: Cockpit) -> bool:
    """Whether the car has gates to make for."""
    scenario = cockpit.board.arena.scenario
    token = cockpit.world.tokens[cockpit.me.name]
    return (scenario.goal == "laps" or token.runner) and token.gates < len(scenario.gates) * scenario.laps
