"""The arena on a phone, by touch and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Widget
from tests.browser.test_offline import wait_until_offline_ready
from tests.support import serving

CHAPTER = "table/arena"
# Counts the animations that a script starts, and those that a style does.
COUNT_ANIMATIONS = """() => {
  window.animations = 0;
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) { animations++; return animate.apply(this, given); };
  addEventListener("animationstart", () => animations++);
}"""


class Arena(Widget):
    """A duel in which Skeeter goes first."""

    def __init__(self, reader):
        super().__init__(reader.page, "arena")
        reader.visit(CHAPTER)
        self.touches = reader.context.new_cdp_session(self.page)
        self.map = self.root.locator("[data-camera]")
        self.live().set("dice", "entered").press("Start").roll(6, 1).press("Apply", "Menu")
        self.set("dice", "rolled").press("Back")

    def press(self, *labels):
        """By the keyboard, since two taps on one spot would be taken for a double tap."""
        for label in labels:
            self.root.get_by_role("button", name=label, exact=True).press("Enter")
            self.settled()
        return self

    def view(self):
        """The viewBox, once it has come to rest."""
        seen = []
        while len(seen) < 3 or len(set(seen[-3:])) > 1:
            self.page.wait_for_timeout(150)
            seen.append(self.map.get_attribute("viewBox"))
        return [float(figure) for figure in seen[-1].split()]

    def pixel(self, x, y):
        self.view()
        at = "(map, [x, y]) => { const p = new DOMPoint(x, -y).matrixTransform(map.getScreenCTM()); return [p.x, p.y] }"
        return self.map.evaluate(at, [x, y])

    def swipe(self, *fingers):
        """Each finger is where it starts and where it ends, in pixels."""
        for step in range(7):
            points = [
                {"id": number, "x": x + (to_x - x) * step / 6, "y": y + (to_y - y) * step / 6}
                for number, ((x, y), (to_x, to_y)) in enumerate(fingers)
            ]
            kind = "touchMove" if step else "touchStart"
            self.touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return self.settled()

    def face_to_face(self):
        """The referee drags both cars south of the blocks, about 120 ft apart."""
        self.press("Menu", "Move anything")
        self.swipe((self.pixel(42, 128), self.pixel(60, 24))).swipe((self.pixel(342, 128), self.pixel(180, 40)))
        return self.press("Done")

    def log(self):
        titles = self.press("Menu", "Log").root.locator(".what b").all_inner_texts()
        self.press("Back")
        return titles


def test_a_turn_of_a_speed_a_bend_and_a_shot_takes_five_touches_and_no_scrolling(reader):
    arena = Arena(reader).face_to_face()
    scrolled = reader.page.evaluate("scrollY")
    assert arena.map.bounding_box()["height"] > 740 / 2
    for part in arena.status, arena.root.locator(".bar"):
        expect(part).to_be_in_viewport(ratio=0.999)
    stage = arena.map.bounding_box()
    assert stage["y"] + stage["height"] <= arena.root.locator(".dock").bounding_box()["y"] + 1
    arena.root.get_by_role("button", name="35 mph").tap()
    arena.settled().swipe((arena.pixel(97, 24), arena.pixel(97, 33))).says("left", "D1", "LMG6 on Firebug")
    reader.page.touchscreen.tap(*arena.pixel(180, 40))
    arena.says("takes aim at Firebug after the move").root.locator("[data-name=fire]").tap()
    arena.settled().root.get_by_role("button", name="End turn").tap()
    arena.says("Firebug,")
    assert reader.page.evaluate("scrollY") == scrolled
    assert not reader.scrolls_sideways()
    end, shot, bend, speed = arena.log()[:4]
    assert (speed, shot, end) == ("Skeeter: 35 mph", "Skeeter fires LMG6 at Firebug", "Next turn")
    assert re.fullmatch(r"Skeeter: Bend 1\d° left", bend)


def test_a_duel_is_played_offline_to_its_accounts(new_reader, site):
    with serving(site) as server:
        reader = new_reader(server.url, service_workers="allow", reduced_motion="reduce")
        reader.visit("index")
        wait_until_offline_ready(reader)
    arena = Arena(reader).face_to_face()
    accounts = arena.root.get_by_role("group", name="Skeeter's accounts")

    def use(selector):
        buttons = arena.root.locator(f"button{selector}:not([aria-disabled])")
        if found := buttons.count():
            buttons.first.press("Enter")
            arena.settled()
        return found

    # Both brake, and shoot it out. The round limit ends it if the guns do not.
    while not accounts.count():
        if use("[data-name=spend].primary") or use("[data-name=roll]") or use("[data-name=apply]"):
            continue
        use("[data-name=speed]")
        use("[data-name=aim]")
        if not use("[data-name=fire]"):
            use(".goes-back")
            use("[data-name=next]")
    arena.says("The prize is")
    reader.visit(CHAPTER)
    reader.page.reload()
    arena.live().says("The prize is")


def test_a_turn_is_played_by_the_keyboard_alone(reader):
    arena = Arena(reader)
    keyboard = reader.page.keyboard

    def tab_to(name):
        for _ in range(40):
            keyboard.press("Tab")
            if reader.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.innerText").startswith(
                name
            ):
                return
        pytest.fail(f"Tab never reaches {name}")

    arena.says("Firebug: 285 ft, dead ahead", "Ahead: Concrete barrier")
    arena.root.get_by_role("button", name="Copy link").focus()
    tab_to("Ghost")
    for key in "ArrowRight", "ArrowRight", "ArrowUp":
        keyboard.press(key)
    arena.says("Bend 30° right after 5 ft", "D2")
    tab_to("Firebug")
    keyboard.press("Enter")
    expect(arena.root.get_by_role("button", name="cannot see Firebug")).to_be_focused()
    tab_to("Back to the map")
    keyboard.press("Enter")
    arena.settled()
    tab_to("End turn")
    keyboard.press("Enter")
    arena.says("Firebug, 30 mph")


def test_a_car_in_the_far_corner_is_not_left_under_the_keys(reader):
    arena = Arena(reader).press("Menu", "Move anything")
    arena.swipe((arena.pixel(42, 128), arena.pixel(364, 16))).press("Done")
    x, y = arena.pixel(364, 16)
    hint = arena.root.get_by_role("button", name="Hint").bounding_box()
    assert x < hint["x"] - 15 or y < hint["y"] - 15


def test_the_view_is_moved_without_asking_python_and_follows_the_turn(reader):
    arena = Arena(reader)
    reader.page.evaluate("window.answers = 0; addEventListener('painted', () => answers++)")
    width = arena.view()[2]
    arena.swipe(((150, 300), (120, 300)), ((210, 300), (240, 300)))
    left, _, pinched, _ = arena.view()
    assert pinched == pytest.approx(width / 2, rel=0.15)
    assert arena.swipe(((300, 280), (200, 280))).view()[0] > left
    reader.page.mouse.move(180, 300)
    reader.page.mouse.wheel(0, 150)
    assert arena.view()[2] > pinched
    assert arena.press("Show the whole map").view()[2] >= 384
    assert reader.page.evaluate("answers") == 0
    chosen = arena.press("Zoom in", "Zoom in", "Zoom in").view()
    assert arena.press("35 mph").view() == chosen
    arena.press("End turn")
    expect(arena.root.locator('.figure[data-key="Firebug"]')).to_be_in_viewport(ratio=0.999)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
@pytest.mark.slow
def test_moves_and_shots_are_animated_unless_motion_is_reduced(new_reader, server, motion):
    arena = Arena(new_reader(server.url, reduced_motion=motion)).face_to_face()
    arena.page.evaluate(COUNT_ANIMATIONS)
    arena.root.locator("button[data-name=aim]").press("Enter")
    arena.settled().root.locator("[data-name=fire]").press("Enter")
    arena.settled().press("End turn").view()
    assert bool(arena.page.evaluate("animations")) == (motion != "reduce")


@pytest.mark.slow
def test_a_position_is_sent_as_a_link_and_a_fight_is_replayed(reader, new_reader, server):
    arena = Arena(reader).press("End turn")
    other = new_reader(server.url)
    theirs = other.open(arena.link(), "arena").says("Firebug, 30 mph", "Skeeter: 248 ft")
    theirs.tap("End turn").says("Round 2")
    other.saved()
    other.page.reload()
    theirs.live().says("Round 2")
    skeeter = arena.root.locator('.figure[data-key="Skeeter"]')
    arena.press("Menu", "Replay").says("The turn order is").press("Play").says("Firebug's turn")
    arena.press("Step back", "Step back")
    expect(skeeter).to_have_attribute("transform", "translate(42 -128) rotate(90)")
    arena.press("Step forward")
    expect(skeeter).to_have_attribute("transform", "translate(79.33 -128) rotate(90)")
    arena.press("Done").says("Firebug, 30 mph")


def test_one_tap_starts_a_fight_in_which_the_computer_takes_its_own_turns(reader):
    arena = reader.open(CHAPTER, "arena")
    arena.root.get_by_role("button", name="Play the rookie").tap()
    hint = arena.root.get_by_role("button", name="Hint")
    hint.tap()
    expect(arena.root.locator(".hinted")).to_contain_text("The veteran")
    arena.root.get_by_role("button", name="Do that").tap()
    arena.says("Skeeter", "Round 2")
    expect(arena.root.locator(".told")).to_contain_text("Firebug")
    expect(hint).to_be_in_viewport()
    assert not reader.scrolls_sideways()


def test_only_the_arena_fetches_its_code_and_the_tracker_points_to_it(reader):
    Arena(reader)
    fetched = []
    reader.context.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    tracker = reader.open("table/fight", "fight")
    assert "python.zip" in fetched
    assert not {"arena.zip", "arena.js"}.intersection(fetched)
    tracker.root.get_by_role("link", name="the arena").click()
    Widget(reader.page, "arena").live().says("Skeeter, 30 mph")
