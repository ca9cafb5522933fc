"""The veteran's search for a move in a gunfight: the shot on the way, the harm at the end, and next turn's chances."""

from math import atan2, cos, degrees, hypot, inf, radians, sin
from typing import NamedTuple

from ballistic.advice.drivers.cockpit import Cockpit
from ballistic.advice.drivers.ground import box, route_to, run
from ballistic.advice.drivers.ramming import ram_worth
from ballistic.advice.drivers.shooting import Ready, Sights, all_guns, patience, speeds_of
from ballistic.advice.drivers.sizing_up import SizedUp
from ballistic.advice.drivers.steering import WALL
from ballistic.arena.geometry import ahead, bearing, turn_between
from ballistic.arena.goals import round_limit
from ballistic.arena.measuring import SIDE_ANGLES
from ballistic.core.tables.parts import Side

# These weights were set by trial, and `benchmarks/drivers.py` measures them. Each cost is a share of a whole car.
# Harm taken counts this much beside harm done, and fades to nothing over this share of the rounds.
_CAUTION = 1.2
_CAUTION_LASTS = 0.35
# What next turn's shot counts for, and the degrees off its arc at which one's own gun, or an enemy's, stops counting.
_NEXT_TURN = 0.5
_OWN_SWING = 150
_ENEMY_SWING = 240
# The pull toward the enemy, which grows by `_LATE_URGE` times itself as caution fades.
_CLOSE_RANGE = 60
_PER_FOOT_AWAY = 0.0004
_PER_DEGREE_AWAY = 0.0004
_LATE_URGE = 2
# The costs of bending at all, of a line that needs a second bend, and of ending where the way out is a right angle.
_ANY_BEND = 0.004
_BLOCKED_LINE = 0.06
_CORNERED = 0.05
_CRUISING_SPEED = 50
_PER_MPH_OFF = 0.0005
_CRAWL = 20
_GUNFIGHT_SPEEDS = (30, 40, 50, 60)
_RAMMING_SPEEDS = (_CRAWL, *_GUNFIGHT_SPEEDS, 70)


class Plan(NamedTuple):
    """Go `before` feet, bend `angle` to the right, and go `after` more, or else to the end of the move.

    `shot` is the worth of an attack on the way. `aim` says what it is for, and `shows` is the side left to the enemy.
    """

    score: float
    before: float = 0
    angle: int = 0
    after: float | None = None
    shot: float = 0
    aim: str = ""
    shows: Side | None = None


class Menace:
    """An enemy, and the `posts` from which it might fire in its next turn: each an x, a y and a heading."""

    def __init__(self, cockpit: Cockpit, enemy: SizedUp) -> None:
        self.enemy = enemy
        self.sights = Sights(enemy, cockpit.me, all_guns(enemy))
        feet = cockpit.move_at(enemy.speed)
        self.posts = [(enemy.x, enemy.y, float(enemy.course))]
        if feet > cockpit.spacing:
            me = cockpit.me
            toward = route_to(cockpit.ground, (me.x, me.y)).way(enemy.x, enemy.y)[1]
            turn = max(-60, min(turn_between(enemy.course, bearing((enemy.x, enemy.y), toward)), 60))
            course = enemy.course + turn
            room = cockpit.ground.room(enemy.x, enemy.y, course, feet)
            self.posts.append((*ahead((enemy.x, enemy.y), course, room), course))


