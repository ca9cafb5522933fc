"""An input that is offered is never ignored."""

import random

import pytest

from ballistic.calculators.kit.calculator import calculator_names, find_calculator
from ballistic.calculators.kit.inputs import AnyCar, Choice, Flag, Number, Rolls
from ballistic.core.dice import RandomDice

TRIES = 400


def some_text(field, rng, edition):
    if isinstance(field, AnyCar):
        return rng.choice([field.default, rng.choice(list(edition.cars))])
    if isinstance(field, Choice):
        return rng.choice(list(field.options(edition)))
    if isinstance(field, Flag):
        return rng.choice(["yes", "no"])
    if isinstance(field, Number):
        near = int(field.default or 0) + rng.choice([-20, -5, -2, -1, 1, 1, 2, 3, 5, 10, 20]) * field.step
        return str(min(max(near, field.low), field.high))
    return rng.choice([field.default, *field.usual(edition), *TYPED.get(field.name, [])])


TYPED = {}


def outcome(calculator, texts, edition):
    """What is found, without the words, which may only repeat an input. None if an input is refused."""
    answer = calculator.reply(texts, edition).answer
    return answer and (answer.headline, answer.facts, answer.charts, answer.picture and answer.picture())


def matters(calculator, field, edition, fixed=None, tries=TRIES):
    """Whether some setting of the other inputs, and some dice, let this one change the outcome."""
    rng = random.Random(field.name)
    others = [other for other in calculator.inputs if other is not field and not isinstance(other, Rolls)]
    offered = False
    for attempt in range(tries):
        share = min(attempt / 20, 1)
        varied = (other for other in others if rng.random() < share * (0.1 if other.group else 0.7))
        texts = calculator.complete({}) | {other.name: some_text(other, rng, edition) for other in varied}
        texts |= fixed or {}
        pair = [texts, texts | {field.name: some_text(field, rng, edition)}]
        if not field.applies(texts) or pair[0] == pair[1]:
            continue
        offered = True
        if attempt % 2 and "roll" in texts:
            pair = [calculator.rolled_out(each, RandomDice(attempt), edition) for each in pair]
        before, after = (outcome(calculator, each, edition) for each in pair)
        if before and after and before != after:
            return True
    return False if offered else None


@pytest.mark.parametrize("name", calculator_names())
def test_every_input_can_change_the_answer(name, edition):
    calculator = find_calculator(name)
    fields = [field for field in calculator.inputs if not isinstance(field, Rolls)]
    assert " ".join(field.name for field in fields if not matters(calculator, field, edition)) == ""
