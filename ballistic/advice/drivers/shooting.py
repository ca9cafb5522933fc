"""Which shot to take: from where the car is, or from a place that it might drive to."""

from collections.abc import Iterator
from functools import lru_cache
from math import atan2, degrees, hypot
from typing import NamedTuple

from ballistic.advice.drivers.arsenal import Gun, Look
from ballistic.advice.drivers.cockpit import Cockpit
from ballistic.advice.drivers.gunnery import RANGE_BAND, Gunnery, Worth
from ballistic.advice.drivers.sizing_up import SizedUp
from ballistic.advice.drivers.view import Choice
from ballistic.arena import aiming
from ballistic.arena.actions import FireAt
from ballistic.arena.geometry import turn_between
from ballistic.arena.goals import round_limit
from ballistic.arena.measuring import course_between, zones
from ballistic.arena.options import option_for
from ballistic.combat.ability import points_left
from ballistic.combat.damage import FLANKS
from ballistic.combat.quirks import blows_back
from ballistic.combat.targeting import net_speed
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.tables.parts import Side

# The chance to hit that a scarce weapon waits for, until half of the rounds have gone.
_GOOD_CHANCE = 0.4
_NOT_WORTH_IT = 0.002
# How much it counts against a shot that it uses up a scarce weapon.
_THRIFT = 0.8


class Ready(NamedTuple):
    """The gun at that place in the arsenal, which can fire now, and perhaps aim."""

    number: int
    gun: Gun
    may_aim: bool


class Shot(NamedTuple):
    """One that is `sure` is well within its arc, so the arena need not be asked."""

    worth: Worth
    gun: Gun
    target: str
    side: Side
    sure: bool


class Speeds(NamedTuple):
    """The `firer`'s own, and the three fields of a `Look` that come of the two cars' speeds."""

    firer: int
    look: tuple[int, bool, bool]


class Sights:
    """One car's `guns` trained on another car. `patience` is the least chance for which a scarce one fires."""

    def __init__(self, firer: SizedUp, target: SizedUp, guns: list[Ready], patience: float = 0) -> None:
        self.edition = firer.board.edition
        self.firer = firer
        self.target = target
        self.guns = guns = [it for it in guns if not it.gun.partial]
        self.patience = patience
        sizes = self.edition.space.sizes
        self.diagonal = degrees(atan2(sizes.car_width, sizes.car_length))
        self._slimness = degrees(sizes.car_width / 2)
        self._nose = sizes.car_length / 2
        self._ranged = any(it.gun.ranged for it in guns)
        self._flames = any(it.gun.cone for it in guns)
        self._key = patience, *((it.number, it.may_aim) for it in guns)
        self._sides: dict[Side, Gunnery] = {}

    def side(self, heading: float, toward: float) -> Side:
        """Of a car with that heading, as seen from that bearing."""
        off = (toward - heading) % 360
        if off < self.diagonal or off > 360 - self.diagonal:
            return "front"
        return "right" if off < 180 - self.diagonal else "left" if off > 180 + self.diagonal else "rear"

    def worth(self, side: Side, speeds: Speeds, evades: bool, feet: float, off: float, swing: float = 0) -> float:
        """Of firing at a car so many `feet` away, and `off` degrees from the nose.

        A gun that does not bear counts for less the further it must turn, and for nothing from `swing` degrees.
        """
        if not (gunnery := self._sides.get(side)):
            gunnery = self._sides[side] = self.firer.against(self.target, side)
        gap = feet - self._nose if feet > self._nose else 0
        band = gap // RANGE_BAND if self._ranged else 0
        key = self._key, speeds.look, evades, band, self._flames and speeds.firer
        if (bearings := gunnery.bearings.get(key)) is None:
            bearings = gunnery.bearings[key] = list(self._bearings(gunnery, speeds, evades, gap))
        spread = self._slimness / (feet + 1)
        best = second = 0.0
        for share, angle, half, reach in bearings:
            short = abs((off - angle + 180) % 360 - 180) - half - spread
            if gap > reach or (short > 0 and short >= swing):
                continue
            if short > 0:
                share *= 1 - short / swing
            if share > best:
                best, second = share, best
            elif share > second:
                second = share
        return best + second / 2

    def _bearings(
        self, gunnery: Gunnery, speeds: Speeds, evades: bool, feet: float
    ) -> Iterator[tuple[float, int, float, float]]:
        """For each gun that is worth firing: how much, where it points, and how wide and how far it bears."""
        look = Look(gunnery.side, *speeds.look)
        for number, gun, may_aim in self.guns:
            share, chance, _ = gunnery.worth(number, look, evades, feet, may_aim)
            if share > _NOT_WORTH_IT and (chance >= self.patience or not gun.uses):
                if not (gun.cone and blows_back(gun.cone, gun.side, speeds.firer)):
                    yield share, gun.angle, gun.half, gun.reach
                elif gun.half > 90:
                    yield share, 180, 180 - 2 * self.diagonal, gun.reach


