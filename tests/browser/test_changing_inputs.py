"""What a change of input does to the dice and to the folds, on a phone."""

from playwright.sync_api import expect


def test_a_change_that_asks_for_other_dice_drops_them_and_says_so_in_view(reader):
    attack = reader.open("rules/shooting", "attack")
    expect(attack.root.locator("summary", has_text="Ammunition, links")).to_contain_text("Linked weapons: 2")
    expect(attack.root.locator(".working")).to_contain_text("Linked weapons: 2")
    attack.roll(6, 5, 4)
    reader.link("attack.roll=6")
    attack.set("linked", 3)
    expect(attack.status.get_by_text("Dice dropped")).to_be_in_viewport()
    expect(attack.root.locator(".tray li")).to_have_count(0)
    assert "attack.roll" not in reader.link("attack.linked=3")
    assert not reader.scrolls_sideways()
