"""What damage does to a character."""

from functools import partial
from typing import Any

from ballistic.calculators.characters.people import body_inputs, described_person, harm_answer
from ballistic.calculators.common.inputs import only_for
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Choice, Flag, Rolls, Text
from ballistic.core.dice import DiceSum, RealDice
from ballistic.core.edition import Edition
from ballistic.crew.harm import Source, stun, wound


def _solve(edition: Edition, damage: DiceSum, kind: str, source: Source, roll: RealDice, **body: Any) -> Answer:
    person = described_person("The victim", body, edition)
    harm = partial(stun if kind == "stun" else wound, person, source=source, edition=edition)
    return harm_answer(person, damage, harm, roll, edition, driving=True)


CALCULATOR = Calculator(
    "wounds",
    "Wounds and stun",
    (
        Text(
            "damage",
            "Damage, as a number or dice",
            "2d",
            lambda text, _: DiceSum.parse(text),
            usual=lambda _: ("2", "4", "8", "1d", "2d", "3d"),
        ),
        Choice("kind", "Dealt as", "wounds", {"wounds": "Wounds", "stun": "Stun"}),
        Choice("source", "From", "shot", {"shot": "A weapon", "collision": "A collision", "fire": "Fire"}),
        Flag("nomex", "Nomex suit", when=only_for("source", "fire")),
        *body_inputs(),
        Rolls(),
    ),
    _solve,
)
