from random import Random

from ballistic.calculators.kit.question import Question, faces_text, numeric
from ballistic.core.dice import FACES, RandomDice, RealDice
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted
from ballistic.core.working import Step, Term, Working, roll_in_words
from ballistic.driving.checks import Attempt, Check, read_check
from ballistic.driving.turn import roll_reflexes


def driving_score(random: Random, edition: Edition) -> Question:
    faces = random.choices(FACES, k=random.randint(2, 3))
    drive = random.randint(1, 4)
    check = Check("a bend", Working(Term("bend", drive + 1, "bend")))
    score = read_check(check, Attempt(len(faces), drive), sum(faces), edition).score
    text = f"You have Drive {drive}, and your handling dice show {faces_text(faces)}. What is your score?"
    why = f"To drive, add the dice up, and then add Drive just once. {roll_in_words(score)}."
    return numeric(text, score.total, [Step(why, "core-roll")], random)


def hits(random: Random, edition: Edition) -> Question:
    faces = random.choices(FACES, k=random.randint(4, 6))
    needs = random.randint(3, 5)
    count = RealDice(*faces).successes("shots", len(faces), needs)
    text = f"Each of your shots needs {needs}+, and the dice show {faces_text(faces)}. How many hit?"
    good = [face for face in faces if face >= needs]
    found = f"Only the {faces_text(good)} will do" if good else f"None of these reaches {needs}"
    if good == faces:
        found = f"All of these reach {needs}"
    step = Step(f"To shoot, read each die by itself. {found}, so you score {counted(count, 'hit')}.", "core-roll")
    return numeric(text, count, [step], random, within=range(len(faces) + 1))


def reflexes(random: Random, edition: Edition) -> Question:
    drive = random.randint(1, 4)
    dice = RandomDice(random.getrandbits(32))
    result = roll_reflexes("The driver", drive, dice, edition)
    rolled = result.score.terms[0].value
    text = f"A driver with Drive {drive} rolls {rolled} for reflexes. How many extra handling dice does that earn?"
    counts = "score" if edition.switch("reflex") == "total" else "roll"
    rule = Step(f"Each point of the {counts} over {edition.turn.reflex.dice_above} earns one die.", "turn-order")
    return numeric(text, result.bonus_dice, [rule, result.step], random)


QUESTIONS = driving_score, hits, reflexes
