"""A silly figure in a house-rule file or in `data/` is refused with its place, or else the calculators cope with it."""

import base64
import dataclasses
import random
import re
import shutil
import signal
from collections import defaultdict
from contextlib import suppress
from fractions import Fraction

import pytest

from ballistic import BallisticError, load_edition
from ballistic.apps.printables.printer import SHEETS
from ballistic.apps.screens import open_screen
from ballistic.calculators.kit.calculator import calculator_names
from ballistic.core.dice import DiceSum
from ballistic.core.edition import SECTIONS
from ballistic.core.errors import FileError
from ballistic.core.lookup import Index
from ballistic.core.names import slug
from ballistic.core.nodes import node_of
from ballistic.core.overlay import apply_overlay
from ballistic.core.structure import fields_of
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.panel import Panel
from ballistic.widgets.reader_state import ReaderState
from tests.support import ROOT, edit
from tests.widgets.test_every_calculator import play

HUGE = "1000000000"
SILLY = {int: ["0", "-7", HUGE], Fraction: ["0", "-7", HUGE], DiceSum: ["-7", "1d+999999"], str: ["nonesuch"]}
PATIENCE = 10


def with_value(path, value, edition):
    for key in reversed(path.split(".")):
        value = {key: value}
    return apply_overlay(node_of({"format": "1", "name": "Silly", **value}, "club.yaml"), edition)


def opened(name, inputs, edition):
    return open_screen(name, inputs, ReaderState(edition, MemoryHost()))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("turn.seconds", "0", "1 or more"),
        ("money.places", [], "at least one"),
        ("maneuvers.kinds.t-stop.stops-by", "50", 'unknown id "50"'),
        ("combat.wrecks.junk-debris", "-7", "0 or more"),
        ("catalogue.motors.small.hp-bonus", HUGE, "1,000 or less"),
        ("catalogue.treatments.fireproof.blast-factor", HUGE, "100 or less"),
        ("catalogue.loads.oil.crash-tables", ["1"], "each of a die's 6 faces"),
        ("characters.on-foot.deeds.exit.action", "full-trun", 'did you mean "full-turn"'),
        ("wild-talents.chase.escape", "1000", "30 or less"),
    ],
)
def test_a_house_rule_that_would_break_a_calculator_is_refused(edition, path, value, cause):
    with pytest.raises(FileError, match=f"club.yaml: {path.rpartition('.')[0]}.*{cause}"):
        with_value(path, value, edition)


@pytest.mark.parametrize(
    ("file", "row", "cause"),
    [
        ("characters", "exit", '"exit"'),
        ("hazards", "heavy-rain", "targeting.weather"),
        ("aberrant", "destroyed", "none"),
    ],
)
def test_a_row_that_the_rules_rely_on_cannot_be_deleted(tmp_path, file, row, cause):
    path = shutil.copytree(ROOT / "data", tmp_path / "data") / f"{file}.yaml"
    (tmp_path / "_config.yml").touch()
    edit(path, re.search(f"\n +{row}: {{.*", path.read_text())[0], "")
    with pytest.raises(FileError, match=rf"data/.*yaml, line \d+: .*{cause}"):
        load_edition(tmp_path)


def test_the_rulings_page_refuses_a_file_that_breaks_the_books_cars(edition):
    screen, file = opened("house-rules", {}, edition), b"format: 1\nname: Bus\ncatalogue: {starter: {format: 1}}"
    screen.handle("file", f"{base64.b64encode(file).decode()}:club.yaml")
    assert screen.refusal.startswith("club.yaml, line 3: starter")
    assert screen.reader.host.stored == {}


def test_a_sheet_that_house_rules_put_out_of_range_says_why(edition, capsys):
    rockets = with_value("catalogue.chassis.medium.top-speed", "2000", edition)
    html = Panel(opened("sheet-tour", {"car": "firebug"}, rockets)).frame["html"]
    assert "Check your house rules: speed must be from 0 to 1,000" in html
    assert capsys.readouterr().err == ""


def test_a_token_of_no_size_is_not_printed(edition):
    none = with_value("combat.wrecks.junk-debris", "0", edition)
    assert not re.search(r"\b0 square ft", opened("printables", {"sheet": "hazards"}, none).html(live=True))


def records(value, path):
    """Every dataclass in a table, with its path."""
    if dataclasses.is_dataclass(value) and not hasattr(value, "parse"):
        yield path, value
        rows = ((key, getattr(value, name)) for key, (name, _, _) in fields_of(type(value)).items())
    else:
        rows = value.items() if isinstance(value, Index) else enumerate(value, 1) if isinstance(value, tuple) else ()
    for key, row in rows:
        yield from records(row, f"{path}.{key}")


def uses(edition):
    yield from (("printables", {"sheet": sheet}) for sheet in SHEETS)
    yield from (("sheet-tour", {"car": car}) for car in edition.cars)
    for name in calculator_names():
        screen, rng = opened(name, {}, edition), random.Random(name)
        for _ in range(8):
            yield name, dict(screen.texts)
            for _ in range(3):
                play(screen, rng)


def readers(edition, monkeypatch):
    """For each kind of field, the places where it was read, its value there, and the use that read it."""
    tables = (name for name in SECTIONS if name not in ("cars", "rulings", "glossary", "about"))
    found = {id(row): (path, row) for name in tables for path, row in records(getattr(edition, name), slug(name))}
    read, all_uses, fields = {}, list(uses(edition)), defaultdict(list)

    def noted(row, name):
        return read.setdefault((id(row), name), object.__getattribute__(row, name))

    with monkeypatch.context() as patch:
        for kind in {type(row) for _, row in found.values()}:
            patch.setattr(kind, "__getattribute__", noted, raising=False)
        for use in all_uses:
            read.clear()
            opened(*use, edition.with_sections({})).html(live=False)
            for (row_id, name), value in list(read.items()):
                if row_id in found and not name.startswith("_"):
                    path, row = found[row_id]
                    fields[type(row), name].append((f"{path}.{slug(name.rstrip('_'))}", value, use))
    return fields.values()


@pytest.fixture
def impatient():
    """A long sum raises, once a test has set the timer."""
    usual = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail(f"still working after {PATIENCE} seconds"))
    yield
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    signal.signal(signal.SIGVTALRM, usual)


@pytest.mark.slow
def test_any_field_made_silly_is_refused_or_works_wherever_it_is_read(edition, monkeypatch, impatient):
    tried = 0
    for places in readers(edition, monkeypatch):
        for path, old, use in random.sample(places, min(len(places), 3)):
            for value in [None, *([[]] if isinstance(old, tuple) else SILLY.get(type(old), []))]:
                print(path, value, use)
                signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
                with suppress(BallisticError):
                    opened(*use, with_value(path, value, edition)).html(live=False)
                    tried += 1
    assert tried > 1000
