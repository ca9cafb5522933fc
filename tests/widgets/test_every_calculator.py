"""What must hold for every declared calculator, whatever is done to it."""

import random
import re
from html import unescape

import pytest

from ballistic.apps.screens import open_screen
from ballistic.calculators.kit.calculator import calculator_names
from ballistic.calculators.kit.inputs import AnyCar, Choice, Flag, Number, Rolls
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.links import RULE, Link
from ballistic.widgets.reader_state import ReaderState
from tests.books import book_labels
from tests.support import command

MARKUP = '"><img src=x onerror=alert(1)>'


def play(screen, rng, field=None):
    """One thing that a reader might do: mostly sensible, sometimes not."""
    field = field or rng.choice([field for field in screen.calculator.inputs if field.applies(screen.texts)])
    if isinstance(field, Rolls):
        for key in rng.choices(["random", "random", "1", "6", "back", "clear"], k=4):
            screen.handle("roll:pad", key)
    elif isinstance(field, AnyCar):
        screen.handle(field.name, rng.choice(["", rng.choice(list(screen.reader.edition.cars))]))
    elif isinstance(field, Choice):
        screen.handle(field.name, rng.choice(list(field.options(screen.reader.edition))))
    elif isinstance(field, Flag):
        screen.handle(field.name, rng.choice(["yes", "no"]))
    elif isinstance(field, Number):
        usual = int(field.default or field.low) + rng.randint(-4, 4) * field.step
        screen.handle(field.name, str(rng.choice([field.low, field.high, *[max(field.low, usual)] * 10])))
    else:
        screen.handle(field.name, rng.choice([field.default, *field.usual(screen.reader.edition)]))


@pytest.mark.parametrize("name", calculator_names())
def test_random_use_always_answers_links_to_real_rules_and_survives_its_own_link(name, edition):
    rng, screen, rules = random.Random(name), open_screen(name, {}, ReaderState(edition, MemoryHost())), set()
    for _ in range(120):
        play(screen, rng)
        html = screen.html(live=True)
        assert html.count('role="status"') == 1
        rules.update(RULE.findall(html))
        reader = ReaderState(edition, MemoryHost())
        reader.follow(str(Link({screen.name: dict(screen.link())})))
        twin = open_screen(name, {}, reader)
        twin.follow_link()
        assert str(twin) == str(screen)
    assert rules <= book_labels() | {f"ruling-{ruling}" for ruling in edition.rulings}


@pytest.mark.parametrize("name", calculator_names())
def test_typed_markup_stays_text_and_is_refused_or_quoted(name, edition):
    for field in open_screen(name, {}, ReaderState(edition, MemoryHost())).calculator.inputs:
        screen = open_screen(name, {}, ReaderState(edition, MemoryHost()))
        screen.handle(field.name, MARKUP)
        html = screen.html(live=True)
        assert "<img" not in html
        assert not field.applies(screen.texts) or "<img" in unescape(html)


@pytest.mark.parametrize("name", calculator_names())
def test_every_input_is_an_option_of_the_subcommand(name, edition):
    options = set(re.findall(r"--([\w-]+)", command(*name.split(), "--help").out))
    assert {
        field.name for field in open_screen(name, {}, ReaderState(edition, MemoryHost())).calculator.inputs
    } <= options


@pytest.mark.parametrize(
    ("name", "inputs"),
    [
        ("trouble", {"car": "cutthroat", "trouble": "transmission", "turn": "1"}),
        ("trouble", {"car": "tyrant", "trouble": "transmission", "turn": "1"}),
        ("wreck", {"car": "cutthroat", "damage": "200", "roll": "2"}),
        ("collision", {"speed": "60", "other-speed": "0", "other-weight": "6000", "roll": "1,2,3"}),
        ("attack", {"armor": "2 steel"}),
        ("evasion", {}),
    ],
)
def test_a_switch_that_changes_an_answer_is_offered_beside_it(name, inputs, edition):
    screen = open_screen(name, inputs, ReaderState(edition, MemoryHost()))
    switches = {key: ruling.switch.choices for key, ruling in edition.rulings.items() if ruling.switch}
    changing = {
        key
        for key, choices in switches.items()
        for choice in choices
        if str(screen.calculator.reply(screen.texts, edition.with_switches({key: choice})).answer)
        != str(screen.reply().answer)
    }
    assert set() < changing <= set(screen.calculator.switches)
