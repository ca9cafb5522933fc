from random import Random

from ballistic.calculators.kit.question import Question, numeric
from ballistic.combat.impact import Party, impact
from ballistic.core.dice import RandomDice
from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal, multiplies, rounding
from ballistic.core.working import Step


def _two_car_kind(random: Random, edition: Edition) -> str:
    return random.choice([key for key, row in edition.combat.collisions.kinds.items() if row.speed != "own"] or [""])


def collision_speed(random: Random, edition: Edition) -> Question:
    kind = _two_car_kind(random, edition)
    yours = random.randrange(50, 100, 10)
    theirs = random.randrange(10, 50, 10)
    crash = impact(kind, Party(yours, 3500), Party(theirs, 3500), edition)
    text = f"{crash.kind.name}! You are doing {yours} mph, and the other car {theirs}. What is the collision speed?"
    why = f"The cars are driving at each other, so add their speeds: {yours} + {theirs} is {yours + theirs} mph."
    if crash.kind.speed != "sum":
        why = f"Take one speed from the other: {yours} − {theirs} is {yours - theirs} mph."
    if crash.kind.speed_share != 1:
        why += f" A glancing blow {multiplies(crash.kind.speed_share, 'that')}."
    return numeric(text, crash.speed, [Step(why, "collision-speed"), crash.steps[0]], random, "{} mph", step=10)


def damage_dealt(random: Random, edition: Edition) -> Question:
    kind = _two_car_kind(random, edition)
    weight = random.randrange(2500, 7000, 500)
    crash = impact(kind, Party(random.randrange(40, 80, 10), weight), Party(20, weight), edition)
    rolled = crash.throw(RandomDice(random.getrandbits(32)))
    total = rolled + crash.roll.plus
    dealt = crash.read(rolled).dealt
    text = (
        f"{crash.kind.name}! You ram a car of your own weight, {decimal(weight)} lb, and the ram damage roll "
        f"comes to {total}. How much damage do you deal?"
    )
    factors = [step for step in crash.steps if step.rule == "ram-damage"]
    product = f"{total} × {decimal(crash.dealt, 3)}, which is {dealt}{rounding(total * crash.dealt, dealt)}"
    return numeric(text, dealt, [*factors, Step(f"So you deal {product}.", "ram-damage")], random, step=2)


QUESTIONS = collision_speed, damage_dealt
