"""The crash table roller. Expected values are read off the printed tables, or counted here."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ballistic.apps.screens import open_screen
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from tests.support import command, facts

PRINTED = {
    1: {
        "trivial-skid": (2, 2),
        "minor-skid": (3, 4),
        "moderate-skid": (5, 6),
        "severe-skid": (7, 8),
        "spinout": (9, 10),
        "roll": (11, 12),
        "burning-roll": (13, 14),
        "vault": (15, 18),
    },
    2: {
        "minor-fishtail": (2, 4),
        "major-fishtail": (5, 8),
        "minor-fishtail-and-skid": (9, 10),
        "major-fishtail-and-skid": (11, 14),
        "double-fishtail-and-skid": (15, 18),
    },
}


def answer(edition, **inputs):
    texts = {name.replace("_", "-"): str(value) for name, value in inputs.items()}
    return open_screen("crash", texts, ReaderState(edition, MemoryHost())).reply().answer


def marked(chart):
    return [row["label"] for row in chart.rows if row["marked"]]


@pytest.mark.parametrize(
    ("table", "roll", "result"),
    [(1, "1,1,1", "minor-skid"), (1, "3,6", "spinout"), (1, "5,5,5", "vault"), (2, "4,6", "minor-fishtail-and-skid")],
)
def test_the_first_roll_says_how_many_dice_there_are(table, roll, result):
    assert facts("crash", "--table", table, "--roll", roll)["result"] == result


@pytest.mark.parametrize("table", PRINTED)
def test_both_edges_of_every_row(table, edition):
    for result, edges in PRINTED[table].items():
        for total in edges:
            rolled = answer(edition, table=table, dice=2 if total < 12 else 3, roll=f"={total}")
            assert (rolled.facts["result"], rolled.facts["total"]) == (result, total)


@pytest.mark.parametrize(("table", "dice"), list(product(PRINTED, (2, 3))))
def test_the_odds_are_a_count_of_every_roll(table, dice, edition):
    totals = [sum(faces) for faces in product(range(1, 7), repeat=dice)]
    counted = {
        result: Fraction(sum(low <= total <= high for total in totals), len(totals))
        for result, (low, high) in PRINTED[table].items()
    }
    waiting = answer(edition, table=table, dice=dice)
    assert waiting.facts["odds"] == counted
    assert [row["chance"] for row in waiting.charts[0].rows] == [float(chance) for chance in counted.values()]


def test_before_any_dice_it_says_what_to_roll(edition):
    waiting = answer(edition, table=2, dice=3)
    assert "3 dice for Crash Table 2" in waiting.detail
    assert (waiting.facts["result"], marked(waiting.charts[0])) == (None, [])


def test_a_skid_says_what_to_do_to_the_model_and_the_sheet(edition):
    skid = answer(edition, speed=60, roll="1,4", tires=10)
    assert skid.headline == "The car skids 15 ft and slows to 30 mph."
    assert skid.detail == (
        "5 · Moderate skid. Model: slide 15 ft at 60°. "
        "Sheet: 30 mph, each tire −1 HP, −3 to hit. Next turn: minor skid."
    )
    assert (skid.facts["tires"], skid.facts["queued"]) == ((9, 9, 9, 9), ("minor-skid", "trivial-skid"))
    assert skid.facts["final_speed"] == 60 - 30 - 15 - 5
    assert "Next turn: 10 ft at 45°, 30 to 15 mph" in skid.picture()


def test_further_rolls_follow_a_fishtail_into_a_spinout():
    rolls = ["--roll", "5,5,5", "--roll", "4", "--roll", "4,5"]
    assert facts("crash", "--table", 2, *rolls)["next_roll"] == "1 die for damage to each tire"
    done = facts("crash", "--table", 2, "--speed", 70, *rolls, "--roll", "3")
    assert (done["result"], done["then"], done["next_roll"]) == ("double-fishtail-and-skid", "spinout", None)
    assert (done["feet"], done["speed"], done["tire_damage"]) == (15 + 2 * 20, 0, 3)


def test_each_table_of_a_chain_has_its_chart_marked(edition):
    chain = answer(edition, table=2, roll="5,5,5/4/1,1")
    assert "Model: swing the rear 15 ft right, then slide 5 ft at 30°." in chain.detail
    assert list(map(marked, chain.charts)) == [["Double fishtail and skid (15+)"], ["Trivial skid (2)"]]
    assert [chart.caption for chart in chain.charts] == ["Crash Table 2 with 3 dice", "Crash Table 1 with 2 dice"]


@pytest.mark.parametrize(
    ("protection", "taken"),
    [
        ({}, [11, 9, 7]),
        ({"side_layers": 3}, [11, 9, 7]),
        ({"side_layers": 4}, [5, 9, 3]),
        ({"side_layers": 4, "half_hp": "yes"}, [11, 9, 7]),
        ({"roll_cage": "yes"}, [5, 4, 3]),
        ({"side_layers": 4, "roll_cage": "yes"}, [2, 4, 1]),
    ],
)
def test_armor_protects_the_sides_and_a_cage_the_roof_too(protection, taken, edition):
    rolled = answer(edition, speed=80, roll="5,6/5,6/4,5/3,4", **protection)
    assert rolled.facts["rollover_damage"] == taken
    assert rolled.detail.endswith("It stops on its side.")


def test_the_underbody_is_hit_only_once_the_tires_are_gone(edition):
    inputs = {"speed": 100, "result": "roll", "underbody_layers": 4}
    on_tires = answer(edition, **inputs, tires=4, roll="1,1/1,1/1,1/5")
    assert on_tires.detail.endswith("damage is 2, then 2, then 2, then 5 to each tire. It stops on its wheels.")
    assert "That destroys 4 tires." in map(str, on_tires.working)
    assert answer(edition, **inputs, tires=0, roll="1,1/1,1/1,1/5,6").facts["rollover_damage"] == [2, 2, 2, 5]


def test_a_vault_wears_the_leading_tires_and_lands_as_a_ram(edition):
    vault = answer(edition, speed=60, tires=10, leading="left", roll="5,5,5/1,2,3")
    assert vault.facts["tires"] == (4, 10, 4, 10)
    assert vault.facts["feet"] == Fraction(16 * 64, 12 * 2)
    assert "left tires −6 HP, crew −1 HP" in vault.detail
    # The 30 mph row of the ram table is two dice.
    assert vault.detail.endswith("Now roll 2 dice for the landing.")


def test_a_stopped_car_does_not_crash():
    stopped = facts("crash", "--speed", 0)
    assert (stopped["result"], stopped["next_roll"]) == (None, None)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--roll 7,1", "a die shows 1 to 6, not 7"),
        ("--roll 4", "takes 2 or 3 dice"),
        ("--roll 1,1,1,1", "takes 2 or 3 dice"),
        ("--dice 3 --roll 1,1", "only 2 given"),
        ("--roll =13", "between 2 and 12"),
        ("--roll 1,1 --roll 3", "1 die more"),
        ("--roll abc", "not a die's face"),
        ("--table 3", "Crash Table"),
        ("--speed -5", "Speed: must be from 0"),
    ],
)
def test_bad_input_gets_one_clear_message(arguments, cause):
    done = command("crash", *arguments.split())
    assert (done.status, done.out, len(done.err.splitlines())) == (2, "", 1)
    assert cause in done.err


KEYS = st.sampled_from([*"1234566655", "back", "clear", "=2", "=11", "=15", "=19", "7", ""])
CHANGES = {"table": "12", "dice": "23", "speed": ["0", "5", "100", "1000", "x"], "result": ["rolled", "vault"]}
ACTS = st.tuples(st.just("roll:pad"), KEYS) | st.sampled_from([(k, v) for k, vs in CHANGES.items() for v in vs])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(ACTS, min_size=8, max_size=30))
def test_any_keys_give_an_answer_or_a_refusal(edition, acts):
    screen = open_screen("crash", {"tires": "3"}, ReaderState(edition, MemoryHost()))
    for name, value in acts:
        screen.handle(name, value)
        reply = screen.reply()
        assert bool(reply.answer) != bool(reply.refusals)
        assert screen.html(live=True).count('role="status"') == 1


def test_the_longest_roll_is_followed_to_its_end(edition):
    rolled = answer(edition, speed=1000, result="roll", roll="1," * 86)
    assert (len(rolled.facts["rollover_damage"]), rolled.facts["final_speed"]) == (49, 0)
    assert "and 41 more turns" in rolled.picture()
