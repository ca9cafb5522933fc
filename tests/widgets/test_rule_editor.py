"""The form that writes a house-rule file."""

import random
import re
from base64 import b64encode
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from ballistic import load_edition
from ballistic.apps.rule_editor.figures import Item
from ballistic.apps.screens import open_screen
from ballistic.core.paths import changed_values
from ballistic.core.plain import plain
from ballistic.fight.editions import KEPT
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from tests.support import EXAMPLE_RULES

RATE = "set:catalogue.guns.mmg.cost-per-rof"


def editor(edition, host=None):
    return open_screen("write-rules", {}, ReaderState(edition, host or MemoryHost()))


def do(screen, *reports):
    for name, value in zip(reports[::2], reports[1::2], strict=True):
        screen.handle(name, value)
        assert not screen.refusal
    return BeautifulSoup(screen.html(live=True), "html.parser")


def downloaded(screen, tmp_path):
    screen.handle("download", "")
    (tmp_path / "rules.yaml").write_text(screen.effects[-1]["text"], "utf-8")
    return load_edition(rules=tmp_path / "rules.yaml")


def test_a_price_a_ban_and_a_copy_make_a_file_that_the_command_line_reads(edition, tmp_path):
    screen = editor(edition)
    do(screen, "open", "catalogue.guns.mmg", RATE, "¥1,200", "copy", "")
    do(screen, "set:catalogue.guns.mmg-2.name", "No <b>: #1", "set:catalogue.guns.mmg-2.attack.damage", "4d")
    page = do(screen, "set:catalogue.guns.gatling-gun.banned", "yes", "set:name", "Club")
    ours = downloaded(screen, tmp_path)
    guns = ours.catalogue.guns
    assert (guns["mmg"].cost_per_rof, guns["mmg-2"].cost_per_rof, guns["gatling-gun"].banned) == (1200, 1200, True)
    assert (guns["mmg-2"].name, str(guns["mmg-2"].attack.damage)) == ("No <b>: #1", "4d")
    assert ours.about.overlays == ("Club",) and "3 changes" in page.text and "No <b>: #1" in page.text


def test_the_file_reads_as_one_typed_by_hand_and_words_that_look_like_numbers_stay_words(edition, tmp_path):
    screen = editor(edition)
    do(screen, RATE, "350", "set:catalogue.guns.gatling-gun.banned", "yes", "set:speed.distance.inches-per-mph", "0.25")
    do(screen, "set:name", "1984", "set:catalogue.guns.mmg.name", "007", "set:catalogue.guns.hmg.name", "0.50")
    ours = downloaded(screen, tmp_path)
    assert (ours.about.overlays, *(ours.catalogue.guns[gun].name for gun in ("mmg", "hmg"))) == (
        ("1984",),
        "007",
        "0.50",
    )
    for line in "format: 1\n", "cost-per-rof: 350", "banned: true", "inches-per-mph: 0.25":
        assert line in screen.effects[-1]["text"]


def test_a_new_part_is_listed_with_its_figures(edition):
    screen = editor(edition)
    page = do(screen, "open", "catalogue.guns.mmg", "copy", "", "set:catalogue.guns.mmg-2.attack.damage", "4d")
    assert all(said in page.select_one(".changes").text for said in ("¥500", "25 lb", "damage 4d"))


def test_a_figure_that_a_sample_car_needs_cannot_be_taken_away(edition):
    screen = editor(edition)
    page = do(screen, "open", "catalogue.accessories.roll-cage", "set:catalogue.accessories.roll-cage.spaces", "0")
    assert "spoil a sample car" in page.select_one(".problem").text
    assert screen.edition.catalogue.accessories["roll-cage"].spaces == 4


def test_a_figure_of_a_list_that_a_file_replaced_goes_back_to_the_books(edition):
    screen = editor(edition)
    file = b"format: 1\nname: Club\nspeed: {braking: {bands: [{up-to: 25}, {up-to: 35, difficulty: 9}, {crash: yes}]}}"
    open_screen("house-rules", {}, screen.reader).handle("file", b64encode(file).decode() + ":club.yaml")
    do(screen, "put-back", "speed.braking.bands.2.difficulty")
    assert Item((), screen.edition).at(("speed", "braking", "bands", "2", "difficulty")).value == 4


def test_a_reload_reopens_the_table_and_back_leads_up_from_it(edition):
    screen, reloaded = editor(edition), editor(edition)
    do(screen, "open", "catalogue.guns.mmg")
    reloaded.restore(screen.link())
    assert [up["data-value"] for up in do(reloaded).select(".goes-back")] == ["catalogue.guns"]
    reloaded.restore({"table": "no.such.table"})
    assert do(reloaded).select_one(".trail").text == "All tables"


