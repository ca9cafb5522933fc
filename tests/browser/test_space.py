"""Dragging and turning the cars of `measure`, whose picture is 120 ft across."""

from playwright.sync_api import expect

CHAPTER = "rules/space#v=1&measure.firer=30,30,0,50&measure.target=30,80,0,30"


def grip(measure, car, kind):
    return measure.root.locator(f'[data-piece="{car}"] [data-grip="{kind}"]')


def middle(measure, car, kind):
    box = grip(measure, car, kind).locator(".target").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def in_view(measure):
    """Gives the pixels in a foot."""
    picture = measure.root.locator("svg.picture").first
    picture.evaluate("picture => picture.scrollIntoView({block: 'center', behavior: 'instant'})")
    return picture.bounding_box()["width"] / 120


def test_a_mouse_moves_and_turns_a_car_and_answers_come_while_it_is_held(reader):
    measure = reader.open(CHAPTER, "measure").says("35 ft, at its rear", "Net speed 20 mph")
    reader.at_rest()
    foot, mouse = in_view(measure), reader.page.mouse
    x, y = middle(measure, "target", "move")
    mouse.move(x + 5, y)
    mouse.down()
    mouse.move(x + 5 + 60 * foot, y + 50 * foot, steps=12)
    measure.says("54 ft, at its left", "Fixed right weapons bear")
    expect(measure.root.locator("[data-held]")).to_have_attribute("data-place", "90,30,0,30")
    mouse.up()

    x, y = middle(measure, "target", "move")
    mouse.move(*middle(measure, "target", "turn"))
    mouse.down()
    mouse.move(x - 120, y, steps=6)
    mouse.up()
    measure.says("50 ft, at its front", "Net speed 30 mph")
    measure.tap("+. Speed up the target").says("Net speed 40 mph")
    expect(measure.box("target")).to_have_value("90,30,270,40")
    expect(measure.set("target", "60,60,0,0").root.locator('[data-piece="target"]')).to_have_attribute(
        "transform", "translate(60 -60) rotate(0)"
    )


def test_a_finger_drags_a_car_but_scrolls_the_page_from_anywhere_else(reader):
    measure = reader.open(CHAPTER, "measure")
    reader.at_rest()
    foot, touch = in_view(measure), reader.context.new_cdp_session(reader.page)

    def swipe(x, y, down):
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        for step in range(1, 11):
            points = [{"x": x, "y": y + down * step / 10}]
            touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    x, y = middle(measure, "firer", "move")
    top = reader.page.evaluate("scrollY")
    swipe(x, y, 60 * foot)
    # It stops at the picture's border.
    expect(measure.box("firer")).to_have_value("30,5,0,50")
    assert reader.page.evaluate("scrollY") == top
    swipe(x + 70 * foot, y, -100)
    reader.page.wait_for_function("top => scrollY > top", arg=top)
    assert not reader.scrolls_sideways()


def test_the_keyboard_loses_no_press_to_a_repaint(reader):
    measure = reader.open(CHAPTER, "measure")
    grip(measure, "firer", "move").focus()
    for key in ["ArrowRight"] * 20 + ["Shift+ArrowDown", "Tab"] + ["Shift+ArrowLeft"] * 3:
        reader.page.keyboard.press(key)
    expect(measure.settled().box("firer")).to_have_value("50,25,345,50")
    expect(grip(measure, "firer", "turn")).to_be_focused()


def test_a_car_that_is_moved_before_python_starts_stays_there(reader):
    waiting = []
    reader.context.route("**/*.wasm", lambda route: waiting.append(route))
    reader.visit("rules/space")
    firer = reader.page.locator('[data-piece="firer"]')
    firer.locator('[data-grip="move"]').press("Shift+ArrowUp")
    expect(firer).to_have_attribute("data-place", "30,30,45,50")
    expect(firer).to_be_visible()
    reader.context.unroute("**/*.wasm")
    expect(reader.page.locator('[data-calculator="measure"] [name="firer"]')).to_have_value("30,30,45,50")
