from random import Random

from ballistic.calculators.kit.question import Question, faces_text, named, numeric
from ballistic.combat.engine import coasted, engine_row, roll_for
from ballistic.core.dice import RandomDice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.numbers import decimal
from ballistic.core.working import Step


def engine_damage(random: Random, edition: Edition) -> Question:
    damage = random.randint(2, 14)
    roll = roll_for(damage, edition)
    dice = RandomDice(random.getrandbits(32))
    total = dice.total("the engine", roll)
    if not (dice.rolls and (row := engine_row(total, edition))):
        raise InputError("that engine needs no roll")
    text = f"An engine takes {damage} damage, and its dice show {faces_text(dice.rolls[0].faces)}. What is the result?"
    rules = edition.combat.engine
    why = f"Add 1 to {rules.roll} for each full {rules.damage_step} damage, so for {damage} the roll is {roll}."
    result = f"These dice make that {decimal(total)}, and the table gives “{row.name}”."
    steps = [Step(why, "engine-damage", ("engine",)), Step(result, "engine-damage")]
    return named(text, row.name, [row.name for row in rules.table], steps, random)


def coasting(random: Random, edition: Edition) -> Question:
    speed = start = random.randrange(30, 90, 5)
    for _ in range(turns := random.randint(2, 5)):
        speed = coasted(speed, edition)
    text = f"Your car loses power at {start} mph, and you do not brake. What is its speed after {turns} turns?"
    rate = f"A car with no power loses {edition.combat.engine.coasting} mph every turn."
    step = Step(f"{rate} In {turns} turns it loses {start - speed}, which leaves {speed} mph.", "losing-power")
    return numeric(text, speed, [step], random, "{} mph", step=5)


QUESTIONS = engine_damage, coasting
