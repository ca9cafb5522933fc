"""A newcomer on a phone: the kit, the first duel, and a chapter's questions."""

from playwright.sync_api import expect

from tests.browser.reader import Widget

RIVAL_IN_THE_CLEAR = """() => {
  const box = (selector) => document.querySelector(`.stage ${selector}`).getBoundingClientRect();
  const rival = box('.figure[data-key="Skeeter"]');
  return rival.top >= box(".over").bottom && rival.right <= innerWidth;
}"""


def foot_of(part):
    box = part.bounding_box()
    return box["y"] + box["height"]


def choose(duel, name):
    duel.root.get_by_role("button", name=name).click()
    return duel.settled()


def test_a_newcomer_reads_a_sheet_and_plays_the_first_duel_to_its_table(reader):
    page, tour = reader.page, reader.open("learn/kit", "sheet-tour")
    choose(tour, "Handling dice").says("Handling dice: 3", "maneuvers, hazards and evasion")
    choose(tour, "Rear").says("Rear: 20 HP, DV 3")
    assert not reader.scrolls_sideways()
    page.get_by_role("link", name="take it into a duel").click()

    duel = Widget(page, "duel").live().says("Firebug, 30 mph")
    coach = duel.root.locator(".coach")
    end_turn = duel.root.locator("button[data-name=next]")
    assert foot_of(coach) <= duel.root.locator(".dock").bounding_box()["y"]
    end_turn.tap()
    expect(duel.root.locator(".told")).to_contain_text("Skeeter")
    expect(coach).to_contain_text("Tap a speed")
    duel.caught_up()
    page.wait_for_function(RIVAL_IN_THE_CLEAR)

    phase, meaning = coach.get_by_role("button", name="Speed Phase"), duel.root.locator(":popover-open")
    place = phase.bounding_box(), page.url
    phase.tap()
    expect(meaning).to_contain_text("The first part of your turn")
    expect(meaning).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    assert (phase.bounding_box(), page.url) == place

    choose(duel, "40 mph")
    end_turn.tap()
    expect(coach).to_contain_text("Drag the ring")
    reader.saved()
    page.reload()
    duel.live().says("Firebug, 40 mph")

    def press(*selectors):
        """The first of these that is on show."""
        for selector in selectors:
            if (key := duel.root.locator(f"{selector}:not([aria-disabled])").first).count():
                key.press("Enter")
                duel.settled()
                return

    seen, menu = set(), "[data-name=page][data-value=more]"
    for _ in range(200):
        expect(duel.root.locator("[data-next]")).to_have_count(0)
        seen.add(coach.locator(".kicker").text_content())
        assert not reader.scrolls_sideways()
        expect(duel.root.locator(".bar")).to_be_in_viewport()
        if seen & {"6 of 7 · Armor", "Finished"} and duel.root.locator(menu).count():
            break
        if end_turn.count() and "Find a flank" not in coach.text_content():
            duel.root.locator("[data-piece=ghost] [data-grip]").press("ArrowLeft")
        duel.settled()
        press("[data-name=show-me]")
        if "to take aim" in coach.text_content():
            press("button[data-name=aim]")
        press(*(f"button[data-name={name}]" for name in ("evasion", "hold-fire", "fire", "spend", "roll", "next")))
    assert {"3 of 7 · Steer", "4 of 7 · Handling dice", "5 of 7 · Find a flank"} <= seen
    press(menu)
    press("[data-value=table]")
    duel.says("The same fight on a table")
    expect(duel.root.get_by_role("link", name="Dice and the turn")).to_be_visible()
    assert not reader.scrolls_sideways()
    duel.tap("Start again").says("Firebug, 30 mph")


def test_questions_are_marked_and_keep_their_place(reader):
    quiz = reader.open("rules/dice-and-turn", "try-it")
    first, second = quiz.root.locator(".questions > li").all()[:2]
    text = first.locator(".asked").inner_text()
    first.get_by_role("button", name=str(sum(int(letter) for letter in text if letter.isdigit())), exact=True).tap()
    quiz.says("1 of 1 right")

    old = second.locator(".asked").inner_text()
    quiz.tap("New numbers for question 2")
    expect(second.locator(".asked")).not_to_have_text(old)
    expect(first.locator(".asked")).to_have_text(text)
    needs, *faces = (int(letter) for letter in second.locator(".asked").inner_text() if letter.isdigit())
    second.locator(".options button").filter(has_not_text=str(sum(face >= needs for face in faces))).first.tap()
    quiz.says("1 of 2 right")
    expect(second).to_contain_text("read each die by itself")
    assert not reader.scrolls_sideways()
