"""What calculators are declared with."""

from ballistic.calculators.kit.answer import Answer, Chart, Line, Sum, bar
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import AnyCar, Choice, Flag, Input, Number, Rolls, Several, Text, Texts

__all__ = [
    "Answer",
    "AnyCar",
    "Calculator",
    "Chart",
    "Choice",
    "Flag",
    "Input",
    "Line",
    "Number",
    "Rolls",
    "Several",
    "Sum",
    "Text",
    "Texts",
    "bar",
]
