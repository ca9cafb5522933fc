"""The questions at the end of each chapter."""

import html
import re
import sys

import pytest

from ballistic.apps.screens import open_screen
from ballistic.calculators.kit.question import draw, setters
from ballistic.core.errors import InputError
from ballistic.core.rulebook import load_edition, packaged_rulebook
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from tests.books import book_labels
from tests.support import EXAMPLE_RULES, ROOT

CHAPTERS = sorted(path.stem for path in (ROOT / "book/rules").glob("*.ipynb"))


def opened(chapter, edition):
    return open_screen("try-it", {"chapter": chapter}, ReaderState(edition, MemoryHost()))


def buttons(page, place):
    return [html.unescape(value) for value in re.findall(f'data-name="answer" data-value="({place}:.*?)"', page)]


def asked(page):
    return re.findall('<p class="asked">(.*?)</p>', page)


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_only_a_questions_own_answer_is_marked_right(edition, chapter):
    assert len(setters(chapter)) in (2, 3)
    for place, setter in enumerate(setters(chapter)):
        questions = [draw(setter, seed, edition) for seed in range(30)]
        assert len({question.text for question in questions}) > 5
        assert len({question.options.index(question.answer) for question in questions}) > 1
        for seed, question in enumerate(questions):
            assert len(set(question.options)) == 4
            wrong = [option for option in question.options if option != question.answer][seed % 3]
            for option, right in (question.answer, True), (wrong, False):
                quiz = opened(chapter, edition)
                quiz.handle("answer", f"{place}:{seed}:{option}")
                page = quiz.html(live=False)
                assert f"{int(right)} of 1 right" in page
                assert '<ul class="working"><li>' in page
            assert {rule for rule in re.findall('data-rule="(.*?)"', page) if "ruling-" not in rule} <= book_labels()


def penalty(speed):
    return 0 if speed <= 50 else 1 if speed <= 60 else 2 * ((speed - 51) // 10)


def bend(text, angle, speed):
    return min(angle // 15, 5) + (1 if 40 < speed <= 50 else 2 * penalty(speed))


def collision(text, yours, theirs):
    return yours + theirs if "Head-on" in text else (yours - theirs) // (2 if "ideswipe" in text else 1)


def net_speed(text, yours, theirs, angle):
    if angle <= 45:
        return abs(yours - theirs)
    return yours + theirs if angle >= 135 else theirs


def to_hit(text, skill, size, net):
    return (6 if net >= 60 else net // 10 - 1) - skill - size - ("the side" in text)


# Each is worked from the figures in the question's own text.
SUMS = {
    ("dice-and-turn", 0): lambda _, *figures: sum(figures),
    ("dice-and-turn", 1): lambda _, needs, *faces: sum(face >= needs for face in faces),
    ("dice-and-turn", 2): lambda _, drive, rolled: max(drive + rolled - 4, 0),
    ("speed", 0): lambda _, speed, *scale: (speed + 5) // 10 * 3 - 2,
    ("speed", 1): lambda _, old, new: 2 * ((old - new - 6) // 10) + penalty(old),
    ("maneuvers", 0): bend,
    ("hazards", 2): lambda _, speed: (speed - 40) // 10 * 15,
    ("losing-control", 0): lambda _, drive, rolled, target: 3 if target - drive - rolled >= 6 else 2,
    ("collisions", 0): collision,
    ("space", 0): lambda _, apart: apart - 15,
    ("space", 1): net_speed,
    ("shooting", 0): lambda text, yours, theirs: yours + theirs if "toward" in text else abs(yours - theirs),
    ("shooting", 1): to_hit,
    ("armor-and-damage", 0): lambda _, *figures: min(figures[-1] + sum(figures[:-2]), 6),
    ("armor-and-damage", 1): lambda _, damage, armor, hull: min(hull + armor - damage, hull),
    ("fire-and-engines", 1): lambda _, speed, turns: speed - 5 * turns,
    ("characters", 1): lambda _, skill, job, dice: job - skill,
    ("money-and-fame", 0): lambda _, one, other: (one + other) // 1000 * 1000,
    ("money-and-fame", 2): lambda _, price: price // 2,
}


def figures_in(text):
    return [int(figure) for figure in re.findall(r"-?\d+", text.replace("−", "-").replace(",", ""))]


@pytest.mark.parametrize(("chapter", "place"), SUMS)
def test_answers_agree_with_a_separate_sum(edition, chapter, place):
    for seed in range(60):
        question = draw(setters(chapter)[place], seed, edition)
        assert figures_in(question.answer) == [SUMS[chapter, place](question.text, *figures_in(question.text))], (
            question
        )


def test_every_question_can_be_asked_under_house_rules(edition):
    switches = [(name, ruling.switch.choices) for name, ruling in edition.rulings.items() if ruling.switch]
    editions = [edition.with_switches({name: choice}) for name, choices in switches for choice in choices]
    for rules in [*editions, load_edition(packaged_rulebook(), EXAMPLE_RULES)]:
        for setter in (setter for chapter in CHAPTERS for setter in setters(chapter)):
            assert all((question := draw(setter, seed, rules)).answer in question.options for seed in range(4))


def test_house_rules_change_the_marking(edition):
    quiz = opened("speed", edition.with_switches({"speed-table": "true-travel"}))
    speed = figures_in(quiz.question(0).text)[0]
    # Two seconds at 22/15 ft a second for each mph, in inches at 1/64.
    assert float(quiz.question(0).answer.removesuffix(" in")) == pytest.approx(speed * 2 * 22 / 15 * 12 / 64, abs=0.01)


def test_the_questions_do_not_change_as_python_starts(edition):
    still = opened("money-and-fame", edition).html(live=False)
    assert asked(still) == asked(opened("money-and-fame", edition).html(live=True))


def test_a_tap_on_the_still_page_keeps_its_question(edition):
    still, quiz = opened("speed", edition).html(live=False), opened("speed", edition)
    quiz.html(live=True)
    quiz.handle("answer", buttons(still, 1)[0])
    answered = quiz.html(live=True)
    assert asked(answered)[1] == asked(still)[1]

    quiz.handle("answer", buttons(still, 1)[1])
    assert quiz.html(live=True) == answered
    quiz.handle("another", "0")
    renewed = asked(quiz.html(live=True))
    assert (renewed[0] != asked(answered)[0], renewed[1]) == (True, asked(still)[1])


def test_a_page_imports_only_its_own_questions(edition, monkeypatch):
    for name in [name for name in sys.modules if name.endswith(".questions")]:
        monkeypatch.delitem(sys.modules, name)
    opened("speed", edition)
    assert [name for name in sys.modules if name.endswith(".questions")] == ["ballistic.calculators.speed.questions"]


def test_an_unknown_chapter_is_refused(edition):
    with pytest.raises(InputError, match="no questions for the chapter"):
        opened("knitting", edition)
