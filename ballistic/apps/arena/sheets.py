"""What slides over the map: the odds against a target, and everything else that a turn can hold."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from math import dist

from ballistic.apps.arena.picture import paint_of
from ballistic.apps.arena.plan import Plan, shift_toward
from ballistic.apps.arena.seats import computer_in
from ballistic.apps.tracker import fields, offers
from ballistic.apps.tracker.pieces import MORE, group
from ballistic.arena.actions import FireAt, LayAt
from ballistic.arena.geometry import middle
from ballistic.arena.measuring import range_between, zones
from ballistic.arena.options import Option, attack_options, option_for
from ballistic.arena.shapes import Shape
from ballistic.arena.tokens import feet_left
from ballistic.arena.world import World, world_of
from ballistic.calculators.kit.inputs import Buttons, Flag, Input, Menu
from ballistic.combat.volley_odds import face_chance
from ballistic.core.errors import Forbidden
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import capitalized, spoken
from ballistic.core.numbers import counted, decimal, percent
from ballistic.driving.evasion import most_dice
from ballistic.driving.motion import TIRES
from ballistic.fight import actions as do
from ballistic.fight.board import Board, item_number
from ballistic.fight.weapons import partners
from ballistic.widgets.controls import button, chips, fold

_NEAREST_THINGS = 6
SHIFTS = {"": "In place", "left": "Left", "right": "Right", "front": "Ahead", "rear": "Back"}


@dataclass(frozen=True)
class Aim:
    """`who` is looking at `target`, from the ghost if `ahead`. The target will `evade`, and shift to that `side`.

    With `only`, the weapon at that place in the car's sheet is the only one on offer.
    """

    who: str
    target: str
    ahead: bool = False
    evade: int = 0
    side: str = ""
    only: int | None = None

    def board(self, plan: Plan) -> Board:
        return (self.ahead and plan.arrived) or plan.board

    def evasion(self, board: Board) -> int:
        """The most dice that the target could spend. The computer makes its own choice."""
        if all(car.name != self.target for car in board.state.cars) or computer_in(board, self.target):
            return 0
        return most_dice(fields.evasion_dice(board.car(self.target), board), board.edition)

    def options(self, board: Board) -> list[Option]:
        """Those that can be fired come first."""
        options = _options(world_of(board), self.who, self.target)
        offered = (it for it in options if self.only is None or it.action.weapon == str(self.only))
        return sorted(offered, key=lambda option: bool(option.refusal))

    def can_fire(self, board: Board | None) -> bool:
        return board is not None and any(not option.refusal for option in self.options(board))

    def action(self, option: Option, board: Board) -> FireAt:
        """With the target's evasion. Only a shift can evade a flame."""
        dice = min(self.evade, self.evasion(board))
        shift = shift_toward(self.side, self.target, board) if dice else None
        if option.shot and option.shot.cone and not shift:
            return option.action
        return replace(option.action, evade=dice, shift=shift)


@lru_cache(maxsize=16)
def _options(world: World, who: str, target: str) -> tuple[Option, ...]:
    """Taking aim, showing the odds and firing all ask the same question."""
    return attack_options(world.board, who, target)


def target_sheet(aim: Aim, plan: Plan, *, simple: bool = False) -> tuple[str, Content]:
    """What the tape says, and a button for each weapon. A `simple` one has nothing else."""
    board = aim.board(plan)
    options = aim.options(board)
    rows = [_weapon(place, option, may_overrule=not simple) for place, option in enumerate(options)]
    weapons = tag("div.weapons", rows or tag("p", f"{aim.who} has no weapon."))
    if simple:
        return _measured(aim, options), weapons
    places = None
    if aim.who == plan.name and plan.arrived:
        where = chips("from", {"here": "Before", "ghost": "After"}, "ghost" if aim.ahead else "here", "When to fire")
        places = asking("Fire before or after the move", where)
    finer = [button("adjust", str(place), it.name) for place, it in enumerate(options) if not it.refusal]
    sheet = aim.target in board.state.names and button("look", aim.target, f"{aim.target}'s sheet")
    return _measured(aim, options), (
        weapons,
        any(not option.refusal for option in options) and _evasion(aim, board),
        places,
        fold("Aimed shots, and more", group("Choose the aim, gunner, load or shots", finer), tag("div.offers", sheet)),
    )


def replies(board: Board) -> Iterator[Html]:
    """A button for each counter-attack that could be made."""
    for name, by in dict.fromkeys((attack.target, attack.by) for attack in board.state.attacks):
        if not computer_in(board, name) and Aim(name, by).can_fire(board):
            yield button(f"aim:{name}", by, f"Counter-attack with {name}", style=paint_of(board, name))


def actions_sheet(plan: Plan) -> Content:
    board = plan.board
    name = plan.name
    driving: list[Html] = []
    if not board.on_foot(name) and plan.can_move:
        speed = board.car(name).speed
        for key, kind in board.edition.maneuvers.kinds.items():
            if feet_left(board):
                driving.append(button("kind", key, kind.name, pressed=key == plan.kind, enabled=speed > kind.over))
        if plan.can_back_up:
            driving.append(button("kind", "reverse", "Back up"))
        else:
            driving.append(button("partway", "", "Stop partway", pressed=plan.partway))
    return group("Drag the ghost to shape", driving), offers.offers(board, name, None), targets(board, name)


