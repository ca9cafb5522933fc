import re
from pathlib import Path

from ballistic import calculators
from ballistic.calculators.kit.calculator import calculator_names, find_calculator


def test_every_calculator_that_is_declared_is_listed():
    declared = {
        (f"{path.parent.name}.{path.stem}", name.lower().replace("_", "-"))
        for path in Path(calculators.__file__).parent.glob("*/*.py")
        for name in re.findall(r"^(\w+) = Calculator\(", path.read_text("utf-8"), re.M)
    }
    assert declared == {(module, name) for module, names in calculators.MODULES.items() for name in names}


def test_each_name_finds_the_calculator_of_that_name():
    assert [find_calculator(name).name for name in calculator_names()] == calculator_names()
