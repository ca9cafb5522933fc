"""A newcomer on a phone: the kit, the first duel, and a chapter's questions."""

import random

from playwright.sync_api import expect

from tests.browser.reader import Widget


def choose(duel, name):
    duel.root.get_by_role("button", name=name).click()
    return duel.settled()


def test_a_newcomer_reads_a_sheet_and_plays_the_first_duel_to_its_end(reader):
    page, tour = reader.page, reader.open("learn/kit", "sheet-tour")
    choose(tour, "Handling dice").says("Handling dice: 3", "maneuvers, hazards and evasion")
    choose(tour, "Rear").says("Rear: 20 HP, DV 3")
    assert not reader.scrolls_sideways()
    page.get_by_role("link", name="take it into a duel").click()

    duel = Widget(page, "duel").live().says("Pick your speed")
    choose(duel, "Speed up to 50 mph").says("7 inches now", "13 inches next turn").tap("Next")
    choose(duel, "Bend 60° D5: 66.7% with 1 die").says("You need 5")
    choose(duel, "2 dice 97.2% to pass").roll(1, 2).says("Made it").tap("Next").says("Open fire").caught_up()

    rof, meaning = duel.root.get_by_role("button", name="ROF", exact=True), duel.root.locator(":popover-open")
    expect(rof).to_be_in_viewport()
    place = rof.bounding_box(), page.url
    rof.tap()
    expect(meaning).to_contain_text("How many shots a weapon can fire")
    expect(meaning).to_be_in_viewport(ratio=1)
    page.touchscreen.tap(180, 40)
    expect(meaning).to_have_count(0)
    assert (rof.bounding_box(), page.url) == place

    # Gunnery 2, side 1, size −2, net speed −1 and the fence −3: each die needs 3.
    choose(duel, "Shoot its side").says("Roll 6 dice").roll(3, 2, 6)
    reader.saved()
    page.reload()
    duel.live().roll(1, 4, 5).says("Roll 4 dice").roll(1, 2, 3, 6).roll(3, 1, 6, 2).says("Skeeter takes 12")

    seen, dice = set(), random.Random(3)
    for _ in range(100):
        seen.add(duel.root.locator(".progress").text_content())
        assert not reader.scrolls_sideways()
        if "Finished" in seen:
            break
        moves = duel.root.locator('.moves :is([data-name="choose"], [data-value="random"])')
        side_shot, totals = moves.filter(has_text="Shoot its side"), duel.root.locator(".moves select")
        expect(moves.last).to_be_in_viewport()
        if totals.count():
            totals.select_option(index=dice.randrange(1, totals.locator("option").count()))
        elif duel.root.locator(".moves .faces").count():
            duel.roll(dice.randint(1, 6))
        else:
            (side_shot if side_shot.count() else moves.last).click()
        duel.settled()
    assert {"4 of 7 · Deflect", "5 of 7 · Fail a check", "6 of 7 · Ram", "Finished"} <= seen
    duel.says("You win!")
    expect(duel.root.get_by_role("link", name="Dice and the turn")).to_be_visible()
    duel.tap("Start again").says("Pick your speed")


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
