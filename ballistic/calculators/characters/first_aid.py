"""Stabilizing someone who is dying."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from ballistic.calculators.characters.drawings import health_track
from ballistic.calculators.characters.people import MOST, skill_answer, worn
from ballistic.calculators.common.handling import BARS
from ballistic.calculators.kit.answer import Answer, Chart, bar
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Choice, Number, Rolls
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, decimal, percent
from ballistic.crew.first_aid import decline, first_aid_check, survival_chance, treat
from ballistic.crew.harm import wound
from ballistic.crew.occupant import MAX_SKILL, new_occupant
from ballistic.crew.skills import skill_chance


def _solve(edition: Edition, hp: int, skill: int, kit: str, roll: RealDice) -> Answer:
    medic = new_occupant("The medic", edition, skills={"first-aid": skill}, gear=worn(kit))
    patient = new_occupant("the patient", edition)
    patient = wound(patient, max(patient.hp - hp, 0), "shot", edition).after
    check = first_aid_check(medic, patient, edition)
    turns = decline(patient, edition)
    result = None
    survival = survival_chance(medic, patient, edition)
    with suppress(RollNeeded):
        result = treat(medic, patient, roll, edition).result
    answer = skill_answer(
        check,
        result,
        waiting=f"Trying every turn saves {percent(survival)} of such patients.",
        passed="The patient is stabilized, and stops bleeding.",
        failed=f"Still dying, with {counted(len(turns) - 1, 'more chance')} left.",
        facts={"survival": survival, "turns_to_live": len(turns)},
    )
    rows = [
        bar(f"{decimal(weaker.hp)} HP", skill_chance(first_aid_check(medic, weaker, edition)), weaker is patient)
        for weaker in turns[:BARS]
    ]
    chart = Chart("odds.columns", "Chance of stabilizing, now and on each later turn", rows)
    return replace(answer, picture=partial(health_track, patient, edition), charts=[chart])


def _kits(edition: Edition) -> dict[str, str]:
    kits = {key: item.name for key, item in edition.gear.equipment.items() if "first-aid" in item.skill_bonus}
    return {"none": "None", **kits}


CALCULATOR = Calculator(
    "first-aid",
    "First aid",
    (
        Number("hp", "Patient's HP", -3, -MOST, MOST),
        Number("skill", "First Aid skill", 3, 0, MAX_SKILL),
        Choice("kit", "Kit", "none", _kits),
        Rolls(),
    ),
    _solve,
)
