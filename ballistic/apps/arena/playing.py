"""Playing on from a tap, through the computer's choices and dice, until a person is needed."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist

from ballistic.advice.drivers.asking import (
    MOST_STEPS,
    DriverError,
    Intended,
    dice_for,
    evaded,
    next_intended,
    with_reaction,
)
from ballistic.advice.drivers.view import Evade
from ballistic.apps.arena import hint, seats
from ballistic.apps.arena.choosing import Choosing
from ballistic.apps.arena.film import Film
from ballistic.apps.arena.rolling import actor_of, answered
from ballistic.apps.arena.telling import Deed, account, news_of
from ballistic.apps.tracker import pages
from ballistic.arena.actions import Drive, FireAt
from ballistic.arena.world import world_of
from ballistic.combat.chain import Question
from ballistic.core.dice import RandomDice, Request
from ballistic.fight import actions as do
from ballistic.fight.board import Board
from ballistic.fight.fight import Fight
from ballistic.widgets.saved_cars import new_id


class Playing(Choosing):
    """`queue` holds what the last tap has yet to play, once the action under way has its dice.

    The veteran plays the turn that is `_lent` to it by a hint. By the number of its step, `_deeds` has each choice of
    the computer's, and `_evasions` its reason for evading. `told` covers the steps from `_told_from` on.
    """

    dice: RandomDice
    queue: list[do.Action]
    _to_adjust: FireAt | None
    _lent: tuple[int, str] | None
    _deeds: dict[int, Deed]
    _evasions: dict[int, str]
    _told_from: int

    def _forget(self) -> None:
        """Nothing that was meant to follow does."""
        self.queue = []
        self._to_adjust = self._lent = self.declared = None
        self._deeds = {}
        self._evasions = {}

    def _play(self, fight: Fight, actions: list[do.Action]) -> Fight:
        self.queue = actions
        self._lent = None
        return self._advanced(fight)

    def _lend(self, fight: Fight) -> Fight:
        self.queue = []
        self._lent = _turn_of(fight)
        return self._advanced(fight)

    def _advanced(self, fight: Fight, *, computers_turn: bool = False) -> Fight:
        """Play on until a person has something to choose, roll or read, or a computer's turn opens."""
        turn = _turn_of(fight)
        start = fight.done
        for _ in range(MOST_STEPS):
            if not fight.pending:
                fresh = fight.done > start
                if fresh and seats.counter_for_person(fight.board):
                    return fight
                action = self._computers_choice(fight, fresh, computers_turn and turn == _turn_of(fight))
                if not (action := action or self._persons_choice(fight)):
                    self.queue = []
                    return fight
                fight = fight.begin(action)
                if action is self._to_adjust:
                    return fight
            fight = self._with_evasion(fight)
            if self._yet_to_evade(fight) and not fight.preview.refusal:
                return fight
            fight = self._answered(fight)
            if not fight.preview.after:
                return self._unless_at_fault(fight)
            fight = fight.apply()
        raise DriverError(f"{fight.state.turn}'s driver would not end its turn.")

    def _computers_choice(self, fight: Fight, fresh: bool, its_turn: bool) -> do.Action | None:
        """The next action of its turn, or in a person's turn its answer to the step that is `fresh`."""
        board = fight.board
        in_persons_turn = not seats.computer_in(board, board.state.turn)
        if not (drivers := seats.drivers_of(board)) or not (fresh if in_persons_turn else its_turn):
            return None
        if not (intended := next_intended(board, drivers)):
            return None
        self._deeds[fight.done] = Deed(intended.action, board, intended.why)
        self._evasions[fight.done] = _why_it_evades(intended, board)
        # Any computer that it threatens has already had its say.
        evader = seats.evader(intended.action, board)
        self.declared = None if evader and not seats.computer_in(board, evader) else intended.action
        return intended.action

    def _persons_choice(self, fight: Fight) -> do.Action | None:
        if fight.state.over or fight.state.due:
            return None
        self._deeds.pop(fight.done, None)
        self._evasions.pop(fight.done, None)
        if self._lent == _turn_of(fight):
            return hint.veterans_action(fight.board).action
        action = self.queue.pop(0) if self.queue else None
        return None if not action or self._missed_its_place(action, fight.board) else action

    def _with_evasion(self, fight: Fight) -> Fight:
        """With the answer of any computer that the pending action threatens."""
        board = fight.board
        if not seats.computer_in(board, self._yet_to_evade(fight)):
            return fight
        assert fight.pending and isinstance(fight.pending.action, FireAt | Drive)
        plain = seats.unevaded(fight.pending.action, board)
        if plain != fight.pending.action:
            fight = fight.restart(plain)
        if fight.preview.refusal:
            return fight
        intended = with_reaction(board, Intended(actor_of(plain, board), plain), seats.drivers_of(board))
        self._evasions[fight.done] = _why_it_evades(intended, board)
        self.declared = intended.action
        return fight.restart(intended.action)

    def _evaded(self, evade: Evade | None) -> Fight:
        """A person's answer to the threat. One that the rules refuse leaves the question standing."""
        threat = self._threat
        assert threat
        action = evaded(threat, evade) if evade else seats.unevaded(threat, self.fight.board)
        fight = self.fight.restart(action)
        if evade and fight.preview.refusal:
            raise fight.preview.refusal
        self.declared = action
        return self._advanced(fight)

    def _answered(self, fight: Fight) -> Fight:
        """With every choice and roll that is not a person's to make."""
        board = fight.board

        def spend(question: Question) -> int | None:
            if seats.computer_in(board, question.car):
                return dice_for(board, question, seats.drivers_of(board))
            if self._lent == _turn_of(fight) and question.car == board.state.turn:
                return hint.veterans_dice(board, question)
            planned = self.plan.answer(question)
            return planned if planned is not None or seats.worth_asking(question, board.edition) else 0

        def faces(request: Request, roller: str) -> tuple[int, ...] | None:
            return None if self.entered and not seats.computer_in(board, roller) else self.dice.faces(request.dice)

        if fight.pending and fight.pending.given and fight.preview.partial and not self.entered:
            fight = fight.roll(self.dice)
        return answered(fight, spend, faces)

    def _unless_at_fault(self, fight: Fight) -> Fight:
        """A person may overrule what a rule forbids. The computer may not."""
        assert fight.pending
        if (refusal := fight.preview.refusal) and seats.by_computer(fight.pending.action, fight.board):
            raise DriverError(f"The computer chose what the rules refuse. {refusal} Take its seat, from the menu.")
        return fight

    def _missed_its_place(self, action: do.Action, board: Board) -> bool:
        """A shot that was chosen from the ghost is not fired from anywhere else."""
        if not isinstance(action, FireAt) or action.who != self.plan.name:
            return False
        at = world_of(board).poses[action.who]
        places = self.plan.start, self.plan.path.end
        return not any(dist(at.center, it.center) <= 1 and at.heading == it.heading for it in places)

    def _tell(self, before: Fight) -> None:
        """Film and sum up the steps that have just been played. A computer's turn is told whole."""
        fight = self.fight
        if fight.state is before.state:
            return
        self.film = Film(new_id(), list(_steps_between(before, fight)) if before.state.arena else [])
        if fight.done < min(before.done, len(fight.steps)):
            self._told_from = fight.done
            self.told = f"Undone: {pages.summed_up(fight.steps[fight.done])}"
            self.outcome = ""
            return
        if not before.state.arena:
            self._told_from = max(fight.done - 1, 0)
        elif not seats.computer_in(before.board, before.state.turn) or seats.opens_a_turn(before):
            self._told_from = before.done
        steps = range(min(self._told_from, before.done) if before.state.arena else self._told_from, fight.done)
        own = [deed for step in steps if (deed := self._deeds.get(step)) and not _is_counter(deed)]
        news = [self._news_of(step) for step in steps]
        self.outcome = news[-1] if news else ""
        self.told = " ".join(filter(None, [account(own) if own else "", *news]))

    def _news_of(self, number: int) -> str:
        step = self.fight.steps[number]
        deed = self._deeds.get(number)
        counter = account([deed]) if deed and _is_counter(deed) else ""
        news = news_of(step, deed.action if deed else seats.action_in(step), by_computer=bool(deed))
        return " ".join(filter(None, [counter, self._evasions.get(number), news]))


def _turn_of(fight: Fight) -> tuple[int, str]:
    return fight.state.round, fight.state.turn


def _is_counter(deed: Deed) -> bool:
    return actor_of(deed.action, deed.board) != deed.board.state.turn


def _why_it_evades(intended: Intended, board: Board) -> str:
    return f"{seats.evader(intended.action, board)} evades. {intended.evades}" if intended.evades else ""


def _steps_between(before: Fight, after: Fight) -> Iterator[tuple[Board, Board]]:
    fight = replace(before, steps=after.steps)
    while fight.done < after.done:
        following = after if fight.done + 1 == after.done else fight.redo()
        yield fight.board, following.board
        fight = following
