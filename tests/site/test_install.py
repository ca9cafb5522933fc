"""The package as others get it, away from the checkout."""

import re
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.support import ROOT, run

pytestmark = pytest.mark.slow


def wheel(folder):
    assert run("build", "--wheel", "--outdir", folder, ROOT).returncode == 0
    return str(next(folder.glob("*.whl")))


@pytest.mark.parametrize("source", [wheel, lambda _: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_an_installed_package_serves_the_book_from_an_empty_folder(tmp_path, source, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    programs, empty = tmp_path / "venv/bin", tmp_path / "empty"
    empty.mkdir()
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    subprocess.run([programs / "pip", "install", "-q", source(tmp_path)], check=True)
    with subprocess.Popen(
        [programs / "ballistic", "serve", "--port", "0"], cwd=empty, stdout=subprocess.PIPE
    ) as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http://127\S+", line.decode())))
            page = urlopen(f"{url}book/rules/speed.html").read().decode()
            live = re.search(r"_static/live-\w+", page)[0]
            assert 'data-calculator="distance"' in page
            assert urlopen(f"{url}{live}/python.zip").read(2) == b"PK"
        finally:
            server.terminate()
    assert list(empty.iterdir()) == []
