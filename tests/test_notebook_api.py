"""What a Jupyter user gets from `ballistic` itself."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction

import altair as alt
import pytest
from ipywidgets import Dropdown, IntSlider, VBox, Widget, link
from traitlets import TraitError

import ballistic
from ballistic import (
    Attempt,
    BallisticError,
    Chart,
    Conditions,
    Fight,
    Maneuver,
    RealDice,
    actions,
    calculate,
    calculator,
    charts_of,
    odds,
    plan_maneuver,
    roll_check,
    sample_car,
    sheet_of,
)
from ballistic.calculators.kit.calculator import calculator_names, find_calculator
from ballistic.show.live import CalculatorPanel
from ballistic.widgets.charts import CHARTS
from ballistic.widgets.jupyter import reader_for
from tests.support import ROOT, facts


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reader_for.cache_clear()


def typed(widget, *events):
    """As the widget's view reports them."""
    widget._handle_custom_msg({"batch": "view 1", "events": events}, [])


def test_every_name_loads_is_documented_and_costs_nothing_until_it_is_used():
    reference = (ROOT / "docs/api.md").read_text()
    assert set(re.findall(r"^\| `(\w+)", reference, re.MULTILINE)) >= set(ballistic.__all__)
    assert all(getattr(ballistic, name) for name in ballistic.__all__)
    code = "import sys, ballistic; print(*(name for name in sys.modules if name.startswith('ballistic')))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split() == ["ballistic"]
    with pytest.raises(ImportError):
        from ballistic import calculater  # noqa: F401


@pytest.mark.parametrize("name", calculator_names())
def test_each_input_is_a_trait_that_takes_its_own_value_and_value_is_what_json_prints(name):
    widget = calculator(name)
    traits = [field.name.replace("-", "_") for field in find_calculator(name).inputs]
    assert sorted(traits) == widget.inputs()
    assert not [trait for trait in traits if hasattr(CalculatorPanel, trait)]
    widget.enter(**{trait: getattr(widget, trait) for trait in traits})
    assert {**widget.value, "inputs": None} == {**facts(*name.split()), "inputs": None}


def test_a_slider_and_a_calculator_follow_each_other():
    slider, bend, heard = IntSlider(40, max=200), calculator("maneuver", kind="bend", angle=30, speed=20), []
    link((slider, "value"), (bend, "speed"))
    bend.observe(lambda change: heard.append((bend.speed, change.new["difficulty"])), "value")
    assert isinstance(bend, Widget) and VBox([slider, bend]).children[1] is bend
    # A 30° bend is D2, and the speed penalty counts double: 0 at 40 mph, and 1 at 60.
    assert (bend.speed, bend.value["difficulty"]) == (40, 2)
    slider.value = 60
    assert heard == [(60, 4)] and "D4" in repr(bend)
    typed(bend, ("speed", "35"))
    assert slider.value == 35


def test_half_typed_text_leaves_no_answer_and_the_last_good_trait():
    widget = calculator("distance", speed=45)
    typed(widget, ("speed", "4x"))
    assert (widget.speed, widget.value) == (45, None)


def test_keywords_win_over_earlier_widgets(edition):
    first = calculator("attack", weapon="mmg")
    first.enter(net_speed=50)
    typed(first, ("gunnery", "4"), ("house-rule:bands", "higher"))
    second = calculator("attack", weapon="autocannon")
    assert (second.weapon, second.net_speed, second.gunnery) == ("autocannon", 0, 2)
    typed(calculator("distance"), ("house-rule:speed-table", "true-travel"))
    strict = edition.with_switches({"natural-one": "misses"})
    assert calculator("attack", strict).value["needs"] == 2


@pytest.mark.parametrize(
    "mistake",
    [
        lambda widget: calculator("manuever"),
        lambda widget: calculator("maneuver", sped=100),
        lambda widget: calculator("maneuver", speed="fast"),
        lambda widget: calculator("car", budgt=1),
        lambda widget: calculator("fight", fight="typhoon"),
        lambda widget: calculate("maneuver", kind="swurve"),
        lambda widget: widget.enter(sped=100),
        lambda widget: widget.enter(dice=2, speed=-5),
        lambda widget: setattr(widget, "sped", 100),
        lambda widget: setattr(widget, "kind", "swurve"),
        lambda widget: setattr(widget, "roll", [7]),
    ],
)
def test_a_wrong_name_or_value_raises_and_changes_nothing(mistake):
    widget = calculator("maneuver", speed=60, dice=1)
    before = widget.value
    with pytest.raises(BallisticError):
        mistake(widget)
    assert widget.value == before and widget.dice == 1
    with pytest.raises(TraitError):
        widget.value = {}


