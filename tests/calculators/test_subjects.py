import re
from pathlib import Path

from ballistic import calculators


def test_every_module_with_a_calculator_is_listed():
    modules = Path(calculators.__file__).parent.glob("*/*.py")
    declared = {
        (path.parent.name, path.stem) for path in modules if re.search(r"^CALCULATOR\b", path.read_text("utf-8"), re.M)
    }
    listed = {(subject, module) for subject, names in calculators.SUBJECTS.items() for module in names}
    assert declared == listed
