"""What a ram would do to both cars."""

from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate

from ballistic.advice.drivers.sizing_up import SizedUp
from ballistic.arena.measuring import course_between
from ballistic.combat.aftermath import strapped_in
from ballistic.combat.car import Combatant
from ballistic.combat.collisions import ram_gear
from ballistic.combat.damage import FLANKS, dealt_out, inside
from ballistic.combat.impact import Blow, Party, impact, injury
from ballistic.core.edition import Edition
from ballistic.core.tables.parts import Side

# What it costs to be brought to a stop, and the chance that a car which is able to dodge does not.
_STOPPED = 0.08
_UNDODGED = 0.35
# A ram that beats both cars wins nothing, so one's own crew counts for more.
_OWN_CREW = 2.2
_LAST_THROW = 0.4


def ram_worth(
    me: SizedUp, speed: int, enemy: SizedUp, course: float, side: Side, lateness: float, own: Side = "front"
) -> float:
    """Of driving at that speed, on that course, into that `side` of it, and taking the blow on one's `own`.

    A late ram may risk more hull. A car that is not ahead as time runs out has nothing to lose.
    """
    edition = me.board.edition
    opposed = course_between(course, enemy.course, enemy.speed, edition) == "opposed"
    kind = "head-on" if side == "front" and opposed else "rear-end" if side == "rear" else "t-bone"
    striker = Party(speed, me.car.sheet.weight, tuple(ram_gear(me.car, own).values()))
    struck = Party(enemy.speed, enemy.car.sheet.weight, tuple(ram_gear(enemy.car, side).values()))
    worth = -_STOPPED * (1 - lateness) if enemy.arsenal.guns else 0
    behind = me.state.hull * enemy.car.sheet.hp <= enemy.state.hull * me.car.sheet.hp
    desperate = behind and lateness >= 1
    blows = _blows(kind, striker, struck, edition)
    for dealt, taken in blows:
        harm = min(sum(_harm(enemy.car, side, dealt, edition)), 1)
        hull, crew = _harm(me.car, own, taken, edition)
        cost = hull * (1 if hull >= 1 else 1 - 0.7 * lateness) + _OWN_CREW * crew
        worth += (harm - (min(cost, 1) * _LAST_THROW if desperate else cost)) / len(blows)
    return worth * (_UNDODGED if enemy.can_evade() else 1)


@lru_cache(maxsize=256)
def _blows(kind: str, striker: Party, struck: Party, edition: Edition) -> list[Blow]:
    """A low roll, a middling one and a high one stand for them all."""
    odds = sorted(impact(kind, striker, struck, edition).odds().items())
    so_far = list(accumulate(chance for _, chance in odds))
    return [odds[bisect_left(so_far, share)][0] for share in (0.2, 0.5, 0.9)]


def _harm(car: Combatant, side: Side, damage: int, edition: Edition) -> tuple[float, float]:
    """The shares of its hull and of its crew."""
    crew = [seat for seat in car.aboard if car.state.crew[seat].conscious]
    hull = dealt_out(car, side, damage).hull
    hurt = 0.0
    for seat in crew:
        wounds = injury(damage, edition) + (inside(hull, edition) if side in FLANKS and seat == car.state.wheel else 0)
        if wounds and not strapped_in(car, seat, damage):
            hurt += min(wounds / max(car.state.crew[seat].hp, 1), 1) ** 2
    return min(hull / max(car.state.hull, 1), 1), hurt / max(len(crew), 1)
