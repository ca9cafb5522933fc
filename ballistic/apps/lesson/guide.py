"""The screen of the guided duel."""

import random
from collections.abc import Iterable, Mapping, Sequence

from ballistic.apps.lesson import coach
from ballistic.apps.lesson.drawings import road
from ballistic.apps.lesson.duel import NEXT, Duel, new_duel
from ballistic.apps.lesson.script import LESSONS, RIVAL, YOU
from ballistic.combat.ability import dice_left
from ballistic.combat.chain import Question
from ballistic.core.dice import Request
from ballistic.core.errors import BallisticError
from ballistic.core.markup import Content, Html, rule_link, tag
from ballistic.core.numbers import counted, percent, signed
from ballistic.driving.checks import chances_by_dice
from ballistic.fight.board import Board
from ballistic.fight.log import Line
from ballistic.fight.rolls import Given
from ballistic.widgets.answers import rulings_used, status
from ballistic.widgets.controls import button, fold
from ballistic.widgets.dice_pad import die, pad_for
from ballistic.widgets.events import Command, DieKey, Event
from ballistic.widgets.kept import Kept
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.screen import Screen

_READ_NEXT = {
    "dice-and-turn": "Dice and the turn, where the full rules begin",
    "maneuvers": "Maneuvers, for drifts and bootlegger's turns",
    "shooting": "Shooting, for rockets and aimed shots",
}


class Guide(Screen):
    name, title = "duel", "Your first duel"
    pad = "roll"

    def __init__(self, reader: ReaderState, inputs: Mapping[str, str]) -> None:
        super().__init__(reader)
        self._kept = Kept(reader, "lesson", "your place in the lesson")
        self._duel: Duel | None = None
        # A link's duel is only on show, until the reader acts on it.
        self._borrowed = False
        if inputs:
            self.restore(inputs)

    @property
    def duel(self) -> Duel:
        """When the house rules change, the learner's answers are played again for as long as they still fit."""
        if self._kept.refresh() and not self._borrowed:
            self._duel = None
        if not self._duel or self._duel.fight.editions[0] is not self.reader.edition:
            answers = self._duel.answers if self._duel and self._borrowed else self._own_answers()
            self._duel = new_duel(self.reader.edition)
            try:
                for answer in answers:
                    self._duel = self._duel.answer(answer)
            except BallisticError:
                self.refusal = "The rules have changed, so the duel has gone back to the last move that still fits."
        return self._duel

    def restore(self, texts: Mapping[str, str]) -> None:
        if not texts.get("moves"):
            return
        duel = new_duel(self.reader.edition)
        for answer in _answers(texts["moves"]):
            duel = duel.answer(answer)
        self._duel = duel
        self._borrowed = True

    def link(self) -> Mapping[str, str]:
        """The reader's own progress belongs to the device, so the address holds only a link's."""
        return {"moves": ",".join(self._duel.answers)} if self._duel and self._borrowed else {}

    def _own_answers(self) -> tuple[str, ...]:
        return _answers(str(self._kept.values.get("moves", "")))

    def play(self, answer: str) -> None:
        """Give one of the answers that a link holds."""
        self._duel = self.duel.answer(answer)

    def act(self, event: Event) -> None:
        old = duel = self.duel
        match event:
            case Command("restart"):
                duel = new_duel(self.reader.edition)
            case Command("own"):
                self._borrowed = False
                self._duel = None
                return
            case Command("back") | DieKey("back"):
                duel = old.before or old
            case DieKey("clear"):
                while duel.before and isinstance(duel.before.needs, Request):
                    duel = duel.before
            case DieKey(key) if key != "" and isinstance(old.needs, Request):
                duel = old.answer(f"r{random.randrange(10**5)}" if key == "random" else str(key))
            case Command("choose", choice) if choice in old.choices:
                duel = old.answer(choice)
        if duel is not old:
            self._keep(old, duel, restarted=event == Command("restart"))
        if not (isinstance(old.needs, Request) and isinstance(duel.needs, Request)):
            self.reveal(".moves", ".stage")

    def _keep(self, old: Duel, duel: Duel, *, restarted: bool) -> None:
        """Progress that this move does not carry on from goes to the bin."""
        own = self._own_answers()
        loss = ""
        if own and restarted:
            loss = "Started the lesson again"
        elif own != old.answers[: len(own)]:
            loss = "Left your earlier place in the lesson"
        self._duel = duel
        self._borrowed = False
        self._kept.save({"moves": ",".join(duel.answers)}, loss)

    def body(self) -> Content:
        try:
            duel = self.duel
        except BallisticError as error:
            return status("No duel", f"These house rules do not allow the lesson's cars: {error}", "refused")
        said = coach.words(duel)
        edition = duel.fight.edition
        pending = duel.fight.pending
        actions = [pending.action] if pending else list(duel.offer.values())
        picture = road(duel.fight.board, duel.board, actions, chosen=bool(pending))
        swapped = duel.swapped and "That would have spoiled the lesson, so the pit crews roll out two fresh cars. "
        advice = tag("p.advice", swapped, coach.explained(said.advice, edition))
        again = [("back", "Back"), ("restart", "Start again")]
        elsewhere = self._borrowed and self._own_answers() not in ((), duel.answers)
        leave = tag("p.advice", "This is a link's duel. ", button("own", "", "Go back to your own"))
        return (
            status(said.headline, said.detail, said.tone),
            tag(
                "div.columns.duel",
                tag("div.stage", _progress(duel), picture, _dashboard(duel.board)),
                tag("div.play", elsewhere and leave, advice, tag("div.moves", _controls(duel)), _story(duel)),
                tag("div.again", (button(name, "", text, enabled=bool(duel.before)) for name, text in again)),
            ),
        )

    def __str__(self) -> str:
        duel = self.duel
        options = (": ".join(coach.option(action, duel.board)) for action in duel.offer.values())
        return "\n".join([*coach.words(duel)[:2], *options])


