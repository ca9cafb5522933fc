"""An edition from the first release, with a changed price and an added chapter, builds with this one."""

import json
import re

import pytest

from ballistic.core import releases
from ballistic.core.releases import RECORD, Release, installed_release, record_of, release_of
from ballistic.core.rulebook import environment
from ballistic.show.shown import STILL
from tests.support import ROOT, command, edit, facts, refusal, run

CHAPTER = "book/rules/club.ipynb"


@pytest.fixture(autouse=True)
def no_wheel(monkeypatch):
    monkeypatch.setattr("ballistic.commands.init._requirement", lambda _: "ballistic @ file:///new")


@pytest.fixture
def club(tmp_path):
    """Its chapter is a copy of the one that the release's docs say to copy, without the labels and rulings."""
    for name, data in release_of(tmp_path).files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    (tmp_path / "requirements.txt").write_text("./vendor/ballistic-0.1.0-py3-none-any.whl\nrich\n")
    edit(tmp_path / "data/catalogue/weapons.yaml", "cost-per-rof: 500", "cost-per-rof: 350")
    edit(tmp_path / "_toc.yml", "book/rules/speed\n", "book/rules/speed\n      - file: book/rules/club\n")
    chapter = json.loads(re.sub(r'"\(([a-z-]+)\)=', r'"(club-\1)=', (tmp_path / "book/rules/speed.ipynb").read_text()))
    chapter["cells"] = [cell for cell in chapter["cells"] if not cell["source"][0].startswith("rulings(")]
    (tmp_path / CHAPTER).write_text(json.dumps(chapter).replace("# Speed", "# Club nights"))
    return tmp_path


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_an_upgrade_keeps_the_edits_brings_in_all_else_and_backs_up_what_it_changes(club, monkeypatch):
    before = files_in(club)
    done = command("upgrade", club)
    assert (done.status, "conflict" in done.out) == (0, False), done
    after, release = files_in(club), installed_release().files
    assert {name for name in release if after[name] != release[name]} == {"data/catalogue/weapons.yaml", "_toc.yml"}
    weapons = "data/catalogue/weapons.yaml"
    assert after[weapons] == release[weapons].replace(b"cost-per-rof: 500", b"cost-per-rof: 350", 1)
    assert after["_toc.yml"].replace(b"      - file: book/rules/club\n", b"") == release["_toc.yml"]
    assert after["requirements.txt"] == b"ballistic @ file:///new\nrich\n"
    for name, data in before.items():
        assert data in (after.get(name), after.get(f".ballistic-backups/1/before/{name}"))
    monkeypatch.chdir(club)
    assert facts("car", "data/cars/firebug.yaml")["cost"] == 13_900 - 6 * (500 - 350)
    assert command("upgrade").out == "This edition is up to date.\n"
    assert files_in(club) == after


def test_the_added_chapters_cells_run_after_an_upgrade(club, monkeypatch):
    assert command("upgrade", club).status == 0
    monkeypatch.chdir(club)
    names = {}
    with environment(STILL, "1"):
        for cell in json.loads((club / CHAPTER).read_text())["cells"]:
            if cell["cell_type"] == "code":
                exec("".join(cell["source"]), names)
    assert names["edition"].catalogue.guns["mmg"].cost_per_rof == 350


def test_a_dry_run_writes_nothing(club):
    before = files_in(club)
    assert "book/rules/speed.ipynb" in command("upgrade", club, "--dry-run").out
    assert files_in(club) == before


def test_an_error_names_the_upgrade_only_while_one_is_due(club):
    (club / "data/turn.yaml").unlink()
    assert "`ballistic upgrade`" in command("build", club, "--out", club / "site").err
    done = command("upgrade", club)
    assert (done.status, "data/turn.yaml" in done.err) == (2, True)
    assert "upgrade" not in command("build", club, "--out", club / "site").err


def test_a_new_edition_records_its_release_and_a_conflict_with_the_next_is_explained(tmp_path, monkeypatch):
    assert command("init", tmp_path).status == 0
    assert command("upgrade", tmp_path).out == "This edition is up to date.\n"
    assert releases.upgrade_advice(tmp_path) == ""
    edit(tmp_path / "data/speed.yaml", "limit: 75", "limit: 80")
    files = installed_release().files
    files["data/speed.yaml"] = files["data/speed.yaml"].replace(b"limit: 75", b"limit: 70")
    files["book/new.md"] = b"# New\n"
    for module in "commands.upgrade", "core.releases":
        monkeypatch.setattr(f"ballistic.{module}.installed_release", lambda: Release("99.0.0", files))
    assert "`ballistic upgrade`" in releases.upgrade_advice(tmp_path)
    done = command("upgrade", tmp_path)
    assert re.search('data/speed.yaml: kept "limit: 80.*this release has "limit: 70', done.out)
    assert "limit: 80" in (tmp_path / "data/speed.yaml").read_text()
    assert "limit: 70" in (tmp_path / ".ballistic-backups/1/release/data/speed.yaml").read_text()
    assert (tmp_path / "book/new.md").is_file()
    assert release_of(tmp_path) == ("99.0.0", files)


def test_what_cannot_be_upgraded_is_refused_and_left_alone(club):
    assert "not a rulebook" in refusal("upgrade", club / "book")
    assert "nothing to upgrade" in refusal("upgrade", ROOT)
    newer = Release("99.0.0", {"_toc.yml": b""})
    for record, cause in (record_of(newer), "release 99.0.0"), (b"junk", "is damaged"):
        (club / RECORD).write_bytes(record)
        before = files_in(club)
        assert cause in refusal("upgrade", club)
        assert files_in(club) == before


@pytest.mark.slow
def test_the_whole_edition_builds_at_once_or_after_the_upgrade_that_the_error_names(club):
    first = run("ballistic", "build", club, "--out", club / "site")
    assert "`ballistic upgrade`" in (first.stderr.splitlines()[-1] if first.returncode else first.stderr)
    assert command("upgrade", club).status == 0
    done = run("ballistic", "build", club, "--out", club / "site")
    assert (done.returncode, "ballistic upgrade" in done.stderr) == (0, False), done.stderr[-3000:]
    assert "Club nights" in (club / "site/book/rules/club.html").read_text()
    assert "¥13,000" in (club / "site/book/garage/sample-cars.html").read_text()
