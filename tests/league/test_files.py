"""The file, the links, the reports and the command."""

import csv
import io
import json
import random
import re
from contextlib import suppress
from functools import cache

import pytest
import segno

from ballistic import League, league_json, read_league, sample_car
from ballistic.core.errors import BallisticError, FileError, Forbidden, InputError
from ballistic.core.json_files import content_checksum
from ballistic.core.nodes import node_of
from ballistic.core.packing import packed, unpacked
from ballistic.core.structure import structure
from ballistic.garage.car import Entry
from ballistic.league import links, reports, workshop
from ballistic.league.computer import upkeep
from ballistic.league.damage import layout
from ballistic.league.fights import open_fight
from ballistic.league.files import assembled, head_text
from ballistic.league.jobs import jobs
from tests.league.club import ANN, ANNS, BO, CLUB, CY, any_league, design, fought, founded, last, result, with_front
from tests.support import ROOT, command, facts, refusal

JUNK = [None, True, -1, 0, 7, 10**14, 10**40, 1.5, "", "x", "1/0", "-1/3", "\ud800", "\x1b[2J", [], [0], {}, {"a": 1}]


@cache
def sample(edition):
    return any_league(edition, 1).undo(20)


def signed(data):
    data["checksum"] = content_checksum([data["league"], *data["entries"]])
    return json.dumps(data)


def spoiled(data, chance):
    """With one value replaced or removed."""
    holder = data
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and chance.random() < 0.9):
            break
        holder = holder[key]
    if chance.random() < 0.15:
        del holder[key]
    else:
        holder[key] = chance.choice(JUNK)


def test_a_league_comes_back_from_its_file_however_that_is_laid_out(edition):
    league = sample(edition)
    text = league_json(league)
    for source in text, "\ufeff" + text, text.encode("utf-16"), json.dumps(json.loads(text), indent=2):
        again = read_league(source, edition)
        assert (again, again.outcomes, league_json(again)) == (league, league.outcomes, text)
    assert assembled(head_text(league), [entry.text for entry in league.entries], edition) == league


def test_a_league_with_its_keys_sorted_is_the_same_league(edition):
    league = sample(edition)
    again = read_league(json.dumps(json.loads(league_json(league)), sort_keys=True), edition)
    assert (again, again.outcomes) == (league, league.outcomes)
    assert read_league(league_json(again), edition) == league


def test_the_quick_reader_agrees_with_the_books_own(edition):
    for entry in read_league(league_json(sample(edition)), edition).entries:
        row = json.loads(entry.text)
        del row["entry"]
        assert structure(node_of(row, "league"), type(entry)) == entry


def test_a_cut_file_is_refused(edition):
    text = league_json(sample(edition)).rstrip()
    for length in range(0, len(text), 97):
        with pytest.raises(FileError, match=r"^club\.json, line \d+: not a whole league file"):
            read_league(text[:length], edition, "club.json")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data.update(format=2), "format: it was saved by a newer edition"),
        (lambda data: data.update(kind="ballistic-fight"), "not a league file"),
        (lambda data: data["entries"][2].update(driver="Ann"), r'entries\[3\].driver: "Ann" is not a number'),
        (lambda data: data["entries"][2].pop("design"), r'entries\[3\]: "design" is missing'),
        (lambda data: data["entries"][2].update(entry="Bye"), r'entries\[3\]: unknown kind of entry "Bye"'),
        (lambda data: data["entries"][2].update(date="May"), r"entries\[3\].date: write the date"),
        (lambda data: data["entries"][2].update(id=2), "entries: each entry needs a higher id"),
        (lambda data: data["entries"].pop(0), "entries: a league must begin with its rules"),
        (lambda data: data["league"].update(undone=[99]), "undone: names an entry that is not there"),
    ],
)
def test_a_fault_is_named_with_its_file_and_field(edition, change, message):
    data = json.loads(league_json(founded(edition)))
    change(data)
    with pytest.raises(FileError, match=rf"^club\.json: {message}"):
        read_league(signed(data), edition, "club.json")


