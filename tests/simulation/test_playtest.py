"""The playtest. Its findings are tried on made-up duels, whose truth is known."""

import json
import shutil
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
import yaml

from ballistic import BallisticError, charts_of, load_edition, simulate
from ballistic.advice.playtest.balance import price_slope, standings
from ballistic.advice.playtest.changes import effects_of
from ballistic.advice.playtest.digest import digests_of
from ballistic.advice.playtest.findings import findings
from ballistic.advice.playtest.stored import load_playtest, outdated, playtest_text, read_playtest
from ballistic.advice.playtest.study import HeldSpeed, Playtest, Sample, pairings
from ballistic.advice.simulation.match import Game
from ballistic.commands.upgrade import merge_file
from ballistic.core.releases import installed_release
from ballistic.core.rulebook import PLAYTEST
from ballistic.show import playtest as show
from tests.support import ROOT, command, edit, facts, refusal

SAMPLES = tuple(Sample(f"car-{n}", f"Car {n}", 10_000 + 3000 * n, 100 + 10 * (n * 3 % 8)) for n in range(8))


def made_up(seed, boost=1.0, games=40):
    """A car's strength is the square of its price, and Car 2's is `boost` times that."""
    random = Random(seed)
    duels = []
    for pair in pairings(8) * games:
        first, second = (SAMPLES[car].cost ** 2 * (boost if car == 2 else 1) for car in pair)
        winner = int(random.random() > first / (first + second))
        duels.append(Game(winner, random.randrange(2), random.randint(4, 9), random.choice(["fire", "crew"])))
    return Playtest(SAMPLES, seed, tuple(duels), {}, {}, {})


def rules_file(tmp_path, text):
    (tmp_path / "club.yaml").write_text(f"format: 1\nname: Club\n{text}\n")
    return tmp_path / "club.yaml"


@pytest.mark.parametrize("cars", [2, 3, 7, 18])
def test_each_pair_meets_once_and_every_car_plays_early(cars):
    assert sorted(map(sorted, pairings(cars))) == [list(pair) for pair in combinations(range(cars), 2)]
    assert len(set(Counter(car for pair in pairings(cars)[:cars] for car in pair).values())) == 1


def test_a_bargain_is_found_and_fair_prices_are_left_alone():
    assert price_slope(made_up(1, games=200)) == pytest.approx(2, abs=0.15)
    false_alarms = sum(any(it.off_price for it in standings(made_up(seed, games=10))) for seed in range(20))
    assert false_alarms <= 2
    said = dict(findings(made_up(1, boost=4)))
    assert said["Too good for the price"].startswith("Car 2 won")
    assert dict(findings(made_up(1, boost=1 / 4)))["Too poor for the price"].startswith("Car 2 ")
    assert said["Moving first"].endswith("as good as even.")


def test_fresh_dice_are_noise_and_a_stronger_car_is_a_real_change():
    study = made_up(1)
    arms = {f"dice={seed}": made_up(seed).duels for seed in range(2, 8)}
    assert not any(effect.real for effect in effects_of(study, arms).values())
    effects = effects_of(study, {"same=rules": study.duels, "boost=yes": made_up(2, boost=4).duels})
    assert (effects["same=rules"].differed, effects["same=rules"].real) == (0, [])
    change = effects["boost=yes"].changes["car:car-2"]
    assert change.real and change.by > 0.2 and not effects["boost=yes"].changes["rounds"].real


def test_the_findings_on_speed_follow_the_duels():
    def held(wins, losses):
        return (Game(0, 0, 5, "fire"),) * wins + (Game(1, 0, 5, "fire"),) * losses + (Game(None, 0, 20, "time"),) * 50

    study = replace(made_up(1), speeds={20: held(10, 40), 40: held(27, 23), 60: held(40, 10), 80: held(41, 9)})
    expected = "did worse at 20 mph, showed no clear difference at 40 mph and did better at 60 and 80 mph"
    assert expected in dict(findings(study))["Speed"]


def test_a_held_car_reaches_its_speed(edition):
    short = replace(edition.scenarios["duel"], rounds=1)
    result = simulate(
        ["stiletto"] * 2, edition, scenario=short, drivers=[HeldSpeed(20), HeldSpeed(40)], games=1, seed=1
    )
    assert [result.fight(0).car(name).speed for name in result.match.names] == [20, 40]


def test_the_chapter_can_be_drawn_even_if_every_duel_ran_out_of_time(edition):
    games = (Game(None, 0, 20, "time"),) * 28
    study = Playtest(SAMPLES, 1, games, {"gone=choice": games[:3]}, {20: games}, {})
    assert "No duel was won" in str(show.findings_list(study))
    for part in show.each_against_each, show.wins_by_price, show.held_speeds, show.switch_effects, show.lengths:
        part(study)
    assert "gone = choice" in str(show.switch_table(study, edition))


