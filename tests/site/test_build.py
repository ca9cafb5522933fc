"""A build stops at anything wrong, says why, and touches only its own files."""

import os
import subprocess
import sys

import pytest

from ballistic.core.errors import BallisticError
from ballistic.core.paths import value_at
from ballistic.site.building import publish
from tests.books import small_book, stock_build
from tests.support import edit, run

CHAPTER = "book/rules/speed.ipynb"


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (CHAPTER, "speed.braking.limit", "speed.braking.limt", 'unknown key "limt"'),
        (CHAPTER, "speed.scales(edition)", "1 / 0", "ZeroDivisionError"),
        pytest.param(CHAPTER, "{ruling}`rounding`", "{ruling}`roundin`", 'mean "rounding"', marks=pytest.mark.slow),
        (CHAPTER, "(braking)=", "(brakes)=", "no section or ruling is labeled"),
    ],
    ids=["unknown figure", "cell error", "unknown ruling", "warning"],
)
def test_the_stock_build_fails_on_any_fault(tmp_path, file, old, new, cause):
    edit(small_book(tmp_path) / file, old, new)
    done = stock_build(tmp_path)
    assert done.returncode != 0
    assert cause in done.stdout + done.stderr


def test_a_mistyped_field_stops_both_builds_with_one_message(tmp_path):
    edit(small_book(tmp_path) / "data/speed.yaml", "round-to:", "round-too:")
    for done in (stock_build(tmp_path), run("ballistic", "build", "--out", "site", cwd=tmp_path)):
        assert done.returncode == 2
        assert done.stderr == 'data/speed.yaml, line 6: distance: unknown field "round-too"; did you mean "round-to"?\n'
    assert not (tmp_path / "site").exists()


def test_a_machine_without_node_is_told_so(tmp_path):
    command = [sys.executable, "-m", "ballistic", "build", small_book(tmp_path), "--out", tmp_path / "site"]
    done = subprocess.run(command, env={**os.environ, "PATH": str(tmp_path)}, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "needs Node 20 or later" in done.stderr


def test_publishing_replaces_its_own_files_and_no_others(tmp_path):
    site, out = tmp_path / "site", tmp_path / "out"
    (site / "old").mkdir(parents=True)
    (site / "old/page.html").write_text("first")
    publish(site, out)
    (out / "CNAME").write_text("mine")
    (site / "old/page.html").rename(site / "index.html")
    (site / "old").rmdir()
    publish(site, out)
    assert sorted(path.name for path in out.glob("[!.]*")) == ["CNAME", "index.html"]
    (site / "CNAME").write_text("theirs")
    with pytest.raises(BallisticError, match="CNAME was not made by this command"):
        publish(site, out)
    assert (out / "CNAME").read_text() == "mine"


def test_figures_are_found_by_key_and_row(edition):
    paths = ["speed.braking.bands.2.difficulty|signed", "speed.maneuvering.-1.ram-damage", "speed.distance.scale"]
    assert [value_at(path, edition) for path in paths] == ["+4", "8d", "1/64"]


@pytest.mark.parametrize("path", ["speed.braking", "speed.braking.bands.1.difficulty", "speed.braking.limit|bold"])
def test_what_is_not_a_figure_is_refused(edition, path):
    with pytest.raises(BallisticError):
        value_at(path, edition)
