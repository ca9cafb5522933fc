"""The engine calculator: a roll on the Engine Damage Table."""

from contextlib import suppress

from ballistic.calculators.common.inputs import only_for
from ballistic.calculators.fire.wording import effect_of, repair_of
from ballistic.calculators.kit.answer import Answer, Chart, bar
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Choice, Number, Rolls
from ballistic.combat.engine import engine_odds, roll_for, roll_row
from ballistic.core.dice import DiceSum, RealDice, RollNeeded, follow
from ballistic.core.edition import Edition
from ballistic.core.limits import LARGEST
from ballistic.core.lookup import names_of
from ballistic.core.numbers import percent, yen
from ballistic.core.working import Step

_DAMAGE, _ANY = "damage", "any"


def _other_rolls(edition: Edition) -> dict[str, tuple[str, DiceSum]]:
    """What else sends an engine to the table."""
    gases, table = edition.catalogue.load_modifiers.items(), edition.combat.engine.table
    return {key: (f"{gas.name} smoke", gas.engine_roll) for key, gas in gases if gas.engine_roll} | {
        row.result: (f"{row.name}, again", row.reroll) for row in table if row.reroll
    }


def _solve(edition: Edition, cause: str, damage: int, roll: RealDice, engine: str) -> Answer:
    rules = edition.combat.engine
    if cause == _DAMAGE:
        dice, ruling = roll_for(damage, edition), "engine"
        why = f"{damage} damage: {rules.roll}, plus 1 for each full {rules.damage_step} points, is {dice}."
    else:
        (name, dice), ruling = _other_rolls(edition)[cause], "engine-rows"
        why = f"{name}: roll {dice}."
    chances, progress = engine_odds(dice, edition), follow(roll_row(dice, roll, edition))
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


CALCULATOR = Calculator(
    "engine",
    "Engine Damage Table",
    (
        Choice("cause", "Why it rolls", _DAMAGE, _causes),
        Number("damage", "Damage to the engine", 7, 1, LARGEST, when=only_for("cause", _DAMAGE)),
        Rolls(),
        Choice("engine", "Engine", _ANY, _engines, group="The repair bill"),
    ),
    _solve,
)
