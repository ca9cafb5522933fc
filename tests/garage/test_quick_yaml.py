"""The short cut gives what the YAML reader gives, or nothing."""

import random
from dataclasses import replace

from ballistic.core.reader import read_yaml
from ballistic.garage.files import garage_yaml
from ballistic.garage.quick_yaml import quick_yaml
from ballistic.garage.samples import sample_car

NOTES = ["", "No", "It's: #1, é", "long words " * 30, "two\n\n- lines", '"', "1,500"]
SLIPS = [*" \n-:,#'\"[]{}|>&*!?\t\0é", "", "  ", "- ", ": ", ", ", "\n\n", "\n- ", "\n  ", "\nname: x\n", "\n---\n"]


def garage(edition):
    cars = [replace(sample_car(name, edition), notes=note) for name, note in zip(edition.cars, NOTES, strict=False)]
    return garage_yaml(cars, edition)


def test_a_downloaded_garage_takes_the_short_cut(edition):
    text = garage(edition)
    for source in text, "\ufeff" + text.replace("\n", "\r\n"):
        assert quick_yaml(source.encode(), "f").plain() == read_yaml(text, "f").plain()


def test_no_slip_of_the_hand_makes_the_two_readers_disagree(edition):
    dice, whole, taken = random.Random(1), garage(edition), 0
    for _ in range(600):
        text = whole
        for _ in range(dice.randint(1, 2)):
            at = dice.randrange(len(text))
            text = text[:at] + dice.choice(SLIPS) + text[at + dice.randint(0, 2) :]
        if node := quick_yaml(text.encode(), "f"):
            taken += 1
            assert node.plain() == read_yaml(text, "f").plain()
    assert taken > 100