def test_an_edited_file_is_refused(edition):
    with pytest.raises(FileError, match="checksum: it has been damaged or edited"):
        read_league(league_json(founded(edition)).replace("-13900", "-1390"), edition)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 20))])
def test_any_file_opens_and_works_or_is_refused(edition, seed):
    chance = random.Random(seed)
    text = league_json(sample(edition)).replace('"entry":"Join",', '"entry":"Join","computer":"rookie",', 1)
    for _ in range(120):
        data = json.loads(text)
        spoiled(data["entries"], chance)
        try:
            league = read_league(signed(data), edition)
        except FileError:
            continue
        for rows in reports.standings_rows, reports.history_rows, reports.statement_rows:
            reports.csv_text(rows(league)).encode()
        with suppress(BallisticError):
            upkeep(league)
        for driver in league.drivers:
            for car in driver.cars:
                with suppress(BallisticError):
                    links.card_code(league, driver.id, car.id)
                    jobs(league, driver.id, car.id)
                    open_fight(league, {driver.id: car.id}, overrule=True)


def test_a_league_saved_in_format_1_still_opens(edition):
    league = read_league((ROOT / "tests/league/format-1.json").read_bytes(), edition)
    assert {it.id: it.cash for it in league.drivers} == {2: 88109, 3: 124522, 4: 115486}


# Links


def sent(league):
    card = links.read_card(links.card_code(league, ANN, ANNS))
    return card, with_front(design(league, ANN, ANNS), Entry("kevlar", 6))


def test_a_card_shows_the_driver_and_car_as_they_stand_and_quotes_as_the_referee_will(edition):
    league = fought(
        founded(edition), result(ANN, {"front-armor:hp": 1, "hull": 2}, place=2, wounds=1), result(BO, place=1)
    )
    card, refitted = sent(league)
    ann = league.driver(ANN)
    assert (card.name, card.cash, card.wounds, card.rank, card.owned) == ("Ann", ann.cash, 1, 2, ann.cars[0])
    entry = links.take_back(league, links.return_code(card, refitted, edition))
    assert entry == workshop.refit_of(ANN, card.owned, refitted, card.format(edition), edition)
    assert (entry.total, len(entry.notes), entry.objections) == (-250 - 20, 2, ())


def test_the_largest_sample_with_everything_damaged_fits_a_qr_code(edition):
    league = founded(edition, ["paladin"])
    gauges = layout(league.driver(ANN).cars[0].design.code, edition).gauges
    league = fought(league, result(ANN, {key: 1 for key, gauge in gauges.items() if gauge.path}))
    code = links.card_code(league, ANN, ANNS)
    assert segno.make(f"https://example.org/rulebook/book/table/league.html#v=2&card={code}", error="l").version <= 30


def test_a_stale_or_foreign_link_changes_nothing(edition):
    league = founded(edition)
    card, refitted = sent(league)
    code = links.return_code(card, refitted, edition)
    assert links.league_of(code) == league.id
    with pytest.raises(InputError, match="another league"):
        links.take_back(founded(edition), code)
    with pytest.raises(InputError, match="as it is already"):
        links.take_back(league.add(links.take_back(league, code)), code)
    with pytest.raises(InputError, match="no longer has the car"):
        links.take_back(league.add(workshop.sell(league, ANN, ANNS)), code)
    league = league.add(workshop.refit(league, ANN, ANNS, with_front(refitted, Entry("kevlar", 4))))
    with pytest.raises(Forbidden, match="refitted since"):
        league.add(links.take_back(league, code))


def test_a_driver_with_no_car_sends_one_to_buy_and_only_once(edition):
    league = League.new(edition, "New", CLUB)
    league = league.add(workshop.join(league, "Ann"))
    code = links.return_code(links.read_card(links.card_code(league, ANN)), sample_car("firebug", edition), edition)
    league = league.add(links.take_back(league, code))
    assert league.driver(ANN).cash == 30_000 - 13_900
    with pytest.raises(Forbidden, match="has that car already"):
        league.add(links.take_back(league, code))


