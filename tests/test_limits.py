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
from ballistic.apps.saves.backup import read_backup
from ballistic.apps.screens import open_screen
from ballistic.arena import paths, world
from ballistic.arena.driving import Drive
from ballistic.arena.planning import plan_drive
from ballistic.core.json_files import checksum, content_checksum
from ballistic.fight.fight import Fight
from ballistic.fight.files import fight_json
from ballistic.league.files import league_json
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from tests.arena.table import table
from tests.league.club import ANN, BO, fought, founded, result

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
        ("fight /dev/zero", "", "64 MB"),
        ("league /dev/zero", "", "64 MB"),
        ("league file", "[" + "{}," * 2_500_000 + "0]", "5,000,000 values"),
        ("simulate skeeter firebug --jobs 257", "", "256"),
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


@pytest.mark.parametrize(("count", "status", "says"), [(100, 0, "Skeeter"), (101, 2, "editions: more than the limit")])
def test_a_fight_takes_100_editions_and_no_more(tmp_path, edition, count, status, says):
    file = json.loads(fight_json(Fight.new(edition).add("skeeter")))
    file["fight"]["editions"] = [{"about": file["fight"]["editions"][0]["about"]}] * count
    (tmp_path / "file").write_text(json.dumps(file | {"checksum": content_checksum(file["fight"])}))
    assert says in ending(status, tmp_path, "fight", "file")


def scenario_rules(side=5000, trees=2000):
    objects = ", ".join(f"{{x: {50 + n % 100 * 12}, y: {100 + n // 100 * 12}, kind: small-tree}}" for n in range(trees))
    starts = "[{x: 100, y: 50, speed: 40}, {x: 140, y: 50, speed: 40}]"
    plan = f"{{width: {side}, height: 5000, objects: [{objects}]}}"
    return f"{RULES}scenarios: {{big: {{name: Big, summary: Trees, rounds: 2, starts: {starts}, map: {plan}}}}}"


@pytest.mark.parametrize(
    ("size", "status", "says"),
    [({}, 0, "1 fight of Big"), ({"side": 5001}, 2, "5,000 or less"), ({"trees": 2001}, 2, "limit is 2,000")],
)
def test_a_map_takes_5000_feet_and_2000_objects_and_no_more(tmp_path, size, status, says):
    (tmp_path / "file").write_text(scenario_rules(**size))
    arguments = "simulate skeeter firebug --rules file --scenario big --games 1 --jobs 1 --seed 1"
    assert says in ending(status, tmp_path, *arguments.split())


def calls_to(function, module, monkeypatch):
    calls = []
    real = getattr(module, function)
    monkeypatch.setattr(module, function, lambda *given: calls.append(given) or real(*given))
    return calls


def test_laying_out_500_mines_does_not_go_back_over_the_others(monkeypatch):
    calls = calls_to("laid_shape", world, monkeypatch)
    fight = table((100, 50, 0, 40), dropped=[{"x": 200, "y": 200, "load": "he-mine"}] * 500)
    assert sum(laid.lie.armed for laid in fight.state.laid) == 500
    assert len(calls) < 10 * 500


def test_a_drive_through_stacked_pools_measures_each_only_a_few_times(monkeypatch):
    pools = [{"x": 100, "y": 80, "width": 30, "length": 30, "inches": 1 + n % 200} for n in range(2000)]
    board = table((100, 50, 0, 40), water=pools).board
    calls = calls_to("sweep", paths, monkeypatch)
    assert len(plan_drive(board, Drive("A")).crosses) == 200
    assert len(calls) < 2 * 2000


def league_of(edition, drivers=3, fights=1, cars=1, entries=0):
    """`cars` are the first driver's, and bets make up the `entries`."""
    file = json.loads(league_json(fought(founded(edition), result(ANN, {"hull": 1}), result(BO, place=1))))
    *rows, fight = file["entries"]
    rows += [rows[1] | {"name": f"Driver {n}"} for n in range(3, drivers)]
    rows += [rows[2]] * (cars - 1) + [fight | {"key": str(n)} for n in range(fights)]
    bet = {"entry": "Adjust", "title": "Bet", "driver": ANN, "lines": [{"label": "Bet", "amount": 5}]}
    rows = [row | {"id": n} for n, row in enumerate(rows + [bet] * (entries - len(rows)), 1)]
    return json.dumps(file | {"entries": rows, "checksum": content_checksum([file["league"], *rows])})


def test_a_league_at_every_limit_gives_its_standings(tmp_path, edition):
    (tmp_path / "file").write_text(league_of(edition, drivers=64, fights=1000, cars=100, entries=50_000))
    facts = json.loads(ending(0, tmp_path, "league", "file", "--json"))
    assert (len(facts["standings"]), facts["fights"], facts["problems"]) == (64, 1000, [])


@pytest.mark.parametrize(
    ("size", "status", "says"),
    [
        ({"drivers": 65}, 0, "64 drivers at most. This entry does not count"),
        ({"fights": 1001}, 0, "1,000 fights at most. This entry does not count"),
        ({"cars": 101}, 0, "100 cars at most. This entry does not count"),
        ({"entries": 50_001}, 2, "limit of 50,000"),
    ],
)
def test_a_league_past_a_limit_names_it(tmp_path, edition, size, status, says):
    (tmp_path / "file").write_text(league_of(edition, **size))
    assert ending(status, tmp_path, "league", "file").count(says) == 1


def test_a_backup_takes_100000_keys_and_no_more():
    def backup(keys):
        saves = {f"later/{n}": "" for n in range(keys)}
        return json.dumps({"ballistic-backup": 1, "checksum": content_checksum(saves), "saves": saves}).encode()

    assert len(read_backup(backup(100_000), "file")) == 100_000
    with pytest.raises(BallisticError, match="100,000 keys"):
        read_backup(backup(100_001), "file")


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
