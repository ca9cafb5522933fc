from random import Random

from ballistic.calculators.kit import Sum
from ballistic.calculators.kit.answer import Line
from ballistic.calculators.kit.question import Question, difficulty, numeric
from ballistic.combat.dropped import Patch, avoiding
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.numbers import multiplies
from ballistic.core.working import Step
from ballistic.driving.checks import needs_roll
from ballistic.driving.conditions import Conditions


def _any_load(random: Random, edition: Edition) -> Patch:
    return Patch(random.choice([key for key, load in edition.catalogue.loads.items() if not load.hazard] or [""]))


def _why(feet: int, edition: Edition) -> Step:
    speed = multiplies(edition.combat.dropped.speed_multiplier, "any speed penalty")
    text = f"The closer a load falls, the harder it is to miss, so start from the row for {feet} ft. Dodging {speed}."
    return Step(text, "dropped-weapons", ("drop-range",))


def avoid(random: Random, edition: Edition) -> Question:
    patch = _any_load(random, edition)
    feet = random.randrange(15, 65, 10)
    speed = random.randrange(30, 80, 5)
    if not (check := avoiding(patch, feet, speed, Conditions(), edition)):
        raise InputError("that load has no check")
    text = f"At {speed} mph on a dry road, you are {check.name} dropped {feet} ft ahead of you."
    return difficulty(text, check.difficulty, _why(feet, edition), random)


def roll_to_dodge(random: Random, edition: Edition) -> Question:
    patch = _any_load(random, edition)
    feet = random.randrange(15, 45, 10)
    speed = random.randrange(30, 70, 5)
    drive = random.randint(1, 3)
    check = avoiding(patch, feet, speed, Conditions(), edition)
    if not (check and needs_roll(check, drive)):
        raise InputError("that load needs no roll")
    least = check.difficulty.total - drive
    text = (
        f"With Drive {drive}, at {speed} mph on a dry road, you are {check.name} dropped {feet} ft ahead. "
        "What must your handling dice add up to?"
    )
    rest = f"Drive is added once, and the dice make up the rest: {check.difficulty.total} − {drive} is {least}."
    working: list[Line] = [_why(feet, edition), Sum("Difficulty", check.difficulty), Step(rest, "handling-check")]
    return numeric(text, least, working, random)


QUESTIONS = avoid, roll_to_dodge
