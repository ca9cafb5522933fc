"""The veteran's answers in the middle of an action, and in another's turn."""

from ballistic.advice.drivers.cockpit import Cockpit
from ballistic.advice.drivers.dropping import drop_for
from ballistic.advice.drivers.gunnery import hit_share, volley_share
from ballistic.advice.drivers.handling import DIE, budget
from ballistic.advice.drivers.on_foot import best_attack
from ballistic.advice.drivers.ramming import ram_worth
from ballistic.advice.drivers.shooting import patience, ready_guns, shots_now, take
from ballistic.advice.drivers.sizing_up import SizedUp
from ballistic.advice.drivers.view import Choice, Evade, View
from ballistic.arena.actions import Drive, FireAt, Shift
from ballistic.arena.evading import check_shift
from ballistic.arena.geometry import ahead, bearing
from ballistic.arena.planning import plan_drive
from ballistic.combat.chain import Question
from ballistic.combat.quirks import cone_of
from ballistic.core.errors import InputError
from ballistic.core.numbers import counted
from ballistic.driving.evasion import most_dice
from ballistic.fight.board import item_number


def handling_dice(view: View, question: Question) -> Choice:
    _, dice, chance = budget(question.check, question.most, view.board.edition)
    if not chance:
        return Choice(0, "No roll can pass this check, so keep the dice.")
    kept = ", and the rest are kept for evading" if dice < question.most.dice else ""
    return Choice(dice, f"With {counted(dice, 'die', 'dice')} it passes {chance:.0%} of the time{kept}.")


def against_attack(cockpit: Cockpit, attack: FireAt) -> Choice:
    """Evading rules out a counter-attack, so the two are weighed."""
    me = cockpit.me
    board = cockpit.board
    edition = cockpit.edition
    if not (me.can_evade() and cockpit.at_wheel):
        return Choice(None, "It cannot evade now.")
    if attack.hand is None and _is_flame(cockpit, attack):
        poses = cockpit.world.poses
        shift = _sidestep(cockpit, bearing(poses[attack.who].center, (me.x, me.y)))
        if not shift:
            return Choice(None, "There is no room to shift out of the flames.")
        return Choice(Evade(1, shift), "A shift takes it out of the flames.")
    answer = 0.0
    if attack.who == board.state.turn and not board.on_foot(attack.who) and (guns := ready_guns(me, counter=True)):
        shots = shots_now(cockpit, guns, [SizedUp(cockpit.world, attack.who)], patience(cockpit))
        answer = shots[0].worth.share if shots else 0
    most = most_dice(me.dice, edition)
    if most == 1 and not answer:
        return Choice(Evade(), "A spare handling die makes it harder to hit.")
    shot = attack.measured(board)
    salvos = shot.action.salvos(shot.board)
    aim = attack.aim if attack.aim == "driver" else "body"
    volley = tuple((it.needs, it.shots, hit_share(it.attack, me.car, shot.side, aim, edition)) for it in salvos)
    odds = [volley_share(volley, dice, edition) for dice in range(most + 1)]
    dice = min(range(1, most + 1), key=lambda dice: odds[dice][0] + dice * DIE / 4)
    (harm, was) = odds[0]
    (less, now) = odds[dice]
    if harm - less <= answer * (1 - harm):
        return Choice(None, "Firing back is worth more than evading." if answer else "That shot can do little harm.")
    return Choice(Evade(dice), f"Evading cuts each shot's chance from {was:.0%} to {now:.0%}.")


def against_ram(cockpit: Cockpit, drive: Drive) -> Choice:
    plan = plan_drive(cockpit.board, drive)
    if not (plan.hit and cockpit.me.can_evade() and cockpit.at_wheel):
        return Choice(None, "It cannot dodge now.")
    rammer = SizedUp(cockpit.world, drive.car)
    if ram_worth(rammer, rammer.speed, cockpit.me, plan.end.heading, plan.hit.facings[-1], 1) < -0.3:
        return Choice(None, f"{drive.car} will come off worse.")
    shift = _sidestep(cockpit, plan.end.heading)
    if not shift:
        return Choice(None, "There is no room to dodge.")
    return Choice(Evade(1, shift), f"A shift takes it out of {drive.car}'s path.")


def counter_attack(cockpit: Cockpit, attacker: str) -> Choice:
    me = cockpit.me
    if me.state.reaction == "evade":
        return Choice(None, "It has evaded this round, so it cannot fire back.")
    if cockpit.board.on_foot(attacker):
        return best_attack(cockpit.view, [attacker]) or Choice(None, f"Nothing bears on {attacker}.")
    enemy = SizedUp(cockpit.world, attacker)
    guns = ready_guns(me, counter=True) if not enemy.car.wrecked else []
    choice = take(cockpit, shots_now(cockpit, guns, [enemy], patience(cockpit))) or drop_for(cockpit, [enemy])
    return choice or Choice(None, f"Nothing that is ready bears on {attacker}.")


def _is_flame(cockpit: Cockpit, attack: FireAt) -> bool:
    firer = cockpit.board.car(attack.who)
    return cone_of(firer.item(item_number(firer, attack.weapon)).part) is not None


def _sidestep(cockpit: Cockpit, line: float) -> Shift | None:
    """Square to that line, on whichever side leaves more road ahead."""
    me = cockpit.me
    feet = cockpit.edition.maneuvers.evasion.sideways
    shifts = [Shift(round(line + turn) % 360, feet) for turn in (90, -90, 60, -60, 120, -120)]
    move = cockpit.move_at(me.speed)

    def road(shift: Shift) -> float:
        return cockpit.ground.room(*ahead((me.x, me.y), shift.bearing, feet), me.course, move)

    for shift in (*sorted(shifts[:2], key=road, reverse=True), *shifts[2:]):
        try:
            end = check_shift(cockpit.board, me.name, shift, 1)
        except InputError:
            continue
        if cockpit.world.on_map(end.center):
            return shift
    return None
