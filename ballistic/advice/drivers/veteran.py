"""The veteran: what it attends to, and in what order."""

from ballistic.advice.drivers import reacting
from ballistic.advice.drivers.chores import last_chore, urgent_chore
from ballistic.advice.drivers.cockpit import Cockpit
from ballistic.advice.drivers.dropping import detonation, drop_for
from ballistic.advice.drivers.dueling import Duel, Plan
from ballistic.advice.drivers.on_foot import on_foot
from ballistic.advice.drivers.shooting import patience, ready_guns, shots_now, take
from ballistic.advice.drivers.steering import Course, backing_out, is_racing
from ballistic.advice.drivers.view import Choice, Threat, View
from ballistic.arena.actions import FireAt
from ballistic.combat.chain import Question
from ballistic.core import limits
from ballistic.fight.actions import SetSpeed

# The chance to hit at which it fires at once, and what a shot further on counts for beside one from here.
_SURE_SHOT = 0.45
_LATER_SHOT = 0.9


def veteran(view: View) -> Choice:
    """Plans by the odds, one move ahead."""
    asked = view.asked
    if isinstance(asked, Question):
        return reacting.handling_dice(view, asked)
    if view.on_foot:
        return on_foot(view)
    cockpit = Cockpit(view)
    if isinstance(asked, Threat):
        if isinstance(asked.action, FireAt):
            return reacting.against_attack(cockpit, asked.action)
        return reacting.against_ram(cockpit, asked.action)
    if asked:
        return reacting.counter_attack(cockpit, asked.by)
    chasing = view.board.arena.scenario.goal == "chase"
    play = _race if is_racing(cockpit) else _hunt if chasing else _fight
    return (
        backing_out(cockpit)
        or (None if cockpit.may_change_speed and _too_fast(cockpit) else urgent_chore(cockpit))
        or (play(cockpit) if cockpit.enemies or play is _race else _cruise(cockpit))
        or detonation(cockpit)
        or drop_for(cockpit, cockpit.enemies)
        or last_chore(cockpit)
        or Choice(None, "Straight on is best." if cockpit.left else "There is nothing more to do this turn.")
    )


def _too_fast(cockpit: Cockpit) -> bool:
    me = cockpit.me
    return me.handling.speeds(me.speed)[1] < me.speed


def _fight(cockpit: Cockpit) -> Choice | None:
    me = cockpit.me
    guns = ready_guns(me)
    if cockpit.may_change_speed:
        duel = Duel(cockpit, guns)
        if (speed := duel.best_speed()) != me.speed:
            if not me.arsenal.guns:
                return Choice(
                    SetSpeed(me.name, speed), f"With nothing to fire, {speed} mph is best for lining up a ram."
                )
            faster = "A faster car is harder to hit" if speed > me.speed else "A slower car turns and aims better"
            return Choice(SetSpeed(me.name, speed), f"{faster}, and {speed} mph is the best balance here.")
    else:
        duel = None
    shots = shots_now(cockpit, guns, cockpit.enemies, patience(cockpit))
    if not cockpit.left and not (cockpit.steers and me.speed and not cockpit.wait):
        return take(cockpit, shots)
    # A steered rocket must go first, and a good shot is not worth a search for a better.
    if (
        shots
        and (shots[0].gun.action != "simple" or shots[0].worth.chance > _SURE_SHOT)
        and (choice := take(cockpit, shots))
    ):
        return choice
    plan = (duel or Duel(cockpit, guns)).best_plan()
    if shots and shots[0].worth.share >= plan.shot * _LATER_SHOT and (choice := take(cockpit, shots)):
        return choice
    if not (plan.angle or cockpit.left):
        return take(cockpit, shots)
    drive = cockpit.drive(plan.before, plan.angle, plan.after)
    return Choice(drive, _reason(cockpit, plan)) if drive.kind or cockpit.left else None


def _reason(cockpit: Cockpit, plan: Plan) -> str:
    enemy = cockpit.enemies[0]
    if plan.aim == "ram":
        return f"A ram should hurt {enemy.name} more than it costs."
    if plan.aim == "collide":
        return f"It will run into {enemy.name}, but no way round is better."
    if plan.aim:
        return f"This brings a weapon to bear on {enemy.name}."
    if plan.shows:
        armor = cockpit.me.state.armor[plan.shows]
        return f"This keeps the road open, and shows {enemy.name} the {plan.shows} armor, which has {armor} HP."
    return f"This sets up a shot at {enemy.name} for the next turn."


def _race(cockpit: Cockpit) -> Choice | None:
    return _follow(cockpit, Course(cockpit, None, daring=True), limits.MPH, "the next gate")


def _hunt(cockpit: Cockpit) -> Choice | None:
    """Keep up with the runner, and turn aside only for a shot."""
    runner = cockpit.enemies[0]
    course = Course(cockpit, (runner.x, runner.y), daring=True)
    if change := _pace(cockpit, course, max(runner.speed + 20, 40), runner.name):
        return change
    guns = ready_guns(cockpit.me)
    if guns and cockpit.left and not shots_now(cockpit, guns, cockpit.enemies, patience(cockpit)):
        plan = Duel(cockpit, guns).best_plan()
        if plan.aim:
            return Choice(cockpit.drive(plan.before, plan.angle, plan.after), _reason(cockpit, plan))
    return _follow(cockpit, course, None, runner.name)


def _cruise(cockpit: Cockpit) -> Choice | None:
    """With nobody to fight, it only keeps off the walls."""
    ground = cockpit.ground
    return _follow(cockpit, Course(cockpit, (ground.width / 2, ground.height / 2)), 20, "open ground")


def _follow(cockpit: Cockpit, course: Course, speed: int | None, goal: str) -> Choice | None:
    if speed and (change := _pace(cockpit, course, speed, goal)):
        return change
    guns = ready_guns(cockpit.me)
    if shot := take(cockpit, shots_now(cockpit, guns, cockpit.enemies, patience(cockpit))):
        return shot
    if not cockpit.left:
        return None
    return Choice(course.next_drive(cockpit.left), f"This is the quickest safe line to {goal}.")


def _pace(cockpit: Cockpit, course: Course, most: int, goal: str) -> Choice | None:
    if not cockpit.may_change_speed:
        return None
    speed = course.safe_speed(most)
    return Choice(SetSpeed(cockpit.me.name, speed), f"{speed} mph is as fast as is safe on the way to {goal}.")
