import re
import subprocess
import sys

import pytest

from ballistic import load_edition
from ballistic.apps.referee.menu import CALCULATORS, OTHERS, TABLES
from ballistic.apps.screens import open_screen
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from tests.books import book_labels
from tests.support import ROOT


@pytest.fixture
def screen(edition):
    return referee(edition)


def referee(edition):
    return open_screen("referee", {}, ReaderState(edition, MemoryHost()))


def use(screen, name, **inputs):
    for event in [("open", name), *inputs.items()]:
        screen.handle(event[0].replace("_", "-"), str(event[1]))
        assert not screen.refusal
    return screen


def headline(screen):
    return re.search('"headline">(.*?)<', screen.html(live=True))[1]


def marked(screen):
    rows = re.findall('<tr aria-current="true">(.*?)</tr>', screen.html(live=True))
    return [re.sub("<.*?>", "", re.sub("</t[hd]>", "|", row)).rstrip("|") for row in rows]


def offered(screen):
    return re.findall('data-name="open" data-value="(.*?)"', screen.html(live=True))


@pytest.mark.parametrize("speed", [5, 30, 210])
def test_every_button_opens_on_an_answer_whose_rules_exist(screen, speed):
    use(screen, "distance", speed=speed)
    for name in (*CALCULATORS, *OTHERS, *TABLES):
        page = use(screen, name).html(live=True)
        assert page.count('role="status"') == 1
        assert "No answer" not in page, name
        assert ("<caption>" in page) >= (name in TABLES)
        assert {
            rule for rule in re.findall('data-rule="(.*?)"', page) if not rule.startswith("ruling-")
        } <= book_labels()


def test_the_other_calculators_are_a_second_tap_away(screen):
    assert "attack" in offered(screen) and "wounds" not in offered(screen)
    screen.handle("more", "true")
    assert "wounds" in offered(screen)
    assert "wounds" not in offered(use(screen, "wounds"))


def test_only_the_open_calculator_is_imported():
    code = (
        "import sys; from ballistic import load_edition; from ballistic.apps import screens;"
        "from ballistic.widgets import reader_state as reader, host;"
        "screens.open_screen('referee', {}, reader.ReaderState(load_edition(), host.MemoryHost())).html(True);"
        "print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert set(re.findall(r"ballistic\.calculators\.(\w+)", loaded)) == {"kit", "common", "speed"}
    assert "ballistic.calculators.common.tables" not in loaded


def test_a_table_is_opened_without_importing_whole_cars():
    code = "import sys, ballistic.apps.referee.lookups; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert "ballistic.calculators.common.tables" in loaded and "ballistic.garage.sheet" not in loaded


def test_a_calculator_keeps_its_inputs_and_dice(screen):
    use(screen, "maneuver", speed=60, angle=60, dice=1, roll=3)
    use(screen, "hazard", dice=4)
    assert "D6 · Failed by 1" in use(screen, "maneuver").html(live=True)


def test_speed_night_weather_and_drive_carry_over_even_past_a_calculator_without_them(screen):
    use(screen, "maneuver", speed=70, night="yes", weather="heavy-rain", drive=4)
    assert use(screen, "attack").form.texts["night"] == "yes"
    use(screen, "engine")
    texts = use(screen, "hazard", night="no").form.texts
    assert (texts["speed"], texts["weather"], texts["drive"]) == ("70", "heavy-rain", "4")
    assert use(screen, "maneuver").form.texts["night"] == "no"


def test_a_mistyped_speed_stays_where_it_was_typed(screen):
    use(screen, "distance", speed=90)
    use(screen, "maneuver", speed="fast")
    assert use(screen, "hazard").form.texts["speed"] == "90"


def test_inputs_that_only_share_a_name_do_not_carry_over(screen):
    use(screen, "dropped", feet=45)
    assert use(screen, "attack").form.texts["feet"] == "30"


def test_a_link_restores_the_open_one_and_what_it_carries(screen, edition):
    use(screen, "maneuver", speed=70, night="yes")
    use(screen, "engine", damage=5, roll="4,5")
    other = referee(edition)
    other.reader.follow(str(screen.reader.link({"referee": dict(screen.link())})))
    other.follow_link()
    assert other.html(live=True) == screen.html(live=True)
    texts = use(other, "hazard").form.texts
    assert (texts["speed"], texts["night"]) == ("70", "yes")


@pytest.mark.parametrize("link", ["referee.open=car", "referee.open=crash&referee.sped=9"])
def test_a_bad_link_is_refused_and_changes_nothing(screen, link):
    before = use(screen, "crash", speed=90).link()
    screen.reader.follow(link)
    screen.follow_link()
    assert screen.refusal.startswith("This link was not opened")
    assert screen.link() == before


@pytest.mark.parametrize(
    ("calculator", "inputs", "table", "row"),
    [
        ("distance", {"speed": 62}, "move-table", "60 mph|16|"),
        ("distance", {"speed": 60}, "speed-table", "51–60|+1|+2|60°|3d"),
        ("distance", {"speed": 61}, "speed-table", "61–70|+2|+4|40°|3d+3"),
        ("maneuver", {"angle": 60}, "bend-table", "46–60°|D4"),
        ("maneuver", {"angle": 180}, "bend-table", "Bootlegger's turn|D12"),
        ("braking", {"speed": 80, "new_speed": 40}, "braking-table", "36–45 mph|D6"),
        ("braking", {"speed": 80, "new_speed": 5}, "braking-table", "66–75 mph|Straight to Crash Table 1"),
        ("braking", {"speed": 80, "new_speed": 4}, "braking-table", "Over 75 mph|Not possible"),
        ("crash", {"roll": "1,4"}, "crash-table-1", "Moderate skid"),
        ("crash", {"table": 2, "roll": "1,2"}, "crash-table-2", "Minor fishtail"),
        ("regain", {"skid": "moderate-skid"}, "skid-table", "Moderate|15 ft"),
        ("hazard", {"kind": "collision", "damage": 9}, "hazard-table", "6–10|D5"),
        ("collision", {"weight": 4588}, "weight-table", "4,999 lb|×1.25"),
        ("attack", {"net_speed": 25}, "targeting-table", "Net speed 20–29 mph|−1"),
        ("engine", {"damage": 5, "roll": "4,5"}, "engine-table", "7|Scary noises"),
        ("dropped", {"feet": 25}, "dropped-table", "21–30 ft|D8"),
    ],
)
def test_a_table_marks_the_row_that_its_calculator_used(screen, calculator, inputs, table, row):
    assert use(screen, calculator, **inputs).form.reply().answer
    assert row in marked(use(screen, table))[0]


def test_a_table_with_nothing_to_look_up_marks_no_row(screen):
    assert marked(use(screen, "crash-table-1")) == []
    assert marked(use(screen, "targeting-table", net_speed=10)) == []


def test_tables_follow_a_switch(screen):
    use(screen, "speed-table", speed=60).handle("house-rule:bands", "higher")
    assert marked(screen) == ["60–69|+2|+4|40°|3d+3"]


def test_tables_follow_a_house_rule_file(tmp_path):
    (tmp_path / "club.yaml").write_text("format: 1\nname: Club\nspeed:\n  braking: {limit: 80}\n")
    screen = referee(load_edition(rules=tmp_path / "club.yaml"))
    assert marked(use(screen, "braking-table", shed=80)) == ["66–80 mph|Straight to Crash Table 1"]
