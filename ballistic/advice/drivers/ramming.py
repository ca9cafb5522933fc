"""What a ram would do to both cars."""

from ballistic.advice.drivers.sizing_up import SizedUp
from ballistic.arena.measuring import course_between
from ballistic.combat.aftermath import strapped_in
from ballistic.combat.car import Combatant
from ballistic.combat.collisions import Contact, impact_of
from ballistic.combat.damage import dealt_out
from ballistic.combat.impact import injury
from ballistic.core.edition import Edition
from ballistic.core.tables.parts import Side

# What it costs to be brought to a stop, and the chance that a car which is able to dodge does not.
_STOPPED = 0.08
_UNDODGED = 0.35


def ram_worth(me: SizedUp, enemy: SizedUp, course: float, side: Side, caution: float) -> float:
    """Of driving nose first, on that course, into that side of it. `caution` weighs the harm to the rammer."""
    edition = me.board.edition
    opposed = course_between(course, enemy.course, enemy.speed, edition) == "opposed"
    kind = "head-on" if side == "front" and opposed else "rear-end" if side == "rear" else "t-bone"
    crunch = impact_of(me.car, enemy.car, Contact(kind, facings=("front", side)), edition)
    dice = crunch.roll.dice
    # A low roll, a middling one and a high one stand for them all.
    blows = [crunch.read(round(dice * face)) for face in (2.5, 3.5, 4.5)]
    dealt = sum(_harm(enemy.car, side, blow.dealt, edition) for blow in blows) / len(blows)
    taken = sum(_harm(me.car, "front", blow.taken, edition) for blow in blows) / len(blows)
    return (dealt - caution * (taken + _STOPPED)) * (_UNDODGED if enemy.can_evade() else 1)


def _harm(car: Combatant, side: Side, damage: int, edition: Edition) -> float:
    crew = [seat for seat in car.aboard if car.person(seat).conscious]
    wounds = injury(damage, edition)
    hurt = sum(min(wounds / max(car.person(seat).hp, 1), 1) for seat in crew if not strapped_in(car, seat, damage))
    return min(dealt_out(car, side, damage).hull / max(car.state.hull, 1) + hurt / max(len(crew), 1), 1)
