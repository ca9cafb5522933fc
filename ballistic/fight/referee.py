"""What the referee enters by hand: damage, which has its consequences, and overrides, which have none."""

from dataclasses import dataclass
from typing import Any, Literal

from ballistic.combat.aftermath import aftermath
from ballistic.combat.chain import Procedure, Report, Scene, say
from ballistic.combat.damage import hurt
from ballistic.combat.hits import hurt_by, splash
from ballistic.combat.moving import record_damage
from ballistic.core.dice import DiceSum
from ballistic.core.errors import FileError, InputError
from ballistic.core.limits import LARGEST
from ballistic.core.names import slug
from ballistic.core.nodes import node_of
from ballistic.core.numbers import check_range
from ballistic.core.plain import plain
from ballistic.core.structure import structure
from ballistic.core.tables.parts import Attack
from ballistic.crew import harm
from ballistic.driving.motion import TIRES
from ballistic.fight.action import Action, needed
from ballistic.fight.board import Board, item_number
from ballistic.fight.state import State


@dataclass(frozen=True)
class Damage(Action):
    """Damage that the referee has worked out, with all that follows. `place` is a facing, a tire or an item.

    With `fire`, any fireproofing counts.
    """

    car: str
    place: str = ""
    amount: int | None = None
    fire: bool = False

    def title(self, board: Board) -> str:
        return f"Damage to {self.car}"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car = board.car(self.car)
        place = slug(needed(self.place, "place", "what is damaged"))
        spot = place if place in (*car.state.armor, *TIRES) else item_number(car, place)
        amount = needed(self.amount, "amount", "the damage")
        return board.with_car((yield from record_damage(car, spot, amount, scene, board.edition, fire=self.fire)))


@dataclass(frozen=True)
class Wound(Action):
    """Damage to a person that the referee has worked out. On foot, a blast of that `radius` fades over `feet`.

    Fire with a `burn_time` sets a pedestrian alight, for `burn_damage` a turn.
    """

    who: str
    by: int = 0
    amount: int | None = None
    source: Literal["shot", "collision", "fire", "stun", "unarmed"] = "shot"
    radius: int = 0
    feet: int = 0
    burn_time: int = 0
    burn_damage: DiceSum = DiceSum(2)  # noqa: RUF009

    def title(self, board: Board) -> str:
        return f"Wounds to {board.person(self.who, self.by).name}"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        person = board.person(self.who, self.by)
        edition = board.edition
        amount = needed(self.amount, "amount", "the damage")
        check_range("amount", amount, 0, LARGEST)
        check_range("burn-time", self.burn_time, 0, LARGEST)
        walker = board.on_foot(self.who)
        if walker and (self.radius or self.source == "fire"):
            attack = Attack(
                damage=DiceSum(0, amount),
                blast_radius=self.radius,
                fire=self.source == "fire",
                stun=self.source in ("stun", "unarmed"),
                burn_time=self.burn_time if self.source == "fire" else 0,
                burn_damage=self.burn_damage,
            )
            if self.radius:
                person = yield from splash(person, attack, amount, self.feet, edition)
            else:
                person = yield from hurt_by(person, amount, attack, edition)
            return board.with_person(self.who, 0, person)
        if walker or self.source == "stun":
            if self.source == "stun":
                change = harm.stun(person, amount, "shot", edition)
            else:
                change = harm.wound(person, amount, self.source, edition)
            yield from map(Report, change.steps)
            if walker:
                return board.with_person(self.who, 0, change.after)
            car = board.car(self.who).afresh().with_person(self.by, change.after)
        else:
            car = yield from hurt(board.car(self.who).afresh(), self.by, amount, self.source, edition)
        return board.with_car((yield from aftermath(board.car(self.who).afresh(), car, scene, edition)))


@dataclass(frozen=True)
class Override(Action):
    """Set any value, with no consequences. `who` is a car, a pedestrian, or "" for the fight itself.

    `path` follows the file's keys, and rows count from 1: `hull`, `armor.front`, `motion.tires.2`, `books.cash`.
    An empty `value` clears a list or a timer. `label` is what the log calls it.
    """

    who: str
    path: str
    value: str | None
    label: str = ""

    def title(self, board: Board) -> str:
        return f"Override {self.who}" if self.who else "Change the fight"

    def goes_on(self) -> bool:
        return True

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        keys = self._keys(board)
        change: Any = None if self.value == "" else self.value
        for key in reversed(keys):
            change = {key: change}
        try:
            state = structure(node_of(change, ""), State, over=board.state)
        except FileError as error:
            raise InputError(error.faults[0].cause, "value") from None
        old, new = (_shown(_held_at(one, keys)) for one in (board.state, state))
        what = ": ".join(filter(None, [self.who, self.label or self.path]))
        yield say(f"The referee changes “{what}” from {old} to {new}.", "fight-tracker")
        return board.with_state(state)

    def _keys(self, board: Board) -> list[str]:
        keys = needed(self.path, "path", "what to change").split(".")
        if not self.who:
            if keys[0] in ("edition", "switches", "cars") or (keys[0] == "arena" and keys[1:2] != ["move"]):
                raise InputError("That cannot be overridden.", "path")
            return keys
        if walker := board.on_foot(self.who):
            return ["walkers", str(board.state.walkers.index(walker) + 1), *keys]
        within = [] if keys[0] in ("books", "hit-by", "remains") else ["state"]
        return ["cars", str(board.state.cars.index(board.entrant(self.who)) + 1), *within, *keys]


def _held_at(value: Any, keys: list[str]) -> Any:
    for key in keys:
        if isinstance(value, tuple):
            value = value[int(key) - 1] if key.isdecimal() and 0 < int(key) <= len(value) else None
        else:
            value = value.get(key) if hasattr(value, "get") else getattr(value, slug(key).replace("-", "_"), None)
    return value


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(value) if value and isinstance(value[0], str) else str(len(value) or "none")
    return "none" if value in (None, "") else str(plain(value))
