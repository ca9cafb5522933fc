"""A club's league on a 360 px phone. A Skeeter costs ¥15,125."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Widget
from tests.browser.referee import Referee
from tests.browser.test_offline import wait_until_offline_ready
from tests.support import serving

CHAPTER = "table/league"


class Club(Referee):
    def __init__(self, reader, address=CHAPTER):
        reader.visit(address)
        Widget.__init__(self, reader.page, "league")
        self.reader, self.taps = reader, 0
        self.live()

    def found(self, **cars):
        self.press("New league").set("set:name", "Tuesday").press("Start it")
        for number, (name, car) in enumerate(cars.items()):
            if number:
                self.press("Add a driver")
            self.box("set:name").fill(name)
            self.box("set:name").press("Enter")
            self.says("Choose a car").set("set:design", car).press("Pay")
        return self

    def driver(self, name):
        self.root.get_by_role("table").get_by_role("button", name=re.compile(f"^{name}")).click()
        return self.settled().says(name)

    def offers(self, label):
        return self.root.get_by_role("button", name=label).count() > 0

    def play_out(self):
        """Roll for whatever is asked, and apply it."""
        while "Ready to apply" not in (said := self.status.inner_text()) and not self.can("apply"):
            self.press("0–" if said.lower().startswith("choose") else "Roll for me")
        return self.press("Apply")

    def can(self, name):
        return self.root.locator(f'[data-name="{name}"]:not([aria-disabled])').count() > 0

    def end(self, winner, menu="More"):
        self.press(menu, "End the fight").press(winner, within="First place").press("Apply")
        return self.says(f"{winner} wins")

    def reloaded(self):
        self.saved().page.reload()
        return self.live()


def test_a_fight_is_recorded_once_through_back_a_reload_and_a_double_tap(reader):
    club = Club(reader).found(Ada="skeeter", Bo="skeeter")
    club.press("Fight", "Start the fight", "Roll for order").play_out().end("Ada's Skeeter")
    reader.page.go_back()
    club.shows("Not recorded yet").press("Ada's Skeeter").reloaded().says("wins")
    club.root.get_by_role("button", name="Record", exact=True).dblclick()
    club.says("1 fight").reloaded().says("1 fight")
    expect(club.root).not_to_contain_text("Not recorded")
    with reader.page.expect_download() as download:
        club.press("Standings as CSV")
    assert '1,"Ada"' in download.value.path().read_text()
    assert "1 league" in reader.turn("table/saves", "saves").status.inner_text()


def test_the_keyboard_starts_each_page_from_its_top(reader):
    club = Club(reader).found(Ada="skeeter", Bo="skeeter")
    club.root.get_by_role("button", name="Fight", exact=True).press("Enter")
    club.settled().page.keyboard.press("Tab")
    expect(club.root.locator(".page :focus")).to_have_count(1)


@pytest.mark.slow
def test_on_a_short_screen_a_page_comes_clear_of_the_keys(reader):
    club = Club(reader).found(Ada="skeeter", Bo="skeeter")
    club.page.set_viewport_size({"width": 320, "height": 568})
    club.page.evaluate("scrollTo(0, 0)")
    club.root.get_by_role("button", name="Fight", exact=True).dispatch_event("click")
    page, dock = (club.settled().root.locator(part).bounding_box() for part in (".page", ".dock"))
    assert dock["y"] - page["y"] > 150


def test_no_other_page_fetches_the_league(reader):
    fetched = []
    reader.context.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    reader.open("table/fight", "fight")
    assert "league.zip" not in fetched
    reader.turn(CHAPTER, "league").says("No league yet")
    assert "league.zip" in fetched


@pytest.mark.slow
def test_four_players_run_three_weeks_offline_with_no_paper_and_no_override(new_reader, site):
    with serving(site) as server:
        referee, player = (new_reader(server.url, service_workers="allow") for _ in range(2))
        for phone in referee, player:
            phone.visit("index")
            wait_until_offline_ready(phone)
    club = Club(referee).found(Ada="skeeter", Bo="firebug", Cy="hyena", Di="skeeter")
    cars = {"Ada": "Ada's Skeeter", "Bo": "Bo's Firebug", "Cy": "Cy's Hyena", "Di": "Di's Skeeter"}

    def in_the_tracker(winner):
        club.press("Fight").set("where", "table").press("Start the fight", "Roll for order").play_out()
        for _ in cars:
            while club.can("cancel") or club.can("die") or club.can("spend") or club.can("apply"):
                club.play_out()
            mover = club.status.inner_text()
            target = cars["Cy"] if cars["Di"] in mover else cars["Di"]
            if club.offers("LMG6"):
                club.fire("LMG6", target, "Left").set("set:shots", 1).play_out()
            club.press("Next turn")
        while club.can("die") or club.can("spend") or club.can("apply"):
            club.play_out()
        club.end(cars[winner]).press("Record")

    in_the_tracker("Ada")
    club.says("1 fight").shows("Ada wins", "Ada Skeeter (to restock)")
    # The dice may have spared Di, who has fired in any case.
    work = "Repair" if club.offers("Di Skeeter (damaged)") else "Restock"
    club.driver("Di").press(work, "Pay", "Back")

    club.driver("Ada").press("Send to player")
    ada = Club(player, club.link()).says("Ada", "1st in Tuesday")
    ada.press("Refit it").set("tab", "armor").set("facing", "rear").press("Less").press("See what it costs")
    club.press("Back", "Back", "More").set("paste", ada.says("It brings ¥100").link())
    club.shows("Off: Rear armor: Plastic, 4 layers", "On: Rear armor: Plastic, 3 layers").press("Accept it")

    club.reloaded().press("Fight").set("where", "arena").press("Start the fight", "Roll for order")
    while club.can("roll") or club.can("apply"):
        club.press("Roll" if club.can("roll") else "Apply")
    club.press("End turn").end(cars["Bo"], "Menu").press("Record").says("2 fights")

    club.press("Repair and heal everyone", "Pay")
    assert not club.offers("Repair and heal everyone")
    club.driver("Ada").press("Raise a skill").set("set:skill", "small-arms").press("Raise it", "Back")
    club.press("Fight").set("where", "paper").press("Enter the result").set("set:place.2", 1).press("Di")
    club.set("set:8.beaten", 2).set("set:8.wrecked", True).set("set:8.dead", True).press("See the accounts", "Record")
    club.driver("Di").press("Replace the driver").set("set:name", "Eve").press("Add")
    club.set("set:design", "hyena").press("Pay", "Back")
    club.reloaded().says("4 drivers", "3 fights").shows("Ada wins. Di is killed.", "Points after each fight")
    expect(club.root.locator(".standings tbody th")).to_contain_text(["Ada", "Bo", "Cy", "Eve"])
    club.press("Entries")
    for page in "Oldest", "Newer":
        expect(club.root).not_to_contain_text("overruled")
        club.press(page)
