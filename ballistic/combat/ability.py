"""What a car and its crew can do as things stand."""

from ballistic.combat.car import Combatant, refuse, swapped
from ballistic.combat.chain import Procedure, Scene, forbid
from ballistic.core.edition import Edition
from ballistic.core.frozen import memoized, replace
from ballistic.core.numbers import counted
from ballistic.core.tables.parts import RunningGear
from ballistic.core.working import Step, Term, Working
from ballistic.crew.driver_loss import stand_in_pool
from ballistic.driving.checks import Attempt
from ballistic.driving.conditions import Conditions
from ballistic.driving.pool import Pool, handling_pool
from ballistic.driving.speed import acceleration_on, top_speed_on
from ballistic.driving.turn import action_points
from ballistic.garage.performance import performance

# Every action asks for a car's top speed, and it seldom changes.
_performance = memoized(64)(performance)


def conditions_of(car: Combatant, road: Conditions) -> Conditions:
    """The night, weather and terrain of `road`, with this car's own fittings."""
    parts = [part for _, part in car.accessories()]
    return replace(
        road,
        terrain=car.state.terrain or road.terrain,
        night_vision=any("night-driving" in part.ignores for part in parts),
        slicks=car.sheet.slicks,
        off_road_suspension=car.sheet.all_terrain,
        terrain_relief=max((part.terrain_relief for part in parts), default=0),
    )


def pool_of(car: Combatant, road: Conditions, edition: Edition) -> Pool:
    state = car.state
    ground = edition.hazards.terrain.pick("terrain", state.terrain or road.terrain)
    paved = not (ground.penalty or ground.top_speed_cut)
    handling = car.sheet.handling_dice if paved else car.sheet.dirt_handling_dice
    for slicks in _wet_slicks(car, road, edition):
        handling -= slicks.handling if paved or slicks.dirt_handling is None else slicks.dirt_handling
    blowouts = state.motion.blowouts
    if state.wheel:
        return stand_in_pool(handling, edition, blowouts=blowouts, stunned=car.driver.stunned)
    return handling_pool(handling, edition, reflex=state.reflex_dice, blowouts=blowouts, stunned=car.driver.stunned)


def dice_left(car: Combatant, road: Conditions, edition: Edition) -> int:
    return max(pool_of(car, road, edition).dice - car.state.dice_spent, 0)


def best_attempt(car: Combatant, road: Conditions, edition: Edition) -> Attempt:
    """A check with every die that is left. A car that nobody can steer has neither dice nor Drive."""
    pool = pool_of(car, road, edition)
    if not car.driven or car.state.foam_hp:
        return pool.attempt(0, 0)
    return pool.attempt(dice_left(car, road, edition), car.skill(car.state.wheel, "drive"))


def engine_runs(car: Combatant) -> bool:
    return bool(car.numbers("motor", "engine")) and not (car.state.stalled or car.state.engine_off or car.wrecked)


def has_power(car: Combatant) -> bool:
    return engine_runs(car) and car.driven


def dry_figures(car: Combatant, road: Conditions, edition: Edition) -> tuple[int, int]:
    """Acceleration and top speed after boosts and damage, before the road takes its share."""
    sheet = car.sheet
    power = sheet.power
    for boost in sheet.boosts:
        if (boost.spooled, boost.tanks > 0) == (car.state.spooled, car.state.boosting):
            power = boost.power.total
    live = sum(sheet.plant.units[number].power for number in car.numbers("motor", "engine"))
    power = power * live // sum(unit.power for unit in sheet.plant.units) if live else 0
    speed = _performance(power, sheet.weight, sheet.tuning, edition)
    gain = speed.acceleration.total - sum(part.acceleration for part in _wet_slicks(car, road, edition))
    top = speed.top_speed.total
    for trouble in car.state.troubles:
        row = edition.combat.engine.results[trouble.result]
        gain -= row.acceleration * trouble.turns
        top -= row.top_speed * trouble.turns
    return max(gain, 0), max(top, 0)


def acceleration_of(car: Combatant, road: Conditions, edition: Edition) -> Working[int]:
    if not has_power(car):
        return Working(Term("no power", 0, "losing-power"))
    return acceleration_on(dry_figures(car, road, edition)[0], conditions_of(car, road), edition)


def top_speed_of(car: Combatant, road: Conditions, edition: Edition) -> Working[int]:
    return top_speed_on(dry_figures(car, road, edition)[1], conditions_of(car, road), edition)


def at_top_speed(car: Combatant, road: Conditions, edition: Edition) -> bool:
    """At the most that it can do here with no boost, which keeps a turbo spinning."""
    unboosted = car.with_state(replace(car.state, spooled=False, boosting=False))
    return 0 < top_speed_of(unboosted, road, edition).total <= car.speed


def points_left(car: Combatant, place: int, edition: Edition) -> int:
    return max(action_points(edition, stunned=car.person(place).stunned) - car.state.points_spent[place], 0)


def unable(car: Combatant, place: int) -> list[Step]:
    """Why this occupant can do nothing at all, not even a free action."""
    person = car.person(place)
    if place in car.state.gone or not person.conscious:
        return [Step(f"{car.who(place)} is {'not in the car' if person.conscious else person.state}.", "wounds")]
    if car.state.foam_hp:
        return [Step(f"{car.who(place)} is held fast in freeze foam.", "fire")]
    return []


def no_time(car: Combatant, place: int, action: str, edition: Edition) -> list[Step]:
    """Why this occupant's turn has no room for that kind of action."""
    reasons = too_few_points(car.who(place), points_left(car, place, edition), action, edition)
    whole_turn = not edition.turn.actions.pick("action", action).allows_maneuvers
    if whole_turn and not reasons and place == car.state.wheel and car.state.maneuvered:
        text = f"That takes a full turn, and {car.who(place)} has already maneuvered."
        return [Step(text, "actions", ("actions",))]
    return reasons


def too_few_points(name: str, left: int, action: str, edition: Edition) -> list[Step]:
    kind = edition.turn.actions.pick("action", action)
    cost = counted(kind.points, "action point")
    text = f"That is a {kind.name.lower()}, which takes {cost}, and {name} has {left or 'none'} left."
    return [Step(text, "actions", ("actions",))] if kind.points > left else []


def act(car: Combatant, place: int, action: str, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """The car once this occupant has paid for that kind of action."""
    refuse(unable(car, place), "by")
    yield from forbid(no_time(car, place, action, edition), scene)
    return acted(car, place, action, edition)


def acted(car: Combatant, place: int, action: str, edition: Edition) -> Combatant:
    kind = edition.turn.actions.pick("action", action)
    state = car.state
    busy = state.busy or (place == state.wheel and not kind.allows_maneuvers)
    spent = swapped(state.points_spent, place, state.points_spent[place] + kind.points)
    return car.with_state(replace(state, points_spent=spent, busy=busy))


def _wet_slicks(car: Combatant, road: Conditions, edition: Edition) -> list[RunningGear]:
    if not (car.sheet.slicks and road.sky(edition).wet):
        return []
    return [part for _, part, _ in car.sheet.parts if isinstance(part, RunningGear) and part.slick]
