"""A guided duel as it stands. The same answers always lead to the same duel, so a link need hold only those."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from zlib import crc32

from ballistic.apps.lesson.script import CRUISING, RIVAL, SCRIPT, YOU, Beat, Offer, rival_crashes
from ballistic.combat.car import Combatant
from ballistic.combat.chain import Question
from ballistic.core.dice import RandomDice, Request, read_entries
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import quoted
from ballistic.fight.board import Board, fighting
from ballistic.fight.ending import End
from ballistic.fight.fight import Fight
from ballistic.fight.setting_up import Start
from ballistic.fight.turns import NextTurn, SettleDue

NEXT = "next"


@dataclass(frozen=True, eq=False)
class Duel:
    """`at` is a place in the script. An action stays pending until the learner has read its outcome.

    `news` is where the log's unread steps begin, `swapped` is whether the cars have just been replaced, and `asked` is
    the rolls that the pending action has wanted.
    """

    fight: Fight
    at: int = 0
    news: int = 0
    swapped: bool = False
    asked: tuple[Request, ...] = ()
    answers: tuple[str, ...] = ()
    before: "Duel | None" = None

    @property
    def beat(self) -> Beat:
        return SCRIPT[min(self.at, len(SCRIPT) - 1)]

    @property
    def over(self) -> bool:
        return self.fight.state.over

    @property
    def needs(self) -> Request | Question | None:
        return self.fight.preview.needs if self.fight.pending else None

    @property
    def board(self) -> Board:
        """With the outcome of the pending action, once that is known."""
        return (self.fight.pending and self.fight.preview.after) or self.fight.board

    @cached_property
    def offer(self) -> Offer:
        """Those of the beat's actions that the rules allow."""
        if self.over or self.fight.pending:
            return {}
        actions = self.beat.offer(self.fight.board).items()
        return {key: action for key, action in actions if not self.fight.begin(action).preview.refusal}

    @property
    def choices(self) -> list[str]:
        """The answers that fit now, other than dice."""
        if isinstance(self.needs, Question):
            return [f"spend{dice}" for dice in range(self.needs.most.dice + 1)]
        return [NEXT] if self.fight.pending and not self.needs else list(self.offer)

    def answer(self, text: str) -> "Duel":
        """One of `choices`; or for a roll, a face, a total such as =7, or a seed to roll it with, such as r42."""
        duel = replace(self, answers=(*self.answers, text), before=self)
        fight = self.fight
        if isinstance(self.needs, Request) and re.fullmatch(r"[1-6]|[=r][0-9]{1,6}", text):
            rolled = fight.roll(RandomDice(int(text[1:]))) if text[0] == "r" else fight.enter(*read_entries(text))
            return duel._playing(rolled)
        if text not in self.choices:
            raise InputError(f"{quoted(text)} is not a move at that point of the duel.")
        if self.needs:
            return duel._playing(fight.spend(self.choices.index(text)))
        if not fight.pending:
            return duel._playing(fight.begin(self.offer[text]))
        played = not isinstance(fight.pending.action, SettleDue)
        fight = fight.apply()
        return replace(duel, fight=fight, at=self.at + played, news=fight.done, swapped=False, asked=())._onward()

    def _playing(self, fight: Fight, *, rolled: bool = False) -> "Duel":
        """Make the rival's choices, and if `rolled`, every roll too."""
        asked = self.asked
        dice = RandomDice(crc32(repr((self.answers, fight.done)).encode()))
        while needs := fight.preview.needs:
            if isinstance(needs, Request):
                asked += (needs,)
                if not rolled:
                    break
                fight = fight.roll(dice)
            elif needs.car == RIVAL:
                reckless = self.beat.offer is rival_crashes and not fight.state.due
                fight = fight.spend(0 if reckless else needs.most.dice)
            else:
                break
        return replace(self, fight=fight, asked=asked)

    def _unseen(self, fight: Fight) -> "Duel":
        return replace(self, fight=self._playing(fight, rolled=True).fight.apply())

    def _onward(self) -> "Duel":
        """Play on to the next thing that the learner must see."""
        duel = self
        while True:
            fight, beat = duel.fight, duel.beat
            beaten = any(map(is_out, fight.board.cars))
            if duel.at == len(SCRIPT) or (beaten and not any(later.teaches for later in SCRIPT[duel.at :])):
                return replace(duel, fight=fight.do(End(_winner(fight.board))), at=len(SCRIPT))
            if beaten and not duel.swapped:
                duel = duel._with_fresh_cars()
            elif fight.state.due and fight.state.turn == YOU:
                return duel._playing(fight.begin(SettleDue()))
            elif fight.state.due:
                duel = duel._unseen(fight.begin(SettleDue()))
            elif fight.state.turn != beat.car and not beaten:
                duel = duel._unseen(fight.begin(NextTurn()))
            elif not duel.offer:
                duel = duel._with_fresh_cars() if beat.teaches and not duel.swapped else replace(duel, at=duel.at + 1)
            elif beat.unseen:
                duel = replace(duel._unseen(fight.begin(*duel.offer.values())), at=duel.at + 1)
            else:
                return duel._playing(fight.begin(*duel.offer.values()), rolled=True) if beat.rolled else duel

    def _with_fresh_cars(self) -> "Duel":
        fight = _fresh_fight(self.fight.editions[0])
        return replace(self, fight=fight, news=fight.done, swapped=True)


def new_duel(edition: Edition) -> Duel:
    fight = _fresh_fight(edition)
    return Duel(fight, news=fight.done)._onward()


def is_out(car: Combatant) -> bool:
    """The lesson also counts out a car that has left its wheels."""
    return not fighting(car) or car.state.motion.rolling or not car.state.motion.upright


def damage_to(car: Combatant) -> int:
    """HP of armor and hull."""
    armor = sum(facing.hp - car.state.armor[name] for name, facing in car.sheet.facings.items())
    return armor + car.sheet.hp - car.state.hull


def _winner(board: Board) -> str:
    """The last car running, or else the less damaged. A draw has no winner."""
    running = {car.name: damage_to(car) for car in board.cars if not is_out(car)}
    best = [name for name, damage in running.items() if damage == min(running.values())]
    return best[0] if len(best) == 1 else ""


def _fresh_fight(edition: Edition) -> Fight:
    fight = Fight.new(edition)
    for name, speed in CRUISING.items():
        fight = fight.add(name.lower(), speed, name)
    # Low reflex rolls, which put the learner first and earn no extra dice.
    fight = fight.begin(Start())
    for face in 2, 1:
        if isinstance(request := fight.preview.needs, Request):
            fight = fight.enter(*[face] * request.dice)
    dice = RandomDice(0)
    while fight.preview.needs:
        fight = fight.roll(dice)
    return fight.apply()