def _answers(moves: str) -> tuple[str, ...]:
    return tuple(filter(None, moves.split(",")))


def _progress(duel: Duel) -> Html:
    lesson = len(LESSONS) if duel.over else duel.beat.lesson
    name = "Finished" if duel.over else f"{lesson + 1} of {len(LESSONS)} · {LESSONS[lesson]}"
    marks = (tag("i.done" if place <= lesson else "i") for place in range(len(LESSONS)))
    return tag("div.progress", tag("p.kicker", name), tag("span", marks, aria_hidden="true"))


def _dashboard(board: Board) -> Html:
    def line(name: str, style: str) -> Html:
        car = board.car(name)
        dice = counted(dice_left(car, board.road, board.edition), "die", "dice")
        figures = f"{car.speed} mph · hull {max(car.state.hull, 0)} · {dice}"
        return tag(f"p.{style}", tag("b", f"{name} (you)" if name == YOU else name), " ", tag("span", figures))

    return tag("div.dashboard", line(YOU, "you"), line(RIVAL, "rival"))


def _choice(value: str, name: str, note: str) -> Html:
    return button("choose", value, tag("b", name), " ", tag("span", note), style="option")


def _controls(duel: Duel) -> Content:
    needs, board = duel.needs, duel.board
    if duel.over:
        links = (tag("li", rule_link(rule, text)) for rule, text in _READ_NEXT.items())
        return tag("p.kicker", "Read next"), tag("ul.read-next", links)
    if isinstance(needs, Question):
        chances = enumerate(chances_by_dice(needs.check, needs.most, board.edition))
        spends = (_choice(duel.choices[n], counted(n, "die", "dice"), f"{percent(p)} to pass") for n, p in chances)
        return tag("div.spends", spends, data_key="spends")
    if needs:
        faces = duel.fight.preview.partial.faces if duel.fight.preview.partial else ()
        return pad_for("roll", needs, faces, bool(duel.before and isinstance(duel.before.needs, Request)))
    if duel.fight.pending:
        return button("choose", NEXT, "Next", style="primary")
    return [_choice(key, *coach.option(action, board)) for key, action in duel.offer.items()]


def _story(duel: Duel) -> Content:
    """The pending action so far, or else what the rival has done since the learner last looked."""
    fight = duel.fight
    if fight.pending:
        lines = fight.preview.lines
        used = dict.fromkeys(ruling for line in lines for ruling in line.rulings)
        rulings = rulings_used(used, fight.edition)
        return _lines(lines, duel.asked), rulings and fold("Rulings used", rulings)
    steps = fight.log(duel.news, -1 if duel.over else None)
    news = [line for step in steps for line in step.lines if not line.roll and line.rule != "turn-order"]
    return bool(news) and (tag("p.kicker", "Meanwhile"), _lines(news, ()))


def _lines(lines: Iterable[Line], asked: Sequence[Request]) -> Html:
    requests = {str(request): request for request in asked}
    rows = [
        _roll(line.roll, requests[line.roll.asked]) if line.roll else _sentence(line)
        for line in lines
        if not line.roll or line.roll.asked in requests
    ]
    return tag("ul.working", rows, aria_label="What happened")


def _sentence(line: Line) -> Html:
    terms = ", ".join(f"{term.label} {signed(term.value)}" for term in line.terms)
    return tag(
        "li", line.text, bool(terms) and tag("span.note", f" ({terms})"), " ", tag("a.see", "rule", data_rule=line.rule)
    )


def _roll(given: Given, request: Request) -> Html:
    """In a volley, the dice that fell short are dimmed."""
    faces = (tag("span.short" if face < (request.each_needs or 0) else "span", die(face)) for face in given.faces)
    value = request.read(given.faces) if given.faces else given.value
    needs = f", {request.each_needs}+" if request.each_needs else ""
    read = f"{value} of {request.dice}" if request.each_needs else f"= {value}"
    return tag("li.roll", tag("span.note", request.purpose, needs), tag("span.rolled", faces, tag("b", read)))
