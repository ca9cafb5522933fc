from tests.browser.reader import Widget


def test_each_calculator_reaches_a_known_answer_on_a_phone(reader):
    turn = reader.open("other-games/dark-future", "dark-future-turn").says("Wheel 33.3% · Floor 16.7%")
    turn.roll(5).says("Roll the floor hit").roll(6).says("Lose 1 point", "1 floor critical")
    trip = Widget(reader.page, "dark-future-trip").live().set("turns", 2).says("0.33 on average")
    trip.roll(4, 1, 6, 2).says("Lose 2 handling")
    grip = Widget(reader.page, "dark-future-grip").live().says("Handling 2 · Corner 55 mph")
    grip.set("terrain", "rocky").says("Handling 3 · Corner 50 mph")
    assert not reader.scrolls_sideways()
