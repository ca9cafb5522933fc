"""Which shot to take: from where the car is, or from a place that it might drive to."""

from functools import lru_cache
from math import atan2, degrees, hypot
from typing import NamedTuple

from ballistic.advice.drivers.cockpit import Cockpit
from ballistic.advice.drivers.gunnery import Gun, Look, Worth
from ballistic.advice.drivers.sizing_up import SizedUp
from ballistic.advice.drivers.view import Choice
from ballistic.arena import aiming
from ballistic.arena.actions import FireAt
from ballistic.arena.goals import round_limit
from ballistic.arena.measuring import course_between
from ballistic.arena.options import option_for
from ballistic.combat.ability import points_left
from ballistic.combat.damage import FLANKS
from ballistic.combat.quirks import blows_back
from ballistic.combat.targeting import net_speed
from ballistic.core.edition import Edition
from ballistic.core.tables.parts import Side

# The chance to hit that a scarce weapon waits for, until half of the rounds have gone.
_GOOD_CHANCE = 0.4
_NOT_WORTH_IT = 0.002


class Ready(NamedTuple):
    """The gun at that place in the arsenal, which can fire now, and perhaps aim."""

    number: int
    gun: Gun
    may_aim: bool


class Shot(NamedTuple):
    worth: Worth
    gun: Gun
    target: str
    side: Side


class Sights:
    """One car's `guns` trained on another car. `patience` is the least chance for which a scarce one fires."""

    def __init__(self, firer: SizedUp, target: SizedUp, guns: list[Ready], patience: float = 0) -> None:
        self.edition = firer.board.edition
        self.gunnery = firer.against(target)
        self.guns = guns
        self.patience = patience
        sizes = self.edition.space.sizes
        self.diagonal = degrees(atan2(sizes.car_width, sizes.car_length))
        self.slimness = degrees(sizes.car_width / 2)
        self.length = sizes.car_length

    def side(self, heading: float, toward: float) -> Side:
        """Of a car with that heading, as seen from that bearing."""
        off = (toward - heading) % 360
        if off < self.diagonal or off > 360 - self.diagonal:
            return "front"
        return "right" if off < 180 - self.diagonal else "left" if off > 180 + self.diagonal else "rear"

    def shares(self, look: Look, feet: float, speed: int) -> list[tuple[float, int, float]]:
        """For each gun that would fire if it bore: its worth, where it points, and how far either way it bears."""
        found = []
        spread = self.slimness / (feet + 1)
        for number, gun, may_aim in self.guns:
            if feet - self.length / 2 <= gun.reach:
                share, chance, _ = self.gunnery.worth(number, look, max(feet - self.length / 2, 0), may_aim)
                if share > _NOT_WORTH_IT and (chance >= self.patience or not gun.scarce):
                    if not (gun.cone and blows_back(gun.cone, gun.side, speed)):
                        found.append((share, gun.angle, gun.half + spread))
                    elif gun.half > 90:
                        found.append((share, 180, 180 - 2 * self.diagonal))
        return found


def bearing_worth(shares: list[tuple[float, int, float]], off: float, swing: float = 0) -> float:
    """What can be fired at something `off` degrees from the nose. A turn counts against it, and `swing` is too far."""
    best = second = 0.0
    for share, angle, half in shares:
        short = abs((off - angle + 180) % 360 - 180) - half
        if short > 0:
            if short >= swing:
                continue
            share *= 1 - short / swing
        if share > best:
            best, second = share, best
        elif share > second:
            second = share
    return best + second / 2


@lru_cache(maxsize=4096)
def closing_speed(apart: int, firer: int, target: int, edition: Edition) -> int:
    """The net speed of two cars whose courses are that many degrees apart."""
    return net_speed(course_between(0, apart, target, edition), firer, target)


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
        sights = Sights(me, enemy, bearing)
        side = sights.side(enemy.heading, toward + 180)
        net = closing_speed((enemy.course - me.course) % 360, me.speed, enemy.speed, cockpit.edition)
        look = Look(side, net, enemy.can_evade(), not enemy.speed, not me.speed, seen.concealed, seen.smoke)
        for number, gun, may_aim in bearing:
            worth = sights.gunnery.worth(number, look, max(feet - radius, 0), may_aim)
            leaves_by = sights.side(me.heading, toward) if gun.half else gun.side
            burns_self = gun.cone and blows_back(gun.cone, leaves_by, me.speed)
            if worth.share > 0 and (worth.chance >= least_chance or not gun.scarce) and not burns_self:
                found.append(Shot(worth, gun, enemy.name, side))
    return sorted(found, key=lambda shot: -shot.worth.share)


def take(cockpit: Cockpit, shots: list[Shot]) -> Choice | None:
    """The first that the arena allows."""
    for shot in shots:
        gun = shot.gun
        action = FireAt(cockpit.me.name, shot.target, hand=gun.hand, by=gun.by, aim=shot.worth.aim)
        if gun.order:
            first = gun.order.triggers[0]
            count = len(gun.order.triggers)
            action = FireAt(
                action.who, shot.target, str(first.item), None, gun.by, count, lot=first.lot, aim=action.aim
            )
        if not option_for(cockpit.board, action).refusal:
            mark = "driver" if action.aim == "driver" else f"{shot.side} side" if shot.side in FLANKS else shot.side
            odds = "" if gun.cone else f", and each shot should hit {shot.worth.chance:.0%} of the time"
            return Choice(action, f"The {gun.name} bears on {shot.target}'s {mark}{odds}.")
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
