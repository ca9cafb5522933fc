"""Edition A is published, and then B, in which a machine gun is cheaper."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.books import small_book
from tests.browser.reader import Widget
from tests.browser.referee import Referee
from tests.browser.test_offline import wait_until_offline_ready
from tests.support import ROOT, SNAPSHOT_KEPT, edit, run


def publish(book, out):
    done = run("ballistic", "build", book, "--out", out)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return out


@pytest.mark.slow
def test_a_new_edition_is_offered_not_forced_and_a_fight_keeps_its_figures_until_updated(tmp_path, serve, new_reader):
    book = small_book(tmp_path / "book")
    for chapter in "book/table/fight", "book/garage/builder":
        (book / chapter).parent.mkdir()
        shutil.copy(ROOT / f"{chapter}.ipynb", book / f"{chapter}.ipynb")
    edit(book / "_toc.yml", "book/rules/speed", "book/table/fight\n  - file: book/garage/builder")
    (book / "book/rules/speed.ipynb").unlink()
    first = publish(book, tmp_path / "a")
    edit(book / "data/catalogue/weapons.yaml", "cost-per-rof: 500", "cost-per-rof: 350")
    second = publish(book, tmp_path / "b")

    server = serve(first)
    reader = new_reader(server.url, service_workers="allow")
    reader.open("garage/builder#v=1&car.sample=firebug", "car").set("set:name", "Mine").says("¥13,900")
    wait_until_offline_ready(reader)
    # Otherwise it might still be fetching edition A's files when the update takes them away.
    assert reader.page.evaluate(SNAPSHOT_KEPT)
    ref = Referee(reader).start(firebug=25, typhoon=25, skeeter=10)
    ref.fire("MMG6", "Typhoon", "Front").roll(4, 4, 5)

    server.folder = second
    ref = ref.reopened()
    offer = reader.page.get_by_role("complementary", name="New edition")
    expect(offer).to_be_visible(timeout=90_000)
    ref.roll(1, 6, 4).says("Roll 5 dice")
    expect(ref.root.get_by_text("rules now differ")).to_be_hidden()

    reader.saved()
    with reader.page.expect_navigation():
        offer.get_by_role("button", name="Update").tap()
    ref.live().shows("rules now differ").says("Roll 5 dice").set("die", "=5").press("Apply").shows("244 left")
    ref.press("More", "End the fight").shows("prize of ¥58,000").press("Cancel", "Update")
    ref.press("More", "End the fight").shows("prize of ¥57,000").press("Cancel").shows("244 left")

    reader.visit("garage/builder")
    Widget(reader.page, "car").live().set("tab", "garage")
    expect(reader.page.get_by_role("button", name="Mine").first).to_contain_text("¥13,000")
