import pytest

from tests.support import facts, refusal


def ask(line):
    return facts("wild-talents", *line.split())


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("pool --dice 5 --difficulty 7", {"success": "1939/6250"}),
        ("pool --dice 4 --sets 2", {"success": "27/1000"}),
        ("pool --dice 3 --wiggle 1 --roll 0,0,4", {"set": {"width": 3, "height": 10}, "passed": True}),
        ("pool --dice 3 --difficulty 5 --roll 4,4,9", {"set": None, "passed": False}),
        ("builder --speed +2 --durability -1", {"quality": "high", "lar": 1, "har": 0, "speed_dice": 7}),
        ("builder --skill 10 --speed 2 --handling -1", {"speed_dice": 10, "handling_dice": 9}),
        ("pursuit --dice 5 --rival-dice 4", {"shrinks": "782093/2000000"}),
        ("pursuit --dice 2 --rival-dice 2 --rival-speed 1 --gap 4 --roll 3,3,3,3", {"gap": 5}),
        ("pursuit --kind race --dice 2 --rival-dice 2 --so-far 8 --roll 3,3,1,2", {"result": "first"}),
        ("force --dice 5 --rival-dice 4", {"lands": "21429103/40000000"}),
        ("force --dice 2 --rival-dice 5 --roll 6,6,1,1,1,7,7", {"landed": False}),
        ("force --dice 2 --rival-dice 3 --roll 6,6,1,1,1", {"location": "chassis", "killing": 2}),
        # Width 2 and Durability 1 in both kinds, and 4 Killing for the highway, whatever the set's Height.
        (
            "force --attack ram --speed highway --durability 1 --dice 2 --rival-dice 3 --roll 6,6,1,1,1",
            {"location": "outer-body", "target": {"shock": 3, "killing": 7}, "rammer": {"shock": 2, "killing": 6}},
        ),
        (
            "force --kind head-on --target-speed racetrack --dice 2 --rival-dice 0 --roll 6,6",
            {"location": "front-end", "killing": 10, "area_dice": 12},
        ),
        ("hit --height 5 --durability -2", {"boxes": {"wheel": {"shock": 0, "killing": 3}}}),
        ("hit --height 8 --roll 3,10", {"victim": 2, "location": 10, "shock": 4, "killing": 4}),
        (
            "collision --kind head-on --speed highway --target-speed city --durability 1",
            {"target": {"shock": 4, "killing": 10}, "rammer": {"shock": 3, "killing": 9}, "area_dice": 10},
        ),
        ("collision --speed parking-lot --unbelted --roll 7,7", {"area_damage": {"7": {"shock": 0, "killing": 2}}}),
    ],
)
def test_known_answers(line, expected):
    printed = ask(line)
    assert {key: printed[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("collision --speed warp", "parking-lot, city, highway, racetrack"),
        ("builder --speed 3", "-2, -1, 0, 1, 2"),
        ("builder --wheel-killing 4", "has 3 boxes"),
        ("pool --difficulty 11", "from 1 to 10"),
        ("pursuit --gap 5", "from 0 to 4"),
        ("hit --width 1", "from 2 to 10"),
    ],
)
def test_refusals_give_the_valid_choices(line, says):
    assert says in refusal("wild-talents", *line.split())
