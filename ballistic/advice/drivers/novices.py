"""The two easy drivers."""

from random import Random

from ballistic.advice.drivers.cockpit import Cockpit
from ballistic.advice.drivers.on_foot import on_foot
from ballistic.advice.drivers.shooting import ready_guns, shots_now, take
from ballistic.advice.drivers.steering import Course, backing_out, is_racing
from ballistic.advice.drivers.view import Choice, Evade, Threat, View
from ballistic.arena.actions import Drive, FireAt
from ballistic.arena.evading import refusal_of
from ballistic.arena.planning import nearest_legal
from ballistic.arena.world import exact
from ballistic.combat.chain import Question
from ballistic.fight.actions import Drop, SetSpeed

_CHASING_SPEED = 30
_RACING_SPEED = 40
_FASTEST_WHIM = 60
_WHIM = "It chooses at random."


def rookie(view: View) -> Choice:
    """Chases the nearest enemy, or the next gate, and fires whatever bears. It never aims, evades or fires back."""
    if view.asked:
        return Choice(None, "A rookie keeps nothing back, and never thinks of defense.")
    if view.on_foot:
        return on_foot(view)
    cockpit = Cockpit(view)
    me = cockpit.me
    if way_out := backing_out(cockpit):
        return way_out
    racing = is_racing(cockpit)
    quarry = (cockpit.enemies or [me])[0]
    course = Course(cockpit, None if racing else (quarry.x, quarry.y))
    if cockpit.may_change_speed:
        dueling = view.board.arena.scenario.goal == "last-car"
        speed = course.safe_speed(_CHASING_SPEED if dueling else _RACING_SPEED)
        if speed != me.speed:
            return Choice(SetSpeed(me.name, speed), f"{speed} mph is easy to steer at.")
    guns = [it._replace(may_aim=False) for it in ready_guns(me)]
    if shot := take(cockpit, shots_now(cockpit, guns, cockpit.enemies)):
        return shot
    if not cockpit.left:
        return Choice(None, "The move is over.")
    drive = course.next_drive(cockpit.spacing if guns and not racing else cockpit.left)
    return Choice(drive, f"It makes for {'the next gate' if racing else quarry.name}.")


def random(view: View) -> Choice:
    """Does anything legal. Its whims are drawn from the position, so a fight can be played again."""
    state = view.board.state
    whim = Random(
        f"{view.me} {state.round} {state.turn} {[it.at for it in view.board.arena.tokens]} {type(view.asked)}"
    )
    if isinstance(view.asked, Question):
        return Choice(whim.randint(0, view.asked.most.dice), _WHIM)
    if isinstance(view.asked, Threat):
        action = view.asked.action
        shot = isinstance(action, FireAt) and not action.measured(view.board).cone
        return Choice(Evade() if shot and whim.random() < 0.5 else None, _WHIM)
    if view.asked or view.on_foot:
        return Choice(None, _WHIM)
    cockpit = Cockpit(view)
    me = cockpit.me
    if whim.random() < 0.7 and (way_out := backing_out(cockpit)):
        return way_out._replace(why=_WHIM)
    if cockpit.may_change_speed:
        least, most = me.handling.speeds(me.speed)
        return Choice(SetSpeed(me.name, max(least, min(whim.randrange(0, _FASTEST_WHIM + 1, 5), most))), _WHIM)
    shots = shots_now(cockpit, [it._replace(may_aim=False) for it in ready_guns(me)], cockpit.enemies)
    whim.shuffle(shots)
    if whim.random() < 0.5 and (choice := take(cockpit, shots)):
        return choice._replace(why=_WHIM)
    drops = [Drop(me.name, str(number)) for number in me.car.numbers("dispenser")]
    if drops and whim.random() < 0.1 and not refusal_of(drop := whim.choice(drops), view.board):
        return Choice(drop, _WHIM)
    if not cockpit.left:
        return Choice(None, _WHIM)
    side = whim.choice(("left", "right"))
    bend = Drive(
        me.name, exact(cockpit.left * whim.random()), "bend", whim.randint(1, 90), "left" if side == "left" else "right"
    )
    return Choice(nearest_legal(view.board, bend) if whim.random() < 0.8 else Drive(me.name), _WHIM)
