"""Opening a car's turn: what is refilled, and what is due."""

from dataclasses import dataclass
from typing import Literal

from ballistic.combat.ability import at_top_speed, conditions_of, has_power
from ballistic.combat.aftermath import make_check, play
from ballistic.combat.car import Combatant
from ballistic.combat.chain import Procedure, Report, Scene, say
from ballistic.combat.engine import coasted, tick_trouble, ticks
from ballistic.combat.fire import tick_fire, tick_tank
from ballistic.combat.state import PartState, rested
from ballistic.core.edition import Edition
from ballistic.core.frozen import replace
from ballistic.crew import harm
from ballistic.driving.conditions import Conditions
from ballistic.driving.crashes import tumble
from ballistic.driving.skids import play_queued, regain_check, straighten


@dataclass(frozen=True)
class Due:
    """One thing to settle. `number` is a fire's, or an occupant's place; `result` is an engine trouble's."""

    kind: Literal["occupant", "foam", "tank", "fire", "engine", "coast", "roll", "skid"]
    text: str
    number: int = 0
    result: str = ""


def open_turn(car: Combatant, road: Conditions, edition: Edition) -> Combatant:
    """Refill dice, points and rates of fire, and end what lasted a turn. Then `settle` each thing that is `due`."""
    state = car.state
    turbo = any(boost.spooled for boost in car.sheet.boosts)
    flat_out = turbo and at_top_speed(car, road, edition)
    opened = replace(
        car.afresh().state,
        start_speed=car.speed,
        dice_spent=0,
        points_spent=(0,) * len(state.crew),
        maneuvered=False,
        busy=False,
        move_over=False,
        grabbed_wheel=False,
        hands=tuple(map(rested, state.hands)),
        motion=state.motion if state.motion.queued else replace(state.motion, leading="front"),
        reaction="",
        skid_to_hit=0,
        boosting=False,
        spooled=turbo and (flat_out or state.flat_out),
        flat_out=flat_out,
        parts=tuple(map(_readied, state.parts)),
    )
    return car.with_state(opened)


def _readied(part: PartState) -> PartState:
    return replace(part, fired=0, waits=max(part.waits - 1, 0)) if part.fired or part.waits else part


def due(car: Combatant, edition: Edition) -> tuple[Due, ...]:
    """In the order to settle them. Take this list once, as the turn opens: what begins this turn waits for the next."""
    state = car.state
    rows = edition.combat.engine.results
    ailing = [place for place in car.aboard if state.crew[place].ailing]
    items = [Due("occupant", f"{state.crew[place].name} is {state.crew[place].state}", place) for place in ailing]
    if state.foam_hp:
        items.append(Due("foam", "The crew is in freeze foam"))
    if state.tank_turns is not None:
        items.append(Due("tank", "The fuel tank is burning"))
    items += [Due("fire", f"The {fire.place} is on fire", fire.number) for fire in state.fires]
    troubles = [trouble for trouble in state.troubles if ticks(car, trouble, edition) and not car.wrecked]
    items += [Due("engine", rows[trouble.result].name, result=trouble.result) for trouble in troubles]
    if state.motion.rolling:
        items.append(Due("roll", "It is rolling"))
    elif car.speed and not has_power(car):
        items.append(Due("coast", "It is coasting"))
    if state.motion.queued:
        items.append(Due("skid", f"{edition.crashes.results[state.motion.queued[0]].name} to come"))
    return tuple(items)


def settle(car: Combatant, item: Due, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """Nothing happens if an earlier item has already ended this one."""
    car = car.afresh()
    motion = car.motion
    match item.kind:
        case "occupant" if item.number in car.aboard:
            change = harm.open_turn(car.named(item.number), scene.dice, edition)
            car = car.with_person(item.number, change.after)
            yield from (Report(step, car) for step in change.steps)
        case "foam" if car.state.foam_hp:
            left = car.state.foam_turns
            hp = car.state.foam_hp if left else 0
            car = car.with_state(replace(car.state, foam_turns=max(left - 1, 0), foam_hp=hp))
            yield say(f"{car.name}'s foam {'holds for this turn' if left else 'crumbles'}.", "fire", "foam", car=car)
        case "tank":
            car = yield from tick_tank(car, scene.dice, edition)
        case "fire":
            car = yield from tick_fire(car, item.number, scene, edition)
        case "engine":
            car = yield from tick_trouble(car, item.result, scene.dice, edition)
        case "coast" if car.speed and not has_power(car):
            car = car.at_most(coasted(car.speed, edition))
            yield say(f"{car.name} coasts down to {car.speed} mph.", "losing-power", car=car)
        case "roll" if motion.rolling:
            car = yield from play(car, [tumble(motion, scene.dice, edition)], scene, edition)
        case "skid" if motion.queued:
            check = regain_check(motion, conditions_of(car, scene.road), edition)
            car, result = yield from make_check(car, check, scene, edition, gist="")
            event = straighten(motion) if result.passed else play_queued(motion, edition)
            car = yield from play(car, [event], scene, edition)
    return car
