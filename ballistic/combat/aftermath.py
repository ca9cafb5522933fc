"""What damage sets off, and what a crash does to a car. Each leads to the other until the `chains` ruling ends it."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from ballistic.combat.ability import best_attempt, conditions_of, pool_of
from ballistic.combat.car import Combatant
from ballistic.combat.chain import Procedure, Question, Report, Scene, say
from ballistic.combat.damage import FLANKS, facing_cover, hurt, hurt_body, ignite, inside, share_out
from ballistic.combat.engine import roll_engine, roll_for
from ballistic.combat.impact import injury, weight_factor
from ballistic.combat.state import Fire
from ballistic.core.dice import Dice
from ballistic.core.edition import Edition
from ballistic.core.frozen import replace
from ballistic.core.numbers import Exact, counted, decimal, rounding
from ballistic.core.tables.parts import Attack, FuelTank
from ballistic.driving.checks import Attempt, Check, CheckResult, CrashDue, direct_crash, needs_roll, roll_check
from ballistic.driving.crashes import Ignition, Landing, Launch, TableRoll, Tumble, crash, rollover_share
from ballistic.driving.hazards import Hazard, blowout_hazard, road_hazard
from ballistic.driving.motion import Event
from ballistic.driving.pool import crash_from_loss
from ballistic.driving.skids import Skid

# A rolling car goes over onto its left side first.
_FACINGS_DOWN = {"first-side": "left", "second-side": "right", "underbody": "underbody"}


def aftermath(
    before: Combatant,
    car: Combatant,
    scene: Scene,
    edition: Edition,
    *,
    then: Hazard | None = None,
    fires: Sequence[Fire] = (),
    table: int = 1,
) -> Procedure[Combatant]:
    """All that follows from the damage taken since `before`: engine, driver, the hazard `then`, tires, fire, debris.

    That crash `table` stands in for Crash Table 1 in whatever comes of the driver, the tires and lost handling.
    """
    hit = car
    if hit.wrecked and not before.wrecked:
        car = car.halted()
        yield say(f"{car.name} is a wreck, and stops.", "wrecks", "wreck", car=car)
    for number in hit.numbers("engine"):
        if (lost := before.state.parts[number].hp - hit.state.parts[number].hp) > 0:
            if lost >= (step := edition.combat.engine.damage_step):
                text = f"{car.name}'s engine took {lost} damage, and adds 1 to its roll for each full {step} points."
                yield say(text, "engine-damage", "engine", car=car)
            car = yield from roll_engine(car, roll_for(lost, edition), scene.dice, edition)
    if before.numbers("motor", "engine") and not hit.numbers("motor", "engine"):
        yield say(f"{car.name} loses power.", "losing-power", car=car, gist="loses power")
    road = conditions_of(car, scene.road)
    if before.driven and not hit.driven:
        yield say(f"Nobody is driving {car.name}, and it loses power.", "losing-power", car=car)
        usual = edition.characters.driver_loss.crash_table
        car = yield from suffer(car, direct_crash(table if usual == 1 else usual, edition), scene, edition)
    elif hit.driven and hit.driver.wounds > before.driver.wounds:
        car = yield from meet(car, road_hazard("driver-injured", car.speed, road, edition, table=table), scene, edition)
    if then:
        car = yield from meet(car, then, scene, edition)
    if (blown := hit.state.motion.blowouts - before.state.motion.blowouts) > 0:
        yield say(f"{car.name} loses {'a tire' if blown == 1 else f'{blown} tires'}.", "part-damage", car=car)
        car = yield from meet(car, blowout_hazard(blown, car.speed, road, edition, table=table), scene, edition)
    slipped = crash_from_loss(pool_of(before, road, edition), pool_of(hit, road, edition), edition)
    if slipped and car.state.motion.can_crash:
        yield say(f"{car.name}'s handling drops below 0.", "handling-dice", "low-pool", car=car)
        car = yield from suffer(car, replace(slipped, table=table), scene, edition)
    car = yield from ignite(car, fires)
    # Any crash above has already dropped the debris for its own damage.
    start = car.with_state(replace(car.state, hull=car.state.hull + before.state.hull - hit.state.hull))
    return (yield from wreckage(start, car, scene.dice, edition))


def choose(car: Combatant, check: Check, scene: Scene, edition: Edition) -> Attempt:
    """The driver's attempt at a check. Nobody is asked when there is nothing to choose."""
    most = best_attempt(car, scene.road, edition)
    asked = most.dice > 0 and needs_roll(check, most.drive)
    return replace(most, dice=scene.choices.handling_dice(Question(car.name, check, most)) if asked else 0)


