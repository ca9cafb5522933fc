"""The package as others get it, away from the checkout."""

import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.support import ROOT, edit, run

pytestmark = pytest.mark.slow
CHANGES = {"book/reference/changes.html", "book/reference/changes.ipynb"}
PLAYTEST = {"book/garage/playtest.html", "book/garage/playtest.ipynb"}


@pytest.fixture(autouse=True)
def away_from_the_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    assert run("build", "--wheel", "--outdir", folder, ROOT).returncode == 0
    return {"wheel": next(folder.glob("*.whl")), "git": f"git+{ROOT.as_uri()}"}


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    venv = tmp_path_factory.mktemp("venv")
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    return venv / "bin"


@pytest.fixture
def install(programs, sources):
    def installed(source):
        subprocess.run([programs / "pip", "uninstall", "-qy", "ballistic"], check=True)
        subprocess.run([programs / "pip", "install", "-q", "--no-compile", sources[source]], check=True)
        return programs / "ballistic"

    return installed


def texts(site):
    """Every file of our own that a reader could read, by name."""
    files = (path for path in site.rglob("*") if path.suffix in (".html", ".ipynb", ".json", ".js", ".yaml", ".svg"))
    found = {path.relative_to(site).as_posix(): path.read_text() for path in files if "/vendor-" not in path.as_posix()}
    # Each entry of the search index counts as part of the page that it leads to.
    for entry in json.loads(found.pop("search.json")):
        found[entry["url"].partition("#")[0]] += json.dumps(entry, ensure_ascii=False)
    return found


def links(pages):
    return {(name, id_) for name, text in pages.items() for id_ in re.findall(r'<(?:section|span) id="([^"]+)"', text)}


def test_an_author_changes_a_price_and_republishes(tmp_path, install):
    program, book = install("wheel"), tmp_path / "club"
    weapons, site = book / "data/catalogue/weapons.yaml", book / "site"

    def ballistic(*arguments, status=0):
        done = subprocess.run([program, *arguments], cwd=book, capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        return done

    subprocess.run([program, "init", book], check=True)
    assert (book / Path((book / "requirements.txt").read_text().strip())).is_file()
    assert ballistic("diff").stdout == "Nothing has changed.\n"
    ballistic("build", "--out", site)
    before = texts(site)

    edit(weapons, "cost-per-rof: 500", "cost-per-rof: abc")
    refused = ballistic("build", "--out", site, status=2).stderr
    assert re.fullmatch(
        r'data/catalogue/weapons.yaml, line \d+: guns.mmg.cost-per-rof: "abc" is not a number\n', refused
    )
    assert texts(site) == before

    edit(weapons, "cost-per-rof: abc", "cost-per-rof: 350")
    preview = ballistic("diff").stdout
    assert "catalogue.guns.mmg.cost-per-rof: 500 → 350" in preview
    assert "Firebug, cost: ¥13,900 → ¥13,000" in preview
    assert "¥57,000" in preview
    assert json.loads(ballistic("car", "data/cars/firebug.yaml", "--json").stdout)["cost"] == 13_000

    # No other price is the same as the autocannon's.
    edit(weapons, "cost: 12500", "cost: 12345")
    ballistic("build", "--out", site)
    after = texts(site)
    assert len(links(before)) > 100
    assert links(before) <= links(after)
    assert "<del>¥13,900</del> → <ins>¥13,000</ins>" in after["book/reference/changes.html"]
    assert "¥14,070" in after["book/garage/building-a-car.html"]
    assert "¥12,345" in after["book/garage/catalogue.html"]
    for old in "12,?500", "13,?900":
        found = re.compile(rf"(?<![\d,.]){old}(?!\d)")
        assert {name for name, text in before.items() if found.search(text)} - CHANGES
        assert {name for name, text in after.items() if found.search(text)} - PLAYTEST == CHANGES
    # The playtest keeps the prices that it was played at, and says so.
    assert all("older than the data" in after[name] and "older than the data" not in before[name] for name in PLAYTEST)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_plays_a_fight_and_builds_and_serves_the_book(tmp_path, install, source):
    program = install(source)
    empty = tmp_path / "empty"
    empty.mkdir()

    def ballistic(*arguments):
        return subprocess.check_output([program, *arguments], cwd=empty, text=True)

    duels = "simulate", "skeeter", "firebug", "--games=2", "--seed=1", "--json"
    result = json.loads(ballistic(*duels, "--jobs=2", "--save", tmp_path / "fights"))
    assert sum(result["wins"]) + result["timed_out"] == 2
    first, _ = sorted((tmp_path / "fights").glob("*.json"))
    assert "The fight is over." in ballistic("fight", first)

    ballistic("build", "--out", tmp_path / "site")
    pages = "".join(path.read_text() for path in (tmp_path / "site/book").rglob("*.html"))
    assert {"distance", "car", "fight", "arena", "league"} <= set(re.findall(r'data-calculator="([\w-]+)"', pages))

    with subprocess.Popen([program, "serve", "--port", "0"], cwd=empty, stdout=subprocess.PIPE) as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http://127\S+", line.decode())))
            page = urlopen(f"{url}book/rules/speed.html").read().decode()
            live = re.search(r"_static/live-\w+", page)[0]
            assert 'data-calculator="distance"' in page
            assert urlopen(f"{url}{live}/python.zip").read(2) == b"PK"
        finally:
            server.terminate()
    assert list(empty.iterdir()) == []
