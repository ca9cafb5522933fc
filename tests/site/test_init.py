"""An author's own copy: made, edited, served and checked."""

import shutil
import subprocess

import pytest

from tests.support import command


def test_init_never_overwrites(tmp_path, monkeypatch):
    monkeypatch.setattr("ballistic.commands.init._requirement", lambda _: "ballistic @ file:///elsewhere")
    (tmp_path / "notes.txt").write_text("mine")
    assert command("init", tmp_path).status == 0
    assert (
        (tmp_path / "data/speed.yaml").read_text().startswith("# yaml-language-server: $schema=../schemas/speed.json")
    )
    assert (tmp_path / "schemas/speed.json").is_file()
    assert command("diff", tmp_path).out == "Nothing has changed.\n"
    (tmp_path / "data/speed.yaml").write_text("edited")
    again = command("init", tmp_path)
    assert (again.status, "already exists" in again.err) == (2, True)
    assert [(tmp_path / name).read_text() for name in ("notes.txt", "data/speed.yaml")] == ["mine", "edited"]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint on PATH")
def test_the_pages_workflow_passes_actionlint(tmp_path):
    assert command("init", tmp_path).status == 0
    subprocess.run(["actionlint", tmp_path / ".github/workflows/pages.yml"], check=True)
