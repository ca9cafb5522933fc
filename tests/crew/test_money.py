import pytest
from hypothesis import given
from hypothesis import strategies as st

from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.crew.settling import Accounts, Item, Record, fame_change, prize, settle, sponsor_pay, victim_event

PIMPED = ("pimped-ride",)


def fame(edition, events=(), purse=58_000, **record):
    return fame_change(Record(events=Index(events), **record), purse, edition).total


@given(st.lists(st.integers(0, 200_000), min_size=1, max_size=24))
def test_the_prize_is_the_whole_thousands_of_the_cars_prices(edition, prices):
    assert prize(prices, edition) == int(f"0{str(sum(prices))[:-3]}000")


def test_the_first_three_places_earn_shares_of_the_prize(edition):
    assert [fame(edition, place=place) for place in range(5)] == [0, 29_000, 14_500, 5_800, 0]


def test_a_pimped_ride_adds_five_percent_to_a_win_alone(edition):
    assert fame(edition, {"kills": 1}, place=1, accessories=PIMPED) == 30_450 + 100
    assert fame(edition, place=2, accessories=PIMPED) == 14_500
    assert fame(edition, purse=30, place=1, accessories=PIMPED) == 15


@pytest.mark.parametrize(
    ("events", "change"),
    [
        ({"kills": 2}, 200),
        ({"wrecked-unhurt": 1}, -50),
        ({"wrecked-wounded": 1}, -100),
        ({"left-car": 1}, -50),
        ({"left-arena": 1}, -50),
        ({"hand-weapons": 1}, 50),
        ({"foot-kills": 1}, 100),
        ({"kills": 1, "famous": 1}, 300),
        ({"kills": 1, "very-famous": 1}, 400),
        ({"kills": 1, "helpless": 1}, -150),
        ({"pedestrians": 2}, -2000),
        ({"illegal": 1}, -1000),
    ],
)
def test_each_deed_earns_its_printed_fame(events, change, edition):
    assert fame(edition, events) == change


@pytest.mark.parametrize(("before", "kills", "bonus"), [(3, 1, 0), (4, 1, 500), (5, 1, 0), (9, 1, 1500), (4, 6, 2000)])
def test_milestones_are_earned_once(before, kills, bonus, edition):
    assert fame(edition, {"kills": kills}, career_kills=before) == 100 * kills + bonus


def test_a_famous_victim_earns_only_the_higher_line(edition):
    assert [victim_event(n, edition) for n in (2499, 2500, 3499, 3500)] == [None, "famous", "famous", "very-famous"]


@pytest.mark.parametrize(
    "events",
    [
        {"helpless": 1},
        {"kills": 1, "famous": 1, "very-famous": 1},
        {"wrecked-unhurt": 1, "wrecked-wounded": 1},
        {"illegal": 2},
        {"kills": -1},
        {"dancing": 1},
    ],
)
def test_deeds_that_cannot_have_happened_are_refused(events, edition):
    with pytest.raises(InputError):
        fame(edition, events)


@pytest.mark.parametrize(
    ("place", "before", "car", "pay"),
    [(1, 2499, (), 0), (1, 2500, (), 2500), (2, 9000, (), 0), (1, 2000, PIMPED, 2000), (1, 1999, PIMPED, 0)],
)
def test_sponsors_pay_a_famous_winner_their_fame(place, before, car, pay, edition):
    assert sponsor_pay(Record(place, fame=before, accessories=car), edition) == pay


def test_settling_itemizes_everything(edition):
    accounts = Accounts(100, sold=1200, wounds=2, hull_damage=10, hull_price=30, other=(Item("Bet", -40),))
    result = settle(Record(1, Index({"kills": 1}), fame=3000, career_kills=2), 58_000, accounts, edition)
    assert [term.value for term in result.money.terms] == [58_000, 3000, 600, -5000, -300, -40]
    assert (result.cash_after, result.fame_after, result.career_kills) == (56_360, 32_100, 3)


def test_hull_repair_waits_for_a_price_which_may_be_nothing(edition):
    asked, free = (settle(Record(2), 9000, Accounts(hull_damage=5, hull_price=p), edition) for p in (None, 0))
    assert (asked.unpriced, asked.cash_after) == (("Repairing 5 hull HP",), None)
    assert (free.unpriced, free.cash_after) == ((), 0)
