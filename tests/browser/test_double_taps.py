"""A double tap acts once, by finger or by mouse."""

import pytest
from playwright.sync_api import expect

from tests.browser.referee import Referee


def middle(button):
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture(params=["touch", pytest.param("mouse", marks=pytest.mark.slow)])
def double(request, reader):
    """Taps twice on a spot, and leaves time for the page to change in between."""
    page = reader.page
    session = reader.context.new_cdp_session(page)

    def touch(x, y, at):
        # Each touch carries its own time, so that a slow machine cannot make two taps of a double one.
        session.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}], "timestamp": at}
        )
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": at + 0.04})

    def twice(widget, first, second=None):
        page.wait_for_timeout(500)
        spots = middle(first), middle(second or first)
        now = page.evaluate("Date.now() / 1000")
        for count, (x, y) in enumerate(spots, 1):
            if request.param == "touch":
                touch(x + 3 * count, y, now + 0.15 * (count - 2))
            else:
                page.mouse.move(x, y)
                page.mouse.down(click_count=count)
                page.mouse.up(click_count=count)
            widget.caught_up()
        return widget

    return twice


def named(widget, name):
    return widget.root.get_by_role("button", name=name, exact=True)


def test_a_double_tap_in_the_tracker_does_not_reach_what_takes_the_buttons_place(reader, double):
    ref = Referee(reader).start(firebug=20, typhoon=25).press("25 +5")
    double(ref, named(ref, "Apply")).says("Firebug, 25 mph")
    ref.fire("MMG6", "Typhoon", "Front").says("Roll 6 dice")
    double(ref, named(ref, "Die shows 1"))
    double(ref, named(ref, "Die shows 1"), named(ref, "Die shows 2")).roll(1)
    expect(ref.root.locator(".tray .die")).to_have_count(5)
    double(ref, named(ref, "Undo"))
    expect(ref.root.locator(".tray .die")).to_have_count(3)
    ref.press("Cancel").fire("MMG6", "Typhoon", "Front").roll(1, 1, 1, 1, 1)
    ref.root.evaluate("(root) => { window.clicks = 0; root.getRootNode().onclick = (e) => (clicks += e.isTrusted); }")
    double(ref, named(ref, "Die shows 1")).says("Ready to apply")
    assert reader.page.evaluate("clicks") == 1
    named(ref, "Apply").focus()
    for _ in range(2):
        reader.page.keyboard.press("Enter")
        ref.settled()
        named(ref, "Next turn").focus()
    ref.says("Typhoon, 25 mph")


def test_a_double_tap_makes_one_move_of_the_lesson_and_buys_one_part(reader, double):
    duel = reader.open("learn/first-duel#v=1&duel.moves=mph50", "duel")
    double(duel, named(duel, "End turn"))
    expect(duel.root.locator(".coach")).to_contain_text("Tap a speed")

    builder = reader.open("garage/builder#v=1&car.tab=crew", "car")
    double(builder, named(builder, "Add a crew member"))
    expect(builder.root.locator('[data-name="open"][data-value^="crew."]')).to_have_count(2)
    builder.set("tab", "armor")
    layers = builder.box("set:armor.front.0.count")
    before = int(layers.input_value())
    double(builder, builder.root.locator('[data-name="set:armor.front.0.count:step"][data-value="1"]'))
    expect(layers).to_have_value(str(before + 2))
