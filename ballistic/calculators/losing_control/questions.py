from random import Random

from ballistic.calculators.kit.question import Question, faces_text, named, numeric
from ballistic.core.dice import FACES
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.numbers import decimal
from ballistic.core.working import Step, Term, Working
from ballistic.driving.checks import Attempt, Check, read_check
from ballistic.driving.crashes import crash_row
from ballistic.driving.motion import Motion
from ballistic.driving.skids import crash_skid


def crash_dice(random: Random, edition: Edition) -> Question:
    target = random.randint(8, 14)
    drive = random.randint(1, 3)
    rolled = random.choice(FACES)
    result = read_check(Check("a bend", Working(Term("bend", target, "bend"))), Attempt(1, drive), rolled, edition)
    if not result.crash:
        raise InputError("that check passes")
    dice = edition.crashes.dice
    why = f"You roll {dice.bad} dice if you missed by {dice.bad_miss} or more, and otherwise {dice.usual}."
    text = f"With Drive {drive}, you roll {rolled} on a D{target} check. How many dice do you roll on the crash table?"
    return numeric(text, result.crash.dice, [Step(why, "crash-tables"), result.step], random, within=FACES[:4])


def crash_result(random: Random, edition: Edition) -> Question:
    faces = random.choices(FACES, k=random.randint(2, 3))
    name = crash_row(1, sum(faces), edition).name
    why = f"Add up the dice, and add nothing else. They make {sum(faces)}, which the table calls a {name.lower()}."
    step = Step(why, "crash-tables")
    names = [row.name for row in edition.crashes.table(1)]
    return named(f"You roll {faces_text(faces)} on Crash Table 1. What happens?", name, names, [step], random)


def speed_after_a_skid(random: Random, edition: Edition) -> Question:
    grade = random.choice(list(edition.crashes.skids))
    speed = random.randrange(55, 105, 5)
    skid = crash_skid(grade, Motion(speed), edition)
    name = edition.crashes.results[grade].name.lower()
    text = f"You go into a {name} at {speed} mph. How fast are you going after it?"
    slows = edition.crashes.skid_angle(skid.angle).slows
    rate = f"A skid at {skid.angle}° costs {slows} mph for every {edition.crashes.skid_length} ft."
    left = f"This one is {decimal(skid.feet)} ft long, so you slow from {speed} to {skid.after.speed} mph."
    step = Step(f"{rate} {left}", "skids", ("skid",))
    return numeric(text, skid.after.speed, [step], random, "{} mph", step=5)


QUESTIONS = crash_dice, crash_result, speed_after_a_skid
