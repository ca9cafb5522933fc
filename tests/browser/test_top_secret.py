from tests.browser.reader import Widget


def test_each_calculator_reaches_a_known_answer_on_a_phone(reader):
    check = reader.open("other-games/top-secret", "top-secret-check").says("Target 30 · 31% to pass")
    check.set("maneuver", "swerve").set("skill", 55).set("handling", 0).says("Target 45")
    check.roll(4, 6).says("Target 55", "regaining control").roll(9, 0).says("Crash Table")

    def calculator(name):
        return Widget(reader.page, f"top-secret-{name}").live()

    calculator("acceleration").set("gain", 30).says("at most 20 mph").set("downshift", True).says("Target 45")
    calculator("braking").says("Target 33").set("shed", 40).says("Target 65").roll(6, 6).says("sheds only 5 mph")
    calculator("jump").says("36% to clear", "60 ft").roll(6, 5).says("Crash landing", "+7")
    calculator("crash").says("+3").set("oncoming", 80).says("+5")
    calculator("wounds").says("2 wounds").set("helmet", False).says("3 wounds")
    calculator("shot").says("41% to hit").roll(2, 2).says("Hit: crash roll")
    assert not reader.scrolls_sideways()
