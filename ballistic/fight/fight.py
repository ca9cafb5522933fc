"""A fight. It never changes: each method gives a new one. docs/fights.md shows it in use."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from ballistic.combat.car import Combatant, swapped
from ballistic.combat.chain import Question
from ballistic.core import limits
from ballistic.core.dice import Entry, RandomDice, Request, Total
from ballistic.core.drawn import Drawn
from ballistic.core.edition import Edition
from ballistic.core.errors import Forbidden, InputError
from ballistic.core.frozen import replace
from ballistic.core.json_files import compact
from ballistic.core.nodes import Node
from ballistic.core.numbers import check_range
from ballistic.core.plain import difference, plain
from ballistic.core.structure import structure
from ballistic.fight.action import Action
from ballistic.fight.actions import Shoot, action_data, read_action
from ballistic.fight.board import Board
from ballistic.fight.editions import edition_text, switched, switches_of
from ballistic.fight.log import Line, Logged, read_change, read_step
from ballistic.fight.pending import Pending, Preview, preview_of
from ballistic.fight.positions import Position
from ballistic.fight.rolls import Given, Source, asking
from ballistic.fight.setting_up import AddCar
from ballistic.fight.state import State
from ballistic.fight.validation import check_board
from ballistic.garage.car import Car
from ballistic.garage.link import link_code
from ballistic.garage.samples import sample_car


@dataclass(frozen=True, repr=False)
class Fight(Drawn):
    """`steps` holds the JSON of each finished step. Those from `done` on have been undone, and can be redone."""

    editions: tuple[Edition, ...]
    state: State
    steps: tuple[str, ...] = ()
    done: int = 0
    pending: Pending | None = None

    @classmethod
    def new(cls, edition: Edition) -> Self:
        return cls((edition,), State(edition.speed.distance.scale, switches=switches_of(edition)))

    @cached_property
    def board(self) -> Board:
        check_range("edition", self.state.edition, 0, len(self.editions) - 1)
        return Board(self.state, switched(self.editions[self.state.edition], self.state.switches))

    @property
    def edition(self) -> Edition:
        return self.board.edition

    def car(self, name: str) -> Combatant:
        return self.board.car(name)

    def pose(self, name: str) -> Position:
        """Where a car or a pedestrian is, in a fight that has an arena."""
        return self.board.token(name).at

    def log(self, start: int = 0, stop: int | None = None) -> list[Logged]:
        """The steps that stand, sliced as a list would be."""
        return [read_step(self.steps[number]) for number in range(self.done)[start:stop]]

    def add(self, car: Car | str, speed: int = 0, name: str = "") -> Self:
        """Add a car, or the sample with that id. Once the fight has begun, its reflex roll is left pending."""
        design = sample_car(car, self.edition) if isinstance(car, str) else car
        begun = self.begin(AddCar(link_code(design, self.edition), speed, name))
        return begun if begun.preview.needs else begun.apply()

    def do(
        self,
        action: Action,
        *dice: Entry,
        spend: tuple[int, ...] = (),
        rest: RandomDice | None = None,
        overrule: bool = False,
    ) -> Self:
        """A whole step: these real `dice`, these choices of handling dice, and any further rolls from `rest`.

        With `overrule`, the referee allows whatever a rule forbids.
        """
        fight = replace(self, pending=Pending(action, overruled=overrule))
        entries = list(dice)
        choices = list(spend)
        while needs := fight.preview.needs:
            if isinstance(needs, Question) and choices:
                fight = fight.spend(choices.pop(0))
            elif isinstance(needs, Request) and (entries or rest):
                fight = fight.enter(entries.pop(0)) if entries else fight.roll(rest)
            else:
                break
        fight = fight.apply()
        if entries or choices:
            raise InputError("more dice or choices were given than the action needs", "roll")
        return fight

    def begin(self, action: Action) -> Self:
        return replace(self, pending=Pending(action))

    def restart(self, action: Action) -> Self:
        """Put this in place of the pending action, with no dice. What the referee has overruled stays so."""
        return replace(self, pending=Pending(action, overruled=self._pending.overruled))

    def cancel(self) -> Self:
        return replace(self, pending=None)

    @cached_property
    def preview(self) -> Preview:
        return preview_of(self._pending, self.board)

    def amend(self, **changes: Any) -> Self:
        """Change the pending action. Rolls are kept for as long as the same ones are asked for."""
        action = replace(self._pending.action, **changes)  # type: ignore[type-var]
        return replace(self, pending=replace(self._pending, action=action))

    def overrule(self) -> Self:
        """Allow the pending action, which a rule forbids. The log says so."""
        if not isinstance(self.preview.refusal, Forbidden):
            raise self.preview.refusal or InputError("there is no refusal to overrule")
        return replace(self, pending=replace(self._pending, overruled=True))

    def enter(self, *dice: Entry) -> Self:
        """Faces of real dice, or a `Total` for a whole roll."""
        fight = self
        for entry in dice:
            request = fight._request
            partial = fight.preview.partial
            if isinstance(entry, Total):
                low = request.possible[0]
                high = request.possible[-1]
                if entry.value not in request.possible:
                    raise InputError(f"{request} must come to between {low} and {high}, not {entry.value}", "roll")
                fight = fight._give(Given(asking(request), value=entry.value))
            else:
                source: Source = "mixed" if partial and partial.source != "real" else "real"
                fight = fight._give(Given(asking(request), source, (*(partial.faces if partial else ()), entry)))
        return fight

    def roll(self, dice: RandomDice | None = None) -> Self:
        """Generate what is left of the roll that is needed."""
        request = self._request
        faces = self.preview.partial.faces if self.preview.partial else ()
        rolled = (dice or RandomDice()).faces(request.dice - len(faces))
        return self._give(Given(asking(request), "mixed" if faces else "generated", faces + rolled))

    def spend(self, dice: int) -> Self:
        """Choose how many handling dice go on the check."""
        if not isinstance(question := self.preview.needs, Question):
            raise InputError("no choice of handling dice is needed now", "dice")
        check_range("dice", dice, 0, question.most.dice)
        return self._give(Given(asking(question), "chosen", value=dice))

    def back(self) -> Self:
        """Take back the last real die, or else the last whole roll or choice."""
        given = list(self.preview.given)
        if self.preview.partial:
            given.append(self.preview.partial)
        last = given.pop() if given else Given("")
        if last.source == "real" and len(last.faces) > 1:
            given.append(replace(last, faces=last.faces[:-1]))
        return self._with_given(given)

    def correct(self, roll: int, die: int, face: int, *, generated: bool = False) -> Self:
        """Change one die of an earlier roll, by their places in `preview.given`, and work out again what follows."""
        given = list(self._pending.given)
        if not (0 <= roll < len(given) and 0 <= die < len(given[roll].faces)):
            raise InputError("there is no such die to correct", "roll")
        old = given[roll]
        faces = swapped(old.faces, die, face)
        source: Source = "generated" if generated else "real"
        if old.source != source and len(faces) > 1:
            source = "mixed"
        given[roll] = Given(old.asked, source, faces)
        return self._with_given(given)

    def apply(self) -> Self:
        preview = self.preview
        if not preview.after:
            raise preview.refusal or InputError(f"the action still needs: {preview.needs}", "roll")
        return self._append(preview.title, preview.summary, preview.lines, preview.after.state, self.pending)

    def undo(self) -> Self:
        if not self.done:
            raise InputError("There is nothing to undo.")
        return self._moved(read_change(self.steps[self.done - 1], "undo"), self.done - 1)

    def reopen(self) -> Self:
        """Undo a step, and if it had dice or choices, leave its action pending with them."""
        undone = self.undo()
        step = read_step(self.steps[undone.done])
        given = tuple(line.roll for line in step.lines if line.roll)
        if not (step.action and given):
            return undone
        return replace(undone, pending=Pending(read_action(step.action), given, step.overruled))

    def last_shot(self, car: str) -> Shoot | None:
        """The car's latest attack with a weapon of its own. Steps are many, so no other is read."""
        whose = f'"car":{compact(car)}'
        for text in reversed(self.steps[: self.done]):
            if text.startswith('{"action":{"action":"Shoot"') and whose in text.partition(',"title":')[0]:
                shot = read_action(read_step(text).action or Node(None, "the log"))
                return shot if isinstance(shot, Shoot) else None
        return None

    def redo(self) -> Self:
        if self.done == len(self.steps):
            raise InputError("There is nothing to redo.")
        return self._moved(read_change(self.steps[self.done], "do"), self.done + 1)

    def plays_by(self, edition: Edition) -> bool:
        same = edition_text(edition) == edition_text(self.editions[self.state.edition])
        return same and switches_of(edition) == self.state.switches

    def update(self, edition: Edition) -> Self:
        """Play on under another edition or other switches. Damage and the log stay as they are."""
        texts = [edition_text(known) for known in self.editions]
        editions = self.editions if edition_text(edition) in texts else (*self.editions, edition)
        if len(editions) > limits.EDITIONS:
            raise InputError(f"A fight can play by {limits.EDITIONS} different sets of rules at most.")
        place = [*texts, edition_text(edition)].index(edition_text(edition))
        state = replace(self.state, edition=place, switches=switches_of(edition))
        check_board(replace(self, editions=editions, state=state).board)
        text = f"The fight now plays by {', '.join([edition.about.title, *state.switches])}."
        return replace(self, editions=editions)._append("Update the rules", text, (Line(text, "fight-tracker"),), state)

    def __repr__(self) -> str:
        return f"<Fight: round {self.state.round}, {', '.join(self.state.names) or 'no cars'}, step {self.done}>"

    @property
    def _pending(self) -> Pending:
        if not self.pending:
            raise InputError("no action is under way")
        return self.pending

    @property
    def _request(self) -> Request:
        if not isinstance(request := self.preview.needs, Request):
            raise self.preview.refusal or InputError("no roll is needed now", "roll")
        return request

    def _give(self, given: Given) -> Self:
        return self._with_given([*self.preview.given, given])

    def _with_given(self, given: list[Given]) -> Self:
        return replace(self, pending=replace(self._pending, given=tuple(given)))

    def _append(
        self, title: str, summary: str, lines: tuple[Line, ...], state: State, played: Pending | None = None
    ) -> Self:
        if self.done >= limits.STEPS:
            raise InputError(f"A fight can have {limits.STEPS:,} steps at most.")
        change = {"do": difference(state, self.state), "undo": difference(self.state, state)}
        told = {"title": title, "summary": summary, "round": state.round, "lines": plain(lines)}
        # The action comes first, where `last_shot` looks for it.
        action = {"action": action_data(played.action), "overruled": played.overruled} if played else {}
        text = compact({**action, **told, **change})
        return replace(self, state=state, steps=(*self.steps[: self.done], text), done=self.done + 1, pending=None)

    def _moved(self, change: Node, done: int) -> Self:
        fight = replace(self, state=structure(change, State, over=self.state), done=done, pending=None)
        check_board(fight.board, self.state if fight.state.edition == self.state.edition else None)
        return fight
