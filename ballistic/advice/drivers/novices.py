"""The two easy drivers."""

from random import Random

from ballistic.advice.drivers.view import Choice, View
from ballistic.arena.actions import Drive
from ballistic.arena.evading import refusal_of
from ballistic.arena.geometry import bearing, turn_between
from ballistic.arena.options import attack_options
from ballistic.arena.planning import nearest_legal, plan_drive
from ballistic.fight.action import past_speed_phase
from ballistic.fight.actions import SetSpeed


def random(view: View) -> Choice:
    if view.asked or view.on_foot:
        return Choice()
    rng = Random(f"{view.me} {view.board.state.round} {view.pose}")
    return _turn(view, rng.choice([10, 20, 30, 40]), rng.randint(-90, 90))


def rookie(view: View) -> Choice:
    if view.asked or view.on_foot or not view.enemies:
        return Choice()
    pose = view.pose
    return _turn(view, 30, turn_between(pose.heading, bearing(pose.center, view.pose_of(view.enemies[0]).center)))


def _turn(view: View, speed: int, turn: float) -> Choice:
    board = view.board
    if not past_speed_phase(board):
        for wanted in sorted(range(max(view.car.speed - 25, 0), 200, 5), key=lambda it: abs(it - speed)):
            if not refusal_of(SetSpeed(view.me, wanted), board):
                return Choice(SetSpeed(view.me, wanted), f"{wanted} mph is easy to steer at.")
    for enemy in view.enemies:
        for option in attack_options(board, view.me, enemy):
            if not option.refusal:
                return Choice(option.action, f"The {option.name} bears on {enemy}.")
    if not board.arena.move.maneuvers:
        for angle in sorted(range(-90, 91, 15), key=lambda it: abs(it - turn)):
            drive = Drive(view.me, kind="bend", angle=abs(angle), side="right" if angle > 0 else "left")
            drive = nearest_legal(board, drive) if angle else Drive(view.me)
            plan = plan_drive(board, drive)
            if not (plan.refusal or plan.hit):
                return Choice(drive, "That way is clear.")
    return Choice(None, "There is nothing more to do.")