def targets(board: Board, who: str) -> Html | None:
    """Everyone else, and the nearest things that can be broken."""
    world = world_of(board)
    own = world.outline(who)
    others = [it for it in (*world.vehicles, *world.people) if it.name != who and it.kind != "junk"]
    keys = (
        button(f"aim:{who}", it.name, it.name, " ", tag("small", f"{range_between(own, it.polygon)} ft"))
        for it in (*others, *nearest_things(board, who))
    )
    return group("Take aim at", keys)


def nearest_things(board: Board, who: str) -> list[Shape]:
    world = world_of(board)
    things = [it for it in world.layout.breakable.values() if it.name not in board.arena.broken]
    things += [*world.mines, *(it for it in world.vehicles if it.kind == "junk")]
    center = world.poses[who].center
    return sorted(things, key=lambda it: dist(middle(it.polygon), center))[:_NEAREST_THINGS]


def fields_of(action: do.Action, board: Board) -> Iterator[Input]:
    """The tracker's, and for an attack only what the arena cannot measure."""
    if isinstance(action, LayAt) and len(alike := do.Lay(action.who, action.by, action.hand).alike(board)) > 1:
        yield Buttons("count", "Pounds", "", fields.named(range(1, len(alike) + 1)))
    if not isinstance(action, FireAt):
        yield from fields.fields_of(action, board)
        return
    world = world_of(board)
    if any(it.name == action.target and it.kind in ("car", "wreck") for it in world.vehicles):
        target = board.car(action.target)
        sides = zones(world.poses[target.name], world.poses[action.who].center, board.edition)
        if len(sides) > 1:
            yield Buttons("side", "Side that is hit", sides[0], fields.named(sides))
        yield Buttons("aim", "Aimed at", "", fields.named(("body", "tire", "driver", "item", "ammunition")))
        if action.aim == "tire":
            tires = [tire for tire in TIRES if (action.side or sides[0]) in tire]
            yield Buttons("tire", "Tire", tires[0], fields.named(tires))
        elif action.aim in ("item", "ammunition"):
            yield Buttons("item", "Item", "", fields.items_to_aim_at(target, action.aim))
    if action.hand is None:
        car = board.car(action.who)
        number = item_number(car, action.weapon)
        if len(ready := partners(car, number, board.edition)) > 1:
            yield Buttons("count", "Fired together", "", fields.named(range(1, len(ready) + 1)))
        if len(lots := car.item(number).lots) > 1:
            yield Buttons("lot", "Load", "", {str(place): fields.lot_name(lot) for place, lot in enumerate(lots)})
        if len(car.aboard) > 1:
            yield Buttons("by", "Fired by", "", {str(seat): car.person(seat).name for seat in car.aboard})
    else:
        yield Flag("one-handed", "One-handed", group=MORE)
    whole = option_for(board, replace(action, shots=None))
    if whole.shot and whole.shot.cone:
        yield Flag("raked", "Rake the flame")
    if (most := max((salvo.shots for salvo in whole.salvos), default=0)) > 1:
        yield Menu("shots", "Shots", "", {"": "All", **fields.named(range(1, most))})


def asking(question: str, keys: Html) -> Html:
    return tag("div.asking", tag("span", question), keys)


def _measured(aim: Aim, options: list[Option]) -> str:
    shot = next((option.shot for option in options if option.shot), None)
    if not shot:
        return f"{aim.who} takes aim at {aim.target}."
    action = shot.action
    world = world_of(shot.board)
    target = world.find(aim.target)
    notes = [f"{range_between(world.outline(aim.who), target.polygon)} ft"]
    if target.kind in ("car", "wreck"):
        notes += f"its {shot.side}", f"{decimal(shot.board.car(aim.target).state.armor[shot.side])} armor"
    if action.course:
        notes.append(spoken(action.course).lower())
    if action.concealed:
        notes.append("concealed")
    if action.smoke != "none":
        notes.append("through smoke")
    return f"{aim.who} takes aim at {aim.target}{' after the move' if aim.ahead else ''}: {', '.join(notes)}."


def _weapon(place: int, option: Option, *, may_overrule: bool) -> Html:
    """One that a rule forbids can still be begun, and then overruled."""
    if option.refusal:
        why = tag("b", option.name), " ", tag("small", str(option.refusal))
        enabled = may_overrule and isinstance(option.refusal, Forbidden)
        return button("adjust", str(place), why, style="barred", enabled=enabled)
    salvos = option.salvos
    shots = sum(salvo.shots for salvo in salvos)
    chance = max(face_chance(salvo.needs) for salvo in salvos)
    notes = ["cannot miss" if option.shot and option.shot.cone else f"{counted(shots, 'shot')} at {percent(chance)}"]
    if odds := option.odds:
        notes.append(f"average {decimal(odds.armor.mean, 1)} to armor, {decimal(odds.hull.mean, 1)} through")
        if odds.wreck:
            notes.append(f"{percent(odds.wreck)} to destroy")
    name = f"{option.name} × {option.action.count}" if option.action.count > 1 else option.name
    told = tag("b", name), " ", tag("small", capitalized("; ".join(notes)))
    return button("fire", str(place), tag("span.fire", "Fire"), " ", told, style="primary")


def _evasion(aim: Aim, board: Board) -> Content:
    if not (most := aim.evasion(board)):
        return None
    dice = min(aim.evade, most)
    spends = {"0": "No", **{str(n): counted(n, "die", "dice") if most == 1 else str(n) for n in range(1, most + 1)}}
    return (
        asking(f"{aim.target} evades", chips("evade", spends, str(dice), f"{aim.target} evades")),
        bool(dice) and asking("Shift", chips("shift", SHIFTS, aim.side, f"{aim.target} shifts")),
    )