def test_any_link_is_read_or_refused(edition):
    league = fought(founded(edition), result(ANN, {"hull": 2}))
    card, refitted = sent(league)
    chance = random.Random(0)
    readers = {links.card_code(league, ANN, ANNS): links.read_card}
    readers[links.return_code(card, refitted, edition)] = lambda code: links.take_back(league, code)
    for code, read in readers.items():
        assert read(f" {code[:50]}\r\n{code[50:]}") == read(code)
        for bad in "2" + code[1:], "é.é", "1.é", *readers.keys() - {code}, *(code[:n] for n in range(0, len(code), 9)):
            with pytest.raises(FileError, match="link"):
                read(bad)
        for _ in range(100):
            data = json.loads(unpacked(code[2:], links._COMMON))
            spoiled(data, chance)
            with suppress(BallisticError):
                read("1." + packed(json.dumps(data), links._COMMON))


# Reports


def test_standings_go_by_points_then_wins_then_fame_and_the_level_share_a_rank(edition):
    league = founded(edition, ["hyena"] * 4)
    league = fought(league, result(CY, place=1), result(BO))
    for driver, points, fame in (ANN, 8, 99_999), (BO, -1, 0):
        league = league.add(workshop.adjust(league, driver, "A ruling", points=points, fame=fame))
    assert [(rank, it.name) for rank, it in reports.standings(league)] == [(1, "Cy"), (2, "Ann"), (3, "Bo"), (3, "Di")]
    assert [drivers[CY].points for _, drivers in reports.season(league)] == [8]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "007", "1/2", "1E3", "TRUE", "May 5", "'tis", "＝A1"])
def test_a_name_stays_text_in_a_spreadsheet(edition, name):
    league = founded(edition, [])
    league = league.add(workshop.join(league, name))
    for rows in reports.standings_rows, reports.history_rows, reports.statement_rows:
        (row,) = csv.DictReader(io.StringIO(reports.csv_text(rows(league)).removeprefix("\ufeff")))
        assert row["Driver"] == f"'{name}"


def test_csv_keeps_other_names_whole_and_its_figures_plain(edition):
    league = founded(edition, [])
    league = league.add(workshop.join(league, 'Zoë "Z", Jr'))
    league = league.add(workshop.adjust(league, ANN, "Fine", -31_234), date="2032-05-17", overrule=True)
    rows = list(csv.reader(io.StringIO(reports.csv_text(reports.statement_rows(league)))))
    assert rows[-1] == ['Zoë "Z", Jr', "3", "2032-05-17", "Fine", "Fine", "-31234", "-1234"]


def test_the_command_prints_standings_json_and_csv(edition, tmp_path):
    league = fought(founded(edition), result(BO, {"hull": 1}, place=1), result(ANN, beaten_by=BO))
    league = league.add(workshop.repair(league, BO, BO + 1))
    file = tmp_path / "club.json"
    file.write_text(league_json(league))
    lines = command("league", file).out.splitlines()
    assert lines[0] == "Tuesdays: 1 fight, Test format, Low division"
    assert lines[3].split()[:7] == ["1", "Bo", "10", "1", "1", "1", "10,600"]
    top = facts("league", file)["standings"][1]
    assert (top["driver"], top["cash"], top["alive"]) == ("Ann", 16_100 + 6300, True)
    told = command("league", file, "--show", "statement", "--driver", "ann", "--csv").out
    assert re.findall(r",(-?\d+)\r\n", told) == ["30000", "16100", "22400"]
    assert "called" in refusal("league", file, "--show", "history", "--driver", "Zed")
    file.write_text(league_json(league.undo(last(league) - 1)))
    assert "Entry 9, Hyena repaired: Hyena does not have all" in command("league", file).out
    file.write_text(league_json(league)[:500])
    assert "not a whole league file" in refusal("league", file)


def test_the_example_in_the_docs_runs():
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/league.md").read_text(), re.S)[1], {})
