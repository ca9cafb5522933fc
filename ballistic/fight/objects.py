"""What can be shot or rammed on the road, and keeps its damage: objects, mines, wrecks and junk."""

from ballistic.combat.aftermath import junk_piece, wreck_hp
from ballistic.combat.car import swapped
from ballistic.combat.dropped import load_of
from ballistic.combat.hits import Thing
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.fight.board import Board


def mines(board: Board) -> dict[int, Thing]:
    """By their places in `State.laid`. A mine is as hard to hit as an oil drum."""
    drum = board.edition.turn.hit_ratings.get("oil-drum")
    found: dict[int, Thing] = {}
    for number, laid in enumerate(board.state.laid):
        if (load := load_of(laid.patch, board.edition)[0]).hp:
            count = laid.lie.number if laid.lie else len(found) + 1
            found[number] = Thing(f"{load.name} {count}", load.hp - laid.damage, drum.hr if drum else 0)
    return found


def things(board: Board) -> dict[str, Thing]:
    """The standing objects and the mines, by name."""
    return {thing.name: thing for thing in (*board.state.objects, *mines(board).values())}


def remains(board: Board, name: str) -> tuple[int, ...]:
    """The HP of a car's wreck, or of each piece of its junk. There are none once it has all been smashed."""
    if (left := board.entrant(name).remains) is not None:
        return left
    car = board.car(name)
    if car.junk:
        return (junk_piece(car.sheet.hp, car.sheet.weight, car.state.pieces, board.edition)[0],) * car.state.pieces
    return (wreck_hp(car.sheet.hp, board.edition),)


def is_gone(board: Board, name: str) -> bool:
    return not board.on_foot(name) and board.entrant(name).remains == () and board.car(name).wrecked


def wreck_of(board: Board, name: str) -> Thing:
    """The wreck, or its next piece of junk."""
    if is_gone(board, name):
        raise InputError(f"Nothing of {name} is left on the road.", "target")
    what = "A piece" if board.car(name).junk else "The wreck"
    return Thing(f"{what} of {name}", remains(board, name)[0], 0)


def with_wreck(board: Board, name: str, hp: int) -> Board:
    """After `wreck_of` has been left with that many HP. A wreck that is smashed burns no more."""
    left = (hp, *remains(board, name)[1:]) if hp else remains(board, name)[1:]
    if not left:
        board = board.with_car(board.car(name).with_fires(()))
    return board.with_entrant(replace(board.entrant(name), remains=left))


def with_thing(board: Board, thing: Thing) -> Board:
    """After an object or a mine has been struck. One that is new to the fight is kept from now on, under a name."""
    laid = board.state.laid
    objects = board.state.objects
    for number, mine in mines(board).items():
        if mine.name == thing.name:
            struck = replace(laid[number], damage=laid[number].damage + mine.hp - thing.hp)
            return board.with_laid(swapped(laid, number, struck) if thing.hp else laid[:number] + laid[number + 1 :])
    if thing.name not in (old.name for old in objects):
        objects += (thing,)
    kept = (thing if old.name == thing.name else old for old in objects)
    return board.with_state(replace(board.state, objects=tuple(it for it in kept if it.hp)))


def new_object(board: Board, hp: int, rating: int = 0) -> Thing:
    taken = {*things(board), *board.state.names}
    names = (f"Object {number}" for number in range(1, len(taken) + 2))
    return Thing(next(name for name in names if name not in taken), hp, rating)