def test_a_draft_outlasts_the_page_and_applies_only_once_kept(edition):
    host = MemoryHost()
    do(editor(edition, host), "set:catalogue.bodies.sedan.cost", "1")
    screen = editor(edition, host)
    assert "A draft" in do(screen).text and screen.reader.edition.catalogue == edition.catalogue
    assert "In use" in do(screen, "keep", "").text
    assert ReaderState(edition, host).edition.catalogue.bodies["sedan"].cost == 1
    do(screen, "bring-back", do(screen).select_one("[data-name=bring-back]")["data-value"])
    assert ReaderState(edition, host).edition.catalogue == edition.catalogue


def test_a_share_is_typed_as_a_percentage(edition):
    screen = editor(edition)
    do(screen, "set:catalogue.chassis.heavy.max-weight-share", "12.5%")
    assert screen.edition.catalogue.chassis["heavy"].max_weight_share == Fraction(1, 8)
    assert do(screen, "open", "catalogue.chassis.heavy").select_one('[name$=".max-weight-share"]')["value"] == "12.5"


def test_a_discarded_draft_comes_back(edition):
    screen = editor(edition)
    page = do(screen, RATE, "7", "discard", "")
    assert "No changes yet" in page.text
    do(screen, "bring-back", page.select_one("[data-name=bring-back]")["data-value"])
    do(screen)
    assert screen.edition.catalogue.guns["mmg"].cost_per_rof == 7


def test_a_slip_of_the_finger_leaves_the_figure_as_it_was_and_says_why(edition):
    screen = editor(edition)
    page = do(screen, "open", "catalogue.guns.mmg", RATE, "350", "begin-typing", "", RATE, "4", RATE, "4x")
    assert page.select_one("[aria-invalid]")["value"] == "4x" and "is not a number" in page.select_one(".problem").text
    assert screen.edition.catalogue.guns["mmg"].cost_per_rof == 350
    do(screen, "put-back", RATE.removeprefix("set:"))
    assert screen.file.keys() == {"format", "name"}


def test_it_goes_on_from_a_loaded_file_and_can_lift_that_files_ban(edition, tmp_path):
    screen = editor(edition)
    rules = open_screen("house-rules", {}, screen.reader)
    rules.handle("file", b64encode(EXAMPLE_RULES.read_bytes()).decode() + ":league.yaml")
    do(screen, "set:catalogue.guns.gatling-gun.banned", "no", "open", "catalogue.guns.scrap-cannon", "copy", "")
    changes = changed_values(load_edition(rules=EXAMPLE_RULES), downloaded(screen, tmp_path))
    assert [change.path for change in changes] == ["catalogue.guns.gatling-gun.banned", "catalogue.guns.scrap-cannon-2"]
    do(screen, "remove", "")
    assert "scrap-cannon-2" not in screen.edition.catalogue.guns


def test_its_link_carries_the_draft(edition):
    class Site(MemoryHost):
        def address(self, fragment):
            return fragment

    screen = editor(edition, Site())
    do(screen, RATE, "7")
    friend = ReaderState(edition, MemoryHost())
    friend.follow(screen.address())
    assert friend.edition.catalogue.guns["mmg"].cost_per_rof == 7


@pytest.mark.parametrize(
    ("words", "place"),
    [
        ("medium machine", "catalogue.guns.mmg"),
        ("Sedan", "catalogue.bodies.sedan"),
        ("mmg", "catalogue.guns.mmg"),
        ("speed shed", "speed.braking"),
    ],
)
def test_a_part_is_found_by_its_name(edition, words, place):
    assert do(editor(edition), "set:find", words).select_one("[data-name=open]")["data-value"] == place


def test_every_page_opens_and_between_them_they_offer_every_number(edition):
    screen = editor(edition)
    waiting, offered = [""], set()
    while waiting:
        screen.handle("open", place := waiting.pop())
        html = screen.body()
        offered |= set(re.findall(r'name="set:([^"]+)"', html))
        waiting += [to for to in re.findall(r'data-name="open" data-value="([^"]+)"', html) if len(to) > len(place)]

    def numbers(data, path):
        if isinstance(data, dict | list):
            for key, item in data.items() if isinstance(data, dict) else enumerate(data, 1):
                yield from numbers(item, f"{path}.{key}")
        elif isinstance(data, int):
            yield path

    sections = (name for name in KEPT if name not in ("about", "rulings", "glossary"))
    wanted = {path for name in sections for path in numbers(plain(getattr(edition, name)), name)}
    assert {path for path in wanted - offered if not path.startswith("catalogue.samples")} == set()


def test_a_figure_typed_as_it_is_shown_changes_nothing_and_a_new_one_changes_only_itself(edition):
    figures = [item for item in Item((), edition).figures() if item.value and item.path[-1] != "banned"]
    taken = 0
    for item in random.Random(1).sample(figures, 40):
        screen = editor(edition)
        place = ".".join(item.path)
        screen.handle(f"set:{place}", item.text)
        assert (screen.typed.problem, Item((), screen.edition).at(item.path).value) == ("", item.value), place
        if type(item.value) is int:
            screen.handle(f"set:{place}", str(item.value + 1))
            changed = [change.path for change in changed_values(edition, screen.edition) if "about" not in change.path]
            assert changed == ([] if screen.typed.problem else [place])
            taken += bool(changed)
    assert taken > 15