def test_the_stored_results_are_small_and_come_with_an_edition_and_an_authors_own_are_never_merged():
    text = (ROOT / PLAYTEST).read_text()
    assert playtest_text(load_playtest(ROOT)) == text and len(text) < 100_000
    assert installed_release().files[PLAYTEST] == text.encode()
    base, mine, new = b"a\nb\nc\nd\n", b"A\nb\nc\nd\n", b"a\nb\nc\nD\n"
    assert (merge_file(PLAYTEST, base, base, new).data, merge_file(PLAYTEST, base, mine, new).data) == (new, mine)
    assert len(charts_of(show.each_against_each(load_playtest(ROOT)))) == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format: is from a newer release"),
        ({"duels": "01a5 21a5"}, "duels: is damaged"),
        ({"switches": {"fire=x": 7}}, "switches.fire=x: is damaged"),
        ({"samples": [["a", "A", 1, 1], ["b", "B"]]}, "samples: is damaged"),
        ({"endings": [[]]}, "endings: is damaged"),
        ({"speeds": []}, "is not a playtest"),
    ],
)
def test_damaged_results_are_refused(change, cause):
    with pytest.raises(BallisticError, match=f"playtest.json: {cause}"):
        read_playtest(json.dumps(json.loads(playtest_text(made_up(1, games=1))) | change))


@pytest.mark.parametrize(
    ("rules", "changed"),
    [
        ("catalogue: {guns: {mmg: {name: Chopper, summary: Loud.}}}\nscenarios: {duel: {story: Once.}}", []),
        ("rulings: {fire: {why: Because.}}\nabout: {name: Mine}", []),
        ("catalogue: {guns: {mmg: {cost-per-rof: 350}}}", ["catalogue"]),
        ("speed: {braking: {limit: 80}}\nswitches: {fire: burns-on}", ["speed", "switches"]),
        ("turn: {phases: {speed: {does: Change speed.}}}", []),
        ("crashes: {table-1: {5: {does: roll}}}", ["crashes"]),
        ("scenarios: {duel: {rounds: 9}}", ["scenario"]),
    ],
)
def test_results_go_out_of_date_with_figures_and_not_with_wording(edition, tmp_path, rules, changed):
    study = replace(made_up(1, games=1), digests=digests_of(edition, edition.scenarios["duel"]))
    ruled = load_edition(ROOT, rules_file(tmp_path, rules))
    assert outdated(study, ruled) == changed
    assert ("older than the data" in show.provenance(study, ruled).html) == bool(changed)


@pytest.fixture(scope="module")
def small_book(tmp_path_factory):
    """An edition with two samples, and duels of three rounds."""
    folder = tmp_path_factory.mktemp("book")
    shutil.copytree(ROOT / "data", folder / "data")
    (folder / "_config.yml").touch()
    for path in folder.glob("data/cars/*"):
        if path.stem not in ("skeeter", "firebug"):
            path.unlink()
    for path in folder.glob("data/scenarios/*"):
        if path.stem != "duel":
            path.unlink()
    listing = folder / "data/catalogue/samples.yaml"
    samples = yaml.safe_load(listing.read_text())["samples"]
    listing.write_text(yaml.safe_dump({"samples": {key: samples[key] for key in ("skeeter", "firebug")}}))
    edit(folder / "data/scenarios/duel.yaml", "switches:", "rounds: 3\nswitches:")
    return folder


def test_the_command_stores_a_fresh_playtest(small_book):
    told = facts("playtest", small_book, "--games=1", "--jobs=1")
    study, edition = load_playtest(small_book), load_edition(small_book)
    readings = sum(len(ruling.switch.choices) - 1 for ruling in edition.rulings.values() if ruling.switch)
    assert told["fights"] == study.fights == 1 + readings + 4 * 2
    assert {"evasion=total", "evasion=plus-one"} <= study.switches.keys()
    assert outdated(study, edition) == []
    assert f"all {study.fights} of these fights" in str(show.provenance(study, edition))


def test_house_rules_are_compared_and_nothing_is_written(small_book, tmp_path):
    stored = (small_book / PLAYTEST).read_bytes()
    options = "playtest", small_book, "--games=2", "--jobs=1", "--rules"
    said = command(*options, rules_file(tmp_path, "ban: [lmg]\ncatalogue: {bodies: {subcompact: {cost: 9000}}}")).out
    assert "Every duel came out the same" in said and "Skeeter: ¥15,125 → " in said
    assert "played all the same: Skeeter" in said
    told = facts(*options, rules_file(tmp_path, "scenarios: {duel: {rounds: 1}}"))
    assert (told["differed"], told["changes"]["rounds"]["after"], told["changes"]["rounds"]["real"]) == (2, 1, False)
    assert (small_book / PLAYTEST).read_bytes() == stored


def test_a_playtest_needs_a_rulebook_and_keeps_to_the_limit(tmp_path, monkeypatch):
    assert "the limit is 100,000" in refusal("playtest", ROOT, "--games=300")
    # 153 pairs, each played twice over.
    assert "from 1 to 326" in refusal("playtest", ROOT, "--games=327", "--switch=evasion=total")
    monkeypatch.chdir(tmp_path)
    assert "ballistic init" in refusal("playtest")
