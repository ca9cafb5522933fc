"""Input at and past each limit, in a process that may have only a little time and memory."""

import base64
import json
import resource
import subprocess
import sys
import zlib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ballistic import BallisticError
from ballistic.apps.screens import open_screen
from ballistic.fight.fight import Fight
from ballistic.fight.files import checksum, fight_json
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState

CAR = "format: 1\nbody: sedan\npowerplant: large\n"
RULES = "format: 1\nname: Big\n"
ALIASES = "notes: [&a0 xxxxxxxxxx, " + "".join(f"&a{n} [{f'*a{n - 1}, ' * 9}], " for n in range(1, 15)) + "]"


def link_to(source):
    return "1." + base64.urlsafe_b64encode(zlib.compress(source, 9)).decode().rstrip("=")


def capped():
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
    resource.setrlimit(resource.RLIMIT_DATA, (300 * 2**20, 300 * 2**20))


def ending(status, folder, *arguments):
    command = [sys.executable, "-m", "ballistic", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, preexec_fn=capped)
    assert (done.returncode, "Traceback" in done.stderr) == (status, False), done.stderr[-500:]
    return done.stdout + done.stderr


@pytest.mark.parametrize(
    ("arguments", "text", "limit"),
    [
        ("car file", CAR + "notes: " + "x" * 2**18, "256 KB"),
        ("car file", CAR + ALIASES, "256 KB"),
        ("car file", CAR + "notes: " + "[" * 21 + "]" * 21, "limit of 20"),
        ("car file", CAR + "exterior: 501 light-rocket", "500"),
        ("car file", CAR + "exterior: 999999999 light-rocket", "500"),
        ("car /dev/zero", "", "256 KB"),
        ("distance --rules file", RULES + "notes: " + "x" * 2**18, "256 KB"),
        ("distance --rules file", RULES + ALIASES, "256 KB"),
        ("distance --rules file", RULES + "notes: " + "[" * 21 + "]" * 21, "limit of 20"),
        ("distance --rules file", RULES + "catalogue: {guns: {mmg: {attack: {damage: 201d}}}}", "200"),
        (f"matchup --car {link_to(b'0' * 60_000_000)}", "", "256 KB"),
        (f"matchup --car {link_to(b'[' * 21 + b'1' + b']' * 21)}", "", "limit of 20"),
        ("attack --rules file", RULES + "catalogue: {guns: {mmg: {attack: {damage: 1d+999999}}}}", "too long"),
        ("distance --speed 1001", "", "1,000"),
        ("maneuver --dice 201", "", "200"),
    ],
    ids=lambda value: value[:24],
)
def test_input_past_a_limit_is_refused_by_name(tmp_path, arguments, text, limit):
    (tmp_path / "file").write_text(text)
    assert limit in ending(2, tmp_path, *arguments.split())


@pytest.mark.parametrize(
    ("arguments", "text", "status", "answer"),
    [
        ("car file", (CAR + "notes: ").ljust(2**18, "x"), 0, "¥7,000"),
        ("car file", CAR + "cargo: 499 light-rocket", 1, "¥256,500"),
        ("distance --rules file", (RULES + "notes: ").ljust(2**18, "x"), 0, "16 in"),
        ("distance --speed 1000", "", 0, "298 in"),
        ("crash --speed 1000 --result roll", "", 0, "starts to roll"),
        ("maneuver --dice 200", "", 0, "100%"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_input_at_a_limit_is_answered(tmp_path, arguments, text, status, answer):
    (tmp_path / "file").write_text(text)
    assert answer in ending(status, tmp_path, *arguments.split())


def test_a_fight_takes_24_cars_and_no_more(tmp_path, edition):
    fight = Fight.new(edition)
    for _ in range(24):
        fight = fight.add("skeeter")
    with pytest.raises(BallisticError, match="24"):
        fight.add("skeeter")
    (tmp_path / "file").write_text(fight_json(fight))
    assert ending(0, tmp_path, "fight", "file").count("hull 25 of 25") == 24
    (tmp_path / "file").write_text(fight_json(replace(fight, state=replace(fight.state, cars=fight.state.cars * 2))))
    assert "0 to 24" in ending(2, tmp_path, "fight", "file")


@pytest.mark.parametrize(("steps", "status", "says"), [(20_000, 0, "\n20000. "), (20_001, 2, "20,000")])
def test_a_fight_takes_20000_steps_and_no_more(tmp_path, edition, steps, status, says):
    file = json.loads(fight_json(Fight.new(edition).add("skeeter")))
    file["fight"]["steps"] *= steps
    file["fight"]["position"]["done"] = steps
    (tmp_path / "file").write_text(
        json.dumps({**file, "checksum": checksum(json.dumps(file["fight"], separators=(",", ":")))})
    )
    assert says in ending(status, tmp_path, "fight", "file")


PIECES = st.sampled_from(
    [
        *("v=1", "v=2", "&", "=", ".", ":", ",", "%", "%00", "%ff", "1.", "-", "7", "99999999999", "skeeter", "bill"),
        *("rules=", "file=", "shunt:printed", "&crash.roll=", "&crash.speed=", "&crash.table=", "&car.code="),
        *("&car.sample=", "&car.tab=", "&car.saved=", "&car.budget=", "&referee.open=", "&referee.speed="),
    ]
)


@given(st.lists(PIECES | st.text(max_size=4), max_size=10).map("".join), st.sampled_from(["crash", "car", "referee"]))
def test_any_link_opens_to_an_answer_or_a_refusal(edition, fragment, name):
    reader = ReaderState(edition, MemoryHost())
    reader.follow(fragment)
    screen = open_screen(name, {}, reader)
    screen.follow_link()
    assert screen.html(live=True).count('role="status"') == 1
