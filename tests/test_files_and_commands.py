"""Files as people paste and re-save them, pipes, the cache, and builds side by side."""

import gzip
import json
import os
import subprocess
import sys

import pytest

from ballistic import calculator
from ballistic.core import cache, limits
from ballistic.core.errors import FileError
from ballistic.core.reader import read_yaml
from ballistic.fight.files import fight_json, read_fight
from ballistic.site.building import build_lock
from tests.support import ROOT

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
