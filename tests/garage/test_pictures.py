"""The drawing, the power chart and the record sheet."""

import re
from dataclasses import replace
from html import unescape

import pytest

from ballistic.apps.printables.record_sheet import record_sheet
from ballistic.calculators.garage.car_plan import car_plan
from ballistic.calculators.garage.power_table import power_chart
from ballistic.garage.sheet import sheet_of
from ballistic.show import building


def text_of(html):
    return " ".join(unescape(re.sub("<.*?>", " ", html)).split())


def boxes_in(html):
    return sum(map(int, re.findall(r'style="width:(\d+)em"', html)))


@pytest.fixture(scope="module")
def grudge(edition):
    return sheet_of(building.our_car(edition), edition)


def test_the_tutorials_steps_buy_the_whole_car(grudge):
    steps = [building.step(name, grudge).text for name in ("body", "powerplant", "running gear", "armor", "weapons")]
    steps.append(building.step("accessories", grudge).text)
    assert steps[0].endswith("Spent: ¥3,500; Left: ¥11,500; Weight, lb: 3,025; Max, lb: 4,062")
    assert steps[-1].endswith("Spent: ¥14,970; Left: ¥30; Weight, lb: 3,833; Max, lb: 4,062")
    assert sum(int(cost.replace(",", "")) for cost in re.findall(r"\| ¥([\d,]+)", "".join(steps))) == 14970


def test_the_plan_shows_each_facing_and_where_weapons_point(case, edition):
    text = text_of(car_plan(sheet_of(case("typhoon"), edition), edition))
    assert "Front 100 HP · DV 3" in text
    assert "Rear 85 HP · DV 4 Composite · 7 layers" in text
    assert "Underbody No armor" in text
    assert "Fixed front: 6 × Light rocket" in text
    assert "Turret (roof), 360°: Auto-shotgun" in text


def test_facings_can_be_tapped_and_relabeled(grudge, edition):
    plan = car_plan(grudge, edition, tap="side", chosen="left", texts={"left": ["12 of 90"]})
    pressed = dict(re.findall(r'data-name="side" data-value="(\w+)".*?aria-pressed="(\w+)"', plan))
    assert pressed == dict.fromkeys(("front", "rear", "right", "underbody"), "false") | {"left": "true"}
    assert "Left 12 of 90 Right 90 HP" in text_of(plan)
    assert "tappable" not in car_plan(grudge, edition)


def test_the_chart_marks_the_cars_cell_unless_it_is_off_the_table(grudge, build, edition):
    def marked(sheet):
        return [(row["power"], row["from"], row["cell"]) for row in power_chart(sheet, edition).rows if "marked" in row]

    assert marked(grudge) == [(5000, 3000, "130/20")]
    assert marked(build(powerplant="micro", chassis="superheavy")) == [(1000, 4000, "X")]
    assert marked(build(powerplant="700ci", fuel=2000)) == []
    assert sum("cell" in row for row in power_chart(grudge, edition, whole=True).rows) == 17 * 7


def test_the_sheet_has_a_box_for_every_hit_point_and_use(grudge, edition):
    hull, tires, armor, engine, driver = 45, 4 * 12, 14 * 30, 14, 5
    weapons, oil = 10 + 3 * 5 + 10, 4
    assert boxes_in(record_sheet(grudge, edition)) == hull + tires + armor + engine + driver + weapons + oil


def test_the_sheet_lists_only_the_speeds_that_the_car_can_reach(grudge, edition):
    text = text_of(record_sheet(grudge, edition))
    assert "60 16 +1 +2 60°" in text
    assert "130 37 +14 +28 10° Moves are" in text
    assert "Major shunt D6" in text


def test_house_rules_are_named_and_change_the_numbers(case, edition):
    rules = edition.with_switches({"shunt": "harder-major", "bands": "higher", "overweight": "forbidden"})
    text = text_of(record_sheet(sheet_of(case("skeeter"), rules), rules))
    assert "Major shunt D9" in text
    assert "60 16 +2 +4 40°" in text
    assert "Overweight cars (An overweight car is illegal)" in text
    assert "Illegal: At 2,431 lb, the car is 181 lb over its maximum." in text


def test_a_name_stays_text(grudge, edition):
    name = "<img src=x onerror=alert(1)>"
    html = record_sheet(sheet_of(replace(grudge.car, name=name), edition), edition)
    assert "<img" not in html
    assert name in text_of(html)
