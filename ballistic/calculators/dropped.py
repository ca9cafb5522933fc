"""The dropped weapon calculator: the check to steer around a load, and what it does to a car that fails."""

from dataclasses import replace
from functools import partial
from typing import Any

from ballistic.calculators.kit.answer import Answer, Chart, bar
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.common import speed_input
from ballistic.calculators.kit.handling import check_answer
from ballistic.calculators.kit.inputs import Choice, Flag, Number, Rolls
from ballistic.calculators.kit.loads import effects, patches
from ballistic.calculators.kit.road import DICE, DRIVE, RATING, ROAD
from ballistic.combat.dropped import avoiding, footprint, is_gas, load_of, patch_name, spike_odds
from ballistic.core.dice import RealDice, follow
from ballistic.core.edition import Edition
from ballistic.core.limits import LARGEST
from ballistic.core.tables.equipment import Load
from ballistic.core.working import Step
from ballistic.drawings.dropped import on_the_road
from ballistic.driving.checks import Attempt, direct_crash
from ballistic.driving.conditions import Conditions


def _solve(
    edition: Edition,
    load: str,
    feet: int,
    speed: int,
    dice: int,
    drive: int,
    rating: int,
    no_check: bool,
    roll: RealDice,
    **road: Any,
) -> Answer:
    patch = patches(edition)[load]
    part, name = load_of(patch, edition)[0], patch_name(patch, edition)
    width, length = footprint(patch, edition)
    facts: dict[str, object] = {"width": width, "length": length, "difficulty": None}
    picture = partial(on_the_road, patch, feet, edition)
    if no_check or is_gas(part):
        answer = Answer("In the cloud" if is_gas(part) else "A hit", "", facts, picture=picture)
        if part.hazard:
            return replace(answer, detail=f"The car loses control: {direct_crash(1, edition)}.", tone="bad")
    elif check := avoiding(patch, feet, speed, Conditions(**road), edition):
        about, attempt = f"{name}, at {speed} mph.", Attempt(dice, drive, rating)
        answer = check_answer(check, attempt, roll, edition, about=about, passed="The car gets by.", picture=picture)
        facts |= answer.facts
        answer = replace(answer, facts=facts)
        if facts["passed"] is not False or part.hazard:
            return answer
    else:
        why = f"{name} is easy to avoid from {feet} ft away." if speed else "A stopped car runs into nothing."
        step = Step(why, "napalm", ("napalm",)) if speed else Step(why, "dropped-weapons")
        return Answer("No check needed", why, facts, [step], "good", picture)
    chain = follow(effects(patch, roll, facts, edition))
    said = [step.text for step in chain.events] + [f"Now roll {chain.needs}."] * bool(chain.needs)
    charts = [_spikes(part, facts.get("tire_damage"))] if len(part.tire_damage) > 1 else answer.charts
    return replace(answer, detail=" ".join(said), working=[*answer.working, *chain.events], tone="bad", charts=charts)


def _spikes(load: Load, rolled: object) -> Chart:
    rows = [bar(" + ".join(map(str, hits)), chance, hits == rolled) for hits, chance in spike_odds(load).items()]
    return Chart("odds.rows", "Damage to each tire hit, front tires first", rows)


def _loads(edition: Edition) -> dict[str, str]:
    return {key: patch_name(patch, edition) for key, patch in patches(edition).items()}


CALCULATOR = Calculator(
    "dropped",
    "Dropped weapon calculator",
    (
        Choice("load", "Load", "spikes", _loads),
        Number("feet", "Distance when it was dropped", 25, 0, LARGEST, unit="ft", step=5, slider=60),
        speed_input(60),
        DICE,
        DRIVE,
        Rolls(),
        Flag("no-check", "Skip the check"),
        *ROAD,
        RATING,
    ),
    _solve,
    switches=("bands",),
)
