"""A damaged powerplant: the Engine Damage Table, its lasting results, and the loss of power."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from ballistic.calculators.common.inputs import only_for, speed_input
from ballistic.calculators.common.parked_car import parked
from ballistic.calculators.common.playing import play
from ballistic.calculators.fire.wording import effect_of, repair_of
from ballistic.calculators.kit import Answer, AnyCar, Calculator, Chart, Choice, Number, Rolls, bar
from ballistic.combat.ability import dry_figures, engine_runs
from ballistic.combat.engine import coasted, engine_odds, overheating, roll_for, roll_row, tick_trouble
from ballistic.combat.state import Trouble
from ballistic.core.dice import DiceSum, RealDice, RollNeeded, follow
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.limits import LARGEST
from ballistic.core.lookup import names_of
from ballistic.core.names import slug
from ballistic.core.numbers import counted, decimal, percent, yen
from ballistic.core.odds import odds
from ballistic.core.tables.parts import Upgrade
from ballistic.core.working import Step
from ballistic.driving.conditions import Conditions
from ballistic.garage.car import Car

_DAMAGE = "damage"
_ANY = "any"


def _other_rolls(edition: Edition) -> dict[str, tuple[str, DiceSum]]:
    """What else sends an engine to the table."""
    gases = edition.catalogue.load_modifiers.items()
    table = edition.combat.engine.table
    return {key: (f"{gas.name} smoke", gas.engine_roll) for key, gas in gases if gas.engine_roll} | {
        row.result: (f"{row.name}, again", row.reroll) for row in table if row.reroll
    }


def _solve_engine(edition: Edition, cause: str, damage: int, roll: RealDice, engine: str) -> Answer:
    """A roll on the Engine Damage Table."""
    rules = edition.combat.engine
    if cause == _DAMAGE:
        dice = roll_for(damage, edition)
        ruling = "engine"
        why = f"Add 1 to {rules.roll} for each full {rules.damage_step} damage, so for {damage} roll {dice}."
    else:
        (name, dice) = _other_rolls(edition)[cause]
        ruling = "engine-rows"
        why = f"{name}: roll {dice}."
    chances = engine_odds(dice, edition)
    progress = follow(roll_row(dice, roll, edition))
    again = next((row for row in rules.table if row.again_from), None)
    row = None if progress.needs else progress.result or again
    working = [Step(why, "engine-damage", (ruling,)), *(report.step for report in progress.events)]
    facts: dict[str, object] = {"dice": str(dice), "odds": chances, "result": row.result if row else None}
    bars = [bar(f"{r.name} ({span})", chances[r.result], r is row) for span, r in rules.table.spans()]
    charts = [Chart("odds.rows", f"Where {dice} ends up, after any second roll", bars)]
    if row is None:
        likeliest = max(chances, key=chances.__getitem__)
        detail = f"The likeliest result is {rules.results[likeliest].name.lower()}, at {percent(chances[likeliest])}."
        if progress.events:
            detail = progress.events[-1].step.text
        return Answer(f"Roll {dice}{' again' if progress.events else ''}", detail, facts, working, charts=charts)
    if not progress.result:
        return Answer(row.name, "Nothing comes of it.", facts, working, "good", charts=charts)
    detail = effect_of(row)
    repair = repair_of(row)
    cost = None
    if row.repair_cost and engine != _ANY:
        cost = edition.catalogue.engines[engine].cost * row.repair_cost
        repair = f"Repair is D{row.repair}, and costs {yen(cost)}."
    if row.power_for:
        with suppress(RollNeeded):
            facts["power_for"] = turns = roll.total("the turns until the fuel runs out", row.power_for)
            detail = effect_of(row, turns)
    if repair:
        working.append(Step(repair, "repair"))
    facts |= {"repair": row.repair, "repair_cost": cost}
    return Answer(row.name, f"{detail} {repair}".strip(), facts, working, "bad", charts=charts)


def _causes(edition: Edition) -> dict[str, str]:
    return {_DAMAGE: "The engine took damage"} | {key: name for key, (name, _) in _other_rolls(edition).items()}


def _engines(edition: Edition) -> dict[str, str]:
    return {_ANY: "Any"} | names_of(edition.catalogue.engines)


ENGINE = Calculator(
    "engine",
    "Engine Damage Table",
    (
        Choice("cause", "Why it rolls", _DAMAGE, _causes),
        Number("damage", "Damage to the engine", 7, 1, LARGEST, when=only_for("cause", _DAMAGE)),
        Rolls(),
        Choice("engine", "Engine", _ANY, _engines, group="The repair bill"),
    ),
    _solve_engine,
)


def _solve_trouble(
    edition: Edition, car: Car, trouble: str, turn: int, fuel: int, sparks: int, roll: RealDice
) -> Answer:
    """One turn of a lasting result of the Engine Damage Table."""
    before = parked(car, edition)
    row = edition.combat.engine.results[trouble]
    if not before.numbers("engine"):
        raise InputError(f"{before.name} has no gasoline engine", "car")
    troubles = (Trouble(trouble, turn - 1, fuel if row.power_for else None, sparks),)
    before = before.with_state(replace(before.state, troubles=troubles))
    played = play(lambda _: tick_trouble(before, trouble, roll, edition), roll)
    after = played.now(before)
    working = [report.step for report in played.reports]
    gain, top = dry_figures(after, Conditions(), edition)
    runs = engine_runs(after)
    burns = bool(after.state.fires)
    facts = {"runs": None if played.needs else runs, "on_fire": burns, "acceleration": gain, "top_speed": top}
    if played.needs:
        return Answer(row.name, f"Roll {played.needs}.", facts, working)
    fate = "'s engine is on fire" if burns else "'s engine still runs" if runs else " loses power"
    headline = f"{before.name}{fate}."
    detail = " ".join(step.text for step in working[1:]) or effect_of(row)
    if row.acceleration or row.top_speed:
        detail = f"Acceleration is now {gain} mph, and top speed {top} mph."
    if not after.state.troubles:
        detail = working[0].text
    return Answer(headline, detail, facts, working, "plain" if runs and not burns else "bad")


def _lasting(edition: Edition) -> dict[str, str]:
    return {
        row.result: row.name
        for row in edition.combat.engine.table
        if row.turns or row.acceleration or row.fails_on or row.power_for or (row.reroll and not row.reroll_minutes)
    }


TROUBLE = Calculator(
    "trouble",
    "Engine trouble, turn by turn",
    (
        AnyCar("car", "Car", "hyena"),
        Choice("trouble", "Trouble", "radiator", _lasting),
        Number("turn", "Turns since it began", 2, 1, LARGEST),
        Number("fuel", "Turns of fuel rolled", 7, 1, LARGEST, when=only_for("trouble", "fuel-system")),
        Number("sparks", "Sparks so far", 0, 0, LARGEST, when=only_for("trouble", "fuel-system")),
        Rolls(),
    ),
    _solve_trouble,
    switches=("crew", "light-chassis"),
)


_COASTING = "coasting"


def _solve_power(edition: Edition, event: str, speed: int, turns: int, cooling: str, roll: RealDice) -> Answer:
    """Coasting without power, and what superconductors do to a motor."""
    if event == _COASTING:
        return _coasting(speed, turns, edition)
    booster = edition.catalogue.upgrades[event]
    coolers = _coolers(edition)[cooling]
    dice = booster.boost_damage
    assert dice
    chances = odds(dice.dice, lambda total: overheating(total + dice.plus, coolers))
    working = [Step(f"Each use of {booster.name.lower()} does {dice} damage to the motor.", "overheating", ("boosts",))]
    working += [
        Step(f"With {cooler.name.lower()}, it takes {cooler.cooling} less.", "overheating") for cooler in coolers
    ]
    try:
        damage = overheating(roll.total("damage to the motor", dice), coolers)
    except RollNeeded:
        damage = None
    bars = [bar(str(total), chance, total == damage) for total, chance in chances.items()]
    charts = [Chart("odds.columns", "Chance of each amount of damage to the motor", bars)]
    mean = sum((total * chance for total, chance in chances.items()), Fraction(0))
    facts = {"damage": damage, "mean": mean}
    if damage is None:
        return Answer(f"Roll {dice}", f"The motor takes {decimal(mean, 1)} on average.", facts, working, charts=charts)
    detail = "Component armor does not help. A motor works until it has no HP left."
    return Answer(f"The motor takes {damage}", detail, facts, working, "bad" if damage else "good", charts=charts)


def _coasting(speed: int, turns: int, edition: Edition) -> Answer:
    speeds = [speed]
    while (slower := coasted(speeds[-1], edition)) < speeds[-1]:
        speeds.append(slower)
    now = speeds[min(turns, len(speeds) - 1)]
    stops = None if speeds[-1] else len(speeds) - 1
    detail = f"With no braking, it stops after {counted(stops, 'turn')} in all." if stops else ""
    step = Step(f"A car without power loses {edition.combat.engine.coasting} mph every turn.", "losing-power")
    return Answer(f"{now} mph" if now else "Stopped", detail, {"speed": now, "turns_to_stop": stops}, [step])


def _events(edition: Edition) -> dict[str, str]:
    upgrades = edition.catalogue.upgrades.items()
    return {_COASTING: "Coasting"} | {key: upgrade.name for key, upgrade in upgrades if upgrade.boost_damage}


def _coolers(edition: Edition) -> dict[str, tuple[Upgrade, ...]]:
    each = {key: upgrade for key, upgrade in edition.catalogue.upgrades.items() if upgrade.cooling}
    every = {"all": tuple(each.values())} if len(each) > 1 else {}
    return {"none": (), **{key: (upgrade,) for key, upgrade in each.items()}, **every}


def _cooling(edition: Edition) -> dict[str, str]:
    return {key: " + ".join(part.name for part in parts) or "None" for key, parts in _coolers(edition).items()}


POWER = Calculator(
    "power",
    "Coasting and overheating",
    (
        Choice("event", "What is happening", _COASTING, _events),
        speed_input(60, label="Speed when the power went", when=only_for("event", _COASTING)),
        Number("turns", "Turns since", 1, 0, LARGEST, when=only_for("event", _COASTING)),
        Choice("cooling", "Cooling", "none", _cooling, when=lambda texts: slug(texts["event"]) != _COASTING),
        Rolls(when=lambda texts: slug(texts["event"]) != _COASTING),
    ),
    _solve_power,
)
