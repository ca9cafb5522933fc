"""The power calculator: coasting without power, and what superconductors do to a motor."""

from fractions import Fraction

from ballistic.calculators.common.inputs import only_for, speed_input
from ballistic.calculators.kit.answer import Answer, Chart, bar
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Choice, Number, Rolls
from ballistic.combat.engine import coasted, overheating
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.limits import LARGEST
from ballistic.core.names import slug
from ballistic.core.numbers import counted, decimal
from ballistic.core.odds import odds
from ballistic.core.tables.parts import Upgrade
from ballistic.core.working import Step

_COASTING = "coasting"


def _solve(edition: Edition, event: str, speed: int, turns: int, cooling: str, roll: RealDice) -> Answer:
    if event == _COASTING:
        return _coasting(speed, turns, edition)
    booster, coolers = edition.catalogue.upgrades[event], _coolers(edition)[cooling]
    dice = booster.boost_damage
    assert dice
    chances = odds(dice.dice, lambda total: overheating(total + dice.plus, coolers))
    working = [Step(f"{booster.name}: {dice} damage to the motor with each use.", "overheating", ("boosts",))]
    working += [Step(f"{cooler.name}: {cooler.cooling} less.", "overheating") for cooler in coolers]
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
    now, stops = speeds[min(turns, len(speeds) - 1)], None if speeds[-1] else len(speeds) - 1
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


CALCULATOR = Calculator(
    "power",
    "Coasting and overheating",
    (
        Choice("event", "What is happening", _COASTING, _events),
        speed_input(60, label="Speed when the power went", when=only_for("event", _COASTING)),
        Number("turns", "Turns since", 1, 0, LARGEST, when=only_for("event", _COASTING)),
        Choice("cooling", "Cooling", "none", _cooling, when=lambda texts: slug(texts["event"]) != _COASTING),
        Rolls(when=lambda texts: slug(texts["event"]) != _COASTING),
    ),
    _solve,
)
