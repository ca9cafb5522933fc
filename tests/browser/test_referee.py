from playwright.sync_api import expect

COUNT_TAPS = "window.taps = 0; addEventListener('click', () => taps++, true)"


def test_a_skid_is_settled_in_a_few_taps_on_a_phone(reader):
    screen, page = reader.open("table/referee", "referee"), reader.page
    marked = screen.root.locator("tr[aria-current]")
    screen.says("16 in")
    boxes = [key.bounding_box() for key in screen.root.locator(".referee-menu button").all()]
    assert len(boxes) == 25
    assert all(min(box["width"], box["height"]) >= 44 for box in boxes)
    expect(screen.status).to_be_in_viewport(ratio=1)

    page.evaluate(COUNT_TAPS)
    screen.tap("Maneuver").set("angle", 60).tap("Less: Dice spent").says("D6", "50%")
    screen.roll(3).says("Failed by 1")
    screen.tap("Crash").roll(1, 4).says("5 · Moderate skid", "30 mph")
    screen.tap("Crash 1")
    expect(marked).to_contain_text("Moderate skid")
    expect(marked).to_be_in_viewport(ratio=0.9)
    assert page.evaluate("taps") == 7

    for table in screen.root.get_by_role("group", name="Tables").get_by_role("button").all():
        table.click()
        screen.settled()
        assert screen.root.locator(".table").first.evaluate("table => table.scrollWidth <= table.clientWidth")
    screen.tap("Maneuver").says("Failed by 1")
    screen.tap("More…").tap("Evasion").set("speed", 70).tap("Speed penalty")
    assert not reader.scrolls_sideways()

    reader.link("open=speed-table")
    page.reload()
    screen.live()
    expect(marked).to_contain_text("61–70")
