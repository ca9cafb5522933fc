"""The catalogue's parts as printed tables, and the blank record sheet."""

import pytest
from bs4 import BeautifulSoup

from ballistic import load_edition, sheet_of
from ballistic.apps.printables.blank_sheet import blank_sheet
from ballistic.calculators.garage.part_cards import gear_cards, vehicle_cards
from ballistic.garage.samples import sample_car
from ballistic.site.pdf.part_tables import part_table
from tests.support import ROOT


def printed(edition, shelf):
    cards = [card for card in (*vehicle_cards(edition), *gear_cards(edition)) if card.shelf == shelf]
    table = BeautifulSoup(part_table(cards), "html.parser")
    head, *rows = ([cell.get_text() for cell in row.find_all(["th", "td"])] for row in table.find_all("tr"))
    return cards, {row[0]: dict(zip(head, row, strict=True)) for row in rows}, table


@pytest.mark.parametrize(
    ("shelf", "name", "figures"),
    [
        ("bodies", "Luxury", {"Price": "¥5,500", "lb": "3,750", "Handling": "−1", "Interior": "18", "Exterior": "20"}),
        ("bodies", "Midsize", {"Max lb": "3,250", "HP": "40", "Handling": "–", "Engine bay": "5"}),
        ("guns", "Heavy machine gun", {"Price": "¥750 × ROF", "Spaces": "3", "Damage": "3d, pierce +1", "ROF": "4–9"}),
        ("materials", "Steel", {"lb": "12", "HP": "30", "DV": "5", "Max layers": "5"}),
        ("long-gun", "Light machine gun", {"BU": "5", "ROF": "6–13", "A shot": "¥0.50"}),
    ],
)
def test_a_figure_stands_in_its_column(edition, shelf, name, figures):
    assert figures.items() <= printed(edition, shelf)[1][name].items()


def test_a_table_says_all_that_its_cards_do(edition):
    for shelf in {card.shelf for card in (*vehicle_cards(edition), *gear_cards(edition))}:
        cards, rows, table = printed(edition, shelf)
        foot = "".join(note.get_text() for note in table.find_all("p"))
        for card in cards:
            row = rows[card.name]
            notes = f"{row['Notes']} {foot}".lower()
            assert card.summary.lower() in notes
            assert card.left_to_referee.lower() in notes
            for figure in card.details:
                assert row.get(figure.column) == figure.cell or figure.text.lower() in notes, (card.name, figure)
        assert not table.find("code")


def test_a_table_follows_house_rules(tmp_path):
    rules = tmp_path / "club.yaml"
    rules.write_text(
        "format: 1\nname: Club\nban: [gatling-gun]\n"
        "catalogue: {guns: {scrap-cannon: {like: mmg, name: <b>Scrap</b>, weight: 31}}}\n"
    )
    rows = printed(load_edition(ROOT, rules), "guns")[1]
    assert rows["<b>Scrap</b>"]["lb"] == "31"
    assert "Gatling gun Banned" in rows


def test_the_blank_sheet_has_boxes_enough_for_every_sample(edition):
    tracks = BeautifulSoup(blank_sheet(edition), "html.parser").select(".track")
    room = {next(track.stripped_strings): 10 * len(track.find_all("svg")) for track in tracks}
    for name in edition.catalogue.samples:
        sheet = sheet_of(sample_car(name, edition), edition)
        assert sheet.hp <= room["Hull"]
        assert sheet.tire_hp <= room["Rear left"]
        assert all(facing.hp <= room[side.title()] for side, facing in sheet.facings.items())
