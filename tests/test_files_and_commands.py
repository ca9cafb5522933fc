"""Files as people paste and re-save them, pipes, the cache, and builds side by side."""

import gzip
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from ballistic import calculator, league_json, load_edition
from ballistic.core import cache, limits, reader
from ballistic.core.dice import RandomDice
from ballistic.core.errors import FileError
from ballistic.core.reader import read_yaml
from ballistic.fight.actions import NextTurn, Shoot
from ballistic.fight.files import fight_json, read_fight
from ballistic.site.building import build_lock
from tests.fight.referee import started
from tests.league.club import founded
from tests.support import EXAMPLE_RULES, ROOT, command, refusal

TYPED = sorted([*ROOT.glob("data/cars/*.yaml"), *ROOT.glob("data/scenarios/*.yaml"), *ROOT.glob("data/house-rules/*")])
BALLISTIC = [sys.executable, "-m", "ballistic"]


def plain(text):
    return read_yaml(text, "file").plain()


@pytest.mark.parametrize("space", ["\u00a0", "\u2003", "\u3000"])
@pytest.mark.parametrize("file", TYPED, ids=lambda file: file.stem)
def test_a_file_laid_out_with_a_web_pages_spaces_reads_as_the_clean_one(file, space):
    clean = file.read_text("utf-8")
    pasted = clean.replace("  ", space * 2).replace("\n" + space * 2 + "- ", f"\n{space * 2}-{space}")
    assert plain(pasted.replace("\n", f"{space}\r\n") if ">" not in clean else pasted) == plain(clean)


@pytest.fixture(params=["desktop", "browser"])
def either_parser(request, monkeypatch):
    if request.param == "browser":
        monkeypatch.setattr(reader, "_Loader", yaml.BaseLoader)


@pytest.mark.parametrize(
    ("clean", "pasted"), [(": ", ":\t"), ("\n", "\t\n"), ("\n", "\u200b\n\ufeff"), (": ", ": \u200e")]
)
def test_tabs_and_unseen_marks_around_a_value_change_nothing(either_parser, clean, pasted):
    text = EXAMPLE_RULES.read_text("utf-8")
    assert plain(text.replace(clean, pasted)) == plain(text)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        *((f"name: {name}", "straight quotes") for name in ("Max: Fury", "'57 Chevy", "*Star*", "@Home")),
        *((f"name: {name}", "straight quotes") for name in ("!Bang Bang", "&Co Racing", "“Car #7”")),
        ("name:Wasp", "a space after each key"),
        ("name：Wasp", "a plain colon"),
        ("• item: mmg\n  rof: 3", "a hyphen"),
        ("\tname: Wasp", "not tabs"),
        ("```", "remove the lines"),
    ],
)
def test_a_slip_is_traced_to_its_line_with_the_cure(either_parser, line, advice):
    with pytest.raises(FileError, match=f"^file, line 2: .*{advice}"):
        plain(f"format: 1\n{line}\nbody: sedan\n")


def test_a_name_may_still_be_an_anchor():
    assert plain("name: &mine Wasp\nnotes: *mine") == {"name": "Wasp", "notes": "Wasp"}


def test_a_list_without_its_brackets_is_explained(tmp_path):
    (tmp_path / "club.yaml").write_text("format: 1\nname: Club\nban: titanium, Gatling gun")
    assert "[square brackets]" in refusal("distance", "--rules", tmp_path / "club.yaml")


def test_the_wrong_kind_of_file_gets_one_refusal(edition, tmp_path):
    (league := tmp_path / "league.json").write_text(league_json(founded(edition)))
    assert "this is a house-rule file, not a car file" in command("car", EXAMPLE_RULES).err
    assert "this is a league file, not a car file" in command("car", league).err
    assert "this is a scenario, not a house" in refusal("distance", "--rules", ROOT / "data/scenarios/duel.yaml")


def test_no_file_in_data_is_silently_left_out(tmp_path):
    shutil.copytree(ROOT / "data", tmp_path / "data")
    (tmp_path / "_config.yml").touch()
    folder = tmp_path / "data/scenarios"
    (folder / "._duel.yaml").write_bytes(b"\0\5\26\7")
    mine = shutil.copy(folder / "duel.yaml", folder / "Car Park.YML")
    scenarios = load_edition(tmp_path).scenarios
    assert scenarios["car-park"] == scenarios["duel"]
    for name, cause in ("park.yaml.txt", "rename it to park.yaml"), ("duel.yml", "has the same id as duel.yaml"):
        mine = mine.rename(folder / name)
        with pytest.raises(FileError, match=f"data/scenarios/{name}: {cause}"):
            load_edition(tmp_path)


def test_a_non_breaking_space_lays_out_a_file_but_stays_within_a_name():
    text = 'name:~Old~No.~7\nnotes: "a,~b:~c"\ncrew:\n~~name: Ada~#~note\n~~gear: [~knife,~pistol~]'
    assert plain(text.replace("~", "\u00a0")) == {
        "name": "Old\u00a0No.\u00a07",
        "notes": "a,\u00a0b:\u00a0c",
        "crew": {"name": "Ada", "gear": ["knife", "pistol"]},
    }


