from dataclasses import fields
from fractions import Fraction

import pytest

from ballistic.calculators.garage.catalogue import KINDS
from ballistic.calculators.garage.part_cards import gear_cards
from ballistic.calculators.garage.part_figures import PHRASES
from ballistic.core.dice import DiceSum
from tests.support import command, facts, refusal


def found(*options):
    return facts("catalogue", *options)["parts"]


def ids(*options):
    return [part["id"] for part in found(*options)]


def test_every_id_is_listed_once_and_under_one_kind(edition):
    sold = sorted((shelf, key) for shelf, key, _ in edition.catalogue.parts())
    assert len(sold) == 175
    sold = sorted([*sold, *((item.kind, key) for key, item in edition.gear.items.items())])
    assert sorted((part["list"], part["id"]) for part in found()) == sold
    assert sorted((part["list"], part["id"]) for kind in KINDS for part in found("--kind", kind)) == sold
    assert len({card.id for card in gear_cards(edition)}) == 52


def test_no_number_in_the_data_goes_unsaid(edition):
    in_the_price = {"cost", "cost_share", "cost_per_rof", "cost_per_space", "cost_per_weapon", "round_cost"}
    in_the_price |= {"least_cost", "list_price"}
    # Seats are one each, the chapters state a switch's figure, and jamming has its own rule.
    elsewhere = {"max_rof", "seats", "modest_weight_share", "jams_on"}
    everything = [part for *_, part in edition.catalogue.parts()] + list(edition.gear.items.values())
    numbers = {
        field.name
        for part in everything
        for field in fields(part)
        if type(getattr(part, field.name)) in (int, Fraction, DiceSum)
    }
    unsaid = {name for name in numbers - set(PHRASES) if "{" + name not in "".join(PHRASES.values())}
    assert unsaid <= in_the_price | elsewhere


@pytest.mark.parametrize(
    ("words", "price", "figures"),
    [
        ("heavy machine", "¥750 × ROF", {"80 lb", "3 spaces", "ROF 4–9", "damage 3d, pierce +1"}),
        ("HMG round belted", "¥2.50 a round", {"30 lb", "100 to a box"}),
        ("liquid_cooling", "50% of powerplant", {"+25% power", "D15 to install"}),
        ("Carbon Fibre layer", "¥300 a layer", {"3 lb", "25 HP", "DV 4", "up to 7 layers"}),
        ("spiked-ram", "¥2,500", {"300 lb", "a front ram deals ×2", "takes ×0.5", "×3 to pedestrians"}),
    ],
)
def test_a_part_is_found_however_it_is_spelled_and_shows_its_printed_figures(words, price, figures):
    (part,) = found("--find", words)
    assert part["price"] == price
    assert figures <= set(part["figures"])


def test_guns_sort_by_their_price_at_the_lowest_rate_of_fire():
    prices = [500, 1200, 2500, 2500, 3000, 10000, 12500, 25000]
    assert [part["cost"] for part in found("--kind", "guns", "--sort", "cost")] == prices
    assert [part["cost"] for part in found("--kind", "guns", "--sort", "cost", "--reverse")] == prices[::-1]


def test_damage_counts_every_shot_of_an_attack():
    best = found("--sort", "damage")[0]
    assert (best["id"], best["damage"], best["damage_for_money"]) == ("gatling-gun", 20 * 7, "28/5")


@pytest.mark.parametrize("direction", [[], ["--reverse"]])
def test_a_price_that_depends_on_the_car_sorts_last(direction):
    assert ids("--kind", "mounts", "--sort", "cost", *direction)[-1] == "turret"


def test_parts_left_to_the_referee_say_so():
    assert "radio-jammer" in ids("--find", "referee decides")
    assert "ecm" not in ids("--find", "referee decides")


def test_everything_that_starts_a_fire_is_found_by_those_words():
    lighters = {"flamethrower", "incendiary", "thermobaric", "napalm", "anti-theft-flamethrower", "molotov-cocktail"}
    assert set(ids("--find", "starts fires")) == set(ids("--find", "starting fire")) == lighters


def test_personal_gear_is_found_and_compared():
    assert ids("--find", "nomex") == ["nomex-suit"]
    best = found("--kind", "hand-weapons", "--sort", "damage")[0]
    assert (best["id"], best["damage"], best["cost"]) == ("multi-launcher", 2 * (5 * 3.5 + 15), 2000)


def test_no_type_of_round_is_free():
    types = {part["id"]: part for part in found("--kind", "ammunition") if part["list"] == "ammo-types"}
    assert types["napalm"]["price"] == "¥100 a shot"
    assert "MMG round ¥1.30" in types["armor-piercing"]["figures"]
    assert not any(part["price"] == "Free" or "cost" in part for part in types.values())


@pytest.mark.parametrize(
    ("key", "words"),
    [("blueprinting", "48 hours"), ("ejection-seat", "1,000 ft"), ("c4", "a timer"), ("c4", "reaches 1 mile")],
)
def test_a_card_gives_the_lesser_details_of_the_original(key, words):
    assert words in command("catalogue", "--find", key).out


def test_an_empty_list_says_where_else_to_look():
    out = command("catalogue", "--kind", "guns", "--find", "nitrous").out
    assert out.startswith('No parts\nGuns, matching "nitrous". Set Kind to Everything for 2 more.')
    assert "guns" in refusal("catalogue", "--kind", "gnus")
