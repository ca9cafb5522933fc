"""Driving a car that is in a fight: each of these runs a driving procedure and all that follows from it."""

from dataclasses import replace

from ballistic.combat.ability import cannot_act, conditions_of, dice_left, dry_figures, has_power
from ballistic.combat.aftermath import aftermath, choose, make_check, meet, play
from ballistic.combat.car import Combatant, refuse
from ballistic.combat.chain import Procedure, Report, Scene, say
from ballistic.combat.damage import hurt_part, undeflected
from ballistic.combat.engine import overheating
from ballistic.combat.hits import wear_tire
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.limits import LARGEST
from ballistic.core.lookup import Index
from ballistic.core.numbers import check_range
from ballistic.crew.driver_loss import takeover_check
from ballistic.driving.conditions import Conditions
from ballistic.driving.evasion import evade, forbidden
from ballistic.driving.hazards import Hazard
from ballistic.driving.maneuvers import Maneuver, drive_maneuver, plan_maneuver
from ballistic.driving.motion import TIRES
from ballistic.driving.speed import brake, change_speed


def set_speed(car: Combatant, wanted: int, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """A car without power can still brake."""
    _check_control(car, "new-speed", edition)
    road, drive = conditions_of(car, scene.road), car.skill(car.state.wheel, "drive")
    if has_power(car):
        change = change_speed(car.speed, wanted, *dry_figures(car, road, edition), road, edition, drive=drive)
    elif wanted > car.speed:
        raise InputError(f"{car.name} has no power", "new-speed")
    else:
        change = brake(car.speed, wanted, road, edition, drive=drive)
    refuse([] if change.allowed else change.steps, "new-speed")
    if change.braking and change.speed < car.speed:
        return (yield from meet(car.afresh(), change.braking, scene, edition))
    car = car.but(motion=replace(car.state.motion, speed=change.speed))
    yield Report(change.steps[0], car)
    return car


def steer(car: Combatant, maneuver: Maneuver, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    _check_control(car, "kind", edition)
    refuse([f"{car.driver.name} is busy for the whole turn."] if car.state.busy else [], "kind")
    car, road = car.afresh().but(maneuvered=True), conditions_of(car, scene.road)
    plan = plan_maneuver(maneuver, car.speed, car.skill(car.state.wheel, "drive"), road, edition)
    refuse(plan.forbidden, "kind")
    assert plan.check
    difficulty = plan.check.difficulty
    yield say(f"{plan.name}: D{difficulty.total}.", difficulty.terms[0].rule, car=car, working=difficulty)
    events = drive_maneuver(maneuver, car.motion, choose(car, plan.check, scene, edition), road, scene.dice, edition)
    return (yield from play(car, events, scene, edition))


def face(car: Combatant, hazard: Hazard, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """Any hazard. For one that is impassable, `drown` the car, or have it `hit_object`."""
    yield from (Report(step, car) for step in hazard.steps[: -1 if hazard.speed_lost else None])
    return (yield from meet(car.afresh(), hazard, scene, edition))


def drown(car: Combatant) -> Procedure[Combatant]:
    car = car.but(stalled=True)
    yield say(f"{car.name} loses power.", "losing-power", "deep-water", car=car)
    return car


def vacate(car: Combatant, place: int, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """What it does to the car when someone has jumped or ejected from it."""
    person, before = car.person(place), car.afresh()
    refuse([] if place in car.aboard else [f"{person.name} is not in the car."], "occupant")
    car = before.but(gone=(*car.state.gone, place))
    yield say(f"{person.name} is out of {car.name}.", "driver-loss", car=car)
    return (yield from aftermath(before, car, scene, edition))


def take_wheel(car: Combatant, place: int, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """One attempt to take over a car that nobody is driving."""
    refuse([f"{car.driver.name} is still driving."] if car.driven else cannot_act(car, place, None, edition), "by")
    check = takeover_check(car.speed, conditions_of(car, scene.road), edition)
    tried, result = yield from make_check(car.afresh().but(wheel=place), check, scene, edition)
    return tried if result.passed else tried.but(wheel=car.state.wheel)


def open_tank(car: Combatant, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """Nitrous or superconductors, for this turn."""
    _check_control(car, "boost", edition)
    upgrades = car.sheet.plant.upgrades
    tanks = [(n, up) for up in upgrades for n, _ in car.accessories() if up.boost and car.item(n).id == up.tank]
    if not tanks or car.state.boosting or not has_power(car):
        why = "has no tank left" if not tanks else "has opened a tank this turn" if has_power(car) else "has no power"
        raise InputError(f"{car.name} {why}", "boost")
    number, booster = tanks[0]
    car = before = car.afresh().with_part(number, spent=True).but(boosting=True)
    yield say(f"{booster.name}: {booster.boost} more power this turn.", "acceleration", "boosts", car=car)
    if booster.boost_damage:
        damage = overheating(scene.dice.total("damage to the motor", booster.boost_damage), upgrades)
        # The heat comes from within, so component armor is no help.
        shell = car.state.parts[unit := car.numbers("motor", "engine")[0]].shell
        car = (yield from hurt_part(car.with_part(unit, shell=0), unit, damage)).with_part(unit, shell=shell)
    return (yield from aftermath(before, car, scene, edition))


def record_damage(
    car: Combatant, place: str | int, damage: int, scene: Scene, edition: Edition
) -> Procedure[Combatant]:
    """Damage that the referee has already worked out: to a facing, a tire, or the item with that place in the sheet."""
    check_range("damage", damage, 0, LARGEST)
    car = before = car.afresh()
    if isinstance(place, int):
        car.item(place)
        car = yield from hurt_part(car, place, damage)
    elif (place := Index((key, key) for key in (*car.state.armor, *TIRES)).pick("place", place)) in TIRES:
        car = yield from wear_tire(car, place, damage)
    else:
        car = yield from undeflected(car, place, damage, edition)
    return (yield from aftermath(before, car, scene, edition))


def _check_control(car: Combatant, field: str, edition: Edition) -> None:
    motion = car.state.motion
    refuse(cannot_act(car, car.state.wheel, None, edition), field)
    if car.wrecked or motion.rolling or not motion.upright:
        raise InputError(f"{car.name} is {'a wreck' if car.wrecked else 'off its wheels'}", field)


def evading(car: Combatant, spent: int, road: Conditions, edition: Edition) -> Combatant:
    """The car once it has paid for evasive action."""
    refuse(cannot_act(car, car.state.wheel, None, edition), "dice")
    if car.state.reaction == "counter-attack" or car.state.motion.rolling:
        why = "is rolling" if car.state.motion.rolling else "has counter-attacked this round"
        raise InputError(f"{car.name} {why}, so it cannot evade", "dice")
    check_range("dice", spent, 0, dice_left(car, road, edition))
    refuse([no.step] if (no := forbidden(spent, car.speed, edition)) else [], "dice")
    return car.but(reaction="evade", dice_spent=car.state.dice_spent + spent)


def take_evasion(car: Combatant, spent: int, scene: Scene, edition: Edition) -> Procedure[tuple[Combatant, int]]:
    """Gives the car, and the `evasion` for the `Sight` of the attack on it."""
    car = evading(car, spent, scene.road, edition)
    evasion = evade(spent, car.speed, scene.dice, edition)
    yield Report(evasion.step, car)
    return car, evasion.bonus