def test_a_hash_starts_a_comment_unless_it_could_be_part_of_the_value():
    assert plain('name: "Car #7" #mine\nnotes: Fast # 7\ncost: 50 #was 40\ntitle: C#7') == {
        "name": "Car #7",
        "notes": "Fast",
        "cost": "50",
        "title": "C#7",
    }
    with pytest.raises(FileError, match=r'line 2: rules: "Señor 🚗 #2" is ambiguous'):
        plain("\ufeffa: b\r\nrules: Señor 🚗 #2\r\n".encode())


@pytest.mark.parametrize("text", ["a: {cost: ¥1,200}", "a: {weight: 0,5}", "a: [¥1,200]"])
def test_a_comma_in_a_number_within_brackets_is_refused(text):
    with pytest.raises(FileError, match="ambiguous"):
        plain(text)


@pytest.mark.parametrize("saved_again", [False, True])
def test_a_fight_file_with_its_keys_sorted_is_the_same_fight(edition, saved_again):
    text = gzip.decompress((ROOT / "tests/released/busy.json.gz").read_bytes())
    if saved_again:
        text = fight_json(read_fight(text))
    fight = read_fight(text)
    tidied = read_fight(json.dumps(json.loads(text), sort_keys=True, indent=2))
    assert tidied.state == fight.state and list(map(str, tidied.log())) == list(map(str, fight.log()))
    assert list(tidied.edition.catalogue.guns) == list(fight.edition.catalogue.guns)
    assert list(tidied.car("Typhoon").state.armor) == list(fight.car("Typhoon").state.armor)
    assert calculator("fight", fight=tidied).frame["html"] == calculator("fight", fight=fight).frame["html"]
    assert tidied.undo().state == fight.undo().state


def test_a_fight_file_with_its_keys_reversed_still_knows_its_last_shot(edition):
    fight = started(edition, firebug=25, typhoon=25).do(NextTurn()).do(NextTurn())
    fight = fight.do(Shoot("Firebug", "mmg", target="Typhoon", side="front"), rest=RandomDice(1))
    data = json.loads(fight_json(fight), object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    again = read_fight(json.dumps(data), known=[edition])
    assert again.state == fight.state
    assert again.last_shot("Firebug").target == "Typhoon"


def test_a_sorted_fight_file_that_was_also_edited_is_refused():
    data = json.loads(fight_json(read_fight(gzip.decompress((ROOT / "tests/released/busy.json.gz").read_bytes()))))
    data["fight"]["position"]["state"]["round"] += 1
    with pytest.raises(FileError, match="damaged or edited"):
        read_fight(json.dumps(data, sort_keys=True))


def test_json_that_would_fill_the_memory_is_refused_before_it_is_read():
    with pytest.raises(FileError, match="limit of 5,000,000 values"):
        read_fight(b"[" + b"{}," * (limits.JSON_VALUES // 2) + b"0]")


@pytest.mark.parametrize("damage", [lambda file: file.write_text("who"), lambda file: file.unlink()])
def test_a_damaged_cache_is_made_again(tmp_path, monkeypatch, damage):
    monkeypatch.setattr(cache, "cache_folder", tmp_path.joinpath)
    made = []

    def file():
        return cache.cached("kind", "key", lambda folder: made.append((folder / "a").write_text("whole"))) / "a"

    assert file() == file() and len(made) == 1
    damage(file())
    assert file().read_text() == "whole"


@pytest.mark.parametrize(("budget", "status"), [(1, 1), (1_000_000, 0)])
def test_the_verdict_survives_a_reader_that_leaves(budget, status):
    reading, writing = os.pipe()
    os.close(reading)
    command = [*BALLISTIC, "car", ROOT / "data/cars/typhoon.yaml", f"--budget={budget}"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (status, b"")


def test_bad_input_is_not_taken_for_an_illegal_car_when_nobody_reads_the_error():
    reading, writing = os.pipe()
    os.close(reading)
    assert subprocess.call([*BALLISTIC, "car", "no-such-car.yaml"], stdout=writing, stderr=writing) == 2
    os.close(writing)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", [["distance"], ["distance", "--help"]])
def test_output_to_a_full_disk_fails_in_one_line(arguments):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*BALLISTIC, *arguments], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "The output could not be written: No space left on device\n")


def test_a_pipe_with_no_minus_sign_gets_a_hyphen():
    def printed(encoding):
        environment = os.environ | {"PYTHONIOENCODING": encoding}
        return subprocess.check_output([*BALLISTIC, "attack", "--net-speed=100", "--feet=200"], env=environment).decode(
            encoding
        )

    assert "−" in printed("utf-8") and printed("cp1252") == printed("utf-8").replace("−", "-")


def test_builds_of_one_rulebook_take_turns(tmp_path):
    code = "from ballistic.site.building import *"
    code += "\nwith build_lock(Path(sys.argv[1])): print('mine')"
    with build_lock(tmp_path), build_lock(tmp_path):
        other = subprocess.Popen([sys.executable, "-c", code, tmp_path], stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        assert b"Waiting for another build" in other.stderr.readline() and other.poll() is None
    assert other.communicate()[0] == b"mine\n"
