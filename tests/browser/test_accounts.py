"""Settling up on a phone, with figures worked by hand from the price lists."""

import pytest
from playwright.sync_api import expect

from tests.browser.referee import Referee


def override(ref, car, path, value):
    ref.press(car, within="Turn order").press("Override").set("set:path", path).set("set:value", value).press("Apply")


@pytest.mark.slow
def test_a_win_is_settled_from_opening_to_closing_cash(reader):
    ref = Referee(reader).start(typhoon=0, firebug=0, skeeter=0)
    override(ref, "Typhoon", "hull", 50)
    override(ref, "Typhoon", "armor.front", 60)
    override(ref, "Typhoon", "motion.tires.1", 0)
    override(ref, "Typhoon", "crew.1.wounds", 1)
    override(ref, "Skeeter", "hull", 1)
    override(ref, "Skeeter", "armor.rear", 0)
    ref.fire("Auto-shotgun", "Skeeter", "Rear").set("set:shots", 1)
    while "Ready to apply" not in (said := ref.status.inner_text()):
        ref.press("0–") if said.lower().startswith("choose") else ref.roll(4)
    ref.press("Apply", "More", "End the fight").press("Typhoon", within="First place").press("Apply")
    ref.says("Typhoon wins", "¥58,000")

    def account(*lines, car="Typhoon"):
        for line in lines:
            expect(ref.root.get_by_role("group", name=f"{car}'s accounts")).to_contain_text(line)

    # A shell is ¥2, a layer of plastic ¥200, a can ¥20, and a tire a quarter of ¥1,500.
    account("Opening cash¥0", "1 new layer−¥200", "Armorfill−¥20", "1 new tire−¥375", "Closing fame29,100")
    account("hull HPneeds a price", "Healing 1 woundneeds a price", "So far, not final¥57,403")
    account("written off", car="Skeeter")

    ref.press("Salvage", "LMG6").set("set:repair", 2).shows("is D2", "passes D2 with no roll").press("Apply")
    ref.press("Agree the prices").set("set:hull-price", 100).press("¥2,500 a wound", "Apply")
    ref.press("Opening figures").set("set:cash", 1000).press("Apply")
    account("Opening cash¥1,000", "Sold: LMG6¥600", "5 hull HP−¥500", "1 wound−¥2,500", "Closing cash¥56,003")

    ref.press("Add a line").set("set:label", "Entry <b>fee</b>").set("set:amount", 300).press("Apply")
    ref.press("Add a line").set("set:label", "Bet").set("set:amount", 50).press("Receives", "Apply")
    account("Entry <b>fee</b>−¥300", "Bet¥50", "Closing cash¥55,753")
    ref.press("Correct “Bet”").set("set:amount", 80).press("Apply", "Remove “Entry", "Apply")
    ref.press("Add a deed").press("Caught with illegal", "Apply")
    ref = ref.reopened()
    account("Bet¥80", "Closing cash¥56,083", "Closing fame28,100")

    ref.press("Salvage", within="Skeeter's accounts").press("Typhoon", within="From").box("set:item").select_option(
        "tires"
    )
    ref.says("Typhoon was not beaten")