@lru_cache(maxsize=8192)
def speeds_of(apart: int, firer: int, target: int, edition: Edition) -> Speeds:
    """For two cars whose courses are that many degrees apart."""
    net = net_speed(course_between(0, apart, target, edition), firer, target)
    # One speed stands for each row of the table, so that their odds are worked out once.
    net = edition.combat.targeting.net_speed.row_for(net).up_to or limits.MPH
    return Speeds(firer, (net, not target, not firer))


def all_guns(car: SizedUp) -> list[Ready]:
    """As its next turn opens."""
    return [Ready(number, gun, gun.aims) for number, gun in enumerate(car.arsenal.guns)]


def ready_guns(car: SizedUp, *, counter: bool = False) -> list[Ready]:
    state = car.state
    edition = car.board.edition
    actions = edition.turn.actions
    if state.motion.rolling or (counter and state.reaction == "evade"):
        return []
    begun = state.maneuvered or state.move_over or any(state.points_spent)
    found = []
    for number, gun in enumerate(car.arsenal.guns):
        if gun.order:
            spent = any(state.parts[it.item].fired or state.parts[it.item].waits for it in gun.order.triggers)
        else:
            spent = bool(state.hands[gun.by][gun.hand].fired)
        if spent or (gun.action != "simple" and (counter or begun)):
            continue
        points = points_left(car.car, gun.by, edition)
        if counter or points >= actions[gun.action].points:
            steady = car.dice > 0 or gun.by != state.wheel
            found.append(
                Ready(number, gun, gun.aims and steady and not counter and points >= actions["complex"].points)
            )
    return found


def patience(cockpit: Cockpit) -> float:
    return _GOOD_CHANCE if 2 * cockpit.board.state.round < round_limit(cockpit.board) else 0


def shots_now(cockpit: Cockpit, guns: list[Ready], enemies: list[SizedUp], least_chance: float = 0) -> list[Shot]:
    """What seems to bear from where the car is, best first."""
    me = cockpit.me
    edition = cockpit.edition
    poses = cockpit.world.poses
    found = []
    for enemy in enemies if guns else ():
        east = enemy.x - me.x
        north = enemy.y - me.y
        feet = hypot(east, north)
        toward = degrees(atan2(east, north))
        radius = cockpit.ground.radius
        spread = degrees(atan2(radius, feet))
        bearing = [
            it
            for it in guns
            if abs((toward - me.heading - it.gun.angle + 180) % 360 - 180) <= it.gun.half + spread
            and feet - 2 * radius <= it.gun.reach
        ]
        if not (bearing and (seen := _seen(cockpit, enemy, east / feet * radius, north / feet * radius))):
            continue
        side = zones(poses[enemy.name], (me.x, me.y), edition)[0]
        gunnery = me.against(enemy, side)
        speeds = speeds_of((enemy.course - me.course) % 360, me.speed, enemy.speed, edition)
        look = Look(side, *speeds.look, seen.concealed, seen.smoke)
        for number, gun, may_aim in bearing:
            worth = gunnery.worth(number, look, enemy.can_evade(), max(feet - radius, 0), may_aim)
            if not worth.share or (gun.uses and worth.chance < least_chance):
                continue
            leaves_by = zones(poses[me.name], (enemy.x, enemy.y), edition) if gun.cone and gun.half else (gun.side,)
            if not (gun.cone and any(blows_back(gun.cone, it, me.speed) for it in leaves_by)):
                square = abs(turn_between(me.heading + gun.angle, toward)) <= gun.half
                single = gun.order is not None and len(gun.order.triggers) == 1 and not gun.cone
                found.append(Shot(worth, gun, enemy.name, side, square and single and gun.half != 90))
    return sorted(found, key=lambda shot: shot.gun.uses * least_chance * _THRIFT - shot.worth.share)


def take(cockpit: Cockpit, shots: list[Shot]) -> Choice | None:
    """The first that the arena allows."""
    name = cockpit.me.name
    for worth, gun, target, side, sure in shots:
        if gun.order:
            first = gun.order.triggers[0]
            count = len(gun.order.triggers)
            action = FireAt(name, target, str(first.item), by=gun.by, count=count, lot=first.lot, aim=worth.aim)
        else:
            action = FireAt(name, target, hand=gun.hand, by=gun.by, aim=worth.aim)
        if sure or not option_for(cockpit.board, action).refusal:
            mark = "driver" if worth.aim == "driver" else f"{side} side" if side in FLANKS else side
            odds = "" if gun.cone else f", and each shot should hit {worth.chance:.0%} of the time"
            return Choice(action, f"The {gun.name} bears on {target}'s {mark}{odds}.")
    return None


def _seen(cockpit: Cockpit, enemy: SizedUp, east: float, north: float) -> aiming.Seen | None:
    """The arena is asked only when a glance cannot tell."""
    me = cockpit.me
    world = cockpit.world
    sees = cockpit.ground.sees
    if sees(me.x, me.y, enemy.x, enemy.y):
        if len(world.tokens) == 2 and not (world.layout.cover or cockpit.board.state.laid):
            return aiming.Seen(False, "none", (enemy.x, enemy.y))
    elif not (sees(me.x, me.y, enemy.x + north, enemy.y - east) or sees(me.x, me.y, enemy.x - north, enemy.y + east)):
        return None
    return aiming.seen(world, me.name, (me.x, me.y), world.find(enemy.name))
