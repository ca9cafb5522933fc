"""Calling a calculator from Python, with keywords for its inputs."""

from collections.abc import Mapping
from typing import Any

from ballistic.calculators.kit.calculator import Calculator, find_calculator
from ballistic.calculators.kit.inputs import as_text
from ballistic.core.edition import Edition
from ballistic.core.rulebook import load_edition
from ballistic.garage.car import Car
from ballistic.garage.link import link_code
from ballistic.garage.reading import checked


def texts_of(inputs: Mapping[str, object], edition: Edition) -> dict[str, str]:
    """Python's keywords and values, as the names and text of inputs."""
    texts = {}
    for keyword, value in inputs.items():
        text = link_code(checked(value, edition), edition) if isinstance(value, Car) else as_text(value)
        texts[keyword.replace("_", "-")] = text
    return texts


def calculate(name: str | Calculator, edition: Edition | None = None, **inputs: object) -> dict[str, Any]:
    """A calculator's numbers, with no widget: what `--json` prints, but with each exact value as a `Fraction`."""
    edition = edition or load_edition()
    calculator = find_calculator(name) if isinstance(name, str) else name
    given = texts_of(inputs, edition)
    for key, text in given.items():
        calculator.read(key, text, edition)
    texts = calculator.complete(given)
    return calculator.facts(texts, calculator.reply(texts, edition))
