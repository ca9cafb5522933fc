"""What the veteran's crew sees to besides driving and shooting."""

from collections.abc import Iterable, Iterator
from math import dist

from ballistic.advice.drivers.cockpit import Cockpit
from ballistic.advice.drivers.shooting import ready_guns
from ballistic.advice.drivers.view import Choice
from ballistic.arena.evading import refusal_of
from ballistic.arena.geometry import bearing
from ballistic.arena.options import attack_options
from ballistic.arena.paths import first_touch
from ballistic.combat.ability import best_attempt
from ballistic.combat.fire import aged
from ballistic.core.frozen import replace
from ballistic.crew.driver_loss import takeover_check
from ballistic.driving.checks import success_chance
from ballistic.fight.action import Action
from ballistic.fight.actions import GetOut, Reload, Work

Chore = tuple[Action, str]


def urgent_chore(cockpit: Cockpit) -> Choice | None:
    """One that comes before the move."""
    return _first_allowed(cockpit, _urgent(cockpit))


def last_chore(cockpit: Cockpit) -> Choice | None:
    """One for whatever is left of the turn."""
    return _first_allowed(cockpit, _last(cockpit))


def about_to_explode(cockpit: Cockpit) -> bool:
    limit = cockpit.edition.combat.fire.explodes_at
    return any(aged(fire).turns_alight >= limit for fire in cockpit.me.state.fires)


def _urgent(cockpit: Cockpit) -> Iterator[Chore]:
    car = cockpit.me.car
    state = car.state
    edition = cockpit.edition
    if not car.driven and not state.grabbed_wheel:
        for seat in car.aboard:
            stand_in = best_attempt(car.with_state(replace(state, wheel=seat)), cockpit.board.road, edition)
            if success_chance(takeover_check(car.speed, cockpit.me.handling.road, edition), stand_in, edition):
                yield Work(car.name, "take-wheel", by=seat), "Nobody is driving."
    for fire in state.fires:
        for seat in sorted(car.aboard, key=lambda seat: seat == state.wheel):
            if fire.burn_time is None or any(item.burn_relief for item in car.person(seat).items(edition)):
                yield (
                    Work(car.name, "extinguish", fire.number, seat),
                    "A fire that is left to burn will blow the car up.",
                )
    if cockpit.board.state.round == 1 and not state.maneuvered:
        for number, part in car.accessories():
            if part.ram and part.ram.charge and not state.parts[number].armed:
                yield Work(car.name, "arm-ram", number), "An armed charge goes off against whoever it meets."


def _last(cockpit: Cockpit) -> Iterator[Chore]:
    car = cockpit.me.car
    state = car.state
    if state.fires and about_to_explode(cockpit):
        yield Work(car.name, "foam"), "The car explodes next turn unless the foam puts the fire out."
        for seat in car.aboard:
            yield GetOut(car.name, seat, eject=True), "The car explodes next turn."
            if car.speed // cockpit.edition.characters.on_foot.exit_mph < car.person(seat).hp:
                yield GetOut(car.name, seat), "The car explodes next turn."
    if not (car.speed or cockpit.me.handling.powered):
        yield from _breaching(cockpit)
    for seat, hands in enumerate(state.hands):
        for number, part in enumerate(state.parts):
            if part.jammed:
                yield Work(car.name, "clear-jam", number, seat), f"The {car.item(number).name} is jammed."
        for hand, held in enumerate(hands):
            if not held.rounds and any(lot.rounds for lot in held.spare):
                yield Reload(car.name, seat, hand), "There is time to reload."


def _breaching(cockpit: Cockpit) -> Iterator[Chore]:
    """A car that cannot move has only one way to reach an enemy behind a wall."""
    me = cockpit.me
    if not (cockpit.enemies and any(not it.gun.uses and it.gun.order for it in ready_guns(me))):
        return
    here = me.x, me.y
    there = cockpit.enemies[0].x, cockpit.enemies[0].y
    if wall := first_touch((here,), bearing(here, there), dist(here, there), cockpit.world.walls):
        for option in attack_options(cockpit.board, me.name, wall.shape.name):
            if not option.refusal and option.action.hand is None:
                yield option.action, f"It cannot move, so it shoots its way through to {cockpit.enemies[0].name}."


def _first_allowed(cockpit: Cockpit, chores: Iterable[Chore]) -> Choice | None:
    return next((Choice(action, why) for action, why in chores if not refusal_of(action, cockpit.board)), None)
