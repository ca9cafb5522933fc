"""No answer rests on an input that is folded out of sight."""

import re
from html import unescape

import pytest

from ballistic.apps.screens import open_screen
from ballistic.calculators.kit.calculator import calculator_names, find_calculator
from ballistic.calculators.kit.inputs import Choice, Flag, Number
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from tests.support import facts

WITH_FOLDS = [name for name in calculator_names() if any(field.group for field in find_calculator(name).inputs)]


def shown(edition, name, inputs):
    """The text of the folds' summaries, and of the working if there is an answer."""
    screen = open_screen(name, inputs, ReaderState(edition, MemoryHost()))
    html = screen.html(live=True)
    parts = (" ".join(re.findall(part, html)) for part in ("<summary>.*?</summary>", '<ul class="working">.*?</ul>'))
    summaries, working = (unescape(re.sub("<.*?>", "", part)) for part in parts)
    return summaries, working if screen.reply().answer else None


def unusual(field, edition):
    """A value that is not the plain one, and the words that must show for it."""
    if isinstance(field, Flag):
        return "yes", field.label
    if isinstance(field, Number):
        value = next(n for n in (field.low, field.low + 1) if str(n) != field.default)
        return str(value), f"{field.label}: {value:,}".replace(": -", ": −")
    if isinstance(field, Choice):
        key, label = next(pair for pair in field.options(edition).items() if pair[0] != field.default)
        return key, f"{field.label}: {label}"
    return "7", f"{field.label}: 7"


@pytest.mark.parametrize("name", WITH_FOLDS)
def test_a_folded_input_off_its_plain_value_shows_in_the_summary_and_the_working(name, edition):
    calculator = find_calculator(name)
    for field in calculator.inputs:
        if field.group and field.applies(calculator.complete({})):
            text, words = unusual(field, edition)
            summaries, working = shown(edition, name, {field.name: text})
            assert words in summaries
            assert working is None or words in working


@pytest.mark.parametrize("inputs", [{}, {"feet": "30 ft", "night": "No", "weather": "Clear"}, {"tire": "rear-left"}])
def test_plain_values_however_typed_and_inputs_not_in_use_are_left_unsaid(inputs, edition):
    summaries, working = shown(edition, "attack", inputs)
    assert ":" not in summaries
    assert "(under" not in working


def test_the_command_line_gives_the_same_working():
    assert facts("attack", "--linked", "2")["working"][0].endswith(": 2 (under “Ammunition, links and mount”)")