class Duel:
    """One search. It goes after the nearest enemy, and fears the nearest few."""

    def __init__(self, cockpit: Cockpit, guns: list[Ready]) -> None:
        self.cockpit = cockpit
        self.ground = cockpit.ground
        self.edition = cockpit.edition
        self.me = me = cockpit.me
        self.target = target = cockpit.enemies[0]
        # A steered rocket cannot be fired once the car has set off.
        guns = [it for it in guns if it.gun.action == "simple"]
        self.now = Sights(me, target, guns, patience(cockpit)) if guns else None
        self.next = Sights(me, target, all_guns(me), patience(cockpit))
        self.menaces = [Menace(cockpit, enemy) for enemy in cockpit.enemies[:3]]
        self.lateness = min(cockpit.board.state.round / round_limit(cockpit.board) / _CAUTION_LASTS, 1)
        self.caution = _CAUTION * (1 - self.lateness)
        self.evades = target.can_evade()
        self.waypoint = route_to(self.ground, (target.x, target.y)).way(me.x, me.y)[1]
        reach = max((gun.reach for gun in me.arsenal.guns), default=0)
        self.range = min(_CLOSE_RANGE, reach / 2 or _CLOSE_RANGE)
        self._rams: dict[tuple[int, Side], float] = {}

    def best_speed(self) -> int:
        """By the shot that it leaves, the harm that it invites, and the bends that it allows."""
        cockpit = self.cockpit
        me = self.me
        least, most = me.handling.speeds(me.speed)
        wanted = abs(turn_between(me.course, bearing((me.x, me.y), self.waypoint)))
        needed = self._way_out(me.x, me.y, me.course, min(cockpit.left, 2.5 * cockpit.spacing), me.speed)
        x, y = ahead((me.x, me.y), me.course, self.ground.room(me.x, me.y, me.course, cockpit.left / 2))
        scores = []
        speeds = [*_GUNFIGHT_SPEEDS, *([_CRAWL] if needed else [])] if me.arsenal.guns else _RAMMING_SPEEDS
        for speed in {max(least, min(speed, most)) for speed in speeds}:
            bends = me.handling.bends(speed, me.dice)
            score = self._shot(self.now, me.x, me.y, me.heading, speed, 2.0 * bends.most + 1)
            score -= self.caution * self._threat(x, y, me.heading, speed, me.dice, True)[0]
            score -= bends.budgets[needed].cost if needed <= bends.most else WALL
            score -= bends.budgets[min(int(wanted), 45, bends.most)].cost + abs(speed - _CRUISING_SPEED) * _PER_MPH_OFF
            if not me.arsenal.guns:
                score += max(self._ram_at(speed, "left"), self._ram_at(speed, "front"), 0)
            scores.append((score, speed))
        return max(scores)[1]

    def best_plan(self) -> Plan:
        cockpit = self.cockpit
        me = self.me
        left = cockpit.left
        straight = self.ground.room(me.x, me.y, me.course, left, me.speed, cockpit.cars)
        best = self._tried(0, 0, 0, 0)
        if not (left or best.shows or (self.now and self._in_sight())):
            # Any bend can wait for the next turn's dice.
            return best
        bends = cockpit.bends(me.speed)
        places = [cockpit.wait]
        if left - cockpit.wait > 2 * cockpit.spacing and (straight < left or not self._in_sight()):
            places.append(round((cockpit.wait + min(left, straight + cockpit.spacing)) / 2))
        for before in places if bends.most else ():
            if cockpit.wait <= before <= straight:
                best = self._best_bend(before, best)
        straight_on = not (best.angle or best.shot) and best.after is None
        if bends.most and straight_on and best.shows and cockpit.wait < left <= straight:
            best = self._best_bend(left, best)
        return best

    def _best_bend(self, before: float, best: Plan) -> Plan:
        me = self.me
        bends = self.cockpit.bends(me.speed)
        low, high = self.cockpit.swings(before, bends.most)
        corner = ahead((me.x, me.y), me.course, before)
        step = bends.free or 30
        angles = {step, -step, 90, -90}
        if step > 40:
            angles |= {step // 2, -step // 2}
        elif before < self.cockpit.left:
            angles |= {2 * step, -2 * step}
        angles.add(round(turn_between(me.course, bearing(corner, self.waypoint))))
        toward = bearing(corner, (self.target.x, self.target.y))
        for gun in me.arsenal.guns:
            if gun.half < 90:
                turn = turn_between(me.course + gun.angle, toward)
                angles.add(round(turn - max(-gun.half * 0.8, min(turn, gun.half * 0.8))))
        for angle in sorted({max(low, min(angle, high)) for angle in angles} - {0}, key=lambda it: (abs(it), it)):
            cost, dice, _ = bends.budgets[abs(angle)]
            plan = self._tried(before, angle, cost + _ANY_BEND, dice, best.score)
            if plan.score > best.score:
                best = plan
        return best

    def _tried(self, before: float, angle: int, cost: float, dice: int, to_beat: float = -inf) -> Plan:
        cockpit = self.cockpit
        me = self.me
        speed = me.speed
        x, y = ahead((me.x, me.y), me.course, before) if before else (me.x, me.y)
        heading = me.heading + angle
        course = me.course + angle
        rest = cockpit.left - before
        room = self.ground.room(x, y, course, rest, speed, cockpit.cars) if rest else 0
        if cockpit.hazards:
            cost += cockpit.hazard_cost(x, y, course, room) if rest else 0
            cost += cockpit.hazard_cost(me.x, me.y, me.course, before) if before else 0
        shot = self._shot(self.now, x, y, heading, speed) if angle else 0
        after = 0.0 if shot else None
        aim = "shot" if shot else ""
        if room < rest:
            ram = self._ram(x, y, course, rest)
            may_bend = cockpit.steers and room >= (cockpit.spacing if angle else max(cockpit.wait, cockpit.spacing))
            if ram is not None and (ram > 0 or not may_bend):
                score = ram + shot - cost + self._outlook(x, y, heading, me.dice)[0]
                return Plan(score, before, angle, after, shot, "ram" if ram > 0 else "collide")
            cost += _BLOCKED_LINE if may_bend else WALL * (0.3 + speed / 60) * (1.2 - 0.2 * room / rest)
            if may_bend:
                room = max(room - cockpit.spacing / 2, cockpit.spacing, 0 if angle else cockpit.wait)
                after = after if shot else room
        end_x, end_y = ahead((x, y), course, room)
        if self.now and room:
            may_bend = room >= cockpit.spacing and room == rest
            swing = 2.5 * cockpit.bends(speed).free if may_bend else 0
            if (last := self._shot(self.now, end_x, end_y, heading, speed, swing) * 0.95) > shot:
                shot = last
                aim = "shot"
                after = None if room == rest else room
        score, shows = self._outlook(end_x, end_y, heading, me.dice - dice, to_beat + cost - shot)
        return Plan(score + shot - cost, before, angle, after, shot, aim, shows)

    def _outlook(
        self, x: float, y: float, heading: float, dice: int, to_beat: float = -inf
    ) -> tuple[float, Side | None]:
        """How good a place it is to end the move in. The sum stops as soon as it falls short."""
        speed = self.me.speed
        post_x, post_y, course = self.menaces[0].posts[-1]
        promise = self._shot(self.next, x, y, heading, speed, _OWN_SWING, (post_x, post_y, course))
        if not self.next.guns and self.ground.sees(x, y, post_x, post_y):
            toward = degrees(atan2(post_x - x, post_y - y))
            reached = (
                self.cockpit.spacing < hypot(post_x - x, post_y - y) < self.cockpit.move_at(speed) + self.ground.radius
            )
            lined_up = max(1 - abs(turn_between(heading, toward)) / 90, 0)
            promise = (
                max(self._ram_at(speed, self.next.side(course, toward + 180)), 0) * lined_up * (1 if reached else 0.3)
            )
        score = _NEXT_TURN * promise
        if score < to_beat:
            return -inf, None
        way_x, way_y = self.waypoint
        target = self.target
        if self.ground.sees(x, y, target.x, target.y):
            way_x = target.x
            way_y = target.y
        feet = hypot(way_x - x, way_y - y) + hypot(target.x - way_x, target.y - way_y)
        urge = 1 + _LATE_URGE * self.lateness
        score -= max(feet - self.range, 0) * _PER_FOOT_AWAY * urge
        if not promise:
            score -= abs((degrees(atan2(way_x - x, way_y - y)) - heading + 180) % 360 - 180) * _PER_DEGREE_AWAY * urge
        if score < to_beat:
            return -inf, None
        threat, shows = self._threat(x, y, heading, speed, dice)
        score -= self.caution * threat
        if score < to_beat:
            return -inf, None
        turn = self._way_out(x, y, heading, min(self.cockpit.move_at(speed), 45), speed)
        return score - _CORNERED * (turn / 90) ** 2, shows

    def _way_out(self, x: float, y: float, heading: float, feet: float, speed: int) -> int:
        """The least bend after which the road is clear for that far."""
        room = self.ground.room
        if room(x, y, heading, feet, speed) == feet:
            return 0
        for turn in 30, 60, 90:
            if room(x, y, heading + turn, feet, speed) == feet or room(x, y, heading - turn, feet, speed) == feet:
                return turn
        return 180

    def _shot(
        self,
        sights: Sights | None,
        x: float,
        y: float,
        heading: float,
        speed: int,
        swing: float = 0,
        mark: tuple[float, float, float] | None = None,
    ) -> float:
        """At the target where it is, or else at `mark`."""
        target = self.target
        mark_x, mark_y, course = mark or (target.x, target.y, target.heading)
        if not (sights and sights.guns and self.ground.sees(x, y, mark_x, mark_y)):
            return 0
        toward = degrees(atan2(mark_x - x, mark_y - y))
        speeds = speeds_of(int(course - heading) % 360 // 5 * 5, speed, target.speed, self.edition)
        side = sights.side(course, toward + 180)
        return sights.worth(side, speeds, self.evades, hypot(mark_x - x, mark_y - y), toward - heading, swing)

    def _threat(
        self, x: float, y: float, heading: float, speed: int, dice: int, anyway: bool = False
    ) -> tuple[float, Side | None]:
        """What the enemies should do to a car that ends there, and to which side. Walls do not count `anyway`."""
        total = worst = 0.0
        shows = None
        if not self.caution:
            return total, shows
        evades = dice > 0 and speed > self.edition.maneuvers.evasion.over
        for menace in self.menaces:
            sights = menace.sights
            most = every = 0.0
            for post_x, post_y, course in menace.posts if sights.guns else ():
                if anyway or self.ground.sees(x, y, post_x, post_y):
                    toward = degrees(atan2(x - post_x, y - post_y))
                    side = sights.side(heading, toward + 180)
                    speeds = speeds_of(int(heading - course) % 360 // 5 * 5, menace.enemy.speed, speed, self.edition)
                    feet = hypot(x - post_x, y - post_y)
                    harm = sights.worth(side, speeds, evades, feet, toward - course, _ENEMY_SWING)
                    most = max(most, harm)
                    every += harm
                    if harm > worst:
                        worst = harm
                        shows = side
            total += (most + every / len(menace.posts)) / 2
        return total, shows

    def _ram(self, x: float, y: float, course: float, feet: float) -> float | None:
        """Its worth, if that line runs squarely into the target."""
        target = self.target
        line = x, y, sin(radians(course)), cos(radians(course))
        feet += self.ground.nose
        if hypot(target.x - x, target.y - y) > feet + 2 * self.ground.radius:
            return None
        meets = run([box(self.cockpit.world.outline(target.name))], *line, feet, self.ground.margin / 2)
        if meets == feet or self.ground.room(x, y, course, meets) < meets - self.ground.nose:
            return None
        at = ahead((x, y), course, max(meets - self.ground.nose, 0))
        toward = bearing(at, (target.x, target.y))
        side = self.next.side(target.heading, toward + 180)
        return ram_worth(self.me, self.me.speed, target, course, side, self.lateness, self.next.side(course, toward))

    def _ram_at(self, speed: int, side: Side) -> float:
        """The worth of a ram in a turn to come, square on to that side."""
        if (speed, side) not in self._rams:
            course = self.target.heading + SIDE_ANGLES[side] + 180
            self._rams[speed, side] = ram_worth(self.me, speed, self.target, course, side, self.lateness)
        return self._rams[speed, side]

    def _in_sight(self) -> bool:
        return self.ground.sees(self.me.x, self.me.y, self.target.x, self.target.y)
