"""Taking the wheel from a driver who is out."""

from contextlib import suppress
from dataclasses import replace

from ballistic.calculators.characters.people import skill_chart
from ballistic.calculators.common.handling import odds_answer, verdict, with_result
from ballistic.calculators.common.inputs import speed_input
from ballistic.calculators.common.road import DRIVE, ROAD
from ballistic.calculators.kit.answer import Answer, Sum
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Flag, Number, Rolls
from ballistic.core import limits
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.numbers import counted
from ballistic.crew.driver_loss import lose_driver, stand_in_pool, takeover_check
from ballistic.driving.checks import roll_check, success_chance
from ballistic.driving.conditions import Conditions
from ballistic.driving.motion import TIRES, Motion

_MOST_HANDLING = 50


def _solve(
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
            headline, then = "The stand-in takes the wheel.", f"The power is back, with {has} a turn."
        else:
            headline, then = "The car coasts on.", "Try again next turn."
        answer = replace(with_result(answer, result), headline=headline, detail=f"{verdict(result)} {then}")
    working = [*answer.working, Sum("Handling", pool.rating), pool.step, lose_driver(Motion(speed), edition).step]
    facts = {**answer.facts, "pool": pool.dice, "rating": pool.rating.total}
    # The usual chart, by dice spent, would offer dice that a stand-in does not have.
    chart = skill_chart(
        f"Chance of passing D{check.difficulty.total}, by Drive skill",
        drive,
        lambda level: success_chance(check, replace(attempt, drive=level), edition),
    )
    return replace(answer, facts=facts, working=working, charts=[chart])


CALCULATOR = Calculator(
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
    _solve,
    switches=("bands", "blowout"),
)
