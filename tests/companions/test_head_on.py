"""The opening page's figures, each summed by hand from its game's text."""

from ballistic.show import head_on


def test_ballistic_rolls_six_dice_at_120_mph(edition):
    assert "120 mph, for 6d damage" in head_on.ballistic(60, 3500, edition).working[0].text


def test_top_secret_adds_two_for_20_mph_over(edition):
    verdict = head_on.top_secret(60, 9, edition)
    assert (verdict.short, verdict.story[-5:]) == ("A Crash Table roll at +2", "to 3.")


def test_wild_talents_adds_both_highway_speeds(edition):
    verdict = head_on.wild_talents("highway", 2, edition)
    assert verdict.short == "2 Shock, 10 Killing to each car"
    assert "12 Area dice" in verdict.story


def test_aberrant_rams_at_97_kilometers_an_hour(edition):
    # Dice: 10 + 8/2 for Armor + 5 for velocity. Adds: Scale 2 + 2, 1 for Armor, 2 for velocity.
    assert "97 km/h. Each takes 19B[7]" in head_on.aberrant(60, "midsize-car", edition).story
