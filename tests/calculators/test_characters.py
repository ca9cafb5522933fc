import pytest

from ballistic.calculators.kit.calculator import find_calculator
from tests.support import facts, refusal


def test_wounds_gives_odds_and_then_the_result():
    # 2d: 4 or less leaves 1 HP or more, and 11 or more kills.
    assert facts("wounds", "--damage", "2d")["odds"] == {"fine": "1/6", "dying": "3/4", "dead": "1/12"}
    hit = facts("wounds", "--damage", "2d", "--armor", "body-armor", "--taken", 2, "--roll", "3,4")
    assert (hit["state"], hit["hp"], hit["armor_hp"]) == ("fine", 1, 0)
    assert facts("wounds", "--damage", 9, "--source", "fire", "--nomex")["hp"] == 1
    assert facts("wounds", "--damage", 3, "--kind", "stun", "--stun-taken", 2)["state"] == "stunned"
    assert facts("wounds", "--damage", "1d-3", "--roll", 1)["hp"] == 5


def test_first_aid():
    assert facts("first-aid", "--hp", -3, "--skill", 3)["success"] == "13/18"
    assert facts("first-aid", "--hp", -4, "--skill", 1, "--kit", "trauma-kit", "--roll", "4,5")["margin"] == 0
    assert "dead" in refusal("first-aid", "--hp", -6)
    assert "First Aid 1" in refusal("first-aid", "--skill", 0)


@pytest.mark.parametrize(
    ("job", "part", "difficulty", "success"),
    [
        ("salvage", "lmg", 2, 1),
        ("install", "ejection-seat", 16, 0),
        ("salvage", "sunroof", 5, "35/36"),
        ("salvage", "midsize", None, 0),
    ],
)
def test_repair_reads_a_parts_own_difficulty(job, part, difficulty, success):
    answer = facts("repair", "--job", job, "--part", part, "--skill", 2)
    assert (answer["difficulty"], answer["success"]) == (difficulty, success)


def test_anyone_can_unload_ammunition(edition):
    options = find_calculator("repair").input("part").options(edition)
    part = next(key for key, label in options.items() if label.startswith("Ammunition:"))
    assert facts("repair", "--job", "salvage", "--part", part, "--skill", 0)["automatic"]


def test_a_typed_difficulty_is_a_repair():
    assert facts("repair", "--difficulty", 14, "--skill", 2, "--glasses")["success"] == "1/6"


def test_takeover():
    # Rating 3 - 4 leaves one die at -1, so Drive 2 needs a 6.
    assert facts("takeover", "--speed", 30, "--handling", 3)["success"] == "1/6"
    assert facts("takeover", "--speed", 60, "--handling", 6, "--roll", "3,3")["margin"] == 0
    assert "only 2 handling dice" in refusal("takeover", "--handling", 6, "--dice", 3)


@pytest.mark.parametrize(
    ("options", "key", "value"),
    [
        ("exit --speed 65 --helmet", "hp", 2),
        ("enter --speed 5", "allowed", False),
        ("enter --speed 5 --from-roof", "allowed", True),
        ("enter --speed 0", "allowed", True),
        ("run --feet 31", "turns", 4),
        ("unarmed --skill 1", "odds", {"fine": "1/2", "unconscious": "1/2"}),
        ("eject --glide 600", "turns", 3),
        ("eject --glide 3001", "turns", None),
        ("carry --bulk 7", "allowed", False),
        ("carry --bulk 12 --pack backpack", "allowed", True),
        ("carry --bulk 1 --weight 51 --pack backpack", "allowed", False),
    ],
)
def test_on_foot(options, key, value):
    assert facts("on-foot", "--deed", *options.split())[key] == value
