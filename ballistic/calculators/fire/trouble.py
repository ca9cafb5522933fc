"""The engine trouble calculator: one turn of a lasting result of the Engine Damage Table."""

from dataclasses import replace

from ballistic.calculators.common.inputs import only_for
from ballistic.calculators.common.parked_car import parked
from ballistic.calculators.common.playing import play
from ballistic.calculators.fire.wording import effect_of
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import AnyCar, Choice, Number, Rolls
from ballistic.combat.ability import dry_figures, engine_runs
from ballistic.combat.engine import tick_trouble
from ballistic.combat.state import Trouble
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.limits import LARGEST
from ballistic.driving.conditions import Conditions
from ballistic.garage.car import Car


def _solve(edition: Edition, car: Car, trouble: str, turn: int, fuel: int, sparks: int, roll: RealDice) -> Answer:
    before, row = parked(car, edition), edition.combat.engine.results[trouble]
    if not before.numbers("engine"):
        raise InputError(f"{before.name} has no gasoline engine", "car")
    troubles = (Trouble(trouble, turn - 1, fuel if row.power_for else None, sparks),)
    before = before.with_state(replace(before.state, troubles=troubles))
    played = play(lambda _: tick_trouble(before, trouble, roll, edition), roll)
    after, working = played.now(before), [report.step for report in played.reports]
    gain, top = dry_figures(after, Conditions(), edition)
    runs, burns = engine_runs(after), bool(after.state.fires)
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


CALCULATOR = Calculator(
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
    _solve,
    switches=("crew", "light-chassis"),
)
