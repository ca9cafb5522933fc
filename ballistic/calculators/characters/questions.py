from random import Random

from ballistic.calculators.kit.question import Question, named, numeric
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.numbers import decimal
from ballistic.core.working import Step
from ballistic.crew.harm import Source, wound
from ballistic.crew.occupant import new_occupant
from ballistic.crew.skills import job_difficulty, repair_check


def condition(random: Random, edition: Edition) -> Question:
    person = new_occupant("The driver", edition)
    damage = random.randint(2, 13)
    source: Source = random.choice(("shot", "collision"))
    change = wound(person, damage, source, edition)
    text = f"An unhurt driver with {person.hp} HP and no gear takes {damage} damage from a {source}. How are they?"
    states = {"fine": "Still driving", "unconscious": "Knocked out", "dying": "Dying", "dead": "Dead"}
    answer = states.get(change.after.state, change.after.state.title())
    rules = edition.characters.wounds
    limits = f"A character is dying at {decimal(rules.dying_at)} HP or less, and dead at {decimal(rules.dead_at)}."
    return named(text, answer, list(states.values()), [Step(limits, "wounds", ("dying",)), *change.steps], random)


def repair(random: Random, edition: Edition) -> Question:
    skill = random.randint(1, 6)
    job = random.randrange(8, 16, 2)
    check = repair_check(new_occupant("The mechanic", edition, skills={"repair": skill}), job_difficulty(job), edition)
    if check.automatic:
        raise InputError("that job needs no roll")
    least = job - check.skill.value
    text = (
        f"A mechanic with Repair {skill} and no tools takes on a D{job} job. What must the {check.roll} roll come to?"
    )
    step = Step(
        f"Repair is added to the roll, so the dice must make up the rest: {job} − {skill} is {least}.", "repair"
    )
    return numeric(text, least, [step], random)


QUESTIONS = condition, repair
