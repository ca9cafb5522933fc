"""Command lines whose answers were computed separately from the sources and rulings."""

import json
from pathlib import Path

import pytest

from tests.support import facts

FOLDER = Path(__file__).parent / "cases"
CASES = json.loads((FOLDER / "cases.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(case["args"]))
def test_case(case, monkeypatch):
    monkeypatch.chdir(FOLDER)
    printed = facts(*case["args"])
    assert {key: printed[key] for key in case["expect"]} == case["expect"]
