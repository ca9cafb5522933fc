import pytest

from ballistic.apps.builder.report import totals
from ballistic.apps.printables.record_sheet import record_sheet
from tests.support import command

ACE = "{skills: {gunnery: 9}}"


def test_the_builder_and_the_record_sheet_mention_warnings(build, edition):
    sheet = build(crew=ACE)
    assert totals(sheet, None, edition)[2].startswith("Legal, with 2 warnings")
    assert "Gunnery 9, but a new character" in record_sheet(sheet, edition)
    assert "warning" not in totals(build(), None, edition)[2]


def test_the_command_heads_a_car_with_its_warnings_and_still_passes_it(tmp_path):
    file = tmp_path / "ace.yaml"
    file.write_text(f"format: 1\nbody: sedan\npowerplant: large\ncrew: {ACE}")
    assert command("car", str(file)).out.splitlines()[0].endswith(": legal, with 2 warnings")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"interior": "{item: ecm, armor: 1}"}, "in the interior, so its armor counts only"),
        ({"cargo": "{item: light-rocket, insulated: true}"}, "in the cargo zone, so its insulation counts only"),
        ({"exterior": "{item: lmg, rof: 6, ammo: {item: 9, in: engine-bay, armor: 1}}"}, "ammunition of the LMG6"),
    ],
)
def test_protection_that_no_fight_can_test_is_warned_of(build, keys, words):
    sheet = build(**keys)
    (warning,) = sheet.warnings
    assert sheet.legal
    assert words in warning.text


def test_protection_on_the_powerplant_or_the_exterior_is_not_warned_of(build):
    gun = "{item: lmg, rof: 6, armor: 1, ammo: {item: 9, insulated: true}}"
    assert build(powerplant="{item: large, armor: 1, insulated: true}", exterior=gun).warnings == ()
