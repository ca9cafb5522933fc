"""When to drop something on the road, and when to set it off."""

from collections.abc import Iterator
from math import hypot

from ballistic.advice.drivers.cockpit import Cockpit
from ballistic.advice.drivers.handling import budget
from ballistic.advice.drivers.sizing_up import SizedUp
from ballistic.advice.drivers.view import Choice
from ballistic.arena.evading import refusal_of
from ballistic.arena.geometry import ahead, bearing, touches, turn_between
from ballistic.combat import dropped
from ballistic.combat.dropped import Patch
from ballistic.core.errors import InputError
from ballistic.fight.actions import Detonate, Drop


def drop_for(cockpit: Cockpit, enemies: list[SizedUp]) -> Choice | None:
    """Smoke for an enemy that has the car's tail in its sights, and anything worse for one that must follow it."""
    me = cockpit.me
    loads = list(_loads(cockpit))
    for enemy in enemies if loads else ():
        tail = ahead((me.x, me.y), me.heading, -cockpit.ground.radius)
        toward = bearing((enemy.x, enemy.y), tail)
        behind = abs(turn_between(me.heading, toward)) < 45
        if not (behind and cockpit.ground.sees(*tail, enemy.x, enemy.y)):
            continue
        feet = hypot(enemy.x - tail[0], enemy.y - tail[1])
        following = (
            abs(turn_between(enemy.course, toward)) < 30 and feet < cockpit.move_at(enemy.speed) + 2 * cockpit.spacing
        )
        choices = []
        for drop, patch in loads:
            try:
                load = dropped.load_of(patch, cockpit.edition)[0]
            except InputError:
                # An illegal car may carry a load that cannot be mixed.
                continue
            name = dropped.load_name(load)
            if dropped.is_gas(load):
                if enemy.arsenal.guns and not _hidden(cockpit, tail):
                    choices.append((0.001, Choice(drop, f"The {name} will spoil {enemy.name}'s aim from behind.")))
            elif following:
                gap = max(round(feet - cockpit.ground.radius - load.length), 0)
                check = dropped.avoiding(patch, gap, enemy.speed, enemy.handling.road, cockpit.edition)
                if check and (cost := budget(check, enemy.handling.pool, cockpit.edition).cost):
                    why = f"{enemy.name} is close behind, and needs D{check.difficulty.total} to miss the {name}."
                    choices.append((cost, Choice(drop, why)))
        for _, choice in sorted(choices, key=lambda pair: -pair[0]):
            if isinstance(choice.answer, Drop) and not refusal_of(choice.answer, cockpit.board):
                return choice
    return None


def detonation(cockpit: Cockpit) -> Choice | None:
    board = cockpit.board
    name = cockpit.me.name
    for place, laid in enumerate(board.state.laid):
        if laid.by == name and dropped.is_remote(laid.patch, cockpit.edition):
            area = next(it.polygon for it in cockpit.world.laid if it.number == place)
            caught = [it.name for it in cockpit.world.vehicles if touches(it.polygon, area)]
            victims = [it for it in cockpit.view.enemies if it in caught]
            if victims and name not in caught and not refusal_of(Detonate(name, place), board):
                return Choice(Detonate(name, place), f"{victims[0]} is on top of it.")
    return None


def _loads(cockpit: Cockpit) -> Iterator[tuple[Drop, Patch]]:
    car = cockpit.me.car
    for number, item in enumerate(car.sheet.items):
        if item.kind == "dispenser" and car.live(number) and not (part := car.state.parts[number]).fired:
            for lot, left in enumerate(part.rounds):
                if left:
                    yield (
                        Drop(car.name, str(number), lot=lot),
                        Patch(item.lots[lot].id, tuple(item.lots[lot].modifiers)),
                    )


def _hidden(cockpit: Cockpit, tail: tuple[float, float]) -> bool:
    """Whether there is smoke there already."""
    laid = cockpit.board.state.laid
    clouds = (it for it in cockpit.world.laid if dropped.smoke_of(laid[it.number].patch, cockpit.edition) != "none")
    return any(touches(it.polygon, (ahead(tail, cockpit.me.heading, -2),)) for it in clouds)
