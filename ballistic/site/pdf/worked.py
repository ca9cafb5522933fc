"""What print has in place of each widget."""

import json
from collections.abc import Iterator
from string import ascii_lowercase
from zlib import crc32

from bs4 import Tag

from ballistic.apps.arena import table_plan
from ballistic.apps.lesson.duel.guide import Guide
from ballistic.apps.lesson.duel.yard import YARD, learner, new_duel, rival
from ballistic.apps.lesson.quiz import Quiz
from ballistic.apps.lesson.tour import Tour, parts_of
from ballistic.apps.printables.printer import Printer
from ballistic.apps.printables.record_sheet import record_sheet
from ballistic.apps.screens import open_screen
from ballistic.arena.goals import round_limit
from ballistic.calculators.garage.car_plan import car_plan
from ballistic.calculators.kit.question import Question
from ballistic.core.dice import RandomDice
from ballistic.core.edition import Edition
from ballistic.core.markup import Html, join, tag
from ballistic.core.numbers import counted
from ballistic.show.parts import table
from ballistic.site.pdf.sheets import printables
from ballistic.site.pdf.soup import copied, parsed
from ballistic.widgets.answers import working
from ballistic.widgets.form import Form
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState


def on_paper(widget: Tag, edition: Edition) -> Html:
    """A tool, such as the builder, leaves nothing."""
    start = json.loads(str(widget["data-start"]))
    if "cell" in start:
        return _live_cell(widget)
    reader = ReaderState(edition, MemoryHost())
    match screen := open_screen(start["name"], start["inputs"], reader):
        case Form() if screen.name != "catalogue" and not _has_example(widget):
            return _worked_example(screen, widget)
        case Quiz():
            return _questions(screen)
        case Tour():
            return _tour(screen)
        case Guide():
            return tag("p", screen.trouble) if screen.trouble else _duel(edition)
        case Printer():
            return printables(edition)
    return Html()


def _has_example(widget: Tag) -> bool:
    """Whether the text works one in the same section."""
    section = widget.find_parent("section")
    return bool(section and section.select_one(":scope > .cell .example"))


def _tour(tour: Tour) -> Html:
    """The car, and what each of its figures means. Its armor is explained once."""
    edition = tour.reader.edition
    rows = []
    for key, part in parts_of(tour.sheet).items():
        if key == "front" or key not in tour.sheet.facings:
            tour.part = key
            rows.append(tag("p", tag("b", f"{part.name}: {part.figure}."), " ", tour.explanation()[1]))
    return join(car_plan(tour.sheet, edition), tag("div.meanings", rows), record_sheet(tour.sheet, edition))


def _worked_example(form: Form, widget: Tag) -> Html:
    """The inputs and their answer, then any dice that it waits for, and what they do."""
    inputs = filter(None, map(_input, widget.select(".inputs > .fields > :is(.field, .toggle)")))
    dice = form.reply().dice
    shown = widget
    odds = None
    if dice and dice.waiting:
        # Every printing rolls the same dice.
        form.restore(form.calculator.rolled_out(form.texts, RandomDice(crc32(form.name.encode())), form.reader.edition))
        shown = parsed(form.html(live=False))
        before, after = (page.select(".answer > .headline")[0].get_text() for page in (widget, shown))
        # Some have nothing to say before the dice but to ask for them.
        odds = None if before.startswith("Roll") or before == after else _answer(widget)
    for hint in shown.select('svg text:-soup-contains("Tap ")'):
        hint.decompose()
    given = tag("p.kicker", "Worked example"), tag("p.given", " · ".join(inputs))
    rolls = copied(shown.select(".tray:has(li)"))
    return tag(
        "div.worked",
        tag("div.result", given, odds, rolls, _answer(shown)),
        tag("div.output", copied(shown.select(".output > :not(.chart)")), copied(widget.select(".output > .chart"))),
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
    return tag("div.worked", tag("div.result", kicker, settings, copied(widget.select(".stock > *"))))


def _answer(screen: Tag) -> Html:
    return copied(screen.select(".answer > p"))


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
        "div.worked.quiz",
        tag("div.result", tag("p.kicker", quiz.title), tag("ol", asked)),
        tag("div.solutions", tag("p.kicker", "Answers"), tag("ol", answers)),
    )


def _options(question: Question) -> Iterator[Html]:
    return (tag("span", f"({letter}) {text}") for letter, text in zip(ascii_lowercase, question.options, strict=False))


def _duel(edition: Edition) -> Html:
    """The lesson's fight, to be set out on a table."""
    board = new_duel(edition).board
    first = board.car(learner(board))
    terms = (
        f"Car 1 is {first.name}, and car 2 is {rival(board)}. "
        "Measure east and then north from the bottom left corner, to each thing's middle. Use a box for the block. "
        f"The last car fighting wins, or after {counted(round_limit(board), 'round')} the larger share of hull."
    )
    places = table(
        "Setting out, in inches", ("What", "East, north", "Size and facing"), table_plan.setting_out(YARD, edition)
    )
    sheet = record_sheet(board.car(rival(board)).sheet, edition)
    return join(tag("div.scenario", table_plan.figure(YARD, edition), tag("p", terms), places.html), sheet)