def test_a_car_is_accepted_wherever_a_car_is(edition):
    mine = replace(sample_car("typhoon", edition), name="Mine")
    assert calculate("attack", car=mine)["needs"] == calculate("attack", car="typhoon")["needs"]
    widget, menu = calculator("attack", car=mine), Dropdown(options=["skeeter", "firebug"])
    assert widget.car == mine
    link((menu, "value"), (widget, "car"))
    menu.value = "firebug"
    assert widget.value["inputs"]["car"] == "firebug"
    assert "Mine" in repr(calculator("matchup", **{find_calculator("matchup").inputs[0].name: mine}))


def test_the_builders_car_is_read_and_set_without_overwriting_a_save(edition, tmp_path):
    skeeter, typhoon = sample_car("skeeter", edition), sample_car("typhoon", edition)
    builder, heard = calculator("car", car=skeeter, budget=20000), []
    builder.observe(lambda change: heard.append(change.new.name), "car")
    typed(builder, ("set:name", "Gnat"))
    assert builder.car == replace(skeeter, name="Gnat")
    builder.car = typhoon
    assert heard == ["Gnat", "Typhoon"] and "over budget" in builder.frame["html"]
    (saved,) = (tmp_path / "ballistic-saves/cars").iterdir()
    assert "Gnat" in saved.read_text()


def test_the_trackers_fight_is_read_and_set(edition):
    fight = Fight.new(edition).add("firebug", 25).add("typhoon", 25).do(actions.Start(), 2, 1)
    tracker = calculator("fight", fight=fight)
    typed(tracker, ("next", ""))
    assert tracker.fight.state.turn == "Typhoon"
    tracker.fight = fight
    assert "Firebug, 25 mph" in tracker.frame["html"]


def test_the_reference_example_runs():
    exec(re.search(r"```python(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)[1])


def test_calculate_gives_exact_numbers():
    # D6 with Drive 2 needs a 4, 5 or 6 on one die.
    assert calculate("maneuver", kind="bend", speed=60, angle=60, dice=1)["success"] == Fraction(1, 2)


def test_values_draw_themselves_keep_text_as_text_and_have_a_short_repr(edition):
    car = replace(sample_car("typhoon", edition), name="<b>Big</b>")
    plan = plan_maneuver(Maneuver("bend", 60), 60, 2, Conditions(), edition)
    fight = Fight.new(edition).add(car, 25).add("firebug", 25).do(actions.Start(), 2, 1)
    shot = actions.Shoot("Firebug", "mmg", target=car.name, side="front")
    shown = [
        (car, "&lt;b&gt;Big"),
        (sheet_of(car, edition), "¥29,455"),
        (plan, "D6"),
        (plan_maneuver(Maneuver("bend", 90), 120, 2, Conditions(), edition), "Not allowed"),
        (plan.check, "D6"),
        (roll_check(plan.check, Attempt(1, 2), RealDice(3), edition), "Failed"),
        (odds(2, lambda total: total > 7), "41.7%"),
        (odds(60, int), "<svg"),
        (shot.odds(fight.board), "Armor lost"),
        (fight, "100 of 100"),
        (Fight.new(edition), "no cars"),
    ]
    for value, text in shown:
        html = value._repr_html_()
        assert text in html and "<b>Big" not in html
        assert len(repr(value)) < 160


def test_a_car_with_a_part_from_a_house_rule_is_shown_as_text(edition):
    assert replace(sample_car("typhoon", edition), body="hovercraft")._repr_html_() is None


def test_charts_come_as_altair_objects_with_their_data_and_real_colors():
    (by_dice,) = charts_of(calculator("maneuver", kind="bend", speed=60, angle=60, dice=1))
    assert isinstance(by_dice, alt.LayerChart)
    assert [row["chance"] for row in by_dice.to_dict()["datasets"]["rows"]][:2] == [0, 0.5]
    assert len(charts_of(odds(1, int))) == len(charts_of(calculator("car", tab="power"))) == 1
    for name in CHARTS:
        assert "var(" not in json.dumps(charts_of(Chart(name, "Empty", []))[0].to_dict())


def test_an_effect_names_the_view_that_caused_it(monkeypatch):
    builder, sent = calculator("car"), []
    monkeypatch.setattr(type(builder), "send", lambda _, effect: sent.append(effect))
    typed(builder, ("download", ""))
    assert [effect["batch"] for effect in sent if "download" in effect] == ["view 1"]


def test_a_widget_works_out_its_first_answer_once():
    asked = []

    def solve(edition, speed):
        asked.append(speed)
        return ballistic.Answer(f"{speed} mph", "", {"speed": speed}, [])

    widget = calculator(ballistic.Calculator("own", "Own", (ballistic.Number("speed", "Speed", 10),), solve), speed=20)
    assert (widget.value["speed"], asked) == (20, [20])
