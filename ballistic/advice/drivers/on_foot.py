"""Someone who is out of their car."""

from collections.abc import Iterable
from math import dist

from ballistic.advice.drivers.view import Choice, View
from ballistic.arena.actions import Run
from ballistic.arena.evading import refusal_of
from ballistic.arena.geometry import ahead, bearing
from ballistic.arena.measuring import in_reach
from ballistic.arena.options import attack_options
from ballistic.arena.tokens import feet_left
from ballistic.arena.world import exact, world_of
from ballistic.fight.action import Action
from ballistic.fight.actions import GetIn, Reload, Work
from ballistic.fight.state import Attacked

_SAFE_DISTANCE = 40


def on_foot(view: View) -> Choice:
    """Get back into a car that is fit to drive. Otherwise shoot, and keep away from cars."""
    if isinstance(view.asked, Attacked):
        return best_attack(view, [view.asked.by]) or Choice(None, "They have nothing to fire back with.")
    if view.asked:
        return Choice()
    board = view.board
    name = view.me
    walker = board.walker(name)
    world = world_of(board)
    chores: list[tuple[Action, str]] = [(Work(name, "unharness"), "They cannot move in the harness.")]
    chores += [(Work(name, "extinguish", fire.number), "They are on fire.") for fire in walker.fires]
    car = board.car(walker.car) if walker.car else None
    home = car.name if car and not (car.wrecked or car.state.fires or car.speed or board.token(car.name).left) else ""
    if home and in_reach(world.outline(name), world.outline(home), board.edition):
        chores.append((GetIn(name), f"{home} is fit to drive."))
    for action, why in chores:
        if not (walker.aloft or refusal_of(action, board)):
            return Choice(action, why)
    if attack := best_attack(view, view.enemies):
        return attack
    for hand, held in enumerate(walker.hands):
        if not held.rounds and held.spare and not refusal_of(Reload(name, hand=hand), board):
            return Choice(Reload(name, hand=hand), "The weapon is empty.")
    return _run(view, home) or Choice(None, "They can do no more this turn.")


def best_attack(view: View, targets: Iterable[str]) -> Choice | None:
    """By the exact odds, which are slow, so this is for the rare attack by or on a pedestrian."""
    for target in targets:
        options = [it for it in attack_options(view.board, view.me, target) if not it.refusal and it.odds]
        means = [(it.odds.hull.mean + it.odds.armor.mean / 4, it) for it in options if it.odds]
        mean, option = max(means, key=lambda pair: pair[0], default=(0, None))
        if option and mean:
            return Choice(option.action, f"The {option.name} should do the most harm to {target}.")
    return None


def _run(view: View, home: str) -> Choice | None:
    board = view.board
    here = view.pose.center
    feet = float(feet_left(board)) - 0.02
    if feet < 1 or board.token(view.me).ran:
        return None
    world = world_of(board)
    if home:
        there = view.pose_of(home).center
        way = bearing(here, there)
        why = f"{home} is fit to drive, so they run for it."
    else:
        cars = [world.poses[it.name].center for it in world.vehicles if it.kind == "car"]
        there = min(cars, key=lambda center: dist(here, center), default=here)
        if not 0 < dist(here, there) < _SAFE_DISTANCE:
            return None
        way = bearing(there, here)
        why = "They run clear of the cars."
    for turn, share in (0, 1), (0, 0.6), (0, 0.3), (45, 1), (-45, 1), (90, 1), (-90, 1):
        x, y = ahead(here, way + turn, feet * share)
        run = Run(view.me, exact(x), exact(y))
        if not refusal_of(run, board):
            return Choice(run, why)
    return None
