"""Driving a car that is in a fight: each of these runs a driving procedure and all that follows from it."""

from ballistic.combat import ability
from ballistic.combat.aftermath import aftermath, choose, make_check, meet, play
from ballistic.combat.car import Combatant, refuse
from ballistic.combat.chain import Procedure, Report, Scene, forbid, say
from ballistic.combat.damage import (
    TIRE_SIDES,
    fireproofed,
    hurt_part,
    part_cover,
    scorch,
    strike_part,
    tire_cover,
    undeflected,
)
from ballistic.combat.engine import overheating
from ballistic.combat.hits import wear_tire
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.limits import LARGEST
from ballistic.core.lookup import Index
from ballistic.core.numbers import check_range
from ballistic.core.working import Step
from ballistic.crew.driver_loss import takeover_check
from ballistic.driving.conditions import Conditions
from ballistic.driving.evasion import evade, forbidden
from ballistic.driving.hazards import Hazard
from ballistic.driving.maneuvers import Maneuver, drive_maneuver, plan_maneuver
from ballistic.driving.motion import TIRES
from ballistic.driving.speed import brake, change_speed, fastest_allowed


def set_speed(car: Combatant, wanted: int, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """A car without power can still brake."""
    _check_control(car, "new-speed")
    road = ability.conditions_of(car, scene.road)
    drive = car.skill(car.state.wheel, "drive")
    if ability.has_power(car):
        gain, top = ability.dry_figures(car, road, edition)
        change = change_speed(car.speed, wanted, gain, top, road, edition, drive=drive, name=car.name)
    elif wanted > car.speed:
        raise InputError(f"{car.name} has no power", "new-speed")
    else:
        change = brake(car.speed, wanted, road, edition, drive=drive, name=car.name)
    if not change.allowed:
        yield from forbid(change.steps, scene)
        yield say(f"{car.name} goes to {wanted} mph.", "acceleration")
        return car.with_motion(replace(car.state.motion, speed=wanted))
    if change.braking and change.speed < car.speed:
        hard = bool(change.braking.check or change.braking.crash)
        car = car.with_state(replace(car.state, maneuvered=car.state.maneuvered or hard, flat_out=False)).afresh()
        return (yield from meet(car, change.braking, scene, edition))
    floored = 0 < ability.acceleration_of(car, scene.road, edition).total <= change.speed - car.speed
    car = car.with_motion(replace(car.state.motion, speed=change.speed))
    if any(boost.spooled for boost in car.sheet.boosts):
        car = car.with_state(replace(car.state, flat_out=floored or ability.at_top_speed(car, scene.road, edition)))
    yield Report(change.steps[0], car)
    return car


def must_slow_to(car: Combatant, road: Conditions, edition: Edition) -> int | None:
    """The most that a car over its top speed may be doing after its Speed Phase. A car with no power just coasts."""
    if not (car.state.motion.can_crash and ability.has_power(car)):
        return None
    most = fastest_allowed(car.speed, ability.top_speed_of(car, road, edition).total, edition)
    return most if most < car.speed else None


def move_over(car: Combatant) -> list[Step]:
    if car.state.move_over:
        return [Step(f"{car.name}'s move is over for this turn.", "skids", ("skid",))]
    return []


def steer(car: Combatant, maneuver: Maneuver, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    _check_control(car, "kind")
    if car.state.busy:
        yield from forbid([Step(f"{car.who(car.state.wheel)} is busy for the whole turn.", "actions")], scene)
    yield from forbid(move_over(car), scene)
    car = car.with_state(replace(car.state, maneuvered=True)).afresh()
    road = ability.conditions_of(car, scene.road)
    maneuver = replace(maneuver, overruled=scene.overruled)
    plan = plan_maneuver(maneuver, car.speed, car.skill(car.state.wheel, "drive"), road, edition)
    if not car.speed:
        refuse(plan.forbidden, "kind")
    yield from forbid(plan.forbidden, scene)
    assert plan.check
    difficulty = plan.check.difficulty
    text = f"{car.name} tries {plan.check.name}, at D{difficulty.total}."
    yield say(text, difficulty.terms[0].rule, car=car, working=difficulty)
    events = drive_maneuver(maneuver, car.motion, choose(car, plan.check, scene, edition), road, scene.dice, edition)
    return (yield from play(car, events, scene, edition))


def face(
    car: Combatant, hazard: Hazard, scene: Scene, edition: Edition, *, knock_on: bool = False
) -> Procedure[Combatant]:
    """Any hazard. For one that is impassable, `drown` the car, or have it `hit_object`."""
    yield from (Report(step, car) for step in hazard.steps[: -1 if hazard.speed_lost else None])
    if not (car.state.motion.can_crash or hazard.impassable):
        text = f"{car.name} is {'rolling' if car.speed else 'not moving'}, so nothing comes of it."
        yield say(text, "hazards", "chains", car=car, gist="" if knock_on else "is not affected", told="if-last")
    return (yield from meet(car if knock_on else car.afresh(), hazard, scene, edition))


def drown(car: Combatant) -> Procedure[Combatant]:
    car = car.with_state(replace(car.state, stalled=True))
    yield say(f"{car.name} loses power.", "losing-power", "deep-water", car=car, gist="drowns its powerplant")
    return car


def vacate(car: Combatant, place: int, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """What it does to the car when someone has jumped or ejected from it."""
    person = car.named(place)
    before = car.afresh()
    if place not in car.aboard:
        raise InputError(f"{person.name} is not in the car.", "occupant")
    standing = tuple(other for other in car.state.standing if other != place)
    car = before.with_state(replace(before.state, gone=(*car.state.gone, place), standing=standing))
    yield say(f"{person.name} is out of the car.", "driver-loss", car=car)
    return (yield from aftermath(before, car, scene, edition))


def take_wheel(car: Combatant, place: int, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """One attempt to take over a car that nobody is driving. Seats are in pairs, side by side."""
    refuse(ability.unable(car, place), "by")
    if not place and car.state.wheel:
        yield say(f"{car.who(place)} takes the wheel back.", "driver-loss", "takeover")
        return car.with_state(replace(car.state, wheel=0))
    if car.driven:
        raise InputError(f"{car.who(car.state.wheel)} is still driving.", "by")
    texts = []
    if place // 2 != car.state.wheel // 2 or place in car.state.standing:
        texts.append(f"{car.who(place)} is not sitting beside the wheel.")
    if car.state.grabbed_wheel:
        texts.append(f"Someone has already tried to take {car.name}'s wheel this turn.")
    yield from forbid([Step(text, "driver-loss", ("takeover",)) for text in texts], scene)
    check = takeover_check(car.speed, ability.conditions_of(car, scene.road), edition)
    trying = car.with_state(replace(car.state, wheel=place, grabbed_wheel=True)).afresh()
    tried, result = yield from make_check(trying, check, scene, edition, gist="")
    gist = "takes the wheel" if result.passed else "fails to take the wheel"
    yield say(f"{car.who(place)} {gist}.", "driver-loss", "takeover", gist=gist, who=car.who(place))
    return tried if result.passed else tried.with_state(replace(tried.state, wheel=car.state.wheel))


def open_tank(car: Combatant, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """Nitrous or superconductors, for this turn."""
    _check_control(car, "boost")
    upgrades = car.sheet.plant.upgrades
    tanks = [(n, up) for up in upgrades for n, _ in car.accessories() if up.boost and car.item(n).id == up.tank]
    if not tanks:
        raise InputError(f"{car.name} has no tank left", "boost")
    if not ability.has_power(car):
        raise InputError(f"{car.name} has no power", "boost")
    if car.state.boosting:
        raise InputError(f"{car.name} has opened a tank this turn", "boost")
    number, booster = tanks[0]
    car = before = car.with_state(replace(car.state, boosting=True)).used_up(number).afresh()
    text = f"{booster.name} gives {car.name} {booster.boost} more power this turn."
    yield say(text, "acceleration", "boosts", car=car, gist="opens a tank")
    if booster.boost_damage:
        damage = overheating(scene.dice.total("damage to the motor", booster.boost_damage), upgrades)
        # The heat comes from within, so component armor is no help.
        car = yield from hurt_part(car, car.numbers("motor", "engine")[0], damage, past_armor=True)
    return (yield from aftermath(before, car, scene, edition))


def record_damage(
    car: Combatant, place: str | int, damage: int, scene: Scene, edition: Edition, *, fire: bool = False
) -> Procedure[Combatant]:
    """Damage that the referee has already worked out: to a facing, a tire, or the item with that place in the sheet.

    With `fire`, it meets any fireproofing, and on a facing it is shared out.
    """
    check_range("damage", damage, 0, LARGEST)
    car = before = car.afresh()
    if isinstance(place, str):
        place = Index((key, key) for key in (*car.state.armor, *TIRES)).pick("place", place)
    if isinstance(place, int):
        facing = car.item(place).facing or "front"
        if fire:
            damage = yield from fireproofed(damage, part_cover(car, place, None, edition))
        car = yield from strike_part(car, place, damage, facing, scene.dice, edition, fire=fire)
    elif place in TIRES:
        if fire:
            damage = yield from fireproofed(damage, tire_cover(car, TIRE_SIDES[place], edition))
        car = yield from wear_tire(car, place, damage)
    elif fire:
        car = yield from scorch(car, place, damage, scene.dice, edition)
    else:
        car = yield from undeflected(car, place, damage, edition)
    return (yield from aftermath(before, car, scene, edition))


def _check_control(car: Combatant, field: str) -> None:
    refuse(ability.unable(car, car.state.wheel), field)
    if car.wrecked or car.state.motion.rolling or not car.state.motion.upright:
        raise InputError(f"{car.name} is {'a wreck' if car.wrecked else 'off its wheels'}", field)


def evading(car: Combatant, spent: int, road: Conditions, edition: Edition) -> Combatant:
    """The car once it has paid for evasive action."""
    refuse(ability.unable(car, car.state.wheel), "dice")
    if car.state.reaction == "counter-attack" or car.state.motion.rolling:
        why = "is rolling" if car.state.motion.rolling else "has counter-attacked this round"
        raise InputError(f"{car.name} {why}, so it cannot evade", "dice")
    check_range("dice", spent, 0, ability.dice_left(car, road, edition))
    if objection := forbidden(spent, car.speed, edition):
        raise InputError(str(objection.step), "dice")
    return car.with_state(replace(car.state, reaction="evade", dice_spent=car.state.dice_spent + spent))


def take_evasion(car: Combatant, spent: int, scene: Scene, edition: Edition) -> Procedure[tuple[Combatant, int]]:
    """Gives the car, and the `evasion` for the `Sight` of the attack on it."""
    car = evading(car, spent, scene.road, edition)
    evasion = evade(spent, car.speed, scene.dice, edition, name=car.name)
    yield Report(evasion.step, car, gist="evades")
    return car, evasion.bonus
