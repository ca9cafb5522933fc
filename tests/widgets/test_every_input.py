"""An input that is offered is never ignored."""

import random
from dataclasses import replace
from itertools import repeat

import pytest

from ballistic.calculators.kit.answer import Folded
from ballistic.calculators.kit.calculator import calculator_names, find_calculator
from ballistic.calculators.kit.inputs import AnyCar, Choice, Flag, Number, Rolls
from ballistic.core.dice import RandomDice

TRIES = 300
# Values for boxes that suggest none.
TYPED = {
    "armor": "2 steel",
    "other-armor": "2 steel",
    "wheelguards": "1 steel",
    "windows": "1 alloy",
    "find": "gun",
    "prices": "20000, 30000",
    "damage": "3d",
    "drivers": "Ada 1, Bo 2",
    "firer": "10,10,0,20",
    "target": "10,90,0,20",
}
# Inputs that matter too seldom for chance to find: the others' values that make them matter, and then their own.
RARE = {
    "attack counter-attack": "aim=tire mount=turret counter-attack=yes",
    "attack tire": "aim=tire mount=turret gunnery=6 tire=rear-left",
    "attack wheelguards": "aim=tire mount=turret wheelguards=steel",
    "attack windows": "aim=driver mount=turret windows=alloy",
    "attack dice": "facing=left shots=1 dice=0",
    "collision other-off-road-suspension": "terrain=dirt other-speed=60 other-off-road-suspension=yes",
    "dropped off-road-suspension": "load=oil terrain=dirt off-road-suspension=yes",
    "attack decoyed": "weapon=light-rocket guidance=heat-seeking decoyed=yes",
    "attack component-armor": "aim=item mount=turret component-armor=2",
    "attack item": "aim=item mount=turret item=autocannon",
    "attack target-night-vision": "facing=left shots=1 target-speed=70 night=yes target-night-vision=yes",
    "attack target-off-road-suspension": "facing=left shots=1 terrain=dirt target-off-road-suspension=yes",
    "collision shunt": "kind=sideswipe shunt=30",
    "collision armed": "car=hannibal armed=yes",
    "collision other-armed": "kind=head-on other-car=hannibal other-armed=yes",
    "collision other-weight": "kind=head-on other-weight=9000",
    "collision other-night-vision": "night=yes other-speed=60 other-night-vision=yes",
    "crash underbody-layers": "dice=3 speed=120 tires=0 underbody-layers=9",
    "crash half-hp": "dice=3 speed=120 side-layers=4 half-hp=yes",
    "crash leading": "dice=3 speed=120 tires=9 leading=left",
    "ditch night-vision": "speed=70 night=yes night-vision=yes",
    "settle car": "tires=1 car=skeeter",
    "settle used": "car=firebug used=mmg",
    "settle lost": "car=firebug lost=mmg",
    "on-foot weight": "deed=carry weight=500",
    "trouble sparks": "trouble=fuel-system turn=3 sparks=1",
    "dark-future turn vehicle": "taken=4 vehicle=interceptor",
    "dark-future turn cap": "vehicle=other taken=5 cap=6",
    "dark-future turn taken": "taken=4",
    "aberrant ram rammer-levels": "rammer=other connected=yes rammer-levels=2",
}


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
    return rng.choice([field.default, *field.usual(edition), TYPED.get(field.name, field.default)])


def outcome(calculator, texts, edition):
    """The answer, less the lines that repeat folded inputs whether or not they count. None if an input is refused."""
    answer = calculator.reply(texts, edition).answer
    if not answer:
        return None
    working = [line for line in answer.working if not isinstance(line, Folded)]
    return replace(answer, working=working, picture=answer.picture and answer.picture())


def pairs(calculator, field, edition):
    """Inputs that differ only in this one, starting near the defaults."""
    plain = calculator.complete({})
    if rare := RARE.get(f"{calculator.name} {field.name}"):
        texts = plain | dict(setting.split("=") for setting in rare.split())
        yield from repeat((texts, texts | {field.name: field.default}), TRIES)
        return
    rng = random.Random(field.name)
    others = [other for other in calculator.inputs if other is not field and not isinstance(other, Rolls)]
    for attempt in range(TRIES):
        share = min(attempt / 20, 1)
        varied = (other for other in others if rng.random() < share * (0.1 if other.group else 0.7))
        texts = plain | {other.name: some_text(other, rng, edition) for other in varied}
        yield texts, texts | {field.name: some_text(field, rng, edition)}


def matters(calculator, field, edition):
    """Whether some setting of the other inputs, with some dice or none, lets this one change the outcome."""
    for attempt, pair in enumerate(pairs(calculator, field, edition)):
        if pair[0] == pair[1] or not field.applies(pair[0]):
            continue
        if attempt % 2 and "roll" in pair[0]:
            pair = [calculator.rolled_out(texts, RandomDice(attempt), edition) for texts in pair]
        before, after = (outcome(calculator, texts, edition) for texts in pair)
        # A rare case may be one that the input makes illegal. A random one may be merely out of range.
        if before != after and ((before and after) or f"{calculator.name} {field.name}" in RARE):
            return True
    return False


@pytest.mark.parametrize("name", calculator_names())
def test_every_input_can_change_the_answer(name, edition):
    calculator = find_calculator(name)
    fields = [field for field in calculator.inputs if not isinstance(field, Rolls)]
    ignored = [field.name for field in fields if not matters(calculator, field, edition)]
    assert not ignored, f"{name} ignores {ignored}; if one counts only in a rare case, add that case to RARE"