def make_check(
    car: Combatant, check: Check, scene: Scene, edition: Edition, *, gist: str = "keeps control"
) -> Procedure[tuple[Combatant, CheckResult]]:
    """`gist` is what the car does by passing."""
    text = f"{car.name} needs D{check.difficulty.total} for {check.name}."
    yield say(text, check.difficulty.terms[0].rule, car=car, working=check.difficulty)
    result = roll_check(check, choose(car, check, scene, edition), scene.dice, edition)
    car = car.spending(result.dice_spent)
    yield Report(result.step, car, None, result, gist if result.passed else "", told="if-last")
    return car, result


def meet(car: Combatant, hazard: Hazard, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """A hazard that is part of a chain under way. A car that has been to a crash table skips the check."""
    due = hazard.crash
    if hazard.check and car.state.motion.can_crash:
        if car.state.tables_rolled:
            text = f"{car.name} has already crashed, and skips {hazard.check.name}."
            yield say(text, "crash-tables", "chains", car=car)
        else:
            car, result = yield from make_check(car, hazard.check, scene, edition)
            due = result.crash
    if hazard.speed_lost:
        car = car.at_most(max(car.speed - hazard.speed_lost, 0))
        yield Report(hazard.steps[-1], car)
    return (yield from suffer(car, due, scene, edition)) if due else car


def suffer(car: Combatant, due: CrashDue, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """Roll a crash that is due, and play it out."""
    if not car.state.motion.can_crash:
        return car
    events = crash(due, car.motion, scene.dice, edition, used=car.state.tables_rolled)
    return (yield from play(car, events, scene, edition))


def play(car: Combatant, events: Iterable[CheckResult | Event], scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """Apply what a driving procedure yields, and then all that its damage sets off."""
    before = car
    for event in events:
        if isinstance(event, CheckResult):
            car = car.spending(event.dice_spent)
            yield Report(event.step, car, None, event)
            continue
        if event.after.speed < car.speed:
            car = car.with_state(replace(car.state, slide_speed=max(car.speed, car.state.slide_speed)))
        car = car.with_motion(event.after)
        if isinstance(event, TableRoll):
            car = car.with_state(replace(car.state, tables_rolled=(*car.state.tables_rolled, event.table)))
        if isinstance(event, Skid):
            to_hit = min(event.to_hit, car.state.skid_to_hit)
            car = car.with_state(replace(car.state, move_over=True, skid_to_hit=to_hit))
        elif not car.speed:
            car = car.halted()
        yield Report(event.step, car, None, event, event.gist)
        car = yield from _batter(car, event, scene, edition)
        if car.wrecked:
            break
    return (yield from aftermath(before, car, scene, edition)) if _has_aftermath(before, car) else car


def jolt(car: Combatant, facing: str, damage: int, pierce: int, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """Share out a collision's damage, and hurt the crew."""
    car, hull = yield from share_out(car, facing, damage, pierce, scene.dice, edition)
    for place in car.aboard:
        if not strapped_in(car, place, damage):
            side = inside(hull, edition) if facing in FLANKS and place == car.state.wheel else 0
            if wounds := injury(damage, edition) + side:
                text = f"The jolt does {wounds} damage to {car.who(place)}, after rounding down."
                yield say(text, "collision-injury", "ram-driver", car=car)
                car = yield from hurt(car, place, wounds, "collision", edition)
    return car


def strapped_in(car: Combatant, place: int, damage: int) -> bool:
    """Does this occupant's safety seat spare them a collision of that much damage?"""
    return any(part.safe_up_to is not None and damage <= part.safe_up_to for _, part in car.seat(place))


def _has_aftermath(before: Combatant, car: Combatant) -> bool:
    old = before.state
    new = car.state
    return (old.hull, old.parts, old.crew, old.motion.blowouts) != (new.hull, new.parts, new.crew, new.motion.blowouts)


def _batter(car: Combatant, event: Event, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    exact: Exact
    match event:
        case Ignition():
            car = yield from ignite(car, [Fire("underbody", event.damage, event.burn_time)])
        case Launch():
            for place in car.aboard:
                car = yield from hurt(car, place, event.occupant_damage, "shot", edition)
        case Landing():
            exact = event.damage * weight_factor(car.sheet.weight, edition)
            if (damage := math.floor(exact)) != event.damage:
                yield say(f"{car.name}'s weight makes that {damage}{rounding(exact, damage)}.", "ram-damage", car=car)
            car = yield from jolt(car, "underbody", damage, 0, scene, edition)
        case Tumble() if event.damage:
            facing = _FACINGS_DOWN.get(event.face)
            cover = facing_cover(car, facing) if facing else None
            layers = car.sheet.facings[facing].layers if facing and cover and cover.hp else 0
            worn = bool(cover and cover.layers < layers)
            share = rollover_share(event.face, layers, edition, half_hp=worn, roll_factor=car.motion.roll_factor)
            exact = event.damage * share
            if (damage := math.floor(exact)) != event.damage:
                text = f"{car.name}'s protection cuts that to {damage}{rounding(exact, damage)}."
                yield say(text, "rollover", "rollover", car=car)
            armor = min(damage, cover.hp) if cover else 0
            car = yield from hurt_body(car, facing or "underbody", armor, damage - armor, None, edition)
    return car


class Debris(NamedTuple):
    """The detail of a report that leaves so many square feet of debris on the road."""

    area: int


def wreck_hp(hp: int, edition: Edition) -> int:
    """What a ram faces in the wreck of a car that began with `hp`."""
    return math.floor(hp * edition.combat.wrecks.hp_share)


def junk_piece(hp: int, weight: int, pieces: int, edition: Edition) -> tuple[int, int]:
    """The HP and the weight of each piece."""
    rules = edition.combat.wrecks
    return math.floor(Fraction(hp * rules.hp_share, pieces)), math.floor(weight * rules.junk_weight / pieces)


def tank_blast(car: Combatant) -> Attack | None:
    return next((part.explosion for _, part, _ in car.sheet.parts if isinstance(part, FuelTank)), None)


def break_up(car: Combatant, dice: Dice, edition: Edition) -> Procedure[Combatant]:
    """The car becomes junk. If it is alight it explodes, and a regular fuel tank will follow.

    The tank blows as a turn opens, once the crew has had all its turns to run.
    """
    rules = edition.combat.wrecks
    alight = bool(car.state.fires)
    pieces = dice.total(f"the pieces of {car.name}", rules.pieces)
    car = car.with_state(replace(car.state, hull=min(car.state.hull, rules.junk_at), pieces=pieces, fires=())).halted()
    hp, weight = junk_piece(car.sheet.hp, car.sheet.weight, pieces, edition)
    text = (
        f"{car.name} {'explodes' if alight else 'breaks up'} into {counted(pieces, 'piece')} of junk,"
        f" {rules.junk_feet} ft away. Each has {hp} HP and weighs {decimal(weight)} lb, after rounding down."
        f" The car also leaves {rules.junk_debris} sq ft of debris."
    )
    debris = Debris(rules.junk_debris)
    yield say(text, "explosions" if alight else "wrecks", "explosion" if alight else "wreck", car=car, detail=debris)
    if alight and tank_blast(car):
        turns = dice.total("the turns until the fuel tank blows", edition.combat.fire.tank_delay)
        car = car.with_state(replace(car.state, tank_turns=turns + 1))
        yield say(f"{car.name}'s fuel tank will blow in {counted(turns, 'turn')}.", "explosions", "explosion", car=car)
    return car


def wreckage(before: Combatant, car: Combatant, dice: Dice, edition: Edition) -> Procedure[Combatant]:
    """The junk or the debris that comes of the hull damage since `before`."""
    rules = edition.combat.wrecks
    if car.junk:
        return car
    if car.state.hull <= rules.junk_at:
        return (yield from break_up(car, dice, edition))
    if before.state.hull - car.state.hull >= rules.debris_from:
        area = rules.debris[dice.total(f"{car.name}'s debris", 1) - 1]
        yield say(f"{car.name} drops {area} sq ft of debris.", "debris", "debris", car=car, detail=Debris(area))
    return car
