from random import Random

from ballistic.calculators.kit import Sum
from ballistic.calculators.kit.question import Question, faces_text, numeric
from ballistic.core.dice import FACES, RandomDice, RealDice
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted
from ballistic.core.working import Step, Term, Working
from ballistic.driving.checks import Attempt, Check, read_check
from ballistic.driving.turn import roll_reflexes


def driving_score(random: Random, edition: Edition) -> Question:
    faces, drive = random.choices(FACES, k=random.randint(2, 3)), random.randint(1, 4)
    check = Check("a bend", Working(Term("bend", drive + 1, "bend")))
    score = read_check(check, Attempt(len(faces), drive), sum(faces), edition).score
    text = f"You have Drive {drive}, and your handling dice show {faces_text(faces)}. What is your score?"
    return numeric(text, score.total, [Step("To drive, add the dice up.", "core-roll"), Sum("Score", score)], random)


def hits(random: Random, edition: Edition) -> Question:
    faces, needs = random.choices(FACES, k=random.randint(4, 6)), random.randint(3, 5)
    count = RealDice(*faces).successes("shots", len(faces), needs)
    text = f"Each of your shots needs {needs}+, and the dice show {faces_text(faces)}. How many hit?"
    step = Step(
        f"To shoot, read each die by itself. That gives {counted(count, 'die', 'dice')} of {needs} or more.",
        "core-roll",
    )
    return numeric(text, count, [step], random, within=range(len(faces) + 1))


def reflexes(random: Random, edition: Edition) -> Question:
    drive, dice = random.randint(1, 4), RandomDice(random.getrandbits(32))
    result = roll_reflexes("The driver", drive, dice, edition)
    rolled = result.score.terms[0].value
    text = f"A driver with Drive {drive} rolls {rolled} for reflexes. How many extra handling dice does that earn?"
    counts = "score" if edition.switch("reflex") == "total" else "roll"
    rule = Step(f"Each point of the {counts} over {edition.turn.reflex.dice_above} is one die.", "turn-order")
    return numeric(text, result.bonus_dice, [rule, result.step], random)


QUESTIONS = driving_score, hits, reflexes
