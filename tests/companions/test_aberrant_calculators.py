import pytest

from ballistic.apps.screens import open_screen
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from tests.support import facts, refusal


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "ram --rammer main-battle-tank --target compact-car --speed 80",
            {"to_target": "37B[12]", "to_rammer": "18B[6]"},
        ),
        ("ram --connected --roll =13", {"target_loss": 12, "rammer_loss": 0}),
        # Skill 7 less the tank's Maneuver is four dice, of which two must succeed.
        ("ram --roll 7,1,2,10,=13", {"landed": True, "target_loss": 12}),
        ("ram --roll 7,1,2,6", {"landed": False, "target_loss": 0, "next_roll": None}),
        ("ram --against 2 --roll =3", {"connects": "16/625", "landed": False}),
        ("ram --target-scale 1 --armor 6", {"to_target": "37B[12]", "to_rammer": "18B[6]"}),
        # The original's tank and car, both typed in.
        (
            "ram --rammer-scale 3 --rammer-armor 25 --safe-speed 50 --target-scale 1 --armor 6",
            {"to_target": "37B[12]", "to_rammer": "18B[6]"},
        ),
        ("ram --rammer-scale 3 --rammer-armor 25 --safe-speed 80 --target-scale 1", {"to_target": "27B[12]"}),
        ("ram --skill 1 --maneuver 1", {"connects": "4/25"}),
        # 10 × 3 for Scale, 12 for Armor and 5 for velocity. Ten successes and 12 adds are not halved for a person.
        (
            "ram --target person --connected --roll =10",
            {"to_target": "47B[12]", "to_rammer": "15B[2]", "target_loss": 22},
        ),
        ("roll --dice 6 --difficulty 1", {"success": "2396/3125"}),
        ("roll --dice 2 --reroll --roll 10,3,7", {"successes": 2, "passed": True}),
        ("reduce --dice 95 --roll =6", {"successes": 32, "dice": 15, "total": 38}),
        ("reduce --dice 95 --reroll", {"successes": 36, "dice": 15}),
        ("attack --scale 3 --target-scale 0 --dice 8", {"hit": "267424/390625"}),
        # Six successes are two, so one extra adds three dice: 15 + 3 - 4 to roll.
        ("attack --roll =6,=14", {"loss": 14}),
        ("attack --dodge-dice 2 --roll =5,=1", {"landed": False}),
        ("attack --attacker ucav --target ucav --dice 0", {"hit": "98/125"}),
        ("attack --attacker ucav --target ucav --dice 0 --missile", {"hit": "8/125"}),
        ("condition --levels 25 --lost 19", {"state": "critical", "maneuver": 4, "hours": 152}),
        ("condition --vehicle compact-car --lost 6 --max-speed", {"maneuver": 2, "other_rolls": 1}),
    ],
)
def test_known_answers(line, expected):
    printed = facts("aberrant", *line.split())
    assert {key: printed[key] for key in expected} == expected


def test_an_unknown_vehicle_is_refused_with_every_choice(edition):
    said = refusal("aberrant", "ram", "--rammer", "zeppelin")
    assert all(name in said for name in edition.aberrant.vehicles)


def test_a_scale_off_the_table_is_refused_with_the_range():
    assert "from 0 to 10" in refusal("aberrant", "attack", "--scale", "11")


@pytest.mark.parametrize(("levels", "spans"), [(1, "Disabled: 1. Destroyed: 2+."), (1000, "Critical: 751–999.")])
def test_the_health_track_is_drawn_for_any_size(levels, spans, edition):
    screen = open_screen("aberrant condition", {"levels": str(levels)}, ReaderState(edition, MemoryHost()))
    assert spans in screen.html(live=True)
