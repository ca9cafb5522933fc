"""Try it: a chapter's questions, which the device keeps with their answers."""

import random
from collections.abc import Mapping

from ballistic.calculators.kit.question import Question, draw, setters
from ballistic.core.errors import InputError
from ballistic.core.markup import Content, Html, tag
from ballistic.core.numbers import check_range, counted, read_whole
from ballistic.widgets.answers import status, working
from ballistic.widgets.controls import button
from ballistic.widgets.events import Command, Event
from ballistic.widgets.kept import Kept
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.screen import Screen

_SHORT_OPTION = 7


class Quiz(Screen):
    """The still page has fixed seeds. Each button carries its seed, so a tap made there is marked as it was asked."""

    name = "try-it"
    title = "Check yourself"
    seeds: list[int]
    # By place: the question as it was asked, and the option that was tapped.
    given: dict[int, tuple[str, str]]

    def __init__(self, reader: ReaderState, inputs: Mapping[str, str]) -> None:
        super().__init__(reader)
        self.setters = setters(inputs.get("chapter", ""))
        self._kept = Kept(reader, f"quizzes/{inputs['chapter']}", "your answers")
        self._load()

    def restore(self, texts: Mapping[str, str]) -> None:
        """A link holds nothing."""

    def question(self, place: int) -> Question | None:
        return draw(self.setters[place], self.seeds[place], self.reader.edition)

    def act(self, event: Event) -> None:
        if not isinstance(event, Command):
            raise self.unknown(event)
        self._follow()
        number, _, rest = event.value.partition(":")
        check_range("question", place := read_whole(number), 0, len(self.seeds) - 1)
        if event.name == "another":
            self._renew(place)
        elif not self._answer_to(place):
            seed, _, option = rest.partition(":")
            if not (question := draw(self.setters[place], read_whole(seed), self.reader.edition)):
                raise InputError("Your house rules leave no such question.")
            self.seeds[place] = read_whole(seed)
            self.given[place] = question.text, option
        self._kept.save({str(n): [seed, *self.given.get(n, ("", ""))] for n, seed in enumerate(self.seeds)})

    def body(self) -> Content:
        self._follow()
        asked = {place: question for place in range(len(self.seeds)) if (question := self.question(place))}
        marks = [given == question.answer for place, question in asked.items() if (given := self._answer_to(place))]
        headline = f"{sum(marks)} of {len(marks)} right" if marks else counted(len(asked), "question")
        detail = "Ask for new numbers as often as you like." if marks else "Look up whatever you need."
        tone = "good" if marks and all(marks) else "plain"
        return status(headline, detail, tone), tag("ol.questions", (self._item(*pair) for pair in asked.items()))

    def __str__(self) -> str:
        asked = filter(None, map(self.question, range(len(self.seeds))))
        return "\n".join(f"{question.text} {question.answer}" for question in asked)

    def _follow(self) -> None:
        if self._kept.refresh():
            self._load()

    def _load(self) -> None:
        self.seeds = list(range(len(self.setters)))
        self.given = {}
        for place in range(len(self.seeds)):
            match self._kept.values.get(str(place)):
                case [int(seed), str(text), str(option)]:
                    self.seeds[place] = seed
                    self.given[place] = text, option

    def _answer_to(self, place: int) -> str:
        """An answer lapses if house rules have since changed its question."""
        text, option = self.given.get(place, ("", ""))
        question = self.question(place) if option else None
        return option if question and question.text == text and option in question.options else ""

    def _renew(self, place: int) -> None:
        old = self.question(place)
        self.given.pop(place, None)
        for self.seeds[place] in random.sample(range(10**6), 10):
            if not (old and (new := self.question(place)) and new.text == old.text):
                break

    def _item(self, place: int, question: Question) -> Html:
        given = self._answer_to(place)

        def option(text: str) -> Html:
            style = "right" if given and text == question.answer else "wrong" if text == given else ""
            return button("answer", f"{place}:{self.seeds[place]}:{text}", text, style=style, enabled=not given)

        marking: Content = None
        if given:
            verdict = tag("p", tag("b.wrong", "Not quite."), " The answer is ", tag("b", question.answer), ".")
            if given == question.answer:
                verdict = tag("p.right", tag("b", "Right."))
            marking = verdict, working(question.working, self.reader.edition)
        long = ".long" if max(map(len, question.options)) > _SHORT_OPTION else ""
        return tag(
            "li",
            tag("p.asked", question.text),
            tag(f"div.options{long}", map(option, question.options), role="group", aria_label=f"Question {place + 1}"),
            tag("div.marked", marking, aria_live="polite"),
            button(
                "another", str(place), "New numbers", style="another", label=f"New numbers for question {place + 1}"
            ),
        )
