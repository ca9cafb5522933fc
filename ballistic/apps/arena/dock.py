"""Who the arena is waiting for, and the buttons under the thumb. Nothing here changes a fight."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from ballistic.apps.arena import seats, set_up, sheets
from ballistic.apps.arena.hint import Hint
from ballistic.apps.arena.plan import Plan, sensible_dice
from ballistic.apps.arena.rolling import roller_of
from ballistic.apps.tracker import action_form, offers
from ballistic.apps.tracker.tracker import Tracker
from ballistic.arena.actions import Drive, FireAt
from ballistic.arena.evading import refusal_of
from ballistic.combat.chain import Question
from ballistic.core.markup import Content, Html, join, tag
from ballistic.core.numbers import signed
from ballistic.driving.checks import chances_by_dice
from ballistic.fight import actions as do
from ballistic.fight.action import past_speed_phase
from ballistic.fight.fight import Fight
from ballistic.fight.log import read_step
from ballistic.widgets.controls import button, slider

T = TypeVar("T")
_NO_SPEEDS = tag("div.speeds", tag("p", "Tap an enemy to take aim, or end the turn."))
_OPPONENTS = ("rookie", "veteran")


class Dock(Tracker):
    """`sheet` is "", "actions", or "referee" while anything can be dragged. `aim` is set while a target's odds show.

    `replay` is the fight at an earlier step, while that is shown. Neither it nor the computer goes on while `paused`.
    `declared` is the last attack or move whose target has said whether it evades.
    """

    lineup: set_up.Lineup
    entered: bool
    plan: Plan
    sheet: str
    aim: sheets.Aim | None
    hint: Hint | None
    replay: Fight | None
    replaying: bool
    paused: bool
    declared: do.Action | None
    _drawn: dict[str, tuple[tuple[object, ...], Any]]

    def _kept(self, name: str, draw: Callable[[], T], *inputs: object) -> T:
        """Drawn again only when one of its inputs is another object, since a drag changes little."""
        old = self._drawn.get(name)
        if not old or any(a is not b for a, b in zip(old[0], inputs, strict=True)):
            old = self._drawn[name] = inputs, draw()
        drawn: T = old[1]
        return drawn

    @property
    def _on_map(self) -> bool:
        """Whether the fight is on, with no page over it."""
        state = self.fight.state
        covered = self.page or self.looking or self.replay or self.sheet == "referee"
        return bool(state.arena and state.round) and not (state.over or covered)

    @property
    def _steering(self) -> bool:
        """Whether a person's turn is on show, with nothing in its way."""
        fight = self.fight
        return self._on_map and not (fight.pending or seats.computer_in(fight.board, fight.state.turn))

    @property
    def _computers_move(self) -> bool:
        """Whether it is the computer's turn, with no action of it half played."""
        pending = self.fight.pending
        if pending and (pending.given or pending.action != do.SettleDue()):
            return False
        return bool(seats.computer_in(self.fight.board, self.fight.state.turn))

    @property
    def _resolving(self) -> bool:
        return super()._resolving and not self._computers_move

    @property
    def _counter(self) -> sheets.Aim | None:
        """The counter-attack that the computer is waiting for a person to make or to pass up."""
        attack = self._on_map and not self.fight.pending and seats.counter_for_person(self.fight.board)
        aim = attack and sheets.Aim(attack.target, attack.by, only=self._only_weapon)
        return aim if aim and aim.can_fire(self.fight.board) else None

    @property
    def _only_weapon(self) -> int | None:
        """The lesson keeps to one weapon at first."""
        return None

    @property
    def _watching(self) -> bool:
        return self._on_map and self._computers_move and not self._counter

    @property
    def _evader(self) -> str:
        return self._kept("evader", lambda: self._yet_to_evade(self.fight), self.fight, self.declared)

    def _yet_to_evade(self, fight: Fight) -> str:
        """Whoever has yet to say whether they evade the pending action."""
        pending = fight.pending
        if not pending or pending.given or pending.action is self.declared:
            return ""
        return seats.evader(pending.action, fight.board)

    @property
    def _threat(self) -> FireAt | Drive | None:
        """The computer's attack that a person is being asked about."""
        pending = self.fight.pending
        if not (pending and self._on_map and self._evader) or seats.computer_in(self.fight.board, self._evader):
            return None
        assert isinstance(pending.action, FireAt | Drive)
        return pending.action

    @property
    def _rolled_for(self) -> bool:
        """Whether the next answer is not a person's to give: the dice are rolled for them, or are the computer's."""
        fight = self.fight
        needs = fight.preview.needs
        if self._evader and not fight.preview.refusal:
            return True
        if isinstance(needs, Question):
            return bool(seats.computer_in(fight.board, needs.car))
        if not (needs and self.entered and seats.drivers_of(fight.board)):
            return bool(needs) and not self.entered
        return bool(seats.computer_in(fight.board, self._kept("roller", lambda: roller_of(fight), fight)))

    @property
    def _cue(self) -> str | None:
        """What the view sends back once the film is over, if the next turn or step is to follow by itself."""
        if self.replay:
            return f"replay {self.replay.done}" if self.replaying else None
        going = self._watching and not (self.paused or self.keeper.overtaken)
        return f"{self.keeper.id} {self.fight.done}" if going else None

    def _prompt(self) -> Content:
        fight = self.fight
        if not fight.state.arena:
            return self._opponents()
        if self._steering:
            return self._kept("speeds", self._speeds, fight.state, self.plan.speed)
        if self._watching:
            name = fight.state.turn
            return tag("div.speeds", tag("p", f"The computer's {seats.computer_in(fight.board, name)} plays {name}."))
        if not self._resolving or self.replay or (self._rolled_for and not self.fixing):
            return None
        needs = fight.preview.needs
        if isinstance(needs, Question) and not self.fixing:
            return action_form.prompt(fight, "", sensible_dice(chances_by_dice(needs.check, needs.most, fight.edition)))
        return action_form.prompt(fight, self.fixing)

    def _speeds(self) -> Html:
        board = self.fight.board
        name = board.state.turn
        if board.on_foot(name) or past_speed_phase(board) or not board.car(name).driven or board.car(name).wrecked:
            return _NO_SPEEDS
        speeds = [
            mph for mph in offers.usual_speeds(board.car(name), board) if not refusal_of(do.SetSpeed(name, mph), board)
        ]
        if not speeds:
            return _NO_SPEEDS
        now = board.car(name).speed
        chosen = now if self.plan.speed is None else self.plan.speed
        keys = (
            button(
                "speed",
                str(mph),
                str(mph),
                tag("small", signed(mph - now) if mph != now else "mph"),
                label=f"{mph} mph",
                pressed=mph == chosen,
            )
            for mph in sorted({now, *speeds})
        )
        return tag("div.speeds", keys, role="group", aria_label="Speed")

    def _bar(self) -> Content:
        fight = self.fight
        if not fight.state.arena:
            return self._set_up_bar()
        if self.replay:
            return self._replay_bar(self.replay.done)
        undo = self._undo_key()
        menu = button("page", "more", "Menu")
        if self.sheet == "referee":
            return undo, button("sheet", "", "Done", style="primary")
        if self.hint and self._on_map:
            return (
                undo,
                button("sheet", "", "Back", style="goes-back"),
                button("take-hint", "", "Do that", style="primary"),
            )
        if self._steering:
            return undo, menu, self._turn_keys()
        if self._threat:
            return undo, menu, button("evasion", "no", "Don't evade", style="primary")
        if self._counter:
            return undo, menu, button("hold-fire", "", "Hold fire", style="primary")
        if self._watching:
            return undo, menu, self._watching_keys()
        if self._resolving and self._rolled_for and not self.typed.problem:
            due = fight.pending and isinstance(fight.pending.action, do.SettleDue)
            return undo, menu if due else button("cancel", "", "Cancel"), button("roll", "", "Roll", style="primary")
        if fight.state.over and not (self.page or self.looking or fight.pending):
            return undo, menu, self._closing_keys()
        if self._resolving and fight.pending and seats.by_computer(fight.pending.action, fight.board):
            # A person cannot call off the computer's attack.
            return undo, button("apply", "", "Apply", style="primary", enabled=bool(fight.preview.after))
        return super()._bar()

    def _undo_key(self) -> Html:
        return button("undo", "", "↶", label="Undo", enabled=bool(self.fight.done or self.fight.pending))

    def _closing_keys(self) -> Content:
        return button("replay", "0", "Replay"), button("new", "", "New fight", style="primary")

    def _watching_keys(self) -> Content:
        if self.paused:
            return button("one-turn", "", "One turn"), button("pause", "no", "Play on", style="primary")
        if not seats.has_people(self.fight.board):
            return button("pause", "yes", "Pause", style="primary")
        # End turn will be here in a moment, so nothing else may be.
        return button("pause", "yes", "Pause"), button("wait", "", "End turn", style="primary", enabled=False)

    def _turn_keys(self) -> Iterator[Html]:
        if self.aim or self.sheet:
            yield button("sheet", "", "Back to the map", style="primary.goes-back")
            return
        plan = self.plan
        yield button("sheet", "actions", "Actions")
        verb = "Run" if plan.board.on_foot(plan.name) else "Drive"
        unfinished = plan.partway and plan.path.left >= 1
        yield button("go", "", verb, enabled=bool(plan.move), style="primary" if unfinished else "")
        if not unfinished:
            yield button("next", "", "End turn", style="primary")

    def _set_up_bar(self) -> Content:
        if self.page or not self.reader.edition.scenarios:
            return button("page", "", "Back", style="primary.goes-back")
        fights = button("page", "more", "Your fights")
        if lacks := self.lineup.lacks(self.reader):
            return fights, button("open-arena", "", lacks.rstrip("."), style="primary", enabled=False)
        if self.lineup.objections(self.reader):
            return fights, button("open-arena", "overrule", "Overrule, and start", style="overrule")
        return fights, button("open-arena", "", "Start", style="primary")

    def _opponents(self) -> Html | None:
        """A fight against the computer is one tap, until the reader has chosen who plays what."""
        lineup = self.lineup
        reader = self.reader
        if self.page or not reader.edition.scenarios or lineup.has_computers or sum(map(bool, lineup.seats)) < 2:
            return None
        if lineup.lacks(reader) or lineup.objections(reader):
            return None
        return tag("div.offers.tight.opponents", (button("against", name, f"Play the {name}") for name in _OPPONENTS))

    def _replay_bar(self, step: int) -> Html:
        first = first_step(self.fight)
        last = self.fight.done
        return join(
            button("step", "-1", "◀", label="Step back", enabled=step > first),
            slider("replay", "Step", step, first, last, 1),
            button("step", "1", "▶", label="Step forward", enabled=step < last),
            button("pause", "yes" if self.replaying else "no", "Pause" if self.replaying else "Play"),
            button("sheet", "", "Done"),
        )


def first_step(fight: Fight) -> int:
    """Where a replay begins: once the order has been rolled for, or at the position that a link sent."""
    for number, step in enumerate(fight.steps[: fight.done]):
        if read_step(step).round:
            return number + 1 if isinstance(seats.action_in(step), do.Start) else number
    return fight.done
