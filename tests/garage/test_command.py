import json
import shutil

import jsonschema
import pytest
import yaml

from tests.garage.conftest import CASES
from tests.support import command, facts, refusal, run

SKEETER, FIREBUG, VULTURE = (CASES / f"{name}.yaml" for name in ("skeeter", "firebug", "vulture"))
PLAIN = "format: 1\nbody: sedan\npowerplant: large\n"


def test_a_legal_car_gets_a_bill_that_adds_up():
    done = command("car", SKEETER)
    assert (done.status, done.err) == (0, "")
    assert done.out.splitlines()[0] == f"{SKEETER}: Skeeter: legal"
    *lines, total = (int(line.split()[0][1:].replace(",", "")) for line in done.out.splitlines() if "¥" in line)
    assert sum(lines) == total == 15125


@pytest.mark.parametrize(("budget", "status", "over"), [("15125", 0, 0), ("15124", 1, 1), ("¥15,000", 1, 125)])
def test_a_car_may_cost_its_whole_budget_and_no_more(budget, status, over):
    assert command("car", SKEETER, "--budget", budget).status == status
    printed = facts("car", SKEETER, "--budget", budget)
    assert (printed["over_budget"], printed["legal"]) == (over, True)


def test_every_entry_is_judged_and_counted():
    done = command("car", SKEETER, FIREBUG, "--budget", 15000, VULTURE)
    assert done.status == 1
    assert "Skeeter: legal, ¥125 OVER BUDGET" in done.out
    assert "Broken: At 3,896 lb, the car is 646 lb over its maximum and cannot move." in done.out
    assert done.out.endswith("3 cars: 1 passed, 1 illegal, 2 over budget.\n")
    assert [car["cost"] for car in facts("car", SKEETER, FIREBUG)["cars"]] == [15125, 13900]


def test_a_bad_file_does_not_hide_the_others(tmp_path):
    (bad := tmp_path / "bad.yaml").write_text(PLAIN.replace("sedan", "sedn"))
    done = command("car", bad, tmp_path / "missing.yaml", tmp_path, SKEETER, "--json")
    printed = json.loads(done.out)
    assert (done.status, [car["name"] for car in printed["cars"]], len(printed["faults"])) == (2, ["Skeeter"], 3)
    assert f'{bad}, line 2: body: unknown body "sedn"; did you mean "sedan"?' in done.err


def test_an_empty_garage_does_not_pass(tmp_path):
    (empty := tmp_path / "empty.yaml").write_text("format: 1\ngarage: []\n")
    assert command("car", empty).status == 2


def test_a_house_rule_changes_the_verdict():
    printed = facts("car", SKEETER, "--switch", "overweight=forbidden")
    assert (printed["legal"], printed["house_rules"]) == (False, {"overweight": "forbidden"})


@pytest.mark.parametrize("key", ["name", "chassis"])
@pytest.mark.parametrize("options", [[], ["--json"]])
def test_an_entrants_text_cannot_drive_the_terminal_or_forge_a_line(tmp_path, key, options):
    (car := tmp_path / "car.yaml").write_text(PLAIN + key + r': "\e[2J\x9b\u202e\nforged"')
    done = command("car", shutil.copy(car, tmp_path / "\x1b[31m.yaml"), *options)
    lines = (done.out + done.err).split("\n")
    assert any("forged" in line for line in lines)
    assert all(line.isprintable() and not line.startswith("forged") for line in lines)


@pytest.mark.parametrize(
    "arguments", [[], [SKEETER, "--schema"], [SKEETER, "--budget", "lots"], [SKEETER, "--budget=-1"]]
)
def test_a_bad_command_line_is_refused(arguments):
    assert "--" in refusal("car", *arguments)


def test_the_schema_accepts_a_car_and_refuses_an_unknown_part():
    validator = jsonschema.Draft202012Validator(json.loads(command("car", "--schema").out))
    car = yaml.safe_load(SKEETER.read_text())
    assert validator.is_valid(car)
    assert not validator.is_valid(car | {"body": "tank"})


def test_a_terminal_with_no_yen_sign_still_gets_the_bill(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = run("ballistic", "car", SKEETER)
    assert (done.returncode, done.stderr) == (0, "")
    assert "15,125" in done.stdout
