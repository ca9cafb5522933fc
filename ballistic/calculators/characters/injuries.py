"""When someone is hurt: their wounds, first aid, and who takes the wheel."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from ballistic.calculators.characters import people
from ballistic.calculators.characters.drawings import health_track
from ballistic.calculators.characters.people import MOST
from ballistic.calculators.common.handling import BARS, odds_answer, verdict, with_result
from ballistic.calculators.common.inputs import only_for, speed_input
from ballistic.calculators.common.road import DRIVE, ROAD
from ballistic.calculators.kit import Answer, Calculator, Chart, Choice, Flag, Number, Rolls, Sum, Text, bar
from ballistic.core import limits
from ballistic.core.dice import DiceSum, RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.numbers import counted, decimal, percent
from ballistic.crew.driver_loss import lose_driver, stand_in_pool, takeover_check
from ballistic.crew.harm import Source, decline, first_aid_check, stun, survival_chance, treat, wound
from ballistic.crew.occupant import MAX_SKILL, new_occupant
from ballistic.crew.skills import skill_chance
from ballistic.driving.checks import roll_check, success_chance
from ballistic.driving.conditions import Conditions
from ballistic.driving.motion import TIRES, Motion


def _solve_wounds(edition: Edition, damage: DiceSum, kind: str, source: Source, roll: RealDice, **body: Any) -> Answer:
    """What damage does to a character."""
    person = people.described_person("The victim", body, edition)
    harm = partial(stun if kind == "stun" else wound, person, source=source, edition=edition)
    return people.harm_answer(person, damage, harm, roll, edition, driving=True)


WOUNDS = Calculator(
    "wounds",
    "Wounds and stun",
    (
        Text(
            "damage",
            "Damage, as a number or dice",
            "2d",
            lambda text, _: DiceSum.parse(text),
            usual=lambda _: ("2", "4", "8", "1d", "2d", "3d"),
        ),
        Choice("kind", "Dealt as", "wounds", {"wounds": "Wounds", "stun": "Stun"}),
        Choice("source", "From", "shot", {"shot": "A weapon", "collision": "A collision", "fire": "Fire"}),
        Flag("nomex", "Nomex suit", when=only_for("source", "fire")),
        *people.body_inputs(),
        Rolls(),
    ),
    _solve_wounds,
)


def _solve_first_aid(edition: Edition, hp: int, skill: int, kit: str, roll: RealDice) -> Answer:
    """Stabilizing someone who is dying."""
    medic = new_occupant("The medic", edition, skills={"first-aid": skill}, gear=people.worn(kit))
    patient = new_occupant("the patient", edition)
    patient = wound(patient, max(patient.hp - hp, 0), "shot", edition).after
    check = first_aid_check(medic, patient, edition)
    turns = decline(patient, edition)
    result = None
    survival = survival_chance(medic, patient, edition)
    with suppress(RollNeeded):
        result = treat(medic, patient, roll, edition).result
    answer = people.skill_answer(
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


FIRST_AID = Calculator(
    "first-aid",
    "First aid",
    (
        Number("hp", "Patient's HP", -3, -MOST, MOST),
        Number("skill", "First Aid skill", 3, 0, MAX_SKILL),
        Choice("kit", "Kit", "none", _kits),
        Rolls(),
    ),
    _solve_first_aid,
)


_MOST_HANDLING = 50


def _solve_takeover(
    edition: Edition,
    speed: int,
    handling: int,
    drive: int,
    dice: int | None,
    stunned: bool,
    blowouts: int,
    roll: RealDice,
    **road: object,
) -> Answer:
    """Taking the wheel from a driver who is out."""
    pool = stand_in_pool(handling, edition, blowouts=blowouts, stunned=stunned)
    has = counted(pool.dice, "handling die", "handling dice")
    if dice is not None and dice > pool.dice:
        raise InputError(f"from the wrong seat you have only {has}", "dice")
    check = takeover_check(speed, Conditions(**road), edition)  # type: ignore[arg-type]
    attempt = pool.attempt(pool.dice if dice is None else dice, drive)
    answer = odds_answer(check, attempt, f"From the next seat you have {has}.", edition)
    with suppress(RollNeeded):
        result = roll_check(check, attempt, roll, edition)
        if result.passed:
            headline = "The stand-in takes the wheel."
            then = f"The power is back, with {has} a turn."
        else:
            headline = "The car coasts on."
            then = "Try again next turn."
        answer = replace(with_result(answer, result), headline=headline, detail=f"{verdict(result)} {then}")
    working = [*answer.working, Sum("Handling", pool.rating), pool.step, lose_driver(Motion(speed), edition).step]
    facts = {**answer.facts, "pool": pool.dice, "rating": pool.rating.total}
    # The usual chart, by dice spent, would offer dice that a stand-in does not have.
    chart = people.skill_chart(
        f"Chance of passing D{check.difficulty.total}, by Drive skill",
        drive,
        lambda level: success_chance(check, replace(attempt, drive=level), edition),
    )
    return replace(answer, facts=facts, working=working, charts=[chart])


TAKEOVER = Calculator(
    "takeover",
    "Taking the wheel",
    (
        speed_input(40),
        Number("handling", "Car's handling", 3, -_MOST_HANDLING, _MOST_HANDLING),
        DRIVE,
        Rolls(),
        Number("dice", "Dice, if not all", None, 0, limits.DICE, group="The stand-in"),
        Flag("stunned", "Stunned", group="The stand-in"),
        *ROAD,
        Number("blowouts", "Blown tires", 0, 0, len(TIRES), group=ROAD[-1].group),
    ),
    _solve_takeover,
    switches=("bands", "blowout"),
)
