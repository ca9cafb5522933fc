import pytest

from tests.support import command, facts


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("--speed 60", {"inches": 16, "centimeters": "1016/25"}),
        ("--speed 60 --scale 1:43", {"inches": "1024/43"}),
        ("--speed 60mph --scale 87", {"inches": "1024/87"}),
        ("--speed 60 --switch speed-table=true-travel", {"inches": 33}),
        ("--feet 10 --scale 1/24", {"inches": 5}),
        ("--inches 2.5 --scale 1/25", {"feet": 5}),
    ],
)
def test_distances(arguments, expected):
    printed = facts("distance", *arguments.split())
    assert {key: printed[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--speed -5", "Speed: must be from 0 to 1,000 mph, not -5"),
        ("--speed 1001", "Speed: must be from 0 to 1,000 mph, not 1001"),
        ("--speed abc", 'Speed: "abc" is not a number'),
        ("--scale 1/0", "Scale must be from 1/1 to 1/10000, not 1/0"),
        ("--speed 5 --feet 5", "give only one of speed and feet"),
    ],
)
def test_bad_input_gets_one_clear_message(arguments, message):
    done = command("distance", *arguments.split())
    assert (done.status, done.out, done.err) == (2, "", f"{message}\n")


def test_a_person_gets_the_answer_its_working_and_the_inputs_it_rests_on():
    lines = command("distance", "--speed", "45").out.splitlines()
    assert lines[0] == "13 in · 33 cm"
    assert "  45 mph rounds up to 50 mph." in lines
    assert lines[-1] == "Inputs: --convert speed --speed 45 --scale 1/64"


def test_a_mistyped_command_gets_the_nearest_one():
    done = command("distanse")
    assert (done.status, done.err) == (2, 'unknown command "distanse"; did you mean "distance"?\n')
