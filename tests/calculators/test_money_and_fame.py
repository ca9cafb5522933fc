import pytest

from ballistic.calculators.money.accounts import RECORD
from tests.support import facts, refusal


@pytest.mark.parametrize("prices", ["15125+13900+29455", "15,125, 13,900, 29,455", " ¥15,125;¥13,900 ;¥29,455+"])
def test_the_three_car_fight_however_its_prices_are_typed(prices):
    answer = facts("fame", "--prices", prices, "--place", 1, "--kills", 1)
    assert (answer["prize"], answer["change"], answer["sponsored"]) == (58_000, 29_100, True)


def test_a_sample_car_is_priced_by_the_edition_in_use(tmp_path):
    rules = tmp_path / "dear.yaml"
    rules.write_text("format: 1\nname: Dear\ncatalogue: {bodies: {midsize: {cost: 15000}}}")
    assert facts("fame", "--prices", "typhoon + 545")["prize"] == 29_455 + 545
    assert facts("fame", "--rules", rules)["prize"] > facts("fame")["prize"] == 58_000


@pytest.mark.parametrize("prices", ["15 125", "15125,13900", "15.125", "+", "abc", "5+-5"])
def test_doubtful_prices_are_refused(prices):
    assert "price" in refusal("fame", "--prices", prices).lower()


def test_every_line_of_the_fame_table_has_an_input(edition):
    assert len(edition.money.places) + len(edition.money.events) + len(edition.money.milestones) == 17
    assert set(edition.money.events) <= {field.name for field in RECORD}


def test_settling_asks_for_a_hull_price():
    fight = "settle", "--kills", 1, "--sold", 1200, "--hull-damage", 12
    asked = facts(*fight)
    assert (asked["cash"], asked["unpriced"]) == (None, ["Repairing 12 hull HP"])
    assert asked["lines"] == {"Prize": 58_000, "Sold to a shop": 600}
    more = "--hull-price", 50, "--wounds", 1, "--cash", 10, "--bought", 300, "--earned", 20, "--bets", -4
    assert facts(*fight, *more)["cash"] == 58_600 - 600 - 2500 + 10 - 300 + 20 - 4
