"""The Engine Damage Table, and what its results do turn by turn."""

from collections.abc import Iterable
from fractions import Fraction

from ballistic.combat.ability import dry_figures, engine_runs, unable
from ballistic.combat.car import Combatant, refuse
from ballistic.combat.chain import Procedure, say
from ballistic.combat.damage import ignite
from ballistic.combat.state import ENGINE, Fire, Trouble
from ballistic.core.dice import Dice, DiceSum
from ballistic.core.edition import Edition
from ballistic.core.frozen import replace
from ballistic.core.limits import LARGEST
from ballistic.core.names import uncapitalized
from ballistic.core.numbers import check_range, counted
from ballistic.core.odds import odds
from ballistic.core.tables.combat import EngineFire, EngineRow
from ballistic.core.tables.parts import Upgrade
from ballistic.driving.conditions import Conditions


def roll_for(damage: int, edition: Edition) -> DiceSum:
    """What an engine rolls after taking `damage`."""
    check_range("damage", damage, 0, LARGEST)
    rules = edition.combat.engine
    return DiceSum(rules.roll.dice, rules.roll.plus + damage // rules.damage_step)


def engine_row(total: int, edition: Edition, *, again_from: int = 0) -> EngineRow | None:
    """The row for a total, or None if it is a second roll that came to nothing."""
    total = max(total, 0)
    return edition.combat.engine.table.row_for(total) if total >= again_from else None


def engine_odds(roll: DiceSum, edition: Edition) -> dict[str, Fraction]:
    """The chance of each result. A row that rolls again keeps only its chance of doing nothing."""
    chances = dict.fromkeys(edition.combat.engine.results, Fraction(0))

    def rows(again_from: int) -> dict[EngineRow | None, Fraction]:
        return odds(roll.dice, lambda total: engine_row(total + roll.plus, edition, again_from=again_from))

    for row, chance in rows(0).items():
        assert row
        for then, likely in (rows(row.again_from) if row.again_from else {row: Fraction(1)}).items():
            chances[(then or row).result] += chance * likely
    return chances


def roll_row(
    roll: DiceSum, dice: Dice, edition: Edition, *, again_from: int = 0, whose: str = ""
) -> Procedure[EngineRow | None]:
    """Roll on the table, with no car. `whose` names one, since a ram can damage two engines."""
    purpose = f"{whose} on the Engine Damage Table" if whose else "the Engine Damage Table"
    total = max(dice.total(purpose, roll), 0)
    if not (row := engine_row(total, edition, again_from=again_from)):
        yield say(f"The second roll is {total}, so nothing comes of it.", "engine-damage", "engine-rows")
        return None
    gist = "" if row.again_from else f"has engine trouble ({uncapitalized(row.name)})"
    text = f"{whose}'s engine rolls {total} on {roll}" if whose else f"The engine rolls {total} on {roll}"
    yield say(f"{text}: {uncapitalized(row.name)}. {row.summary}", "engine-damage", "engine", gist=gist, who=whose)
    if row.again_from and not again_from:
        return (yield from roll_row(roll, dice, edition, again_from=row.again_from, whose=whose))
    return row


def roll_engine(car: Combatant, roll: DiceSum, dice: Dice, edition: Edition) -> Procedure[Combatant]:
    """Roll for a live gasoline engine. Motors never roll."""
    row = (yield from roll_row(roll, dice, edition, whose=car.name)) if car.numbers("engine") else None
    if not row:
        return car
    burning = any(fire.place == ENGINE and fire.burn_time is None for fire in car.state.fires)
    troubled = any(trouble.result == row.result for trouble in car.state.troubles)
    if burning if row.fire else troubled:
        yield say(f"{car.name}'s engine has that trouble already.", "engine-damage", "engine-rows", car=car)
        return car
    turns = dice.total("the turns until the fuel runs out", row.power_for) if row.power_for else None
    if not row.fire:
        car = car.with_state(replace(car.state, troubles=(*car.state.troubles, Trouble(row.result, power_for=turns))))
    if turns is not None:
        yield say(f"{car.name} will lose power in {counted(turns, 'turn')}.", "engine-damage", car=car)
    if row.destroys:
        car = yield from _destroy(car)
    return (yield from _light(car, row.fire))


def coasted(speed: int, edition: Edition) -> int:
    """The speed of a car without power, a turn later."""
    return max(speed - edition.combat.engine.coasting, 0)


def overheating(rolled: int, upgrades: Iterable[Upgrade]) -> int:
    """What a boost whose dice came to `rolled` does to the motor."""
    return max(rolled - sum(upgrade.cooling for upgrade in upgrades), 0)


def ticks(car: Combatant, trouble: Trouble, edition: Edition) -> bool:
    """Does this trouble do anything as a turn opens?"""
    row = edition.combat.engine.results[trouble.result]
    if row.turns or (row.leak and trouble.turns < row.leak.turns):
        return True
    every_turn = row.reroll and not row.reroll_minutes
    return engine_runs(car) and bool(every_turn or row.acceleration or row.top_speed or row.fails_on or row.power_for)


def tick_trouble(car: Combatant, result: str, dice: Dice, edition: Edition) -> Procedure[Combatant]:
    row = edition.combat.engine.results.pick("result", result)
    old = next((trouble for trouble in car.state.troubles if trouble.result == row.result), None)
    if not old or not ticks(car, old, edition):
        return car
    now = replace(old, turns=old.turns + 1)
    if row.leak and now.turns <= row.leak.turns:
        now = replace(now, sparks=now.sparks + dice.successes("the leaking fuel to spark", 1, row.leak.on))
    over = 0 < row.turns < now.turns
    troubles = [now if trouble == old else trouble for trouble in car.state.troubles]
    if over:
        troubles.remove(now)
    car = car.with_state(replace(car.state, troubles=tuple(troubles)))
    name = f"{car.name}'s engine trouble ({uncapitalized(row.name)})"
    text = f"{name} is over." if over else f"This is turn {now.turns} of {name}."
    yield say(text, "engine-damage", "engine-rows", car=car)
    if row.leak and old.sparks < row.leak.needs <= now.sparks:
        car = yield from _light(car, row.leak.fire)
    if not engine_runs(car):
        return car
    stalls = now.power_for is not None and now.turns >= now.power_for
    if row.acceleration or row.top_speed:
        gain, top = dry_figures(car, Conditions(), edition)
        car = car.at_most(top)
        stalls = not gain
        doing = f" It is doing {car.speed} mph." if car.speed else ""
        text = f"{car.name}'s acceleration is down to {gain} mph, and its top speed to {top}.{doing}"
        yield say(text, "engine-damage", "engine-rows", car=car)
    if stalls:
        car = car.with_state(replace(car.state, stalled=True))
        yield say(f"{car.name} loses power.", "losing-power", car=car, gist="loses power")
    if row.fails_on and now.turns > row.grace:
        turbo = any(upgrade.turbo for upgrade in car.sheet.plant.upgrades)
        fails_on = row.turbo_fails_on if turbo and row.turbo_fails_on else row.fails_on
        if dice.successes("the engine to seize", 1, fails_on):
            car = yield from _destroy(car)
    if row.reroll and not row.reroll_minutes:
        car = yield from roll_engine(car, row.reroll, dice, edition)
    return car


def switch_engine(car: Combatant) -> Procedure[Combatant]:
    """Off, or on again. It is a free action for the driver."""
    refuse(unable(car, car.state.wheel), "by")
    car = car.with_state(replace(car.state, engine_off=not car.state.engine_off))
    gist = f"switches its engine {'off' if car.state.engine_off else 'on'}"
    yield say(f"{car.name} {gist}.", "engine-trouble", car=car, gist=gist)
    return car


def _destroy(car: Combatant) -> Procedure[Combatant]:
    for number in car.numbers("engine"):
        car = car.with_part(number, replace(car.state.parts[number], hp=0))
    yield say(f"{car.name}'s engine is destroyed, and it loses power.", "losing-power", car=car)
    return car


def _light(car: Combatant, fire: EngineFire | None) -> Procedure[Combatant]:
    return (yield from ignite(car, [Fire(ENGINE, fire.damage, fire.burn_time)] if fire else []))
