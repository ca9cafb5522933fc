"""A figure that is edited once reaches the rule and the ruling that use it."""

import pytest

from ballistic import load_edition
from ballistic.core.paths import fill_values
from ballistic.show.turn import hit_points

RULES = """
format: 1
name: Edited
crashes: {spinout: {slows: 77}}
combat: {wrecks: {junk-at: -17}}
characters: {driver-loss: {takeover: 9}}
wild-talents: {chase: {escape: 8}}
catalogue:
  accessories: {super-shocks: {terrain-relief: 5}, roll-cage: {roll-factor: 0.25}, gun-controls: {cost-per-weapon: 33}}
"""


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    (path := tmp_path_factory.mktemp("rules") / "edited.yaml").write_text(RULES)
    return load_edition(rules=path)


def test_rulings_quote_the_edited_figures(edited):
    filled = {name: fill_values(ruling.ruling, edited) for name, ruling in edited.rulings.items()}
    assert "77 mph" in filled["spinout"]
    assert "25%" in filled["rollover"]
    assert "¥33" in filled["gunners"]
    assert "At −17" in filled["wreck"]
    assert "D9" in filled["takeover"]
    assert "escapes at 8" in filled["wt-chase"]


def test_the_sample_hit_points_are_those_that_cars_are_built_with(edition):
    shown = repr(hit_points(edition))
    assert "Midsize car | 40" in shown
    assert "steel armor | 30" in shown
