"""An author's mistakes are all reported at once, each with its file, line and cause."""

import re

import pytest

from tests.books import small_book
from tests.support import command, edit, line_of, run


@pytest.mark.parametrize(
    "mistakes",
    [
        [
            ("speed.yaml", "round-to:", "round-too:", 'did you mean "round-to"'),
            ("speed.yaml", "limit: 75", "limit: -75", "must be 1 or more, not −75"),
            ("aberrant.yaml", "halved-by: 2", "halved-by: 0", "must be 1 or more, not 0"),
            ("gear/weapons.yaml", "fires: lmg-round", "fires: lmg-rond", 'did you mean "lmg-round"'),
            ("gear/weapons.yaml", "vehicle-part: mmg", "vehicle-part: mmgg", 'did you mean "mmg"'),
        ],
        [
            ("catalogue/weapons.yaml", "cost-per-rof: 500", "cost-per-rof: -500", "must be 0 or more"),
            ("catalogue/weapons.yaml", "damage: 2d", "damage: 2dd", "2dd"),
            ("gear/equipment.yaml", "skill-bonus: {first-aid", "skill-bonus: {frist-aid", 'did you mean "first-aid"'),
        ],
        [
            ("cars/firebug.yaml", "body: subcompact", "body: subcompat", 'did you mean "subcompact"'),
            ("cars/typhoon.yaml", "body: midsize", "body: midsise", 'did you mean "midsize"'),
        ],
    ],
    ids=["tables", "catalogue", "cars"],
)
def test_faults_in_data_come_together(tmp_path, mistakes):
    data = small_book(tmp_path) / "data"
    for file, old, new, _ in mistakes:
        edit(data / file, old, new)
    done = command("diff", tmp_path)
    assert (done.status, len(done.err.splitlines())) == (2, len(mistakes)), done.err
    for file, _, new, cause in mistakes:
        assert re.search(f"data/{file}, line {line_of(data / file, new)}: .*{cause}", done.err), done.err


def test_faults_in_house_rules_come_together(tmp_path):
    lines = {
        "ban: [gatling-gunn]": 'did you mean "gatling-gun"',
        "switches: {shunt: easy}": 'unknown choice "easy"',
        "speed: {braking: {bands: {2: {up-to: 5}}}}": "bands overlap",
        "catalogue: {rockets: {light-rocket: {range-step: 0}}}": "must be 1 or more",
        "gear: {weapons: {zip-gun: {like: pdw, rulings: [nonesuch]}}}": 'unknown id "nonesuch"',
    }
    (rules := tmp_path / "club.yaml").write_text("\n".join(["format: 1", "name: Club", *lines]))
    done = command("distance", "--rules", rules)
    assert (done.status, len(done.err.splitlines())) == (2, len(lines)), done.err
    for number, cause in enumerate(lines.values(), 3):
        assert re.search(f"club.yaml, line {number}: .*{cause}", done.err), done.err


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("book/rules/speed.ipynb", "speed.scales(edition)", "1 / 0", r"speed.ipynb: .*cell \d+ failed with Zero"),
        ("book/rules/speed.ipynb", '"cells": [', '"cells": ', "speed.ipynb"),
        ("_toc.yml", "rules/speed", "rules/sped", "rules/sped"),
        ("_toc.yml", "chapters:", "chapters: [", "_toc.yml"),
        ("_config.yml", "execute:", "execute: [", "_config.yml"),
    ],
    ids=["cell", "notebook", "missing chapter", "contents", "settings"],
)
def test_a_failed_build_gives_a_short_cause(tmp_path, file, old, new, cause):
    edit(small_book(tmp_path) / file, old, new)
    done = run("ballistic", "build", "--out", "site", cwd=tmp_path)
    assert done.returncode == 2, done.stderr
    assert re.search(cause, done.stderr), done.stderr
    # ipykernel now and then logs this as it shuts down.
    ours = re.sub(r"ERROR:tornado\.general:.*?Socket operation on non-socket\n", "", done.stderr, flags=re.DOTALL)
    assert len(ours.splitlines()) < 10, done.stderr
    assert "traceback" not in ours.lower() and "house rules" not in ours
    assert not (tmp_path / "site").exists()
