"""What print has in place of each widget."""

import json
from collections.abc import Iterable, Iterator
from string import ascii_lowercase
from zlib import crc32

from bs4 import BeautifulSoup, Tag

from ballistic.apps.lesson.duel import table
from ballistic.apps.lesson.duel.guide import Guide
from ballistic.apps.lesson.quiz import Quiz
from ballistic.apps.lesson.tour import Tour
from ballistic.apps.printables.printer import SHEETS, Printer
from ballistic.apps.printables.record_sheet import record_sheet
from ballistic.apps.screens import open_screen
from ballistic.calculators.kit.question import Question
from ballistic.core.dice import RandomDice
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, join, tag
from ballistic.widgets.answers import working
from ballistic.widgets.form import Form
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState


def on_paper(widget: Tag, edition: Edition) -> Html:
    """A `.paper` in the result needs a page to itself."""
    start = json.loads(str(widget["data-start"]))
    if "cell" in start:
        return _live_cell(widget)
    reader = ReaderState(edition, MemoryHost())
    match screen := open_screen(start["name"], start["inputs"], reader):
        case Form() if screen.name == "catalogue":
            return _note("On the site, a part finder sorts, filters and compares these lists.")
        case Form():
            return _worked_example(screen, widget)
        case Quiz():
            return _questions(screen)
        case Tour():
            return record_sheet(screen.sheet, edition)
        case Guide():
            return _note(screen.trouble) if screen.trouble else _duel(edition)
        case Printer():
            sheets = (_parsed(Printer(reader, {"sheet": sheet}).html(live=False)).select(".paper") for sheet in SHEETS)
            note = f"The sheets follow, at {screen.texts['scale']}. For any other scale, print them from the site."
            return join(_note(note), map(_copied, sheets))
    return _note(tag("b", f"{screen.title}."), " This is a live tool. Open this chapter on the site to use it.")


def _note(*words: Content) -> Html:
    return tag("p.live-only", words)


def _worked_example(form: Form, widget: Tag) -> Html:
    """The inputs and their answer, then any dice that it waits for, and what they do."""
    inputs = filter(None, map(_input, widget.select(".inputs > .fields > :is(.field, .toggle)")))
    dice = form.reply().dice
    shown = widget
    odds = None
    if dice and dice.waiting:
        # Every printing rolls the same dice.
        form.restore(form.calculator.rolled_out(form.texts, RandomDice(crc32(form.name.encode())), form.reader.edition))
        shown = _parsed(form.html(live=False))
        before, after = (page.select(".answer > .headline")[0].get_text() for page in (widget, shown))
        # Some have nothing to say before the dice but to ask for them.
        odds = None if before.startswith("Roll") or before == after else _answer(widget)
    for hint in shown.select('svg text:-soup-contains("Tap ")'):
        hint.decompose()
    given = tag("p.kicker", f"Worked example · {form.title}"), tag("p.given", " · ".join(inputs))
    rolls = _copied(shown.select(".tray:has(li)"))
    return tag(
        "div.worked",
        tag("div.result", given, odds, rolls, _answer(shown)),
        tag("div.output", _copied(shown.select(".output > :not(.chart)")), _copied(widget.select(".output > .chart"))),
    )


def _live_cell(widget: Tag) -> Html:
    """Its example, with each control as the words for its setting."""
    given = [str(control["data-said"]) for control in widget.select("[data-said]")]
    given += map(_input, widget.select(".inputs > .fields > :is(.field, .toggle)"))
    for control in widget.select("[data-said], .inputs, .chips"):
        control.decompose()
    for button in widget.select("button"):
        button.name = "b"
    title = widget.select(".title")[0].get_text() if widget.select(".answer") else ""
    for wrapper in widget.select(".answer, .columns, .stock-calculator"):
        wrapper.unwrap()
    kicker = tag("p.kicker", "Worked example", bool(title) and f" · {title}")
    settings = tag("p.given", " · ".join(filter(None, given)))
    return tag("div.worked", tag("div.result", kicker, settings, _copied(widget.select(".stock > *"))))


def _answer(screen: Tag) -> Html:
    return _copied(screen.select(".answer > p"))


def _input(field: Tag) -> str:
    if "toggle" in field["class"]:
        return field.get_text() if field.select_one("[checked]") else ""
    label = field.select_one(".label")
    typed = field.select_one("[type=text]")
    chosen = ", ".join(option.get_text() for option in field.select("[selected], [checked] + span"))
    value = typed["value"] if typed else chosen
    if not (label and value):
        return ""
    unit = label.select_one(".unit")
    return f"{next(label.strings)}: {value}{unit.get_text() if unit else ''}"


def _questions(quiz: Quiz) -> Html:
    questions = list(filter(None, map(quiz.question, range(len(quiz.seeds)))))
    asked = (tag("li", question.text, tag("p.given", _options(question))) for question in questions)
    answers = (tag("li", tag("b", each.answer), working(each.working, quiz.reader.edition)) for each in questions)
    return tag(
        "div.worked.questions",
        tag("div.result", tag("p.kicker", quiz.title), tag("ol", asked)),
        tag("div.solutions", tag("p.kicker", "Answers"), tag("ol", answers)),
    )


def _options(question: Question) -> Iterator[Html]:
    return (tag("span", f"({letter}) {text}") for letter, text in zip(ascii_lowercase, question.options, strict=False))


def _duel(edition: Edition) -> Html:
    """What the coach teaches, and the plan to play it from."""
    note = _note("On the site, a coach takes you through this duel against the computer. Here is what it teaches.")
    return join(note, table.recap(edition), tag("p.kicker", "The same fight on a table"), table.layout(edition))


def _parsed(html: str) -> Tag:
    return BeautifulSoup(html, "html.parser")


def _copied(elements: Iterable[Tag]) -> Html:
    return join(map(Html, elements))
